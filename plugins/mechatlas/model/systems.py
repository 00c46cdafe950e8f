"""Which listed system a score belongs to."""

import re
from collections.abc import Iterable
from functools import lru_cache

from mechatlas.model.glossary import ListedSystem
from mechatlas.model.record import spelling
from mechatlas.model.study import System, SystemLine


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Names match apart from letter case, spaces and hyphens."""
    return re.sub(r"[\s\-‐‑–]", "", name.casefold())


class SystemIndex:
    def __init__(self, systems: Iterable[ListedSystem]) -> None:
        listed = list(systems)
        self._by_name = {name_key(name): system for system in listed for name in (system.name, *system.aliases)}
        self._by_id: dict[str, ListedSystem] = {system.id: system for system in listed}

    def named(self, name: str) -> ListedSystem | None:
        """By the value of a `system` field, which is an id, a name or an alias."""
        return self._by_id.get(spelling(name)) or self._by_name.get(name_key(name))

    def of(self, score: System | SystemLine) -> ListedSystem | None:
        return self.named(score.system) if score.system else self._by_name.get(name_key(score.name))
