# Prints the SQL for a table of `count` seeded inputs, in the dialect of `family`.

function below(limit) { return int(rand() * limit) }

function pick(list, words) { return words[1 + below(split(list, words, " "))] }

function hex(digits, text) {
    while (digits-- > 0) text = text sprintf("%x", below(16))
    return text
}

function versioned(version) { return hex(12) version hex(3) pick("8 9 a b") hex(15) }

function quote(text) { return "'" text "'" }

function id(digits) { return (family == "mysql" ? "x" : "") quote(digits) }

# Half of the times are in the years that have daylight saving.
function time(first_year, last_year, year) {
    year = below(2) ? 1980 + below(50) : first_year + below(last_year - first_year)
    return quote(sprintf("%04d-%02d-%02dT%02d:%02d:%02d.%s%s", year, 1 + below(12), 1 + below(28),
        below(24), below(60), below(60), below(4) ? sprintf("%06d", below(1e6)) : pick("0 999999"),
        pick("Z Z +05:45 -08:00")))
}

# About a third have a field that is out of range.
function seq() {
    return sprintf("%04d%02d%02d%02d%02d", below(9) ? below(10000) : 100 * below(100), below(13),
        below(3) ? below(32) : 29, below(25), below(61)) \
        (below(4) ? sprintf("%02d%03d", below(62), below(1000)) : hex(5)) hex(15)
}

function spelling(digits, text) {
    digits = hex(32)
    text = substr(digits, 1, 8) "-" substr(digits, 9, 4) "-" substr(digits, 13, 4) "-" \
        substr(digits, 17, 4) "-" substr(digits, 21)
    text = pick(text " " digits " {" text "} {" digits "} urn:uuid:" text)
    return below(2) ? text : toupper(text)
}

function shift() {
    return below(3) ? sprintf("%s%02d%s%02d", pick("+ -"), below(24), below(2) ? ":" : "", below(60)) \
        : pick("Z utc GMT +8 -03 -0:30")
}

BEGIN {
    srand(9562)
    if (family == "mysql") { ids = "BINARY(16)"; times = "TEXT"; bytes = "BLOB"; text = "TEXT CHARSET utf8mb4" }
    else { ids = "uuid"; times = "timestamptz"; bytes = "bytea"; text = "text" }
    printf "CREATE TABLE inputs (n bigint PRIMARY KEY, made %s, early %s, space %s, name %s, bytes %s,", \
        times, times, text, text, bytes
    printf " unit %s, shift %s, spelling %s, form %s, id %s, v1 %s, v4 %s, v6 %s, v7 %s, seq %s, secret %s)", \
        text, text, text, text, ids, ids, ids, ids, ids, ids, ids
    for (n = 0; n < count; n++) {
        printf n % 1000 ? ",\n" : ";\nINSERT INTO inputs VALUES\n"
        printf "(%d, %s, %s, %s, %s, %s, %s, %s, %s, %s, ", n - 100, time(1971, 9999), time(1583, 5236),
            quote(below(2) ? spelling() : pick("dns URL oid X500")),
            quote(pick("a Zoë 東京 🙂") hex(below(90)) (below(9) ? "" : " ")),
            family == "mysql" ? id(hex(2 * below(40))) : quote("\\x" hex(2 * below(40))),
            quote(pick("default minute Second millisecond")), quote(shift()), quote(spelling()),
            quote(pick("canonical HEX braces urn"))
        printf "%s, %s, %s, %s, %s, %s, %s)", id(hex(32)), id(versioned(1)), id(versioned(4)),
            id(versioned(6)), id(versioned(7)), id(seq()), id(versioned(4))
    }
    print ";"
}
