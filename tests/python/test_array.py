"""uuidkit.Array. libraries/ has its tests with NumPy and Arrow."""

import pickle
import sys

import pytest
import uuidkit
from hypothesis import given
from hypothesis import strategies as st
from support import FUNCTIONS, KEY, V7, WHEN, is_increasing, sample_arguments
from uuidkit import Array


@given(st.lists(st.uuids(), max_size=9), st.slices(12), st.integers(-20, 20))
def test_it_behaves_as_a_list_does(ids, part, index):
    array = Array(ids)
    assert len(array) == len(ids) and list(array) == array.tolist() == ids
    assert list(reversed(array)) == ids[::-1]
    assert array[part] == Array(ids[part]) and (array[part] != array) == (ids[part] != ids)
    assert array.format() == [str(id) for id in ids]
    if -len(ids) <= index < len(ids):
        assert array[index] == ids[index] and ids[index] in array
    else:
        with pytest.raises(IndexError):
            array[index]


@given(st.lists(st.uuids(), max_size=9))
def test_bytes(ids):
    array, data = Array(ids), b"".join(id.bytes for id in ids)
    assert bytes(array) == data and memoryview(array).readonly
    assert Array.frombytes(memoryview(array)) == array
    assert Array.frombytes(data) == pickle.loads(pickle.dumps(array)) == array


def test_a_view_outlives_the_name():
    view = memoryview(Array([V7] * 1000))
    uuidkit.uuid4_array(1000)
    assert len(view) == 1000 and view.cast("B") == V7.bytes * 1000


def test_long_batches():
    count = 200_000
    array = uuidkit.uuid7_array(count)
    assert 16 * count < sys.getsizeof(array) < 17 * count
    assert is_increasing(array.format("hex"))
    assert uuidkit.unmask_array(uuidkit.mask_array(array, KEY), KEY) == array
    assert uuidkit.convert_array(array, "v7") == array
    dated = uuidkit.uuid7_array(count, at=WHEN).format("hex")
    assert len(set(dated)) == count and {text[:12] for text in dated} == {V7.hex[:12]}


def test_empty_batches():
    for name, sample in sample_arguments():
        if name.endswith(("_list", "_array")):
            empty = {key: [] for key, value in sample.items() if isinstance(value, list | Array)}
            result = FUNCTIONS[name](**sample | empty | ({"n": 0} if "n" in sample else {}))
            assert result == ([] if name.endswith("_list") else Array([]))
