#!/usr/bin/env bats
load helper

hex() {
    printf '[0-9a-f]{%s}' "$1"
}

@test "the default is one v4" {
    [[ $(uuidkit new) =~ ^$(hex 8)-$(hex 4)-4$(hex 3)-[89ab]$(hex 3)-$(hex 12)$ ]]
}

@test "each live kind has its version, and never repeats" {
    for version in 1 4 6 7; do
        uuidkit new "V$version" -n 5000 >ids
        same "$(sort -u ids | grep -cE "^.{14}$version...-[89ab].{16}$")" 5000
    done
}

@test "v6, v7 and every SeqUUID increase, across runs too" {
    for kind in v6 v7 seq "seq --precision minute" "seq --precision millisecond"; do
        # shellcheck disable=SC2086  # the kind has options
        for count in 3000 1 3000; do uuidkit new $kind -n "$count"; done >ids
        same "$(wc -l <ids)" 6001
        LC_ALL=C sort -cu ids
    done
}

@test "a live id holds the present time" {
    before=$(date -u +%Y%m%d%H%M%S) seq=$(uuidkit new seq) after=$(date -u +%Y%m%d%H%M%S)
    [[ $seq =~ ^$(hex 32)$ ]]
    ((before <= ${seq:0:14} && ${seq:0:14} <= after))

    before=$(date +%s%3N) v7=$(uuidkit new v7) after=$(date +%s%3N)
    ((before <= 16#${v7:0:8}${v7:9:4} && 16#${v7:0:8}${v7:9:4} <= after))
}

@test "a random node has the multicast bit, so it is no MAC address" {
    for kind in v1 v6; do
        same "$(uuidkit new "$kind" -n 1000 | grep -cE '^.{25}[13579bdf]')" 1000
    done
}

@test "counts are written as people write them" {
    for count in 2000 2_000 2e3 0x7d0 02000; do
        same "$(uuidkit new -n "$count" | wc -l)" 2000
    done
    same "$(uuidkit new -n 1,000,000 --format binary | wc -c)" 16000000
    prints "" new -n 0
    for count in ten -1 1.5 1.000 1,000 1e-1 "" 5x 18446744073709551616 1e30; do
        refuses 2 "--count '$count': expected a whole number" new -n "$count"
    done
}

@test "Nil, Max and v8" {
    prints $'00000000-0000-0000-0000-000000000000\n00000000-0000-0000-0000-000000000000' new nil -n 2
    prints FFFFFFFF-FFFF-FFFF-FFFF-FFFFFFFFFFFF new max --upper
    prints 2489e9ad-2ee2-8e00-8ec9-32d5f69181c0 new v8 --bytes 2489e9ad2ee20e000ec932d5f69181c0
    refuses 2 "expected 32 hex digits, not 4" new v8 --bytes abcd
    refuses 2 "v8 needs --bytes" new v8
}

@test "names give the ids of RFC 9562" {
    prints 5df41881-3aed-3515-88a7-2f4a814cf09e new v3 --namespace dns --name www.example.com
    prints 2ed6657d-e927-568b-95e1-2665a8aea6a2 new v5 --namespace DNS --name www.example.com
    prints 5c146b14-3c52-8afd-938a-375d0df1fbf6 new sha256 --namespace dns --name www.example.com
}

@test "any bytes are a name, and any id a namespace" {
    prints f59bd349-ba54-596a-ac1c-3587d350faeb \
        new v5 --namespace efca7b02-deaf-dead-d3de-c0ffeec0ffee --name a
    prints 320e0ad3-b43c-518a-b155-2d6bb74ba856 new v5 --namespace dns --name-hex 6100ff62
    prints 320e0ad3-b43c-518a-b155-2d6bb74ba856 new v5 --namespace dns < <(printf 'a\0\377b')
    prints 4ebd0208-8328-5d69-8c44-ec50939c0967 new v5 --namespace dns --name ''
    prints 4ebd0208-8328-5d69-8c44-ec50939c0967 new v5 --namespace dns --name-hex ''
    refuses 2 "two hex digits at column 3" new v5 --namespace dns --name-hex 61f
}

@test "lines are names, with only the line end and a byte-order mark removed" {
    expected=$(python3 -c 'import uuid
for name in ["a", "", " b ", "\"\u00e9\",", *map(str, range(3000)), "last"]:
    print(uuid.uuid5(uuid.NAMESPACE_URL, name))')
    { printf 'a\r\n\n b \n"\303\251",\n' && seq 0 2999 && printf last; } >names
    prints "$expected" new v5 --namespace url <names
    prints "$expected" new v5 --namespace url < <(printf '\357\273\277' && cat names)
    prints "$expected" new v5 --namespace url < <(iconv -f utf-8 -t utf-16 names)
    prints "$expected" new v5 --namespace url --encoding latin1 < <(iconv -f utf-8 -t latin1 names)
    prints "" new v5 --namespace url </dev/null
}

@test "a v7 from a time and a name is SHA-256 under the time" {
    # The tail is that of the SHA-256 example in RFC 9562, appendix B.2.
    prints 017f22e2-79b0-7afd-938a-375d0df1fbf6 \
        new v7 --at @1645557742 --namespace dns --name www.example.com
}

@test "node, clock sequence and time build the ids of RFC 9562" {
    prints "$V1" new v1 --at 2022-02-22T19:22:22Z --clock-seq 13256 --node 9f6bdeced846
    prints "$V6" new v6 --at @1645557742 --clock-seq 0x33c8 --node 9F:6B:DE:CE:D8:46
    refuses 2 "from 0 to 16383" new v6 --at now --clock-seq 16384 --node 9f6bdeced846
}

@test "a node ends every live id" {
    same "$(uuidkit new v6 -n 3000 --node 00005e005301 | sort -u | grep -c -e -00005e005301$)" 3000
    same "$(uuidkit new seq -n 3000 --node 2a | sort -u | grep -c 002a$)" 3000
    refuses 2 "expected 12 hex digits" new v1 --node 2a
    refuses 2 "1 to 4 hex digits" new seq --node 12345
}

@test "options that would repeat ids are refused" {
    refuses 2 "could repeat ids" new v1 --clock-seq 1
    refuses 2 "could repeat ids" new v1 --clock-seq 1 --node 9f6bdeced846
    refuses 2 "could repeat ids" new v1 --clock-seq 1 --at now
    refuses 2 "could repeat ids" new v6 --at now --node 9f6bdeced846
    refuses 2 "for live ids" new seq --at now --node 1
    refuses 2 "same id every time" new v1 -n 2 --at now --clock-seq 1 --node 9f6bdeced846
    refuses 2 "same id every time" new v5 -n 2 --namespace dns --name a
    refuses 2 "same id every time" new v8 -n 2 --bytes "$V4"
}

@test "an option that the kind would ignore is refused" {
    refuses 2 "--at applies only to" new --at now
    refuses 2 "--node applies only to" new v7 --node 1
    refuses 2 "--bytes applies only to" new v4 --bytes "$V4"
    refuses 2 "--precision applies only to seq" new v7 --precision minute
    refuses 2 "--namespace applies only to" new v7 --namespace dns --name a
    refuses 2 "needs --namespace" new v5 --name a
    refuses 2 "--namespace 'dsn'" new v5 --namespace dsn --name a
    refuses 2 "kind 'v9': expected one of" new v9
    refuses 2 "a count goes after -n" new v4 10
}

@test "a SeqUUID spells the time at its precision and offset" {
    at=(--at 2026-10-08T22:30:39.123Z)
    [[ $(uuidkit new seq "${at[@]}") =~ ^20261008223039..[0-7] ]]
    [[ $(uuidkit new seq "${at[@]}" --precision millisecond) == 20261008223039123* ]]
    [[ $(uuidkit new seq "${at[@]}" --precision minute -f canonical) == 20261008-2230-8???-[ab]* ]]
    [[ $(uuidkit new seq "${at[@]}" --utc-offset +08:00) == 20261009063039* ]]
}

@test "a time outside the kind's range is an error, never wrapped" {
    [[ $(uuidkit new v7 --at @281474976710.655) == ffffffff-ffff-7* ]]
    refuses 2 "out of range: a v7 holds 1970" new v7 --at @281474976710.656
    refuses 2 "out of range: a v7 holds 1970" new v7 --at @-0.001
    refuses 2 "out of range: a v1 or v6 holds 1582" new v6 --at 1582-10-14
}

@test "twenty million ids stream in under 10 MB" {
    [[ -z ${UUIDKIT_SANITIZE-} ]] || skip "a sanitizer has its own memory"
    same "$(env time -f %M -o kilobytes uuidkit new v7 -n 20000000 | wc -l)" 20000000
    (($(<kilobytes) < 10000))
}
