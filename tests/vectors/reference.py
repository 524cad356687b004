"""A second implementation of what ids mean, written from the RFC and the manual. An id is an int."""

import base64
import hashlib
import uuid
from datetime import UTC, datetime, timedelta

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
GREGORIAN_US = (EPOCH - datetime(1582, 10, 15, tzinfo=UTC)) // timedelta(microseconds=1)
ALL = 2**128 - 1
DIGITS = {"minute": 12, "second": 14, "millisecond": 17}
UNIT_US = {"minute": 60_000_000, "second": 1_000_000, "millisecond": 1000}
BITCOIN = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"
FLICKR = "123456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ"
CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def text(id):
    return str(uuid.UUID(int=id))


def raw(id):
    return id.to_bytes(16)


def microseconds(time):
    return (datetime.fromisoformat(time) - EPOCH) // timedelta(microseconds=1)


def offset_us(offset):
    return -microseconds(f"1970-01-01T00:00{offset or 'Z'}")


def put(id, first, bits):
    """Writes a string of bits over the id, from the bit numbered `first`."""
    old = f"{id:0128b}"
    return int(old[:first] + bits + old[first + len(bits) :], 2)


def with_version(id, number):
    return put(put(id, 48, f"{number:04b}"), 64, "10")


def version(id):
    return uuid.UUID(int=id).version


def sha256(data):
    return int.from_bytes(hashlib.sha256(data).digest()[:16])


def from_name(kind, namespace, name):
    algorithm, number = {"v3": ("md5", 3), "v5": ("sha1", 5), "sha256": ("sha256", 8)}[kind]
    digest = hashlib.new(algorithm, raw(namespace) + name).digest()
    return with_version(int.from_bytes(digest[:16]), number)


def gregorian_steps(id):
    if version(id) == 1:
        return uuid.UUID(int=id).time
    return id >> 80 << 12 | id >> 64 & 0xFFF


def with_steps(id, number, steps):
    bits = f"{steps:060b}"
    fields = bits[28:] + bits[12:28] + bits[:12] if number == 1 else bits
    return with_version(put(put(id, 0, fields[:48]), 52, fields[48:]), number)


def rfc_time(id):
    if version(id) == 7:
        return (id >> 80) * 1000
    return gregorian_steps(id) // 10 - GREGORIAN_US if version(id) in (1, 6) else None


def seq_time(id, precision=None, offset=None):
    if not precision:
        second = seq_time(id, "second", offset)
        return seq_time(id, "minute", offset) if second is None else second
    digits = f"{id:032x}"[: DIGITS[precision]].ljust(17, "0")
    if not digits.isdigit():
        return None
    parts = [int(digits[a:b]) for a, b in ((0, 4), (4, 6), (6, 8), (8, 10), (10, 12), (12, 14))]
    try:
        time = datetime(*parts, int(digits[14:]) * 1000, tzinfo=UTC)
    except ValueError:
        return None
    return (time - EPOCH) // timedelta(microseconds=1) - offset_us(offset)


def seq_floor(us, precision, offset):
    time = EPOCH + timedelta(microseconds=us + offset_us(offset))
    digits = f"{time.year:04}{time:%m%d%H%M%S%f}"[: DIGITS[precision or "second"]]
    return int(digits.ljust(32, "0"), 16)


def dated(kind, precision, offset, us, bits):
    """The id of that time whose free bits are those of `bits`."""
    if kind == "v7":
        if not 0 <= us // 1000 < 2**48:
            raise OverflowError
        return with_version(put(bits, 0, f"{us // 1000:048b}"), 7)
    precision = precision or "second"
    id = put(bits, 0, f"{seq_floor(us, precision, offset):0128b}"[: 4 * DIGITS[precision]])
    if precision == "minute":
        return put(put(id, 48, "1000"), 64, "101")
    return put(id, 64, "0") if precision == "second" else id


def floor(kind, precision, offset, us):
    if kind == "v6":
        return with_steps(0, 6, (us + GREGORIAN_US) * 10)
    return dated(kind, None, None, us, 0) if kind == "v7" else seq_floor(us, precision, offset)


def ceiling(kind, precision, offset, us):
    unit = {"v6": 1, "v7": 1000}.get(kind) or UNIT_US[precision or "second"]
    return floor(kind, precision, offset, us + unit - 1)


def readings(id, as_ulid, from_kinds):
    kind = f"v{version(id)}" if version(id) in range(1, 9) else "other"
    kind = {0: "nil", ALL: "max"}.get(id, kind)
    has_date = seq_time(id) is not None
    usual = has_date and "1970" <= f"{id:032x}"[:4] <= "2199"
    second_reading = version(id) in range(1, 8)
    if not from_kinds:
        if as_ulid:
            return {"ulid"}
        return {"seq", kind} if usual and second_reading else {"seq"} if usual else {kind}
    found = from_kinds & {kind, "ulid", "seq" if has_date else kind}
    return found - {kind} if "seq" in found and usual and not second_reading else found


def convert(id, as_ulid, from_kinds, kind, precision, offset, fallback):
    found = readings(id, as_ulid, from_kinds)
    if len(found) != 1 or (as_ulid and not from_kinds):
        return "ambiguous" if found else "kind"
    (source,) = found
    if source == kind == "seq":
        fits = seq_time(id, precision, offset) is not None
        if fits and (precision != "minute" or version(id) == 8):
            return text(id)
    elif source == kind:
        return text(id)
    elif kind in ("v1", "v6"):
        if source not in ("v1", "v6"):
            return "kind"
        return text(with_steps(id, int(kind[1]), gregorian_steps(id)))
    own = {"seq": seq_time(id, None, offset), "ulid": (id >> 80) * 1000}.get(source, rfc_time(id))
    if own is None and not fallback:
        return "no_time"
    bits = id if version(id) == 4 else sha256(bytes(16) + raw(id))
    try:
        us = microseconds(fallback) if own is None else own
        return text(dated(kind, precision, offset, us, bits))
    except OverflowError:
        return "range"


def mask(id, key):
    free = [0xFFFFFFFFFFFF0FFF, 0x3FFFFFFFFFFFFFFF]
    halves = [id >> 64 & free[0], id & free[1]]
    for round in range(6):
        message = b"uuidkit mask 1.0" + raw(key) + bytes([round]) + halves[1 - round % 2].to_bytes(8)
        halves[round % 2] ^= sha256(message) >> 64 & free[round % 2]
    return with_version(halves[0] << 64 | halves[1], 4)


def anonymize(id, key):
    return with_version(sha256(b"uuidkit anon 1.0" + raw(key) + raw(id)), 4)


def in_alphabet(id, alphabet, width):
    digits = ""
    while id:
        id, digit = divmod(id, len(alphabet))
        digits = alphabet[digit] + digits
    return digits.rjust(width, alphabet[0])


def spellings(id):
    zero_bytes = 16 - len(raw(id).lstrip(b"\0"))
    return {
        "canonical": text(id),
        "hex": uuid.UUID(int=id).hex,
        "braces": "{" + text(id) + "}",
        "urn": uuid.UUID(int=id).urn,
        "base64": base64.b64encode(raw(id)).decode(),
        "base64url": base64.urlsafe_b64encode(raw(id)).decode().rstrip("="),
        "base58": in_alphabet(id, BITCOIN, 22),
        "base58btc": "1" * zero_bytes + in_alphabet(id, BITCOIN, 0),
        "flickr": in_alphabet(id, FLICKR, 22),
        "shortuuid": in_alphabet(id, BITCOIN[1:], 22),
        "ulid": in_alphabet(id, CROCKFORD, 26),
        "typeid": in_alphabet(id, CROCKFORD.lower(), 26),
        "integer": str(id),
    }


def byte_orders(id):
    data = raw(id)
    return {
        "guid": uuid.UUID(int=id).bytes_le,
        "mysql": data[6:8] + data[4:6] + data[:4] + data[8:],
        "java": data[7::-1] + data[:7:-1],
    }
