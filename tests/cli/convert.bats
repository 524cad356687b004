#!/usr/bin/env bats
# shellcheck disable=SC2154  # bats sets stderr
load helper

HEX=${V7//-/}

@test "each form agrees with Python, both ways" {
    python3 - <<'END'
import base64, random, uuid
random.seed(1)
ids = [uuid.UUID(int=random.getrandbits(128) >> random.choice([0, 0, 70])) for _ in range(2500)]
def digits(alphabet, width):
    return lambda u: "".join(alphabet[u.int // len(alphabet)**p % len(alphabet)] for p in reversed(range(width)))
forms = {
    "canonical": str, "hex": lambda u: u.hex, "braces": lambda u: f"{{{u}}}", "urn": lambda u: u.urn,
    "base64": lambda u: base64.b64encode(u.bytes).decode(), "integer": lambda u: u.int,
    "base64url": lambda u: base64.urlsafe_b64encode(u.bytes).decode()[:22],
    "base58": digits("123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz", 22),
    "ulid": digits("0123456789ABCDEFGHJKMNPQRSTVWXYZ", 26),
    "typeid": digits("0123456789abcdefghjkmnpqrstvwxyz", 26)}
for name, spell in forms.items():
    open(name, "w").writelines(f"{spell(u)}\n" for u in ids)
open("binary", "wb").writelines(u.bytes for u in ids)
END
    for form in canonical hex braces urn base64 base64url base58 ulid typeid integer binary; do
        uuidkit convert --format "$form" <canonical | cmp - "$form"
        # shellcheck disable=SC2094  # the file is only read
        uuidkit convert --from "$form" <"$form" | cmp - canonical
    done
}

@test "spellings that cannot be mistaken need no --from" {
    for text in "${V7^^}" "$HEX" "{$V7}" "{$HEX}" "URN:UUID:$V7" "($V7)" "0x$HEX" "\\x$HEX" "x'$HEX'" \
        "{0x017f22e2,0x79b0,0x7cc3,{0x98,0xc4,0xdc,0x0c,0x0c,0x07,0x39,0x8f}}" \
        01FWHE4YDGFK1SHH6W1G60EECF user_01fwhe4ydgfk1shh6w1g60eecf; do
        prints "$V7" convert "$text"
    done
}

@test "the others say that they do" {
    for text in AX8i4nmwfMOYxNwMDAc5jw 1BihbxwwQ4NZZpKRH9JDCz 1989357241971137676463954034883508623; do
        refuses 1 --from convert "$text"
    done
    refuses 1 "argument 1" convert --from hex "$V7"
}

@test "what surrounds an id makes no difference" {
    for text in " $V7"$'\t' "\"$V7\"," "' $V7 ' ," "\`$V7\`;" "x'$HEX'," "'\\x$HEX'" \
        $'\xe2\x80\x9c'"$V7"$'\xe2\x80\x9d\xc2\xa0'; do
        prints "$V7" convert "$text"
    done
    prints $'\n'"$V7"$'\n\n\n\n'"$V4"$'\n'"$V1" convert < <(printf '\n%s\r\n\r\n""\n,,\n%s\r%s' "$V7" "$V4" "$V1")
    refuses 1 "argument 1" convert "\"$V7"
    refuses 1 empty convert ""
}

@test "near misses are refused" {
    refuses 1 "column 31" convert 017f22e2-79b0-7cc3-98c4-dc0c0c_7398f
    refuses 1 "column 15" convert 017f22e2-79b0-+cc3-98c4-dc0c0c07398f
    refuses 1 "column 35" convert 017f22e2-79b0-7cc3-98c4-dc0c0c0739:f
    refuses 1 "the last group has 10 digits, not 12" convert b9c83eaa-7819-11f1-af19-7cd30b70e7
    refuses 1 "argument 2" convert "$V7" 80000000000000000000000000
    same "$output" "$V7"
}

@test "a bad line anywhere in a long list costs only that line" {
    uuidkit new -n 9000 >good
    awk 'NR % 61 == 0 || NR == 1 || NR == 1024 { print substr($0, 1, 35) "g" } 1' good >mixed
    run --separate-stderr uuidkit convert <mixed
    same "$status" 1
    sed 's/.*g//' mixed | cmp - <(echo "$output")
    same "$(cut -d : -f 3 <<<"$stderr")" "$(grep -n g mixed | cut -d : -f 1)"
}

@test "byte orders" {
    prints e2227f01b079c37c98c4dc0c0c07398f convert --order guid -f hex "$V7"
    prints 7cc379b0017f22e298c4dc0c0c07398f convert --order mysql -f hex "$V7"
    prints c37cb079e2227f018f39070c0cdcc498 convert --order java -f hex "$V7"
    prints 7cc379b0017f22e298c4dc0c0c07398f \
        convert --from-order guid --order mysql -f hex e2227f01b079c37c98c4dc0c0c07398f
}

@test "binary input is never taken for gzip or text, and must be whole" {
    prints 1f8b0800-0a0d-0a00-0000-000000000000 convert --from binary < <(printf '\x1f\x8b\x08\0\n\r\n\0\0\0\0\0\0\0\0\0')
    refuses 1 "record 2: it has 2 bytes, not 16" convert --from binary <<<0123456789abcdefg
    refuses 2 "reads standard input" convert --from binary 0123456789abcdef
}

@test "--upper and --prefix apply only where they can" {
    prints "urn:uuid:${V7^^}" convert -u -f urn "$V7"
    prints a_b_01fwhe4ydgfk1shh6w1g60eecf convert -f typeid --prefix a_b "$V7"
    refuses 2 "letter case matters" convert -u -f base64 "$V7"
    refuses 2 "--prefix applies only" convert --prefix user "$V7"
    refuses 2 "--prefix 'User'" convert -f typeid --prefix User "$V7"
}

@test "v1 and v6 change places without loss" {
    prints "$V6"$'\n'"$V6" convert --kind v6 --allow-merges "$V1" "$V6"
    prints "$V1"$'\n'"$V1" convert --kind v1 --allow-merges "$V1" "$V6"
    refuses 1 "it and $V1 would both become $V6" convert --kind v6 "$V1" "$V6"
    refuses 1 "it is a v7, and only a v1 or v6" convert --kind v6 "$V7"
    refuses 1 "a v1 or a SeqUUID" convert --kind v6 20261008223015ee9719b1662b6b70e7
}

@test "an id with a time keeps it, and --at dates the rest" {
    hash=$(python3 -c "import hashlib; print(hashlib.sha256(bytes(16) + bytes.fromhex('${V1//-/}')).hexdigest())")
    [[ $(uuidkit convert --kind seq --at 2001-02-03 "$V1") == 20220222192222${hash:14:2}?${hash:17:15} ]]
    [[ $(uuidkit convert --kind v7 "$V1") == 017f22e2-79b0-7${hash:13:3}-?${hash:17:3}-${hash:20:12} ]]
    prints 017f22e2-79b0-7320-9bac-f847db4148a8 convert --kind v7 --at @1645557742 "$V4"
    [[ $(uuidkit convert --kind v7 20220222192222ee1719b1662b6b70e7) == 017f22e2-79b0-7* ]]
    [[ $(uuidkit convert --kind v7 --utc-offset +01 20220222202222ee1719b1662b6b70e7) == 017f22e2-79b0-7* ]]
    [[ $(uuidkit convert --kind seq --from-kind ulid 01ARYZ6S41TSV4RRFFQ69G5FAV) == 20160730223616* ]]
    refuses 1 "give one with --at" convert --kind v7 "$V4"
    refuses 1 "out of range" convert --kind v7 00000000-0000-1000-8000-000000000000
    refuses 2 "out of range" convert --kind v7 --at 1900-01-01 "$V4"
    refuses 2 "--at applies only" convert --at now "$V4"
}

@test "converting twice changes nothing more" {
    printf '%s\n' "$V1" "$V4" "$V7" 20261008223039ee1719b1662b6b70e7 >ids
    for kind in v7 seq "seq --precision minute" "seq --precision millisecond --utc-offset -03"; do
        # shellcheck disable=SC2206  # the kind has options
        options=(--at 2001-02-03 --kind $kind)
        once=$(uuidkit convert "${options[@]}" <ids)
        prints "$once" convert "${options[@]}" --from-kind "${kind%% *}" <<<"$once"
    done
    [[ $(uuidkit convert --kind seq --precision minute 20261008223039ee1719b1662b6b70e7) == 2026100822308* ]]
}

@test "--precision does not make --kind seq misread a v1 that starts like a date" {
    [[ $(uuidkit convert --kind seq --from-kind v1 --precision second 20261008-2230-15ee-9719-b1662b6b70e7) == 29361124* ]]
}

@test "ids of one host and one second stay apart" {
    awk 'BEGIN { for (i = 0; i < 10000; i++) printf "c232%04x-9414-11ec-b3c8-9f6bdeced846\n", i }' >v1
    same "$(uuidkit convert --kind seq <v1 | sort -u | wc -l)" 10000
    same "$(uuidkit convert --kind v7 <v1 | sort -u | wc -l)" 10000
}

@test "rows never slip" {
    refuses 1 ":3:" convert < <(printf '%s\n' "$V7" "" nonsense "$V4")
    same "$output" "$V7"$'\n\n\n'"$V4"
    refuses 1 "argument 2" convert --kind v6 "$V1" "$V4" "" "$V1"
    same "$output" "$V6"$'\n\n\n'"$V6"
    printf '\r\n%s\r\n\r\n' "$V7" | uuidkit convert | cmp - <(printf '\n%s\n\n' "$V7")
    printf '%s\r\r%s\r' "$V7" "$V4" | uuidkit convert | cmp - <(printf '%s\n\n%s\n' "$V7" "$V4")
}

@test "binary output has no empty row, so it refuses one" {
    printf '%s\n\n' "$V7" | uuidkit convert -f binary >records
    run -1 sh -c 'uuidkit convert -f binary >records' < <(printf '%s\n' "$V7" "" "$V4")
    contains "$output" ":3:1: '$V4': an empty line comes before it"
}

@test "the other short spellings" {
    while read -r form text; do
        prints "$V7" convert --from "$form" "$text"
        prints "$text" convert --format "$form" "$V7"
        refuses 1 "$form" convert "$text"
        contains "$stderr" --from
    done <<'END'
base58btc BihbxwwQ4NZZpKRH9JDCz
flickr 1bHGAXWWp4nyyPjqh9idcZ
shortuuid 2HCATbPFFQRhakvB2nxrTh
END
    contains "$stderr" base58
    contains "$stderr" alphabet
}

@test "an id pasted from a program" {
    for text in "UUID('$V7')" "UUID(\"$V7\")," "req-$V7" 'BinData(4,"AX8i4nmwfMOYxNwMDAc5jw==")'; do
        prints "$V7" convert "$text"
    done
    refuses 1 --from-order convert 'BinData(3,"w3yweeIifwGPOQcMDNzEmA==")'
    prints "$V7" convert --from-order java 'BinData(3,"w3yweeIifwGPOQcMDNzEmA==")'
    refuses 1 "convert --text" convert "7,$V7,Ada"
}

@test "pasted bytes" {
    bytes='e2 22 7f 01 b0 79 c3 7c 98 c4 dc 0c 0c 07 39 8f'
    for text in "$bytes" "${bytes// /:}" "\\${bytes// /\\}" "${bytes^^}"; do
        prints "$V7" convert --from-order guid "$text"
    done
}

@test "an id pasted from a document is read, or the odd character is named" {
    prints "$V7" convert $'\xe2\x80\x8e'"$V7"$'\xe2\x80\x8f'
    while read -r code text; do
        run --separate-stderr uuidkit convert "$text"
        [[ $output == "$V7" ]] || contains "$stderr" "$code"
    done <<END
U+2013 ${V7//-/$'\xe2\x80\x93'}
U+200E ${V7/-/-$'\xe2\x80\x8e'}
U+FF10 ${V7//0/$'\xef\xbc\x90'}
END
}

@test "a spreadsheet's text guard is taken off, and its rounding is refused" {
    for text in "=\"$V7\"" "\"=\"\"$V7\"\"\"" "'$V7" "=\"$HEX\";"; do
        prints "$V7" convert <<<"$text"
        prints "" check <<<"$text"
    done
    for text in 2.02405010931423E+031 '"2,02405E+31"' 20240501093142300000000000000000; do
        refuses 1 "a spreadsheet has rounded" convert <<<"$text"
        refuses 1 "a spreadsheet has rounded" check <<<"$text"
    done
    refuses 1 "a spreadsheet has rounded" convert --from integer 1989357241971130000000000000000000000
    prints 20240501-0931-4230-0000-000000000000 convert --from hex 20240501093142300000000000000000
    prints 20240501-0931-4200-0000-000000000000 convert 20240501093142000000000000000000
}
