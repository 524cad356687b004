#!/usr/bin/env bats
# The source archive, and a git repository made from it.

load helper

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    cpack --config "$BUILD/CPackSourceConfig.cmake" -B .
    mkdir uuidkit
    tar -xf uuidkit-*.tar.gz --strip-components 1 -C uuidkit
    export tree=$PWD/uuidkit
    git init --quiet --initial-branch main "$tree"
    git -C "$tree" add --all
    git -C "$tree" -c user.name=test -c user.email=test@localhost commit --quiet --message Import
}

@test "the archive holds no build output" {
    [[ -x $tree/scripts/run && -f $tree/LICENSE ]]
    diff /dev/null <(find "$tree" -name CMakeCache.txt -o -name '*.o')
}

@test "the command and a C program work from a clone" {
    git clone --quiet "file://$tree" clone
    # Two first runs at once must build once.
    clone/scripts/run new v7 2>first | clone/scripts/run check 2>second
    [[ $(cat first second | grep -c 'building in') == 1 ]]
    command_works clone/scripts/run
    cc -I clone/include "$BATS_TEST_DIRNAME/consumer/consumer.c" clone/build/libuuidkit.a -o consumer
    prints_the_example ./consumer
}

@test "a C++ project builds through FetchContent" {
    cmake_consumer_works CXX shared FetchContent -DFROM="file://$tree"
}

@test "add_subdirectory builds the library alone, with only a C compiler, and installs nothing" {
    mkdir empty
    CXX=false cmake_consumer_works C static add_subdirectory -DFROM="$tree" -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_FIND_ROOT_PATH="$PWD/empty" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY \
        -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
    diff /dev/null <(find build/uuidkit -name '*.o' ! -path '*/src/*')
    grep -x 'CMAKE_BUILD_TYPE:STRING=' build/CMakeCache.txt
    cmake --install build --prefix installed
    [[ $(find installed -type f) == installed/bin/consumer ]]
}
