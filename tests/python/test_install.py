"""install(). It cannot be undone, so each test has a process of its own."""

import importlib.util
import json
import sys
from pathlib import Path

import pytest
from support import run_python

CAN_INSTALL = sys.version_info >= (3, 12)
DEBIAN_TESTS = "/usr/lib/python3.11/test/test_uuid.py"


def test_it_reaches_code_that_has_already_run():
    code = """
        import os, pickle, sys, uuid, uuidkit
        from uuid import uuid4
        def work():
            return f"{uuid4()} {uuid.uuid4()!s} {uuid4().__str__()}"
        for _ in range(5000):  # until the interpreter has specialised the calls
            work()
        print(uuidkit.install(), uuidkit.install())
        os.urandom = bytes
        print(len({id for _ in range(100) for id in work().split()}))
        called = set()
        sys.setprofile(lambda frame, event, argument: called.add(frame.f_code.co_name))
        work()
        sys.setprofile(None)
        print("__str__" in called, pickle.loads(pickle.dumps(uuid4)) is uuid.uuid4 is uuid4)
    """
    expected = "True True 300 False True" if CAN_INSTALL else "False False 1 True True"
    assert run_python(code).split() == expected.split()


def test_odd_calls_behave_as_before():
    code = """
        import uuid, uuidkit
        class Doubled(uuid.UUID):
            int = property(lambda self: 2)
        large = uuid.uuid4()
        object.__setattr__(large, "int", 2**130)
        calls = '''uuid.uuid4(1); uuid.uuid4(a=1); uuid.UUID.__str__(); uuid.UUID.__str__(1)
            uuid.UUID.__str__(self=uuid.NAMESPACE_DNS); str(object.__new__(uuid.UUID))
            str(object.__new__(Doubled)); str(large); repr(uuid.NAMESPACE_DNS)'''
        def results():
            for call in calls.replace("\\n", ";").split(";"):
                try:
                    yield eval(call)
                except (TypeError, AttributeError, OverflowError) as error:
                    yield repr(error)
        before = list(results())
        uuidkit.install()
        print(list(results()) == before, len(before))
    """
    assert run_python(code) == "True 9\n"


def test_a_wrapper_is_left_alone():
    code = """
        import functools, uuid, uuidkit
        uuid.uuid4 = functools.wraps(uuid.uuid4)(lambda: "wrapped")
        print(uuidkit.install(), uuid.uuid4())
    """
    assert run_python(code) == "False wrapped\n"


def test_another_function_of_the_module_is_left_alone():
    code = """
        import uuid, uuidkit
        uuid.uuid4, uuid.UUID.__str__ = uuid.uuid1, uuid.UUID.hex.fget
        print(uuidkit.install(), uuid.uuid1().version, uuid.NAMESPACE_DNS.hex)
    """
    assert run_python(code) == "False 1 6ba7b8109dad11d180b400c04fd430c8\n"


def test_it_works_while_python_ends():
    code = """
        import os, uuid, uuidkit
        uuidkit.install()
        class Late:
            def __del__(self, write=os.write, make=uuid.uuid4, str=str):
                write(1, str(make()).encode())
        late = Late()
    """
    assert len(run_python(code)) == 36


def test_cpythons_own_tests():
    """They import copies of the uuid module, which install() would miss, so they get the real one.

    Where this Python comes without its tests, those of 3.11 stand in. Some of them fail on a later
    version whatever we do, and must be the same ones before and after.
    """
    own = importlib.util.find_spec("test.test_uuid")
    path = own.origin if own else DEBIAN_TESTS
    if not Path(path).exists():
        pytest.skip("CPython's tests are in Debian's libpython3.11-testsuite")
    code = """
        import json, runpy, sys, unittest, uuid, uuidkit
        base = runpy.run_path(sys.argv[1])["BaseTestUUID"]
        case = type("Case", (base, unittest.TestCase), {"uuid": uuid})
        def run():
            outcomes = {}
            for test in unittest.defaultTestLoader.loadTestsFromTestCase(case):
                result = test.run()
                outcome = "passed" if result.wasSuccessful() else "failed"
                outcomes[test._testMethodName] = "skipped" if result.skipped else outcome
            return outcomes
        print(json.dumps([run(), uuidkit.install(), run()]))
    """
    before, installed, after = json.loads(run_python(code, path))
    assert installed == CAN_INSTALL and after == before
    for name in ("UUID", "uuid4", "uuid5", "pickle_roundtrip", "uuid_weakref"):
        assert after["test_" + name] == "passed"
    assert not own or "failed" not in after.values()
