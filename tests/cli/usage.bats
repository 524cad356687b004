#!/usr/bin/env bats
# shellcheck disable=SC2154  # bats sets stderr
# Options, messages, exit statuses and terminals, which every subcommand shares.
load helper

# at_terminal COMMAND: prints what a shell command writes to a terminal.
at_terminal() {
    TERM=${term:-xterm} script -qec "$1" /dev/null </dev/null
}

@test "--version names the kernel tier" {
    [[ $(uuidkit --version) =~ ^uuidkit\ [0-9.]+\ \(kernel:\ [a-z0-9]+\)$ ]]
    contains "$(UUIDKIT_KERNEL=portable uuidkit --version)" "kernel: portable"
}

@test "help goes to standard output, and wrong usage to standard error" {
    prints "$(uuidkit new --help)" help new
    contains "$output" "Usage: uuidkit new"
    refuses 2 "name a subcommand"
    refuses 2 "unknown subcommand 'make'" make
    refuses 2 "run 'uuidkit new v7'" v7
    refuses 2 "put 'inspect' first" "$V7"
    refuses 2 "unknown option '--colour'" new --colour=red
    refuses 2 "unknown option '-y'" new -y
    refuses 2 "--count needs a value" new -n
    refuses 2 "--upper takes no value" new --upper=yes
    refuses 2 "short for several" new --na x
    contains "$stderr" "see 'uuidkit new --help'"
    same "$output" ""
}

@test "options may follow operands, and -- ends them" {
    POSIXLY_CORRECT=1 prints "${V7^^}" convert "$V7" -u
    prints f8000000-0000-0000-0000-000000000000 convert --from base64url -- -AAAAAAAAAAAAAAAAAAAAA
    prints "$V7"$'\n'"$V4"$'\n'"$V1" convert "$V7" - "$V1" <<<"$V4"
}

@test "an id is not taken for options" {
    for id in -hf5rGTAQYmTztSSUAVNuQ -ufhexAAAAAAAAAAAAAAAA --helpAAAAAAAAAAAAAAAA -hf5rGTAQYmTztSSUAVNuQ== -hf5rGTA; do
        refuses 2 "put -- before an id" convert --from base64url "$id"
        same "$output" ""
    done
    prints "1:$V7" grep -hn <<<"$V7"
    contains "$(uuidkit new v5 --namespace dns --name -hf5rGTAQYmTztSSUAVNuQ)" -5
}

@test "the habits of other tools work, or get advice that does" {
    while IFS='|' read -r habit advice; do
        # shellcheck disable=SC2086  # several words
        refuses 2 "run 'uuidkit $advice" $habit
        while read -r command; do
            [[ $(bash -c "$command" </dev/null) ]]
        done < <(grep -o "run '[^']*" <<<"$stderr" | cut -c 6-)
    done <<'END'
-r|new v4'
-t|new v1'
-7|new v7'
-v4|new v4'
--time-v6|new v6'
uuid4|new v4'
-m|new v3
v5|new v5
v8|new v8
sha256|new sha256
ulid|new v7 --format ulid
generate|new'
validate|check
parse|inspect
new -C 3|new --count
new -7|new v7'
new --sha1|new v5
new -x|new v5
new 7|new v7'; for that many ids, run 'uuidkit new -n 7'
new 20|new -n 20'
new typeid|new v7 --format typeid
END
    refuses 2 "can be read but not made" v2
    refuses 2 "after --namespace" new v5 -n @dns
    for namespace in @dns ns:DNS; do
        prints 2ed6657d-e927-568b-95e1-2665a8aea6a2 new v5 --namespace $namespace --name www.example.com
    done
}

@test "control characters in input and file names are escaped in messages" {
    printf 'a\033[2J\377\302\233\342\200\256\303\251\n' >$'odd\nname'
    refuses 1 $'odd\\nname:1:2: \'a\\x1b[2J\\xff\\u009b\\u202e\303\251\'' check $'odd\nname'
    refuses 1 "zzz...'" convert "$(printf 'z%.0s' {1..5000})"
    ((${#stderr} < 300))
}

@test "a full disk is status 2" {
    for arguments in new "new -n 1e12" --help "inspect $V7"; do
        run bash -c "uuidkit $arguments >/dev/full"
        same "$status: $output" "2: uuidkit: cannot write to standard output: No space left on device"
    done
}

@test "a closed pipe ends it quietly" {
    run bash -o pipefail -c 'uuidkit new nil -n 1e15 | head -1'
    same "$status: $output" "0: 00000000-0000-0000-0000-000000000000"
    run timeout 20 bash -c 'yes | uuidkit check 2>&1 | head -1'
    same "$status" 0
}

@test "colour needs a terminal, and honours NO_COLOR" {
    unset NO_COLOR
    plain=$(uuidkit inspect "$V4")
    [[ $plain != *$'\e'* ]]
    contains "$(at_terminal "uuidkit inspect $V4")" $'\e[35m'
    same "$(NO_COLOR=1 at_terminal "uuidkit inspect $V4" | tr -d '\r')" "$plain"
    same "$(term=dumb at_terminal "uuidkit inspect $V4" | tr -d '\r')" "$plain"
    same "$(uuidkit inspect --color always "$V4" | sed $'s/\e\\[[0-9]*m//g')" "$plain"
}

@test "long work shows a progress bar on a terminal only, and wipes it" {
    slow='uuidkit new -n 100000 | { sleep 1; cat >/dev/null; }'
    same "$(bash -c "$slow" 2>&1)" ""
    [[ $(at_terminal "$slow") == *'%  '*' s left'*$'\r\e[K' ]]
}

@test "binary output is kept off a terminal" {
    run at_terminal 'uuidkit new --format binary'
    same "$status" 2
    contains "$output" "would garble the terminal"
}
