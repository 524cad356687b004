from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta, timezone
from typing import Any, ClassVar, Final, Literal, SupportsIndex, TypeAlias, final, overload
from uuid import UUID as UUID

from _typeshed import ReadableBuffer, structseq

_Bytes: TypeAlias = bytes | bytearray | memoryview
_Text: TypeAlias = str | _Bytes
_Id: TypeAlias = UUID | str
_Key: TypeAlias = _Text | SupportsIndex
_Times: TypeAlias = datetime | Iterable[datetime]
_Offset: TypeAlias = timedelta | timezone | str
_Clock: TypeAlias = Callable[[], datetime]
_Precision: TypeAlias = Literal["minute", "second", "millisecond"]
_Target: TypeAlias = Literal["v1", "v6", "v7", "seq"]
_Form: TypeAlias = Literal[
    "canonical",
    "hex",
    "braces",
    "urn",
    "base64",
    "base64url",
    "base58",
    "base58btc",
    "flickr",
    "shortuuid",
    "ulid",
    "typeid",
    "integer",
]
_Syntax: TypeAlias = _Form | Literal["any", "binary"]
_Order: TypeAlias = Literal["rfc", "guid", "mysql", "java"]

__version__: Final[str]
NIL: Final[UUID]
MAX: Final[UUID]
NAMESPACE_DNS: Final[UUID]
NAMESPACE_URL: Final[UUID]
NAMESPACE_OID: Final[UUID]
NAMESPACE_X500: Final[UUID]

class ParseError(ValueError):
    offset: int

class AmbiguousError(ValueError): ...

@final
class Array:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls, ids: Iterable[_Id]) -> Array: ...
    @classmethod
    def frombytes(cls, data: _Bytes, /) -> Array: ...
    def tolist(self) -> list[UUID]: ...
    def format(
        self,
        form: _Form | None = None,
        *,
        upper: bool = False,
        prefix: str | None = None,
        order: _Order | None = None,
    ) -> list[str]: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[UUID]: ...
    @overload
    def __getitem__(self, key: SupportsIndex, /) -> UUID: ...
    @overload
    def __getitem__(self, key: slice, /) -> Array: ...
    def __buffer__(self, flags: int, /) -> memoryview: ...
    def __arrow_c_array__(
        self, requested_schema: object | None = None
    ) -> tuple[object, object]: ...

@final
class Field(structseq[Any], tuple[str, str, int, int, str]):
    __match_args__: Final = ("name", "role", "first_bit", "bit_count", "meaning")
    @property
    def name(self) -> str: ...
    @property
    def role(self) -> str: ...
    @property
    def first_bit(self) -> int: ...
    @property
    def bit_count(self) -> int: ...
    @property
    def meaning(self) -> str: ...

@final
class Reading(structseq[Any], tuple[Any, ...]):
    __match_args__: Final = (
        "kind",
        "version",
        "variant",
        "time",
        "time_ns",
        "clock_seq",
        "node",
        "exposes_mac",
        "summary",
        "reveals",
        "fields",
        "doubts",
        "byte_order",
        "reordered",
    )
    @property
    def kind(self) -> str: ...
    @property
    def version(self) -> int | None: ...
    @property
    def variant(self) -> str: ...
    @property
    def time(self) -> datetime | None: ...
    @property
    def time_ns(self) -> int | None: ...
    @property
    def clock_seq(self) -> int | None: ...
    @property
    def node(self) -> int | None: ...
    @property
    def exposes_mac(self) -> bool: ...
    @property
    def summary(self) -> str: ...
    @property
    def reveals(self) -> str: ...
    @property
    def fields(self) -> tuple[Field, ...]: ...
    @property
    def doubts(self) -> tuple[str, ...]: ...
    @property
    def byte_order(self) -> str | None: ...
    @property
    def reordered(self) -> UUID | None: ...

@final
class Match(structseq[Any], tuple[UUID, int, int, _Form]):
    __match_args__: Final = ("id", "start", "end", "form")
    @property
    def id(self) -> UUID: ...
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def form(self) -> _Form: ...

# New ids

def uuid1(node: int | None = None, clock_seq: int | None = None) -> UUID: ...
def uuid4() -> UUID: ...
def uuid6(node: int | None = None, clock_seq: int | None = None) -> UUID: ...
def uuid7(
    *, at: datetime | None = None, namespace: _Id | None = None, key: _Key | None = None
) -> UUID: ...
def uuid8(a: int | None = None, b: int | None = None, c: int | None = None) -> UUID: ...
def sequuid(
    *,
    at: datetime | None = None,
    namespace: _Id | None = None,
    key: _Key | None = None,
    precision: _Precision | None = None,
    utc_offset: _Offset | None = None,
) -> UUID: ...
def uuid4_str() -> str: ...
def uuid7_str(
    *, at: datetime | None = None, namespace: _Id | None = None, key: _Key | None = None
) -> str: ...
def sequuid_str(
    *,
    at: datetime | None = None,
    namespace: _Id | None = None,
    key: _Key | None = None,
    precision: _Precision | None = None,
    utc_offset: _Offset | None = None,
) -> str: ...
def uuid1_list(n: SupportsIndex) -> list[UUID]: ...
def uuid1_array(n: SupportsIndex) -> Array: ...
def uuid4_list(n: SupportsIndex) -> list[UUID]: ...
def uuid4_array(n: SupportsIndex) -> Array: ...
def uuid6_list(n: SupportsIndex) -> list[UUID]: ...
def uuid6_array(n: SupportsIndex) -> Array: ...
def uuid7_list(
    n: SupportsIndex | None = None,
    *,
    at: _Times | None = None,
    namespace: _Id | None = None,
    keys: Iterable[_Key] | None = None,
) -> list[UUID]: ...
def uuid7_array(
    n: SupportsIndex | None = None,
    *,
    at: _Times | None = None,
    namespace: _Id | None = None,
    keys: Iterable[_Key] | None = None,
) -> Array: ...
def sequuid_list(
    n: SupportsIndex | None = None,
    *,
    at: _Times | None = None,
    namespace: _Id | None = None,
    keys: Iterable[_Key] | None = None,
    precision: _Precision | None = None,
    utc_offset: _Offset | None = None,
) -> list[UUID]: ...
def sequuid_array(
    n: SupportsIndex | None = None,
    *,
    at: _Times | None = None,
    namespace: _Id | None = None,
    keys: Iterable[_Key] | None = None,
    precision: _Precision | None = None,
    utc_offset: _Offset | None = None,
) -> Array: ...

# Ids from names

def uuid3(namespace: _Id, name: _Text) -> UUID: ...
def uuid3_list(namespace: _Id, names: Iterable[_Text]) -> list[UUID]: ...
def uuid3_array(namespace: _Id, names: Iterable[_Text]) -> Array: ...
def uuid5(namespace: _Id, name: _Text) -> UUID: ...
def uuid5_list(namespace: _Id, names: Iterable[_Text]) -> list[UUID]: ...
def uuid5_array(namespace: _Id, names: Iterable[_Text]) -> Array: ...
def uuid_sha256(namespace: _Id, name: _Text) -> UUID: ...
def uuid_sha256_list(namespace: _Id, names: Iterable[_Text]) -> list[UUID]: ...
def uuid_sha256_array(namespace: _Id, names: Iterable[_Text]) -> Array: ...

# Text

def parse(text: _Text, form: _Syntax | None = None, *, order: _Order | None = None) -> UUID: ...
def parse_list(
    texts: Iterable[_Text], form: _Syntax | None = None, *, order: _Order | None = None
) -> list[UUID]: ...
def parse_array(
    texts: Iterable[_Text], form: _Syntax | None = None, *, order: _Order | None = None
) -> Array: ...
def format(
    id: _Id,
    form: _Form | None = None,
    *,
    upper: bool = False,
    prefix: str | None = None,
    order: _Order | None = None,
) -> str: ...
def find(
    text: _Text,
    *,
    from_kind: str | None = None,
    hex: bool = False,
    ulid: bool = False,
    typeid: bool = False,
) -> list[Match]: ...

# Reading ids

def time_of(id: _Id) -> datetime: ...
def seq_time_of(
    id: _Id, *, precision: _Precision | None = None, utc_offset: _Offset | None = None
) -> datetime: ...
def bounds(
    since: datetime,
    until: datetime,
    *,
    kind: Literal["v6", "v7", "seq"] = "v7",
    precision: _Precision | None = None,
    utc_offset: _Offset | None = None,
) -> tuple[UUID, UUID]: ...
def inspect(
    id: _Id,
    *,
    from_kind: str | None = None,
    precision: _Precision | None = None,
    utc_offset: _Offset | None = None,
    now: datetime | None = None,
) -> list[Reading]: ...

# Changing ids

def convert(
    id: _Id,
    kind: _Target,
    *,
    from_kind: str | None = None,
    at: datetime | None = None,
    precision: _Precision | None = None,
    utc_offset: _Offset | None = None,
) -> UUID: ...
def convert_list(
    ids: Iterable[_Id],
    kind: _Target,
    *,
    from_kind: str | None = None,
    at: _Times | None = None,
    precision: _Precision | None = None,
    utc_offset: _Offset | None = None,
) -> list[UUID]: ...
def convert_array(
    ids: Iterable[_Id],
    kind: _Target,
    *,
    from_kind: str | None = None,
    at: _Times | None = None,
    precision: _Precision | None = None,
    utc_offset: _Offset | None = None,
) -> Array: ...
def mask(id: _Id, key: _Id) -> UUID: ...
def mask_list(ids: Iterable[_Id], key: _Id) -> list[UUID]: ...
def mask_array(ids: Iterable[_Id], key: _Id) -> Array: ...
def unmask(id: _Id, key: _Id) -> UUID: ...
def unmask_list(ids: Iterable[_Id], key: _Id) -> list[UUID]: ...
def unmask_array(ids: Iterable[_Id], key: _Id) -> Array: ...
def anonymize(id: _Id, key: _Id) -> UUID: ...
def anonymize_list(ids: Iterable[_Id], key: _Id) -> list[UUID]: ...
def anonymize_array(ids: Iterable[_Id], key: _Id) -> Array: ...

# The process

def install() -> bool: ...
def reseed(extra: ReadableBuffer | None = None) -> None: ...
def set_clock(clock: _Clock | None) -> _Clock | None: ...
