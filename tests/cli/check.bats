#!/usr/bin/env bats
# shellcheck disable=SC2154  # bats sets stderr
load helper

@test "good lists pass in silence" {
    prints "" check "$SAMPLES/ids.txt"
    prints "" check </dev/null
    prints "" check <<<017f22e2-79b0-7cc3-d8c4-dc0c0c07398f
    refuses 1 "'x'" check <<<x
}

@test "each failure names file, line, column and cause, the last line too" {
    printf '%s\n\n  "%s",\n%s' "$V4" 017f22e2-79b0-7cc3-98c4-dc0c0c_7398f "${V4:0:34}" >ids
    refuses 1 "ids:3:34: '017f22e2-79b0-7cc3-98c4-dc0c0c_7398f': expected a hex digit" check ids
    contains "${stderr_lines[1]}" "ids:4:35: '${V4:0:34}': the last group has 10 digits, not 12"
    same "${#stderr_lines[@]}" 2
}

@test "--rfc takes versions 1 to 8, Nil and Max" {
    printf '%s\n' 017f22e2-79b0-{1,2,3,4,5,6,7,8}cc3-{8,b}8c4-dc0c0c07398f >ids
    printf '%032d\nffffffffffffffffffffffffffffffff\n' 0 >>ids
    prints "" check --rfc ids
    refuses 1 "its version is 9" check --rfc <<<017f22e2-79b0-9cc3-98c4-dc0c0c07398f
    refuses 1 "its version is 0" check --rfc <<<017f22e2-79b0-0cc3-98c4-dc0c0c07398f
    refuses 1 "its variant is microsoft" check --rfc <<<017f22e2-79b0-7cc3-d8c4-dc0c0c07398f
    refuses 1 "its variant is ncs" check --rfc <<<20261008223039ee1719b1662b6b70e7
}

@test "--kind takes one kind or several" {
    printf '%s\n' "$V4" "$V7" >ids
    prints "" check --kind v4,v7 ids
    prints "" check --kind v4 --kind V7 ids
    refuses 1 "ids:1:1: '$V4': its kind is v4" check --kind v7 ids
    refuses 2 "--kind 'v9'" check --kind v4,v9 ids
}

@test "--kind and SeqUUIDs" {
    prints "" check --kind seq <<<20261008-2230-15ee-9719-b1662b6b70e7
    refuses 1 "its kind is seq" check --kind v1 <<<20261008223015ee1719b1662b6b70e7
    prints "" check --kind v4 <<<20261008223045ee9719b1662b6b70e7
    prints "" check --kind v8 --rfc < <(uuidkit new seq --precision minute)
    refuses 1 "its kind is other" check --kind seq --precision millisecond <<<20261008223039ee1719b1662b6b70e7
}

@test "--unique finds repeats across spellings, batches and files" {
    { echo "$V7" && uuidkit new -n 5000 && echo "{${V7^^}}"; } >first
    printf '\n%s\n%s\n%s\n' "$V4" 01FWHE4YDGFK1SHH6W1G60EECF "$V4" >second
    refuses 1 "" check --unique first second
    same "$stderr" "uuidkit: first:5002:1: '{${V7^^}}': it repeats the id on line 1
uuidkit: second:3:1: '01FWHE4YDGFK1SHH6W1G60EECF': it repeats the id on line 1 of first
uuidkit: second:4:1: '$V4': it repeats the id on line 2"
}

@test "--unique takes at most 48 bytes an id" {
    [[ -z ${UUIDKIT_SANITIZE-} ]] || skip "a sanitizer has its own memory"
    run -1 env time -q -f %M -o kilobytes uuidkit check --unique < <(echo "$V4" && uuidkit new -n 2520000 && echo "$V4")
    contains "$output" :2520002:
    (($(<kilobytes) * 1024 < 48 * 2520000))
}

@test "--sorted compares unsigned values, whatever the spelling" {
    low=7fffffff-ffff-ffff-ffff-ffffffffffff high=80000000000000000000000000000000
    prints "" check --sorted < <(printf '%s\n' "$V7" "{$low}" "$low" "$high")
    refuses 1 ":3:1: '$low': out of order: it is lower than the id on line 1" \
        check --sorted < <(printf '%s\n\n%s\n' "$high" "$low")
}

@test "--sorted goes on across files, and across one named twice" {
    printf '%s\n' "$V7" "$V4" >ids
    refuses 1 "ids:1:1: '$V7': out of order: it is lower than the id on line 2 of ids" check --sorted ids ids
}

@test "a file that cannot be read is status 2, and the others are still checked" {
    echo nonsense >bad
    refuses 2 "missing: No such file" check missing . bad
    contains "$stderr" ".: Is a directory"
    contains "$stderr" "bad:1:"
    refuses 2 "to give an id, pipe it in" check "$V4"
    refuses 1 "this is a file, not an id" convert bad
}
