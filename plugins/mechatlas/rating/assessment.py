"""What the rules return. The checks, the pages and the data all read this one result."""

from collections.abc import Mapping
from dataclasses import field
from decimal import Decimal
from enum import Enum, StrEnum, auto

from mechatlas.immutable import immutable
from mechatlas.model.record import Interval, LocusId
from mechatlas.model.study import System
from mechatlas.model.subject import Subject
from mechatlas.model.vocabulary import Certainty, Likeness, Measurement, Performance


class BandBasis(Enum):
    RANGE = auto()
    SD = auto()
    SE = auto()
    """One SD on each side, where the SD is computed from the standard error."""
    SCALE = auto()


@immutable()
class Band:
    """The scores that count as human."""

    ends: Interval
    basis: BandBasis


class WeaknessKind(StrEnum):
    INDIRECT = "indirect"
    SOURCE = "source"
    BASELINE = "baseline"
    ADVANTAGE = "advantage"
    IMPRECISE = "imprecise"
    DATED = "dated"


@immutable()
class Weakness:
    """A clause. Its subject is separate, so that several with one subject can be joined."""

    kind: WeaknessKind
    subject: str
    predicate: str

    def __str__(self) -> str:
        return f"{self.subject} {self.predicate}"


class Void(StrEnum):
    OPEN_BOOK = "open-book"
    TOO_NOISY = "too-noisy"
    TOO_WEAK = "too-weak"


@immutable()
class Verdict:
    """How the best unassisted system at one locus did in one comparison. Positions count from 0."""

    study: int
    comparison: int
    cite: str
    work: str
    """The same for each key of one paper."""
    metric: str
    locus: LocusId | None
    """None if the subject has no loci."""
    system: System
    released: str | None
    """When the system came out, if that is known."""
    band: Interval
    performance: Performance
    gap: Decimal
    weaknesses: tuple[Weakness, ...]
    against_advantage: bool
    certainty: Certainty | None
    """None if the verdict is void."""
    void: Void | None
    subject: Subject = field(repr=False, compare=False)
    counts: bool = False

    @property
    def where(self) -> str:
        return self.subject.where(self.locus)

    @property
    def sound(self) -> bool:
        return not self.weaknesses and not self.void

    @property
    def weakness_kinds(self) -> tuple[WeaknessKind, ...]:
        return tuple(dict.fromkeys(weakness.kind for weakness in self.weaknesses))


@immutable(eq=False)
class Assessment:
    subject: Subject = field(repr=False)
    measurement: Measurement
    performance: Performance
    loci: Mapping[str, Performance]
    """Only the loci that have a verdict that counts."""
    bands: Mapping[tuple[int, int], Band | None]
    """By the positions of the study and the comparison."""
    verdicts: tuple[Verdict, ...]
    provisional_reasons: tuple[str, ...]
    """If there are any, the rating must be marked provisional."""
    certainty: Certainty | None
    likeness: Likeness | None
    likeness_studies: tuple[int, ...]
    """The positions of the studies that the likeness comes from."""
    likeness_works: int
    """How many works those are from."""

    @property
    def counting(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.counts]

    @property
    def is_rated(self) -> bool:
        return bool(self.counting)

    def rating_at(self, locus: str) -> Performance:
        is_void = any(verdict.locus == locus for verdict in self.verdicts)
        return self.loci.get(locus, Performance.INCONCLUSIVE if is_void else Performance.UNRATED)

    def verdicts_in(self, study: int, comparison: int) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if (verdict.study, verdict.comparison) == (study, comparison)]
