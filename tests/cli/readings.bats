#!/usr/bin/env bats
# An id means the same in every spelling, and nothing is guessed between two readings.
# shellcheck disable=SC2154  # bats sets stderr
load helper

V4_OR_SEQ=21770110-0312-4231-8651-a73194c14014
V1_OR_SEQ=20261008-2230-1912-8176-e00ecf131413
ULID=01FWHE4YDGFK1SHH6W1G60EECF

# Writes the same seeded ids, of every kind and with two readings, to a file for each spelling.
spell_every_kind() {
    python3 - <<'END'
import base64, random, uuid
random.seed(10)
def fixed(bits, version):
    return bits & ~(0xF << 76 | 3 << 62) | version << 76 | 2 << 62
def dated(years):
    date = "%04d%02d%02d%02d%02d" % (random.randrange(*years), random.randint(1, 12), random.randint(1, 28),
                                     random.randrange(24), random.randrange(60))
    return int(date, 16) << 80 | random.getrandbits(80)
numbers = [0, 2**128 - 1]
for _ in range(12):
    numbers += [random.getrandbits(128), dated((1970, 2200)) & ~(1 << 63), dated((0, 10000))]
    for version in range(1, 9):
        numbers += [fixed(random.getrandbits(128), version), fixed(dated((1970, 2200)), version),
                    fixed(dated((0, 10000)), version)]
def digits(alphabet, width):
    return lambda u: "".join(alphabet[u.int // len(alphabet)**p % len(alphabet)] for p in reversed(range(width)))
base32 = digits("0123456789abcdefghjkmnpqrstvwxyz", 26)
for name, spell in {
    "canonical": str, "upper": lambda u: str(u).upper(), "hex": lambda u: u.hex, "braces": lambda u: f"{{{u}}}",
    "urn": lambda u: u.urn, "bytea": lambda u: "\\x" + u.hex, "typeid": lambda u: "user_" + base32(u),
    "ulid": lambda u: base32(u).upper(), "integer": lambda u: u.int,
    "base64": lambda u: base64.b64encode(u.bytes).decode(),
    "base58": digits("123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz", 22),
}.items():
    open(name, "w").writelines(f"{spell(uuid.UUID(int=n))}\n" for n in numbers)
END
}

# line_results FILE OPTION...: what convert and check make of it, less the quoted input.
line_results() {
    local job
    for job in "convert -f hex --kind "{v7,seq}" --at 2020-01-01" "convert --kind v6" \
        "check --kind "{v1,v4,v8,seq}; do
        # shellcheck disable=SC2086  # the job has options
        uuidkit $job "${@:2}" <"$1" 2>&1 || echo "status $?"
    done | sed -E "s/:[0-9]+: '[^']*':/:/"
}

# text_results FILE OPTION...: the same for grep and stats.
text_results() {
    local filter
    for filter in --kind={v1,v4,seq} --since=2020-01-01 --until=2100-01-01; do
        uuidkit grep -n --forms hex,ulid,typeid "$filter" "${@:2}" "$1" | cut -d : -f 1
    done
    uuidkit stats --json --forms hex,ulid,typeid "${@:2}" "$1"
}

@test "every spelling gives the same result in convert, check, grep and stats" {
    spell_every_kind
    for said in "" --from-kind=seq --from-kind=v1,v4,v7 --from-kind=ulid; do
        line_results canonical $said >lines
        text_results canonical $said >text
        (($(grep -cxE '[0-9a-f]{32}' lines) > 100 && $(wc -l <text) > 100))
        # Nothing but its spelling marks a ULID, so that one agrees only once the kind is said.
        for spelling in upper hex braces urn bytea typeid ${said:+ulid}; do
            line_results "$spelling" $said | diff lines -
            text_results "$spelling" $said | diff text -
        done
        for spelling in integer base64 base58; do
            line_results "$spelling" --from "$spelling" $said | diff lines -
        done
    done
}

@test "an id with two readings is not converted until --from-kind says which" {
    for id in $V4_OR_SEQ ${V4_OR_SEQ//-/}; do
        refuses 1 "a v4 or a SeqUUID; say which with --from-kind" convert --kind v7 --at 2020-01-01 "$id"
        same "$output" ""
        prints 016f5e66-e800-7231-8651-a73194c14014 convert --kind v7 --at 2020-01-01 --from-kind v4 "$id"
    done
    refuses 1 --from-kind convert --kind seq --precision millisecond $V1_OR_SEQ
    prints ${V1_OR_SEQ//-/} convert --kind seq --precision millisecond --from-kind seq $V1_OR_SEQ
    prints $V1_OR_SEQ convert ${V1_OR_SEQ//-/}
}

@test "a ULID is converted only with --from-kind, and then in any spelling" {
    prints "$V7" convert --kind v7 "$V7"
    refuses 1 --from-kind convert --kind v7 $ULID
    prints "$V7" convert --kind v7 --from-kind v7 $ULID
    hash=$(printf '%032d%s' 0 "${V7//-/}" | python3 -c 'import hashlib; print(hashlib.sha256(bytes.fromhex(input())).hexdigest())')
    for id in $ULID "$V7"; do
        [[ $(uuidkit convert --kind v7 --from-kind ulid "$id") == 017f22e2-79b0-7${hash:13:3}-?${hash:17:3}-${hash:20:12} ]]
    done
}

@test "--from-kind refuses other kinds wherever ids come one to a line" {
    refuses 1 "its kind is v4, which --from-kind does not list" convert --from-kind v7 "$V4"
    refuses 1 "its kind is v4, which --from-kind does not list" convert --kind seq --from-kind v1,v7 "$V4"
    refuses 1 "its kind is v4, which --from-kind does not list" inspect --from-kind v7 "$V4"
    refuses 1 "its kind is v4, which --from-kind does not list" check --from-kind v7 <<<"$V4"
    refuses 2 "--from-kind 'v9'" check --from-kind v9 </dev/null
}

@test "a filter passes either reading" {
    for kind in v1 seq; do
        prints "" check --kind $kind <<<$V1_OR_SEQ
    done
    refuses 1 "its kind is v1 or seq, which --kind" check --kind v4 <<<$V1_OR_SEQ
    refuses 1 "--kind does not allow" check --kind v1 --from-kind seq <<<$V1_OR_SEQ
}

@test "100,000 hyphenated millisecond SeqUUIDs are all found by time, and stay as they are" {
    python3 - >ids <<'END'
import random, uuid
random.seed(6)
for n in range(100000):
    print(uuid.UUID("2026100822%02d%02d%03d%015x" % (n // 1800, n // 30 % 60, random.randrange(1000), random.getrandbits(60))))
END
    prints 100000 grep -c --since 2026-10-08T22:00 --until 2026-10-08T23:00 ids
    uuidkit convert --from-kind seq --kind seq --precision millisecond -f canonical <ids >converted
    cmp ids converted
    uuidkit convert --text --from-kind seq --kind seq ids | cmp - ids
    ambiguous=$(grep -cE '^.{14}[1-7].{4}[89ab]' ids)
    same "$(uuidkit stats --json ids | jq -c '[.kinds.ambiguous, .mac.count, .time.count + .kinds.ambiguous]')" \
        "[$ambiguous,0,100000]"
    same "$(uuidkit stats --json --from-kind seq ids | jq -c '[.kinds, .time.count]')" '[{"seq":100000},100000]'
}

@test "stats gives an id with two readings a row and a hint, and no time or address" {
    run -0 uuidkit stats <<<20261008-2230-1912-8176-000ecf131413
    contains "$(tr -s ' ' <<<"$output")" "ambiguous 1 1"
    contains "$output" "1 id could be v1 or seq"
    contains "$output" --from-kind
    contains "$output" "MAC addresses none"
    contains "$output" "no id holds a time"
}

@test "two ids that would become one are an error that names both" {
    one=00000001-0000-4000-8000-000000000000 two=00000002-0000-4000-8000-000000000000
    both=016f5e66-e800-7000-8000-000000000000
    for kind in seq v7; do
        refuses 1 ":5003:1: '$two': it and $one would both become" convert --kind $kind --at 2020-01-01 \
            < <(echo $one && uuidkit new -n 5000 && printf '%s\n' "${one//-/}" $two "$V7")
    done
    same "$(sed -n '1p; 5002,$p' <<<"$output")" "$both"$'\n'"$both"$'\n\n'"$V7"
    refuses 1 "it and $one would both" convert --kind v7 --at 2020-01-01 $one $both
    prints "$both"$'\n'"$both" convert --kind v7 --at 2020-01-01 --allow-merges $one $two
    refuses 2 "--allow-merges applies only" convert --allow-merges $one
}
