# shellcheck shell=bash
# Source it, and call install_runtimes.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"

# Builds the package, installs what it is tested in, and sets BUN, DENO and WORKERD. It sets
# NEWEST_NODE only where there is micromamba.
install_runtimes() {
    local tools=$root/tests/javascript/tools prefix
    # Side by side, since each mostly waits.
    [[ $tools/node_modules/.package-lock.json -nt $tools/package-lock.json ]] ||
        quietly npm ci --prefix "$tools" --ignore-scripts &
    local npm=$!
    { "$root/bindings/javascript/prepare" && "$root/scripts/install-packages" chromium; } &
    local build=$!

    if prefix=$("$root/scripts/conda-env" node 'nodejs>=26'); then
        export NEWEST_NODE=$prefix/bin/node
    else
        (($? == 77))
    fi
    wait "$npm"
    wait "$build"

    # Their install scripts would only move these files, or download them again.
    local bun=("$tools"/node_modules/@oven/*/bin/bun) deno=("$tools"/node_modules/@deno/*/deno)
    export BUN=${bun[0]} DENO=${deno[0]} WORKERD=$tools/node_modules/.bin/workerd
    export DENO_NO_UPDATE_CHECK=1 DO_NOT_TRACK=1
}
