#!/usr/bin/env bats
# SQLite's migration, by the manual's steps.
# shellcheck source=migration.bash
source "$BATS_TEST_DIRNAME/migration.bash"

@test "a migration changes the keys and nothing else" {
    shop_moves
    gives 'PRAGMA integrity_check; PRAGMA foreign_key_check' ok
}

@test "a migration refuses, by name, what it cannot carry" {
    refuses_each
}

@test "a migration stops at a bad row with nothing changed" {
    stops_at_bad_rows
}
