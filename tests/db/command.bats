#!/usr/bin/env bats
# The command gives the results that functions.bats expects of the databases.

uuidkit() {
    "${UUIDKIT:?}" "$@"
}

field() {
    uuidkit inspect --json "${@:2}" | sed -E "s/.*\"$1\": ?([^,}]*).*/\\1/; s/null/NULL/"
}

microseconds() {
    field unix_ms "$@" | sed 's/[0-9]$/&000/'
}

lower_bound() {
    uuidkit range "$1" --since "$2" --until 2030-01-01 "${@:3}" | sed '2d; s/-//g'
}

stamped() {
    printf 'key,at\n%s,%s\n' "$3" "$2" >"$BATS_TEST_TMPDIR/rows.csv"
    uuidkit stamp "$BATS_TEST_TMPDIR/rows.csv" --kind "$1" --key key --time-column at \
        --namespace dns "${@:4}" | sed '1d; s/.*,//; s/-//g'
}

@test "the command agrees with the table of cases, in any time zone" {
    local type expected job actual count=0
    set -o pipefail
    for TZ in America/New_York Asia/Kathmandu; do
        export TZ
        while IFS=$'\t' read -r type _ expected job; do
            actual=$(eval "$job" </dev/null) || actual=error
            [[ $type != error ]] || expected=error
            echo "$job gave $actual, expected $expected"
            [[ $actual == "$expected" ]]
            count=$((count + 1))
        done < <(grep -v '^#' "$BATS_TEST_DIRNAME/cases.tsv")
    done
    ((count > 100))
}
