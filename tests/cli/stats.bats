#!/usr/bin/env bats
# shellcheck disable=SC2154  # run sets $stderr

load helper

SEQ=20261008223039ee1719b1662b6b70e7

# field FILTER ARGUMENT...: what jq finds in the audit.
field() {
    uuidkit stats --json "${@:2}" | jq -c "$1"
}

# Writes a v7 for each Unix second on standard input.
v7_at() {
    local second
    while read -r second; do
        printf '%012x7000800000000000%04x\n' $((second * 1000)) $((serial += 1))
    done | sed -E 's/(.{8})(.{4})(.{4})(.{4})/\1-\2-\3-\4-/'
}

# Ids whose bits look random and are the same on every run.
fixed_ids() {
    seq "$1" | uuidkit new v5 --namespace dns
}

@test "reports on a log" {
    echo "a $V7 b {${V7^^}} $V4 $V1 $V6 $SEQ, $V7" >log
    prints "\
Kind          Total     Distinct   In order
v1                1            1
v4                1            1
v6                1            1
v7                3            1
seq               1            1
all               7            5      75.0%

Duplicates    2 repeats of 1 id, which --duplicates lists
MAC addresses none
Byte-swapped  none
Time span     2022-02-22T19:22:22.000Z to 2026-10-08T22:30:39Z

Ids made in 1 second, from
  2022-02-22T19:22:22Z  3 ########################################
  ...
  2026-10-08T22:30:39Z  1 ##############" stats log
    same "$(field '[.total, .distinct, .repeated, .kinds, .in_order, .time.count]' log)" \
        '[7,5,1,{"v1":1,"v4":1,"v6":1,"v7":3,"seq":1},0.75,4]'
}

@test "text with no ids is an empty audit, and a missing file is none" {
    same "$(field '[.total, .distinct, .kinds, .in_order, .time]' /dev/null)" '[0,0,{},null,null]'
    run -0 uuidkit stats /dev/null
    contains "$output" "no id holds a time"
    refuses 2 "missing: No such file" stats --json missing
    same "$output" ""
}

@test "finds duplicates across spellings and files" {
    printf '%s\n' "$V4" "$V7" "$SEQ" "$V6" >a
    printf '%s\n' "urn:uuid:${V7^^}" 20261008-2230-39ee-1719-b1662b6b70e7 "${V4//-/}" \
        01FWHE4YDGFK1SHH6W1G60EECF | gzip >b.gz
    refuses 0 "left out 1" stats --duplicates a b.gz
    same "$output" "$V7"$'\t2\n20261008-2230-39ee-1719-b1662b6b70e7\t2'
    same "$(field '[.duplicates[] | .count]' --duplicates --forms hex,ulid a b.gz)" '[2,3,2]'
    same "$(field '.duplicates' --duplicates --kind v7 a b.gz)" '[{"uuid":"'"$V7"'","count":2}]'
    prints "" stats --duplicates a
}

@test "agrees with sort and uniq on more ids than one chunk of the set holds" {
    fixed_ids 300000 >ids
    { cat ids && awk 'NR % 601 == 1 || NR == 262144 || NR == 262145' ids ids; } >log
    same "$(field .distinct log)" 300000
    LC_ALL=C sort log | uniq -cd | awk '{ print $2 "\t" $1 }' >expected
    uuidkit stats --duplicates log | LC_ALL=C sort | cmp - expected
}

@test "measures order overall and within each kind" {
    paste -d '\n' <(seq 1700000001 1700000100 | v7_at) <(fixed_ids 100 | LC_ALL=C sort -r) >log
    same "$(field .kinds_in_order log)" '{"v5":0,"v7":1}'
    { seq 1700000001 1700002000 && echo 1700000000; } | v7_at >log
    contains "$(uuidkit stats log)" "99.9%"
}

@test "the histogram matches date at every scale, in any order, with strays" {
    while read -r step format period; do
        { seq 1700000000 "$step" $((1700000000 + 99 * step)) && echo 86400; } >seconds
        sed 's/^/@/' seconds | TZ=Europe/Berlin date -f - "+$format" | sort | uniq -c |
            awk '{ print $2, $1 }' >expected
        for order in -n -rn -R; do
            sort "$order" seconds | v7_at | uuidkit stats --json --tz Europe/Berlin >audit
            same "$(jq -r .time.period audit)" "$period"
            jq -r '.time.histogram[] | "\(.start) \(.count)"' audit | sed 's/+0[12]:00//' |
                diff - expected
        done
    done <<'END'
10 %FT%R:00 1 minute
800 %FT%H:00:00 1 hour
20000 %FT00:00:00 1 day
500000 %Y-%m-01T00:00:00 1 month
5000000 %Y-01-01T00:00:00 1 year
END
}

@test "a sixth of a month ends with the month" {
    seq 1704067200 86400 $((1704067200 + 59 * 86400)) | v7_at >log # 2024-01-01 to 02-29
    same "$(field '[.time.histogram[].count]' log)" '[5,5,5,5,5,6,5,5,5,5,5,4]'
}

@test "the histogram holds the whole range of times" {
    { seq 0 $((281474976710 / 500)) 281474976710 | v7_at && echo 00000000-0000-1000-8000-010000000000; } >log
    same "$(field '.time | [.earliest, ([.histogram[].count] | add), .histogram[-1].start]' log)" \
        '["1582-10-15T00:00:00.0000000Z",502,"10000-01-01T00:00:00Z"]'
}

@test "lists MAC addresses, commonest first, but not random nodes" {
    printf '%s\n' "$V1" "${V1%-*}-0000c0000001" "${V1%-*}-00a0c91e6bf6" "${V6%-*}-00a0c91e6bf6" \
        "${V4%-*}-00a0c91e6bf6" >log
    same "$(field .mac log)" '{"count":3,"complete":true,"addresses":[{"node":"00a0c91e6bf6","count":2},{"node":"0000c0000001","count":1}]}'
    contains "$(uuidkit stats log)" "00:a0:c9:1e:6b:f6 in 2"
    seq -f "${V1%-*}-%012.0f" 102000 >log
    contains "$(uuidkit stats log)" "MAC addresses at least 100"
}

@test "names the byte order of swapped ids among sound ones" {
    fixed_ids 600 >ids
    for order in guid mysql java; do
        { head -n 300 ids && tail -n 300 ids | uuidkit convert --order "$order"; } >log
        same "$(field '.byte_swapped | map([.order, .count > 180 and .count <= 300])' log)" \
            "[[\"$order\",true]]"
        grep -qxF "$(field '.byte_swapped[0].restored' log | tr -d '"')" ids
    done
    contains "$(uuidkit stats <<<e2227f01-b079-c37c-98c4-dc0c0c07398f)" "would be $V7"
}

@test "random values and sound ids do not look swapped" {
    fixed_ids 2000 >ids
    same "$(field .byte_swapped ids)" '[]'
    sed -E 's/(.)(.)(.{12}).(.{4})./\1\2\3\1\4\2/' ids >log # any version and variant
    same "$(field '[.byte_swapped, .kinds.other > 1000]' log)" '[[],true]'
}

@test "ids that --forms would count are not left out unsaid" {
    { fixed_ids 40 | tr -d - && echo "$V4 d41d8cd98f00b204e9800998ecf8427e 01FWHE4YDGFK1SHH6W1G60EECF"; } >log
    contains "$(uuidkit stats log)" "Left out      40 that may be ids, which --forms hex counts"
    refuses 0 "left out 40" stats --duplicates log
    same "$(field '[.total, .left_out]' log)" '[1,{"hex":40,"ulid":1}]'
    same "$(field '[.total, .left_out]' --forms hex,ulid log)" '[43,{}]'
    same "$(field .kinds --forms typeid <<<01fwhe4ydgfk1shh6w1g60eecf)" '{"v7":1}'
}
