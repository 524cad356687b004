"""Writes keys, and the ids that Unicode's own data files give them: normal.* and folded.*."""

import bz2
import unicodedata
import uuid
from pathlib import Path

DATA = Path("/usr/share/unicode")


def fields(text):
    rows = (line.partition("#")[0] for line in text.splitlines())
    return [[field.strip() for field in row.split(";")] for row in rows if ";" in row]


def characters(field):
    return "".join(chr(int(point, 16)) for point in field.split())


def write(name, cases):
    rows = "".join(f'{n},"({key})"\n' for n, (key, _) in enumerate(cases))
    ids = (uuid.uuid5(uuid.NAMESPACE_DNS, f"{n}\x1f({text})") for n, (_, text) in enumerate(cases))
    Path(f"{name}.csv").write_text("n,key\n" + rows, encoding="utf-8")
    Path(f"{name}.ids").write_text("".join(f"{made}\n" for made in ids), encoding="ascii")


# The files may be of a later version, whose new characters must pass through as they are.
known = set()
for span, age, *_ in fields((DATA / "DerivedAge.txt").read_text(encoding="utf-8")):
    if float(age) <= 15.0:
        first, _, last = span.partition("..")
        known.update(range(int(first, 16), int(last or first, 16) + 1))

# From Unicode 16.0: a letter that takes an accent, an accent, and a capital.
LATER = ["\U000105d2\u0307", "a\u0897\u0316", "\U00010d50", "\ua7cb"]
UNCHANGED = [(key, key) for key in [*LATER, "\uac00\u11a7", "\uffff"]]

tests = bz2.decompress((DATA / "NormalizationTest.txt.bz2").read_bytes()).decode()
normal = [
    (key, characters(row[1]))
    for row in fields(tests)
    for key in map(characters, (row[0], row[2]))
    if known.issuperset(map(ord, key + characters(row[0])))
]
assert len(normal) > 30000
write("normal", normal + UNCHANGED)

folded = [
    (characters(key), unicodedata.normalize("NFC", characters(result)))
    for key, status, result, *_ in fields((DATA / "CaseFolding.txt").read_text(encoding="utf-8"))
    if status in "CF" and int(key, 16) in known
]
assert len(folded) > 1400
write("folded", folded + UNCHANGED)
