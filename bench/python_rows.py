"""The rows of bench/python: nanoseconds for each id, with the loop and the freeing of results."""

import functools
import re
import sys
import threading
import time
import timeit

SETUP = """
import gc, re, uuid, uuid_utils, pyarrow, uuidkit
from datetime import UTC, datetime, timedelta
from uuid_utils import compat

dns, their_dns = uuid.NAMESPACE_DNS, uuid_utils.NAMESPACE_DNS
ids = [uuid.uuid5(dns, str(i)) for i in range(1024)]
texts = [str(id) for id in ids]
their_ids = [uuid_utils.UUID(text) for text in texts]
names = [f"user{i * i}@example.com" for i in range(1024)]
pages = [name.ljust(4096, "x") for name in names]
times = [datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=i * i) for i in range(1024)]
v7s = [uuid.uuid7() for _ in range(1024)]
log = "".join(f"12:00:00 INFO GET /v1/orders status=200 in 12 ms request={id}\\n" for id in ids)
pattern = re.compile("[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}")
"""
BATCH = 1024
MILLION = 1_000_000
Peer = tuple[str, str, float | None]
inputs: dict[str, object] = {}


def timer(statement: str) -> timeit.Timer:
    """Names become local variables, so that nobody pays for finding a function."""
    setup = ["gc.enable()"]
    for name in set(re.findall(r"\b(?:uuidkit|uuid_utils|compat|uuid)\.\w+", statement)):
        setup.append(f"{name.replace('.', '_')} = {name}")
    statement = re.sub(r"\b(uuidkit|uuid_utils|compat|uuid)\.", r"\1_", statement)
    return timeit.Timer(statement, "; ".join(setup), globals=inputs)


def best_times(statements: list[str], count: int) -> list[float]:
    """The statements take turns, so that a busy moment of the machine meets them all."""
    timers = [timer(statement) for statement in statements]
    best = [each.timeit(1) for each in timers]
    loops = [max(1, int(0.002 / seconds)) for seconds in best]
    deadline = time.monotonic() + 0.25
    while True:
        for i, each in enumerate(timers):
            if best[i] < 0.1:  # a slower one is long enough to be timed once
                best[i] = min(best[i], *(t / loops[i] for t in each.repeat(3, loops[i])))
        if time.monotonic() > deadline:
            return [seconds / count * 1e9 for seconds in best]


def row(section: str, operation: str, count: int, ours: str, *peers: Peer) -> None:
    if not re.search(sys.argv[1], f"{section}: {operation}"):
        return
    our_time, *their_times = best_times([ours] + [statement for _, statement, _ in peers], count)
    for (peer, _, target), theirs in zip(peers, their_times, strict=True):
        cells = (section, operation, f"{our_time:.1f}", "ns", peer, f"{theirs:.1f}", target or "")
        print(*cells, sep="\t", flush=True)


def single(operation: str, over: str, ours: str, *peers: Peer) -> None:
    """`x` takes each value of the list `over`; a peer may use `y`, its own type of the id."""

    def loop(call: str) -> str:
        return f"for y in their_ids: {call}" if "(y)" in call else f"for x in {over}: {call}"

    looped = [(peer, loop(call), target) for peer, call, target in peers]
    row("python", operation, BATCH, loop(ours), *looped)


def standard(statement: str, target: float | None = None) -> Peer:
    return ("uuid", statement, target)


def utils(statement: str, target: float | None = None) -> Peer:
    return ("uuid-utils", statement, target)


def compat(statement: str) -> Peer:
    return ("uuid-utils, compat", statement, None)


def single_calls() -> None:
    for name, over_standard, over_utils in (("uuid4", 20, 1.15), ("uuid7", 25, 2)):
        single(
            f"{name}()",
            "ids",
            f"uuidkit.{name}()",
            standard(f"uuid.{name}()", over_standard),
            utils(f"uuid_utils.{name}()", over_utils),
            compat(f"compat.{name}()"),
        )
        single(
            f"{name}_str()",
            "ids",
            f"uuidkit.{name}_str()",
            standard(f"str(uuid.{name}())"),
            utils(f"str(uuid_utils.{name}())", 4),
        )
    for operation, over, target in (("uuid5()", "names", 2.4), ("uuid5(), 4 KiB", "pages", None)):
        single(
            operation,
            over,
            "uuidkit.uuid5(dns, x)",
            standard("uuid.uuid5(dns, x)"),
            utils("uuid_utils.uuid5(their_dns, x)", target),
        )
    single(
        "parse()",
        "texts",
        "uuidkit.parse(x)",
        standard("uuid.UUID(x)"),
        utils("uuid_utils.UUID(x)", 2.4),
    )
    single("format()", "ids", "uuidkit.format(x)", standard("str(x)"), utils("str(y)", 2.4))
    single(
        "uuid7(at=)",
        "times",
        "uuidkit.uuid7(at=x)",
        utils("uuid_utils.uuid7(int(x.timestamp()), x.microsecond * 1000)"),
    )
    single(
        "time_of()",
        "v7s",
        "uuidkit.time_of(x)",
        standard("datetime.fromtimestamp(x.time / 1000, UTC)"),
    )


def batches() -> None:
    batch = functools.partial(row, "python batches")
    for label, n in (("10", 10), ("1,024", BATCH), ("a million", MILLION)):
        batch(
            f"uuid7_list(), {label}",
            n,
            f"uuidkit.uuid7_list({n})",
            standard(f"[uuid.uuid7() for _ in range({n})]"),
            utils(f"[uuid_utils.uuid7() for _ in range({n})]"),
        )
    for name in ("uuid4", "uuid7"):
        for label, n in (("1,024", BATCH), ("a million", MILLION)):
            theirs = f"[uuid_utils.{name}().bytes for _ in range({n})]"
            batch(
                f"{name} into Arrow, {label}",
                n,
                f"pyarrow.array(uuidkit.{name}_array({n}))",
                utils(f"pyarrow.array({theirs}, pyarrow.uuid())", 70 if n == MILLION else None),
            )
    batch(
        "uuid5_array(), 1,024",
        BATCH,
        "uuidkit.uuid5_array(dns, names)",
        utils("[uuid_utils.uuid5(their_dns, x) for x in names]"),
    )
    batch(
        "parse_array(), 1,024",
        BATCH,
        "uuidkit.parse_array(texts)",
        utils("[uuid_utils.UUID(x) for x in texts]"),
    )
    batch(
        "find(), 1,024 lines",
        BATCH,
        "uuidkit.find(log)",
        ("re and uuid", "[uuid.UUID(x) for x in pattern.findall(log)]", None),
    )


if __name__ == "__main__":
    threading.Thread(target=int).start()  # as in most programs: libraries are quicker without one
    exec(SETUP, inputs)  # noqa: S102 (the peers are installed only where this runs)
    single_calls()
    batches()
