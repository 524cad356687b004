#!/usr/bin/env bats
# uuidkit_migration beside the extension. plain.bats moves the same schema in the other edition.
# shellcheck source=migration.bash
source "$BATS_TEST_DIRNAME/migration.bash"

setup() {
    set -o pipefail
    create_database "test_$BATS_SUITE_TEST_NUMBER"
    [[ $family != mysql ]] || sql <"$root/db/migration/mysql.sql"
}

@test "a migration changes the keys and nothing else" {
    shop_moves
}

@test "a migration refuses, by name, what it cannot carry" {
    refuses_each
}

@test "a migration stops at a bad row with nothing changed" {
    stops_at_bad_rows
}

@test "a second table can be moved after the first, in any time zone" {
    local call="uuidkit_migration('orders', 'placed', '6ba7b810-9dad-11d1-80b4-00c04fd430c8')"
    local zone="SET time_zone = '+05:00';"
    [[ $family == mysql ]] || zone="SET TIME ZONE 'Asia/Tokyo'; SET DateStyle = 'SQL, DMY';"
    load_shop
    move_customers
    joined | cut -f2- >"$BATS_TEST_TMPDIR/before"
    if [[ $family == mysql ]]; then
        { echo "$zone" && mysql --raw -Ne "SET NAMES utf8mb4; $zone SELECT $call" "$database"; } | sql
    else
        { echo "$zone" && sql "$zone SELECT $call"; } | sql
    fi
    joined | cut -f2- | sort | diff <(sort "$BATS_TEST_TMPDIR/before") -
    gives "SELECT count(*) FROM orders
           WHERE number = uuidkit_v7_from('2021-03-04T00:00Z', 'dns', old_number)" 3
}

@test "a migration finds the extension in any schema" {
    [[ $family == postgresql ]] || skip 'only PostgreSQL has them'
    sql "CREATE SCHEMA \"Our Kit\"; ALTER EXTENSION uuidkit SET SCHEMA \"Our Kit\";
         CREATE TABLE t (id serial PRIMARY KEY, made timestamp);
         INSERT INTO t VALUES (42, '2022-02-22 19:22:22.9999')"
    sql "BEGIN READ ONLY;
         SELECT \"Our Kit\".uuidkit_migration('t', 'made', '6ba7b810-9dad-11d1-80b4-00c04fd430c8')" | sql
    gives 'SELECT id FROM t' 017f22e2-7d97-7271-bf6a-b3303b0b8475
}

@test "a migration refreshes a materialized view of whole rows, and keeps its options" {
    [[ $family == postgresql ]] || skip 'only PostgreSQL has them'
    sql "CREATE TABLE t (id serial PRIMARY KEY, made date); INSERT INTO t VALUES (42, '2022-02-22');
         CREATE MATERIALIZED VIEW m WITH (toast.autovacuum_enabled = off) AS SELECT to_jsonb(t) AS j FROM t"
    sql "SELECT uuidkit_migration('t', 'made', uuidkit_v4())" | sql
    gives "SELECT count(*) FROM m JOIN t ON j ->> 'id' = id::text" 1
    dump | grep -E "toast.autovacuum_enabled='?off"
}

@test "a migration refuses bad arguments" {
    local namespace="'6ba7b810-9dad-11d1-80b4-00c04fd430c8'"
    sql 'CREATE TABLE t (id int PRIMARY KEY, made date, note varchar(9));
         CREATE TABLE pair (a int, b int, made date, PRIMARY KEY (a, b));
         CREATE TABLE words (id varchar(9) PRIMARY KEY, made date)'
    refuses "SELECT uuidkit_migration('absent', 'made', $namespace)" absent
    refuses "SELECT uuidkit_migration('t', 'absent', $namespace)" 'has no column'
    refuses "SELECT uuidkit_migration('t', 'note', $namespace)" 'not a timestamp or date'
    refuses "SELECT uuidkit_migration('pair', 'made', $namespace)" 'no primary key of one column'
    refuses "SELECT uuidkit_migration('words', 'made', $namespace)" 'is not an integer'
    refuses "SELECT uuidkit_migration('t', 'made', 'nonsense')" uuid
    [[ $family != mysql ]] ||
        refuses "SET NAMES latin1; SELECT uuidkit_migration('t', 'made', $namespace)" 'not in UTF-8'
    gives "SELECT uuidkit_migration('t', NULL, $namespace)" NULL
}
