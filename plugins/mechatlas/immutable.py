"""Frozen dataclasses that are quick to define and to make."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(*, eq: bool = True, kw_only: bool = False, slots: bool = False) -> Callable[[type[T]], type[T]]:
    """As `dataclass(frozen=True)`, but it is mypy that refuses an assignment.

    Python's own check makes each field several times slower to set, and a large build sets three million.
    Records, works and diagnostics stay frozen, since `mechatlas.load` gives them to code that mypy never sees.
    """
    return dataclass(eq=eq, unsafe_hash=eq, kw_only=kw_only, slots=slots)
