# shellcheck shell=bash
# Databases of either edition, and the manual's shell steps.

# shellcheck source=helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"

export login

# Loadable functions serve a whole server, so for MySQL and MariaDB it takes a second one. Like a
# managed server, that has a binary log, and lets ordinary users create functions.
start_managed() {
    export managed=primary
    if [[ $family == mysql ]]; then
        managed=managed
        instance=managed extension=no start_server --log-bin=binlog --server-id=3 --sync-binlog=0 \
            --innodb-flush-log-at-trx-commit=0 --log-bin-trust-function-creators=1
    fi
    instance=$managed add_user app
}

stop_managed() {
    [[ $family != mysql ]] || instance=managed stop_server
}

add_user() {
    case $family in
    postgresql) login='' sql "DO 'BEGIN CREATE ROLE $1 LOGIN; EXCEPTION WHEN duplicate_object THEN END'" ;;
    mysql) login='' sql "CREATE USER IF NOT EXISTS $1@localhost" ;;
    esac
}

# create_bare NAME: makes a database with nothing of uuidkit's, and uses it as an ordinary user.
create_bare() {
    instance=$managed login=''
    extension=no create_database "$1"
    case $family in
    postgresql) sql "ALTER DATABASE $1 OWNER TO app" ;;
    mysql) sql "GRANT ALL ON $1.* TO app@localhost WITH GRANT OPTION" ;;
    esac
    login=app
}

create_plain() {
    create_bare "$1"
    sql <"$root/db/plain/$family.sql"
}

# create_extended NAME: makes a database that has the extension, and uses it.
create_extended() {
    instance=primary login=''
    create_database "$1"
}

# Writes standard input in the edition in use: uuidkit_seq+ is the call with all its arguments, and
# uuidkit_v5* the one that takes bytes.
dialect() {
    if [[ $family == mysql && $instance == managed ]]; then
        sed -E 's/(uuidkit_\w+)\+/\1_with/g; s/(uuidkit_\w+)\*/\1_bytes/g'
    else
        sed -E 's/(uuidkit_\w+)[+*]/\1/g'
    fi
}

# steps PAGE: prints the shell commands that the page gives for this server.
steps() {
    awk -v family="$family" '/^```/ { wanted = $1 == "```sh" && $2 == family; next }
        wanted { print; found = 1 }
        END { exit !found }' "$root/docs/$1.md"
}

# The programs that those steps name.
psql() { client psql "$@"; }
# As in the C locale, the client speaks latin1 unless a step says otherwise.
mysql() { client "$product" --default-character-set=latin1 "$@"; }
