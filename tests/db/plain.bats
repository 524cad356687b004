#!/usr/bin/env bats
# The plain-SQL edition, for an ordinary user of a server that has no extension.
# INPUTS sets how many seeded inputs it must equal the extension on.
# shellcheck source=migration.bash
source "$BATS_TEST_DIRNAME/migration.bash"

setup_file() {
    start_managed
    [[ $family != mysql ]] || { instance=primary add_summer_time && instance=managed add_summer_time; }
}

teardown_file() {
    stop_managed
}

setup() {
    set -o pipefail
    cd "$BATS_TEST_TMPDIR" || return
    create_plain "test_$BATS_SUITE_TEST_NUMBER"
    # MySQL 9.6 has neither hash without a component.
    has_old_hashes=$(sql "SELECT md5('')" 2>/dev/null) || :
}

# The zone 'Summer' changes twice a year, and is now in the second round of its repeated hour.
add_summer_time() {
    sql "INSERT INTO mysql.time_zone VALUES (9999, 'N');
         INSERT INTO mysql.time_zone_name VALUES ('Summer', 9999);
         INSERT INTO mysql.time_zone_transition_type VALUES (9999, 0, 3600, 0, 'W'), (9999, 1, 7200, 1, 'S');
         INSERT INTO mysql.time_zone_transition
         SELECT 9999, UNIX_TIMESTAMP() - 60 - n * 15778800, n % 2 FROM $(numbers 100)"
}

in_summer_time() {
    case $family in
    postgresql) echo "SET TIME ZONE 'Australia/Lord_Howe';" ;;
    mysql) echo "SET time_zone = 'Summer';" ;;
    esac
    dialect
}

add_pgcrypto() {
    [[ $family != postgresql ]] || { sql 'CREATE EXTENSION pgcrypto' && sql <"$root/db/plain/postgresql.sql"; }
}

# passes FILE AWK: for each row, the program calls id(), time() or text() with SQL and its result.
passes() {
    awk -F '\t' -v q="'" -v as_hex="$(as_hex @)" -v as_time="$(as_microseconds @)" \
        -v as_bytes="$(as_bytes @)" -v product="$product" '
        function within(shape, sql) { sub(/@/, sql, shape); return shape }
        function quote(value) { return q value q }
        function bytes(hex) { return within(as_bytes, hex == "-" ? "" : hex) }
        function options(precision, offset) {
            return ", " quote(precision == "-" ? "default" : precision) ", " quote(offset == "-" ? "Z" : offset)
        }
        function text(sql, result) { print "SELECT " sql ";"; print result == "-" ? "NULL" : result >"expected" }
        function id(sql, result) { gsub(/-/, "", result); text(within(as_hex, sql), result) }
        function time(sql, result) { # a DOUBLE does not hold every microsecond
            if (product != "mysql" || result * result < 8589934592e6 ^ 2) text(within(as_time, sql), result)
        }
        NR > 1 '"$2" "$root/tests/vectors/$1.tsv" | in_summer_time | sql >actual
    (($(wc -l <expected) >= 8))
    diff expected actual
    rm expected
}

# shellcheck disable=SC2016 # these are awk's fields
@test "plain: the common vectors pass" {
    add_pgcrypto
    [[ $has_old_hashes ]] || login='' sql "INSTALL COMPONENT 'file://component_classic_hashing'"
    passes names '{ id("uuidkit_" $1 "*(" quote($2) ", " bytes($3) ")", $4) }'
    [[ $has_old_hashes ]] || login='' sql "UNINSTALL COMPONENT 'file://component_classic_hashing'"
    passes repeatable '{ id("uuidkit_" $1 "_from*(" quote($4) ", " quote($6) ", " bytes($7) \
                            ($1 == "seq" ? options($2, $3) : "") ")", $8) }'
    passes bounds '{ id("uuidkit_" $1 "_floor" ($1 == "seq" ? "+(" quote($4) options($2, $3) : "(" quote($4)) ")", $6) }'
    passes times '{ text("uuidkit_version(" quote($1) ")", $2); time("uuidkit_time(" quote($1) ")", $3) }'
    passes seq_times '{ time("uuidkit_seq_time+(" quote($1) options($2, $3) ")", $4) }'
    passes spellings '&& $1 ~ /^(canonical|hex|braces|urn)$/ {
        text("uuidkit_format+(" quote($3) ", " quote($1) ")", $2)
        id("uuidkit_parse+(" quote($2) ", " quote($1) ")", $3) }'
    passes masks '{ id("uuidkit_mask(" quote($2) ", " quote($1) ")", $3)
                    id("uuidkit_unmask(" quote($3) ", uuidkit_parse(" quote($1) "))", $2) }'

    local hex id text refused=0
    while IFS=$'\t' read -r hex id; do
        text=$(as_bytes "${hex#-}")
        [[ $family == mysql ]] || text="convert_from($text, 'UTF8')"
        echo "SELECT $(as_hex "uuidkit_parse($text)");"
        if [[ $id == - ]]; then refused=$((refused + 1)); else echo "${id//-/}" >>expected; fi
    done < <(tail -n +2 "$root/tests/vectors/standard.tsv") >queries
    go_on <queries 2>errors | diff expected -
    ((refused > 10 && $(grep -c 'ERROR.*uuidkit_parse: ' errors) == refused))
}

# As sql, but on past any error.
go_on() {
    case $family in
    postgresql) psql -XAtq ;;
    mysql) mysql --force -N "$database" || : ;;
    esac
}

# run_part QUERY COUNT NUMBER: runs the query on that part of the inputs.
run_part() {
    in_summer_time <<<"$1 WHERE abs(n) % $2 + 1 = $3 ORDER BY n" | sql >"part.$3"
}

@test "plain: it equals the extension on seeded inputs, in a zone with daylight saving" {
    local count=${INPUTS:-400} edition call calls=()
    local parts=$((1 + count / 25000))
    awk -v count="$count" -v family="$family" -f "$BATS_TEST_DIRNAME/plain_inputs.awk" >inputs
    for call in 'sha256(space, name)' 'sha256*(space, bytes)' 'v7_from(made, space, n)' \
        'seq_from+(made, space, name, unit, shift)' 'v7_floor(made)' 'v6_floor(early)' \
        'seq_floor+(early, unit, shift)' 'parse(spelling)' 'v1_to_v6(v1)' 'v6_to_v1(v6)' \
        'mask(v7, secret)' 'unmask(v4, secret)' ${has_old_hashes:+'v3(space, n)' 'v5(space, name)'}; do
        calls+=("$(as_hex "uuidkit_$call")")
    done
    for call in 'time(id)' 'time(v1)' 'time(v7)' 'seq_time(seq)' 'seq_time+(seq, unit, shift)'; do
        calls+=("$(as_microseconds "uuidkit_$call")")
    done
    add_pgcrypto
    for edition in plain extension; do
        [[ $edition == plain ]] || create_extended "${database}_extended"
        sql <inputs
        in_parallel "$parts" run_part "SELECT $(printf '%s, ' "${calls[@]}") uuidkit_version(id),
            uuidkit_format(id), uuidkit_format+(id, form) FROM inputs" "$parts"
        cat part.* >"$edition"
    done
    (($(wc -l <plain) == count))
    diff plain extension | head -20
}

@test "plain: new ids increase in a session, and hold the present time" {
    local before=${EPOCHREALTIME//[.,]/} column times
    in_summer_time <<<"
        CREATE TABLE counts (n int PRIMARY KEY); INSERT INTO counts SELECT n FROM $(numbers 500);
        CREATE TABLE made (n int PRIMARY KEY, v1 $id_type, v4 $id_type, v6 $id_type, v7 $id_type,
                           seq $id_type, by_minute $id_type, by_milli $id_type, dated $id_type);
        INSERT INTO made SELECT n, uuidkit_v1(), uuidkit_v4(), uuidkit_v6(), uuidkit_v7(), uuidkit_seq(),
            uuidkit_seq+('minute', 'Z'), uuidkit_seq+('millisecond', '-09:30'),
            uuidkit_seq_at('2026-01-01T00:00Z') FROM counts ORDER BY n" | sql
    gives "SELECT count(*) FROM made a JOIN made b ON b.n = a.n + 1
           WHERE a.v6 < b.v6 AND a.v7 < b.v7 AND a.seq < b.seq AND a.by_minute < b.by_minute
             AND a.by_milli < b.by_milli;
           SELECT count(DISTINCT v4), count(DISTINCT dated), count(DISTINCT right(uuidkit_format(v7), 12)),
                  count(DISTINCT right(uuidkit_format(seq), 12)) FROM made" '499 500 500 500 500'
    for column in 'time(v1)' 'time(v6)' 'time(v7)' 'seq_time(seq)' \
        "seq_time+(by_milli, 'millisecond', '-09:30')"; do
        column=$(as_microseconds "uuidkit_$column")
        read -ra times < <(dialect <<<"SELECT min($column), max($column) FROM made" | sql)
        ((before - 1000000 < times[0] && times[1] <= ${EPOCHREALTIME//[.,]/}))
    done
    sql "SELECT $(as_hex v1), $(as_hex v4), $(as_hex v6), $(as_hex v7), $(as_hex seq), $(as_hex by_minute)
         FROM made" | tr '\t' ' ' | grep -cE '^.{12}1...[89ab].{4}[13579bdf].{10} .{12}4...[89ab].{15} '\
'.{12}6...[89ab].{4}[13579bdf].{10} .{12}7...[89ab].{15} .{16}[0-7].{15} .{12}8...[ab]' | grep -x 500
}

@test "plain: a generator in a subquery runs for every row, as the manual has it" {
    local setting=''
    [[ $product != mariadb ]] || setting="SET optimizer_switch = 'subquery_cache=off';"
    gives "$setting CREATE TABLE one AS SELECT n AS c FROM $(numbers 10);
           CREATE TABLE many AS SELECT n % 10 AS c FROM $(numbers 300);
           CREATE TABLE made AS SELECT COALESCE(NULL, (SELECT uuidkit_v7() FROM one WHERE one.c = o.c)) a,
               COALESCE(NULL, (SELECT uuidkit_v7_at('2026-01-01T00:00Z') FROM one WHERE one.c = o.c)) b
               FROM many o;
           SELECT count(DISTINCT a), count(DISTINCT b) FROM made;
           WITH w AS (SELECT uuidkit_v4() AS id FROM one LIMIT 99) SELECT count(*) FROM w WHERE id = id" \
        '300 300 10'
}

@test "plain: a live SeqUUID's fraction is where the specification puts it" {
    local rows
    # Each lies between two v6 ids, which hold the microsecond.
    rows=$(dialect <<<"SELECT $(as_microseconds 'uuidkit_time(a)'), $(as_hex s), $(as_hex m), $(as_hex l),
                              $(as_microseconds 'uuidkit_time(z)') FROM made" |
        cat <(dialect <<<"CREATE TABLE made AS SELECT uuidkit_v6() a, uuidkit_seq() s,
            uuidkit_seq+('minute', 'Z') m, uuidkit_seq+('millisecond', 'Z') l, uuidkit_v6() z
            FROM $(numbers 50);") - | sql)
    local first second minute milli last time count=0
    while read -r first second minute milli last; do
        for time in \
            $((10#${second:12:2} * 1000000 + ((0x${second:14:2} << 12 | 0x${second:16:4} >> 3) * 1000000 >> 20))) \
            $(((0x${minute:13:3} << 14 | 0x${minute:16:5} >> 3 & 0x3fff) * 60000000 >> 26)) \
            $((10#${milli:12:5} * 1000 + ((0x${milli:17:3} >> 2) * 1000 >> 10))); do
            (((time + 1 - first % 60000000 + 60000000) % 60000000 <= last - first + 1))
        done
        count=$((count + 1))
    done <<<"$rows"
    ((count == 50))
}

@test "plain: bad input names the function and the cause, and NULL gives NULL" {
    local servers call expected message key=5d1c7f0e-8b3a-4c62-9e47-a1f06b2d93c8
    while IFS=$'\t' read -r servers call expected; do
        [[ $servers =~ all|$product ]] || continue
        echo "SELECT $call;"
        echo "$expected" >>causes
    done < <(grep -v '^#' "$BATS_TEST_DIRNAME/plain_errors.tsv") | dialect | go_on 2>&1 | grep ^ERROR >errors
    diff <(wc -l <causes) <(wc -l <errors)
    while read -r expected && read -r message <&4; do
        [[ $message == *"$expected"* ]] || die "expected: $expected"$'\n'"  actual: $message"
    done <causes 4<errors
    [[ $has_old_hashes ]] || refuses "SELECT uuidkit_v5('dns', 'a')" 'uuidkit_v5: the server has no MD5 or SHA1'

    run go_on <<<"SELECT uuidkit_mask('$key', uuidkit_v7());
                  SELECT uuidkit_mask(uuidkit_v7(), '${key}0');"
    (($(grep -c 'ERROR.*uuidkit_mask: ' <<<"$output") == 2))
    [[ $(grep -v '^ *SELECT' <<<"$output") != *5d1c7f0e* ]]

    gives "$(dialect <<<"SELECT count(*) FROM (SELECT 1) one WHERE coalesce(uuidkit_seq+(NULL, 'Z'),
        uuidkit_seq+('minute', NULL), uuidkit_sha256(NULL, 'a'), uuidkit_sha256('dns', NULL),
        uuidkit_v7_at(NULL), uuidkit_seq_at(NULL), uuidkit_v7_from(NULL, 'dns', 1), uuidkit_v6_floor(NULL),
        uuidkit_seq_floor(NULL), uuidkit_seq_from('2026-01-01T00:00Z', 'dns', NULL), uuidkit_parse(NULL),
        uuidkit_v1_to_v6(NULL), uuidkit_mask(NULL, '$key'), uuidkit_unmask(uuidkit_v4(), NULL)) IS NULL;
        SELECT uuidkit_time(NULL), uuidkit_seq_time(NULL), uuidkit_version(NULL), uuidkit_format(NULL),
               uuidkit_format+(uuidkit_v4(), NULL)")" '1 NULL NULL NULL NULL NULL'
}

@test "plain: the manual's SQL runs, also after an upgrade, and time ranges use the index" {
    local results value query plan
    results=$(page=docs/plain-sql.md documented | sql)
    value=$(page=docs/plain-sql.md documented | sed -n 's/.* -- gives //p')
    grep -xF -- "${value:?}" <<<"$results"
    sql <"$root/db/plain/$family.sql"
    sql "INSERT INTO events SELECT uuidkit_v7_at($(from_seconds '1788220800 + n * 3600')), 'ours'
         FROM $(numbers 2000)"
    sql "INSERT INTO events VALUES (uuidkit_parse('01a118cf-4000-4000-8000-000000000000'), 'a v4')"
    if [[ $family == postgresql ]]; then
        query="SELECT count(note) FROM events WHERE id <@ tstzrange('2026-10-08Z', '2026-10-09Z')"
        plan='Index Cond: \(\(id >= .*\) AND \(id < '
        sql "ANALYZE events; EXPLAIN $query" | grep -E "$plan"
        sql "EXPLAIN ${query/<@/<@@}" | grep -E "$plan"
        sql "EXPLAIN SELECT * FROM events WHERE id <@ tstzrange(now(), now() + interval '1 hour')" |
            grep -E "$plan"
    else
        query="SELECT count(note) FROM events WHERE id >= uuidkit_v7_floor('2026-10-08T00:00Z')
               AND id < uuidkit_v7_floor('2026-10-09T00:00Z') AND uuidkit_version(id) = 7"
        # MySQL 9's EXPLAIN runs no stored function, so count the rows that were read.
        value=$(sql "$query; UPDATE events SET note = '' WHERE id = uuidkit_v7_floor(0);
                     SHOW SESSION STATUS LIKE 'Handler_read%next'" | awk '{ sum += $2 } END { print sum }')
        ((value >= 24 && value < 200))
    fi
    gives "$query" 24
}

@test "plain: a dump moves to the extension and back, by the manual's steps" {
    local old new source
    page=docs/plain-sql.md documented | sql
    sql "INSERT INTO events (note) SELECT 'old' FROM $(numbers 50);
         CREATE VIEW public_events AS SELECT note, uuidkit_time(id) AS made,
             uuidkit_format(uuidkit_mask(id, '5d1c7f0e-8b3a-4c62-9e47-a1f06b2d93c8')) AS id FROM events"
    case $family in
    postgresql)
        sql "CREATE INDEX ON events (uuidkit_time(id));
             ALTER TABLE events ADD alias uuid GENERATED ALWAYS AS (uuidkit_sha256('dns', note)) STORED;
             CREATE VIEW recent AS SELECT max(id) FROM events
                 WHERE id <@ tstzrange('2020-01-01Z', NULL) OR id <@@ tstzrange('2020-01-01Z', NULL)"
        ;;
    mysql)
        sql "CREATE VIEW recent AS SELECT HEX(MAX(id)) AS id FROM events
                 WHERE id >= uuidkit_v7_floor('2020-01-01T00:00Z');
             CREATE VIEW spelt AS SELECT uuidkit_format_with(uuidkit_seq_floor_with(0, 'minute', '+08:00'), 'hex'),
                 CONCAT('uuidkit_v4(''), AS ', uuidkit_format(uuidkit_sha256('dns', CAST(1 AS CHAR)))) AS b;
             CREATE FUNCTION own() RETURNS int DETERMINISTIC RETURN uuidkit_version(uuidkit_v7_floor(0))"
        # The views and the function name their definer.
        instance=primary login='' client "$product" -e "CREATE USER IF NOT EXISTS app@localhost;
            GRANT ALL ON ${database}_extended.* TO app@localhost"
        ;;
    esac
    local query='SELECT * FROM public_events ORDER BY id; SELECT * FROM recent'
    [[ $family != mysql ]] || query+='; SELECT own(); SELECT * FROM spelt'
    sql "$query" >before
    (($(wc -l <before) > 50))

    # shellcheck disable=SC2317 # the steps call them
    {
        pg_dump() { client pg_dump "$@"; }
        pg_restore() { client pg_restore "$@"; }
        mysqldump() { instance=$source login='' database=$old dump "${@:1:$#-1}"; }
    }
    ln -s "$root/db" db
    for new in "${database}_extended" "${database}_plain"; do
        old=$database source=$instance
        case $new in
        *_extended) create_extended "$new" ;;
        *) create_plain "$new" ;;
        esac
        eval "$(steps plain-sql)"
        sql "$query" | diff before -
        [[ $product/$new != mariadb/*_extended ]] ||
            sql "ALTER TABLE events MODIFY id BINARY(16) NOT NULL DEFAULT (uuidkit_v7());
                 CREATE DEFINER = app@localhost VIEW short AS SELECT uuidkit_format(uuidkit_seq_floor(0, 'minute')) AS a"
    done
    [[ $product != mariadb ]] || gives 'SELECT * FROM short' 19700101-0000-0000-0000-000000000000
    gives "INSERT INTO events (note) VALUES ('new');
           SELECT uuidkit_version(id) FROM events WHERE note = 'new'" 7
}

@test "plain: it survives a whole dump, and then migrates with nothing else changed" {
    local options=()
    [[ $family != mysql ]] || options=(--routines --no-tablespaces)
    sql <"$root/db/migration/$family.sql"
    login='' dump "${options[@]}" >dumped
    create_bare "${database}_restored"
    sql <dumped
    shop_moves
}

@test "plain: the range operators equal the extension's" {
    [[ $family == postgresql ]] || skip 'only PostgreSQL has them'
    local edition
    for edition in plain extension; do
        [[ $edition == plain ]] || create_extended "${database}_extended"
        in_summer_time <<<"
            WITH times (t) AS (SELECT unnest('{NULL, -infinity, 0001-01-01Z BC, 1969-12-31 23:59:59Z,
                    2026-10-08 22:30Z, 2026-10-08 22:30:00.0005Z, 2026-10-08 22:30:00.001Z,
                    2026-10-08 22:30:39Z, 9999-12-31 23:59:59Z, 20000-01-01Z, infinity}'::timestamptz[])),
            ids (id) AS (
                SELECT uuidkit_v7_from(t, 'dns', 1) FROM times WHERE t BETWEEN '1970-01-01Z' AND '10000-01-01Z'
                UNION SELECT uuidkit_seq_from(t, 'dns', 1, unit) FROM times, unnest('{minute,second}'::text[]) unit
                    WHERE t BETWEEN '0001-01-01Z BC' AND '10000-01-01Z'
                UNION VALUES (NULL::uuid), ('01a11da3-a240-4000-8000-000000000000')),
            periods (p) AS (
                SELECT tstzrange(a.t, b.t, ends) FROM times a, times b, unnest('{[),(],[],()}'::text[]) ends
                WHERE a.t <= b.t IS NOT FALSE UNION SELECT NULL)
            SELECT id, p, id <@ p, id <@@ p FROM ids, periods ORDER BY 1, 2" | sql >"$edition"
    done
    (($(grep -c $'\tt\tf$' plain) > 100 && $(grep -c $'\tf\tt$' plain) > 100))
    diff plain extension | head -20
    refuses "$(<"$root/db/plain/postgresql.sql")" 'the extension is installed'
}

@test "plain: it has each of the extension's functions, with the same arguments" {
    [[ $family == postgresql ]] || skip 'MySQL and MariaDB declare no arguments'
    local query="SELECT proname, pg_get_function_arguments(oid), prorettype::regtype, provolatile, proparallel
        FROM pg_proc WHERE pronamespace = 'public'::regnamespace
          AND proname !~ '__|_(support|lower|upper|check)$' ORDER BY 1, 2"
    sql <"$root/db/migration/postgresql.sql"
    sql "$query" >plain
    (($(wc -l <plain) > 80))
    create_extended "${database}_extended"
    sql "$query" | diff - plain
}

@test "plain: it depends on no setting of the caller's" {
    local id=017f22e27d977271bf6ab3303b0b8475
    if [[ $family == postgresql ]]; then
        gives "SET search_path = ''; SET standard_conforming_strings = off; SET DateStyle = 'SQL, DMY';
               SELECT $(as_hex "public.uuidkit_v7_from('2022-02-22T19:22:22.9999Z', 'dns', 42)"),
                   public.uuidkit_version(public.uuidkit_v1()),
                   public.uuidkit_version(public.uuidkit_seq('minute'))" "$id 1 8"
        refuses "SET TIME ZONE 9; SELECT uuidkit_v7_from(date '2026-01-01', 'dns', 1)" \
            'uuidkit_v7_from: bad time: it has no zone'
        gives "SET TIME ZONE 0;
               SELECT $(as_hex "uuidkit_v7_from(timestamp '2022-02-22 19:22:22.9999', 'dns', 42)")" "$id"
        return
    fi
    gives "SET NAMES latin1; SET sql_mode = 'ANSI,NO_BACKSLASH_ESCAPES', div_precision_increment = 0;
           SELECT $(as_hex "uuidkit_v7_from('2022-02-22T19:22:22.9999Z', 'dns', 42)"),
               $(as_hex "uuidkit_v7_from(1645557742.9999, 'DNS', _latin1 x'5a6feb')")" \
        "$id 017f22e27d9777338b333e3e9377b78c"
    gives "SELECT uuidkit_version(uuidkit_parse(UUID())), uuidkit_version(UUID())" '1 1'
    login='' refuses 'SET binlog_format = STATEMENT; SELECT uuidkit_v7()' 'uuidkit_v7: under binlog_format'
    # The clock has gone back by 5 s, and then by a minute.
    gives "SELECT uuidkit_version(uuidkit_v7()); SET @uuidkit_last = @uuidkit_last + 5000000;
           SELECT uuidkit_time(uuidkit_v7()) > UNIX_TIMESTAMP() + 1;
           SET @uuidkit_last = @uuidkit_last + 60000000;
           SELECT uuidkit_time(uuidkit_v7()) > UNIX_TIMESTAMP() + 30" '7 1 0'
}

@test "plain: the defaults need no stored function, and are logged as rows" {
    [[ $family == mysql ]] || skip 'a default can call a function here'
    local before=${EPOCHREALTIME%[.,]*} table
    { echo "SET time_zone = 'Summer';" && page=docs/plain-sql.md documented default; } | sql
    login='' sql "CREATE TABLE counts (n int PRIMARY KEY); INSERT INTO counts SELECT n FROM $(numbers 300);
         CREATE TABLE called (id BINARY(16)); SET binlog_format = MIXED, time_zone = 'Summer'; FLUSH BINARY LOGS;
         INSERT INTO events (note) SELECT n FROM counts ORDER BY n;
         INSERT INTO tokens (note) SELECT n FROM counts;
         INSERT INTO called VALUES (uuidkit_v7_at(0))"
    gives "SELECT count(*) FROM events WHERE uuidkit_version(id) = 7
               AND uuidkit_time(id) BETWEEN $before AND UNIX_TIMESTAMP() + 1;
           SELECT count(*) FROM tokens WHERE uuidkit_version(id) = 4" '300 300'
    [[ $product == mariadb ]] ||
        gives 'SELECT count(*) FROM events a JOIN events b ON b.note = a.note + 1 WHERE a.id < b.id' 299
    login='' sql "SHOW BINLOG EVENTS IN '$(login='' sql 'SHOW BINARY LOGS' | tail -1 | cut -f1)'" >events
    for table in events tokens called; do
        grep "Table_map.*\.$table)" events
    done
    # MariaDB also notes each statement's text beside its rows.
    [[ $(grep -vw Annotate_rows events) != *INSERT* ]]
}
