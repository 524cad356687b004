#!/usr/bin/env bats
load helper

@test "the well-known figures for v4" {
    prints $'ids          1e9\nprobability  9.4e-20 (1 in 1.1e19)' odds v4 --count 1000000000
    prints $'ids          2.7e18 (86 years at 1e9 a second)\nprobability  0.5' odds v4 -p 50% --rate 1e9
    contains "$(uuidkit odds v4 --rate 1e6 --for 1000s)" 9.4e-20
    contains "$(uuidkit odds v4 --count 1)" "probability  0"
}

@test "JSON has the figures in full" {
    # n(n - 1)/2 pairs, each equal once in 2^122.
    same "$(uuidkit odds v5 --count 3 --json |
        jq '(.probability * pow(2; 122) - 3 | fabs) < 1e-9 and .rate == null')" true
}

@test "a timed kind says what it assumes, and spreading ids out lowers its odds" {
    contains "$(uuidkit odds v7 --count 1e9)" "give --rate"
    contains "$(uuidkit odds seq --precision minute --count 1e9 --rate 10)" "a different process"
    for rate in 1e4 1e6; do uuidkit odds v7 --count 1e9 --rate "$rate" --json; done |
        jq -es '.[0].probability * 50 < .[1].probability'
}

@test "durations" {
    for pair in 90s=90 1h30m=5400 "2 hours=7200" 1.5d=129600 1w=604800 1y=31557600 500ms=0.5; do
        same "$(uuidkit odds v4 --rate 1 --for "${pair%=*}" --json | jq .seconds)" "${pair#*=}"
    done
    for duration in 60 1M 1mo -1s h ""; do
        refuses 2 "expected a duration" odds v4 --rate 1 --for "$duration"
    done
}

@test "wrong usage" {
    refuses 2 "give one of" odds v4
    refuses 2 "give one of" odds v4 --count 1 --probability 0.5
    refuses 2 "give one of" odds v4 --for 1y
    refuses 2 "between 0 and 1" odds v4 --probability 1
    refuses 2 "--count 'nan'" odds v4 --count nan
    refuses 2 "above 0" odds v4 --rate 0 --for 1y
    refuses 2 "too large" odds v4 --rate 1e300 --for 1e300y
    refuses 2 "kind 'nil'" odds nil --count 2
}
