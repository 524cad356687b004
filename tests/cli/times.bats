#!/usr/bin/env bats
load helper

# means DIGITS TIME OPTION...: the time is these UTC digits, to the millisecond.
means() {
    local id
    id=$(uuidkit new seq --precision millisecond --at "${@:2}")
    same "${id:0:17}" "$1"
}

@test "RFC 3339 and its everyday relatives" {
    for time in 2026-10-08T22:30:00Z "2026-10-08 22:30" " 2026/10/08 22:30:00 " 2026-10-09T06:30+08 \
        "2026-10-09 06:30:00+0800" 2026-10-08T19:00:00-03:30 @1791498600; do
        means 20261008223000000 "$time"
    done
    means 20261008000000000 2026-10-08
    means 20261008223000250 @1791498600.25
    refuses 2 "--at '2026-02-30'" new v7 --at 2026-02-30
}

@test "a month written as a word leaves no doubt" {
    for time in "8 Oct 2026 22:30" "October 8, 2026 10:30 PM" "08-OCT-2026 22:30:00" "Oct 8 2026 10:30:00 pm" \
        "09/Oct/2026:06:30:00 +0800" "Thu, 08 Oct 2026 18:30:00 -0400" \
        "Thursday, October 8, 2026 10:30 PM"; do
        means 20261008223000000 "$time"
    done
    means 20261008223000000 "Thu, 08 Oct 2026 22:30:00 GMT" --tz Europe/Paris
    means 20261007220000000 "8 Oct 2026" --tz Europe/Paris
    refuses 2 "no such day" new v7 --at "31 Nov 2026"
}

@test "now, and times relative to it" {
    for pair in now=0 -10m=-600 +1h30m=5400 now-2d=-172800; do
        before=$(date +%s)
        made=$(uuidkit new v7 --at "${pair%=*}" | uuidkit inspect --json | jq ".unix_ms / 1000 - ${pair#*=} | floor")
        ((before <= made && made <= $(date +%s)))
    done
    refuses 2 "expected a duration" new v7 --at -10
    refuses 2 "that far from now" new v7 --at +1e99y
}

@test "only --tz moves a time that has no offset" {
    export TZ=Asia/Tokyo
    means 20260701120000000 "2026-07-01 12:00"
    means 20260701030000000 "2026-07-01 12:00" --tz local
    means 20260701100000000 "2026-07-01 12:00" --tz Europe/Paris
    means 20260101110000000 "2026-01-01 12:00" --tz Europe/Paris
    means 20260701063000000 "2026-07-01 12:00" --tz +05:30
    means 20260701120000000 "2026-07-01 12:00Z" --tz Europe/Paris
    for zone in Mars/Olympus Europe zone.tab ""; do
        refuses 2 "unknown zone" new v7 --at now --tz "$zone"
    done
}

@test "around a change of the clocks nothing is guessed" {
    paris=(--tz Europe/Paris)
    means 20260329005900000 "2026-03-29 01:59" "${paris[@]}"
    means 20260329010000000 "2026-03-29 03:00" "${paris[@]}"
    means 20261025020000000 "2026-10-25 03:00" "${paris[@]}"
    refuses 2 "skip this time" new v7 --at "2026-03-29 02:30" "${paris[@]}"
    refuses 2 "show this time twice" new v7 --at "2026-10-25 02:30" "${paris[@]}"
}

@test "other spellings need --time-format, and the message says so" {
    refuses 2 "give --time-format" new v7 --at 03/04/2026
    refuses 2 "for that long ago, write -10m" grep --since 10m
    for time in 8-Oct-26 "Oct 8" "8 Oct 2026 22:30 EST" 46349.33; do
        refuses 2 "for other spellings, give --time-format" new v7 --at "$time"
    done
    means 20260403000000000 03/04/2026 --time-format %d/%m/%Y
    means 20260304000000000 03/04/2026 --time-format %m/%d/%Y
    means 20261008223039500 "Oct 8 2026 10:30:39.5 PM" --time-format "%b %d %Y %I:%M:%S.%f %p"
    means 20261008203000000 "8.10.26 22:30" --time-format "%d.%m.%y %H:%M" --tz Europe/Paris
    means 20261008143000000 "08/Oct/2026:22:30:00 +0800" --time-format "%d/%b/%Y:%T %z" --tz Europe/Paris
    means 20261008223000000 1791498600 --time-format %s --tz Europe/Paris
    TZ=Asia/Tokyo means 20261008223000000 1791498600 --time-format %s
    means 20261008000000000 2026-10-08 --time-format %d/%m/%Y
}

@test "--time-format does not bend a wrong date into a right one" {
    refuses 2 "no such day" new v7 --at 30/02/2026 --time-format %d/%m/%Y
    refuses 2 "does not fit" new v7 --at "03/04/2026 10:00" --time-format %d/%m/%Y
    refuses 2 "found no year" new seq --at 03/04/26 --time-format %d/%m/%Y
    refuses 2 "found no year" new seq --at 03/04 --time-format %d/%m
    refuses 2 "ignores the zone" new v7 --at "2026 EST" --time-format "%Y %Z"
}
