"""The installed stubs match the module, and catch mistakes."""

from mypy import api
from support import run_python

PROGRAM = """
from datetime import datetime
from typing import assert_type
from uuid import UUID
import uuidkit

assert_type(uuidkit.uuid7(), UUID)
assert_type(uuidkit.__version__, str)
assert_type(uuidkit.mask_list(uuidkit.uuid7_array(3)[1:], "key"), list[UUID])
assert_type(uuidkit.inspect("id")[0].time, datetime | None)
assert_type(uuidkit.find("text")[0].id, UUID)
memoryview(uuidkit.uuid4_array(1))
uuidkit.uuid7(at=1645557742)  # type: ignore[arg-type]
uuidkit.format(uuidkit.NIL, "base99")  # type: ignore[arg-type]
"""


def test_stubtest():
    assert "no issues found" in run_python("import mypy.stubtest as s; exit(s.main())", "uuidkit")


def test_a_strict_program():
    output, errors, status = api.run(["--strict", "-c", PROGRAM])
    assert status == 0, output + errors
