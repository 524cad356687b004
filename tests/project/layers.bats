#!/usr/bin/env bats
# Dependencies point one way: front ends -> uuidkit.h -> generator -> core and system -> kernel.
# Each test prints the lines that break the rule.

# Lists the symbols that each layer's objects use and define, in LAYER.uses and LAYER.defines.
setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    for layer in core generator kernel system; do
        mapfile -t files < <(tr : '\n' <<<"$OBJECTS" | grep -E "\.dir/(\./)?$layer/")
        nm --extern-only "${files[@]}" | grep -v ':$' >symbols
        awk 'NF == 2 { print $2 }' symbols | sort -u >$layer.uses
        awk 'NF == 3 { print $3 }' symbols | sort -u >$layer.defines
    done
}

setup() {
    cd "$SOURCE" || return
}

# none_of PATTERN FOLDER...
none_of() {
    local status=0
    grep -rnE --include '*.[ch]' "$@" || status=$?
    ((status == 1))
}

# never_uses LAYER OTHER_LAYER...
never_uses() {
    local layer=$1 other
    shift
    for other; do
        none_of "#include \"(\.\./)*$other/" "src/$layer"
        never_calls "$layer" "$other"
    done
}

never_calls() {
    comm -12 "$BATS_FILE_TMPDIR/$1.uses" "$BATS_FILE_TMPDIR/$2.defines" | diff /dev/null -
}

@test "front ends use the public header only" {
    none_of '#include ["<](\.\./)*(src|core|generator|kernel|system)/|\buk_' cli compat db examples
}

@test "core stands on the kernels only" {
    never_uses core generator system
}

@test "the kernels stand alone" {
    never_uses kernel core generator system
}

@test "the system layer calls no other" {
    never_uses system core generator
    never_calls system kernel
}

@test "only the system layer knows the operating system" {
    none_of '#include <(sys/.*|unistd|pthread|windows|time|fcntl)\.h>' src/{core,generator,kernel}
    none_of '\b(_WIN32|__linux__|__APPLE__)\b' --exclude compiler.h src/{core,generator,kernel}
}

@test "core neither allocates nor calls the system" {
    pure='mem(chr|cmp|cpy|move|set)|bcmp|str(chr|cmp|len|nlen|ncmp|spn)|v?snprintf'
    compiler='_GLOBAL_OFFSET_TABLE_|__stack_chk_.*|__.*_chk|__[a-z]+[sdt]i[234]|__aeabi_.*'
    grep -vxE "(uk|uuidkit)_.*|$pure|$compiler" "$BATS_FILE_TMPDIR/core.uses" | diff /dev/null -
}
