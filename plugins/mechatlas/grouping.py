"""Items by a key. Groups are in the order of their first items."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

K = TypeVar("K")
T = TypeVar("T")


def group_pairs(pairs: Iterable[tuple[K, T]]) -> defaultdict[K, list[T]]:
    """A key that no pair has gives an empty list."""
    groups: defaultdict[K, list[T]] = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return groups


def grouped(items: Iterable[T], key: Callable[[T], K]) -> defaultdict[K, list[T]]:
    return group_pairs((key(item), item) for item in items)
