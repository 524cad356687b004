#!/usr/bin/env bats
# Compression, encodings, limits and live pipes, which every subcommand shares.
load helper

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    uuidkit new -n 20000 >ids
    same "$(wc -l <ids)" 20000
}

# Writes standard input again a byte at a time, so that reads end inside marks and characters.
trickle() {
    python3 -c 'import os, sys, time
for byte in sys.stdin.buffer.read():
    os.write(1, bytes([byte]))
    time.sleep(0.001)'
}

@test "a byte-order mark names the encoding, over --encoding" {
    for encoding in utf-8 utf-16le utf-16be utf-32le utf-32be; do
        { printf '\357\273\277' && sed 's/$/\r/' ids; } | iconv -f utf-8 -t "$encoding" >saved
        uuidkit convert <saved | cmp - ids
        gzip <saved | uuidkit convert --encoding latin1 | cmp - ids
    done
}

@test "without a mark nothing is guessed" {
    head -2 ids | iconv -t utf-16le >saved
    for job in check stats stamp; do
        refuses 1 "--encoding utf-16le" $job saved
    done
    refuses 2 "--encoding utf-16be" grep < <(iconv -t utf-16be ids | gzip)
    prints "" check --encoding utf-16le saved
    refuses 2 "unknown encoding" check --encoding utf-17 saved
}

PACKERS=(gzip zstd 'pzstd -p 1' xz 'bzip2 -1')

@test "compressed input is read: joined, padded, empty, encoded or a byte at a time" {
    head -3000 ids >some
    for pack in "${PACKERS[@]}"; do
        { $pack <ids && $pack </dev/null && $pack <some && head -c 600 /dev/zero; } >joined
        uuidkit convert <joined | cmp - <(cat ids some)
        iconv -t utf-16be some | $pack | uuidkit convert --encoding utf-16be | cmp - some
        iconv -t latin1 some | $pack | uuidkit convert --encoding latin1 | cmp - some
        prints "" convert < <($pack </dev/null)
        prints "$V7" convert < <(printf '\357\273\277%s' "$V7" | $pack | trickle)
    done
}

@test "damaged compression is status 2, and its broken last line is not used" {
    for pack in "${PACKERS[@]}"; do
        format=${pack%% *} format=${format#p}
        $pack <ids >whole
        head -c 200000 whole >short
        refuses 2 "the $format data is cut short" new v5 --namespace dns <short
        same "$output" "$(head -n "${#lines[@]}" ids | uuidkit new v5 --namespace dns)"
        head -c -1 whole >short
        refuses 2 "short: the $format data is cut short" stats short
        { head -c -3 whole && printf 123; } >wrong
        refuses 2 "wrong: the $format data is damaged" stats wrong
        cat whole ids >wrong
        refuses 2 "wrong: the $format data is damaged" stats wrong
    done
    refuses 2 "too much memory" stats < <(printf '\x28\xb5\x2f\xfd\0\xa8\1\0\0')
}

@test "other containers are named, not searched in vain" {
    python3 -m zipfile -c packed.zip ids
    for option in --json --encoding=latin1; do
        refuses 1 "zip archive" stats $option packed.zip
        refuses 1 "compressed twice" stats $option < <(head -9 ids | xz | gzip)
        refuses 1 "lzma" stats $option < <(head -9 ids | xz --format=lzma)
        refuses 1 "lz4" stats $option < <(printf '\x04\x22\x4d\x18')
    done
}

@test "text that only starts like compression is text" {
    for start in BZh9 P PK 'P*M' ']'; do
        prints "$V7" grep -o <<<"$start $V7"
    done
}

@test "lines may end in CR alone, in a file of any size" {
    tr '\n' '\r' <ids | uuidkit new v5 --namespace dns | cmp - <(uuidkit new v5 --namespace dns <ids)
    refuses 1 ":500001:1: 'x'" check < <(uuidkit new -n 500000 | tr '\n' '\r' && echo x)
    prints "2:$V7"$'\n'"3:$V4" grep -n < <(printf 'a\r%s\r\n%s\r' "$V7" "$V4" | trickle)
    prints "1:$V7"$'\r' grep -n < <(printf '%s\r\n' "$V7" | trickle)
}

@test "text that breaks its encoding is reported with the place" {
    refuses 1 "not valid ascii at byte 38" convert --encoding ascii < <(printf '%s\n\351\n' "$V4")
    same "$output" "$V4"
    refuses 1 "not valid UTF-16LE at byte 5" check < <(printf '\377\376\n\0\n')
}

@test "input may arrive a byte at a time" {
    prints "$V7" convert < <(printf '%s\r\n' "$V7" | iconv -t utf-16 | trickle)
}

@test "a live pipe is answered line by line, plain or gzip" {
    python3 - "$V7" <<'END'
import select, subprocess, sys, zlib
line = sys.argv[1].encode() + b"\n"
packer = zlib.compressobj(wbits=31)
for pack in (bytes, lambda data: packer.compress(data) + packer.flush(zlib.Z_SYNC_FLUSH)):
    with subprocess.Popen(["uuidkit", "convert"], stdin=-1, stdout=-1, stderr=-1, bufsize=0) as child:
        for _ in range(3):
            child.stdin.write(pack(line.upper()))
            assert select.select([child.stdout], [], [], 20)[0], "no answer"
            assert child.stdout.readline() == line
END
}

@test "a line may be 16 MiB, and an endless one is refused" {
    head -c 16M /dev/zero >name
    expected=$(python3 -c 'import uuid; print(uuid.uuid5(uuid.NAMESPACE_DNS, "\0" * 2**24))')
    prints "$expected" new v5 --namespace dns < <(cat name && printf '\r\n')
    refuses 1 ":2: the line is longer than 16 MiB" new v5 --namespace dns < <(echo && cat name && echo x)
    refuses 1 "/dev/zero:1: the line is longer than 16 MiB" check /dev/zero
}

@test "a file is not read while the output lengthens it" {
    run bash -c 'uuidkit convert <ids >>ids'
    same "$status" 2
    contains "$output" "the input file is also the output"
}

@test "nor while messages lengthen it" {
    echo junk >errors.txt
    run bash -c 'ulimit -f 1000; uuidkit check errors.txt 2>>errors.txt'
    same "$status" 2
    same "$(<errors.txt)" $'junk\nuuidkit: errors.txt: the input file is also where messages go'
}

@test "a large file, which a second thread reads ahead, arrives whole" {
    uuidkit new -n 250000 | awk '{ printf "%" (NR % 50000 ? NR % 40 : 700000) "s%s\n", "", $0 }' >large
    uuidkit grep -n large | cmp - <(grep -n '' large)
    uuidkit grep -B 2000 --id "$(tail -n 1 large | tr -d ' ')" large | cmp - <(tail -n 2001 large)
    uuidkit convert --text large | cmp - large
    uuidkit grep -m 200000 large | cmp - <(head -n 200000 large)
    tr '\n' '\r' <large >mac
    prints 250000 grep -c mac
}
