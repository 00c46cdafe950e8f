"""The base of every record, and the kinds of value that its fields hold."""

import dataclasses
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, NewType, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from mechatlas.diagnostics import Place
from mechatlas.model.vocabulary import Choice

K = TypeVar("K", bound=str)
T = TypeVar("T")

Id = NewType("Id", str)
"""An id that a file declares. The types below it are names that must be declared somewhere else."""
BenchmarkId = NewType("BenchmarkId", str)
CardId = NewType("CardId", str)
GroupId = NewType("GroupId", str)
KeyTermId = NewType("KeyTermId", str)
LocusId = NewType("LocusId", str)
StructureId = NewType("StructureId", str)
SystemName = NewType("SystemName", str)
"""A listed system's id, name or alias."""
WorkKey = NewType("WorkKey", str)

Date = NewType("Date", str)
"""`2026-12` or `2026-12-25`."""
ReleaseDate = NewType("ReleaseDate", str)
"""A `Date`, or a year alone."""
Url = NewType("Url", str)
UberonId = NewType("UberonId", str)
Orcid = NewType("Orcid", str)
"""Bare: four groups of four, with hyphens."""
Revision = NewType("Revision", str)
REVISION_LENGTH = 8
Unit = NewType("Unit", str)
PERCENT = Unit("percent")


@lru_cache(maxsize=1024)
def spelling(text: str) -> str:
    """The one form of a name that may be typed in any letter case, with spaces, hyphens or underscores."""
    return re.sub(r"[\s_]", "-", text.strip().lower())


class Interval(NamedTuple):
    low: Decimal
    high: Decimal

    @classmethod
    def around(cls, centre: Decimal, margin: Decimal) -> "Interval":
        return cls(centre - margin, centre + margin)

    @property
    def width(self) -> Decimal:
        return self.high - self.low

    def overlaps(self, other: "Interval") -> bool:
        return self.low <= other.high and other.low <= self.high

    def holds(self, value: Decimal) -> bool:
        return self.low <= value <= self.high

    def cut_to(self, scale: "Interval | None") -> "Interval":
        return Interval(max(self.low, scale.low), min(self.high, scale.high)) if scale else self


class Shortened(Decimal):
    """A table's 66.66666666666667 as 66.67, which is what is shown and rated."""

    written: Decimal

    @classmethod
    def of(cls, short: Decimal, written: Decimal) -> "Shortened":
        number = cls(short)
        number.written = written
        return number


def as_written(number: Decimal) -> Decimal:
    return number.written if isinstance(number, Shortened) else number


class Points(tuple[Decimal | None, ...]):
    """Numbers whose positions matter. None is a missing one."""


class Prose(str):
    """Markdown, which can say where in its file each of its characters was typed."""

    locate: Callable[[int, int], Place]
    """From an offset and a width."""

    @classmethod
    def of(cls, markdown: str, locate: Callable[[int, int], Place]) -> "Prose":
        prose = cls(markdown)
        prose.locate = locate
        return prose


class Keyed(Mapping[K, T]):
    """Values under ids that the atlas declares. Like a record's fields they are attributes, and None if left out."""

    def __init__(self, items: Mapping[K, T] | None = None, places: Mapping[str, Place] | None = None) -> None:
        self._items, self._places = dict(items or {}), places or {}

    def __getitem__(self, key: K) -> T:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)

    def __getattr__(self, name: str) -> T | None:
        if name.startswith("_"):
            raise AttributeError(name)
        return self.get(cast(K, spelling(name)))

    def place(self, key: str) -> Place:
        return self._places[key]


@dataclass(frozen=True, kw_only=True)
class Record:
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)
    """Where each field's value was written, and under "" the record itself."""

    def place(self, name: str = "") -> Place:
        """The place of a field, or of the record if the field was left out."""
        return self.places.get(name) or self.places[""]

    def has(self, name: str) -> bool:
        """Whether the author chose a value for a field, even if it is the default."""
        return name in self.places


class Option(NamedTuple):
    """One of the values that a field allows."""

    value: str
    label: str
    meaning: str = ""


@cache
def options_of(choices: Any) -> tuple[Option, ...]:
    return tuple(Option(each.value, each.label, each.meaning) for each in choices)


@dataclass(frozen=True)
class Field:
    """One field of the format."""

    name: str
    type: Any
    is_list: bool
    required: bool
    default: object
    help: str
    key_type: Any = None
    """For a `Keyed` field, whose values are of `type`."""
    choices: tuple[Option, ...] = ()
    """The values that it allows, if they are few."""
    keys: tuple[Option, ...] = ()
    """Likewise the keys of a `Keyed` field."""

    @cached_property
    def holds_records(self) -> bool:
        return isinstance(self.type, type) and issubclass(self.type, Record)


def cache_by_class(function: Callable[[type[Record]], T]) -> Callable[[type[Record]], T]:
    """`functools.cache`, whose own type hints do not allow a class as an argument."""
    return cast(Callable[[type[Record]], T], cache(function))


@cache_by_class
def fields_of(record: type[Record]) -> dict[str, Field]:
    """The fields that an author may write, which are those that carry help."""
    hints = get_type_hints(record, include_extras=True)
    found = {}
    for declared in dataclasses.fields(record):
        if get_origin(hints[declared.name]) is not Annotated:
            continue
        held, help_text = get_args(hints[declared.name])
        if get_origin(held) in (Union, UnionType):
            (held,) = (option for option in get_args(held) if option is not NoneType)
        is_list = get_origin(held) is tuple
        key_type, held = get_args(held) if get_origin(held) is Keyed else (None, get_args(held)[0] if is_list else held)
        choices = options_of(held) if isinstance(held, type) and issubclass(held, Choice) else ()
        required = declared.default is dataclasses.MISSING
        default = None if required else declared.default
        found[declared.name] = Field(declared.name, held, is_list, required, default, help_text, key_type, choices)
    return found


def prose_in(record: Record) -> Iterator[Prose]:
    """All the prose in a record, at any depth, in the order of the format's fields."""
    for declared in fields_of(type(record)).values():
        if declared.type is not Prose and not declared.holds_records:
            continue
        value = getattr(record, declared.name)
        for item in value.values() if declared.key_type else value if declared.is_list else (value,):
            if isinstance(item, Prose):
                yield item
            elif isinstance(item, Record):
                yield from prose_in(item)
