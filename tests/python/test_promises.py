"""The promises of docs/guarantees.md, as a Python program meets them."""

import multiprocessing
import os
import subprocess
import sys
import sysconfig
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
import uuidkit
from support import FUNCTIONS, WHEN, is_increasing, run_python

ORDERED = ["uuid6", "uuid7", "sequuid"]


def in_threads(work, count=4):
    barrier = threading.Barrier(count)

    def start(_):
        barrier.wait()
        return work()

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(start, range(count)))


def test_without_entropy_there_is_no_id(tmp_path):
    source = "long getrandom(void *buffer, unsigned long size, unsigned flags) { return -1; }"
    shim = tmp_path / "no_entropy.so"
    subprocess.run(["cc", "-shared", "-xc", "-", "-o", shim], input=source, text=True, check=True)
    code = """
        import uuid, uuidkit
        from support import WHEN
        calls = "uuid1() uuid4() uuid6() uuid7() uuid8() sequuid() uuid4_str() uuid7(at=WHEN)"
        calls += " uuid4_list(9) uuid7_array(10**6) uuid7_list(at=[WHEN])"
        for call in calls.split():
            try:
                print(eval("uuidkit." + call))
            except OSError:
                print("refused")
    """
    preload = f"{os.environ.get('LD_PRELOAD', '')} {shim}"
    assert run_python(code, LD_PRELOAD=preload, PYTHONHASHSEED="0").split() == ["refused"] * 11


def test_the_gil_stays_off():
    if not sysconfig.get_config_var("Py_GIL_DISABLED"):
        pytest.skip("this Python has a GIL")
    assert not sys._is_gil_enabled()


@pytest.mark.parametrize("frozen", [False, True])
@pytest.mark.parametrize("name", ORDERED)
def test_threads_share_one_order(name, frozen):
    one, many = FUNCTIONS[name], FUNCTIONS[name + "_list"]
    if frozen:
        uuidkit.set_clock(lambda: WHEN)
    latest = [uuidkit.NIL]

    def work():
        made = []
        for _ in range(2000):
            before = latest[0]
            made += [one(), *many(3)]
            assert made[-4] > before
            latest[0] = made[-1]
        return made

    results = in_threads(work)
    assert all(is_increasing(made) for made in results)
    random_bits = 37 if name == "sequuid" else 48
    assert len({id.int >> random_bits for made in results for id in made}) == 4 * 8000


@pytest.mark.parametrize("frozen", [False, True])
@pytest.mark.parametrize("given", [{"node": 1}, {"node": 1, "clock_seq": 2}])
def test_ids_with_no_random_bits_do_not_repeat(given, frozen):
    if frozen:
        uuidkit.set_clock(lambda: WHEN)
    results = in_threads(lambda: [uuidkit.uuid6(**given) for _ in range(5000)])
    assert all(is_increasing(made) for made in results)
    assert len(set().union(*results)) == 4 * 5000


def test_a_node_of_ones_own_never_follows_the_clock_back():
    uuidkit.set_clock(iter([WHEN, WHEN - timedelta(days=1)]).__next__)
    assert uuidkit.uuid6(node=1) < uuidkit.uuid6(node=1)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_workers(method):
    made = uuidkit.uuid4_list(5)
    with multiprocessing.get_context(method).Pool(2) as pool:
        for some in pool.map(uuidkit.uuid4_list, [5] * 4, chunksize=1):
            made += some
        in_turn = []
        for _ in range(3):
            in_turn += [uuidkit.uuid7(), *pool.apply(uuidkit.uuid7_array, [2])]
    assert len(set(made)) == 25 and is_increasing(in_turn)


@pytest.mark.parametrize("clock", ["None", "lambda: WHEN"])
def test_children_forked_right_after_an_id(clock):
    code = f"""
        import os, uuid, uuidkit
        from support import WHEN
        uuidkit.install()
        uuidkit.set_clock({clock})
        def write():
            os.write(1, f"{{uuid.uuid4()}} {{uuidkit.uuid7().node}} ".encode())
        for _ in range(20):
            write()
            if os.fork() == 0:
                write()
                os._exit(0)
            write()
            os.wait()
    """
    assert len(set(run_python(code).split())) == 120


def test_subinterpreters_share_the_order():
    pytest.importorskip("concurrent.interpreters", reason="it came with Python 3.14")
    code = """
        import threading, uuid, uuidkit
        from concurrent import interpreters
        work = '''if True:
            import datetime, uuid, uuidkit
            assert uuidkit.install()
            made = uuidkit.uuid7_list(10) + [uuid.uuid4() for _ in range(5000)]
            assert {type(id) for id in made} == {uuid.UUID} and uuid.UUID(str(made[0])) == made[0]
            assert type(uuidkit.inspect(made[0])[0].time) is datetime.datetime
        '''
        others = [interpreters.create() for _ in range(3)]
        threads = [threading.Thread(target=other.exec, args=[work]) for other in others]
        for thread in threads: thread.start()
        for thread in threads: thread.join()
        for other in others * 5:
            print(uuidkit.uuid7(), flush=True)
            other.exec("assert made; print(uuidkit.uuid7(), flush=True)")
        for other in others: other.close()
        exec(work)
    """
    ids = run_python(code).split()
    assert len(ids) == 30 and is_increasing(ids)


def test_a_set_clock_stays_in_its_interpreter():
    pytest.importorskip("concurrent.interpreters", reason="it came with Python 3.14")
    code = """
        import uuidkit
        from concurrent import interpreters
        from support import WHEN
        other = interpreters.create()
        uuidkit.set_clock(lambda: WHEN.replace(year=3000))
        first = uuidkit.uuid6(1, 2)
        other.exec("import uuidkit; assert uuidkit.time_of(uuidkit.uuid6(1, 2)).year < 3000")
        other.exec("uuidkit.set_clock(print)")
        other.close()
        print(first < uuidkit.uuid6(1, 2))
    """
    assert run_python(code) == "True\n"


def test_a_clock_that_unsets_itself_dates_no_later_id():
    uuidkit.set_clock(lambda: (uuidkit.set_clock(None), WHEN.replace(year=3000))[1])
    years = [uuidkit.time_of(uuidkit.uuid6(node=1)).year for _ in range(2)]
    assert years[0] == 3000 > years[1]


def test_true_time_and_given_times():
    before = datetime.now(UTC) - timedelta(milliseconds=1)
    first = uuidkit.uuid7()
    uuidkit.uuid7(at=before + timedelta(seconds=5))
    uuidkit.set_clock(lambda: before + timedelta(seconds=5))
    uuidkit.uuid7()
    uuidkit.set_clock(None)
    ids = [first, uuidkit.uuid7(), uuidkit.uuid1(), uuidkit.uuid6(), uuidkit.uuid6(1, 2)]
    after = datetime.now(UTC) + timedelta(milliseconds=1)
    assert ids[0] < ids[1] and all(before <= uuidkit.time_of(id) <= after for id in ids)


def test_a_set_clock_is_followed_both_ways():
    times = [WHEN + timedelta(seconds=step) for step in (0, 0, 1, -1, 10**8, -(10**8))]
    for name in ("uuid1", "uuid6", "uuid7", "sequuid"):
        uuidkit.set_clock(iter(times).__next__)
        read = uuidkit.seq_time_of if name == "sequuid" else uuidkit.time_of
        assert [read(FUNCTIONS[name]()) for _ in times] == times


def test_a_set_clock_keeps_each_layout_in_order():
    def clock():
        return WHEN

    assert uuidkit.set_clock(clock) is None
    made = [uuidkit.sequuid(precision=precision) for precision in [None, "second"] * 50]
    assert is_increasing(made)
    assert uuidkit.sequuid_str(utc_offset="+01:00").startswith("20220222202222")
    assert uuidkit.set_clock(None) is clock


@pytest.mark.parametrize(("clock", "error"), [(time.time, TypeError), (lambda: {}[0], KeyError)])
def test_a_bad_clock(clock, error):
    uuidkit.set_clock(clock)
    with pytest.raises(error):
        uuidkit.uuid7()
    assert uuidkit.uuid4().version == 4


def test_the_clock_may_be_set_while_it_is_read():
    def work():
        for _ in range(2000):
            uuidkit.set_clock(lambda: (uuidkit.set_clock(None), WHEN)[1])
            assert uuidkit.time_of(uuidkit.uuid7()) >= WHEN

    in_threads(work)


def test_importing_changes_nothing():
    code = """
        import os, random, signal, uuid
        def state():
            handlers = [signal.getsignal(number) for number in signal.valid_signals()]
            return (os.listdir("/proc/self/fd"), os.listdir("/proc/self/task"), handlers,
                    random.getstate(), dict(vars(uuid)), dict(vars(uuid.UUID)))
        before = state()
        import uuidkit
        uuidkit.reseed(b"extra"), uuidkit.uuid4(), uuidkit.uuid7_list(9), uuidkit.uuid8()
        os.urandom = bytes
        print(state() == before, uuid.uuid4())
    """
    assert run_python(code) == "True 00000000-0000-4000-8000-000000000000\n"
