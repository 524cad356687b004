#!/usr/bin/env bats
# shellcheck disable=SC2154  # run sets $stderr

load helper

SEQ=20261008223039ee1719b1662b6b70e7
MD5=d41d8cd98f00b204e9800998ecf8427e
V7_ULID=01FWHE4YDGFK1SHH6W1G60EECF
PATTERN='(?<![[:xdigit:]])[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}(?![[:xdigit:]])'

small_log() {
    printf '%s\n' "start $MD5" "user=$V4 req=${V7^^}" "" "order $SEQ" "0$V6 {$V1}" >log
}

lines_of() {
    printf '%s\n' "$@"
}

# Many reads long, with ids at all distances, lines longer than a read and no last newline.
large_log() {
    awk 'BEGIN {
        srand(1)
        for (i = 0; i < 20000; i++) {
            printf "%" (i % 7000 == 9 ? 140000 : int(rand() * 40)) "s", ""
            if (rand() < 0.6) printf "%08x-79b0-7cc3-98c4-dc0c0c07398f", i
            if (rand() < 0.7) printf "\n"
        }
        printf "the end"
    }' >log
}

@test "prints lines, ids, counts and names" {
    small_log
    prints "$(sed -n '2p; 4,5p' log)" grep log
    prints "$(lines_of "$V4" "${V7^^}" "$SEQ" "$V1")" grep -o log
    prints "$(lines_of "log:2:$V4" "log:2:${V7^^}" "log:4:$SEQ" "log:5:$V1")" grep -onH log
    prints "$(lines_of log:3 /dev/null:0)" grep -c log /dev/null
    prints "$(lines_of 3 3)" grep -ch log log
    prints log grep -l /dev/null log
    prints "" grep -q log
    prints "(standard input):3" grep -cH <log
}

@test "agrees with grep -P, from a file, a pipe and gzip" {
    large_log
    gzip -k log
    for flags in -h -n -o -on -c -H -v -vn -vc -l; do
        LC_ALL=C grep "$flags" -P "$PATTERN" log >expected
        uuidkit grep "$flags" log | cmp - expected
        [[ $flags != -[Hl] ]] || continue
        dd if=log bs=997 status=none | uuidkit grep "$flags" | cmp - expected
        uuidkit grep "$flags" log.gz | cmp - expected
    done
}

@test "context and -m agree with grep -P" {
    large_log
    sed -i -E '/^ {0,30}[0-9]/s/-/+/' log
    cp log other
    for flags in -A1 -B2 -C3 -C0 "-n -A2 -B1" "-vn -C1" "-n -B900" -m0 -m1 "-m500 -n -C4" "-vm70 -A3" -cm9 -vcm5000 -onm40; do
        read -ra words <<<"$flags"
        LC_ALL=C grep "${words[@]}" -P "$PATTERN" log other >expected || [[ $flags == -m0 ]]
        uuidkit grep "${words[@]}" log other | cmp - expected
        dd if=log bs=997 status=none | uuidkit grep "${words[@]}" | cmp - <(LC_ALL=C grep "${words[@]}" -P "$PATTERN" log)
    done
    yes "$V4" | timeout 20 uuidkit grep -m 2 -A 1 >found
    same "$(<found)" "$(lines_of "$V4" "$V4" "$V4")"
    refuses 2 "--context '10001'" grep -C 10001 log
    refuses 2 "whole lines" grep -o -A1 log
}

@test "finds an id that touches a word, or has other separators" {
    local spellings=("$V7" "${V7//-/_}" "${V7//-/\\x2d}" "${V7//-/%2D}")
    printf '/kubepods/pod%s.slice\n' "${spellings[@]}" >log
    prints "$(lines_of "${spellings[@]}")" grep -o log
    printf 'ab%sab\n' "${spellings[@]}" "${V7//-/}" "$MD5${V7//-/}$MD5" >>log
    prints "$(<log)" grep --id "$V7" log
    prints 4 grep -c log
}

@test "--ids-from takes a list in any spelling, or a log" {
    lines_of "a $V1" "b ${V4^^}" "none" "c $V6 ${V7//-/}" >log
    printf '%s\r\n' "user id" "" "\"{$V4}\"," "$V7_ULID" >list
    prints "$(sed -n '2p; 4p' log)" grep --ids-from list log
    prints "$(sed -n '1p; 3p' log)" grep -v --ids-from list log
    prints "$(lines_of "$V1" "$V6")" grep -ov --ids-from list log
    lines_of "started at 20240101" "got $V6, $V1" | gzip >old.gz
    prints "$(lines_of "${V4^^}" "${V7//-/}")" grep -ov --ids-from old.gz log
    prints "${V4^^}" grep -ov --forms canonical --ids-from old.gz log
    prints "$(sed -n '1,2p; 4p' log)" grep --ids-from old.gz --id "$V4" log
    prints "$(tail -n 1 log)" grep --from base64url --ids-from - log <<<AX8i4nmwfMOYxNwMDAc5jw
    run -1 uuidkit grep --ids-from /dev/null log
}

@test "--ids-from takes every spelling from a table too, unless --forms says which" {
    lines_of "a $V1" "b $V4" "c $V7" "d $V6" >log
    lines_of id,name "$V1,Ada" "${V4//-/},Bo" "$V7_ULID,Cy" >table
    prints "$V6" grep -ov --ids-from table log
    prints "a $V1" grep --forms canonical --ids-from table log
    lines_of "# Exported: 2015-01-14" "[" "  \"$V4\"," "]" >list
    prints "b $V4" grep --ids-from list log
}

@test "--ids-from agrees with grep -iFf on many ids" {
    uuidkit new -n 30000 >all
    sed 's/^/request /' all >log
    sed -n '1~7p' all | tr a-f A-F >list
    uuidkit grep --ids-from list log | cmp - <(grep -iFf list log)
    same "$(uuidkit grep -c --ids-from list log)" 4286
}

@test "--ids-from searches nothing unless all of its list is read" {
    small_log
    lines_of "$V4" "${V7%?}" >list
    refuses 2 "list:2:" grep --ids-from list log
    same "$output" ""
    refuses 2 "(standard input):1:" grep --ids-from - log < <(tac list)
    refuses 2 "base64url would fit" grep --ids-from - log <<<AX8i4nmwfMOYxNwMDAc5jw
    refuses 2 "(standard input):2:" grep --ids-from - log < <(lines_of "$V4" nonsense)
    refuses 0 "(standard input):3:" grep --ids-from - log < <(lines_of "$V1 # mine" "$V4" "${V7%?}")
    refuses 2 "a spreadsheet has rounded" grep --ids-from - log <<<20240501093142300000000000000000
    refuses 2 "cannot both come from standard input" grep --ids-from - <<<"$V4"
    refuses 2 "missing: No such file" grep --ids-from missing log
    refuses 2 "--ids-from" grep --from hex log
}

@test "--annotate shows both readings" {
    local both=21770110-0312-4231-8651-a73194c14014
    prints "$both [v4 or seq 2177-01-10T03:12:42Z]" grep --annotate <<<"$both"
    prints "${both//-/} [seq 2177-01-10T03:12:42Z or v4]" grep --annotate <<<"${both//-/}"
    prints "$both [2177-01-10T03:12:42Z]" grep --annotate --from-kind seq <<<"$both"
}

@test "--annotate and colour add to the text and change none of it" {
    large_log
    uuidkit grep --annotate log | sed 's/ \[[-0-9T:.]*Z\]//g' | cmp - log
    same "$(uuidkit grep --annotate log | grep -o 'f \[' | wc -l)" "$(uuidkit grep -o log | wc -l)"
    uuidkit grep -n --annotate log | sed 's/ \[[-0-9T:.]*Z\]//g' | cmp - <(grep -n '' log | head -c -1)
    for flags in -h -n -onH -vn --annotate; do
        uuidkit grep "$flags" --color always log | sed $'s/\e\\[[0-9]*m//g' |
            cmp - <(uuidkit grep "$flags" log)
    done
    prints $'a \e[1m\e[31m'"$V4"$'\e[0m b' grep --color always <<<"a $V4 b"
}

@test "--annotate gives each kind its time, in the zone asked for" {
    prints "$V4 $V7 [2022-02-22T19:22:22.000Z], $SEQ [2026-10-08T22:30:39Z]." \
        grep --annotate <<<"$V4 $V7, $SEQ."
    prints "$V1 [2022-02-22T14:22:22.0000000-05:00]" grep -o --annotate --tz America/New_York <<<"a $V1"
    prints "$SEQ [2026-10-08T14:30:39Z]" grep --annotate --utc-offset +08:00 <<<"$SEQ"
    prints "$V7 $SEQ [2026-10-08T22:30:39Z]" grep --annotate --since 2023-01-01 <<<"$V7 $SEQ"
}

@test "--since includes, --until excludes, and both skip ids with no time" {
    small_log
    prints "$(lines_of "${V7^^}" "$SEQ" "$V1")" grep -o --since 2022-02-22T19:22:22Z log
    prints "$SEQ" grep -o --since 2022-02-22T19:22:22.0000001Z log
    prints "$(lines_of "${V7^^}" "$V1")" grep -o --until '2026-10-08 22:30:39' log
    prints "$SEQ" grep -o --since '2026-10-09 06:30' --until '2026-10-09 06:31' --tz Asia/Shanghai log
    uuidkit new v7 >>log
    prints "$(tail -n 1 log)" grep --kind v7 --since -10m log
}

@test "--kind and --forms choose ids" {
    small_log
    echo "$V7_ULID user_${V7_ULID,,}" >>log
    prints "$(lines_of "$V4" "$V1")" grep -o --kind v1,v4 log
    prints "order $SEQ" grep --kind seq log
    prints "$(lines_of "$V7_ULID" "${V7_ULID,,}")" grep -o --kind ulid log
    prints "$(lines_of "$MD5" "$V4" "${V7^^}" "$SEQ" "$V1" "user_${V7_ULID,,}")" \
        grep -o --forms hex,typeid log
    local long
    long=$(printf 'p%.0s' {1..63})_${V7_ULID,,}
    prints "$long" grep -o --forms typeid <<<"/$long/"
}

@test "--id finds an id whatever the spelling on either side" {
    local spellings=("$V7" "${V7^^}" "${V7//-/}" "$V7_ULID" "user_${V7_ULID,,}")
    lines_of "$V4" "${spellings[@]}" "$MD5" "$V6" >log
    for id in "${spellings[@]}" "{$V7}" "urn:uuid:$V7"; do
        prints "$(lines_of "${spellings[@]}")" grep --id "$id" log
    done
    prints "$(lines_of "$V4" "$V6")" grep --id "$V4" --id "$V6" log
}

@test "reads text however it was saved, and passes other bytes through" {
    printf '\xef\xbb\xbf%s\r\n\xff\0%s' "$V4" "$V4" >log
    uuidkit grep log | cmp - <(printf '%s\r\n\xff\0%s\n' "$V4" "$V4")
    uuidkit grep --annotate log | cmp - log
    printf 'é %s\r\n' "$V4" | iconv -f UTF-8 -t UTF-16 >wide
    prints "é $V4"$'\r' grep wide
    printf '%s' "$V4" | iconv -t UTF-16BE >wide
    prints "$V4" grep -o --encoding utf-16be wide
}

@test "lines may end in CR alone" {
    large_log
    sed -i '1s/^/\n\n/' log
    tr '\n' '\r' <log >mac
    for flags in -h -n -on -c -vn -vc; do
        uuidkit grep "$flags" mac | cmp - <(LC_ALL=C grep "$flags" -P "$PATTERN" log)
    done
    uuidkit grep --annotate mac | sed 's/ \[[-0-9T:.]*Z\]//g' | cmp - mac
    prints "1:10%"$'\r'"20% $V4" grep -n < <(printf '10%%\r20%% %s\n' "$V4")
}

@test "an id in place of a file is wrong usage" {
    small_log
    refuses 2 "put --id before it" grep "$V4" log
    same "$output" ""
}

@test "finds an id straight after an escape or a colour code" {
    for before in '{"m":"a\n' '\u0022' 'q=%22' 'next=%252F' '#012' $'\e[1;32m' '\u001b[0m'; do
        lines_of "$before$V7" "$before$SEQ" "$before 0$V4"
    done >log
    prints "$(for _ in {1..7}; do lines_of "$V7" "$SEQ"; done)" grep -o log
    same "$(uuidkit stats --json log | jq -c .kinds)" '{"v7":7,"seq":7}'
}

@test "takes input a byte at a time" {
    local text="$V7 ${V4}0 $SEQ"
    for ((i = 0; i < ${#text}; i++)); do
        printf %s "${text:i:1}" && sleep 0.002
    done | uuidkit grep -o >found
    same "$(<found)" "$(lines_of "$V7" "$SEQ")"
}

@test "answers each line while the pipe is still open" {
    mkfifo in out
    for flags in -h -o --annotate; do
        uuidkit grep "$flags" <in >out 3>&- &
        exec {to}>in {from}<out
        for id in "$SEQ" "$V4"; do
            echo "$id" >&"$to"
            read -r -t 20 line <&"$from"
            contains "$line" "$id"
        done
        exec {to}>&- {from}<&-
        wait $!
    done
    yes "$V4" | timeout 20 uuidkit grep -q
}

@test "a line may reach the limit, and past it only where lines are not kept" {
    printf '\n%*s\n' $((16 << 20)) "$V4" >log
    same "$(uuidkit grep log | wc -c)" $(((16 << 20) + 1))
    printf '%s\n%*s\n' "$V7" $(((16 << 20) + 1)) "$V4" >log
    refuses 2 "log:2: the line is longer than 16 MiB" grep log
    same "$output" "$V7"
    prints "$(lines_of "1:$V7" "2:$V4")" grep -on log
    prints 2 grep -c log
    refuses 2 "/dev/zero:1: the line is longer" grep /dev/zero
}

@test "the exit status tells no match from trouble" {
    small_log
    for flags in -h -o -c -l -q --annotate; do
        run -1 uuidkit grep "$flags" --kind v5 log
    done
    run -1 uuidkit grep -v <<<"$V4"
    refuses 2 "missing: No such file" grep -c missing log
    same "$output" log:3
    gzip <log | head -c -9 >cut.gz
    refuses 2 "cut short" grep -o cut.gz
    refuses 2 "--forms 'base64'" grep --forms hex,base64 log
    refuses 2 "--id 'nope'" grep --id nope log
    refuses 2 "--until is earlier than --since" grep --since 2024-01-02 --until 2024-01-01 log
    refuses 2 "-v" grep -vo log
    refuses 2 "--annotate" grep -c --annotate log
    run -2 bash -c 'uuidkit grep log >/dev/full'
}
