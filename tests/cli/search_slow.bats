#!/usr/bin/env bats
# The memory that grep and stats take on large input.

load helper

setup() {
    [[ -z ${UUIDKIT_SANITIZE:-} ]] || skip "a sanitizer's own memory would be counted"
    cd "$BATS_TEST_TMPDIR" || return
}

# measured ARGUMENT...: runs uuidkit, leaving its peak memory in KiB in ./peak.
measured() {
    command time -f %M -o peak uuidkit "$@"
}

one_line_of_json() {
    uuidkit new -n 1000 | awk '{ printf "{\"id\":\"%s\",\"note\":\"%944s\"},", $0, "" }' >part
    for _ in {1..1000}; do cat part; done
}

@test "a gigabyte on one line takes constant memory" {
    same "$(one_line_of_json | measured grep -o | wc -l)" 1000000
    (($(<peak) < 10000))
    same "$(one_line_of_json | measured stats --json | jq -c '[.total, .distinct]')" '[1000000,1000]'
    (($(<peak) < 10000))
}

@test "duplicates take under 48 bytes an id, just after the set has grown" {
    local count=$((1152 * 3 ** 8 + 1000))
    same "$(uuidkit new -n "$count" | measured stats --json | jq .distinct)" "$count"
    (($(<peak) * 1024 < count * 48))
}
