# shellcheck shell=bash
# Everything here happens in temporary folders, outside the checkout.

consumer=$BATS_TEST_DIRNAME/consumer

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# RFC 9562, appendix A.4.
prints_the_example() {
    [[ $("$@") == 2ed6657d-e927-568b-95e1-2665a8aea6a2 ]]
}

command_works() {
    prints_the_example "$1" new v5 --namespace dns --name www.example.com
}

# cmake_consumer_works LANGUAGE LINK THROUGH [CMAKE_OPTION...]
cmake_consumer_works() {
    cmake -S "$consumer" -B build -DLANGUAGE="$1" -DLINK="$2" -DTHROUGH="$3" "${@:4}"
    cmake --build build --parallel 2
    prints_the_example build/consumer
}

# pkg_config_consumer_works PREFIX
pkg_config_consumer_works() {
    local pc_file flags
    pc_file=$(find "$1" -name uuidkit.pc)
    read -ra flags < <(pkg-config --cflags --libs "$pc_file")
    cc "$consumer/consumer.c" "${flags[@]}" -o shared
    objdump --private-headers shared | grep 'NEEDED *libuuidkit.so.0'
    LD_LIBRARY_PATH=${pc_file%/pkgconfig/*} prints_the_example ./shared

    read -ra flags < <(pkg-config --static --cflags --libs "$pc_file")
    cc -static "$consumer/consumer.c" "${flags[@]}" -o static
    prints_the_example ./static
}
