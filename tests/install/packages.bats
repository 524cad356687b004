#!/usr/bin/env bats
# The Debian packages, unpacked as dpkg would.

load helper

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    (umask 077 && "$SOURCE/scripts/package" debian)
    export packages=$SOURCE/build-package usr=$PWD/root/usr
    for package in "$packages"/*.deb; do
        dpkg-deb --extract "$package" root
    done
}

@test "the command and a C program work" {
    command_works "$usr/bin/uuidkit"
    pkg_config_consumer_works "$usr"
    cmake_consumer_works C shared find_package -DCMAKE_PREFIX_PATH="$usr"
}

@test "each package names what it needs" {
    dpkg-deb --field "$packages"/uuidkit_*.deb Depends | grep libutf8proc
    dpkg-deb --field "$packages"/libuuidkit-dev_*.deb Depends | grep 'libuuidkit0 (= '
    dpkg-deb --info "$packages"/libuuidkit0_*.deb triggers | grep ldconfig
}

@test "each extension's package is named for its server, and depends on it" {
    local headers major series
    for headers in /usr/include/postgresql/*/server/postgres.h; do
        major=$(cut -d/ -f5 <<<"$headers")
        ((major >= 15)) || continue
        dpkg-deb --field "$packages/postgresql-$major-uuidkit"_*.deb Depends | grep -w "postgresql-$major"
        dpkg-deb --contents "$packages/postgresql-$major-uuidkit"_*.deb >files
        grep "/$major/lib/uuidkit.so" files
        grep "/$major/extension/uuidkit--0.1.0--0.2.0.sql" files
    done
    series=$(dpkg-query --show --showformat '${Version}' libmariadbd-dev | cut -d. -f1,2)
    dpkg-deb --field "$packages"/mariadb-plugin-uuidkit_*.deb Depends | grep -F "mariadb-server (>= $series)"
    dpkg-deb --field "$packages"/mariadb-plugin-uuidkit_*.deb Replaces | grep -x uuidkit-mysql
    dpkg-deb --contents "$packages"/mariadb-plugin-uuidkit_*.deb | grep mysql/install.sql
    dpkg-deb --field "$packages"/libsqlite3-mod-uuidkit_*.deb Depends | grep libsqlite3-0
}

@test "each package has a licence and a changelog, stripped programs and compressed manuals" {
    for package in "$packages"/*.deb; do
        documents=$usr/share/doc/$(dpkg-deb --field "$package" Package)
        cmp "$SOURCE/LICENSE" "$documents/copyright"
        [[ $(zcat "$documents/changelog.gz" | dpkg-parsechangelog --file - --show-field Version) == \
            "$(dpkg-deb --field "$package" Version)" ]]
    done
    diff /dev/null <(find "$usr" -type f -exec file {} + | grep 'not stripped')
    [[ -f $usr/share/man/man1/uuidkit.1.gz ]]
    MANPATH=$usr/share/man man uuidkit_parse | grep -q uuidkit_diagnose
}

@test "everyone can read the files, whatever the builder's umask" {
    for package in "$packages"/*.deb; do
        diff /dev/null <(dpkg-deb --contents "$package" | grep -vE '^(.rwxr-xr-x|-rw-r--r--|l)')
    done
}

@test "the drop-in's package does not offer itself as libuuid" {
    dpkg-deb --control "$packages"/uuidkit-libuuid_*.deb control
    [[ $(cd control && echo *) == "control md5sums" ]]
    [[ -z $(dpkg-deb --field "$packages"/uuidkit-libuuid_*.deb Provides Replaces Conflicts) ]]
}

@test "every installed file is in some package" {
    DESTDIR=$PWD/all cmake --install "$packages"
    diff <(cd all && find . ! -type d | sort) \
        <(cd "$usr/.." && find . ! -type d ! -path '*/doc/*' | sed 's/\.gz$//' | sort)
}
