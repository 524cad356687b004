#!/usr/bin/env bats
# A replica of MySQL or MariaDB has its source's ids, or the source refuses to make them.
# shellcheck source=helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

start_log() {
    sql 'FLUSH BINARY LOGS'
    log=$(sql 'SHOW BINARY LOGS' | tail -1 | cut -f1)
}

has_applied_or_stopped() {
    [[ $(sql 'SHOW TABLES') == *the_end* ]] || grep -qE 'ERROR.*(Slave|Replica) SQL' "$stage/replica.log"
}

# Replication cannot use a Unix socket. So the log since start_log becomes a new replica's relay
# log, and only the thread that applies it is started.
replicate() {
    sql 'CREATE TABLE the_end (n int); FLUSH BINARY LOGS'
    mkdir "$stage/replica"
    cp "$stage/primary/$log" "$stage/replica/relay.000001"
    echo ./relay.000001 >"$stage/replica/relay.index"
    local instance=replica change='CHANGE MASTER TO MASTER_USE_GTID = no, MASTER_HOST'
    [[ $server == mariadb ]] || change='CHANGE REPLICATION SOURCE TO SOURCE_HOST'
    start_server --server-id=2 --relay-log=relay --innodb-flush-log-at-trx-commit=0
    create_database "$database"
    sql "$change = 'unused.invalid', RELAY_LOG_FILE = 'relay.000001', RELAY_LOG_POS = 4;
         START REPLICA SQL_THREAD"
    wait_until has_applied_or_stopped
}

teardown() {
    [[ ! -e $stage/replica.pid ]] || instance=replica stop_server
}

@test "a replica has the same ids under every format that lets a generator run" {
    local format query='SELECT HEX(id), note FROM events ORDER BY id'
    start_log
    documented table | sql
    for format in DEFAULT "'MIXED'" "'ROW'" "'ROW', binlog_row_image = 'MINIMAL'"; do
        sql "SET binlog_format = $format;
             INSERT INTO events (note) VALUES ('default'), ('default');
             INSERT INTO events VALUES (uuidkit_seq(), 'call');
             UPDATE events SET id = uuidkit_v4() WHERE note = 'call'"
    done
    sql "SET binlog_format = 'STATEMENT';
         SET @id = uuidkit_v7(); INSERT INTO events VALUES (@id, 'variable');
         INSERT INTO events VALUES (uuidkit_v7_from(0, 'dns', 1), 'repeatable')"
    replicate
    instance=replica gives 'SELECT count(*) FROM events' 14
    diff <(sql "$query") <(instance=replica sql "$query")
}

@test "a replica makes and keeps up a view that calls a generator" {
    start_log
    sql 'CREATE TABLE t (n int); INSERT INTO t VALUES (1);
         CREATE VIEW v AS SELECT n, uuidkit_version(uuidkit_v7_at(UNIX_TIMESTAMP())) AS version FROM t;
         ALTER TABLE t MODIFY n bigint'
    replicate
    instance=replica sql 'SHOW COLUMNS FROM v' | grep $'^n\tbigint'
    instance=replica gives 'SELECT * FROM v' '1 7'
}

@test "a MariaDB table with a default can be altered and rebuilt, on its replica too" {
    [[ $server == mariadb ]] || skip 'MySQL has no such default'
    local engine query='SELECT HEX(id), HEX(other) FROM t_InnoDB UNION ALL
                        SELECT HEX(id), HEX(other) FROM t_Aria ORDER BY 1'
    start_log
    for engine in InnoDB Aria; do
        sql "CREATE TABLE t (id BINARY(16) DEFAULT (uuidkit_v7()), n int) ENGINE = $engine;
             INSERT INTO t (n) VALUES (1)"
        refuses 'ALTER TABLE t ADD other BINARY(16) DEFAULT (uuidkit_v4())' 'fill it with UPDATE'
        sql "INSERT INTO t (n) VALUES (2);
             ALTER TABLE t ADD other BINARY(16); UPDATE t SET other = uuidkit_v4();
             ALTER TABLE t ALTER other SET DEFAULT (uuidkit_v4());
             ALTER TABLE t ADD m int DEFAULT 5; ALTER TABLE t MODIFY n bigint, ALGORITHM = COPY;
             CREATE INDEX by_n ON t (n); DROP INDEX by_n ON t; OPTIMIZE TABLE t; REPAIR TABLE t;
             ALTER TABLE t PARTITION BY HASH (n) PARTITIONS 2; ALTER TABLE t OPTIMIZE PARTITION ALL;
             CREATE TABLE like_$engine LIKE t; TRUNCATE like_$engine;
             INSERT INTO t (n) VALUES (3); RENAME TABLE t TO t_$engine" >"$BATS_TEST_TMPDIR/notes"
        (($(grep -c uuidkit_ "$BATS_TEST_TMPDIR/notes") == 0))
    done
    replicate
    instance=replica gives 'SELECT count(DISTINCT other) FROM t_Aria' 3
    diff <(sql "$query") <(instance=replica sql "$query")
}

@test "a generator refuses a statement that a replica would run again" {
    local statement
    sql 'CREATE TABLE t (id BINARY(16)); INSERT INTO t VALUES (NULL)'
    for statement in 'INSERT INTO t VALUES (uuidkit_v7())' 'UPDATE t SET id = uuidkit_v7_at(0)' \
        'REPLACE t VALUES (uuidkit_v7())' 'UPDATE t, (SELECT 1) one SET id = uuidkit_v7()' \
        'CREATE TABLE u AS SELECT uuidkit_v4() AS id'; do
        refuses "SET binlog_format = 'STATEMENT'; $statement" binlog_format=STATEMENT
        sql "SET binlog_format = 'STATEMENT', sql_log_bin = 0; $statement"
    done
    gives "SET binlog_format = 'STATEMENT'; SELECT uuidkit_version(uuidkit_v7())" 7
    if [[ $server == mariadb ]]; then
        statement='ALTER TABLE t ADD other BINARY(16) DEFAULT (uuidkit_v7())'
        refuses "$statement" 'fill it with UPDATE'
        gives "SET sql_log_bin = 0; $statement; SELECT count(DISTINCT other) FROM t" 3
    fi
}

@test "a statement that has run before notices a change of format" {
    local run
    sql 'CREATE TABLE t (id BINARY(16));
         CREATE PROCEDURE add_row() INSERT INTO t VALUES (uuidkit_v7());
         CREATE VIEW fresh AS SELECT uuidkit_v7() AS id'
    local runs=('EXECUTE q' 'CALL add_row()' 'INSERT INTO t SELECT id FROM fresh')
    if [[ $server == mariadb ]]; then
        sql 'ALTER TABLE t ALTER id SET DEFAULT (uuidkit_v7())'
        runs+=('INSERT INTO t VALUES ()')
    fi
    for run in "${runs[@]}"; do
        refuses "PREPARE q FROM 'INSERT INTO t VALUES (uuidkit_v7())'; $run; $run;
                 SET binlog_format = 'STATEMENT'; $run" binlog_format=STATEMENT
    done
    gives 'SELECT count(DISTINCT id) FROM t' $((2 * ${#runs[@]}))
}

@test "a MariaDB default is judged at each call, whichever statement opened its table" {
    [[ $server == mariadb ]] || skip 'MySQL has no such default'
    local call opening
    for call in 'v7()' 'v7_at(UNIX_TIMESTAMP())'; do
        sql "CREATE OR REPLACE TABLE t (id BINARY(16) DEFAULT (uuidkit_$call), n int)"
        for opening in 'SELECT * FROM t' 'INSERT INTO t (n) SELECT 1' 'UPDATE t SET id = DEFAULT'; do
            refuses "FLUSH LOCAL TABLES; LOCK TABLES t WRITE; $opening;
                     SET binlog_format = 'STATEMENT'; INSERT INTO t (n) VALUES (1)" binlog_format=STATEMENT
        done
    done
}

@test "a generator in a trigger or stored function refuses too" {
    sql "CREATE TABLE t (id BINARY(16)); CREATE TABLE u (id BINARY(16));
         CREATE TRIGGER t_id BEFORE INSERT ON t FOR EACH ROW SET NEW.id = uuidkit_v7();
         CREATE FUNCTION fresh() RETURNS BINARY(16) NO SQL RETURN uuidkit_v7()"
    local statement
    for statement in 'INSERT INTO t VALUES (NULL)' 'INSERT INTO u VALUES (fresh())'; do
        refuses "SET binlog_format = 'STATEMENT'; $statement" binlog_format=STATEMENT
        sql "SET binlog_format = 'STATEMENT', sql_log_bin = 0; $statement;
             SET binlog_format = 'MIXED', sql_log_bin = 1; $statement; SELECT HEX(fresh())"
    done
    gives 'SELECT count(id) FROM t; SELECT count(id) FROM u' '2 2'
}

@test "a replica stops rather than let a trigger make other ids" {
    start_log
    sql "CREATE TABLE t (id BINARY(16));
         CREATE TRIGGER t_id BEFORE INSERT ON t FOR EACH ROW SET NEW.id = uuidkit_v7();
         SET sql_log_bin = 0; DROP TRIGGER t_id;
         SET sql_log_bin = 1, binlog_format = 'STATEMENT'; INSERT INTO t VALUES (NULL)"
    replicate
    grep -o 'this replica would make other ids' "$stage/replica.log"
    instance=replica gives 'SELECT count(*) FROM t' 0
}

@test "under MIXED, a MariaDB replica has the ids of a default, or the source refuses" {
    [[ $server == mariadb ]] || skip 'MySQL has no such default'
    local mixed="SET binlog_format = 'MIXED';" statement
    local query='SELECT HEX(id) FROM t UNION SELECT HEX(id) FROM own UNION SELECT HEX(id) FROM viewed
                 UNION SELECT HEX(id) FROM d ORDER BY 1'
    start_log
    sql 'CREATE TABLE t (id BINARY(16) DEFAULT (uuidkit_v7()), n int); INSERT INTO t (n) VALUES (1);
         CREATE TABLE c (id BINARY(16)); INSERT INTO c VALUES (NULL);
         CREATE VIEW fresh AS SELECT uuidkit_v7() AS id; CREATE VIEW other AS SELECT DEFAULT(id) FROM t'
    for statement in 'CREATE TABLE d AS SELECT DEFAULT(id) FROM t' \
        'CREATE TABLE d AS SELECT HEX(DEFAULT(id)) FROM t GROUP BY n' \
        'CREATE TABLE d (n int DEFAULT 0) DEFAULT CHARSET utf8mb4 AS SELECT DEFAULT(id) FROM t' \
        "INSERT INTO c SELECT * FROM other AS by_default WHERE 'default' <> ''" \
        'INSERT INTO c VALUES (DEFAULT), ((SELECT DEFAULT(id) FROM t))' \
        'INSERT INTO c SELECT DISTINCT DEFAULT(id) FROM t' 'INSERT INTO c SELECT * FROM other' \
        'INSERT INTO c VALUES ((SELECT DEFAULT(id) FROM t))' 'UPDATE c, t SET c.id = DEFAULT(t.id)'; do
        refuses "$mixed $statement" 'DEFAULT(column)'
    done
    sql "$mixed UPDATE t SET id = DEFAULT; UPDATE t, c SET t.id = default WHERE n = 1;
         INSERT INTO t VALUES (DEFAULT, 2); SELECT HEX(DEFAULT(id)) FROM t;
         CREATE TABLE own (id BINARY(16) DEFAULT (uuidkit_v7())) SELECT n FROM t;
         CREATE TABLE viewed AS SELECT id FROM fresh;
         SET binlog_format = 'ROW'; CREATE TABLE d AS SELECT DEFAULT(id) AS id FROM t"
    replicate
    (($(sql "$query" | grep -vc NULL) == 7))
    diff <(sql "$query") <(instance=replica sql "$query")
}
