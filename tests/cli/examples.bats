#!/usr/bin/env bats
# Runs the examples in every --help, and the ```console blocks of README.md and docs/.
#
# A `$ ` line is run if it calls uuidkit, cat, printf or echo. It must succeed, unless the output
# shown holds a message, and print what is shown, if anything is. A line `...` stands for any lines.
# Where a command makes new ids or reads the clock, only the shape of its output is compared.
load helper

shape() {
    sed -E 's/[0-9A-Za-z_]{22,}/ID/g; s/[0-9a-fA-F]/x/g'
}

# matches ACTUAL SHOWN
matches() {
    local line pattern=
    while IFS= read -r line; do
        if [[ $line == ... ]]; then pattern+='*'; else pattern+=${line//[][\\*?(]/\\&}$'\n'; fi
    done <<<"$2"
    # shellcheck disable=SC2053  # it is a pattern
    [[ $1$'\n' == $pattern ]]
}

# try_example COMMAND SHOWN
try_example() {
    local command=${1//scripts\/run/uuidkit} shown=$2 actual status=0
    [[ $command =~ (^|[ \(])uuidkit\ |^(cat|printf|echo)\  ]] || return 0
    tried=$((tried + 1))
    actual=$(bash -o pipefail -c "$command" 2>&1 </dev/null) || status=$?

    local expected=$shown compared=$actual
    if [[ $command =~ \ (new|stamp|now|-[0-9]+[smhdwy])( |$|\)) && $command != *--namespace* ]]; then
        expected=$(shape <<<"$shown") compared=$(shape <<<"$actual")
    fi
    if [[ $status != 0 && $shown != *"uuidkit: "* ]] || { [[ $shown ]] && ! matches "$compared" "$expected"; }; then
        printf '$ %s\nexited with %s and printed:\n%s\nbut the example shows:\n%s\n\n' \
            "$command" "$status" "$actual" "$shown" >&2
        failed=$((failed + 1))
    fi
}

# Reads a transcript, and tries its commands in a fresh copy of the samples.
try_transcript() {
    local line command='' shown=''
    cd "$(mktemp -d "$BATS_TEST_TMPDIR/XXXXXX")" || return
    cp "$SAMPLES"/* .
    while IFS= read -r line; do
        if [[ $command == *\\ && -z $shown ]]; then
            command+=$'\n'$line
        elif [[ $line == '$ '* || $line == '```' ]]; then
            try_example "$command" "$(printf %s "$shown")"
            command=${line#'$ '} shown=''
        else
            shown+=$line$'\n'
        fi
    done
    try_example "$command" "$(printf %s "$shown")"
}

@test "the examples in every --help run" {
    for subcommand in "" $(uuidkit --complete '' | cut -f 1); do
        tried=0 failed=0
        try_transcript < <(uuidkit ${subcommand:+"$subcommand"} --help | sed -n 's/^  \$/$/p')
        same "$subcommand: $failed failed" "$subcommand: 0 failed"
        ((tried > 0))
    done
}

@test "the examples in the README and docs print what they show" {
    tried=0 failed=0
    for page in "$ROOT"/README.md "$ROOT"/docs/*.md; do
        # shellcheck disable=SC2016  # the backticks are Markdown's
        try_transcript < <(sed -n '/^```console/,/^```$/{/^```console/!p}' "$page")
    done
    same "$failed" 0
    ((tried > 10))
}

@test "a wrong example is noticed" {
    tried=0 failed=0
    try_transcript 2>errors <<END
\$ uuidkit convert $V7
$V4
\$ uuidkit convert nonsense
\$ uuidkit new
two
lines
\$ uuidkit inspect $V7
...
  Kind     v7
...
END
    same "$failed of $tried" "3 of 4"
    same "$(grep '^\$' "$BATS_TEST_TMPDIR/errors" | cut -d " " -f 3 | xargs)" "convert convert new"
}
