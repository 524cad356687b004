# shellcheck shell=bash
# PostgreSQL 15 from Debian and 18 from conda-forge. common.bash describes these functions.

export id_type=uuid clustered='' stop_signal=INT programs=${programs:-}

# The staged copy of the server finds the staged extension.
install_server() {
    local folders packages
    if [[ ${server:?} == postgresql18 ]]; then
        programs=$(postgresql18_prefix)/bin
        # This build has its prefix written into it, which only micromamba can change. It keeps a
        # list of prefixes in $HOME.
        packages=$(micromamba info --base | sed -n 's/^[^/]*//p' | grep .)
        HOME=${stage:?} quietly micromamba create --yes --offline --root-prefix "$packages" \
            --clone "${programs%/bin}" --prefix "$stage${programs%/bin}"
    else
        programs=/usr/lib/postgresql/${server#postgresql}/bin
        [[ -d $programs ]] || { say "skipped: there is no $programs" && exit 77; }
        mapfile -t folders < <("$programs/pg_config" --bindir --pkglibdir --sharedir)
        copy_to_stage "${folders[@]}"
    fi
    build_extensions
}

installed_extension() {
    echo "$stage$("$programs/pg_config" --pkglibdir)/uuidkit.so"
}

start_server() {
    local folder=${stage:?}/${instance:?}
    if [[ ! -d $folder ]]; then
        mkdir "$folder"
        give_to_server "$folder"
        quietly exec_as_server "$stage$programs/initdb" -D "$folder" -U postgres --auth=trust \
            --encoding=UTF8 --no-locale --no-sync
    fi
    launch "$stage$programs/postgres" -D "$folder" -k "$folder" -p 5432 -c listen_addresses= "$@"
}

# client PROGRAM [ARGUMENT...], deaf to any PGHOSTADDR or PGSERVICE of the caller's.
client() {
    env -i PGHOST="$stage/$instance" PGUSER="${login:-postgres}" PGDATABASE="${database:-postgres}" \
        PGCLIENTENCODING=UTF8 PGOPTIONS='-c client_min_messages=warning' "$programs/$1" "${@:2}"
}

create_database() {
    database='' sql "CREATE DATABASE $*"
    database=$1
    [[ ${extension:-} == no ]] || sql 'CREATE EXTENSION uuidkit'
}

sql() {
    statements "$@" | client psql -XAtq -F $'\t' -P null=NULL -v ON_ERROR_STOP=1
}

dump() {
    client pg_dump "$@"
}

as_hex() {
    echo "encode(uuid_send($1), 'hex')"
}

as_microseconds() {
    echo "(extract(epoch FROM $1) * 1000000)::bigint"
}

as_bytes() {
    echo "decode('$1', 'hex')"
}

from_seconds() {
    echo "to_timestamp($1)"
}
