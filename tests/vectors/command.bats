#!/usr/bin/env bats
# The command against the files of this folder, and those files against the program that writes them.

setup() {
    cd "$BATS_TEST_DIRNAME" || return
}

@test "the files are what generate.py writes" {
    python3 -B generate.py "$BATS_TEST_TMPDIR"
    for file in *.tsv "$BATS_TEST_TMPDIR"/*.tsv; do
        cmp "${file##*/}" "$BATS_TEST_TMPDIR/${file##*/}"
    done
}
