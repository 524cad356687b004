#!/usr/bin/env python3
"""Usage: generate.py FOLDER. Writes the vectors there."""

import sys
import uuid
from itertools import product
from pathlib import Path

import reference as ref
from reference import text


def ids(*texts):
    return [uuid.UUID(each).int for each in texts]


def arbitrary(label, count):
    """The same values under any version of Python."""
    return [ref.sha256(f"{label} {i}".encode()) for i in range(count)]


DNS, URL = uuid.NAMESPACE_DNS.int, uuid.NAMESPACE_URL.int
# RFC 9562's appendices A and B.
RFC = V1, V3, V4, V5, V6, V7, V8 = ids(
    "c232ab00-9414-11ec-b3c8-9f6bdeced846",
    "5df41881-3aed-3515-88a7-2f4a814cf09e",
    "919108f7-52d1-4320-9bac-f847db4148a8",
    "2ed6657d-e927-568b-95e1-2665a8aea6a2",
    "1ec9414c-232a-6b00-b3c8-9f6bdeced846",
    "017f22e2-79b0-7cc3-98c4-dc0c0c07398f",
    "5c146b14-3c52-8afd-938a-375d0df1fbf6",
)
SEQ = ids(
    "20261008223039ee1719b1662b6b70e7",
    "2026100822308271bf6ab3303b0b8475",
    "20261008223039123f6ab3303b0b8475",
    "1969123123598271bf6ab3303b0b8475",
    "99991231235959713f6ab3303b0b8475",
    "20230229120000000000000000000000",
)
TWO_READINGS = ids(
    "21770110-0312-4231-8651-a73194c14014",
    "20261008-2230-1912-8176-e00ecf131413",
    "20261008-2230-7abc-8176-e00ecf131413",
)
ODD = [0, ref.ALL] + ids(
    "00000000-0000-1000-8000-000000000000",
    "00000000-0000-7000-8000-000000000000",
    "000003e8-cbb9-21ea-b201-00045a86c8a1",
    "017f22e2-79b0-7cc3-d8c4-dc0c0c07398f",
    "70000101-0000-4000-8000-000000000001",
)
EVERY_KIND = RFC + SEQ + TWO_READINGS + ODD
KEYS = ids("5d1c7f0e-8b3a-4c62-9e47-a1f06b2d93c8") + [1, ref.ALL]
TIMES = [
    "1970-01-01T00:00:00Z",
    "2004-06-01T00:00:00.001Z",
    "2022-02-22T14:22:22.999900-05:00",
    "2024-02-29T23:59:59.999999Z",
    "2024-10-27T00:30:00Z",
    "2024-10-27T01:30:00Z",
    "2100-03-01T00:00:00.000001Z",
]
LAYOUTS = [
    ("v7", None, None),
    ("seq", None, None),
    ("seq", "minute", None),
    ("seq", "second", "-03:30"),
    ("seq", "millisecond", "+08:00"),
]

# What is published elsewhere holds the reference itself to account.
assert [ref.from_name(kind, DNS, b"www.example.com") for kind in ("v3", "v5", "sha256")] == [V3, V5, V8]
assert {ref.rfc_time(id) for id in (V1, V6, V7)} == {1645557742000000}
assert ref.with_steps(V1, 6, ref.gregorian_steps(V1)) == V6
assert text(ref.mask(V7, KEYS[0])) == "a3506c38-7a19-4e16-bdc5-c5ed72ec2e3f"
assert [ref.spellings(V7)[form] for form in ("base58btc", "flickr", "shortuuid")] == [
    "BihbxwwQ4NZZpKRH9JDCz",
    "1bHGAXWWp4nyyPjqh9idcZ",
    "2HCATbPFFQRhakvB2nxrTh",
]


def names():
    yield "kind", "namespace", "name_hex", "id"
    # With the namespace, these lengths end on each side of a block's padding.
    samples = [b"www.example.com", b"", "Zoë 東京 🙂".encode(), b"a\0\xffb", b" a "]
    samples += [b"x" * length for length in (39, 40, 48, 103, 104, 300)]
    for kind, (i, name) in product(("v3", "v5", "sha256"), enumerate(samples)):
        namespace = (DNS, URL, V4)[i % 3]
        yield kind, text(namespace), name.hex(), text(ref.from_name(kind, namespace, name))


def repeatable():
    yield "kind", "precision", "offset", "time", "unix_us", "namespace", "key_hex", "id"
    for layout, (i, time) in product(LAYOUTS, enumerate(TIMES)):
        us, key = ref.microseconds(time), (b"42", "Zoë".encode(), b"")[i % 3]
        id = ref.dated(*layout, us, ref.sha256(ref.raw(DNS) + key))
        yield *layout, time, us, text(DNS), key.hex(), text(id)


def bounds():
    yield "kind", "precision", "offset", "time", "unix_us", "floor", "ceiling"
    for layout, time in product([("v6", None, None), *LAYOUTS], TIMES):
        us = ref.microseconds(time)
        yield *layout, time, us, text(ref.floor(*layout, us)), text(ref.ceiling(*layout, us))


def times():
    yield "id", "version", "unix_us"
    for id in EVERY_KIND:
        yield text(id), ref.version(id), ref.rfc_time(id)


def seq_times():
    yield "id", "precision", "offset", "unix_us"
    for id, (_, precision, offset) in product(SEQ[:4] + SEQ[5:] + TWO_READINGS + [V4], LAYOUTS[1:]):
        yield text(id), precision, offset, ref.seq_time(id, precision, offset)


def spellings():
    yield "form", "text", "id"
    for id in [V7, V4, 0, 1, ref.ALL, 2**112 - 1, 2**120 - 1, 2**120, *arbitrary("spelling", 3)]:
        for form, spelled in ref.spellings(id).items():
            yield form, spelled, text(id)


HYPHENS, BARE = text(V7), f"{V7:032x}"
STANDARD = [HYPHENS, HYPHENS.upper(), BARE, f"{{{HYPHENS}}}", f"{{{BARE}}}", f"URN:uuid:{HYPHENS}"]
NEVER = [
    "",
    HYPHENS[:-1],
    HYPHENS + "0",
    "0" + HYPHENS,
    BARE[:-1],
    HYPHENS.replace("f", "g", 1),
    HYPHENS.replace("-", "", 1) + "-",
    HYPHENS.replace("-", "\N{EN DASH}"),
    HYPHENS.replace("0", "\N{FULLWIDTH DIGIT ZERO}"),
    HYPHENS.replace("0", "\N{ARABIC-INDIC DIGIT ZERO}"),
    HYPHENS.replace("0", "\u0130", 1),
    HYPHENS + "\n",
    "{" + HYPHENS,
    "urn:uuid:" + BARE,
    "0x" + "1" * 30,
    f"req-{text(V4)}-{HYPHENS}",
    "abc-" + HYPHENS,
    ref.spellings(V7)["base64url"],
    'BinData(3,"AX8i4nmwfMOYxNwMDAc5jw==")',
]
PASTED = [
    f"({HYPHENS})",
    f"0x{BARE}",
    f"\\x{BARE}",
    f"x'{BARE}'",
    f"UUID('{HYPHENS}')",
    f'new Guid("{HYPHENS}")',
    f"req-{HYPHENS}",
    'BinData(4,"AX8i4nmwfMOYxNwMDAc5jw==")',
    *(ref.raw(V7).hex(separator) for separator in " :\\"),
    "\\x" + ref.raw(V7).hex(" ").replace(" ", "\\x"),
    ref.spellings(V7)["ulid"],
    "user_" + ref.spellings(V7)["typeid"],
]


def texts(accepted, refused):
    yield "text_hex", "id"
    for each in accepted + refused:
        yield each.encode().hex(), HYPHENS if each in accepted else None


def standard():
    return texts(STANDARD, NEVER + PASTED)


def pasted():
    return texts(STANDARD + PASTED, NEVER)


def byte_orders():
    yield "order", "stored", "id"
    for id in (V1, V4, V7):
        for order, stored in ref.byte_orders(id).items():
            yield order, stored.hex(), text(id)


def spelled_ids(*from_kinds):
    """Each id in a hyphenated, a bare and a ULID's spelling, with and without a stated kind."""
    for id, form in product(EVERY_KIND, ("canonical", "hex", "ulid")):
        if form == "canonical" or id in (V7, SEQ[0], *TWO_READINGS):
            for kinds in (None, *from_kinds):
                stated = set(kinds.split(",")) if kinds else set()
                yield ref.spellings(id)[form], kinds, (id, form == "ulid", stated)


def readings():
    yield "text", "from_kind", "readings"
    for spelled, kinds, known in spelled_ids("seq", "v4,seq", "v1,v7,v8", "ulid"):
        yield spelled, kinds, ",".join(sorted(ref.readings(*known)))


def conversions():
    yield "text", "from_kind", "kind", "precision", "offset", "fallback", "result"
    jobs = [(*layout, "2020-01-01T00:00:00Z") for layout in LAYOUTS[:3]]
    jobs += [(*LAYOUTS[4], None), ("v6", None, None, None), ("v1", None, None, None)]
    for spelled, kinds, known in spelled_ids("seq", "v1,v4,v7", "ulid"):
        for job in jobs if not kinds else jobs[::3] if ref.readings(*known) else jobs[:1]:
            yield spelled, kinds, *job, ref.convert(*known, *job)


def masks():
    yield "key", "id", "masked"
    sevens = [V7, V7 + 1] + [ref.with_version(id, 7) for id in (0, ref.ALL, *arbitrary("mask", 4))]
    for key, id in product(KEYS, sevens):
        yield text(key), text(id), text(ref.mask(id, key))


def anonymous():
    yield "key", "id", "anonymous"
    for key, id in product(KEYS[:2], [*RFC, SEQ[0], 0]):
        yield text(key), text(id), text(ref.anonymize(id, key))


TABLES = [names, repeatable, bounds, times, seq_times, spellings, standard, pasted, byte_orders]
for table in [*TABLES, readings, conversions, masks, anonymous]:
    rows = ["\t".join("-" if cell in (None, "") else str(cell) for cell in row) for row in table()]
    Path(sys.argv[1], f"{table.__name__}.tsv").write_text("\n".join(rows) + "\n")
