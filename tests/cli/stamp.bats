#!/usr/bin/env bats
# stamp: the ids that it makes and keeps.
# shellcheck disable=SC2154,SC2016
load helper
load stamp/helper

@test "new ids are v7, in the order of the rows" {
    many_rows 1000 | uuidkit stamp | uuidkit grep -o >ids
    same "$(wc -l <ids)" 1000
    uuidkit check --kind v7 --sorted --unique ids
}

@test "other kinds and spellings, which a second run keeps" {
    for kind in v1 v4 v6 seq; do
        printf 'n\n1\n' | uuidkit stamp --kind $kind | sed -n 's/^1,//p' >id
        same "$(uuidkit inspect --json <id | jq -r .kind)" $kind
    done
    [[ $(<id) =~ ^[0-9]{8}-[0-9]{4}-[0-9a-f-]{22}$ ]] # a spreadsheet takes this for no number
    stamps 'key\nwww.example.com\n' 'key,id\nwww.example.com,5df41881-3aed-3515-88a7-2f4a814cf09e\n' --kind v3
    stamps 'key\nwww.example.com\n' 'key,id\nwww.example.com,5C146B143C528AFD938A375D0DF1FBF6\n' \
        --kind sha256 --format hex --upper
    uuidkit stamp in.csv --format typeid --prefix user -o typed.csv
    contains "$(<typed.csv)" ,user_0
    uuidkit stamp typed.csv | cmp - typed.csv
}

@test "quotes, spaces, separators and line ends stay as they were" {
    stamps 'key,n\r\n"a", "x,y" \r\nb,5" disk' "key,n,id\r\n\"a\", \"x,y\" ,$A\r\nb,5\" disk,$B"
    stamps 'n;key\r1,5;a\r2,5;"b"' "n;key;id\r1,5;a;$A\r2,5;\"b\";$B"
    stamps 'n\tkey\n\t"a"\n' "n\tkey\tid\n\t\"a\"\t$A\n"
    stamps 'n|key\n\xe9|a\n' "n|key|id\n\xe9|a|$A\n"
    stamps 'key\n"a ""b"", c"\n' "key,id\n\"a \"\"b\"\", c\",$QUOTED\n"
}

@test "the id goes in its column, however short or long the row" {
    stamps 'ID,key\n,a\n" ",b\n' "ID,key\n$A,a\n$B,b\n"
    stamps 'key,x,y\na\nb,1,2,,\n' "key,x,y,id\na,,,$A\nb,1,2,$B,\n"
    stamps 'key,_id,Row  Id\na,1\n' "key,_id,Row  Id\na,1,$A\n" --column rowid
    stamps 'key\na\n' "key,\"a,\"\"b\"\na,$A\n" --column 'a,"b'
    stamps 'key' 'key,id'
}

@test "a row that has lost a separator does not lose its id" {
    rejects "a,b,id\nx,y,$A\nx,$B\n" "in.csv:3: the row has 2 cells and the header 3, so it is unclear whether '$B'"
    stamps "key,boss,id\na,$V4,\n" "key,boss,id\na,$V4,$A\n"
    stamps "key,boss,note\na,$V4\n" "key,boss,note,id\na,$V4,,$A\n"
}

@test "a key gives one id however it was saved" {
    stamps 'key\n\xc3\xa9\n' "key,id\n\xc3\xa9,$E_ACUTE\n"
    stamps 'key\n\xc2\xa0e\xcc\x81 \xe3\x80\x80\n' "key,id\n\xc2\xa0e\xcc\x81 \xe3\x80\x80,$E_ACUTE\n"
    stamps 'key\n"a\r\nb"\n' "key,id\n\"a\r\nb\",$TWO_LINES\n"
    stamps 'key\nA\nE\xcc\x81\nStra\xc3\x9fe\n' \
        "key,id\nA,$A\nE\xcc\x81,$E_ACUTE\nStra\xc3\x9fe,$STRASSE\n" --ignore-case
    stamps 'x,key\nb,a\n,a\n' "x,key,id\nb,a,$A_B\n,a,$A_EMPTY\n" --key x
    stamps 'key\n\xe9\n' "key,id\n\xe9,$E_ACUTE\n" --encoding windows-1252
}

@test "the encoding, its mark and gzip are kept" {
    for encoding in UTF-8 UTF-16LE UTF-16BE UTF-32LE; do
        printf '\xef\xbb\xbfkey\r\n\xc3\xa9\r\n' | iconv -f UTF-8 -t $encoding | gzip >in.csv
        printf '\xef\xbb\xbfkey,id\r\n\xc3\xa9,%s\r\n' "$E_ACUTE" | iconv -f UTF-8 -t $encoding >expected
        uuidkit "${BY_KEY[@]}" | cmp - expected
        uuidkit "${BY_KEY[@]}" -o out.gz
        gzip -d <out.gz | cmp - expected
        uuidkit "${BY_KEY[@]}" --in-place
        gzip -d <in.csv | cmp - expected
    done
}

@test "a time column dates the ids" {
    printf 'when\n2022-02-22T19:22:22Z\n2022/2/22 20:22:22\n22.02.2022 20:22:22\n' >in.csv
    for kind in v1 v6 v7 seq; do
        uuidkit stamp in.csv --time-column when --kind $kind --tz Europe/Paris \
            --time-format '%d.%m.%Y %T' | uuidkit grep -o | sort -u >ids
        same "$(uuidkit inspect --json <ids | jq .unix_ms | uniq -c | xargs)" "3 1645557742000"
    done
    rejects 'when\n03/04/2026\n' --time-format --time-column when
    rejects 'when,n\n,1\n' 'in.csv:2: the time is empty' --time-column when
    rejects 'when\n1969-12-31\n' "'1969-12-31' is outside what a v7" --time-column when
}

@test "a key and a time give the repeatable v7" {
    # The namespace's 16 bytes, then the key.
    hash=$(printf '\x6b\xa7\xb8\x10\x9d\xad\x11\xd1\x80\xb4\x00\xc0\x4f\xd4\x30\xc8a' | sha256sum)
    id=017f22e279b07${hash:13:3}$(printf %x $((0x${hash:16:1} % 4 + 8)))${hash:17:15}
    stamps "key,t,id\na,@1645557742\nb,,$V4\n" "key,t,id\na,@1645557742,$id\nb,,$V4\n" \
        --time-column t --format hex
    rejects 'key,t\na,@1\na,@2\n' "the key 'a' is also that of line 2" \
        --key key --namespace dns --time-column t
}

@test "an edited contact list keeps every surviving id" {
    cp "$SAMPLES/contacts.csv" list.csv
    uuidkit stamp list.csv --in-place
    sed -i -e /^Support/d -e s/sales@/orders@/ -e '1a Press,press@example.com,' list.csv
    echo Jobs,jobs@example.com,, >>list.csv
    cp list.csv edited.csv
    uuidkit stamp list.csv --in-place
    same "$(sed -n 3,4p list.csv)" "$(sed -n 3,4p edited.csv)"
    cut -d, -f4 list.csv | sed 1d | uuidkit check --kind v7 --unique
    same "$(uuidkit grep -c list.csv)" 4

    touch -t 200001010000 list.csv
    uuidkit stamp list.csv --in-place
    [[ list.csv -ot edited.csv ]]
}

@test "a fresh export gets the same ids by key" {
    stamps 'name,key\nOne,a\nTwo,b\n' "name,key,id\nOne,a,$A\nTwo,b,$B\n"
    stamps 'Export\r\nKey;Name\r\n"b ";2\r\na;1\r\n' "Export\r\nKey;Name;id\r\n\"b \";2;$B\r\na;1;$A\r\n"
    stamps "key,id\ncorrected,$A\nb,{$V4}\n" "key,id\ncorrected,$A\nb,{$V4}\n"
}

@test "bad rows are named, and nothing is written" {
    key=(--key key --namespace dns)
    rejects 'id,n\n1,a\n2,b\n' "in.csv:2: column 'id' holds '1', which is not an id"
    contains "$stderr" --column
    rejects "id\n$V4\n\n${V4^^}\n" "in.csv:4: the id $V4 is also that of line 2"
    contains "$stderr" --column
    rejects "key,id\nx,$A\na,\n" "in.csv:3: the id $A is also that of line 2" "${key[@]}"
    rejects 'key,n\na,"1\n2"\n,3\n a,4\n' 'in.csv:4: the key is empty' "${key[@]}"
    contains "$stderr" "in.csv:5: the key 'a' is also that of line 2"
    rejects 'key\n\xe9\x1b\n' "in.csv:2: the key '\\xe9\\x1b' is not UTF-8" "${key[@]}"
    rejects "key\n$A$B\na\0\n" "in.csv:3: the key 'a\\x00' holds a NUL" "${key[@]}"
    rejects 'a,b\n1,2\n3,4\n5,6,7\n' 'in.csv:4: the row has 3 cells and the header 2'
    rejects 'a,b\n1,2\n3,"4\n5,6\n' 'in.csv:3: a quoted cell has no closing quote'
    rejects 'a,b\n1,"2"x\n' 'in.csv:2: a quoted cell goes on after'
    rejects 'a,b\n1,2\n' "no column 'key'; the header has 'a', 'b'" "${key[@]}"
    rejects 'Id,ID\n,\n' "2 columns named 'id'"
    rejects '\n \n' 'no header'
    rejects 'a\0,\0b\0' --encoding
    rejects '\x0f\x6c\x0d\x54,\0\xe8\x90\n\0' --encoding # in UTF-16, with what looks like a CR
}

@test "a fault at the end of a large file leaves no output of any kind" {
    { many_rows 30000 && echo 1,again; } >in.csv
    echo old >out.csv
    refuses 1 "in.csv:60002: the key '1' is also that of line 2" "${BY_KEY[@]}"
    same "$output" ""
    refuses 1 'also that' "${BY_KEY[@]}" -o out.csv
    refuses 1 'also that' "${BY_KEY[@]}" -o new.csv
    same "$(<out.csv)" old
    same "$(find . -name '*.csv' -o -name '.?*' | sort | xargs)" "./in.csv ./out.csv"
}

@test "a large file comes through whole, by any route" {
    many_rows 30000 >in.csv
    uuidkit "${BY_KEY[@]}" >out.csv
    sed -E 's/,(id|[0-9a-f-]{36})$//' out.csv | cmp - in.csv
    uuidkit grep -o out.csv | cmp - <(seq 30000 | uuidkit new v5 --namespace dns)
    uuidkit "${BY_KEY[@]}" -o >(cmp - out.csv)
    wait $!
    iconv -t UTF-16 in.csv | gzip | uuidkit stamp --key key --namespace dns -o out.gz
    gzip -d <out.gz | iconv -f UTF-16 | cmp - out.csv
    head -c 20000 out.gz >cut.gz
    refuses 2 'cut short' stamp cut.gz -o whole.csv
    [[ ! -e whole.csv ]]
}

@test "limits" {
    { printf 'key,n\na,"' && head -c 15000000 /dev/zero | tr '\0' x && echo '"'; } >in.csv
    same "$(uuidkit "${BY_KEY[@]}" | tail -c 39)" "\",$A"
    refuses 1 'limit of 16 KiB' stamp in.csv --key n --namespace dns
    refuses 1 ':2: the row is longer than the limit of 16 MiB' stamp < <(printf 'a,b\n1,"' && yes)
    refuses 1 'limit of 1048576 cells' stamp < <(printf 'a,b\n1,2\n' && yes , | tr -d '\n')
    refuses 1 'stopping after 20 faults' stamp --key k --namespace dns < <(yes k)
}

@test "options that cannot work together are wrong usage" {
    refuses 2 'needs --namespace' stamp --key a
    refuses 2 'cannot be repeated' stamp --key a --namespace dns --kind v4
    refuses 2 'give --time-column' stamp --key a --namespace dns --kind v7
    refuses 2 'holds no time' stamp --time-column t --kind v4
    refuses 2 'needs --key' stamp --kind v5
    refuses 2 'applies only to --key' stamp --namespace dns
    refuses 2 'name another with --column' stamp --key ID --namespace dns
    refuses 2 'name of a column' stamp --key a, --namespace dns
    refuses 2 'could not recognise' stamp --format base58
    refuses 2 'not both' stamp in.csv -o out.csv --in-place
    refuses 2 'ordinary file' stamp --in-place
    refuses 2 'not both' stamp --header 1 --no-header
    refuses 2 'comes before the first' stamp --header 3-2
    refuses 2 'give --no-header' stamp --header 0
    refuses 2 "give a column's number" stamp --no-header --time-column created
    refuses 2 'plain or with gzip' stamp -o out.xlsx
    refuses 2 'one file' stamp a.csv b.csv
}

@test "Excel's text guard is no part of a key, a time or an id" {
    # Python's uuid.uuid5(uuid.NAMESPACE_URL, '00742')
    id=180af638-cf6c-58a0-bf7c-cdf4470fae99
    stamps 'key\n="00742"\n' "key,id\n=\"00742\",$id\n" --namespace url
    stamps '="key"\n"=""00742"""\n' "=\"key\",id\n\"=\"\"00742\"\"\",$id\n" --namespace url
    stamps "key,id\nx,=\"$V7\"\ny,'$V4\na,=\"\"\n" "key,id\nx,=\"$V7\"\ny,'$V4\na,=\"$A\"\n"
    contains "$(printf 't\n="2022-02-22 19:22:22"\n' | uuidkit stamp --time-column t)" ,017f22e2-79b0-7
    rejects 'key\n="a"&"b"\n' "a spreadsheet's formula" --key key --namespace dns
}

@test "a cell that a spreadsheet has damaged is not used" {
    for cell in 2.02405010931423E+031 2,02405E+31 2.0e+234 20240501093142300000000000000000 \
        20240501093100000000000000000000; do
        rejects "n;id\n1;$cell\n" "in.csv:2: the id '$cell' is a long number that a spreadsheet has rounded"
    done
    for cell in 1.23457E+18 1e+05 1.2345678E7 -1.23457E+18; do
        rejects "key\n$cell\n" "the key '$cell' is a long number that a spreadsheet" --key key --namespace dns
    done
    for cell in '#N/A' '#NV' '#WERT!' '#¿NOMBRE?' '#ЗНАЧ!'; do
        rejects "a,key\n1,$cell\n" "spreadsheet's error" --key a,key --namespace dns
    done
    rejects 'key\nJos\xef\xbf\xbd\n' 'holds U+FFFD' --key key --namespace dns
    rejects 't\n1.7E+12\n' 'rounded' --time-column t --time-format unix-ms
    stamps 'key,n\na,1.23457E+18\n' "key,n,id\na,1.23457E+18,$A\n"
    printf 'key\n="1E+18"\n12E5\n' >in.csv
    same "$(uuidkit "${BY_KEY[@]}" | sed -n '2,$s/.*,//p')" \
        "$(python3 -c 'import uuid
for key in "1E+18", "12E5": print(uuid.uuid5(uuid.NAMESPACE_DNS, key))')"
}

@test "a key with an unseen character is refused, unless keys are literal" {
    rejects 'key\na\xc2\xa0b\n' 'holds U+00A0, a no-break space' --key key --namespace dns
    rejects 'key\na\xe2\x80\x8b\n' 'holds U+200B' --key key --namespace dns
    stamps "key,id\na\xc2\xa0b,$V4\n" "key,id\na\xc2\xa0b,$V4\n"
    printf 'key\na\xc2\xa0b\n="1"\n1E+18\n' >in.csv
    uuidkit "${BY_KEY[@]}" --literal-keys | sed -n '2,$s/.*,//p' | cmp - <(python3 -c 'import uuid
for key in "a\xa0b", "=\"1\"", "1E+18": print(uuid.uuid5(uuid.NAMESPACE_DNS, key))')
}

# restamps CELL PATTERN [OPTION...]: an empty cell above this one gets an id that matches.
restamps() {
    printf 'key,t,id\na,2024-05-01,\nb,2024-05-01,%s\n' "$1" >in.csv
    made=$(uuidkit stamp in.csv "${@:3}" | sed -n 's/^a,2024-05-01,//p')
    [[ $made =~ ^$2$ ]] || same "$made" "$2"
}

@test "new ids take the kind and spelling of the column's" {
    x='[0-9a-f]' X='[0-9A-F]' year=$(date -u +%Y)
    restamps 20261008223039ee1719b1662b6b70e7 "${year}[0-9]{10}$x{18}"
    restamps 20261008-2230-39EE-1719-B1662B6B70E7 "20240501-0000-00$X{2}-[0-9A-F-]{17}" --time-column t
    restamps 20261008-2230-8abc-a719-b1662b6b70e7 "20240501-0000-8$x{3}-[ab][0-9a-f-]{16}" --time-column t
    restamps 20261008-2230-3912-9719-b1662b6b70e7 ".{36}" --kind v4
    restamps 20261008-2230-0912-9719-b1662b6b70e7 "20240501-0000-0000-0[0-9a-f-]{16}" --time-column t
    restamps "{${V4^^}}" "\{$X{8}-$X{4}-4[0-9A-F-]{21}\}"
    restamps "\"urn:uuid:$V1\"" "\"urn:uuid:$x{8}-$x{4}-1.{21}\""
    restamps "0x${V6//-/}" "0x$x{12}6$x{19}"
    restamps 01FWHE4YDGFK1SHH6W1G60EECF '01[0-9A-Z]{24}'
    restamps user_01fwhe4ydgfk1shh6w1g60eecf 'user_01[0-9a-z]{24}'
    restamps 00000000-0000-0000-0000-000000000000 ".{14}7.{21}"
    # Python's uuid.uuid3(uuid.NAMESPACE_DNS, 'a')
    restamps 5df41881-3aed-3515-88a7-2f4a814cf09e 4c104dd0-4821-30d5-9ce3-0e7a1f8b7c0d --key key --namespace dns

    restamps "{$V4}" "\{.{14}7.{21}\}" --kind v7
    restamps "{$V4}" "$x{12}4$x{19}" --format hex
    shapes "n,id\n1,$V4\n2,$V1\n3,\n" "n,id\n1,$V4\n2,$V1\n3,ID\n"
}

@test "SeqUUIDs do not show their offset, so following them gets a note" {
    printf 'n,id\n1,20261008-2230-0912-9719-b1662b6b70e7\n2,\n' >in.csv
    refuses 0 'note: the new SeqUUIDs are in UTC, to the millisecond' stamp in.csv
    prints "" stamp in.csv --kind seq -o out.csv
    prints "" stamp out.csv --in-place
    restamps 20261008-2230-0912-9719-b1662b6b70e7 '20240501-0800-0000-0.{16}' \
        --time-column t --kind seq --utc-offset +08:00
}

@test "a column whose kind cannot be followed is asked about" {
    rejects "n,id\n1,$A\n2,\n" "in.csv:3: the column's ids are v5, which are made from keys"
    rejects 'n,id\n1,20261008-2230-4912-8176-e00ecf131413\n2,\n' 'could be v4 or seq'
    shapes "n,id\n1,$A\n" "n,id\n1,$A\n"
}

@test "the column's first id may be far down" {
    { echo n,id && seq -f '%.0f,' 60000 && echo "0,${V4^^}"; } >in.csv
    [[ $(uuidkit stamp in.csv | sed -n 2p) =~ ^1,[0-9A-F-]{14}4[0-9A-F-]{21}$ ]]
    { echo name,id && yes "$(printf %09000d 1)," | head -2000 && echo "0,$V4"; } >in.csv
    refuses 1 'in.csv:2002: the column'\''s first id' stamp in.csv
    same "$(uuidkit stamp in.csv --kind v4 | uuidkit grep -c --kind v4)" 2001
}

@test "keys are normalised and folded as in Unicode 15.0" {
    [[ -e /usr/share/unicode/CaseFolding.txt ]] || skip "the Unicode data files are not installed"
    python3 "$BATS_TEST_DIRNAME/stamp/unicode_keys.py"
    for job in normal 'folded --ignore-case'; do
        read -r name options <<<"$job"
        uuidkit stamp "$name.csv" --key n,key --namespace dns --literal-keys ${options:+"$options"} |
            uuidkit grep -o | cmp - "$name.ids"
    done
}

@test "a Hangul vowel after a syllable is part of the key" {
    printf 'key\n\xea\xb0\x80\n\xea\xb0\x80\xe1\x86\xa7\n' >in.csv
    contains "$(uuidkit "${BY_KEY[@]}" --namespace url)" $'\xa7,06112f3b-4b35-55de-a88c-3bab079e33b1'
}

@test "long runs of accents take no longer than other text" {
    python3 -c 'import unicodedata, uuid
marks = "\u0301" * 4000 + "\u0316" * 4000
print("key", *(f"{n}{marks}" for n in range(200)), sep="\n", file=open("in.csv", "w", encoding="utf-8"))
print(uuid.uuid5(uuid.NAMESPACE_DNS, unicodedata.normalize("NFC", "199" + marks)))' >last
    # A sort that moves each mark past each other takes about a minute.
    (ulimit -t 10 && uuidkit "${BY_KEY[@]}" -o out.csv)
    tail -c 37 out.csv | cmp - last
}

@test "other cells keep their bytes in any encoding" {
    keeps() { stamps "key,n\r\na,$2\r\nb,$2" "key,n,id\r\na,$2,$A\r\nb,$2,$B" --encoding "$1"; }
    keeps cp932 '\xee\xe0\x87\x90\x83\x7c'
    keeps big5 '\xa2\xcc\xa2\xce'
    keeps big5-hkscs '\x88\x62\x88\x66'
    keeps windows-1258 'a\xece'
    keeps windows-1255 '\xf9\xd1\xe9'
    keeps iso-2022-jp '\x1b$@0,\x1b(J'
    keeps utf-7 '+AOk-'
    stamps 'n|id|key\ne| |a\n' "n|id|key\ne|$A|a\n" --encoding windows-1258
    stamps 'key\na\n' "key,\x1b\$B0*\x1b(B\na,$A\n" --encoding iso-2022-jp --column $'\xe8\x91\xb5'
    for encoding in utf-16 utf-32; do
        printf 'key\na\n' | iconv -t $encoding | tail -c +$((${encoding#*-} / 8 + 1)) >in.csv
        printf 'key,id\na,%s\n' "$A" | iconv -t $encoding | tail -c +$((${encoding#*-} / 8 + 1)) >expected
        uuidkit "${BY_KEY[@]}" --encoding $encoding | cmp - expected
    done

    { echo key,n && seq -f $'%.0f,\xee\xe0\xfa\x5c' 50000; } >in.csv
    uuidkit "${BY_KEY[@]}" --encoding cp932 | LC_ALL=C sed -E 's/,(id|[0-9a-f-]{36})$//' | cmp - in.csv
}
