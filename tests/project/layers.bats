#!/usr/bin/env bats
# Dependencies point one way, and no module depends on itself by way of others:
#   front ends -> uuidkit.h -> generator -> core and system -> kernel
#   main -> commands -> ids -> options -> io
# A module is a .c file and its header, except that a header named after its folder is shared by that
# folder, and is a module of its own. Each test prints what breaks the rule.
bats_require_minimum_version 1.5.0

COMMAND_LAYERS='main commands ids options io'

setup() {
    cd "$SOURCE" || return
}

# none_of PATTERN FOLDER...
none_of() {
    local status=0
    grep -rnE --include '*.[ch]' "$@" || status=$?
    ((status == 1))
}

# symbols OBJECT:...: prints "MODULE uses SYMBOL" and "MODULE defines SYMBOL".
symbols() {
    tr : '\n' <<<"$1" | xargs -d '\n' nm --extern-only --print-file-name --portability |
        sed -E 's#^.*\.dir/(\./)?(.*)\.c\.o: #\2 #' |
        awk '{ print $1, ($3 == "U" || $3 == "w" ? "uses" : "defines"), $2 }'
}

# These print "MODULE NEEDED_MODULE": by symbols, by the includes under a folder, and by both.
linked() {
    symbols "$1" | sort -k 2,2 |
        awk '$2 == "defines" { home[$3] = $1 } $2 == "uses" && $3 in home { print $1, home[$3] }'
}

included() (
    cd "$1" || return
    grep -rE --include '*.[ch]' '^# *include "' . | while IFS='"' read -r file name _; do
        file=${file%%:*}
        for path in "${file%/*}/$name" "$name"; do
            [[ -e $path ]] || continue
            [[ $path != *../* ]] || path=$(realpath --relative-to=. "$path")
            file=${file#./} path=${path#./}
            echo "$file $path"
            break
        done
    done | sed -E 's#([a-z_]+)/\1\.h#&eader#g; s#\.[ch]( |$)#\1#g'
)

dependencies() {
    { included "$1" && linked "$2"; } | sort -u
}

# Each reads dependencies, and fails if there are none.
no_cycle() {
    local order
    order=$(tsort) && [[ $order ]]
}

downward() {
    awk -v layers="$1" '
        BEGIN { for (i = split(layers, names); i > 0; i--) depth[names[i]] = i }
        { split($1, from, "/"); split($2, to, "/") }
        !(from[1] in depth && to[1] in depth && depth[from[1]] <= depth[to[1]]) { print; broken = 1 }
        END { exit broken || NR == 0 }'
}

@test "front ends use the public header only" {
    none_of '#include ["<](\.\./)*(src|core|generator|kernel|system)/|\buk_' cli compat db examples
}

@test "the library's layers depend downward, with no cycle" {
    found=$(dependencies src "$OBJECTS")
    downward 'generator core system kernel' <<<"$found"
    no_cycle <<<"$found"
    run ! grep '^core/.* system/' <<<"$found"
    run ! grep '^system/.* kernel/' < <(linked "$OBJECTS")
}

@test "the command's layers depend downward, with no cycle" {
    [[ $COMMAND_OBJECTS ]] || skip "the command is not built"
    found=$(dependencies cli "$COMMAND_OBJECTS")
    downward "$COMMAND_LAYERS" <<<"$found"
    no_cycle <<<"$found"
}

@test "a cycle and an upward dependency are noticed, in includes and in symbols" {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p tree/{ids,io} built.dir/{ids,io}
    touch tree/{ids/a,io/b,io/c}.h
    # judge C_SOURCE: prints the rules that break when ids/a -> io/b -> io/c, and io/c is this.
    judge() {
        echo 'int b(void); int a(void) { return b(); }' >tree/ids/a.c
        echo 'int c(void); int b(void) { return c(); }' >tree/io/b.c
        printf '%s\n' "$1" 'int c(void) { return 0; }' >tree/io/c.c
        for module in ids/a io/b io/c; do "$CC" -Itree -c tree/$module.c -o built.dir/$module.c.o; done
        found=$(dependencies tree built.dir/ids/a.c.o:built.dir/io/b.c.o:built.dir/io/c.c.o)
        no_cycle <<<"$found" 2>/dev/null || printf 'cycle '
        downward "$COMMAND_LAYERS" <<<"$found" >/dev/null || printf 'upward '
    }
    [[ $(judge '') == '' ]]
    [[ $(judge '#include "io/b.h"') == 'cycle ' ]]
    [[ $(judge 'int b(void); int d(void) { return b(); }') == 'cycle ' ]]
    [[ $(judge '#include "../ids/a.h"') == 'cycle upward ' ]]
    [[ $(judge 'int a(void); int d(void) { return a(); }') == 'cycle upward ' ]]
}

@test "only the system layer knows the operating system" {
    # select.c asks Linux what an Arm processor can do.
    none_of '#include <(sys/.*|unistd|pthread|windows|time|fcntl)\.h>' --exclude select.c src/{core,generator,kernel}
    none_of '\b(_WIN32|__linux__|__APPLE__)\b' --exclude compiler.h --exclude select.c src/{core,generator,kernel}
}

@test "core neither allocates nor calls the system" {
    pure='mem(chr|cmp|cpy|move|set)|bcmp|str(chr|cmp|len|nlen|ncmp|spn)|v?snprintf'
    compiler='_GLOBAL_OFFSET_TABLE_|__stack_chk_.*|__.*_chk|__[a-z]+[sdt]i[234]|__aeabi_.*'
    symbols "$OBJECTS" | awk '$1 ~ /^core\// && $2 == "uses" { print $3 }' >"$BATS_TEST_TMPDIR/used"
    grep -q '^uk_' "$BATS_TEST_TMPDIR/used"
    grep -vxE "(uk|uuidkit)_.*|$pure|$compiler" "$BATS_TEST_TMPDIR/used" | diff /dev/null -
}
