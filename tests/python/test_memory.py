"""Many calls, good and bad, leave memory and reference counts level."""

import gc
import os
import pickle
import sys
import uuid
from functools import partial
from itertools import repeat
from pathlib import Path

import pytest
import uuidkit
from support import FUNCTIONS, V4, V7, WHEN, run_python, sample_arguments

CALLS = int(os.environ.get("CALLS", "20000"))


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def check_level(call, count, watched=()):
    def measure():
        gc.collect()
        return sys.getallocatedblocks(), resident_bytes(), sum(map(sys.getrefcount, watched))

    watched = [*watched, uuid.UUID, uuid.SafeUUID.unknown, uuidkit.Array, None, True, False]
    for _ in repeat(None, 200):
        call()
    before = measure()
    for _ in repeat(None, count):
        call()
    blocks, size, references = (b - a for a, b in zip(before, measure()))
    assert blocks < 500 and size < 400_000 and abs(references) < 500


def parts(given):
    for value in given.values():
        yield value
        if isinstance(value, list):
            yield from value


def ignoring_errors(function, given):
    try:
        function(**given)
    except (TypeError, ValueError):
        pass


@pytest.fixture(autouse=True, scope="module")
def quick_collections():
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.mark.parametrize("name", [name for name in FUNCTIONS if name != "install"])
def test_each_function_stays_level(name):
    samples = [given for each, given in sample_arguments() if each == name]
    for given in samples:
        check_level(partial(FUNCTIONS[name], **given), CALLS // len(samples) + 1, parts(given))
        for parameter, value in given.items():
            bad = [*value[1:], 1.5] if isinstance(value, list) else 1.5
            for wrong in (given | {parameter: bad}, given | {parameter: "é"}):
                check_level(partial(ignoring_errors, FUNCTIONS[name], wrong), 1000, parts(wrong))


ARRAY = uuidkit.Array([V7, V4] * 10)
ARRAY_CALLS = {
    "new": lambda: uuidkit.Array([V7, V4.hex]),
    "items": lambda: (ARRAY[0], ARRAY[1:], next(iter(ARRAY)), ARRAY == ARRAY[:], repr(ARRAY)),
    "lists": lambda: (ARRAY[:2].tolist(), ARRAY[:2].format("base58")),
    "bytes": lambda: pickle.loads(pickle.dumps(ARRAY)),
    "arrow": lambda: ARRAY[1:].__arrow_c_array__(),
}


@pytest.mark.parametrize("name", ARRAY_CALLS)
def test_an_array_stays_level(name):
    check_level(ARRAY_CALLS[name], CALLS, [ARRAY])


def test_a_set_clock_stays_level():
    def call():
        uuidkit.set_clock(lambda: WHEN)
        uuidkit.uuid7()

    check_level(call, CALLS // 10, [WHEN])


def test_the_installed_code_stays_level():
    code = """
        import uuid, uuidkit, test_memory
        call = lambda: (uuidkit.install(), str(uuid.uuid4()))
        test_memory.check_level(call, test_memory.CALLS, [uuid.uuid4, uuid, uuidkit._native])
        print("level")
    """
    assert run_python(code) == "level\n"


def test_a_leak_would_show():
    kept = []
    with pytest.raises(AssertionError):
        check_level(lambda: kept.append(uuidkit.uuid4()), 1000)
