"""The bibliography, parsed only if an earlier run has not already answered what is asked of it."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from mechatlas.bibliography.labels import Label, settle_labels
from mechatlas.bibliography.work import Work
from mechatlas.cache import Store, digest
from mechatlas.diagnostics import Diagnostic
from mechatlas.source import Source

if TYPE_CHECKING:
    from mechatlas.bibliography.library import Library


class StoredLibrary:
    """It gives what a `Library` of the same files gives."""

    def __init__(self, sources: Sequence[Source], store: Store) -> None:
        self._sources, self._store = sources, store
        self._files = digest([part for source in sources for part in (source.path, source.text)])
        keys, self.aliases = store.result(
            tuple[list[str], dict[str, str]],
            ("library keys", self._files),
            lambda: (list(self._library.keys), self._library.aliases),
        )
        self.keys: Collection[str] = dict.fromkeys(keys).keys()

    def read(self, cited: Collection[str], *, everything: bool = False) -> tuple[dict[str, Work], list[Diagnostic]]:
        return self._store.result(
            tuple[dict[str, Work], list[Diagnostic]],
            ("library works", repr((sorted(cited), everything)), self._files),
            lambda: self._library.read(cited, everything=everything),
        )

    def labels(self, works: Mapping[str, Work]) -> dict[str, Label]:
        """`works` are from `read`."""
        key = "library labels", repr(list(works)), self._files
        return self._store.result(dict[str, Label], key, lambda: settle_labels(works.values()))

    @cached_property
    def _library(self) -> "Library":
        from mechatlas.bibliography.library import Library  # Its parsers are slow to import.

        return Library(self._sources)
