# Loaded by every suite. Each test runs in its own empty folder, with the built command on PATH.
# shellcheck shell=bash disable=SC2034,SC2154

bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
SAMPLES=$ROOT/tests/cli/samples
PATH=$(dirname "${UUIDKIT:-$ROOT/build/uuidkit}"):$PATH

# The examples of RFC 9562, appendix A. The timed ones are of 2022-02-22T19:22:22Z.
V1=c232ab00-9414-11ec-b3c8-9f6bdeced846
V4=919108f7-52d1-4320-9bac-f847db4148a8
V6=1ec9414c-232a-6b00-b3c8-9f6bdeced846
V7=017f22e2-79b0-7cc3-98c4-dc0c0c07398f

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# same ACTUAL EXPECTED
same() {
    [[ $1 == "$2" ]] || { printf 'expected: %s\n     got: %s\n' "$2" "$1" >&2 && return 1; }
}

# contains TEXT PART
contains() {
    [[ $1 == *"$2"* ]] || { printf 'expected a part: %s\n             in: %s\n' "$2" "$1" >&2 && return 1; }
}

# prints EXPECTED ARGUMENT...: uuidkit succeeds with exactly this output and no message.
prints() {
    run --separate-stderr uuidkit "${@:2}"
    same "$stderr" "" && same "$status" 0 && same "$output" "$1"
}

# refuses STATUS PART ARGUMENT...: uuidkit exits with STATUS, and its messages contain PART.
refuses() {
    run --separate-stderr uuidkit "${@:3}"
    contains "$stderr" "$2" && same "$status" "$1"
}
