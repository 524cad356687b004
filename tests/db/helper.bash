# shellcheck shell=bash
# What the bats files share. Each test has a database of its own on the server that ./run started.

# shellcheck source=servers/common.bash
source "$BATS_TEST_DIRNAME/servers/common.bash"

setup() {
    set -o pipefail
    create_database "test_$BATS_SUITE_TEST_NUMBER"
}

# gives STATEMENTS EXPECTED, with spaces for the tabs and line ends between values.
gives() {
    local actual
    actual=$(sql "$1" | paste -sd ' ' | tr '\t' ' ') || return
    [[ $actual == "$2" ]] || die "$1"$'\n'"expected: $2"$'\n'"  actual: $actual"
}

# refuses STATEMENTS TEXT: they fail with a message that holds the text.
refuses() {
    local message
    ! message=$(sql "$1" 2>&1) || die "no error from $1: $message"
    [[ $message == *"$2"* ]] || die "$1"$'\n'"expected: $2"$'\n'"  actual: $message"
}

# documented [TOPIC]: the blocks of $page, or else docs/databases.md, that are marked for this server.
documented() {
    awk -v names="all|$product" -v topic="${1:-}" '
        /^```/ { wanted = $1 == "```sql" && $2 ~ names && (topic == "" || $3 == topic); next }
        wanted { print; found = 1 }
        END { exit !found }' "$root/${page:-docs/databases.md}"
}

# uses_index STATEMENTS: the last of them, a SELECT from events, reads only a part of the key's index.
# So do an UPDATE and a DELETE with its condition.
uses_index() {
    local set_up=${1%%SELECT [a-z]*FROM events*} condition=${1#*FROM events} explain=EXPLAIN action plan
    case $family in
    sqlite) explain='EXPLAIN QUERY PLAN' plan='SEARCH events USING PRIMARY KEY \(id(=\?|>\? AND id<\?)\)' ;;
    postgresql) explain='ANALYZE; EXPLAIN' plan='Index Cond: \((id = |\(id >= .*\) AND \(id < )' ;;
    mysql)
        [[ $product == mariadb ]] || explain='EXPLAIN FORMAT=TRADITIONAL'
        plan=$'\t(range|const)\tPRIMARY\tPRIMARY'
        ;;
    esac
    for action in 'SELECT note FROM events' 'UPDATE events SET note = NULL' 'DELETE FROM events'; do
        sql "$set_up $explain $action $condition" | tee /dev/stderr | grep -E "$plan" || return
    done
}

# Fills the documented events table with v7 ids, one a minute for 60 days from 2026-09-01, and with
# other software's ids around the ends of the documented range.
fill_events() {
    local id
    sql "INSERT INTO events (id, note)
         SELECT uuidkit_v7_at($(from_seconds '1788220800 + n * 60')), 'ours' FROM $(numbers 86400)"
    while read -r id _; do
        echo "INSERT INTO events (id, note) VALUES (uuidkit_parse('$id'), 'foreign');"
    done <"$root/tests/db/foreign_ids.txt" | sql
}
