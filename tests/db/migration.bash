# shellcheck shell=bash
# The schemas in migration/, and what a migration of them must do.

# shellcheck source=plain.bash
source "$BATS_TEST_DIRNAME/plain.bash"

# Loads the schema that has all that a migration must carry.
load_shop() {
    add_user reader
    add_user clerk
    sql <"$BATS_TEST_DIRNAME/migration/$family.sql"
}

# Moves its customers by the manual's steps, up to the first that fails.
# shellcheck disable=SC2034 # the steps read these variables
move_customers() (
    local namespace=6ba7b810-9dad-11d1-80b4-00c04fd430c8 extension commands
    commands=$(steps migration | sed -E '/(\\|&&)$/!s/$/ || exit/') || exit
    cd "$BATS_TEST_TMPDIR" || exit
    if [[ $family == sqlite ]]; then
        extension=$(installed_extension)
        ln -sfn "$root/db" db
        commands=${commands//\$database/\$stage/\$instance/\$database}
        # shellcheck disable=SC2317 # the steps call it
        sqlite3() { LD_PRELOAD=${sanitizer_runtime:-} command sqlite3 -init /dev/null "$@"; }
    fi
    eval "$commands" >/dev/null
)

# Prints the schema, with each integer or id type of a changed column as KEY.
schema() {
    case $family in
    postgresql)
        login='' dump --schema-only | sed -E '/^(--|\\(un)?restrict|$)/d; s/,$//' |
            sed -E '/^    (id|referrer|customer_id|payer|"select") |^    NULL::\w+ AS id/s/bigint|integer|uuid/KEY/'
        ;;
    mysql)
        # MySQL names another character set for a check's text after any ALTER TABLE.
        login='' dump --no-data --skip-comments | sed -E 's/,$//; s/_utf8mb[34]//g' |
            sed -E 's/bigint(\(20\))? unsigned|binary\(16\)/KEY/; s/ AUTO_INCREMENT=[0-9]{20}//'
        login='' sql "SELECT * FROM mysql.columns_priv WHERE Db = DATABASE();
                      SELECT * FROM mysql.tables_priv WHERE Db = DATABASE()"
        ;;
    sqlite)
        sql 'SELECT sql FROM sqlite_master WHERE sql NOT NULL;
             SELECT * FROM sqlite_sequence' |
            sed -E 's/ (UNSIGNED BIG INT|INTEGER|INT|int|BLOB)( |,)/ KEY\2/'
        ;;
    esac
}

# Prints what the shop's rows say when they are joined.
joined() {
    sql "SELECT c.name, r.name FROM customers c LEFT JOIN customers r ON r.id = c.referrer ORDER BY 1;
         SELECT number, c.name, p.name, item FROM orders JOIN customers c ON c.id = customer_id
             LEFT JOIN customers p ON p.id = payer ORDER BY 1;
         SELECT name, item FROM $odd JOIN customers ON id = owner;
         SELECT count(*) FROM $odd;
         SELECT name, items FROM totals ORDER BY 1;
         $family_rows"
}

odd=odd
case $family in
postgresql)
    odd='"Back Office".odd'
    family_rows='SELECT name, motto FROM profiles JOIN customers ON id = customer_id;
                 SELECT c.name, items FROM ranking JOIN customers c USING (id) ORDER BY 1'
    ;;
mysql)
    family_rows='SELECT name, motto FROM profiles JOIN customers ON id = customer_id;
                 SELECT touched FROM customers; SELECT placed FROM orders; SELECT * FROM Profiles'
    ;;
sqlite)
    family_rows='SELECT name, motto FROM profiles JOIN customers ON id = integer; SELECT * FROM log'
    ;;
esac

# Moves the shop, and checks that its schema differs only as intended and that its rows still join.
shop_moves() {
    local enforce=''
    cd "$BATS_TEST_TMPDIR" || return
    load_shop
    schema >schema.before
    joined >rows.before
    (($(wc -l <rows.before) >= 12))
    move_customers
    joined | diff rows.before -
    schema >schema.after
    { diff <(sort schema.before) <(sort schema.after) || :; } | grep '^[<>]' |
        sed -E 's/DEFAULT \(?unhex\(.*\)/DEFAULT EXPRESSION/; s/\w+ (\S+_seq) OWNER TO \w+/SEQUENCE \1 OWNER/' | LC_ALL=C sort |
        diff "$BATS_TEST_DIRNAME/migration/$family.changes" -

    # The id of the key 42 in the DNS namespace is in cases.tsv.
    gives "SELECT $(as_hex id) FROM customers WHERE old_id = 42" 017f22e27d977271bf6ab3303b0b8475
    gives "INSERT INTO customers (name) VALUES ('new');
           SELECT count(*) FROM customers WHERE uuidkit_version(id) = 7" 4
    [[ $family != sqlite ]] || enforce='PRAGMA foreign_keys = ON;'
    refuses "$enforce INSERT INTO orders (customer_id, item) VALUES (uuidkit_v7(), 'orphan')" onstraint
    gives "$enforce DELETE FROM customers WHERE name = 'bob';
           SELECT count(*) FROM orders; SELECT count(*) FROM profiles; SELECT count(*) FROM $odd;
           SELECT count(referrer) FROM customers" '1 0 1 0'
}

# fails_to_move TEXT: the manual's steps fail with a message that holds the text.
fails_to_move() {
    local message
    message=$(move_customers 2>&1) && die "no error; expected: $1"
    [[ $message == *"$1"* ]] || die "expected: $1"$'\n'"  actual: $message"
}

# Adds every obstacle of migration/obstacles.tsv that is for this server. One refusal names them all.
refuses_each() {
    local servers statement name message names=()
    sql 'CREATE TABLE customers (id INTEGER PRIMARY KEY, name varchar(9), created date);
         CREATE TABLE staff (id INTEGER PRIMARY KEY)'
    while IFS=$'\t' read -r servers statement name; do
        [[ $servers =~ all|$product ]] || continue
        sql "${statement//DATABASE/$database}"
        names+=("$name")
    done < <(grep -v '^#' "$BATS_TEST_DIRNAME/migration/obstacles.tsv")
    ((${#names[@]} >= 8))
    message=$(move_customers 2>&1) && die 'it did not refuse'
    [[ $message == *uuidkit_migration:* ]]
    if [[ $family == mysql ]]; then
        message=$(mysql --force -N "$database" 2>&1 <<<"SET NAMES utf8mb4;
            SELECT uuidkit_migration('customers', 'created', uuidkit_v4()); SELECT @uuidkit_refusal") || :
    fi
    for name in "${names[@]}"; do
        grep -qE -- "$name" <<<"$message" || die "no $name in: $message"
    done
    [[ $message != *harmless* ]] || die "$message"
}

stops_at_bad_rows() {
    local unchecked=''
    case $family in
    postgresql) unchecked='SET session_replication_role = replica;' ;;
    mysql) unchecked='SET foreign_key_checks = 0;' ;;
    esac
    cd "$BATS_TEST_TMPDIR" || return
    load_shop
    schema >before
    sql "UPDATE customers SET created = NULL WHERE id = 7"
    fails_to_move 'has no time'
    sql "UPDATE customers SET created = '1969-07-20' WHERE id = 7"
    fails_to_move 'out of range'
    sql "UPDATE customers SET created = '2020-01-01' WHERE id = 7;
         $unchecked UPDATE orders SET payer = 99 WHERE payer = 7"
    fails_to_move "no row's key"
    schema | diff before -
}
