#!/usr/bin/env bats
# shellcheck disable=SC2154
load helper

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
    [[ $(<id) =~ ^[0-9a-f]{32}$ ]]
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

@test "titles and empty rows pass through" {
    stamps 'Key\nMade: Jan 2, 2026\n\nn, KEY \n\n1,a\n , \n2,b\n\n' \
        "Key\nMade: Jan 2, 2026\n\nn, KEY ,id\n\n1,a,$A\n , \n2,b,$B\n\n"
    shapes 'Report,,\n,,\na,b,c\n1,2,\n3,4,\n' 'Report,,\n,,\na,b,c,id\n1,2,,ID\n3,4,,ID\n'
    shapes 'Made Jan 2, 2026\n\na,b,c\n1,2,3\n' 'Made Jan 2, 2026\n\na,b,c,id\n1,2,3,ID\n'
    shapes 'Made Jan 2, 2026\na;b\n1,5;2\n2,5;3\n' 'Made Jan 2, 2026\na;b;id\n1,5;2;ID\n2,5;3;ID\n'
    shapes 'sep=;\na;b\n1;2\n' 'sep=;\na;b;id\n1;2;ID\n'
    shapes ',a\n0,x\n1,y\n' ',a,id\n0,x,ID\n1,y,ID\n'
    shapes 'tags\nx\ny;z\nw\n' 'tags,id\nx,ID\ny;z,ID\nw,ID\n'
}

@test "a doubtful header or separator is asked about" {
    rejects 'a,b\n1,2,3\n4,5,6\n' 'line 1 or line 2; say which with --header'
    rejects 'For Smith, Jo\na,b\nx,y\n' 'line 1 or line 2'
    rejects 'name\nSmith, Jo\nDoe, Al\n' 'line 1 or line 2'
    shapes 'a,b\n1,2,3\n4,5,6\n' 'a,b\n1,2,3,id\n4,5,6,ID\n' --header 2
    rejects 'Title\n\nname\nx\n' 'line 1 or line 3'
    rejects 'Made May 1, 2026\n\na,b\n1,2\n' 'line 1 or line 3'
    rejects 'a\n\nb\n' 'in.csv:2: no header starts' --header 2
    rejects 'a,b;c\n1,2;3\n' "',' or ';'; say which with --separator"
    shapes 'a,b;c\n1,2;3\n' 'a,b;c;id\n1,2;3;ID\n' --separator semicolon
}

@test "a row of data is not taken for the header" {
    rejects 'jo@example.com\nal@example.com\n' "in.csv:1: 'jo@example.com' looks like data"
    rejects '1,Jo\n2,Al\n' "in.csv:1: '1' looks like data"
    rejects "$V4,Jo\n$V7,Al\n" 'looks like data'
    rejects 'Betrag\n1,5\n2,5\n' "in.csv:2: '1' looks like data"
    rejects 'Exported,2026-01-01\n\nname,email\na,b\n' "'2026-01-01' looks like data"
    shapes 'land,2025,T1,@type\nx,1,2,y\n' 'land,2025,T1,@type,id\nx,1,2,y,ID\n'
    shapes 'land,2026-01\nx,1\n' 'land,2026-01,id\nx,1,ID\n' --header 1
    shapes 'land,2026-01,id\nx,1,\n' 'land,2026-01,id\nx,1,ID\n'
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
    rejects 'a,b\n1,2\n3,4\n5,6,7\n' 'in.csv:4: the row has 3 cells and the header 2'
    rejects 'a,b\n1,2\n3,"4\n5,6\n' 'in.csv:3: a quoted cell has no closing quote'
    rejects 'a,b\n1,"2"x\n' 'in.csv:2: a quoted cell goes on after'
    rejects 'a,b\n1,2\n' "no column 'key'; the header has 'a', 'b'" "${key[@]}"
    rejects 'Id,ID\n,\n' "2 columns named 'id'"
    rejects '\n \n' 'no header'
    rejects 'a\0,\0b\0' --encoding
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
    refuses 2 'one file' stamp a.csv b.csv
}

@test "replacing keeps permissions and symbolic links" {
    printf 'key\na\n' >real.csv
    chmod 604 real.csv
    ((EUID != 0)) || chown 12345:54321 real.csv
    before=$(stat -c '%a %u %g' real.csv)
    ln -s real.csv in.csv
    uuidkit "${BY_KEY[@]}" --in-place
    [[ -L in.csv ]]
    same "$(tail -1 real.csv)" "a,$A"
    same "$(stat -c '%a %u %g' real.csv)" "$before"
    (umask 027 && uuidkit stamp in.csv -o new.csv)
    same "$(stat -c %a new.csv)" 640
}

@test "replacing keeps an access control list" {
    printf 'key\na\n' >in.csv
    setfacl -m u:12345:rw,g::- in.csv || skip "this file system has no access control lists"
    before=$(getfacl in.csv)
    uuidkit "${BY_KEY[@]}" --in-place
    same "$(getfacl in.csv)" "$before"
}

@test "a write that fails leaves the file as it was" {
    mkdir folder && cd folder
    many_rows 20000 >in.csv
    cp in.csv ../before
    refuses 2 'No space left' "${BY_KEY[@]}" -o /dev/full
    TMPDIR=missing refuses 2 'set TMPDIR' "${BY_KEY[@]}"
    run bash -c 'ulimit -f 100 && uuidkit stamp in.csv --in-place'
    same "$status" 2
    contains "$output" 'in.csv: File too large; it is left as it was'
    cmp in.csv ../before
    same "$(ls -A)" in.csv
}

# Starts stamping folder/out.csv, and returns with the work half done and descriptor 7 feeding it.
start_stamping() {
    rm -f feed && mkfifo feed
    uuidkit stamp feed -o folder/out.csv 2>messages 3>&- &
    exec 7>feed
    many_rows 40000 >&7
}

@test "being killed leaves the file as it was, and nothing else" {
    mkdir folder && echo old >folder/out.csv
    for signal in TERM KILL; do
        start_stamping
        unnamed=$(find /proc/$!/fd -lname '*(deleted)')
        kill -$signal $!
        wait $! && false
        exec 7>&-
        same "$(<folder/out.csv)" old
        # Without O_TMPFILE, which some file systems lack, SIGKILL must leave the temporary file.
        [[ $signal == KILL && ! $unnamed ]] || same "$(ls -A folder)" out.csv
    done
}

@test "a file that changes meanwhile is not replaced" {
    mkdir folder && echo old >folder/out.csv
    start_stamping
    echo edited >folder/out.csv
    exec 7>&-
    wait $! && false
    contains "$(<messages)" 'something else changed it'
    same "$(<folder/out.csv)" edited
}
