# shellcheck shell=bash
# MariaDB from Debian, and MySQL 8.4 and 9 from conda-forge. common.bash describes these functions.

# The data is thrown away, so there is no call for a slow, clean shutdown.
export id_type='BINARY(16)' clustered='' stop_signal=KILL programs=${programs:-}

install_server() {
    local empty=${stage:?}/empty
    mkdir "$empty"
    give_to_server "$empty"
    if [[ ${product:?} == mysql ]]; then
        programs=$(mysql_prefix)/bin
        copy_to_stage "$programs/mysqld" "${programs%/bin}"/{lib,share}
        build_extensions
        quietly exec_as_server "$stage$programs/mysqld" --no-defaults --initialize-insecure \
            --datadir="$empty"
        rm "$empty/auto.cnf" # each copy needs an identity of its own
    else
        programs=/usr/bin
        build_extensions
        quietly exec_as_server mariadb-install-db --no-defaults --datadir="$empty" --skip-test-db \
            --auth-root-authentication-method=normal --skip-name-resolve
    fi
}

installed_extension() {
    if [[ $product == mysql ]]; then
        echo "$stage$("$programs/mysql_config" --plugindir)/uuidkit.so"
    else
        echo "$stage/usr/lib/mysql/plugin/uuidkit.so"
    fi
}

start_server() {
    local folder=$stage/${instance:?} program
    mkdir -p "$folder"
    [[ -d $folder/mysql ]] || cp -R "$stage/empty/." "$folder"
    give_to_server "$folder"
    if [[ $product == mysql ]]; then
        program=("$stage$programs/mysqld" --no-defaults --mysqlx=OFF)
    else
        program=(/usr/sbin/mariadbd --no-defaults --character-set-server=utf8mb4)
    fi
    program+=(--plugin-dir="$(dirname "$(installed_extension)")")
    launch "${program[@]}" --datadir="$folder" --socket="$folder/socket" --skip-networking \
        --pid-file="$folder/pid" --tmpdir="$folder" --secure-file-priv="$folder" "$@"
    [[ ${extension:-} == no ]] || database='' sql <"$stage/usr/local/share/uuidkit/mysql/install.sql"
}

# client PROGRAM [ARGUMENT...], deaf to any MYSQL_HOST or option file of the caller's.
client() {
    env -i HOME="$stage" "$programs/$1" --no-defaults --protocol=socket --user="${login:-root}" \
        --socket="$stage/$instance/socket" --default-character-set=utf8mb4 "${@:2}"
}

create_database() {
    database='' sql "CREATE DATABASE $1"
    database=$1
}

sql() {
    statements "$@" | client "$product" --batch --skip-column-names ${database:+"$database"}
}

dump() {
    if [[ $product == mysql ]]; then
        client mysqldump --hex-blob --set-gtid-purged=OFF "$@" "$database"
    else
        client mariadb-dump --hex-blob "$@" "$database"
    fi
}

as_hex() {
    echo "LOWER(HEX($1))"
}

as_microseconds() {
    echo "CAST(ROUND($1 * 1000000) AS SIGNED)"
}

as_bytes() {
    echo "x'$1'"
}

from_seconds() {
    echo "($1)"
}
