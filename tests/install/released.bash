# shellcheck shell=bash
# Release 0.1.0, built from the repository's history, for the tests of upgrades.

released_commit=d7a9cf0
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
released=$checkout/build-0.1.0

has_released() {
    git -C "$checkout" cat-file -e "$released_commit^{commit}" 2>/dev/null
}

needs_released() {
    has_released ||
        skip 'release 0.1.0 is built from the git history, which this copy of the source lacks'
}

# build_released TARGET FILE COPY [CMAKE_OPTION...]: copies a file of that build. It is built
# without optimisation, which is far quicker.
build_released() (
    mkdir -p "$released"
    exec 8>"$released/lock"
    flock 8
    if [[ ! -d $released/source ]]; then
        git -C "$checkout" archive --prefix=unpacked/ "$released_commit" | tar -xC "$released"
        mv "$released"/{unpacked,source}
    fi
    cmake -S "$released/source" -B "$released/build" -DCMAKE_BUILD_TYPE=None -DUUIDKIT_COMMAND=OFF \
        -DUUIDKIT_COMPAT=OFF -UUUIDKIT_PG_CONFIG -UUUIDKIT_MYSQL_CONFIG "${@:4}"
    cmake --build "$released/build" --parallel 2 --target "$1"
    install "$released/build/$2" "$3"
)
