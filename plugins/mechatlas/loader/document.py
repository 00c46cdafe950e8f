"""What one YAML file gave: its records, and enough of a broken one to go on checking it."""

from collections.abc import Callable
from dataclasses import field
from typing import Any, Generic, TypeVar

from mechatlas.diagnostics import Diagnostic, Place, Severity
from mechatlas.immutable import immutable
from mechatlas.model.record import Prose, Record

T_co = TypeVar("T_co", covariant=True)
R = TypeVar("R", bound=Record)


@immutable(slots=True)
class Mention:
    """A name that something else must declare. `kind` is its type, such as `CardId`."""

    kind: object
    name: str
    locate: Callable[[], Place]
    """Locating a word in prose is expensive, so it waits until there is something to report."""
    severity: Severity = Severity.ERROR
    """Of the diagnostic, if nothing declares the name."""


@immutable(eq=False)
class Document(Generic[T_co]):
    content: T_co | None = None
    """None if any part of the file could not be read."""
    diagnostics: list[Diagnostic] = field(default_factory=list)
    prose: list[Prose] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    """Every record that was read without an error, at any depth."""
    valid_fields: dict[str, Any] = field(default_factory=dict)
    """The top-level fields that were read without an error, or are optional and absent."""

    def every(self, kind: type[R]) -> list[R]:
        return [record for record in self.records if isinstance(record, kind)]
