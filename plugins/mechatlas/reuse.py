"""Results that outlive a load, so that a live preview repeats little of its work."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

_MISSING: Any = object()
_generations: list[dict[Hashable, Any]] = [{}, {}]
"""What this load has used, and what the one before it did."""


def remembered(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """For a pure function, whose result is never changed. In a live preview it then runs only for what was edited."""

    @wraps(function)
    def recall(*arguments: *Arguments) -> T:
        key, (current, previous) = (function, *arguments), _generations
        result: T = current.get(key, _MISSING)
        if result is _MISSING:
            result = previous.get(key, _MISSING) if previous else _MISSING
            result = current[key] = function(*arguments) if result is _MISSING else result
        return result

    return recall


def forget_unused() -> None:
    """Called before each load, so that no more than two loads' worth is ever kept."""
    _generations[:] = {}, _generations[0]
