"""Diagnostics: what is wrong, where it is, and how to fix it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from enum import StrEnum
from typing import TypeVar

from mechatlas.grouping import grouped

T = TypeVar("T")

MAX_REPEATS = 100
"""How often one message is given for one text. A large file could otherwise repeat it half a million times."""


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTICE = "notice"
    """Shown, but never a reason to fail, even under `--strict`."""


@dataclass(frozen=True, slots=True, order=True)
class Place:
    """A span of one line in a file. The path is relative to the atlas; lines and columns count from 1."""

    path: str
    line: int = 1
    column: int = 1
    width: int = field(default=1, compare=False)

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"

    def seen_from(self, other: "Place") -> str:
        """This place, as a message about another names it."""
        return f"line {self.line}" + ("" if self.path == other.path else f" of {self.path}")


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """The message says what is wrong, the note gives the evidence, and the hint says what to do."""

    severity: Severity
    code: str
    place: Place
    message: str
    hint: str
    note: str | None = None

    @property
    def path(self) -> str:
        return self.place.path

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column


class DiagnosticError(Exception):
    """Stops the reading of one file, entry or table. Whoever catches it reports its diagnostic."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic.message)
        self.diagnostic = diagnostic


def error(code: str, place: Place, message: str, hint: str, note: str | None = None) -> Diagnostic:
    return Diagnostic(Severity.ERROR, code, place, message, hint, note)


def warning(code: str, place: Place, message: str, hint: str, note: str | None = None) -> Diagnostic:
    return Diagnostic(Severity.WARNING, code, place, message, hint, note)


def notice(code: str, place: Place, message: str, hint: str, note: str | None = None) -> Diagnostic:
    return Diagnostic(Severity.NOTICE, code, place, message, hint, note)


def limit_repeats(items: Sequence[T], key: Callable[[T], Hashable]) -> Sequence[T]:
    if len(items) <= MAX_REPEATS:
        return items
    return [item for repeats in grouped(items, key).values() for item in repeats[:MAX_REPEATS]]


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that `name` most resembles, whatever its letter case, if any is close."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    matches = get_close_matches(name.casefold()[:100], by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def excerpt(text: str, limit: int = 60) -> str:
    """An author's text, shortened to quote in a one-line message."""
    line = " ".join(text[: limit * 4].split())
    return line if len(line) <= limit else line[: limit - 1] + "…"
