"""inspect, find and convert, beyond the vectors."""

import pickle
import uuid
from datetime import timedelta

import pytest
import uuidkit
from hypothesis import given
from hypothesis import strategies as st
from support import SEQ, V1, V4, V4_OR_SEQ, V7, WHEN

ULID = "01ARZ3NDEKTSV4RRFFQ69G5FAV"


def test_the_facts_of_a_v1():
    (reading,) = uuidkit.inspect(V1)
    assert reading[:4] == ("v1", 1, "rfc", WHEN)
    assert (reading.clock_seq, reading.node) == (V1.clock_seq, V1.node)
    assert reading.time_ns == V1.time * 100 - 12219292800 * 10**9
    assert (
        not reading.exposes_mac
        and uuidkit.inspect(uuidkit.uuid1(node=0x0002B3C4D5E6))[0].exposes_mac
    )
    assert "version 1" in reading.summary and "when" in reading.reveals
    assert [field[1:4] for field in reading.fields if field.role == "node"] == [("node", 80, 48)]
    assert sum(field.bit_count for field in reading.fields) == 128
    assert pickle.loads(pickle.dumps(reading)) == reading


def test_what_an_id_lacks_is_none():
    (reading,) = uuidkit.inspect(V4)
    assert {reading.time, reading.time_ns, reading.node, reading.clock_seq, reading.reordered} == {
        None
    }
    assert uuidkit.inspect(SEQ)[0].version is None


def test_a_time_that_no_datetime_holds():
    (reading,) = uuidkit.inspect("ffffffff-ffff-7fff-bfff-ffffffffffff")
    assert (reading.time, reading.time_ns) == (None, (2**48 - 1) * 10**6)


def test_doubts():
    long_before = WHEN - timedelta(days=400)
    assert uuidkit.inspect(V7, now=WHEN)[0].doubts == ()
    assert uuidkit.inspect(V7, now=long_before)[0].doubts == ("future",)
    (swapped,) = uuidkit.inspect(uuid.UUID(bytes=V7.bytes_le))
    assert "byte_order" in swapped.doubts and (swapped.byte_order, swapped.reordered) == (
        "guid",
        V7,
    )
    uuidkit.set_clock(lambda: long_before)
    assert uuidkit.inspect(V7)[0].doubts == ("future",)


@given(st.lists(st.tuples(st.text("é東🙂\ud800 \n,", min_size=1), st.uuids())))
def test_find_gives_indexes_of_characters(parts):
    text = "".join(f"{gap}{id}" for gap, id in parts)
    matches = uuidkit.find(text)
    assert [match.id for match in matches] == [id for _, id in parts]
    assert all(text[match.start : match.end] == str(match.id) for match in matches)


def test_find_options():
    text = f"pod{V7} {SEQ.hex} {V4.hex} {ULID} user_{ULID.lower()} {V1}"

    def found(text, **options):
        return [text[match.start : match.end] for match in uuidkit.find(text, **options)]

    usual = [str(V7), SEQ.hex, str(V1)]
    assert found(text) == usual
    assert found(text.encode()) == [each.encode() for each in usual]
    assert found(text, from_kind="v1,seq") == [SEQ.hex, str(V1)]
    assert found(text, hex=True, from_kind="v4") == [V4.hex]
    assert ULID in found(text, ulid=True) and found(ULID, from_kind="ulid") == [ULID]
    assert [match.form for match in uuidkit.find(text, typeid=True)].count("typeid") == 1
    assert len(found(f"{V7}\n" * 1000)) == 1000


def test_a_batch_takes_a_time_for_each_id():
    times = [WHEN + timedelta(days=day) for day in range(3)]
    ids = [V4, V1, V4_OR_SEQ]
    converted = uuidkit.convert_list(ids, "v7", from_kind="v1,v4", at=iter(times))
    assert [uuidkit.time_of(id) for id in converted] == [times[0], WHEN, times[2]]


@pytest.mark.parametrize("at", [WHEN, [WHEN] * 3])
def test_a_batch_refuses_to_merge_ids(at):
    twin = uuid.UUID(int=V4.int ^ 1 << 127)
    assert len(set(uuidkit.convert_list([V4, V1, V4], "v7", at=at))) == 2
    with pytest.raises(ValueError, match=f"items 0 and 2, {V4} and {twin}, would both become"):
        uuidkit.convert_list([V4, V1, twin], "v7", at=at)
