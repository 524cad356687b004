#!/usr/bin/env bats
# Programs that were made for release 0.1.0, on this release's shared library.

load helper
# shellcheck source=released.bash
source "$BATS_TEST_DIRNAME/released.bash"

setup_file() {
    has_released || return 0
    cd "$BATS_FILE_TMPDIR" || return
    mkdir old new
    build_released uuidkit_shared libuuidkit.so old/libuuidkit.so
    cp -P "$BUILD"/libuuidkit.so* new
    export old=$PWD/old new=$PWD/new
}

setup() {
    needs_released
    cd "$BATS_TEST_TMPDIR" || return
}

# Prints each symbol with its version, and the size of those that are data.
interface() {
    readelf --dyn-syms --wide "$1/libuuidkit.so" |
        awk '$7 != "UND" && $8 ~ /^uuidkit_/ { print $8, ($4 == "OBJECT" ? $3 : $4) }' | sort
}

# passes HEADERS LIBRARY SOURCE...: the program is linked with that library, and runs on the new one.
passes() {
    cc -I"$1" -I"$released/source/tests" "${@:3}" -L"$2" -luuidkit -lcmocka -lm -o program
    LD_LIBRARY_PATH=$new ldd program | grep "$new/libuuidkit.so.0"
    LD_BIND_NOW=1 LD_LIBRARY_PATH=$new ./program
}

@test "every symbol of 0.1.0 is still there, with its version and size" {
    (($(interface "$old" | wc -l) > 70))
    diff /dev/null <(comm -23 <(interface "$old") <(interface "$new"))
}

@test "the tests of 0.1.0's interface pass, as binaries that were linked with 0.1.0" {
    local test
    # The others call functions inside the library, or hold that its lists of words never grow.
    for test in live names odds spellings standard_text; do
        passes "$released/source/include" "$old" -D_GNU_SOURCE -I"$released/source/src" \
            "$released/source/tests/library/$test.c"
    done
}

@test "a program of 0.1.0 links with the new library, compiled against either header" {
    local headers
    for headers in "$released/source/include" "$SOURCE/include"; do
        prints_the_example passes_quietly "$headers" "$released/source/tests/install/consumer/consumer.c"
    done
}

passes_quietly() {
    passes "$1" "$new" "$2" | tail -1
}
