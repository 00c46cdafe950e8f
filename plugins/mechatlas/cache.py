"""Results that need not be worked out again: in memory between the loads of a preview, and in a store between runs."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeVar, TypeVarTuple
from zlib import crc32

from mechatlas.grouping import grouped

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")
Item = TypeVar("Item")

Key = Sequence[str | bytes]

_BATCHES = 64


def digest(key: Key) -> str:
    """A short key that stands for a long one."""
    parts = (part.encode(errors="surrogatepass") if isinstance(part, str) else part for part in key)
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def in_batches(items: Mapping[str, Item], compute: Callable[[tuple[Item, ...]], Sequence[T]]) -> dict[str, T]:
    """Each item's result, where `compute` stores those of a batch together: a file for each would slow a cold run.

    An item's name decides its batch, so a new item changes no other batch.
    """
    found: dict[str, T] = {}
    for names in grouped(items, lambda name: crc32(name.encode(errors="surrogatepass")) % _BATCHES).values():
        found.update(zip(names, compute(tuple(items[name] for name in names)), strict=True))
    return {name: found[name] for name in items}


class Store(Protocol):
    def result(self, kind: type[T], key: Key, compute: Callable[[], T]) -> T:
        """What `compute` gives, which is plain data of type `kind`. `key` holds its name and all of its inputs."""


class _NoStore:
    def result(self, kind: type[T], key: Key, compute: Callable[[], T]) -> T:
        return compute()


NO_STORE = _NoStore()


class Cache:
    """Results of pure functions, keyed by their arguments. Callers share a result, so they must not change it."""

    def __init__(self, store: Store = NO_STORE) -> None:
        self.store = store
        self._current: dict[tuple[Any, ...], Any] = {}
        self._previous: dict[tuple[Any, ...], Any] = {}

    def call(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        key = function, *arguments
        if key not in self._current:
            self._current[key] = self._previous.pop(key) if key in self._previous else function(*arguments)
        result: T = self._current[key]
        return result

    def start_load(self) -> None:
        """Drop the results that the last load did not use."""
        self._current, self._previous = {}, self._current

    def keep_only(self, function: Callable[..., object]) -> None:
        """Drop the results of every other function."""
        self._current = {key: result for key, result in self._current.items() if key[0] is function}
        self._previous = {}
