#!/usr/bin/env bats
# Public ids, with the SQL of docs/databases.md.
# shellcheck source=helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

key=5d1c7f0e-8b3a-4c62-9e47-a1f06b2d93c8
v7=017f22e2-79b0-7cc3-98c4-dc0c0c07398f

# hides_key STATEMENTS TEXT: they fail with that text, and with no part of the key.
hides_key() {
    local message
    refuses "$1" "$2"
    # MariaDB's client repeats the statement first.
    message=$(sql "$1" 2>&1 | sed -n '/ERROR\|[Ee]rror/,$p') || true
    [[ $message == *"$2"* && ! ${message,,} =~ 5d1c|8b3a|9e47|a1f0 ]] || die "$message"
}

@test "no message shows the key, even a mistyped or misplaced one" {
    local name
    for name in mask unmask; do
        hides_key "SELECT uuidkit_$name('$v7', '${key%?}')" "uuidkit_$name: bad key"
        hides_key "SELECT uuidkit_$name('$v7', '${key%?}g')" "uuidkit_$name: bad key"
        hides_key "SELECT uuidkit_$name('$v7', 'a1f0-my-password')" "uuidkit_$name: bad key"
    done
    hides_key "SELECT uuidkit_mask('$key', '$v7')" 'uuidkit_mask: the id is not a v7'
    hides_key "SELECT uuidkit_unmask('$v7', '$key')" 'uuidkit_unmask: the id is not a v4'
    refuses "SELECT uuidkit_mask('$v7', '00000000-0000-0000-0000-000000000000')" 'other than Nil'
    gives "SELECT uuidkit_mask(NULL, '$key'), uuidkit_unmask('$key', NULL)" 'NULL NULL'
}

@test "the documented view shows v4 ids, and a look-up by one uses the key's index" {
    local public query
    { documented table && documented view; } | sql
    sql "INSERT INTO events (note) SELECT n FROM $(numbers 2000)"
    gives 'SELECT count(DISTINCT id) FROM public_events WHERE uuidkit_version(id) = 4' 2000
    public=$(sql "SELECT uuidkit_format(id) FROM public_events WHERE note = '1234'")
    query=$(documented public | sed "s/a3506c38-[-0-9a-f]*/$public/")
    gives "$query" 1234
    uses_index "$query"
}

@test "the documented function finds a row for a role that cannot read the key" {
    [[ $family == postgresql ]] || skip 'the example is for PostgreSQL'
    { documented table && documented view && documented definer; } | sql
    sql "INSERT INTO events (note) VALUES ('a'), ('b');
         CREATE ROLE web LOGIN; GRANT SELECT ON public_events TO web;
         GRANT EXECUTE ON FUNCTION public_event TO web; CREATE ROLE stranger LOGIN"
    login=web gives "SELECT (public_event(id)).note FROM public_events ORDER BY note" 'a b'
    login=web refuses 'SELECT * FROM mask_key' 'permission denied'
    login=stranger refuses 'SELECT public_event(uuidkit_v4())' 'permission denied'
}

@test "the documented options keep the key out of a dump" {
    local secret
    { documented table && documented view; } | sql
    secret=$(sql "SELECT uuidkit_format(secret, 'hex') FROM mask_key")
    dump | tr -d - | grep -i "$secret"
    case $family in
    postgresql) dump --exclude-table-data=mask_key ;;
    mysql) dump --ignore-table="$database.mask_key" ;;
    sqlite) sql '.dump events public_events' ;;
    esac | tr -d - >"$BATS_TEST_TMPDIR/dumped"
    grep -q public_events "$BATS_TEST_TMPDIR/dumped"
    (($(grep -ci "$secret" "$BATS_TEST_TMPDIR/dumped") == 0))
}
