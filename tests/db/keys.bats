#!/usr/bin/env bats
# Ids as keys in every database, with the SQL of docs/databases.md.
# shellcheck source=helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

@test "the documented SQL runs, and gives the results in its comments" {
    local results value
    results=$(documented | sql)
    while read -r value; do
        grep -qxF -- "$value" <<<"$results" || die "no $value among: $results"
    done < <(documented | sed -n 's/.* -- gives //p')
}

@test "the documented table fills in its own key, and keeps a given one" {
    documented table | sql
    gives "INSERT INTO events (note) VALUES ('a'), ('b'), ('c');
           INSERT INTO events (id, note) VALUES (uuidkit_v4(), 'given');
           SELECT note FROM events WHERE uuidkit_version(id) = 7 ORDER BY id;
           SELECT uuidkit_version(id) FROM events WHERE note = 'given'" 'a b c 4'
}

@test "the documented look-up uses the index, to change a row too" {
    documented table | sql
    sql "INSERT INTO events (note) SELECT n FROM $(numbers 2000)"
    documented insert | sql
    uses_index "$(documented lookup)"
}

@test "the documented time range uses the index, and finds what a full scan does" {
    local query
    documented table | sql
    fill_events
    query=$(documented range)
    uses_index "$query"

    cd "$BATS_TEST_TMPDIR"
    sql "$query" | sort >found
    sql "SELECT uuidkit_format(id), note FROM events
         WHERE $(as_microseconds 'uuidkit_time(id)') BETWEEN 1791417600000000 AND 1791503999999999" |
        sort | diff - found
    (($(grep -c ours found) == 1440))
    grep foreign found | cut -f1 | diff - <(sed -n 's/ in:.*//p' "$BATS_TEST_DIRNAME/foreign_ids.txt")
}

@test "the command's range condition finds the same rows" {
    [[ -n ${UUIDKIT:-} ]] || skip 'UUIDKIT does not name the command'
    local condition
    documented table | sql
    fill_events
    condition=$("$UUIDKIT" range v7 --since 2026-10-08 --until 2026-10-09 --sql "${family/postgresql/postgres}")
    sql "SELECT uuidkit_format(id), note FROM events WHERE $condition" | sort >"$BATS_TEST_TMPDIR/found"
    documented range | sql | sort | diff - "$BATS_TEST_TMPDIR/found"
}

insert_as_writer() {
    local batch
    for batch in {0..19}; do
        echo "INSERT INTO made SELECT $1, $batch * 250 + n, uuidkit_v4(), uuidkit_v6(), uuidkit_v7(),
              uuidkit_seq() FROM counts ORDER BY n;"
    done | sql
}

@test "eight connections at once get no repeat, and each one's ids increase" {
    sql "CREATE TABLE counts (n int PRIMARY KEY); INSERT INTO counts SELECT n FROM $(numbers 250);
         CREATE TABLE made (writer int, n int, v4 $id_type, v6 $id_type, v7 $id_type, seq $id_type,
                            PRIMARY KEY (writer, n))"
    in_parallel 8 insert_as_writer
    gives 'SELECT count(DISTINCT v4), count(DISTINCT v6), count(DISTINCT v7), count(DISTINCT seq)
           FROM made' '40000 40000 40000 40000'
    gives 'SELECT count(*) FROM made a JOIN made b ON b.writer = a.writer AND b.n = a.n + 1
           WHERE a.v6 < b.v6 AND a.v7 < b.v7 AND a.seq < b.seq' 39992
}

@test "dump and restore keep the ids and the default" {
    local query='SELECT uuidkit_format(id), note FROM events ORDER BY id'
    cd "$BATS_TEST_TMPDIR"
    documented table | sql
    sql "INSERT INTO events (note) SELECT 'old' FROM $(numbers 500);
         INSERT INTO events (id, note) VALUES (uuidkit_seq_floor('2026-10-08T22:30:39Z'), 'digits')"
    sql "$query" >before
    dump >dumped
    create_database "${database}_restored"
    sql <dumped
    sql "$query" | diff before -
    gives "INSERT INTO events (note) VALUES ('new');
           SELECT count(*) FROM events WHERE uuidkit_version(id) = 7" 501
}
