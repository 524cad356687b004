#!/usr/bin/env bats
# The cases of tests/vectors, for the calls that SQL has.
# shellcheck source=helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

# passes FILE COMMAND: the command is given each row's columns, and calls `expect` or `refuses`.
passes() {
    local columns
    cd "$BATS_TEST_TMPDIR" || return
    rm -f expected queries
    while IFS=$'\t' read -ra columns; do
        "$2" "${columns[@]}"
    done < <(tail -n +2 "$root/tests/vectors/$1.tsv")
    (($(wc -l <expected) >= 10))
    sql <queries | diff expected -
}

# expect SQL VALUE
expect() {
    echo "SELECT $1;" >>queries
    if [[ $2 == - ]]; then echo NULL; else echo "$2"; fi >>expected
}

expect_id() {
    expect "${hex/ID/$1}" "${2//-/}"
}

expect_time() {
    expect "${microseconds//TIME/$1}" "$2"
}

# Sets $layout to a SeqUUID's last two arguments.
layout_of() {
    layout=''
    [[ $1 != seq ]] || layout=", '${2/#-/default}', '$3'"
    layout=${layout/\'-\'/\'Z\'}
}

name_case() {
    expect_id "uuidkit_$1('$2', ${bytes/HEX/${3#-}})" "$4"
}

repeatable_case() {
    layout_of "$@"
    expect_id "uuidkit_$1_from('$4', '$6', ${bytes/HEX/${7#-}}$layout)" "$8"
}

bound_case() {
    layout_of "$@"
    expect_id "uuidkit_$1_floor('$4'$layout)" "$6"
}

time_case() {
    expect "uuidkit_version('$1')" "$2"
    # MySQL's DOUBLE holds microseconds in 1697 to 2242 only.
    [[ $product == mysql && ${3#-} -gt 8589934592000000 ]] || expect_time "uuidkit_time('$1')" "$3"
}

seq_time_case() {
    layout_of seq "$2" "$3"
    expect_time "uuidkit_seq_time('$1'$layout)" "$4"
}

spelling_case() {
    expect "uuidkit_format('$3', '$1')" "$2"
    expect_id "uuidkit_parse('$2', '$1')" "$3"
}

pasted_case() {
    local text=${bytes/HEX/${1#-}}
    case $family in
    postgresql) text="convert_from($text, 'UTF8')" ;;
    sqlite) text="CAST($text AS TEXT)" ;;
    esac
    if [[ $2 == - ]]; then
        refuses "SELECT uuidkit_parse($text)" 'uuidkit_parse: '
    else
        expect_id "uuidkit_parse($text)" "$2"
    fi
}

mask_case() {
    expect_id "uuidkit_mask('$2', '$1')" "$3"
    expect_id "uuidkit_unmask('$3', uuidkit_parse('$1'))" "$2"
}

hex=$(as_hex ID) microseconds=$(as_microseconds TIME) bytes=$(as_bytes HEX)

@test "ids from names" {
    passes names name_case
}

@test "repeatable ids" {
    passes repeatable repeatable_case
}

@test "bounds" {
    passes bounds bound_case
}

@test "versions and times" {
    passes times time_case
    passes seq_times seq_time_case
}

@test "spellings, named or pasted" {
    passes spellings spelling_case
    passes pasted pasted_case
}

@test "masks" {
    passes masks mask_case
}
