# What the tests of stamp share.
# shellcheck shell=bash disable=SC2034,SC2154

# Python's uuid.uuid5(uuid.NAMESPACE_DNS, name) for 'a', 'b', 'é' in NFC, 'strasse', 'a\x1fb',
# 'a\x1f', 'a\nb' and 'a "b", c'.
A=4f3f2898-69e3-5a0d-820a-c4e87987dbce
B=3f10dbe8-4cbd-5e31-9b1f-af0cb9dda9cf
E_ACUTE=ebfe0af8-3997-5ade-b634-ba92cf69f557
STRASSE=444aee51-7b93-5d2b-904d-c3ced06d3928
A_B=b42bdf96-6017-5813-a1b6-636e98f4543e
A_EMPTY=9060fe0f-88de-5d3d-9e68-4a3ad91fabe2
TWO_LINES=bc53ca1e-f585-5345-8b2a-13931664f96c
QUOTED=2ca064de-1385-5410-a537-cb83bf3c51f7
BY_KEY=(stamp in.csv --key key --namespace dns)

# stamps INPUT EXPECTED [OPTION...]: both are printf formats, and the bytes must match exactly.
# shellcheck disable=SC2059
stamps() {
    printf "$1" >in.csv
    uuidkit "${BY_KEY[@]}" "${@:3}" >out.csv
    printf "$2" | cmp - out.csv || { cat -A out.csv && return 1; }
}

# rejects INPUT PART [OPTION...]: it is bad data, and nothing is written.
# shellcheck disable=SC2059
rejects() {
    printf "$1" >in.csv
    refuses 1 "$2" stamp in.csv "${@:3}" && same "$output" ""
}

# shapes INPUT EXPECTED [OPTION...]: as stamps, with no column named, and ID for each new v7.
# shellcheck disable=SC2059
shapes() {
    printf "$1" | uuidkit stamp "${@:3}" >out.csv
    same "$(sed -E 's/[0-9a-f]{8}-[0-9a-f]{4}-7[0-9a-f-]{21}/ID/' out.csv)" "$(printf "$2")"
}

many_rows() {
    echo key,note
    seq -f '%.0f,"two
lines, and ""quotes"""' "$1"
}
