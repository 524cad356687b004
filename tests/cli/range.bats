#!/usr/bin/env bats
load helper

@test "the bounds are the lowest ids of their times" {
    span=(--since @1645557742 --until @1645557743)
    prints $'017f22e2-79b0-7000-8000-000000000000\n017f22e2-7d98-7000-8000-000000000000' range v7 "${span[@]}"
    prints $'1ec9414c-232a-6b00-8000-000000000000\n1ec9414c-2cb4-6180-8000-000000000000' range v6 "${span[@]}"
    prints $'20220222192222000000000000000000\n20220222192223000000000000000000' range seq "${span[@]}"
    prints $'20220223032300000000000000000000\n20220223032300000000000000000000' \
        range seq "${span[@]}" --precision minute --utc-offset +08
}

@test "both ends round up to the kind's unit" {
    prints $'017f22e2-79b1-7000-8000-000000000000\n017f22e2-79b2-7000-8000-000000000000' \
        range v7 --since @1645557742.0001 --until @1645557742.0011
}

@test "an end may be open" {
    prints $'00000000-0000-7000-8000-000000000000\n017f22e2-79b0-7000-8000-000000000000' range v7 --until @1645557742
    prints $'017f22e2-79b0-7000-8000-000000000000\nffffffff-ffff-ffff-ffff-ffffffffffff' range v7 --since @1645557742
}

@test "SQLite selects exactly the ids of the span, by index, however they are stored" {
    # Around each end, with the lowest and highest tails; then a v4 and a Microsoft id inside.
    inside=(017f22e2-79b0-7000-8000-000000000000 017f22e2-7d97-7fff-bfff-ffffffffffff)
    outside=(017f22e2-79af-7fff-bfff-ffffffffffff 017f22e2-7d98-7000-8000-000000000000
        017f22e2-7a00-4000-8000-000000000000 017f22e2-7a00-7000-c000-000000000000)
    for stored in "x binary hex" "_ canonical canonical" "_ hex hex" "_ canonical canonical --upper"; do
        read -r prefix format text upper <<<"$stored"
        rows=$(uuidkit convert -f "$text" ${upper:+"$upper"} "${inside[@]}" "${outside[@]}" |
            awk -v x="${prefix#_}" '{ printf "%s(%d, %s\47%s\47)", (NR > 1 ? "," : ""), NR, x, $0 }')
        where=$(uuidkit range v7 --since @1645557742 --until @1645557743 --sql sqlite \
            --format "$format" ${upper:+"$upper"} --column 't.odd `name')
        run sqlite3 :memory: "CREATE TABLE t (n, \"odd \`name\" PRIMARY KEY); INSERT INTO t VALUES $rows" \
            "SELECT group_concat(n) FROM t WHERE $where" "EXPLAIN QUERY PLAN SELECT n FROM t WHERE $where"
        same "${lines[0]}" 1,2
        contains "$output" "SEARCH t USING INDEX"
    done
}

@test "each dialect has its own literals and quotes" {
    span=(seq --since 2026-10-08 --until 2026-10-09 --column 'a"b')
    prints "\"a\"\"b\" >= '20261008-0000-0000-0000-000000000000' AND \"a\"\"b\" < '20261009-0000-0000-0000-000000000000'" \
        range "${span[@]}" --sql postgres
    prints "\`a\"b\` >= x'20261008000000000000000000000000' AND \`a\"b\` < x'20261009000000000000000000000000'" \
        range "${span[@]}" --sql mysql
    contains "$(uuidkit range v6 --since now --sql postgres)" \
        "substr(id::text, 15, 1) = '6' AND substr(id::text, 20, 1) IN ('8', '9', 'a', 'b')"
}

@test "a column may be a reserved word" {
    for name in order current_date; do
        where=$(uuidkit range v7 --since 2020-01-01 --sql sqlite --format canonical --column $name)
        same "$(sqlite3 :memory: "CREATE TABLE t ([$name]); INSERT INTO t VALUES ('$V7'), ('$V4')" \
            "SELECT * FROM t WHERE $where")" "$V7"
    done
    for pair in 'user="user"' 'Orders.ID="orders"."id"' 'o."Key.Id"="o"."Key.Id"'; do
        [[ $(uuidkit range v7 --since now --sql postgres --column "${pair%=*}") == "${pair#*=} >= "* ]]
    done
    refuses 2 "expected a name" range v7 --since now --sql postgres --column orders.
}

@test "wrong usage" {
    refuses 2 "kind 'v1': expected one of: v6, v7, seq" range v1 --since now
    refuses 2 "give --since" range v7
    refuses 2 "earlier than --since" range v7 --since now --until -1h
    refuses 2 "--sql 'oracle'" range v7 --since now --sql oracle
    refuses 2 "what the column holds" range v7 --since now --sql mysql --format base64
}
