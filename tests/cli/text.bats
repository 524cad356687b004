#!/usr/bin/env bats
# convert --text.
# shellcheck disable=SC2154  # bats sets stderr
load helper

# By the recipe, V4 keeps its tail under the time of V7.
TO_V7=(convert --text --kind v7 --at @1645557742)
NEW=017f22e2-79b0-7320-9bac-f847db4148a8

@test "each id keeps its spelling and case, and every other byte stays" {
    sample() {
        local hex=${1//-/}
        printf '\xef\xbb\xbfid;ref\r\n"%s";{%s}\r\n\0\xff urn:uuid:%s\r/pod%s,%s\n' "$1" "${1^^}" "$1" "$1" "${1//-/%2D}"
        printf "x'%s' 0x%s %s" "$hex" "${hex^^}" "$1"
    }
    sample "$V4" | uuidkit "${TO_V7[@]}" --forms hex >converted
    sample $NEW | cmp - converted
    sample "${V4/f/F}" | tee mixed | uuidkit convert --text >copied
    cmp mixed copied
}

@test "keys and foreign keys move together, across files" {
    echo "$V4,Ada" >users
    echo "{\"order\":\"$V7\",\"user\":\"$V4\"}" | gzip >orders.gz
    prints "$NEW,Ada"$'\n'"{\"order\":\"$V7\",\"user\":\"$NEW\"}" "${TO_V7[@]}" users orders.gz
    refuses 2 "missing: No such file" "${TO_V7[@]}" missing users
    same "$output" "$NEW,Ada"
    refuses 2 "--text reads files" convert --text "$V4"
}

@test "--from-kind touches those kinds only" {
    nil=00000000-0000-0000-0000-000000000000
    prints "$V1 $NEW $nil" "${TO_V7[@]}" --from-kind v4 <<<"$V1 $V4 $nil"
    prints "$V6 $V4" convert --text --kind v6 --from-kind v1 <<<"$V1 $V4"
}

@test "--from-kind ulid and seq take no other kind for theirs" {
    ulid=01FWHE4YDGFK1SHH6W1G60EECF
    new=$(uuidkit convert --kind v7 --from-kind ulid $ulid)
    new_ulid=$(uuidkit convert -f ulid "$new")
    refuses 1 ":1:1: this may be a ULID in canonical" "${TO_V7[@]}" --from-kind ulid <<<"$V7 $V4 $ulid"
    same "$output" "$V7 $V4 $new_ulid"
    contains "$stderr" "as in --forms ulid"
    refuses 0 "may be a ULID" "${TO_V7[@]}" --from-kind ulid --forms ulid <<<"$V7 $ulid"
    same "$output" "$V7 $new_ulid"
    prints "$new $new_ulid" "${TO_V7[@]}" --from-kind ulid --forms canonical <<<"$V7 $ulid"

    dated=73450110-0312-4231-8651-a73194c14014
    refuses 1 "a v4, or a SeqUUID outside 1970-2199" "${TO_V7[@]}" --from-kind seq <<<"$dated $V4"
    same "$output" "$dated $V4"
    seqs=(19650110-0312-4231-1651-a73194c14014 20261008-2230-1912-8176-e00ecf131413)
    prints "$(tr -d - <<<"${seqs[*]}")" convert --text -f hex --from-kind seq <<<"${seqs[*]}"
}

@test "an id after an escape that ends in a digit is converted, with no alarm" {
    prints "q=%22$NEW%22 /a%2F$NEW#012$NEW" "${TO_V7[@]}" <<<"q=%22$V4%22 /a%2F$V4#012$V4"
}

@test "an id that cannot be converted stays, and is reported with its place" {
    refuses 1 "(standard input):2:4: '$V4': " convert --text --kind v6 <<<$'first\nid '"$V4 $V1"
    same "$output" $'first\nid '"$V4 $V6"
    refuses 1 "say which with --from-kind" "${TO_V7[@]}" <<<21770110-0312-4231-8651-a73194c14014
    { yes 'an ordinary line' | head -n 50000 && printf '%300000s%s' '' "$V4"; } >long
    refuses 1 "long:50001:300001: " convert --text --kind v6 long
}

@test "a merge is an error, with an id that is left alone too" {
    refuses 1 ":1:38: '0${V4:1}': it and $V4 would both become $NEW" "${TO_V7[@]}" <<<"$V4 0${V4:1}"
    same "$output" "$NEW 0${V4:1}"
    refuses 1 "it and $NEW would both" "${TO_V7[@]}" --from-kind v4 <<<"$NEW $V4"
    prints "$NEW $NEW" "${TO_V7[@]}" --from-kind v4 --allow-merges <<<"$NEW $V4"
}

@test "an id that a hash could resemble is never left behind unsaid" {
    hex=${V4//-/} md5=d41d8cd98f00b204e9800998ecf8427e
    refuses 1 ":1:38: this may be an id in hex" "${TO_V7[@]}" <<<"$V4 $hex"
    same "$output" "$NEW $hex"
    refuses 0 ":1:38: this may be an id in hex" "${TO_V7[@]}" --forms canonical <<<"$V4 $hex"
    prints "$NEW ${NEW//-/} $md5" "${TO_V7[@]}" --forms hex --from-kind v4 <<<"$V4 $hex $md5"
    prints "$NEW $md5 ${V7//-/}" "${TO_V7[@]}" <<<"$V4 $md5 ${V7//-/}"
    refuses 1 "give --forms typeid" "${TO_V7[@]}" < <(uuidkit convert -f typeid --prefix user "$V4")
    bare=$(uuidkit convert -f typeid "$V4")
    refuses 1 "may be an id" "${TO_V7[@]}" <<<"$bare"
    prints "$(uuidkit convert -f typeid $NEW)" "${TO_V7[@]}" --forms typeid <<<"$bare"
    refuses 1 "an id in base64" "${TO_V7[@]}" < <(uuidkit convert -f base64 "$V4")
    refuses 1 "an id in hex" "${TO_V7[@]}" <<<5c146b143c528afd938a375d0df1fbf6 # a v8
    refuses 1 "90 more" "${TO_V7[@]}" < <(yes "$hex" | head -n 100)
}

@test "--format, --upper and the byte orders apply" {
    hex=${V7//-/}
    prints "$hex,{$hex},$hex" convert --text -f hex <<<"$V7,{${V7^^}},URN:UUID:$V7"
    prints "{$V7} {$V7}" convert --text -f braces <<<"$V7 {$V7}"
    prints "urn:uuid:$V7 urn:uuid:$V7" convert --text -f urn <<<"$V7 urn:uuid:$V7"
    prints "face ${V7^^} ${hex^^}" convert --text -u --forms hex <<<"face $V7 $hex"
    prints "id=$hex" convert --text --forms hex --from-order guid <<<id=e2227f01b079c37c98c4dc0c0c07398f
    prints id=e2227f01-b079-c37c-98c4-dc0c0c07398f convert --text --order guid <<<"id=$V7"
    refuses 2 "does not apply to --text" convert --text -f binary </dev/null
    refuses 2 "does not apply to --text" convert --text --from base64 </dev/null
    refuses 2 "--forms applies only" convert --forms hex "$V7"
}

@test "the text keeps its encoding, byte for byte" {
    sample() { yes "é😀 $1 終"$'\r' | head -n 5000; }
    for encoding in UTF-16 UTF-32; do
        sample "$V4" | iconv -f UTF-8 -t $encoding | uuidkit "${TO_V7[@]}" >converted
        sample $NEW | iconv -f UTF-8 -t $encoding | cmp - converted
    done
    sample "$V4" | iconv -f UTF-8 -t UTF-16BE | uuidkit "${TO_V7[@]}" --encoding utf-16be >converted
    sample $NEW | iconv -f UTF-8 -t UTF-16BE | cmp - converted
    iconv -t UTF-16 <<<"$V4" | tail -c +3 | uuidkit "${TO_V7[@]}" --encoding utf-16 >converted
    iconv -t UTF-16 <<<$NEW | tail -c +3 | cmp - converted
    printf '\xee\xe0\x83\x41,%s\n' "$V4" | uuidkit "${TO_V7[@]}" --encoding cp932 >converted
    printf '\xee\xe0\x83\x41,%s\n' $NEW | cmp - converted
}

@test "it agrees with a regular expression, however the input is cut" {
    python3 - <<'END'
import random, re, subprocess, uuid
random.seed(11)
def piece():
    id = uuid.UUID(int=random.getrandbits(128), version=4)
    return random.choice([f" {id} ", f" {id.urn} ", f"[{id}]", " kZEI91LRQyCbrPhH20FI+A== ", "\n", " " * random.randrange(99)])
text = "".join(piece() for _ in range(30000))
pattern = r"(urn:uuid:)?[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"
def v7(match):
    return uuid.UUID("017f22e279b07" + uuid.UUID(match[0]).hex[13:])
for options, spell in ([], lambda m: (m[1] or "") + str(v7(m))), (["-f", "hex"], lambda m: v7(m).hex):
    for size in 61, 4093, 1 << 20:
        done = subprocess.run(["sh", "-c", f'dd bs={size} status=none | "$@"', "sh", "uuidkit", "convert", "--text", "--kind=v7",
                               "--at=@1645557742", "--from-kind=v4", *options], input=text, text=True, capture_output=True)
        assert done.stdout == re.sub(pattern, spell, text)
        assert f" {text.count('==') - 10} more " in done.stderr, done.stderr
END
}

@test "a finished line comes out of a live pipe at once" {
    coproc uuidkit "${TO_V7[@]}" 3>&-
    input=${COPROC[1]}
    echo "got $V4" >&"$input"
    read -r -t 20 line <&"${COPROC[0]}"
    exec {input}>&-
    same "$line" "got $NEW"
}

@test "memory is constant, on one endless line too" {
    [[ -z ${UUIDKIT_SANITIZE-} ]] || skip "a sanitizer has its own memory"
    uuidkit new -n 1000000 | tr '\n' , | env time -f %M -o kilobytes uuidkit convert --text --anonymize | wc -c >size
    same "$(<size)" 37000000
    (($(<kilobytes) < 8000))
}
