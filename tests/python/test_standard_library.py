"""Our results beside the standard library's."""

import copy
import gc
import hashlib
import inspect
import pickle
import uuid
import weakref
from datetime import timedelta, timezone

import pytest
import uuidkit
from hypothesis import example, given
from hypothesis import strategies as st
from support import EPOCH, FUNCTIONS, V7, WHEN, run_python

# Every number of bits is as likely, since an int's length depends on it.
numbers = st.integers(0, 128).flatmap(lambda bits: st.integers(2**bits // 2, 2**bits - 1))
ids = numbers.map(lambda number: uuid.UUID(int=number))
zones = st.integers(-1439, 1439).map(lambda minutes: timezone(timedelta(minutes=minutes)))
times = st.builds(
    lambda microseconds, zone: (EPOCH + timedelta(microseconds=microseconds)).astimezone(zone),
    st.integers(0, 253402000000 * 10**6),
    zones,
)


def bits(count):
    return st.integers(0, 2**count - 1)


def test_every_length_of_int():
    for number in (2**count + step for count in range(128) for step in (-1, 0, 1)):
        id = uuid.UUID(int=number)
        assert uuidkit.parse(str(id)).int == number
        assert uuidkit.format(id) == str(id)


@given(ids)
def test_text(id):
    assert uuidkit.format(id) == str(id)
    assert uuidkit.format(id, "hex", upper=True) == id.hex.upper()
    assert uuidkit.format(id, "urn") == id.urn
    assert uuidkit.format(id, "integer") == str(id.int)
    assert uuidkit.parse(id.bytes, "binary") == id
    for text in (str(id), str(id).upper(), id.hex, id.urn, f"{{{id}}}", id.hex.encode()):
        assert uuidkit.parse(text) == id


@given(ids, st.integers(0, 35), st.characters(blacklist_categories=()))
@example(V7, 3, "\ud800")
@example(V7, 3, "٣")
def test_one_changed_character(id, index, character):
    text = str(id)[:index] + character + str(id)[index + 1 :]
    if character in ("-" if index in (8, 13, 18, 23) else "0123456789abcdefABCDEF"):
        assert uuidkit.parse(text) == uuid.UUID(text)
    else:
        with pytest.raises(uuidkit.ParseError) as raised:
            uuidkit.parse(text)
        assert 0 <= raised.value.offset <= len(text)


@pytest.mark.parametrize("text", ["0x" + "1" * 30, "٣" * 32, "1_" + "1" * 30, " " + "1" * 31])
def test_text_that_only_the_standard_library_takes(text):
    uuid.UUID(text)
    with pytest.raises(uuidkit.ParseError):
        uuidkit.parse(text)


@given(ids)
def test_the_object_is_an_ordinary_one(theirs):
    ours = uuidkit.parse(theirs.hex)
    assert type(ours) is uuid.UUID
    assert (hash(ours), repr(ours), ours.is_safe) == (hash(theirs), repr(theirs), theirs.is_safe)
    assert pickle.dumps(ours) == pickle.dumps(theirs)
    assert copy.deepcopy(ours) == theirs
    with pytest.raises(TypeError):
        ours.int = 0


def test_a_weakly_referenced_id_dies_and_never_changes():
    died = []
    id = uuidkit.uuid4()
    reference = weakref.ref(id, died.append)
    assert reference() is id
    del id
    uuidkit.uuid4()
    assert reference() is None and died == [reference]


def test_this_version_of_python_takes_the_quick_path():
    assert not gc.is_tracked(uuidkit.uuid4())


@pytest.mark.parametrize("slots", ["", "__slots__ = ()", "__slots__ = ('more',)"])
def test_another_layout_gets_its_constructor(slots):
    code = f"""
        import gc, uuid
        class Other(uuid.UUID):
            {slots or "pass"}
        uuid.UUID = Other
        import uuidkit
        id = uuidkit.parse("{V7}")
        print(type(id).__name__, gc.is_tracked(id), id, uuidkit.format(id))
    """
    assert run_python(code).split() == ["Other", "True", str(V7), str(V7)]


@given(ids, st.lists(st.text(), max_size=20))
@example(V7, [str(number) * number for number in range(600)])
def test_names(namespace, names):
    for name in ("uuid3", "uuid5"):
        expected = [getattr(uuid, name)(namespace, each) for each in names]
        for kind in (str, str.encode, lambda text: memoryview(bytearray(text.encode()))):
            assert [FUNCTIONS[name](namespace, kind(each)) for each in names] == expected
            assert FUNCTIONS[name + "_list"](namespace, map(kind, names)) == expected


@given(st.sampled_from(["uuid1", "uuid6"]), bits(48), bits(14))
def test_node_and_clock_sequence(name, node, clock_seq):
    uuidkit.set_clock(lambda: WHEN)
    id = FUNCTIONS[name](node, clock_seq)
    assert (id.version, id.node, id.clock_seq) == (int(name[-1]), node, clock_seq)
    assert uuidkit.time_of(id) == WHEN
    assert FUNCTIONS[name](node=node).node == node
    assert FUNCTIONS[name](clock_seq=clock_seq).clock_seq == clock_seq


@given(bits(48), bits(12), bits(62))
def test_uuid8(a, b, c):
    expected = uuid.UUID(int=a << 80 | 8 << 76 | b << 64 | 2 << 62 | c)
    assert uuidkit.uuid8(a, b, c) == expected
    if hasattr(uuid, "uuid8"):
        assert uuid.uuid8(a, b, c) == expected
    first, second = uuidkit.uuid8(a, b), uuidkit.uuid8(a, b)
    assert first != second and first.int >> 62 == second.int >> 62 == expected.int >> 62


@pytest.mark.parametrize("version", [1, 4, 6, 7, 8])
def test_versions(version):
    made = [FUNCTIONS[f"uuid{version}"]()]
    if version != 8:
        made += FUNCTIONS[f"uuid{version}_list"](3)
    if version in (4, 7):
        text = FUNCTIONS[f"uuid{version}_str"]()
        made.append(uuid.UUID(text))
        assert text == str(made[-1])
    assert {(id.version, id.variant) for id in made} == {(version, uuid.RFC_4122)}


@given(times, ids, st.integers() | st.text())
@example(EPOCH + timedelta(milliseconds=1086048000001), V7, -1)
def test_given_times(time, namespace, key):
    milliseconds = (time - EPOCH) // timedelta(milliseconds=1)
    assert uuidkit.uuid7(at=time).int >> 80 == milliseconds
    assert uuidkit.time_of(uuidkit.uuid7(at=time)) == EPOCH + timedelta(milliseconds=milliseconds)

    digest = int.from_bytes(hashlib.sha256(namespace.bytes + str(key).encode()).digest()[:16])
    expected = milliseconds << 80 | 7 << 76 | 2 << 62 | digest & 0xFFF_3FFF_FFFF_FFFF_FFFF
    assert uuidkit.uuid7(at=time, namespace=namespace, key=key).int == expected
    assert uuidkit.uuid7_list(at=[time], namespace=namespace, keys=[key])[0].int == expected

    for offset in (time.tzinfo, time.utcoffset(), time.isoformat()[-6:]):
        text = uuidkit.sequuid_str(at=time, utc_offset=offset)
        assert len(text) == 32 and text.startswith(time.strftime("%Y%m%d%H%M%S"))
        assert uuidkit.seq_time_of(text, utc_offset=offset) == time.replace(microsecond=0)


@given(times, st.integers(0, 3000), st.integers(-2000, 5000))
def test_bounds(since, length, delay):
    until = since + timedelta(microseconds=length)
    id = uuidkit.uuid7(at=max(EPOCH, since + timedelta(microseconds=delay)))
    low, high = uuidkit.bounds(since, until)
    assert (low <= id < high) == (since <= uuidkit.time_of(id) < until)


def test_constants():
    for name in ("UUID", "NAMESPACE_DNS", "NAMESPACE_URL", "NAMESPACE_OID", "NAMESPACE_X500"):
        assert getattr(uuidkit, name) == getattr(uuid, name)
    assert (uuidkit.NIL.int, uuidkit.MAX.int) == (0, 2**128 - 1)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_functions_describe_themselves(name):
    function = FUNCTIONS[name]
    assert function.__module__ == "uuidkit" and function.__doc__
    assert pickle.loads(pickle.dumps(function)) is function
    ours = inspect.signature(function).parameters
    if hasattr(uuid, name):
        theirs = inspect.signature(getattr(uuid, name)).parameters
        assert list(ours.values())[: len(theirs)] == list(theirs.values())
