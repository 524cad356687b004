"""What the tests share."""

import os
import subprocess
import sys
import textwrap
import uuid
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path

import uuidkit

ROOT = Path(__file__).parents[2]
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

# RFC 9562, appendix A
WHEN = datetime(2022, 2, 22, 19, 22, 22, tzinfo=UTC)
V1 = uuid.UUID("c232ab00-9414-11ec-b3c8-9f6bdeced846")
V4 = uuid.UUID("919108f7-52d1-4320-9bac-f847db4148a8")
V7 = uuid.UUID("017f22e2-79b0-7cc3-98c4-dc0c0c07398f")

SEQ = uuid.UUID("20261008223039ee1719b1662b6b70e7")
V4_OR_SEQ = uuid.UUID("20240102-0304-4a05-8123-456789abcdef")
KEY = uuid.UUID("5d1c7f0e-8b3a-4c62-9e47-a1f06b2d93c8")

FUNCTIONS = {name: value for name, value in vars(uuidkit).items() if type(value) is type(len)}


def sample_arguments():
    """Good keyword arguments for every parameter of every function, some in several sets."""
    seq = {"precision": "minute", "utc_offset": "+08:00"}
    at = {"at": WHEN, "namespace": "dns", "key": 10**20}
    at_many = {"n": 2, "at": [WHEN, WHEN], "namespace": V1, "keys": ["é", 10**20]}
    convert = {"kind": "seq", "from_kind": "v1,v4", "at": WHEN, **seq}
    samples = [(name, {}) for name in ["uuid1", "uuid4", "uuid4_str", "uuid6", "uuid8", "install"]]
    for name in ("uuid7", "uuid7_str", "sequuid", "sequuid_str"):
        options = seq if name.startswith("seq") else {}
        samples += [(name, {}), (name, {"at": WHEN}), (name, at | options)]
    samples += [
        ("uuid1", {"node": 2**47, "clock_seq": 999}),
        ("uuid6", {"node": 2**47, "clock_seq": 999}),
        ("uuid8", {"a": 2**40, "b": 999, "c": 2**60}),
        ("parse", {"text": str(V7)}),
        ("parse", {"text": bytearray(V7.hex.encode()), "form": "hex", "order": "guid"}),
        ("format", {"id": V7}),
        ("format", {"id": V7, "order": "mysql"}),
        ("format", {"id": str(V7), "form": "typeid", "upper": False, "prefix": "user"}),
        ("time_of", {"id": V7}),
        ("seq_time_of", {"id": SEQ, **seq}),
        ("bounds", {"since": EPOCH, "until": WHEN, "kind": "seq", **seq}),
        ("inspect", {"id": V1, "from_kind": "v1", "now": WHEN, **seq}),
        ("find", {"text": f"é {V7}", "from_kind": "v7", "hex": 1, "ulid": 1, "typeid": 1}),
        ("convert", {"id": V4, **convert}),
        ("reseed", {"extra": b"extra"}),
        ("set_clock", {"clock": lambda: WHEN}),
    ]
    batches = [(name, {"n": 2}) for name in ["uuid1", "uuid4", "uuid6", "uuid7", "sequuid"]]
    batches += [
        ("uuid7", {"n": 2, "at": WHEN}),
        ("uuid7", {"at": [WHEN]}),
        ("uuid7", at_many),
        ("sequuid", at_many | seq),
        ("parse", {"texts": [str(V7), V4.hex.encode()], "form": "any", "order": "java"}),
        ("convert", {"ids": [V1, str(V4)], **convert}),
        ("convert", {"ids": uuidkit.Array([V4]), "kind": "v7", "at": [WHEN]}),
    ]
    for name in ("uuid3", "uuid5", "uuid_sha256"):
        samples.append((name, {"namespace": V1, "name": bytearray(b"name")}))
        batches.append((name, {"namespace": "url", "names": ["é", bytearray(b"name")]}))
    for name, id in (("mask", V7), ("unmask", V4), ("anonymize", V1)):
        samples.append((name, {"id": id, "key": KEY}))
        batches.append((name, {"ids": [id, str(id)], "key": str(KEY)}))
    return samples + [(name + end, given) for name, given in batches for end in ("_list", "_array")]


def run_python(code, *arguments, **environment):
    """Runs code in a new process that can import this file, and returns its output."""
    path = os.pathsep.join([str(Path(__file__).parent), os.environ.get("PYTHONPATH", "")])
    result = subprocess.run(
        [sys.executable, "-X", "dev", "-c", textwrap.dedent(code), *arguments],
        env=os.environ | {"PYTHONPATH": path} | environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def is_increasing(ids):
    return len(ids) > 1 and all(a < b for a, b in pairwise(ids))
