#!/usr/bin/env bats
# The functions, as every database has them.
# shellcheck source=helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# Prints the table's rows with BYTES() and SECONDS() in this server's dialect.
cases() {
    sed -E "/^#/d; s/BYTES\(([^)]*)\)/$(as_bytes '\1')/; s/SECONDS\(([^)]*)\)/$(from_seconds '\1')/" \
        "$BATS_TEST_DIRNAME/cases.tsv"
}

# in_zone HOURS_EAST: runs standard input in a session with that time zone.
in_zone() {
    case $family in
    sqlite) TZ=ZONE$((-$1)) sql ;;
    postgresql) { echo "SET TIME ZONE $1;" && cat; } | sql ;;
    mysql) { echo "SET time_zone = '$1:00';" && cat; } | sql ;;
    esac
}

@test "the table of cases gives the same results in any time zone" {
    local type call expected zone
    cd "$BATS_TEST_TMPDIR"
    while IFS=$'\t' read -r type call expected _; do
        case $type in
        id) echo "SELECT '${call//\'/}', $(as_hex "$call");" ;;
        time) echo "SELECT '${call//\'/}', $(as_microseconds "$call");" ;;
        text) echo "SELECT '${call//\'/}', $call;" ;;
        *) continue ;;
        esac
        printf '%s\t%s\n' "${call//\'/}" "$expected" >>expected
    done < <(cases) >queries
    (($(wc -l <expected) > 50))
    for zone in +0 -5 +13; do
        in_zone "$zone" <queries | diff expected -
    done
}

@test "bad input raises an error that names the cause" {
    local call expected count=0
    while IFS=$'\t' read -r _ call expected _; do
        refuses "SELECT $call" "$expected"
        count=$((count + 1))
    done < <(cases | grep ^error)
    ((count >= 10))
    refuses "SELECT uuidkit_format(uuidkit_v4(), 'binary')" 'binary is not a text form'
    refuses "SELECT uuidkit_v5('dns')" uuidkit_v5
    refuses 'SELECT uuidkit_v4(1)' uuidkit_v4
}

@test "a bad value in a middle row fails the statement and stores nothing" {
    sql "CREATE TABLE texts (n int PRIMARY KEY, spelling varchar(40));
         CREATE TABLE ids (id $id_type);
         INSERT INTO texts SELECT n, uuidkit_format(uuidkit_v4()) FROM $(numbers 5);
         UPDATE texts SET spelling = '%s%n' WHERE n = 2"
    refuses 'SELECT uuidkit_parse(spelling) FROM texts ORDER BY n' 'uuidkit_parse: '
    refuses 'INSERT INTO ids SELECT uuidkit_parse(spelling) FROM texts ORDER BY n' 'uuidkit_parse: '
    gives 'SELECT count(*) FROM ids' 0
}

@test "NULL gives NULL, and does not spill into the next row" {
    gives "SELECT uuidkit_seq(NULL), uuidkit_v5(NULL, 'a'), uuidkit_v5('dns', NULL),
                  uuidkit_v7_at(NULL), uuidkit_time(NULL), uuidkit_version(NULL),
                  uuidkit_parse(NULL), uuidkit_format(uuidkit_v4(), NULL)" \
        'NULL NULL NULL NULL NULL NULL NULL NULL'
    gives "CREATE TABLE ids (id $id_type);
           INSERT INTO ids VALUES (uuidkit_v7()), (NULL), (uuidkit_v4()), (uuidkit_v7());
           SELECT count(uuidkit_time(id)), count(uuidkit_version(id)), count(uuidkit_format(id))
           FROM ids" '2 3 3'
}

@test "a generator runs again for every row and every call" {
    local call
    for call in 'v1()' 'v4()' 'v6()' 'v7()' 'seq()' "seq('minute', '+08:00')" \
        "v7_at('2026-01-01T00:00Z')" "seq_at('2026-01-01T00:00Z')"; do
        gives "CREATE TEMPORARY TABLE t AS SELECT uuidkit_$call AS id FROM $(numbers 200);
               SELECT count(DISTINCT id) FROM t;
               SELECT count(*) FROM t WHERE uuidkit_$call = uuidkit_$call;
               SELECT sign(count(*) * (200 - count(*))) FROM t
               WHERE substr(uuidkit_format(uuidkit_$call), 36) < '8'" '200 0 1'
    done
}

@test "a new id holds the present time" {
    local call before time
    for call in 'time(uuidkit_v1())' 'time(uuidkit_v6())' 'time(uuidkit_v7())' \
        'seq_time(uuidkit_seq())' "seq_time(uuidkit_seq('second', '-09:30'), 'second', '-09:30')"; do
        before=${EPOCHREALTIME%[.,]*}
        time=$(in_zone +5 <<<"CREATE TEMPORARY TABLE t AS SELECT uuidkit_$call AS made;
                              SELECT $(as_microseconds made) FROM t")
        ((before <= time / 1000000 && time <= ${EPOCHREALTIME//[.,]/}))
    done
}

@test "a time that was read from an id leads back to it, over the whole range" {
    gives "CREATE TABLE t AS
           SELECT uuidkit_v7_floor($(from_seconds 'n * 250000001.001')) AS id FROM $(numbers 1000);
           SELECT count(*) FROM t WHERE uuidkit_v7_floor(uuidkit_time(id)) = id" 1000
}

@test "a long name is hashed whole" {
    local name digest
    name=$(printf 'x%.0s' {1..60000})
    digest=$({ printf '\0%.0s' {1..16} && printf %s "$name"; } | sha1sum)
    gives "CREATE TABLE names (name text); INSERT INTO names VALUES ('$name');
           SELECT substr($(as_hex "uuidkit_v5('00000000-0000-0000-0000-000000000000', name)"), 1, 12)
           FROM names" "${digest:0:12}"
}

@test "the extension exports nothing of the library's" {
    local symbols
    symbols=$(nm -D --defined-only --format=just-symbols "$(installed_extension)" | grep -v '^_')
    case $family in
    sqlite) diff - <(echo sqlite3_uuidkit_init) <<<"$symbols" ;;
    postgresql) diff - <(echo Pg_magic_func) < <(grep -v uuidkit_pg_ <<<"$symbols") ;;
    mysql)
        diff <(grep -v '_init$' <<<"$symbols" | sort) \
            <(grep -o 'uuidkit_\w*' "$root/db/mysql/install.sql" | sort -u)
        ;;
    esac
}
