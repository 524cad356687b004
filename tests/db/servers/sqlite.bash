# shellcheck shell=bash
# SQLite, through its own shell. common.bash describes these functions.

export id_type=BLOB clustered='WITHOUT ROWID' module=${module:-}

# $module may name a build of the extension.
install_server() {
    if [[ -n $module ]]; then cp "$module" "${stage:?}"; else build_extensions; fi
    cp "$stage/uuidkit.so" "$(installed_extension)"
}

installed_extension() {
    echo "$stage/libuuidkit.so"
}

start_server() {
    mkdir "${stage:?}/${instance:?}"
}

create_database() {
    database=$1
}

sql() {
    statements "$@" | LD_PRELOAD=${sanitizer_runtime:-} sqlite3 -init /dev/null -batch -bail -tabs \
        -nullvalue NULL -cmd '.timeout 60000' -cmd ".load '$(installed_extension)'" "$stage/$instance/$database"
}

dump() {
    sql .dump
}

as_hex() {
    echo "nullif(lower(hex($1)), '')"
}

as_microseconds() {
    echo "unixepoch(substr($1, 1, 19)) * 1000000 + substr($1, 21, 6)"
}

as_bytes() {
    echo "x'$1'"
}

from_seconds() {
    echo "($1)"
}
