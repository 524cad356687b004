uuidkit(1)

; Written by man/update from docs/command.md: do not edit.

# NAME

uuidkit - make, explain, convert and find UUIDs

# SYNOPSIS

*uuidkit* _SUBCOMMAND_ [_OPTION_...] [_OPERAND_...]

*uuidkit* [_SUBCOMMAND_] *--help*

*uuidkit --version*

# DESCRIPTION

*uuidkit* makes, explains, converts and finds UUIDs (RFC 9562) and SeqUUIDs. Data goes to standard
output and messages to standard error. Options may come before or after operands, and *--* ends
them. Worked examples are in docs/recipes.md.

# SUBCOMMANDS

*new*
	make ids

*inspect*
	explain ids: kind, time, fields, and what they give away

*convert*
	change the spelling, byte order or kind of ids

*check*
	validate lists of ids

*grep*
	find ids in any text, by time, kind or value

*stats*
	audit the ids in any text: kinds, duplicates, order, times and leaks

*range*
	turn a span of time into a range of ids, or SQL

*stamp*
	give each row of a CSV file an id

*odds*
	work out the odds of a collision

## new

*uuidkit new [OPTION...] [KIND]*

Makes ids, one a line. KIND is v4 (random, the default), v7 (sorts by time), seq
(sorts by a time that you can read), v1 or v6 (older timed kinds), v3, v5 or
sha256 (from a name), v8 (from your own bytes), nil or max.

Ids from names need *--namespace*. Without *--name* or *--name-hex*, each line of
standard input is a name: only the line end and a byte-order mark are removed,
and an empty line is the empty name. A v7 or seq with *--at* and a name is
repeatable in the same way.

*-n, --count COUNT*
	how many to make, such as 10 or 1e6

*--at TIME*
	date them at this time rather than now

*--namespace NS*
	the namespace of the names: any id, or a built-in one: *dns*, *url*, *oid*, *x500*

*--name TEXT*
	a name, hashed as it is; may be repeated

*--name-hex HEX*
	a name as hex bytes; may be repeated

*--bytes HEX*
	the 16 bytes of a v8; six bits are overwritten

*--node HEX*
	a node that no other running process has: 12 hex digits for v1 and v6, up to 4 for seq

*--clock-seq N*
	with *--node* and *--at*, the clock sequence of one exact v1 or v6

*--precision UNIT*
	how much of the time a SeqUUID spells out: *minute*, *second*, *millisecond*

*--utc-offset OFFSET*
	the offset of a SeqUUID's digits, such as +08:00; by default UTC

*-f, --format FORM*
	the spelling to write: *canonical*, *hex*, *braces*, *urn*, *base64*, *base64url*, *base58*, *ulid*, *typeid*, *integer*, *binary*

*-u, --upper*
	write hex digits in upper case

*--prefix TYPE*
	the type to write before a TypeID

*--order ORDER*
	the byte order to write: *rfc*, *guid*, *mysql*, *java*

*--tz ZONE*
	the zone of times shown, and of times given without an offset: a name such as Europe/Paris, an offset, or local; by default UTC

*--time-format FORMAT*
	how times are written, for strptime, such as '%d/%m/%Y %H:%M'

*--encoding NAME*
	the encoding of input that has no byte-order mark, such as utf-16le or windows-1252; by default UTF-8

```
# One random id
uuidkit new
# Three database keys, in increasing order
uuidkit new v7 -n 3
# An id that shows its time
uuidkit new seq
# The same id for this name, on any machine
uuidkit new v5 --namespace dns --name www.example.com
# A TypeID dated in the past
uuidkit new v7 --at '2024-05-01 12:00' --format typeid --prefix user
```

## inspect

*uuidkit inspect [OPTION...] [ID...]*

Explains ids, given as arguments or as lines of standard input. One id gets a
labelled picture of its fields. Several get a table, whose last column notes a
MAC address or a second possible reading. On a live pipe, *--table* shows the
first id without waiting for a second.

*--json* prints the members input, uuid, kind, variant, version, time, *unix\_ms*
(rounded down), node, *clock\_seq*, *exposes\_mac* and *other\_reading*. What does not
apply is null.

*--json*
	print one JSON object for each id

*--table*
	print a table, even for one id

*--no-header*
	print a table without its first line

*-k, --kind KIND,...*
	read the ids as one of these kinds, however they are spelled: *v1*, *v2*, *v3*, *v4*, *v5*, *v6*, *v7*, *v8*, *seq*, *ulid*

*--from FORM*
	read this spelling only; base64, base58, integer and binary need it: *canonical*, *hex*, *braces*, *urn*, *base64*, *base64url*, *base58*, *ulid*, *typeid*, *integer*, *binary*

*--from-order ORDER*
	the byte order of the input: *rfc*, *guid*, *mysql*, *java*

*--precision UNIT*
	how much of the time a SeqUUID spells out: *minute*, *second*, *millisecond*

*--utc-offset OFFSET*
	the offset of a SeqUUID's digits, such as +08:00; by default UTC

*--tz ZONE*
	the zone of times shown, and of times given without an offset: a name such as Europe/Paris, an offset, or local; by default UTC

*--encoding NAME*
	the encoding of input that has no byte-order mark, such as utf-16le or windows-1252; by default UTF-8

*--color WHEN*
	when to use colour; by default on a terminal, unless NO\_COLOR is set: *auto*, *always*, *never*

```
# What is this id, and when was it made?
uuidkit inspect 017f22e2-79b0-7cc3-98c4-dc0c0c07398f
# A list, in local time
uuidkit inspect --tz Europe/Paris < ids.txt
# For a program
uuidkit inspect --json 20261008223039ee1719b1662b6b70e7
```

## convert

*uuidkit convert [OPTION...] [ID...]*

Rewrites ids, given as arguments or as lines of standard input. With no options
it writes them in lower case with hyphens. A bad line is reported, and the rest
are still converted.

*--kind* turns v1 into v6 and back without loss. Any id can become a v7 or a
SeqUUID: it keeps its own time or, if it has none, takes that of *--at*. The
result is the same on every run, so keys and the references to them can be
converted apart. An id that already has the kind stays as it is. With *--kind*
seq, *--precision* describes the output only.

*-k, --kind KIND*
	the kind to convert to: *v1*, *v6*, *v7*, *seq*

*--at TIME*
	the time for ids that have none of their own

*--from FORM*
	read this spelling only; base64, base58, integer and binary need it: *canonical*, *hex*, *braces*, *urn*, *base64*, *base64url*, *base58*, *ulid*, *typeid*, *integer*, *binary*

*--from-order ORDER*
	the byte order of the input: *rfc*, *guid*, *mysql*, *java*

*-f, --format FORM*
	the spelling to write: *canonical*, *hex*, *braces*, *urn*, *base64*, *base64url*, *base58*, *ulid*, *typeid*, *integer*, *binary*

*-u, --upper*
	write hex digits in upper case

*--prefix TYPE*
	the type to write before a TypeID

*--order ORDER*
	the byte order to write: *rfc*, *guid*, *mysql*, *java*

*--precision UNIT*
	how much of the time a SeqUUID spells out: *minute*, *second*, *millisecond*

*--utc-offset OFFSET*
	the offset of a SeqUUID's digits, such as +08:00; by default UTC

*--tz ZONE*
	the zone of times shown, and of times given without an offset: a name such as Europe/Paris, an offset, or local; by default UTC

*--time-format FORMAT*
	how times are written, for strptime, such as '%d/%m/%Y %H:%M'

*--encoding NAME*
	the encoding of input that has no byte-order mark, such as utf-16le or windows-1252; by default UTF-8

```
# Tidy any spelling
uuidkit convert '{017F22E2-79B0-7CC3-98C4-DC0C0C07398F}'
# A short form for a URL, and back
uuidkit convert --format base64url 017f22e2-79b0-7cc3-98c4-dc0c0c07398f
uuidkit convert --from base64url AX8i4nmwfMOYxNwMDAc5jw
# Bytes that SQL Server or .NET stored
uuidkit convert --from-order guid 0xE2227F01B079C37C98C4DC0C0C07398F
# A v1 as an id that sorts by time
uuidkit convert --kind v6 c232ab00-9414-11ec-b3c8-9f6bdeced846
```

## check

*uuidkit check [OPTION...] [FILE...]*

Checks that each line of the files, or of standard input, is one id, and prints
nothing if all is well. Each failure names the file, line, column and cause, and
makes the exit status 1.

Any 128-bit value is an id unless *--rfc* or *--kind* says more. *--unique* and
*--sorted* treat the files as one list; *--sorted* alone allows equal neighbours.

*--rfc*
	require the RFC variant and a version from 1 to 8, or Nil or Max

*-k, --kind KIND,...*
	require one of these kinds: *v1*, *v2*, *v3*, *v4*, *v5*, *v6*, *v7*, *v8*, *sha256*, *seq*, *ulid*, *nil*, *max*, *other*

*--unique*
	require that no id repeats, in any spelling

*--sorted*
	require that no id is lower than the one before

*--from FORM*
	read this spelling only; base64, base58, integer and binary need it: *canonical*, *hex*, *braces*, *urn*, *base64*, *base64url*, *base58*, *ulid*, *typeid*, *integer*, *binary*

*--from-order ORDER*
	the byte order of the input: *rfc*, *guid*, *mysql*, *java*

*--precision UNIT*
	how much of the time a SeqUUID spells out: *minute*, *second*, *millisecond*

*--utc-offset OFFSET*
	the offset of a SeqUUID's digits, such as +08:00; by default UTC

*--encoding NAME*
	the encoding of input that has no byte-order mark, such as utf-16le or windows-1252; by default UTF-8

```
# Is every line an id?
uuidkit check ids.txt
# Are they fit to be loaded as keys?
uuidkit new v7 -n 1000 | uuidkit check --kind v7 --unique --sorted
```

## grep

*uuidkit grep [OPTION...] [FILE...]*

Prints the lines that hold an id: a hyphenated one, or 32 hex digits that read
as a SeqUUID, in any letter case and not inside a longer run of letters and
digits. An escape such as %22 or \n, or a colour code, may come straight before
it. *--since* and *--until* go by the time inside the id, so they leave out ids that
have none. With *--annotate*, the options choose which ids get a time.

Lines end at LF or CRLF, or at CR in text that has no LF. One may be 16 MiB
long, or of any length with *-o*, *-c*, *-l*, *-q* or *--annotate*. Output keeps up with a
live pipe such as tail *-f*. The exit status is 1 if nothing matched.

*-o, --only-matching*
	print only the ids, one a line

*--annotate*
	copy all text, and add its time after each id that has one

*-c, --count*
	print only how many lines match

*-l, --files-with-matches*
	print only the names of files that match

*-q, --quiet*
	print nothing, and stop at the first match

*-v, --invert-match*
	take the lines that do not match

*-n, --line-number*
	start each line with its number

*-H, --with-filename*
	start each line with the file's name, as with several files

*-h, --no-filename*
	leave file names out

*--since TIME*
	only ids whose own time is TIME or later

*--until TIME*
	only ids whose own time is before TIME

*--kind KIND,...*
	only ids of these kinds: *v1*, *v2*, *v3*, *v4*, *v5*, *v6*, *v7*, *v8*, *sha256*, *seq*, *ulid*, *nil*, *max*, *other*

*--id ID*
	only this id, in any of the forms that can be found; may be repeated

*--forms FORM,...*
	also find these, which hashes and other tokens can resemble: *hex*, *ulid*, *typeid*

*--precision UNIT*
	how much of the time a SeqUUID spells out: *minute*, *second*, *millisecond*

*--utc-offset OFFSET*
	the offset of a SeqUUID's digits, such as +08:00; by default UTC

*--tz ZONE*
	the zone of times shown, and of times given without an offset: a name such as Europe/Paris, an offset, or local; by default UTC

*--time-format FORMAT*
	how times are written, for strptime, such as '%d/%m/%Y %H:%M'

*--encoding NAME*
	the encoding of input that has no byte-order mark, such as utf-16le or windows-1252; by default UTF-8

*--color WHEN*
	when to use colour; by default on a terminal, unless NO\_COLOR is set: *auto*, *always*, *never*

```
# Every id in a log, which may be a gzip file
uuidkit grep -o app.log
# Lines with an id that was made in 2022 or later
uuidkit grep -n --since 2022-01-01 app.log
# One id, however the log spells it
uuidkit grep --id 017F22E279B07CC398C4DC0C0C07398F app.log
# The log with the time after each id; tail -f works too
tail app.log | uuidkit grep --annotate
```

## stats

*uuidkit stats [OPTION...] [FILE...]*

Finds ids as grep does, in lines of any length, and reports on all files
together. Two spellings of one id are duplicates; add *--forms* hex to count ids
without hyphens too. Memory grows by at most 46 bytes for each distinct id, up
to 2^31 of them.

Apart from the totals, each id counts once, where it first appears. "In order"
is the share of ids that are greater than the one before, which is about half
for random ids. A byte order is named when it explains, beyond chance, the ids
that have no valid version or a time outside 1990-2099. The first 100,000 MAC
addresses are listed.

The JSON keys are total, distinct, repeated (how many ids appear more than
once), kinds (a total for each kind present), *in\_order* and *kinds\_in\_order* (0 to
1, or null for under two ids), time (null, or count, earliest, latest, period
and histogram), mac (count, complete and addresses), *byte\_swapped* (a list of
order, count, example and restored) and, if asked for, duplicates. What is found
does not change the exit status; check *--unique* fails on a duplicate.

*--duplicates*
	print only the repeated ids, each with a tab and its count; with *--json*, add them to it

*--json*
	print one JSON object

*--since TIME*
	only ids whose own time is TIME or later

*--until TIME*
	only ids whose own time is before TIME

*--kind KIND,...*
	only ids of these kinds: *v1*, *v2*, *v3*, *v4*, *v5*, *v6*, *v7*, *v8*, *sha256*, *seq*, *ulid*, *nil*, *max*, *other*

*--id ID*
	only this id, in any of the forms that can be found; may be repeated

*--forms FORM,...*
	also find these, which hashes and other tokens can resemble: *hex*, *ulid*, *typeid*

*--precision UNIT*
	how much of the time a SeqUUID spells out: *minute*, *second*, *millisecond*

*--utc-offset OFFSET*
	the offset of a SeqUUID's digits, such as +08:00; by default UTC

*--tz ZONE*
	the zone of times shown, and of times given without an offset: a name such as Europe/Paris, an offset, or local; by default UTC

*--time-format FORMAT*
	how times are written, for strptime, such as '%d/%m/%Y %H:%M'

*--encoding NAME*
	the encoding of input that has no byte-order mark, such as utf-16le or windows-1252; by default UTF-8

*--color WHEN*
	when to use colour; by default on a terminal, unless NO\_COLOR is set: *auto*, *always*, *never*

```
# What kinds of id does this log hold, and from when?
uuidkit stats app.log
# Which ids repeat, in any spelling?
uuidkit stats --duplicates --forms hex,ulid,typeid app.log
# The same audit for a program
uuidkit stats --json ids.txt
```

## range

*uuidkit range [OPTION...] KIND*

Prints two ids, a line each. The ids of KIND (v6, v7 or seq) whose time lies in
the span are exactly those from the first up to, but not including, the second,
whatever software made them. Either end may be left open. Bounds for seq hold
for one precision and offset.

*--sql* prints a predicate that uses the column's index and needs no extension.
For v6 and v7 it tests the version and variant too, since random ids fall inside
any range. The column is taken to be uuid in PostgreSQL and 16 bytes elsewhere;
if it holds text, say which with *--format* canonical or hex, and *--upper*.

*--since TIME*
	the start, which is included

*--until TIME*
	the end, which is not

*--sql DIALECT*
	print a predicate for a WHERE clause: *postgres*, *mysql*, *sqlite*, *mariadb*

*--column NAME*
	the predicate's column, such as orders.id; by default id

*--precision UNIT*
	how much of the time a SeqUUID spells out: *minute*, *second*, *millisecond*

*--utc-offset OFFSET*
	the offset of a SeqUUID's digits, such as +08:00; by default UTC

*-f, --format FORM*
	the spelling to write: *canonical*, *hex*, *braces*, *urn*, *base64*, *base64url*, *base58*, *ulid*, *typeid*, *integer*, *binary*

*-u, --upper*
	write hex digits in upper case

*--prefix TYPE*
	the type to write before a TypeID

*--tz ZONE*
	the zone of times shown, and of times given without an offset: a name such as Europe/Paris, an offset, or local; by default UTC

*--time-format FORMAT*
	how times are written, for strptime, such as '%d/%m/%Y %H:%M'

```
# The v7 ids of one day
uuidkit range v7 --since 2026-10-08 --until 2026-10-09
# The rows of the last ten minutes
uuidkit range v7 --since -10m --sql postgres --column orders.id
```

## stamp

*uuidkit stamp [OPTION...] [FILE]*

Gives each row of a CSV file an id, and keeps the ids already there. Every other
cell, the separator (comma, semicolon, tab or pipe), the line ends and the
encoding stay as they were. Title rows above the header and empty rows pass
through. Column names match whatever their letter case and spacing.

With *--key*, a row gets the same id on every run, however the file was saved. Key
cells are trimmed and put in Unicode NFC, with LF for line ends. One column
gives exactly the v5 of that text; several are joined with U+001F, in the order
given.

Output is all or nothing. It is an error if the id column holds something else,
if an id or a key is repeated, if a key is empty, or if a row has more cells
than the header. Files are replaced atomically and keep their permissions.

*--column NAME*
	the column of ids, added at the end if missing; by default id

*--kind KIND*
	the kind of new ids; by default v7, or v5 for *--key* without *--time-column*: *v1*, *v3*, *v4*, *v5*, *v6*, *v7*, *sha256*, *seq*

*--time-column COL*
	date each new id by the time in this column

*--key COL[,COL...]*
	make each id from these cells, so that it is the same on every run

*--namespace NS*
	the namespace of the keys: an id of your own, or a standard one: *dns*, *url*, *oid*, *x500*

*--ignore-case*
	fold the letter case of keys

*-o, --output FILE*
	write this file, with gzip if its name ends in .gz

*--in-place*
	replace the file that is read

*--separator SEP*
	what parts the cells, where the file leaves it in doubt: *comma*, *semicolon*, *tab*, *pipe*

*--header LINE*
	the header's line number, where the file leaves it in doubt

*-f, --format FORM*
	the spelling to write: *canonical*, *hex*, *braces*, *urn*, *base64*, *base64url*, *base58*, *ulid*, *typeid*, *integer*, *binary*

*-u, --upper*
	write hex digits in upper case

*--prefix TYPE*
	the type to write before a TypeID

*--time-format FORMAT*
	how times are written, for strptime, such as '%d/%m/%Y %H:%M'

*--tz ZONE*
	the zone of times shown, and of times given without an offset: a name such as Europe/Paris, an offset, or local; by default UTC

*--precision UNIT*
	how much of the time a SeqUUID spells out: *minute*, *second*, *millisecond*

*--utc-offset OFFSET*
	the offset of a SeqUUID's digits, such as +08:00; by default UTC

*--encoding NAME*
	the encoding of input that has no byte-order mark, such as utf-16le or windows-1252; by default UTF-8

```
# Add a v7 id to each row
uuidkit stamp contacts.csv
# The same ids on every run, from the email address
uuidkit stamp contacts.csv --key email --ignore-case --namespace url
# Ids that sort by when each row was created
uuidkit stamp contacts.csv --time-column created -o stamped.csv
# Give ids to the rows added since
uuidkit stamp stamped.csv --in-place
```

## odds

*uuidkit odds [OPTION...] KIND*

Prints the probability that any two ids of KIND are equal, or how many ids it
takes to reach a probability. It counts the bits that really vary in the ids
that uuidkit makes.

Timed ids can collide only within one tick, so their odds depend on *--rate*. The
figure is the worst case, in which every id comes from a different process: one
process never repeats itself. Without *--rate*, all are taken to be made for one
given time, as by new *--at*.

*-n, --count N*
	how many ids there are in all

*--rate N*
	how many are made each second

*--for DURATION*
	for how long at that rate, such as 90d or 100y

*-p, --probability P*
	find the count that gives these odds, such as 1e-9 or 50%

*--json*
	print one JSON object, with the figures in full

*--precision UNIT*
	how much of the time a SeqUUID spells out: *minute*, *second*, *millisecond*

*--utc-offset OFFSET*
	the offset of a SeqUUID's digits, such as +08:00; by default UTC

```
# A billion random ids
uuidkit odds v4 --count 1e9
# How long until even odds?
uuidkit odds v4 --probability 50% --rate 1e9
# A busy service, for a century
uuidkit odds v7 --rate 10000 --for 100y
```

# SPELLINGS

*--format* and *--from* name a form. Output is canonical, except that a SeqUUID that is made or
converted to is hex.

*canonical*
	*017f22e2-79b0-7cc3-98c4-dc0c0c07398f*

*hex*
	*017f22e279b07cc398c4dc0c0c07398f*

*braces*
	*{017f22e2-79b0-7cc3-98c4-dc0c0c07398f}*

*urn*
	*urn:uuid:017f22e2-79b0-7cc3-98c4-dc0c0c07398f*

*base64*
	*AX8i4nmwfMOYxNwMDAc5jw==*

*base64url*
	*AX8i4nmwfMOYxNwMDAc5jw*

*base58*
	*1BihbxwwQ4NZZpKRH9JDCz*, in the Bitcoin alphabet, padded to 22

*ulid*
	*01FWHE4YDGFK1SHH6W1G60EECF*

*typeid*
	*01fwhe4ydgfk1shh6w1g60eecf*, after an optional type and *\_*

*integer*
	*1989357241971137676463954034883508623*

*binary*
	the 16 bytes, with nothing between ids; never written to a terminal

Without *--from*, *inspect*, *convert* and *check* read the first four forms in any letter case, a
ULID, a TypeID, .NET's *(...)* and *{0x...}*, and SQL's *0x...*, *\\x...* and *x'...'*. The other
forms can be mistaken for each other, so they need *--from*, which then applies that form's own
rules strictly.

Spaces and quotes around an id, a trailing comma or semicolon, empty lines and the kind of line end
make no difference. A line that is no id is reported with its file, line and column (in bytes), and
the rest are still read. Put *--* before a base64url id that starts with *-*.

# BYTE ORDERS

*--order* and *--from-order* move the 16 bytes, whatever the spelling.

*rfc*
	The standard, and the default: the bytes in the order of the text.

*guid*
	Microsoft's *Guid.ToByteArray()* and SQL Server: the first three fields are little-endian.

*mysql*
	*UUID\_TO\_BIN(id, 1)*: the first three fields are in reverse order.

*java*
	MongoDB's legacy Java driver: each half is reversed.

# HOW AN ID'S KIND IS DECIDED

*ulid*
	is spelled as a ULID. Its first 48 bits are its time.

*seq*
	starts with a real date and time in 1970-2199, unless it is a v1 to v7 with hyphens.

*v1* to *v8*
	has the RFC variant and that version. A *sha256* id reads as *v8*.

*nil*, *max*
	is all zeros, or all ones.

*other*
	is none of these.

About one random id in 2.3 million starts like a date. Written without hyphens it reads as a SeqUUID,
and *inspect* shows the other reading too. If a list holds no SeqUUIDs, a pass through
*uuidkit convert* adds the hyphens that settle it.

*--kind seq* or *--precision* forces the SeqUUID reading in any spelling, and also allows other years
where the spelling suggests no other kind. A SeqUUID is read to the second, or to the minute if the
next two digits cannot be seconds. Nothing in it marks milliseconds or an offset: give the
*--precision* and *--utc-offset* that it was made with.

# TIMES

*2026-10-08T22:30:39.5+08:00*
	RFC 3339. The offset may also be *Z*, *+08* or *+0800*.

*2026-10-08 22:30*, *2026/10/08*
	The same with a space, slashes, no seconds or no time of day.

*8 Oct 2026 22:30*, *October 8, 2026 10:30 PM GMT*
	An English month and a full year, as in mail headers and web server logs too.

*@1791498639.5*
	Unix seconds.

*now*, *-10m*, *+1h30m*
	Now, or that long before or after. Options only.

Durations count in *ms*, *s*, *m*, *h*, *d*, *w* and *y* (365.25 days), or in words such as *2 hours*.

A time with no offset is UTC, as is output, whatever *TZ* says; *--tz* changes both. A local time
that the zone's clocks skip or show twice is refused until it has an offset.

Nothing is guessed about a date such as *03/04/2026*: describe it with *--time-format*, which takes
the conversions of strptime(3) except *%Z*, and *%f* for a fraction of a second. Times that do not
fit the format are still read in the forms above.

# FILES

A file named *-*, or none, is standard input. Input is streamed, so memory is constant except for
finding duplicates. A gzip file or stream is read as it is, live pipes included. Input in xz, zstd,
bzip2 or zip is refused as bad data.

Text is UTF-8, unless a byte-order mark (UTF-16, UTF-32) or else *--encoding* says otherwise; then it
is converted to UTF-8 as it is read. UTF-8 is not validated, so bytes around an id pass through
untouched. Text that looks like UTF-16 and has no mark is refused until *--encoding* names it.

A line ends at LF or CRLF. If the first read with any line end (up to 128 KiB) has only CRs, CR ends
lines too, and *grep* prints it as LF. A line may be up to 16 MiB long. A longer one is reported,
and the rest of that file is not read. *stats*, and *grep* where it need not hold a line, take lines
of any length. A file that is also standard output is refused.

# CSV FILES

*stamp* looks for the separator and the header in the first 200 rows. The header is the row that
names the *--key* and *--time-column* columns, or else the first that fills the table's width. Where
two readings fit, or the header holds what looks like data (a date, an email address, an id, or a
number other than a year), it asks for *--separator* or *--header*. Below the header, every row that
is not empty gets an id, a row of totals too.

A short row is padded up to the id's column, unless it ends with an id, which may be its own. A row
that has an id keeps it, even if its key has changed, and needs no time. A key of several columns is
empty only if all its cells are.

Nothing reaches standard output until the whole input has passed; beyond 256 KiB it waits in
*TMPDIR*. *-o* and *--in-place* write beside the file and rename, so the folder must be writable, and
other hard links keep the old text. They follow a symbolic link, and keep the mode, group, access
control list and, where the system allows, the owner. They do not replace a read-only file, or one
that something else changes meanwhile. *--in-place* keeps gzip, and does not touch a file that needs
no new id.

A row may have up to 16 MiB and 1,048,576 cells, and a key cell up to 16 KiB. Each key, and each id
that is not random, takes about 40 bytes of memory. *stamp* stops after 20 faults.

# EXIT STATUS

*0*
	Success.

*1*
	Bad data, or no match.

*2*
	Wrong usage, or an I/O failure such as a full disk or a damaged gzip file.

When the reader of its output closes the pipe, the command ends quietly with the status so far.

# ENVIRONMENT

*NO\_COLOR*
	Unless empty, turns colour off. Colour and progress bars need a terminal, and one whose *TERM* is not *dumb*.

*TMPDIR*
	Where *stamp* keeps long output until it is complete.

*TZ*
	The zone of *--tz local*.

*TZDIR*
	Where zones are, if not in */usr/share/zoneinfo*.

*UUIDKIT\_KERNEL*
	Forces a lower vector tier than the processor's best, such as *portable* or *avx2*. *uuidkit --version* names the one in use.

# COMPLETION

Completions for bash, zsh and fish are installed with the command. They call
*uuidkit --complete WORD...*, which lists what could stand in place of the last word.

# SEE ALSO

*uuidkit*(3)
