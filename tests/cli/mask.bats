#!/usr/bin/env bats
# convert --mask, --unmask and --anonymize.
# shellcheck disable=SC2154  # bats sets stderr
load helper

KEY=5d1c7f0e-8b3a-4c62-9e47-a1f06b2d93c8
MASKED=a3506c38-7a19-4e16-bdc5-c5ed72ec2e3f

# hides_key STATUS PART ARGUMENT...: as refuses, and no four digits of the key are shown.
hides_key() {
    refuses "$@"
    [[ ! $output$stderr =~ 5d1c|7f0e|8b3a|4c62|9e47|a1f0|6b2d|93c8 ]]
}

@test "a mask gives the published ids, and comes off again" {
    echo $KEY >key
    plain=$(printf '%s\n' "$V7" "${V7%8f}90" 00000000-0000-7000-8000-000000000000 ffffffff-ffff-7fff-bfff-ffffffffffff)
    masked=$(printf '%s\n' $MASKED e59043d3-43b0-40f7-8e56-e5f5f065c266 629aa454-da29-4bbb-8663-6d8655340c63 \
        9f2ceba4-ee1b-4c09-9419-10d6c19d473f)
    prints "$masked" convert --mask key <<<"$plain"
    prints "$plain" convert --unmask key <<<"$masked"
    prints $MASKED convert --mask key 01FWHE4YDGFK1SHH6W1G60EECF
    prints "GET /${MASKED^^} $V4" convert --text --mask key --from-kind v7 <<<"GET /${V7^^} $V4"
}

@test "a v4 that starts like a date is unmasked like any other" {
    echo $KEY >key
    id=21770110-0312-4231-8651-a73194c14014
    prints $id convert --mask key "$(uuidkit convert --unmask key $id)"
}

@test "a key file may be saved in any usual way, or be a pipe" {
    printf '\xef\xbb\xbf"%s"\r\n\r\n' "${KEY^^}" >windows
    echo $KEY | iconv -t UTF-16 >powershell
    printf %s ${KEY//-/} >bare
    for file in windows powershell bare <(echo $KEY); do
        prints $MASKED convert --mask "$file" "$V7"
    done
    prints $MASKED convert --mask - "$V7" <<<$KEY
    prints $MASKED convert --mask bare --encoding utf-16le < <(iconv -t UTF-16LE <<<"$V7")
    refuses 2 "cannot both come from standard input" convert --mask - <<<$KEY
}

@test "a wrong kind is an error that costs only its own row" {
    echo $KEY >key
    hides_key 1 "its kind is v4, and only a v7 can be masked" convert --mask key "$V4" "$V7"
    same "$output" $'\n'$MASKED
    hides_key 1 "its kind is v7, and only a v4 can be unmasked" convert --unmask key "$V7"
    refuses 2 "only one of" convert --mask key --kind v7 "$V7"
}

@test "no fault of a key shows any of it" {
    echo $KEY >key
    echo "${KEY%?}" >short
    echo "secret = $KEY" >wordy
    printf '%s\n' $KEY $KEY >twice
    printf '%s%5000s\n' $KEY x >long
    : >empty
    for option in --mask --unmask "--anonymize --key-file"; do
        # shellcheck disable=SC2086  # the last is two options
        for file in short wordy twice long empty /dev/zero; do
            hides_key 2 "must hold one id" convert $option $file "$V7"
        done
    done
    hides_key 2 "cannot read the key file: No such file" convert --mask "${KEY%?}" "$V7"
    hides_key 2 "cannot read the key file" convert --mask . "$V7"
    hides_key 2 "takes a file" convert --mask $KEY "$V7"
    hides_key 2 "the key is Nil" convert --mask <(uuidkit new nil) "$V7"
    # shellcheck disable=SC2094  # the file is only read
    hides_key 1 "only a v7" convert --mask key <key
}

@test "--anonymize with a key file is the stated hash" {
    echo $KEY >key
    expected=$(python3 -c "
import hashlib, uuid
for id in '$V1', '$V7':
    digest = hashlib.sha256(b'uuidkit anon 1.0' + uuid.UUID('$KEY').bytes + uuid.UUID(id).bytes).digest()
    print(uuid.UUID(bytes=digest[:16], version=4))")
    prints "$expected" convert --anonymize --key-file key "$V1" "$V7"
    refuses 2 "--key-file applies only" convert --key-file key "$V7"
}

@test "--anonymize alone agrees throughout a run, and never with another run" {
    mapfile -t ids < <(uuidkit convert --anonymize "$V7" "$V1" "${V7//-/}" && uuidkit convert --anonymize "$V7")
    same "${#ids[@]}" 4
    same "${ids[2]}" "${ids[0]}"
    printf '%s\n' "${ids[0]}" "${ids[1]}" "${ids[3]}" "$V4" | uuidkit check --kind v4 --unique
}

@test "--anonymize --text leaves no id in a spelling that it can find" {
    echo $KEY >key
    spell() {
        local hex=${1//-/}
        echo "$1 {${1^^}} pod$1.slice ${1//-/_} ${1//-/%2D} ${1//-/\\x2d} id=$hex 0x${hex^^} \\x$hex %22$1 %22$hex" \
            "$(uuidkit convert -f ulid "$1") $(uuidkit convert -f typeid --prefix user "$1")"
    }
    prints "$(spell "$(uuidkit convert --anonymize --key-file key "$V7")")" \
        convert --text --anonymize --key-file key < <(spell "$V7")
}

@test "--anonymize --text names the place of an id in any other spelling" {
    for text in 'BinData(4,"AX8i4nmwfMOYxNwMDAc5jw==")' /u/1BihbxwwQ4NZZpKRH9JDCz/edit user_BihbxwwQ4NZZpKRH9JDCz \
        1bHGAXWWp4nyyPjqh9idcZ 2HCATbPFFQRhakvB2nxrTh n=1989357241971137676463954034883508623 \
        "kZEI91LRQyCbrPhH20FI+A==" "12$V7" "$V7$V4" "?id=kZEI91LRQyCbrPhH20FI-A&" \
        "pod${V7//-/}" "${V7//-/}end" "${V7//-/ }" "${V7//-/–}" "${V7//-/\\-}" "${V7//-/\\u002d}" \
        Y90K06ER3RGy6wAAXgBTAQ XBRrFDxSivOTijddDfHvAg AAAAAAAAAAAAAAAAAAAAAQ== \
        '01 7f 22 e2 79 b0 7c c3 98 c4 dc 0c 0c 07 39 8f' '01:7F:22:E2:79:B0:7C:C3:98:C4:DC:0C:0C:07:39:8F' \
        '{0x017f22e2,0x79b0,0x7cc3,{0x98,0xc4,0xdc,0x0c,0x0c,0x07,0x39,0x8f}}'; do
        refuses 1 "(standard input):2:" convert --text --anonymize <<<$'start\nwith '"$text"
        contains "$stderr" "may be an id"
    done
    refuses 1 "an id in UTF-16" convert --text --anonymize < <(echo "a line of UTF-8" && iconv -t UTF-16LE <<<"$V7")
    plain="IllegalArgumentException at /usr/share/application/x: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20"
    plain+=" commit da39a3ee5e6b4b0d3255bfef95601890afd80709 in Http11NioProtocolImpl2 at 1700000000123"
    prints "$plain" convert --text --anonymize <<<"$plain"
}
