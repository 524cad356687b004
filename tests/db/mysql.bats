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
    gives 'SELECT count(*) FROM mysql.func; SELECT uuidkit_version(uuidkit_v7())' '24 7'
}

@test "a time in the session's zone is refused" {
    refuses 'SELECT uuidkit_v7_at(NOW())' UNIX_TIMESTAMP
    refuses 'SELECT uuidkit_v7_at(CURDATE())' UNIX_TIMESTAMP
    refuses 'SELECT uuidkit_v7_at(NOW() + 0)' 'out of range'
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

@test "text of 16 bytes is no namespace and no id" {
    sql "CREATE TABLE t (text varchar(36), bytes BINARY(16));
         INSERT INTO t VALUES ('customers-2026-a', '3333333333333333')"
    local text
    for text in "'customers-2026-a'" "'kunden-für-2026'" text @text; do
        refuses "SET @text = 'customers-2026-a'; SELECT uuidkit_v5($text, 'x') FROM t" 'bad namespace'
    done
    refuses "PREPARE q FROM 'SELECT uuidkit_v5(?, 1)'; SET @text = 'customers-2026-a';
             EXECUTE q USING @text" 'bad namespace'
    refuses "SELECT uuidkit_time('017f22e2-79b0-7c')" 'bad id'
    refuses 'SELECT uuidkit_format(text) FROM t' 'bad id'
    # Some ids are printable, and some drivers send bytes as text.
    gives "SELECT uuidkit_format(bytes, 'hex'), uuidkit_format(BINARY '4444444444444444', 'hex'),
                  uuidkit_version(CONVERT(uuidkit_v4() USING latin1)),
                  uuidkit_version(uuidkit_v5(CONVERT(x'41414141414141c3a941414141414141' USING latin1), 1))
           FROM t" '33333333333333333333333333333333 34343434343434343434343434343434 4 5'
}

@test "stored bytes are a namespace or a key, however much they look like text" {
    local digits bytes v7="'017f22e2-79b0-7cc3-98c4-dc0c0c07398f'"
    sql 'CREATE TABLE t (bytes BINARY(16), digits char(32))'
    for digits in 44444444444444444444444444444444 4141414141c3a9414141414141414141; do
        sql "DELETE FROM t; INSERT INTO t VALUES (x'$digits', '$digits')"
        for bytes in bytes '(SELECT bytes FROM t)' "x'$digits'" 'UNHEX(digits)' "uuidkit_parse('$digits')"; do
            gives "SELECT uuidkit_v7_from(0, $bytes, 1) = uuidkit_v7_from(0, digits, 1),
                          uuidkit_mask($v7, $bytes) = uuidkit_mask($v7, digits) FROM t" '1 1'
        done
    done
    gives "SELECT bytes INTO @bytes FROM t; SELECT uuidkit_v5(@bytes, 1) = uuidkit_v5(digits, 1) FROM t" 1
    refuses "SELECT uuidkit_mask($v7, LEFT(digits, 16)) FROM t" 'bad key'
}

@test "a BIT key is hashed as its number, or refused" {
    gives "CREATE TABLE t (a BIT(8), b BIT(6), c BIT(16), d BIT(64), odd BIT(12), top BIT(64));
           INSERT INTO t VALUES (49, 49, 12593, 3544668469065756977, 49, 18446744073709551615);
           SELECT uuidkit_v5('dns', a) = uuidkit_v5('dns', '49'),
                  uuidkit_v5('dns', b) = uuidkit_v5('dns', '49'),
                  uuidkit_v7_from(0, 'dns', c) = uuidkit_v7_from(0, 'dns', '12593'),
                  uuidkit_v5('dns', d) = uuidkit_v5('dns', '3544668469065756977'),
                  uuidkit_v5('dns', CAST(top AS DECIMAL(20))) = uuidkit_v5('dns', '18446744073709551615')
           FROM t" '1 1 1 1 1'
    refuses "SELECT uuidkit_v5('dns', odd) FROM t" 'bad name or key'
    refuses "SELECT uuidkit_v5('dns', top) FROM t" 'cast it as DECIMAL(20)'
}

@test "every type of integer key is hashed as its decimal text" {
    gives "CREATE TABLE t (big BIGINT UNSIGNED, padded INT(6) ZEROFILL, exact DECIMAL(30), small SMALLINT);
           INSERT INTO t VALUES (18446744073709551615, 42, -42, -32768);
           SELECT uuidkit_v5('dns', big) = uuidkit_v5('dns', '18446744073709551615'),
                  uuidkit_v5('dns', padded) = uuidkit_v5('dns', '42'),
                  uuidkit_v5('dns', exact) = uuidkit_v5('dns', '-42'),
                  uuidkit_v5('dns', small) = uuidkit_v5('dns', '-32768') FROM t" '1 1 1 1'
    refuses "SELECT uuidkit_v5('dns', 1.5)" 'bad name or key'
}

@test "the largest unsigned integer is no time in 1969" {
    refuses 'SELECT uuidkit_seq_floor(18446744073709551615)' 'out of range'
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

@test "a prepared statement can pass its parameters through one function to another" {
    local prepare="PREPARE q FROM 'SELECT uuidkit_time(uuidkit_parse(?)) + 0e0,
        uuidkit_time(uuidkit_v7_at(?)) + 0e0, uuidkit_version(uuidkit_parse(CONCAT(''{'', ?, ''}'')))';
        SET @id = '017f22e2-79b0-7cc3-98c4-dc0c0c07398f', @time = '2022-02-22T19:22:23Z', @empty = '';"
    gives "$prepare EXECUTE q USING @id, @time, @id; EXECUTE q USING @id, @time, @id" \
        '1645557742 1645557743 7 1645557742 1645557743 7'
    refuses "$prepare EXECUTE q USING @empty, @time, @id" 'uuidkit_parse: the text is empty'
    refuses "$prepare SELECT uuidkit_time(uuidkit_parse(@empty))" 'uuidkit_parse: the text is empty'
}

# Prints how many ids each of several queries gives, and in how many rows a column equals itself.
# The ids are stored first, as MariaDB caches no subquery inside an aggregate.
counts_with() {
    local subquery="COALESCE(NULL, (SELECT $1 FROM one WHERE one.c = o.c))"
    sql "CREATE OR REPLACE VIEW v AS SELECT $1 AS id FROM o;
         PREPARE q FROM 'INSERT INTO made SELECT $subquery FROM o';
         EXECUTE q; SELECT count(DISTINCT id) FROM made; DELETE FROM made;
         EXECUTE q; SELECT count(DISTINCT id) FROM made; DELETE FROM made;
         INSERT INTO made SELECT $subquery FROM o; SELECT count(DISTINCT id) FROM made; DELETE FROM made;
         SELECT count(*) FROM (SELECT DISTINCT $1 FROM o) ids;
         WITH w AS (SELECT $1 AS id FROM o) SELECT sum(CONCAT(id) = CONCAT(id)) FROM w;
         SELECT sum(CONCAT(id) = CONCAT(id)) FROM v" | paste -sd ' '
}

@test "a generator in a subquery, view or WITH runs as often as UUID() does" {
    local call expected
    sql "CREATE TABLE one AS SELECT n AS c FROM $(numbers 10);
         CREATE TABLE o AS SELECT n % 10 AS c FROM $(numbers 1000); CREATE TABLE made (id VARBINARY(36))"
    expected=$(counts_with 'UUID()')
    [[ $expected == '1000 1000 1000 1000 '* ]]
    [[ $product == mysql || $expected == *' 1000 1000' ]]
    for call in 'v7()' 'v4()' 'v7_at(0)' 'seq_at(o.c)'; do
        diff <(echo "$expected") <(counts_with "uuidkit_$call")
    done
}

@test "a build for another server refuses, and says what is missing" {
    local other=$BATS_TEST_TMPDIR/other.so
    sed 's/com_status_vars/com_status_gone/' "$stage/uuidkit.so" >"$other"
    install "$other" "$(dirname "$(installed_extension)")/partial.so"
    sed 's/my_printf_error/my_printf_other/' "$stage/uuidkit.so" >"$other"
    install "$other" "$(dirname "$(installed_extension)")/foreign.so"

    sql <"$root/db/mysql/uninstall.sql"
    run sql "$(sed "s/'uuidkit.so'/'foreign.so'/" "$root/db/mysql/install.sql")"
    sql <"$root/db/mysql/uninstall.sql"
    local foreign=$output
    run sql "$(sed "s/'uuidkit.so'/'partial.so'/" "$root/db/mysql/install.sql")"
    local partial=$output
    run sql "SELECT uuidkit_version(uuidkit_v5('dns', 'a'))"
    cat "$root"/db/mysql/{uninstall,install}.sql | sql

    [[ $foreign == *ERROR*'needs '*my_printf_other* ]]
    [[ $partial == *ERROR*'needs com_status_gone, which the server lacks'*'plain-SQL edition'* ]]
    [[ $output == 5 ]]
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

@test "the documented traps are real" {
    sql "CREATE TABLE t (id BINARY(16) PRIMARY KEY, n int);
         INSERT INTO t SELECT uuidkit_v7(), n FROM $(numbers 1000)"
    local lookup="EXPLAIN SELECT * FROM t WHERE id = uuidkit_v7_floor(0)"
    if [[ $server == mariadb ]]; then
        sql "$lookup" | grep $'\tconst\tPRIMARY'
        sql "${lookup/=/<}" | grep -w ALL
        sql "${lookup/SELECT \*/DELETE}" | grep -w ALL
        gives "CREATE TABLE u (n int, id UUID);
               INSERT INTO u SELECT n, uuidkit_sha256('dns', n) FROM t;
               SELECT count(*) BETWEEN 5 AND 30 FROM u
               WHERE uuidkit_parse(id) <> uuidkit_sha256('dns', n)" 1
    else
        sql "$lookup" | grep 'no matching row'
        gives "SELECT UUID_TO_BIN(uuidkit_format(uuidkit_v7_floor(65)), 1)
                    < UUID_TO_BIN(uuidkit_format(uuidkit_v7_floor(66)), 1)" 0
    fi
}
