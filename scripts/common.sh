# shellcheck shell=bash
# What the scripts share. Source it; it leaves the working directory alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/uuidkit
cores=$(getconf _NPROCESSORS_ONLN)
export root cache cores

say() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
}

die() {
    say "$@"
    exit 1
}

# Shows a command's output only if it fails.
quietly() {
    local output status=0
    output=$("$@" 2>&1 </dev/null) || status=$?
    ((status == 0)) || printf '%s\n' "$output" >&2
    return "$status"
}

# Installs the packages of every list in the tree that has one of these names.
install_lists() {
    local name packages=()
    for name; do
        # shellcheck disable=SC2207  # package names hold no spaces
        packages+=($(find "$root" \( -path "$root/build*" -o -name node_modules \) -prune -o -name "$name" \
            -exec sed 's/#.*//' {} +))
    done
    "$root/scripts/install-packages" "${packages[@]}"
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$1 generator=()
    shift
    # A folder that was configured by hand keeps its generator.
    if [[ ! -e $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    quietly cmake -S "$root" -B "$folder" ${generator[@]+"${generator[@]}"} "$@"
}

# build FOLDER [TARGET...]
build() {
    local folder=$1
    shift
    quietly cmake --build "$folder" --parallel "$cores" --target "${@:-all}" 2>&1 |
        sed '/^\[[0-9 /%]*\] /d' >&2 # progress lines would bury the error
}
