"""What the rules need to know besides a card's studies."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import field
from typing import Self

from mechatlas.bibliography.identity import first_keys
from mechatlas.bibliography.work import Work
from mechatlas.immutable import immutable
from mechatlas.model.glossary import ListedSystem
from mechatlas.model.study import Study, System
from mechatlas.model.subject import Subject
from mechatlas.model.systems import SystemIndex


@immutable()
class Facts:
    subject: Subject
    published: Container[str]
    """The keys of the works that are published."""
    as_of: str | None = None
    years: Mapping[str, int | None] = field(default_factory=dict)
    """Each work's year, by its key."""
    systems: SystemIndex = field(default_factory=lambda: SystemIndex(()))
    retracted: Container[str] = ()
    first_keys: Mapping[str, str] = field(default_factory=dict)
    """For a paper that is in the bibliography more than once, the one key that stands for each of its keys."""

    @classmethod
    def of(cls, subject: Subject, works: Mapping[str, Work], systems: Iterable[ListedSystem]) -> Self:
        return cls(
            subject,
            published={key for key, work in works.items() if work.published},
            years={key: work.year for key, work in works.items()},
            systems=SystemIndex(systems),
            retracted={key for key, work in works.items() if work.retracted},
            first_keys=first_keys(works.values()),
        )

    def work_of(self, key: str) -> str:
        """What to count, wherever works are counted."""
        return self.first_keys.get(key, key)

    def released(self, system: System) -> str | None:
        """A year, a month or a day, if the atlas gives one for the system itself."""
        listed = self.systems.of(system)
        date = (listed and listed.released) or system.year
        return str(date) if date else None

    def date_of(self, system: System, study: Study) -> str | None:
        """When it was released, or else the year of the work that reports its score, which is no earlier."""
        year = self.years.get(system.cite or study.cite)
        return self.released(system) or (str(year) if year and year > 0 else None)
