#!/usr/bin/env bats
# The command against the files of this folder, and those files against the program that writes them.
# shellcheck disable=SC2317  # each_row calls the checks

setup() {
    cd "$BATS_TEST_DIRNAME" || return
}

@test "the files are what generate.py writes" {
    python3 -B generate.py "$BATS_TEST_TMPDIR"
    for file in *.tsv "$BATS_TEST_TMPDIR"/*.tsv; do
        cmp "${file##*/}" "$BATS_TEST_TMPDIR/${file##*/}"
    done
}

# each_row FILE FUNCTION: calls the function with the columns of each row, `-` as an empty one.
each_row() {
    local row rows=0
    while IFS=$'\t' read -ra row; do
        for i in "${!row[@]}"; do [[ ${row[i]} != - ]] || row[i]=; done
        "$2" "${row[@]}" </dev/null || { echo "in $1: ${row[*]}" && return 1; }
        rows=$((rows + 1))
    done < <(tail -n +2 "$1")
    ((rows > 5))
}

# gives EXPECTED ARGUMENT...
gives() {
    [[ $("$UUIDKIT" "${@:2}") == "$1" ]]
}

# refuses PART ARGUMENT...: the command prints no id, and a message with that part.
refuses() {
    local message
    ! message=$("$UUIDKIT" "${@:2}" 2>&1 >"$BATS_TEST_TMPDIR/output") &&
        [[ $message == *"$1"* && -z $(<"$BATS_TEST_TMPDIR/output") ]]
}

unhex() {
    # shellcheck disable=SC2001  # & in a substitution needs a newer bash
    printf %b "$(sed 's/../\\x&/g' <<<"$1")"
}

@test "names" {
    check() { gives "$4" new "$1" --namespace "$2" --name-hex "$3"; }
    each_row names.tsv check
}

@test "repeatable ids" {
    check() {
        [[ $7 ]] || return 0 # stamp refuses an empty key
        printf 'time,key\n%s,%s\n' "$4" "$(unhex "$7")" |
            "$UUIDKIT" stamp --kind "$1" ${2:+--precision "$2"} ${3:+"--utc-offset=$3"} --header 1 \
                --format canonical --namespace "$6" --key key --time-column time | grep -F "$8"
    }
    each_row repeatable.tsv check
}

@test "bounds" {
    check() {
        "$UUIDKIT" range "$1" ${2:+--precision "$2"} ${3:+"--utc-offset=$3"} --format canonical \
            --since "$4" | head -n 1 | grep -F "$7"
    }
    each_row bounds.tsv check
}

@test "times" {
    # in_milliseconds UNIX_US ARGUMENT...
    in_milliseconds() {
        local expected=null
        [[ -z $1 ]] || expected=$((($1 - ($1 < 0 ? 999 : 0)) / 1000))
        [[ $("$UUIDKIT" inspect --json "${@:2}" | jq -s '.[0].unix_ms') == "$expected" ]]
    }
    check() { [[ $2 != [167] ]] || in_milliseconds "$3" --from-kind "v$2" "$1"; }
    each_row times.tsv check
    check() { in_milliseconds "$4" --from-kind seq ${2:+--precision "$2"} ${3:+"--utc-offset=$3"} "$1"; }
    each_row seq_times.tsv check
}

@test "spellings and byte orders" {
    check() { gives "$2" convert --format "$1" "$3" && gives "$3" convert --from "$1" -- "$2"; }
    each_row spellings.tsv check
    check() { gives "$3" convert --from-order "$1" "$2" && gives "$2" convert --order "$1" --format hex "$3"; }
    each_row byte_orders.tsv check
}

@test "pasted text" {
    check() {
        [[ $1 != *0a ]] || return 0 # the command trims the space around an id
        if [[ $2 ]]; then gives "$2" convert "$(unhex "$1")"; else refuses uuidkit: convert "$(unhex "$1")"; fi
    }
    each_row pasted.tsv check
}

@test "readings" {
    check() {
        [[ $3 ]] || { refuses --from-kind inspect --from-kind "$2" "$1" && return; }
        [[ $("$UUIDKIT" inspect --json ${2:+--from-kind "$2"} "$1" |
            grep -o '"kind":"[^"]*' | cut -c 9- | sort | paste -sd ,) == "$3" ]]
    }
    each_row readings.tsv check
}

@test "conversions" {
    check() {
        local arguments=(convert --format canonical ${2:+--from-kind "$2"} --kind "$3"
            ${4:+--precision "$4"} ${5:+"--utc-offset=$5"} ${6:+--at "$6"} "$1")
        case $7 in
        ambiguous) refuses --from-kind "${arguments[@]}" ;;
        kind) refuses "$1" "${arguments[@]}" ;;
        no_time) refuses --at "${arguments[@]}" ;;
        range) refuses "out of range" "${arguments[@]}" ;;
        *) gives "$7" "${arguments[@]}" ;;
        esac
    }
    each_row conversions.tsv check
}

@test "masks and anonymous ids" {
    key=$BATS_TEST_TMPDIR/key
    check() { echo "$1" >"$key" && gives "$3" convert --mask "$key" "$2" && gives "$2" convert --unmask "$key" "$3"; }
    each_row masks.tsv check
    check() { echo "$1" >"$key" && gives "$3" convert --anonymize --key-file "$key" "$2"; }
    each_row anonymous.tsv check
}
