#!/usr/bin/env bats
# stamp: replacing a file.
# shellcheck disable=SC2154,SC2016
load helper
load stamp/helper

@test "replacing keeps permissions and symbolic links" {
    printf 'key\na\n' >real.csv
    chmod 604 real.csv
    ((EUID != 0)) || chown 12345:54321 real.csv
    before=$(stat -c '%a %u %g' real.csv)
    ln -s real.csv in.csv
    uuidkit "${BY_KEY[@]}" --in-place
    [[ -L in.csv ]]
    same "$(tail -1 real.csv)" "a,$A"
    same "$(stat -c '%a %u %g' real.csv)" "$before"
    (umask 027 && uuidkit stamp in.csv -o new.csv)
    same "$(stat -c %a new.csv)" 640
}

@test "replacing keeps an access control list" {
    printf 'key\na\n' >in.csv
    setfacl -m u:12345:rw,g::- in.csv || skip "this file system has no access control lists"
    before=$(getfacl in.csv)
    uuidkit "${BY_KEY[@]}" --in-place
    same "$(head -n 1 in.csv)" key,id
    same "$(getfacl in.csv)" "$before"
}

@test "a write that fails leaves the file as it was" {
    mkdir folder && cd folder
    many_rows 20000 >in.csv
    cp in.csv ../before
    refuses 2 'No space left' "${BY_KEY[@]}" -o /dev/full
    TMPDIR=missing refuses 2 'set TMPDIR' "${BY_KEY[@]}"
    run bash -c 'ulimit -f 100 && uuidkit stamp in.csv --in-place'
    same "$status" 2
    contains "$output" 'in.csv: File too large; it is left as it was'
    cmp in.csv ../before
    same "$(ls -A)" in.csv
}

# Starts stamping folder/out.csv, and returns with the work half done and descriptor 7 feeding it.
start_stamping() {
    rm -f feed && mkfifo feed
    uuidkit stamp feed -o folder/out.csv 2>messages 3>&- &
    exec 7<>feed # so that nothing hangs if the command is gone
    many_rows 40000 | timeout 30 cat >&7
}

@test "being killed leaves the file as it was, and nothing else" {
    mkdir folder && echo old >folder/out.csv
    for signal in TERM KILL; do
        start_stamping
        unnamed=$(find /proc/$!/fd -lname '*(deleted)')
        kill -$signal $!
        wait $! && false
        exec 7>&-
        same "$(<folder/out.csv)" old
        # Without O_TMPFILE, which some file systems lack, SIGKILL must leave the temporary file.
        [[ $signal == KILL && ! $unnamed ]] || same "$(ls -A folder)" out.csv
    done
}

@test "a file that changes meanwhile is not replaced" {
    mkdir folder && echo old >folder/out.csv
    start_stamping
    echo edited >folder/out.csv
    exec 7>&-
    wait $! && false
    contains "$(<messages)" 'something else changed it'
    same "$(<folder/out.csv)" edited
}

@test "replacing keeps extended attributes" {
    printf 'key\na\n' >in.csv
    setfattr -n user.origin -v 0x00ff in.csv || skip "this file system has no extended attributes"
    setfattr -n user.empty in.csv
    before=$(getfattr -d in.csv)
    uuidkit "${BY_KEY[@]}" --in-place
    same "$(tail -1 in.csv)" "a,$A"
    same "$(getfattr -d in.csv)" "$before"
}

@test "compression that cannot be written is not lost" {
    printf 'key\na\n' | xz | tee before >in.csv
    refuses 2 'cannot write xz' "${BY_KEY[@]}" --in-place
    cmp in.csv before
}

@test "an edit that keeps the size and sets the time back is noticed" {
    mkdir folder && echo old >folder/out.csv
    touch -d 2001-01-01 folder/out.csv
    start_stamping
    sleep 0.02 # file times move in ticks
    echo new >folder/out.csv
    touch -d 2001-01-01 folder/out.csv
    exec 7>&-
    wait $! && false
    same "$(<folder/out.csv)" new
}

@test "a file that appears meanwhile is not replaced" {
    mkdir folder
    start_stamping
    echo other >folder/out.csv
    exec 7>&-
    wait $! && false
    same "$(<folder/out.csv)" other
}

@test "a file that a program holds open to append to is not replaced" {
    [[ $(uname) == Linux ]] || skip "only Linux tells"
    printf 'key\na\n' >in.csv
    exec 7>>in.csv
    refuses 2 'open for writing' "${BY_KEY[@]}" --in-place
    refuses 2 'open for writing' "${BY_KEY[@]}" -o in.csv
    echo b >&7
    same "$(xargs <in.csv)" 'key a b'
}

# traced [STRACE_OPTION...] uuidkit ARGUMENT...: the calls go to the file `trace`.
traced() {
    ASAN_OPTIONS=detect_leaks=0 strace -o trace "$@" 3>&-
}

needs_strace() {
    strace -o /dev/null true || skip "strace cannot run here"
    mkdir folder
    printf 'key\na\n' >folder/in.csv
}

# held_at CALL [STRACE_OPTION...]: starts stamping in place, and returns while that call is delayed.
held_at() {
    rm -f trace
    traced -e inject="$1:delay_enter=500000:when=1" "${@:2}" uuidkit stamp folder/in.csv --in-place \
        --column first 2>messages &
    for _ in {1..1000}; do
        grep -qsE "^${1#/^}" trace && return
        sleep 0.01
    done
    false
}

@test "the new file is on the disk before it takes the name" {
    needs_strace
    run traced -e inject=fsync:error=EIO:when=1 uuidkit stamp folder/in.csv --in-place
    same "$status" 2
    contains "$output" 'Input/output error; it is left as it was'
    same "$(xargs <folder/in.csv)" 'key a'
}

@test "of two at once, one is refused" {
    needs_strace
    held_at /^rename
    refuses 2 'has locked it' stamp folder/in.csv --in-place --column second
    wait $!
    same "$(head -1 folder/in.csv)" key,first
    same "$(ls -A folder)" in.csv
}

@test "a row appended just before the rename is kept" {
    # As it is; with no lease; and with no exchange, where the plain rename is the one delayed.
    for limit in '/^rename' '/^rename -e inject=fcntl:error=EINVAL' \
        'rename -e inject=renameat2:error=EINVAL'; do
        [[ $limit == /* || $(uname -m) == x86_64 ]] || continue
        rm -rf folder && needs_strace
        # shellcheck disable=SC2086
        held_at $limit
        echo b >>folder/in.csv
        wait $! && false
        contains "$(<messages)" 'something else changed it'
        same "$(xargs <folder/in.csv)" 'key a b'
        same "$(ls -A folder)" in.csv
    done
}

@test "a file that an editor saves just before the rename is kept" {
    needs_strace
    held_at /^rename
    echo saved >folder/new && mv folder/new folder/in.csv
    wait $! && false
    same "$(<folder/in.csv)" saved
    same "$(ls -A folder)" in.csv
}

@test "a row appended just after the file was read is kept" {
    needs_strace
    held_at fsync
    echo b >>folder/in.csv
    wait $! && false
    same "$(xargs <folder/in.csv)" 'key a b'
}
