#!/usr/bin/env bats
# What a program sees of the library: its header and its symbols.

setup() {
    header=$SOURCE/include/uuidkit.h
    cd "$BATS_TEST_TMPDIR" || return
}

# The last name before each '(', ',' or ';' of an exported declaration, outside parameter lists.
declared_symbols() {
    "$CC" -E -P "$header" | tr '\n;' ' \n' | sed -n 's/.*visibility("default")))//p' |
        sed 's/__attribute__((noplt))//' |
        sed 's/(.*//; s/$/,/' | grep -oE '\w+,' | tr -d , | sort
}

@test "the header compiles alone, and twice, as C99 and later" {
    for standard in c99 c11 c2x; do
        "$CC" -std=$standard -pedantic -Wall -Wextra -Wconversion -Wundef -Werror \
            -include "$header" -x c -fsyntax-only "$header"
    done
}

@test "the header compiles alone as C++11 and later" {
    for standard in c++11 c++20; do
        "$CC" -std=$standard -pedantic -Wall -Wextra -Wold-style-cast -Wshadow -Werror \
            -x c++ -fsyntax-only "$header"
    done
}

@test "every macro of the header starts with UUIDKIT_" {
    grep '^#include' "$header" | "$CC" -dM -E - | sort >system
    "$CC" -dM -E "$header" | sort | comm -13 system - >ours
    grep -q UUIDKIT_RELEASE ours
    diff /dev/null <(grep -v '^#define UUIDKIT_' ours)
}

@test "the shared library exports what the header declares, with versions, and nothing else" {
    nm --dynamic --defined-only "$SHARED" | awk '$2 != "A" { print $3 }' >exported
    grep -q '^uuidkit_v7@@UUIDKIT_0.1$' exported
    diff <(declared_symbols) <(sed -n 's/@@UUIDKIT_.*//p' exported | sort)
    diff /dev/null <(grep -v @@UUIDKIT_ exported)
}

@test "the static library's other symbols start with uk_" {
    nm --extern-only --defined-only "$STATIC" | awk 'NF == 3 { print $3 }' | sort -u >defined
    diff <(declared_symbols) <(grep -vE '^(uk_|__x86)' defined)
}

@test "the shared library has its soname, and needs only the C library" {
    objdump --private-headers "$SHARED" >headers
    grep -E 'SONAME +libuuidkit.so.0$' headers
    diff /dev/null <(grep NEEDED headers | grep -vE ' (libc\.so|ld-|ld64)')
}
