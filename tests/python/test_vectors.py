"""The cases of tests/vectors, in single and batch calls."""

import csv
from base64 import b64encode
from datetime import datetime, timedelta
from uuid import UUID

import pytest
import uuidkit
from support import EPOCH, ROOT

YEAR_10000 = 253402300800 * 10**6
YEAR_1 = -62135596800 * 10**6


def rows(name):
    with open(ROOT / "tests/vectors" / f"{name}.tsv", newline="") as file:
        table = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert table
    return [{key: None if cell == "-" else cell for key, cell in row.items()} for row in table]


def seq_options(row):
    return {"precision": row["precision"], "utc_offset": row["offset"]}


def three_ways(name, first, *others, **options):
    """Returns the id of a call, having checked that its batch calls agree."""
    id = getattr(uuidkit, name)(first, *others, **options)
    assert getattr(uuidkit, name + "_list")([first], *others, **options) == [id]
    assert bytes(getattr(uuidkit, name + "_array")([first], *others, **options)) == id.bytes
    return id


def check_time(microseconds, call, *arguments, **options):
    if microseconds and YEAR_1 <= int(microseconds) < YEAR_10000:
        assert call(*arguments, **options) == EPOCH + timedelta(microseconds=int(microseconds))
    else:
        with pytest.raises(ValueError, match="years 1 to 9999" if microseconds else "time"):
            call(*arguments, **options)


def test_names():
    for row in rows("names"):
        call = {"v3": "uuid3", "v5": "uuid5", "sha256": "uuid_sha256"}[row["kind"]]
        name, id = bytes.fromhex(row["name_hex"] or ""), UUID(row["id"])
        assert getattr(uuidkit, call)(UUID(row["namespace"]), name) == id
        assert getattr(uuidkit, call + "_list")(row["namespace"], [name]) == [id]


def test_repeatable():
    for row in rows("repeatable"):
        call, options = ("uuid7", {}) if row["kind"] == "v7" else ("sequuid", seq_options(row))
        options |= {"at": datetime.fromisoformat(row["time"]), "namespace": row["namespace"]}
        key, id = bytes.fromhex(row["key_hex"] or ""), UUID(row["id"])
        assert getattr(uuidkit, call)(key=key, **options) == id
        assert UUID(getattr(uuidkit, call + "_str")(key=key, **options)) == id
        assert getattr(uuidkit, call + "_list")(keys=[key], **options) == [id]


def test_bounds():
    for row in rows("bounds"):
        time, ceiling = datetime.fromisoformat(row["time"]), UUID(row["ceiling"])
        assert uuidkit.bounds(time, time, kind=row["kind"], **seq_options(row)) == (
            ceiling,
            ceiling,
        )


def test_times():
    for row in rows("times"):
        check_time(row["unix_us"], uuidkit.time_of, UUID(row["id"]))


def test_seq_times():
    for row in rows("seq_times"):
        check_time(row["unix_us"], uuidkit.seq_time_of, UUID(row["id"]), **seq_options(row))


def test_spellings():
    for row in rows("spellings"):
        assert three_ways("parse", row["text"], row["form"]) == UUID(row["id"])
        assert uuidkit.format(UUID(row["id"]), row["form"]) == row["text"]
        assert uuidkit.Array([row["id"]]).format(row["form"]) == [row["text"]]


def test_byte_orders():
    for row in rows("byte_orders"):
        id, stored, order = UUID(row["id"]), UUID(row["stored"]), row["order"]
        legacy = f'BinData(3,"{b64encode(stored.bytes).decode()}")'
        standard = f'BinData(4,"{b64encode(id.bytes).decode()}")'
        texts = [(str(stored), None), (stored.bytes, "binary"), ("0x" + stored.hex, "any")]
        for text, form in [*texts, (legacy, "any"), (standard, "any")]:
            assert three_ways("parse", text, form, order=order) == id
        with pytest.raises(uuidkit.ParseError):
            uuidkit.parse(legacy, "any")
        assert uuidkit.format(id, order=order) == str(stored)
        assert uuidkit.Array([id]).format("hex", order=order) == [row["stored"]]


@pytest.mark.parametrize(("name", "form"), [("standard", None), ("pasted", "any")])
def test_parsing(name, form):
    for row in rows(name):
        data = bytes.fromhex(row["text_hex"] or "")
        for text in (data, data.decode(errors="surrogateescape")):
            if row["id"]:
                assert three_ways("parse", text, form) == UUID(row["id"])
            else:
                with pytest.raises(uuidkit.ParseError):
                    uuidkit.parse(text, form)


def test_readings():
    for row in rows("readings"):
        readings = uuidkit.inspect(row["text"], from_kind=row["from_kind"])
        assert ",".join(sorted(each.kind for each in readings)) == (row["readings"] or "")


def test_conversions():
    refusals = {
        "ambiguous": (uuidkit.AmbiguousError, "from_kind"),
        "kind": (ValueError, "only|not said"),
        "no_time": (ValueError, "no time"),
        "range": (ValueError, "holds"),
    }
    for row in rows("conversions"):
        at = row["fallback"] and datetime.fromisoformat(row["fallback"])
        options = {"kind": row["kind"], "from_kind": row["from_kind"], "at": at, **seq_options(row)}
        if row["result"] not in refusals:
            assert three_ways("convert", row["text"], **options) == UUID(row["result"]), row
            continue
        error, cause = refusals[row["result"]]
        with pytest.raises(error, match=cause):
            uuidkit.convert(row["text"], **options)
        with pytest.raises(error, match=f"^item 0: .*({cause})"):
            uuidkit.convert_list([row["text"]], **options)


def test_masks():
    for row in rows("masks"):
        assert three_ways("mask", UUID(row["id"]), UUID(row["key"])) == UUID(row["masked"])
        assert three_ways("unmask", row["masked"], row["key"]) == UUID(row["id"])


def test_anonymous():
    for row in rows("anonymous"):
        assert three_ways("anonymize", row["id"], row["key"]) == UUID(row["anonymous"])
