#!/usr/bin/env bats
# What is particular to SQLite.
# shellcheck source=helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

@test "an id is a blob, and a time is ISO text" {
    gives "SELECT typeof(uuidkit_seq()), length(uuidkit_v7()),
                  uuidkit_time(x'017f22e279b07cc398c4dc0c0c07398f'),
                  uuidkit_time('ffffffff-ffff-7fff-bfff-ffffffffffff')" \
        'blob 16 2022-02-22T19:22:22.000000Z 10889-08-02T05:31:50.655000Z'
}

@test "SQLite's own ways to write a time agree" {
    local time
    for time in "datetime(1645557742, 'unixepoch')" "strftime('%s', '2022-02-22 19:22:22')" \
        "unixepoch('2022-02-22 19:22:22')" 1645557741.9999999; do
        TZ=EST5 gives "SELECT hex(uuidkit_v7_floor($time))" 017F22E279B070008000000000000000
    done
}

@test "a value of the wrong type is refused" {
    refuses "SELECT uuidkit_v7_at(julianday('now'))" 'looks like a Julian day'
    refuses 'SELECT uuidkit_v7_at(1e999)' 'out of range: a v7 holds 1970'
    refuses 'SELECT uuidkit_v7_at(9223372036854775807)' 'out of range'
    refuses "SELECT uuidkit_v7_at('20261008')" 'bad time'
    refuses "SELECT uuidkit_v7_at(x'00')" 'not bytes'
    refuses "SELECT uuidkit_time(x'0102')" 'expected 16 bytes, not 2'
    refuses "SELECT uuidkit_time(x'')" 'expected 16 bytes, not 0'
    refuses "SELECT uuidkit_time('sixteen letters!')" 'bad id'
    refuses 'SELECT uuidkit_time(20261008223039001719016620607007)' 'not a number'
    refuses "SELECT uuidkit_v5('dns', 1.5)" 'bad name or key'
    refuses 'SELECT uuidkit_seq(1)' 'bad precision: expected text'
}

@test "an untrusted schema may use the functions, and an index all but the generators" {
    gives "PRAGMA trusted_schema = OFF;
           CREATE TABLE t (id BLOB DEFAULT (uuidkit_v7()), version AS (uuidkit_version(id)));
           CREATE INDEX by_time ON t (uuidkit_time(id));
           INSERT INTO t DEFAULT VALUES;
           SELECT version FROM t" 7
    refuses 'CREATE INDEX by_chance ON t (uuidkit_v7_at(id))' non-deterministic
}

@test "a column declared uuid spoils text, but not blobs" {
    gives "CREATE TABLE t (id uuid);
           INSERT INTO t VALUES ('20261008223039001719016620607007'), (uuidkit_seq());
           SELECT typeof(id) FROM t" 'real blob'
}

@test "a UTF-16 database hashes names as UTF-8" {
    gives "PRAGMA encoding = 'UTF-16le';
           CREATE TABLE names AS SELECT 'www.example.com' AS name;
           SELECT uuidkit_format(uuidkit_v5('dns', name)) FROM names" \
        2ed6657d-e927-568b-95e1-2665a8aea6a2
}
