"""Libraries that take our values, or give us theirs."""

import asyncio
import gc
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import asyncpg
import msgspec
import numpy
import orjson
import pandas
import pyarrow
import pytest
import time_machine
import uuidkit
from support import V7, WHEN, run_python
from test_memory import check_level


@pytest.mark.parametrize("encode", [orjson.dumps, msgspec.json.encode])
def test_json(encode):
    assert encode(uuidkit.parse(V7.hex)) == f'"{V7}"'.encode()


def test_asyncpgs_own_class():
    async def round_trip(id):
        db = await asyncpg.connect()
        result = await db.fetchval("SELECT $1::uuid", id)
        await db.close()
        return result

    theirs = asyncio.run(round_trip(uuidkit.parse(V7.hex)))
    assert isinstance(theirs, uuidkit.UUID) and type(theirs) is not uuidkit.UUID
    assert uuidkit.format(theirs) == str(V7) and uuidkit.Array([theirs])[0] == V7
    code = f"""
        import uuid, uuidkit
        from asyncpg.pgproto.pgproto import UUID
        print(uuidkit.install(), uuid.UUID.__str__(UUID("{V7}")))
    """
    assert run_python(code) == f"True {V7}\n"


@pytest.mark.parametrize("count", [0, 1, 200_000])
def test_arrow(count):
    ids = uuidkit.uuid4_array(count)
    data, texts = bytes(ids), ids.format()
    kinds = [None, pyarrow.binary(16), pyarrow.string(), pyarrow.large_string()]
    exported = [pyarrow.array(ids, kind) for kind in kinds]
    assert exported[0][:9].to_pylist() == ids[:9].tolist()
    assert not count or exported[0].buffers()[1].address == pyarrow.py_buffer(ids).address
    del ids
    gc.collect()
    uuidkit.uuid4_array(count)
    for array, kind in zip(exported, kinds):
        array.validate(full=True)
        assert array.type == (kind or pyarrow.uuid()) and len(array) == count
    assert all(array.buffers()[1] == data for array in exported[:2])
    assert all(array.to_pylist() == texts for array in exported[2:])


@pytest.mark.parametrize("kind", [None, pyarrow.string()])
def test_arrow_gives_the_memory_back(kind):
    check_level(lambda: pyarrow.array(uuidkit.uuid4_array(100), kind), 5000)


def test_numpy_keeps_a_last_zero_byte():
    ids = uuidkit.Array(["017f22e2-79b0-7cc3-98c4-dc0c0c073900"])
    array = numpy.frombuffer(ids, "V16")
    assert array[0].tobytes() == ids[0].bytes and uuidkit.Array.frombytes(array.tobytes()) == ids


def test_numpy_sees_an_item_for_each_id():
    ids = uuidkit.uuid4_array(3)
    assert numpy.asarray(ids, "V16").tolist() == [id.bytes for id in ids]
    assert numpy.array(ids)[[2, 1, 0]].tobytes() == bytes(ids[::-1])
    assert list(pandas.DataFrame({"id": ids})["id"]) == ids.tolist()


def test_numpy_numbers_are_not_hashed_as_their_bytes():
    options = {"at": WHEN, "namespace": "dns"}
    expected = uuidkit.uuid7_list(keys=["0", "1"], **options)
    assert uuidkit.uuid7_list(keys=numpy.arange(2), **options) == expected
    for key in (numpy.float64(1), numpy.True_, numpy.array(["a"], object), pandas.NA):
        with pytest.raises(TypeError):
            uuidkit.uuid7(key=key, **options)
    with pytest.raises(TypeError):
        uuidkit.uuid5("dns", numpy.int64(1))


def test_pandas_times():
    times = pandas.Series(pandas.to_datetime([WHEN, None]))
    assert uuidkit.time_of(uuidkit.uuid7(at=times[0].tz_convert("Asia/Kolkata"))) == WHEN
    with pytest.raises(ValueError, match="item 1: bad at: NaT"):
        uuidkit.uuid7_list(at=times)
    milliseconds_as_seconds = pandas.Timestamp(numpy.datetime64(1645557742000, "s"), tz=UTC)
    with pytest.raises(ValueError, match="year 54115 is out of range"):
        uuidkit.uuid7(at=milliseconds_as_seconds)


def test_the_hour_that_comes_twice():
    first = datetime(2024, 10, 27, 2, 30, tzinfo=ZoneInfo("Europe/Paris"))
    times = [uuidkit.time_of(id) for id in uuidkit.uuid7_list(at=[first, first.replace(fold=1)])]
    assert times == [datetime(2024, 10, 27, hour, 30, tzinfo=UTC) for hour in (0, 1)]


def test_time_machine():
    uuidkit.set_clock(lambda: datetime.now(UTC))
    with time_machine.travel(WHEN, tick=False) as traveller:
        assert uuidkit.time_of(uuidkit.uuid7()) == WHEN
        traveller.shift(-1)
        assert uuidkit.time_of(uuidkit.uuid7()) == WHEN - timedelta(seconds=1)
    assert uuidkit.time_of(uuidkit.uuid7()) > WHEN
