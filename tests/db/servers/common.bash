# shellcheck shell=bash
# Real database servers for the tests and benchmarks. Each runs as an ordinary user in a temporary
# folder, listens on a private socket only, and ends with the shell that started it.
#
# Source this with $server set to sqlite, postgresql15, postgresql18, mariadb, mysql8 or mysql9.
# $product is that name without its number, and $family counts MariaDB as mysql. The family's file
# adds:
#   install_server          puts the extension, and the server if need be, under $stage
#   installed_extension     prints the path of the file that the server loads
#   start_server [OPTION...]  starts the server named $instance
#   create_database NAME    makes a database that has the extension, and uses it
#   sql [STATEMENTS]        runs these or standard input; prints tab-separated rows, and NULL
#   dump [OPTION...]        prints the database as SQL
# and the words of its dialect: $id_type, $clustered, as_hex, as_microseconds, as_bytes and
# from_seconds. With extension=no, start_server and create_database leave the extension out. With
# login=NAME, sql and dump connect as that user.

# shellcheck source=../../../scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../scripts/common.sh"

export server=${server:?} instance=${instance:-primary} stage=${stage:-} database=${database:-}
export extensions=${extensions:-$root/build-databases}
export id_type clustered product=${server%%[0-9]*}
export family=${product/mariadb/mysql}

postgresql18_prefix() {
    "$root/scripts/conda-env" postgresql postgresql=18
}

mysql_prefix() {
    local version=9
    [[ $server != mysql8 ]] || version=8.4
    "$root/scripts/conda-env" "mysql-$version" mysql-{server,client,devel}="$version"
}

# A build of its own: it needs the headers of conda-forge's servers, and no sanitizer.
build_extensions() (
    mkdir -p "$extensions"
    exec 8>"$extensions/lock"
    flock 8
    options=(-DUUIDKIT_COMMAND=OFF -DUUIDKIT_COMPAT=OFF -UUUIDKIT_PG_CONFIG -UUUIDKIT_MYSQL_CONFIG)
    case $server in
    postgresql*) options+=("-DUUIDKIT_PG_CONFIG=$programs/pg_config") ;;
    mysql*) options+=("-DUUIDKIT_MYSQL_CONFIG=$programs/mysql_config") ;;
    esac
    configure "$extensions" "${options[@]}"
    build "$extensions"
    cp "$extensions/db/${server/#mysql*/mysql}/uuidkit.so" "$stage"
    DESTDIR=$stage quietly cmake --install "$extensions" --component "$family"
)

# Makes $stage, which is removed when this shell ends, and installs the server there.
open_stage() {
    stage=$(mktemp -d -t uuidkit-db.XXXXXX)
    trap close_stage EXIT
    umask 022
    chmod 711 "$stage"
    install_server
}

close_stage() {
    local record
    for record in "$stage"/*.pid; do
        [[ ! -e $record ]] || instance=$(basename "$record" .pid) stop_server
    done
    rm -rf "$stage"
}

# Mirrors paths under $stage, since the server's user may not be able to reach them.
copy_to_stage() {
    local path
    for path; do
        mkdir -p "$stage${path%/*}"
        cp -R "$path" "$stage${path%/*}"
    done
}

# Hands a folder to the server's user alone.
give_to_server() {
    chmod 700 "$1"
    ((EUID != 0)) || chown -R nobody: "$1"
}

# Replaces this shell, so call it in a subshell.
exec_as_server() {
    local user=()
    ((EUID != 0)) || user=(--reuid=nobody --regid="$(id -g nobody)" --clear-groups)
    cd "$stage" && exec setpriv "${user[@]}" --pdeathsig TERM "$@"
}

# launch COMMAND...: runs a server in the background, and returns once it answers.
launch() {
    exec_as_server "$@" >"$stage/$instance.log" 2>&1 </dev/null 3>&- &
    echo $! >"$stage/$instance.pid"
    disown
    wait_until answers_or_ended
    is_running || { cat "$stage/$instance.log" >&2 && return 1; }
}

answers_or_ended() {
    ! is_running || database='' sql 'SELECT 1' &>/dev/null
}

is_running() {
    [[ $(ps -o state= -p "$(<"$stage/$instance.pid")") == [!Z]* ]]
}

has_ended() {
    ! is_running
}

# Keeps the data, for the next start_server.
halt_server() {
    ! is_running || kill -s "${stop_signal:?}" "$(<"$stage/$instance.pid")"
    wait_until has_ended
}

stop_server() {
    halt_server
    rm -rf "${stage:?}/$instance" "$stage/$instance.pid"
}

wait_until() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || die "gave up waiting for: $*"
        sleep 0.1
    done
}

# Prints its argument, or else standard input.
statements() {
    if (($# > 0)); then printf '%s\n' "$1"; else cat; fi
}

# in_parallel COUNT COMMAND...: runs the command COUNT times at once, numbered from 1.
in_parallel() {
    local number job jobs=() status=0
    for ((number = 1; number <= $1; number++)); do
        "${@:2}" "$number" &
        jobs+=($!)
    done
    for job in "${jobs[@]}"; do
        wait "$job" || status=1
    done
    return "$status"
}

# numbers COUNT: a table of n from 0 to COUNT - 1, up to a million.
numbers() {
    echo "(WITH RECURSIVE r (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM r WHERE n < 999)" \
        "SELECT a.n * 1000 + b.n AS n FROM r a, r b WHERE a.n * 1000 < $1" \
        "AND a.n * 1000 + b.n < $1) AS numbers"
}

# shellcheck source=/dev/null
source "$root/tests/db/servers/$family.bash"
