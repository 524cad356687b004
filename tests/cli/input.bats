#!/usr/bin/env bats
# Gzip, encodings, limits and live pipes, which every subcommand shares.
load helper

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    uuidkit new -n 20000 >ids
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
    for job in check grep stats stamp; do
        refuses 1 "--encoding utf-16le" $job saved
    done
    refuses 1 "--encoding utf-16be" grep < <(iconv -t utf-16be ids | gzip)
    prints "" check --encoding utf-16le saved
    refuses 2 "unknown encoding" check --encoding utf-17 saved
}

@test "other compression is named, not searched in vain" {
    python3 -c 'import bz2, lzma, zipfile
text = open("ids", "rb").read(370)
open("xz", "wb").write(lzma.compress(text))
open("bzip2", "wb").write(bz2.compress(text))
zipfile.ZipFile("zip", "w", zipfile.ZIP_DEFLATED).writestr("ids", text)'
    printf '\x28\xb5\x2f\xfd\x20\0\1\0\0' >zstd
    for format in xz bzip2 zip zstd; do
        refuses 1 " $format" stats <$format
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

@test "gzip files may be joined and padded" {
    { gzip <ids && gzip </dev/null && gzip <ids && head -c 600 /dev/zero; } >joined
    uuidkit convert <joined | cmp - <(cat ids ids)
}

@test "damaged gzip is status 2, and its broken last line is not used" {
    gzip <ids | head -c 50000 >short
    refuses 2 "the gzip data is cut short" new v5 --namespace dns <short
    same "$output" "$(head -n "${#lines[@]}" ids | uuidkit new v5 --namespace dns)"
    { gzip <ids | head -c -8 && printf 12345678; } >wrong
    refuses 2 "wrong: the gzip data is damaged" check wrong
}

@test "input may arrive a byte at a time" {
    prints "$V7" convert < <(printf '%s\r\n' "$V7" | iconv -t utf-16 | trickle)
    prints "$V7" convert < <(printf '\357\273\277%s' "$V7" | gzip | trickle)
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
