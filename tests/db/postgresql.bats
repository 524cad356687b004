#!/usr/bin/env bats
# What is particular to PostgreSQL.
# shellcheck source=helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

@test "the server runs as an ordinary user, off the network" {
    (($(ps -o uid= -p "$(<"$stage/primary.pid")") != 0))
    gives 'SHOW listen_addresses' ''
}

@test "a user without privileges installs it, and it moves between schemas" {
    gives "DROP EXTENSION uuidkit;
           CREATE ROLE plain; GRANT CREATE ON DATABASE $database TO plain; SET ROLE plain;
           CREATE SCHEMA first; CREATE SCHEMA second; CREATE EXTENSION uuidkit SCHEMA first;
           RESET ROLE; ALTER EXTENSION uuidkit SET SCHEMA second;
           SELECT second.uuidkit_v7() OPERATOR(second.<@) '(,)',
                  second.uuidkit_seq() OPERATOR(second.<@@) '(,)';
           SELECT extversion FROM pg_extension WHERE extname = 'uuidkit'" 't t 0.2.0'
}

@test "every overload of a name-based function gives the same id" {
    local call namespace key calls
    for call in 'v3(' 'v5(' 'sha256(' "v7_from('epoch', " "seq_from('epoch', "; do
        calls=''
        for namespace in "'dns'::text" "'6ba7b810-9dad-11d1-80b4-00c04fd430c8'::uuid"; do
            for key in "'42'::text" "'42'::bytea" 42::bigint; do
                calls+=" UNION SELECT uuidkit_$call$namespace, $key)"
            done
        done
        gives "SELECT count(*) FROM (${calls# UNION}) ids" 1
    done
}

@test "generators are volatile, the rest immutable, and all parallel safe" {
    local ours="FROM pg_proc JOIN pg_depend ON objid = pg_proc.oid AND deptype = 'e'
                JOIN pg_extension ON refobjid = pg_extension.oid AND extname = 'uuidkit'"
    ours+=" WHERE prolang = (SELECT oid FROM pg_language WHERE lanname = 'c')"
    gives "SELECT DISTINCT proname $ours AND provolatile = 'v' ORDER BY 1" \
        'uuidkit_seq uuidkit_seq_at uuidkit_v1 uuidkit_v4 uuidkit_v6 uuidkit_v7 uuidkit_v7_at'
    gives "SELECT DISTINCT proargtypes[0]::regtype::text $ours AND provolatile = 's' ORDER BY 1" \
        'date timestamp without time zone'
    gives "SELECT count(*) $ours AND proparallel <> 's'" 0
}

@test "infinite times are errors, with a code for each cause" {
    refuses $'\\set VERBOSITY verbose\n'"SELECT uuidkit_v7_at('infinity')" '22008: uuidkit_v7_at'
    refuses "SELECT uuidkit_seq_floor('-infinity')" 'out of range: a SeqUUID'
    refuses $'\\set VERBOSITY verbose\n'"SELECT uuidkit_parse('x')" 22P02
    gives "SELECT extract(epoch FROM uuidkit_time('ffffffff-ffff-7fff-bfff-ffffffffffff'))" \
        281474976710.655000
}

@test "an id for a given time ignores daylight saving" {
    gives "SET TIME ZONE 'America/New_York';
           SELECT count(*) FROM generate_series('2026-01-01Z'::timestamptz, '2026-12-31 23:00Z', '1h') t
           WHERE uuidkit_time(uuidkit_v7_at(t)) = t AND uuidkit_seq_time(uuidkit_seq_at(t)) = t" 8760
}

@test "a time with no zone makes a key only where the session reads it as UTC" {
    local time call calls
    for time in "timestamp '2022-02-22 00:00'" "date '2022-02-22'"; do
        calls=("v7_at($time)" "seq_at($time, 'minute')" "v7_from($time, 'dns', 1)"
            "seq_from($time, uuidkit_v4(), 'a'::bytea)")
        for call in "${calls[@]}"; do
            refuses "SET TIME ZONE 'Asia/Tokyo'; SELECT uuidkit_$call" "uuidkit_${call%%(*}: bad time"
        done
        gives "SET TIME ZONE 'UTC';
               SELECT uuidkit_v7_from($time, 'dns', 1) = uuidkit_v7_from('2022-02-22Z', 'dns', 1);
               SET TIME ZONE 'Asia/Tokyo';
               SELECT uuidkit_v7_floor($time) = uuidkit_v7_floor('2022-02-21 15:00Z');
               PREPARE q AS SELECT uuidkit_time(uuidkit_v7_from(\$1, 'dns', 1)) = '2022-02-21 15:00Z';
               EXECUTE q ('2022-02-22 00:00+09')" 't t t'
    done
}

@test "a view with max(id) restores on a server that has its own" {
    sql "CREATE TABLE t AS SELECT uuidkit_v7_floor(to_timestamp(n)) AS id FROM generate_series(0, 1) n;
         CREATE VIEW ends AS SELECT min(id), max(id) FROM t"
    dump >"$BATS_TEST_TMPDIR/dumped"
    extension=no create_database own_max
    sql "CREATE FUNCTION pg_catalog.uuid_min(uuid, uuid) RETURNS uuid RETURN least(\$1, \$2);
         CREATE FUNCTION pg_catalog.uuid_max(uuid, uuid) RETURNS uuid RETURN greatest(\$1, \$2);
         CREATE OR REPLACE AGGREGATE pg_catalog.min(uuid) (STYPE = uuid, SFUNC = uuid_min);
         CREATE OR REPLACE AGGREGATE pg_catalog.max(uuid) (STYPE = uuid, SFUNC = uuid_max)"
    sql <"$BATS_TEST_TMPDIR/dumped"
    gives 'SELECT * FROM ends; SELECT max(id) = (SELECT max FROM ends) FROM t' \
        '00000000-0000-7000-8000-000000000000 00000000-03e8-7000-8000-000000000000 t'
}

@test "a LATIN1 database hashes names as UTF-8" {
    local query="SELECT uuidkit_v5('dns', 'Zoë')" expected
    expected=$(sql "$query")
    create_database latin ENCODING LATIN1 TEMPLATE template0
    gives "$query" "$expected"
}

@test "the operators match a full scan, for every kind of end and anyone's ids" {
    sql "SELECT setseed(0.5);
         CREATE TABLE times AS SELECT '2026-10-08 22:30Z'::timestamptz + s * interval '1s' AS t
         FROM unnest('{-60,-1,-0.001,-0.000001,0,0.000001,0.0005,0.001,0.5,1,59,60}'::float[]) s;
         CREATE TABLE ids (id uuid PRIMARY KEY);
         INSERT INTO ids SELECT DISTINCT rpad(front || rest, 32, left(rest, 1))::uuid
         FROM times, generate_series(1, 8),
              LATERAL (VALUES (lpad(to_hex(floor(extract(epoch FROM t) * 1000)::bigint), 12, '0')),
                              (left(uuidkit_format(uuidkit_v7_floor(t), 'hex'), 17)),
                              (to_char(t AT TIME ZONE 'UTC', 'YYYYMMDDHH24MI')),
                              (to_char(t AT TIME ZONE 'UTC', 'YYYYMMDDHH24MISS'))) fronts (front),
              LATERAL (VALUES ('0'), ('f'), (md5(random()::text || generate_series))) rests (rest);
         INSERT INTO ids VALUES (repeat('0', 32)::uuid), (repeat('f', 32)::uuid),
             ('00000000-0000-7000-8000-000000000000'), ('ffffffff-ffff-7fff-bfff-ffffffffffff'),
             ('00000101000000000000000000000000'), ('99991231235959ffffffffffffffffff');
         INSERT INTO times VALUES (NULL), ('infinity'), ('-infinity'), ('1000-01-01Z'),
                                  ('20000-01-01Z');
         CREATE TABLE periods AS SELECT DISTINCT tstzrange(a.t, b.t, ends) AS p
         FROM times a, times b, unnest('{(),(],[),[]}'::text[]) ends WHERE a.t > b.t IS NOT TRUE"
    gives "SELECT count(*) FILTER (WHERE (id <@ p) IS DISTINCT FROM
                      coalesce(uuidkit_version(id) = 7 AND uuidkit_time(id) <@ p, false)),
                  count(*) FILTER (WHERE (id <@@ p) IS DISTINCT FROM
                      coalesce(uuidkit_seq_time(id) <@ p, false)),
                  count(*) FILTER (WHERE id <@ p) > 10000, count(*) FILTER (WHERE id <@@ p) > 10000
           FROM ids, periods;
           SELECT uuidkit_v4() <@ NULL::tstzrange, NULL::uuid <@@ tstzrange(NULL, NULL)" \
        '0 0 t t NULL NULL'
}

@test "both operators use the index, for parameters and joins too, and estimate well" {
    local operator column
    sql "CREATE TABLE t AS SELECT uuidkit_v7_at(at) AS v7, uuidkit_seq_at(at) AS seq
         FROM generate_series(now() - interval '30 days', now(), '1 min') at;
         CREATE INDEX ON t (v7); CREATE INDEX ON t (seq);
         CREATE TABLE periods AS SELECT tstzrange(now() - interval '1 hour', now()) AS p; ANALYZE"
    for column in v7 seq; do
        [[ $column == v7 ]] && operator='<@' || operator='<@@'
        sql "EXPLAIN SELECT * FROM t WHERE $column $operator tstzrange(now() - interval '1 day', NULL)" |
            grep -E 'Index Scan.* rows=1[3-5][0-9][0-9] '
        sql "SET plan_cache_mode = force_generic_plan;
             PREPARE q AS SELECT * FROM t WHERE $column $operator tstzrange(\$1, \$2);
             EXPLAIN EXECUTE q (now(), now())" | grep "Index Cond: (($column >= "
        sql "EXPLAIN SELECT * FROM periods JOIN t ON $column $operator p" | grep 'Index Cond'
    done
}

@test "a period from a subquery or a costly function reaches the index, and a volatile one is read once" {
    local period
    sql "CREATE TABLE t AS SELECT uuidkit_v7_at(to_timestamp(n)) AS id FROM generate_series(0, 9999) n;
         CREATE INDEX ON t (id); CREATE SEQUENCE calls; ANALYZE;
         CREATE FUNCTION second(n bigint) RETURNS timestamptz STABLE LANGUAGE plpgsql
             AS 'BEGIN RETURN to_timestamp(n); END'"
    for period in 'tstzrange(second(5), second(8))' '(SELECT tstzrange(second(5), second(8)))' \
        "tstzrange(second(5), (SELECT uuidkit_time(min(id)) + interval '8s' FROM t))"; do
        sql "EXPLAIN SELECT * FROM t WHERE id <@ $period" | grep 'Index Cond: ((id >= '
        gives "SELECT count(*) FROM t WHERE id <@ $period" 3
    done
    gives "SELECT count(*) FROM t a WHERE id <@ (SELECT tstzrange(uuidkit_time(a.id), NULL));
           SELECT count(*) FROM t WHERE id <@ tstzrange(NULL, second(nextval('calls')));
           SELECT currval('calls')" '10000 10000 10000'
}

@test "the documented partitions are pruned" {
    local scanned
    documented partitions | sql
    scanned=$(sql "EXPLAIN $(documented pruned)" | grep -oE 'on readings_[0-9_]+ ' | sort -u)
    [[ $scanned == 'on readings_2026_10 ' ]]

    sql "CREATE TABLE t (id uuid) PARTITION BY RANGE (id);
         CREATE TABLE old PARTITION OF t FOR VALUES FROM (MINVALUE) TO (uuidkit_seq_floor('2020-01-01Z'));
         CREATE TABLE new PARTITION OF t FOR VALUES FROM (uuidkit_seq_floor('2020-01-01Z')) TO (MAXVALUE)"
    scanned=$(sql "EXPLAIN SELECT * FROM t WHERE id <@@ '(,2020-01-01Z)'" | grep -oE 'on (old|new)')
    [[ $scanned == 'on old' ]]
    sql 'EXPLAIN SELECT * FROM t WHERE id <@@ tstzrange(now(), NULL)' | grep 'Subplans Removed: 1'
}

@test "other uses of <@ keep their meaning" {
    gives "SELECT '[2020-01-01,2020-02-01)' <@ tstzrange(NULL, NULL);
           CREATE TYPE ids AS RANGE (SUBTYPE = uuid);
           SELECT uuidkit_v4() <@ ids(NULL, NULL)" 't t'
}

@test "min and max agree with ORDER BY, and use an index" {
    gives "CREATE TABLE t AS SELECT gen_random_uuid() AS id FROM generate_series(1, 5000);
           INSERT INTO t VALUES (NULL);
           SELECT min(id) = (SELECT id FROM t ORDER BY id LIMIT 1),
                  max(id) = (SELECT id FROM t ORDER BY id DESC NULLS LAST LIMIT 1) FROM t;
           SELECT max(id) FROM t WHERE false" 't t NULL'
    sql 'CREATE INDEX ON t (id); ANALYZE; EXPLAIN SELECT max(id) FROM t' | grep 'Scan Backward'
}

@test "parallel workers repeat no new id, and agree on repeatable ones" {
    local parallel='SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0;
                    SET min_parallel_table_scan_size = 0; SET parallel_leader_participation = off;'
    local repeatable="uuidkit_v7_from(to_timestamp(n), 'dns', n)" plan
    sql "CREATE TABLE t AS SELECT n, $repeatable AS id FROM generate_series(1, 200000) n; ANALYZE"
    plan=$(sql "$parallel EXPLAIN (ANALYZE, VERBOSE) CREATE TABLE made AS
                SELECT n, uuidkit_v4() AS v4, uuidkit_v7() AS v7, $repeatable AS id FROM t")
    [[ $plan == *'Workers Launched: 2'*'Parallel Seq Scan'*'uuidkit_v7()'* ]]
    gives 'SELECT count(DISTINCT v4), count(DISTINCT v7) FROM made JOIN t USING (n, id)' '200000 200000'
    sql "$parallel EXPLAIN SELECT min(id), max(id) FROM t" | grep 'Partial Aggregate'
    gives "$parallel SELECT min(id), max(id) FROM t" \
        "$(sql 'SELECT id FROM t WHERE n IN (1, 200000) ORDER BY n' | paste -sd ' ')"
}

has_replayed() {
    [[ $(instance=replica sql "SELECT pg_last_wal_replay_lsn() >= '$1'") == t ]]
}

@test "a streaming replica has the same ids" {
    local query="SELECT id FROM events WHERE id <@ '(,)' ORDER BY id"
    documented table | sql
    client pg_basebackup -D "$stage/replica" --write-recovery-conf --checkpoint=fast --no-sync
    rm "$stage"/replica/.s.PGSQL.*
    give_to_server "$stage/replica"
    instance=replica start_server -c fsync=off
    sql "INSERT INTO events (note) SELECT 'new' FROM $(numbers 100)"
    wait_until has_replayed "$(sql 'SELECT pg_current_wal_lsn()')"
    instance=replica gives 'SELECT count(*) FROM events' 100
    diff <(sql "$query") <(instance=replica sql "$query")
    instance=replica stop_server
}

@test "version 18 reads our ids as we do, and our indexes are no larger than its own" {
    [[ $server == postgresql18 ]] || skip 'only version 18 has a v7 of its own'
    gives 'SELECT count(*) FROM (SELECT unnest(ARRAY[uuidv7(), uuidkit_v7(), uuidkit_v1()]) AS id
                                 FROM generate_series(1, 1000)) ids
           WHERE uuid_extract_timestamp(id) = uuidkit_time(id)
             AND uuid_extract_version(id) = uuidkit_version(id)' 3000
    gives "CREATE TABLE t (own uuid UNIQUE, v7 uuid UNIQUE, seq uuid UNIQUE);
           INSERT INTO t SELECT uuidv7(), uuidkit_v7(), uuidkit_seq() FROM generate_series(1, 200000);
           SELECT pg_relation_size('t_v7_key') <= pg_relation_size('t_own_key'),
                  pg_relation_size('t_seq_key') <= pg_relation_size('t_own_key')" 't t'
}
