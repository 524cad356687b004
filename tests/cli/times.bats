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
    refuses 2 "--repeated-hour earlier or later" new v7 --at "2026-10-25 02:30" "${paris[@]}"
    means 20261025003000000 "2026-10-25 02:30" "${paris[@]}" --repeated-hour earlier
    means 20261025013000000 "2026-10-25 02:30" "${paris[@]}" --repeated-hour later
    means 20261025013000000 "2026-10-25 02:30 CET" "${paris[@]}"
    means 20261025020000000 "2026-10-25 03:00" "${paris[@]}" --repeated-hour earlier
    refuses 2 "skip this time" new v7 --at "2026-03-29 02:30" "${paris[@]}" --repeated-hour later
}

@test "other spellings need --time-format, and the message says so" {
    refuses 2 "give --time-format" new v7 --at 03/04/2026
    refuses 2 "for that long ago, write -10m" grep --since 10m
    for time in 8-Oct-26 "Oct 8" "Oct 8 22:30:00"; do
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

@test "a format that strptime would half obey is refused" {
    while IFS='|' read -r time format cause; do
        refuses 2 "$cause" new v7 --at "$time" --time-format "$format"
    done <<'END'
2026-10-08 10:30 PM|%F %H:%M %p|need %I
2026-10-08 12:30 AM|%F %R %p|need %I
2026-10-08 10:30|%F %I:%M|%I needs %p
2026-W41-4|%Y-W%V-%u|ISO week
2026-366|%Y-%j|--at '2026-366'
2026 40|%Y %U|needs its day
2026 53 6|%Y %U %w|--at '2026 53 6'
2026 EST|%Y %^Z|ignores the zone
2026-10-08|%Y-%M-%d|skips a field
2026-10-08 22:10|%F %H:%m|one field twice
Fri 08.10.2026|%a %d.%m.%Y|another day of the week
2026118|%Y%m%d|leading zero
2026/03/04 10:00|%Y/%d/%m|does not fit
08.10.2026 22:30:61|%d.%m.%Y %T|out of range
1700000000123|%s|unix-ms
08.10.2026|dd.MM.yyyy|expected a format
2026|%Y%|lone %
END
}

@test "a format reads back what date(1) prints by it" {
    for format in '%d.%m.%Y %T' '%-m/%-d/%y %-I:%M:%S %p' %c '%Y%m%d%H%M%S' '%Y-%j %T' '%Y %U %a %r' \
        '%Y %W %u %X' '%A, %e %B %Y %k:%M:%S %z' '%C%y %^b %d %l:%M:%S%P' '%% %D %T'; do
        for time in 2024-12-31T00:00:09 2026-01-04T12:05:00 1999-07-09T23:59:59; do
            means "${time//[-T:]/}000" "$(LC_ALL=C date -ud "$time" +"$format")" --time-format "$format"
        done
    done
}

@test "times that programs print" {
    for time in "2023-11-14 17:13:20 -0500 EST" "2023-11-14 22:13:20 +0000 UTC m=+0.004" \
        "2023-11-15 06:13:20 +0800 +08" "2023-11-14T22:13:20Z[UTC]" "2023-11-14T23:13:20+01:00[Europe/Paris]" \
        "Tue Nov 14 2023 17:13:20 GMT-0500 (Eastern Standard Time)" "Tue Nov 14 22:13:20 UTC 2023" \
        "Tue Nov 14 10:13:20 PM UTC 2023" "Tue 14 Nov 2023 10:13:20 PM UTC" "Tue Nov 14 17:13:20 2023 -0500" \
        "Tue Nov 14 22:13:20 +0000 2023" "Tue, 14 Nov 2023 17:13:20 -0500 (EST)" "Wed Nov 15 07:13:20 2023" \
        $'Nov 14, 2023, 10:13:20\342\200\257PM GMT' $'2023-11-14 10:13:20\302\240PM UTC' \
        "November 15, 2023 at 7:13:20 AM" "Wed Nov 15 07:13:20 JST 2023"; do
        means 20231114221320000 "$time" --tz Asia/Tokyo
    done
    means 20231114221320000 $'11/14/2023 10:13:20\342\200\257PM' --time-format '%m/%d/%Y %r'
    refuses 2 "zones share abbreviations" new v7 --at "Tue Nov 14 17:13:20 EST 2023"
    refuses 2 "zones share abbreviations" new v7 --at "2023-11-14 17:13 CST" --tz Asia/Tokyo
    refuses 2 "another day of the week" new v7 --at "Wed Nov 14 22:13:20 UTC 2023"
    for time in "2023-11-14T22:13:20[Europe/Paris]" "2023-11-14 10:13 +0100 PM" "2023-11-14 22:13 +0100 +02"; do
        refuses 2 "--at '$time'" new v7 --at "$time"
    done
}

@test "a number is a time once its unit is named" {
    means 20231114221320500 1700000000.5 --time-format unix
    means 20231114221320123 1700000000123 --time-format unix-ms --tz Asia/Tokyo
    means 20231114221320123 1700000000123456 --time-format unix-us
    means 20231114221320123 1700000000123456789 --time-format unix-ns
    means 19691231235959995 -5 --time-format unix-ms
    means 20230315120000000 45000.5 --time-format excel
    means 20230315070000000 45000,3333333333 --time-format excel --tz Europe/Paris
    means 20230315120000000 43538.5 --time-format excel-1904
    refuses 2 "give --time-format unix-ms" new v7 --at 1700000000123
    refuses 2 "give --time-format excel" new v7 --at 45000.5
    refuses 2 "another unit; give --time-format unix" new v7 --at 1700000000 --time-format unix-ms
    refuses 2 "give --time-format unix-ms" new v7 --at 1700000000123 --time-format unix
    # Milliseconds of 1975, and dates in digits, would lie centuries ahead.
    refuses 2 "too large" new v7 --at 170000000012 --time-format %s
    refuses 2 "too large" new v7 --at 20231114221320 --time-format unix-ms
    refuses 2 "too large" new v7 --at 202311 --time-format excel
    refuses 2 "give --time-format" new v7 --at 20231114T221320Z
    means 20231114221320000 20231114T221320Z --time-format %Y%m%dT%H%M%S%z
    refuses 2 "from 61" new seq --at 60 --time-format excel
    refuses 2 "does not fit" new v7 --at 1.7E+12 --time-format unix-ms
}

@test "milliseconds are not taken for seconds" {
    for time in @1522551600000 @1522551600000000 @1522551600000000000; do
        refuses 2 milliseconds range v7 --until $time
    done
}

@test "--tz local refuses a TZ that the C library would take for UTC" {
    for zone in Europe/Berln :Europe/Berln /no/such/zone Berlin CET-1CEST,M3; do
        TZ=$zone refuses 2 "an unknown zone" new v7 --at now --tz local
    done
    for zone in :Europe/Berlin /usr/share/zoneinfo/Europe/Berlin CET-1CEST,M3.5.0,M10.5.0/3 '<+02>-2'; do
        TZ=$zone means 20260701100000000 "2026-07-01 12:00" --tz local
    done
}

@test "stamp reads times in the same ways" {
    printf 'name,made\na,45592.1041666667\n' >rows.csv
    run uuidkit stamp rows.csv --kind seq --format hex --time-column made --time-format excel \
        --tz Europe/Berlin --repeated-hour later
    contains "$output" ,20241027013000
}
