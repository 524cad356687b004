#!/usr/bin/env bats
# A database that release 0.1.0 made, on this release's files.
# shellcheck source=helper.bash
source "$BATS_TEST_DIRNAME/helper.bash"
# shellcheck source=../install/released.bash
source "$BATS_TEST_DIRNAME/../install/released.bash"

masks="SELECT uuidkit_format(uuidkit_mask('017f22e2-79b0-7cc3-98c4-dc0c0c07398f',
                                          '5d1c7f0e-8b3a-4c62-9e47-a1f06b2d93c8'))"
masked=a3506c38-7a19-4e16-bdc5-c5ed72ec2e3f
named="uuidkit_v5('dns', note)"

# Puts 0.1.0's extension in the place of this release's, and its path in $installed.
install_released() {
    local target=${server/#mysql*/mysql} options=()
    needs_released
    case $product in
    postgresql) options=("-DUUIDKIT_PG_CONFIG=$programs/pg_config") ;;
    mysql) options=("-DUUIDKIT_MYSQL_CONFIG=$programs/mysql_config") ;;
    esac
    installed=$(installed_extension)
    build_released "uuidkit_$target" "db/$target/uuidkit.so" "$installed" "${options[@]}"
}

install_current() {
    [[ -z ${installed:-} ]] || install "$stage/uuidkit.so" "$installed"
}

teardown() {
    install_current
    [[ ! -e $stage/old.pid ]] || instance=old stop_server
}

make_old_database() {
    documented table | sql
    # MySQL and MariaDB index no loadable function.
    [[ $family == mysql ]] ||
        sql "CREATE INDEX by_name ON events ($named); CREATE INDEX by_time ON events (uuidkit_time(id))"
    sql "INSERT INTO events (note) SELECT n FROM $(numbers 300);
         CREATE VIEW readings AS
         SELECT uuidkit_format(id) AS id, uuidkit_time(id) AS made, uuidkit_format($named) AS named,
                uuidkit_format(uuidkit_seq_from(uuidkit_time(id), 'dns', note, 'minute'), 'ulid') AS seq
         FROM events WHERE note <> 'new'"
    if [[ $family == postgresql ]]; then
        sql "CREATE VIEW latest AS
             SELECT max(id), uuidkit_v7_from(timestamp '2020-01-01', 'dns', 1) FROM events
             WHERE id <@ tstzrange(NULL, NULL) AND note <> 'new'"
    fi
    stored >"$BATS_TEST_TMPDIR/stored"
    (($(wc -l <"$BATS_TEST_TMPDIR/stored") >= 300))
}

stored() {
    sql 'SELECT * FROM readings ORDER BY id'
    [[ $family != postgresql ]] || sql "SET TIME ZONE 'Asia/Tokyo'; SELECT * FROM latest"
}

still_works() {
    local last
    stored | diff "$BATS_TEST_TMPDIR/stored" -
    last="SELECT note FROM events ORDER BY id DESC LIMIT 1"
    gives "INSERT INTO events (note) VALUES ('new'); $last" new
    case $family in
    sqlite) gives 'PRAGMA integrity_check' ok ;; # it computes each indexed expression again
    postgresql)
        gives "CREATE EXTENSION IF NOT EXISTS amcheck;
               SELECT count(bt_index_check(name::regclass, heapallindexed => true)::text)
               FROM unnest('{by_name,by_time}'::text[]) name" 2
        ;;
    esac
}

restores() {
    dump >"$BATS_TEST_TMPDIR/dumped"
    local database=$database
    extension=no create_database "${database}_$1"
    sql <"$BATS_TEST_TMPDIR/dumped"
    still_works
    gives "$masks" "$masked"
}

@test "PostgreSQL: it works before and after ALTER EXTENSION, and after a restore" {
    [[ $family == postgresql ]] || skip 'this is another server'
    install_released
    sql "DROP EXTENSION uuidkit; CREATE EXTENSION uuidkit VERSION '0.1.0'"
    make_old_database
    install_current
    still_works
    refuses "$masks" 'does not exist'
    restores before
    gives "ALTER EXTENSION uuidkit UPDATE; $masks;
           SELECT extversion FROM pg_extension WHERE extname = 'uuidkit'" "$masked 0.2.0"
    still_works
    restores after
}

@test "PostgreSQL: the script of 0.1.0 is as it was released" {
    [[ $family == postgresql ]] || skip 'this is another server'
    sha256sum --check <<<"6de23bc6bcd29ae3e2b19270930dd918824971e8d0f4eb05d9763a1641d9635a  $root/db/postgres/uuidkit--0.1.0.sql"
}

@test "MySQL and MariaDB: it works after a restart, and install.sql adds the new functions" {
    [[ $family == mysql ]] || skip 'this is another server'
    local instance=old
    install_released
    extension=no start_server --skip-log-bin
    database='' sql <"$released/source/db/mysql/install.sql"
    create_database "$database"
    make_old_database
    install_current
    halt_server
    extension=no start_server --skip-log-bin
    still_works
    refuses "$masks" 'does not exist'
    sql <"$root/db/mysql/install.sql"
    still_works
    restores after
}

@test "SQLite: it works with the new file" {
    [[ $family == sqlite ]] || skip 'this is another server'
    install_released
    make_old_database
    refuses "$masks" 'no such function'
    install_current
    still_works
    restores after
}
