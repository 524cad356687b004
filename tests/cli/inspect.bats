#!/usr/bin/env bats
load helper

# members FILTER ARGUMENT...: prints these members of the JSON, with spaces between.
members() {
    uuidkit inspect --json "${@:2}" | jq -r "[$1] | map(tostring) | join(\" \")"
}

@test "JSON has every field of a v1, v6 and v7 of RFC 9562" {
    all='.uuid, .kind, .variant, .version, .time, .unix_ms, .node, .clock_seq'
    same "$(members "$all" "${V1^^}")" \
        "$V1 v1 rfc 1 2022-02-22T19:22:22.0000000Z 1645557742000 9f6bdeced846 13256"
    same "$(members "$all" "$V6")" \
        "$V6 v6 rfc 6 2022-02-22T19:22:22.0000000Z 1645557742000 9f6bdeced846 13256"
    same "$(members "$all" "$V7")" "$V7 v7 rfc 7 2022-02-22T19:22:22.000Z 1645557742000 null null"
    same "$(members "$all" "$V4")" "$V4 v4 rfc 4 null null null null"
}

@test "the input comes back as valid JSON, in any spelling" {
    same "$(members .input "\\x${V7//-/}")" "\\x${V7//-/}"
    same "$(members .input " \"{${V7^^}}\", ")" "{${V7^^}}"
    same "$(members '.input, .uuid' --from binary --from-order java <<<0123456789abcde)" \
        "3031323334353637383961626364650a 37363534-3332-3130-0a65-646362613938"
}

@test "times at the ends of each range" {
    same "$(members '.unix_ms' ffffffff-ffff-7fff-bfff-ffffffffffff)" 281474976710655
    same "$(members '.time' 00000000-0000-1000-8000-000000000000)" 1582-10-15T00:00:00.0000000Z
    # 100 ns after a time before 1970 rounds down, not toward zero.
    same "$(members '.unix_ms' 00000001-0000-1000-8000-000000000000)" -12219292800000
}

@test "ids with no RFC layout have no time" {
    some='.kind, .variant, .version, .time'
    same "$(members "$some" 017f22e2-79b0-7cc3-d8c4-dc0c0c07398f)" "other microsoft null null"
    same "$(members "$some" 017f22e2-79b0-9cc3-98c4-dc0c0c07398f)" "other rfc 9 null"
    same "$(members "$some" 000003e8-9414-21ec-b300-00005e005301)" "v2 rfc 2 null"
    same "$(members "$some" 00000000-0000-0000-0000-000000000000)" "nil ncs null null"
    same "$(members "$some" ffffffff-ffff-ffff-ffff-ffffffffffff)" "max future null null"
}

@test "a ULID's first 48 bits are its time; a TypeID is read by its version" {
    same "$(members '.kind, .unix_ms' 01ARYZ6S41TSV4RRFFQ69G5FAV)" "ulid 1469918176385"
    same "$(members '.kind, .unix_ms' user_01fwhe4ydgfk1shh6w1g60eecf)" "v7 1645557742000"
}

@test "both readings are shown, and the spelling or --kind says which comes first" {
    both='.kind, .time[:19], .version, .node, .other_reading.kind'
    seq="seq 2026-10-08T22:30:15 null null v1"
    same "$(members "$both" 20261008223015ee9719b1662b6b70e7)" "$seq"
    same "$(members "$both" 20261008-2230-15ee-9719-b1662b6b70e7 --kind seq)" "$seq"
    same "$(members "$both" 20261008-2230-15ee-9719-b1662b6b70e7 --precision second)" "$seq"
    v1="v1 2936-11-24T09:41:13 1 b1662b6b70e7 seq"
    same "$(members "$both" 20261008-2230-15ee-9719-b1662b6b70e7)" "$v1"
    same "$(members "$both" 20261008223015ee9719b1662b6b70e7 --kind v1)" "$v1"
    same "$(members "$both" 20261008223015ee9719b1662b6b70e7 --from-kind v1)" "${v1% *} null"
    contains "$(uuidkit inspect 20261008223015ee9719b1662b6b70e7)" "a v1 of 2936-11-24"
    contains "$(uuidkit inspect --table 20261008-2230-15ee-9719-b1662b6b70e7)" "or seq of 2026-10-08T22:30:15Z"
}

@test "a SeqUUID is recognised by a real date in 1970-2199" {
    same "$(members '.kind, .time' 20261008-2230-39ee-1719-b1662b6b70e7)" "seq 2026-10-08T22:30:39Z"
    same "$(members '.kind, .time, .version' 20261008-2230-8abc-a719-b1662b6b70e7)" "seq 2026-10-08T22:30:00Z 8"
    same "$(members .kind 20260230223039ee1719b1662b6b70e7)" other
    same "$(members .kind 19691231223039ee1719b1662b6b70e7)" other
    same "$(members .time 19691231223039ee1719b1662b6b70e7 --kind seq)" 1969-12-31T22:30:39Z
    refuses 1 "its kind is v4" inspect --kind seq "$V4"
}

@test "--precision leaves a random id alone that starts like a date in another era" {
    same "$(members .kind --precision second 73011008-2230-45ee-9719-b1662b6b70e7)" v4
}

@test "precision, offset and zone" {
    id=20261008223039123719b1662b6b70e7
    same "$(members .time "$id" --precision millisecond)" 2026-10-08T22:30:39.123Z
    same "$(members .time "$id" --precision minute)" 2026-10-08T22:30:00Z
    same "$(members .time "$id" --utc-offset +08:00)" 2026-10-08T14:30:39Z
    same "$(members .time "$id" --tz America/New_York)" 2026-10-08T18:30:39-04:00
}

@test "only a node without the multicast bit is called a MAC address" {
    same "$(members .exposes_mac c232ab00-9414-11ec-b3c8-00005e005301 "$V1" "$V4" | xargs)" "true false false"
    contains "$(uuidkit inspect c232ab00-9414-11ec-b3c8-00005e005301)" "00:00:5e:00:53:01, a network card's MAC"
}

@test "one id gets a picture of its fields, as an argument or a line" {
    picture=$(uuidkit inspect "$V6")
    contains "$picture" "1ec9414c-232a-.b00-....-............  time"
    contains "$picture" "........-....-6...-....-............  version"
    contains "$picture" "........-....-....-....-9f6bdeced846  node"
    prints "$picture" inspect <<<"$V6"
    contains "$(uuidkit inspect 20261008223039ee1719b1662b6b70e7)" "2026-10-08 22:30:39 UTC"
    contains "$(uuidkit inspect "$V7" --tz +05:30)" "2022-02-23 00:52:22.000 +05:30"
}

@test "every kind's picture fits 80 columns and shows each digit once" {
    for id in 017f22e2-79b0-{0,1,2,3,4,5,6,7,8,f}cc3-98c4-dc0c0c07398f \
        20261008-2230-{39,8a}ee-{1,a}719-b1662b6b70e7 01FWHE4YDGFK1SHH6W1G60EECF; do
        uuidkit inspect "$id" >picture
        same "$(grep '.\{81\}' picture)" ""
        same "$(sed -n '4,/^$/p' picture | cut -c 3-38 | tr -cd 0-9a-f | wc -c)" 32
    done
}

@test "several ids get a table, and a bad one does not stop the rest" {
    refuses 1 "(standard input):2:" inspect < <(printf '%s\n' "$V7" nonsense "$V4")
    same "$(tr -s ' ' <<<"$output")" "ID KIND TIME NOTE
$V7 v7 2022-02-22T19:22:22.000Z
$V4 v4 -"
    prints "$V4  v4     -" inspect --no-header "$V4"
}

@test "an absurd time is doubted, and no MAC address is claimed for it" {
    draft=065e5a96-172c-771e-8000-bbac546447e1 bluetooth=0000180d-0000-1000-8000-00805f9b34fb
    same "$(members '.time[:4], .doubts[0]' $draft)" "2191 future"
    same "$(members '.time[:4], .doubts[0], .exposes_mac' $bluetooth)" "1582 early false"
    same "$(members '.doubts, .other_order' "$V7")" "[] null"
    contains "$(uuidkit inspect $draft)" "doubtful: that is more than a year ahead"
    run -0 uuidkit inspect $bluetooth
    contains "$output" "doubtful: that is before 1990"
    [[ $output != *MAC* ]]
    run -0 uuidkit inspect --table $bluetooth
    contains "$output" "doubtful time"
    [[ $output != *MAC* ]]
}

@test "a v4 is not said to reveal nothing, since its maker may have put a time in it" {
    contains "$(uuidkit inspect "$V4")" "nothing, if it was made at random"
}

@test "swapped bytes are pointed out" {
    swapped=63DD0AD3-A111-DD11-B2EB-00005E005301
    same "$(members '.version, .doubts[0], (.other_order | .order, .uuid, .kind, .time[:4])' $swapped)" \
        "13 byte_order guid d30add63-11a1-11dd-b2eb-00005e005301 v1 2008"
    [[ $(uuidkit inspect $swapped) == *"a v1 of 2008-"*", with --from-order guid" ]]
    [[ $(uuidkit inspect --table $swapped) == *"version 13; or v1 of 2008-"*" with --from-order guid" ]]
    same "$(members '.kind, .doubts' --from-order guid $swapped)" "v1 []"
}
