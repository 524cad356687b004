"""Bad arguments raise the usual exception, with the cause."""

import inspect
import pickle
import uuid
from datetime import datetime, timedelta, timezone, tzinfo

import pytest
import support
import uuidkit
from support import FUNCTIONS, KEY, V7, WHEN, sample_arguments


class NoOffset(tzinfo):
    def utcoffset(self, time):
        return None


class Awkward(datetime):
    def __sub__(self, other):
        return "not a timedelta"


def with_int(value):
    id = uuid.uuid4()
    object.__setattr__(id, "int", value)
    return id


ODD_VALUES = [None, True, -1, 2**200, 1.5, object(), {}, print, KEY, uuid.UUID, timedelta(days=9)]
ODD_VALUES += ["", "\0", "é\ud800", "x" * 10**5, b"", b"\xff" * 16, memoryview(b"abcd")[::2]]
ODD_VALUES += [WHEN.replace(tzinfo=None), WHEN.replace(year=1), WHEN.replace(tzinfo=NoOffset())]
ODD_VALUES += [with_int(-1), with_int(2**128), with_int("1"), uuidkit.Array([])]
ODD_VALUES += [[value, value] for value in ODD_VALUES]


def test_the_samples_give_every_parameter():
    for name, function in FUNCTIONS.items():
        samples = [given for each, given in sample_arguments() if each == name]
        assert samples and set().union(*samples) == set(inspect.signature(function).parameters)


@pytest.mark.parametrize("name", [name for name in FUNCTIONS if name != "install"])
def test_any_value_for_any_parameter(name):
    function = FUNCTIONS[name]
    for given in (given for each, given in sample_arguments() if each == name):
        function(**given)
        for parameter in given:
            for value in ODD_VALUES:
                try:
                    function(**given | {parameter: value})
                except (TypeError, ValueError, OverflowError, BufferError) as error:
                    assert 10 < len(str(error)) < 300
        with pytest.raises(TypeError, match=f"^{name}.*unexpected keyword argument 'other'"):
            function(**given, other=1)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_signatures_tell_the_truth(name):
    parameters = inspect.signature(FUNCTIONS[name]).parameters.values()
    positional = [each for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
    with pytest.raises(TypeError, match=f"at most {len(positional)} positional"):
        FUNCTIONS[name](*range(len(positional) + 1))
    for count, parameter in enumerate(positional):
        with pytest.raises(TypeError, match=f"multiple values for argument '{parameter.name}'"):
            FUNCTIONS[name](*range(count + 1), **{parameter.name: 0})
        if parameter.default is parameter.empty:
            with pytest.raises(TypeError, match=f"missing required argument '{parameter.name}'"):
                FUNCTIONS[name](*range(count))


REFUSALS = r"""
uuid7(at=1645557742000) | TypeError | at must be an aware datetime, not int
uuid7(at=WHEN.date()) | TypeError | at must be an aware datetime
uuid7(at=datetime(2022, 1, 1)) | ValueError | bad at: 2022-01-01 00:00:00 has no time zone
uuid7(at=WHEN.replace(year=1969)) | ValueError | a v7 holds 1970
uuid7(namespace="dns", key=1) | TypeError | needs all of at, namespace and key
uuid7(at=WHEN, key=1) | TypeError | needs all of at, namespace and key
uuid7(at=WHEN, namespace="dns", key=None) | TypeError | needs all of at, namespace and key
uuid7(at=WHEN, namespace="dns", key=1.0) | TypeError | key must be a str, bytes or an int
uuid7(at=WHEN, namespace="dns", key=True) | TypeError | key must be a str, bytes or an int
uuid7(precision="minute") | TypeError | unexpected keyword
sequuid(precision="hour") | ValueError | bad precision: expected minute
sequuid(utc_offset=8) | TypeError | utc_offset must be fixed
sequuid(utc_offset=NoOffset()) | TypeError | utc_offset must be fixed
sequuid(utc_offset=timedelta(days=-1)) | ValueError | less than a day
sequuid(utc_offset=timezone(timedelta(seconds=30))) | ValueError | whole minutes
uuid1(2**48) | ValueError | bad node: it must be from 0 to 2**48 - 1
uuid6(clock_seq=-1) | ValueError | bad clock_seq
uuid8(b=4096) | ValueError | bad b
uuid8(c=2**62) | ValueError | bad c
uuid5("dns", 5) | TypeError | name must be a str or bytes, not int
uuid5("dns", "\ud800") | UnicodeEncodeError | surrogates
uuid5("example.com", "a") | ParseError | bad namespace
uuid5(V1.bytes, "a") | TypeError | namespace must be a uuid.UUID or a str, not bytes
uuid4_list(-1) | ValueError | must not be negative
uuid4_list(1.0) | TypeError | n must be an int
uuid4_array(2**70) | OverflowError | int
uuid4_array(2**55) | MemoryError | no memory
uuid4_array(2**60) | MemoryError | no memory
uuid7_list() | TypeError | needs n
uuid7_list(at=WHEN) | TypeError | needs n
uuid7_list(3, at=[WHEN]) | ValueError | bad at: its length is 1, but there are 3
uuid7_list(at=[WHEN], namespace="dns", keys=[1, 2]) | ValueError | bad keys: its length is 2
uuid7_list(at=[WHEN] * 2, namespace="dns", keys={"a", "b"}) | TypeError | keys must be in order
convert_list([V4], "v7", at={WHEN}) | TypeError | at must be in order
uuid7_list(at=[WHEN, None]) | TypeError | item 1: at must be an aware datetime, not None
uuid7_list(at=[WHEN, WHEN.replace(year=1)]) | ValueError | item 1: the time is out of range
uuid7_list(at=[WHEN] * 300 + [WHEN.replace(year=1)], namespace=V1, keys=range(301)) | ValueError | item 300:
uuid5_list("dns", "one name") | TypeError | names must be a list or another iterable, not str
uuid5_list("dns", ["a"] * 300 + [None]) | TypeError | item 300: name must be
parse(V7) | TypeError | text must be a str or bytes
parse("a" * 16, "binary") | TypeError | text must be bytes
parse("01ARZ3NDEKTSV4RRFFQ69G5FAV") | ParseError | offset 3
parse(V7.hex, "canonical") | ParseError | bad id
parse(V7.hex, "base") | ValueError | bad form: expected
parse(V7.hex, order="little") | ValueError | bad order: expected
parse_list([V7.hex, "z"]) | ParseError | item 1: bad id at offset 0
format(V7, "binary") | ValueError | use id.bytes
format(V7, prefix="user") | ValueError | only the form 'typeid'
format(V7, "typeid", prefix="a\0b") | ValueError | null character
format(V7, "typeid", prefix="User") | ValueError | bad prefix
format(with_int(2**128)) | ValueError | not a 128-bit number
format(with_int(-1)) | ValueError | not a 128-bit number
format(object.__new__(UUID)) | AttributeError | int
time_of(V4) | ValueError | it has no time
time_of(SEQ) | ValueError | seq_time_of() reads a SeqUUID
time_of("ffffffff-ffff-7fff-bfff-ffffffffffff") | ValueError | years 1 to 9999
seq_time_of(V7) | ValueError | does not start with a real date
bounds(WHEN, EPOCH) | ValueError | since is after until
bounds(EPOCH, WHEN, precision="minute") | ValueError | need kind='seq'
bounds(EPOCH, WHEN, kind="v4") | ValueError | bad kind: expected v6, v7 or seq
convert(V1, "v6,v7") | ValueError | name only one
convert(V4, "v7") | ValueError | give one with at
convert(V4_OR_SEQ, "v7", at=WHEN) | AmbiguousError | a v4 or a SeqUUID
convert_list([V4], "v7", at=[]) | ValueError | its length is 0, but there are 1
mask(V4, KEY) | ValueError | only a v7
unmask(V7, KEY) | ValueError | is a v4
mask(V7, NIL) | ValueError | must not be Nil
mask_list([V7, V7, V4], KEY) | ValueError | item 2: bad id: only a v7
Array.frombytes(b"x" * 17) | ValueError | no multiple of 16
Array([V7, 1]) | TypeError | item 1: id must be
Array([]).__arrow_c_array__("u") | TypeError | an arrow_schema capsule
reseed("text") | TypeError | bytes-like
set_clock(WHEN) | TypeError | clock must be callable or None
"""


@pytest.mark.parametrize("line", REFUSALS.strip().splitlines())
def test_refusals(line):
    call, error, cause = line.split(" | ")
    names = globals() | vars(support) | vars(uuidkit) | {"timezone": timezone}
    with pytest.raises(eval(error, names)) as raised:
        eval(call, names)
    assert raised.typename == error and cause in str(raised.value)


def test_a_parse_error_has_its_offset():
    with pytest.raises(ValueError) as raised:
        uuidkit.parse("017f22e2-79b0-7cg3-98c4-dc0c0c07398f")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), copy.offset, str(copy)) == (uuidkit.ParseError, 16, str(raised.value))


def test_other_errors_of_a_batch_get_a_note():
    with pytest.raises(UnicodeEncodeError) as raised:
        uuidkit.uuid5_list("dns", ["a", "\ud800"])
    assert raised.value.__notes__ == ["at item 1"]


def test_no_message_shows_a_key():
    for arguments in ((V7, f"{KEY}Q"), (KEY, V7)):
        with pytest.raises(ValueError) as raised:
            uuidkit.mask(*arguments)
        assert "Q" not in str(raised.value) and KEY.hex[:4] not in str(raised.value)


def test_subclasses_are_read_for_what_they_hold():
    class Id(uuid.UUID):
        pass

    class Text(str):
        pass

    assert uuidkit.format(Id(int=V7.int)) == str(V7)
    assert uuidkit.parse(Text(V7)) == V7
    assert uuidkit.mask(Text(V7), Text(KEY)) == uuidkit.mask(V7, KEY)
    time = Awkward.fromisoformat(WHEN.isoformat())
    assert uuidkit.time_of(uuidkit.uuid7(at=time)) == WHEN


def test_a_list_may_change_while_it_is_read():
    class Clearing:
        def __index__(self):
            keys.clear()
            return 0

    keys = [Clearing(), *map(str, range(1, 500))]
    made = uuidkit.uuid7_list(at=WHEN, namespace="dns", keys=keys)
    assert made == [uuidkit.uuid7(at=WHEN, namespace="dns", key=key) for key in range(500)]
