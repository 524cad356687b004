#!/usr/bin/env bats
# Real programs, as the system built them, on the drop-in.

setup() {
    PATH=/usr/bin:/usr/sbin:/bin:/sbin:$PATH
    cd "$BATS_TEST_TMPDIR" || return
    v1='[0-9a-f]{8}-[0-9a-f]{4}-1[0-9a-f]{3}-[89ab][0-9a-f]{3}-.[13579bdf][0-9a-f]{10}'
    v4='[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}'
    # RFC 9562, appendix A: www.example.com in the DNS namespace.
    v3=5df41881-3aed-3515-88a7-2f4a814cf09e
    v5=2ed6657d-e927-568b-95e1-2665a8aea6a2
    as_user=()
    mkdir -m 777 lib loader
    cp "$DROP_IN" lib/libuuid.so.1
}

# Runs a program, and fails unless the loader bound one of its calls to the drop-in.
on_drop_in() {
    rm -f loader/*
    "${as_user[@]}" env LD_LIBRARY_PATH="$PWD/lib" LD_DEBUG=bindings \
        LD_DEBUG_OUTPUT="$PWD/loader/log" "$@" &&
        grep -q "to $PWD/lib/libuuid.so.1 .*\`uuid_" loader/*
}

@test "uuidgen makes every version" {
    {
        on_drop_in uuidgen
        on_drop_in uuidgen --random
        on_drop_in uuidgen --time
        on_drop_in uuidgen --md5 --namespace @dns --name www.example.com
        on_drop_in uuidgen --sha1 --namespace @dns --name www.example.com
    } >ids
    [[ $(xargs <ids) =~ ^$v4\ $v4\ $v1\ $v3\ $v5$ ]]
}

@test "uuidparse says what it says on libuuid" {
    ids=(C232AB00-9414-11EC-B3C8-9F6BDECED846 "$v3" "$v5" "$(uuidgen)" not-an-id
        00000000-0000-0000-0000-000000000000 017f22e2-79b0-4cc3-d8c4-dc0c0c07398f)
    TZ=UTC on_drop_in uuidparse "${ids[@]}" >ours
    TZ=UTC uuidparse "${ids[@]}" | diff - ours
    grep -q 'time-based *2022-02-22 19:22:22' ours
}

@test "mke2fs labels a sound file system" {
    for choice in "random $v4" "time $v1" "$v5 $v5"; do
        on_drop_in mke2fs -q -F -t ext4 -U "${choice% *}" disk.img 4M
        dumpe2fs -h disk.img | grep -E "^Filesystem UUID: +${choice#* }$"
        e2fsck -fn disk.img
    done
}

@test "Python's _uuid makes v1 ids, in a forked child too" {
    on_drop_in python3 -c '
import os, uuid, _uuid
uuid.uuid1()
child = os.fork()
for _ in range(1000):
    os.write(1, b"%s\n" % str(uuid.UUID(bytes=_uuid.generate_time_safe()[0])).encode())
if child:
    os.wait()' | cat >ids
    grep -q "to $PWD/lib/libuuid.so.1 .*uuid_generate_time_safe" loader/*
    [[ $(sort -u ids | grep -cxE "$v1") == 2000 ]]
}

# bats test_tags=slow
@test "PostgreSQL's uuid-ossp makes every version" {
    programs=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1)
    if ((EUID == 0)); then
        as_user=(setpriv --reuid nobody --regid nogroup --clear-groups)
        chmod a+x "$BATS_RUN_TMPDIR" "$PWD/.." .
    fi
    mkdir -m 777 server
    "${as_user[@]}" "$programs/initdb" --no-sync --no-locale server/data
    # Single-user mode needs no socket, and ends with its input.
    on_drop_in "$programs/postgres" --single -D server/data postgres >answers <<'SQL'
CREATE EXTENSION "uuid-ossp"
SELECT concat_ws(' ', uuid_generate_v1(), uuid_generate_v1mc(), uuid_generate_v4(), \
    uuid_generate_v3(uuid_ns_dns(), 'www.example.com'), \
    uuid_generate_v5(uuid_ns_dns(), 'www.example.com'))
SELECT count(DISTINCT uuid_generate_v1()) FROM generate_series(1, 100000)
SQL
    grep -E "\"$v1 $v1 $v4 $v3 $v5\"" answers
    grep 'count = "100000"' answers
}
