#!/usr/bin/env bats
# `cmake --install`, under a prefix that was not known when the project was configured.

load helper

setup_file() {
    # DESTDIR keeps the database extensions out of the real servers' folders.
    DESTDIR=$BATS_FILE_TMPDIR cmake --install "$BUILD" --prefix /opt/uuidkit
    export prefix=$BATS_FILE_TMPDIR/opt/uuidkit
}

@test "the command runs" {
    command_works "$prefix/bin/uuidkit"
}

@test "pkg-config links either library" {
    pkg_config_consumer_works "$prefix"
}

@test "find_package links either library, from C and from C++" {
    cmake_consumer_works C static find_package -DCMAKE_PREFIX_PATH="$prefix"
    rm -r build
    cmake_consumer_works CXX shared find_package -DCMAKE_PREFIX_PATH="$prefix"
}

@test "the examples build by themselves" {
    cp -r "$SOURCE/examples" .
    cmake -S examples -B build -DCMAKE_PREFIX_PATH="$prefix"
    cmake --build build
    ctest --test-dir build --no-tests=error
}

@test "the manual covers every function, under its own name" {
    export MANPATH=$prefix/share/man MANWIDTH=100
    man 1 uuidkit | grep inspect
    man --warnings uuidkit_v7 >page 2>warnings
    diff /dev/null warnings
    grep -q 'Nothing prints, aborts' page
    nm --dynamic "$(find "$prefix" -name libuuidkit.so)" | grep -oP ' T \K\w+' >functions
    [[ -s functions ]]
    while read -r function; do
        grep -q "$function(" page
        [[ -f $MANPATH/man3/$function.3 ]]
    done <functions
}

@test "the drop-in is where neither the linker nor the loader looks" {
    [[ $(find "$BATS_FILE_TMPDIR" -name 'libuuid.*') == "$prefix"/lib*/uuidkit/libuuid/libuuid.so.1 ]]
}
