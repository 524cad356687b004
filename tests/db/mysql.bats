#!/usr/bin/env bats
# What is particular to MySQL and MariaDB.
# shellcheck source=helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

@test "the server runs as an ordinary user, off the network" {
    (($(ps -o uid= -p "$(<"$stage/primary.pid")") != 0))
    gives 'SELECT @@skip_networking' 1
}

@test "the scripts remove and add every function, and can be run twice" {
    cat "$root"/db/mysql/{uninstall,uninstall}.sql | sql
    gives 'SELECT count(*) FROM mysql.func' 0
    cat "$root"/db/mysql/{install,install}.sql | sql
    gives 'SELECT count(*) FROM mysql.func; SELECT uuidkit_version(uuidkit_v7())' '22 7'
}

@test "a time in the session's zone is refused" {
    refuses 'SELECT uuidkit_v7_at(NOW())' UNIX_TIMESTAMP
    refuses 'SELECT uuidkit_v7_at(CURDATE())' UNIX_TIMESTAMP
    refuses 'SELECT uuidkit_v7_at(NOW() + 0)' 'outside the years'
    gives "SET time_zone = '+08:00';
           SELECT uuidkit_time(uuidkit_v7_at(UNIX_TIMESTAMP('2022-02-23 03:22:22.125'))) + 0e0,
                  uuidkit_time('ffffffff-ffff-7fff-bfff-ffffffffffff') + 0e0" \
        '1645557742.125 281474976710.655'
}

@test "FROM_UNIXTIME gives an id's exact time, from a stored copy too" {
    local exact="'2022-02-22 19:22:22' + INTERVAL n * 1000 MICROSECOND"
    gives "SET time_zone = '+00:00';
           CREATE TABLE t AS SELECT n, uuidkit_v7_at(1645557742 + n / 1000) AS id FROM $(numbers 1000);
           CREATE TABLE copy AS SELECT n, uuidkit_time(id) AS made FROM t;
           SELECT count(*) FROM t WHERE FROM_UNIXTIME(uuidkit_time(id)) = $exact;
           SELECT count(*) FROM copy WHERE FROM_UNIXTIME(made) = $exact" '1000 1000'
}

@test "MySQL tells text of 16 characters from an id" {
    [[ $product == mysql ]] || skip 'MariaDB does not tell a loadable function the character set'
    refuses "SELECT uuidkit_v5('my-app-namespace', 'a')" 'bad namespace'
    refuses "SELECT uuidkit_time('017f22e2-79b0-7c')" 'bad id'
    # Some drivers send bytes as text.
    gives "SELECT uuidkit_format(BINARY '3333333333333333', 'hex'),
                  uuidkit_version(CONVERT(uuidkit_v4() USING latin1))" \
        '33333333333333333333333333333333 4'
}

@test "every type of integer key is hashed as its decimal text" {
    gives "CREATE TABLE t (big BIGINT UNSIGNED, padded INT(6) ZEROFILL, exact DECIMAL(30));
           INSERT INTO t VALUES (18446744073709551615, 42, -42);
           SELECT uuidkit_v5('dns', big) = uuidkit_v5('dns', '18446744073709551615'),
                  uuidkit_v5('dns', padded) = uuidkit_v5('dns', '42'),
                  uuidkit_v5('dns', exact) = uuidkit_v5('dns', '-42') FROM t" '1 1 1'
    refuses "SELECT uuidkit_v5('dns', 1.5)" 'bad name or key'
}

@test "the largest unsigned integer is no time in 1969" {
    refuses 'SELECT uuidkit_seq_floor(18446744073709551615)' 'outside the years'
}

@test "a prepared statement reads its arguments afresh on each run" {
    gives "PREPARE q FROM 'SELECT LEFT(HEX(uuidkit_v7_from(?, ''dns'', ?)), 12)';
           SET @a = 1645557742, @b = 1645557742.5, @c = '2022-02-22T19:22:23Z', @key = 42;
           EXECUTE q USING @a, @key; EXECUTE q USING @b, @key; EXECUTE q USING @c, @a" \
        '017F22E279B0 017F22E27BA4 017F22E27D98'
    gives "CREATE TABLE t (id BINARY(16) PRIMARY KEY);
           PREPARE q FROM 'INSERT INTO t VALUES (uuidkit_v7()), (uuidkit_parse(?))';
           SET @a = UUID(), @b = UUID(); EXECUTE q USING @a; EXECUTE q USING @b;
           PREPARE q FROM 'SELECT count(*) FROM t WHERE id = uuidkit_parse(?)
                           OR id IN (uuidkit_parse(?), uuidkit_v7_floor(?))';
           SET @c = '2022-02-22T19:22:23Z'; EXECUTE q USING @a, @b, @c;
           SELECT count(*) FROM t" '2 4'
}

@test "MySQL hashes any character set as UTF-8, and formats ids as text" {
    [[ $product == mysql ]] || skip 'MariaDB does not tell a loadable function the character set'
    gives "CREATE TABLE t (name varchar(9) CHARSET latin1, text varchar(36));
           INSERT INTO t VALUES ('Zoë', '2ed6657d-e927-568b-95e1-2665a8aea6a2');
           SELECT uuidkit_v5('dns', name) = uuidkit_v5('dns', 'Zoë'),
                  uuidkit_v7_from(0, 'dns', name) = uuidkit_v7_from(0, 'dns', 'Zoë'),
                  uuidkit_format(text) = text, JSON_ARRAY(uuidkit_format(text)) FROM t" \
        '1 1 1 ["2ed6657d-e927-568b-95e1-2665a8aea6a2"]'
}

@test "MariaDB's defaults recover from an error, and its UUID type keeps ordered ids in order" {
    [[ $server == mariadb ]] || skip 'MySQL has neither'
    sql 'CREATE TABLE t (spelling text, id BINARY(16) DEFAULT (uuidkit_parse(spelling)))'
    refuses "INSERT INTO t (spelling) VALUES ('bad')" 'uuidkit_parse: '
    gives 'INSERT INTO t (spelling) VALUES (UUID()); SELECT count(id) FROM t' 1

    local call
    for call in 'v6()' 'v7()' 'seq()' "seq('minute')"; do
        gives "CREATE OR REPLACE TABLE t (n int, id UUID PRIMARY KEY);
               INSERT INTO t SELECT seq, uuidkit_$call FROM seq_1_to_5000;
               SELECT count(*) FROM (SELECT n, ROW_NUMBER() OVER (ORDER BY id) AS place FROM t) places
               WHERE n = place" 5000
    done
}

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

@test "the documented traps are real" {
    sql "CREATE TABLE t (id BINARY(16) PRIMARY KEY, n int);
         INSERT INTO t SELECT uuidkit_v7(), n FROM $(numbers 1000)"
    local lookup="EXPLAIN SELECT * FROM t WHERE id = uuidkit_v7_floor(0)"
    if [[ $server == mariadb ]]; then
        sql "$lookup" | grep $'\tconst\tPRIMARY'
        sql "${lookup/=/<}" | grep -w ALL
        gives "CREATE TABLE u (n int, id UUID);
               INSERT INTO u SELECT n, uuidkit_sha256('dns', n) FROM t;
               SELECT count(*) BETWEEN 5 AND 30 FROM u
               WHERE uuidkit_parse(id) <> uuidkit_sha256('dns', n)" 1
        local cached='SELECT (SELECT HEX(uuidkit_v7()) FROM t WHERE n = a.n) FROM twice a'
        sql 'CREATE TABLE twice (n int); INSERT INTO twice VALUES (1), (1)'
        (($(sql "$cached" | uniq | wc -l) == 1))
        (($(sql "SET optimizer_switch = 'subquery_cache=off'; $cached" | uniq | wc -l) == 2))
    else
        sql "$lookup" | grep 'no matching row'
        refuses "SET @t = '2022-02-22T19:22:23Z';
                 PREPARE q FROM 'SELECT uuidkit_format(uuidkit_v7_at(?))'; EXECUTE q USING @t" 'bad time'
        gives "SELECT UUID_TO_BIN(uuidkit_format(uuidkit_v7_floor(65)), 1)
                    < UUID_TO_BIN(uuidkit_format(uuidkit_v7_floor(66)), 1)" 0
    fi
}

@test "a replica stops rather than let a trigger make other ids" {
    start_log
    sql "CREATE TABLE t (id BINARY(16));
         CREATE TRIGGER t_id BEFORE INSERT ON t FOR EACH ROW SET NEW.id = uuidkit_v7();
         SET binlog_format = 'STATEMENT'; INSERT INTO t VALUES (NULL)"
    replicate
    grep -o 'this replica would make other ids' "$stage/replica.log"
    instance=replica gives 'SELECT count(*) FROM t' 0
}
