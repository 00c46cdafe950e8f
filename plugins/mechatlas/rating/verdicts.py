"""One verdict: a score against the human band, its weaknesses, and its certainty or why it is void."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Context, Decimal
from functools import cache

from mechatlas.immutable import immutable
from mechatlas.model.record import Interval, LocusId
from mechatlas.model.study import Comparison, Study, System
from mechatlas.model.vocabulary import Better, Certainty, OpenBook, Performance, Reading, Task
from mechatlas.rating.assessment import Band, BandBasis, Verdict, Void, Weakness, WeaknessKind
from mechatlas.rating.bands import against_band, confidence_interval
from mechatlas.rating.facts import Facts
from mechatlas.wording import count

FEWEST_PEOPLE = 5
"""With fewer, a verdict is at best of low certainty."""
DATED_AFTER_MONTHS = 24
DIRECT_TASKS = (Task.ORIGINAL, Task.ADAPTED)
FIRST_HAND = (Reading.FULL_TEXT, Reading.DATA)
CERTAINTIES = tuple(Certainty)
"""By the number of kinds of weakness. A verdict with more is void."""
FIRM = (Certainty.HIGH, Certainty.MODERATE)

EXACT = Context(prec=120)
"""More digits than any score can be typed with, whatever context the caller has set."""

_STANDS_ONLY_IF = {
    OpenBook.AI: Performance.BELOW_HUMAN,
    OpenBook.UNKNOWN: Performance.BELOW_HUMAN,
    OpenBook.HUMANS: Performance.ABOVE_HUMAN,
}


def can_be_rated(comparison: Comparison) -> bool:
    return not comparison.set_aside and comparison.better is not Better.NEITHER


def less_certain(*certainties: Certainty) -> Certainty:
    return max(certainties, key=CERTAINTIES.index)


@immutable()
class ComparisonAtLocus:
    """The unassisted systems at one locus of one comparison, and the band that they are held against."""

    position: tuple[int, int]
    study: Study
    comparison: Comparison
    band: Band
    locus: LocusId | None
    systems: list[System]

    @property
    def best(self) -> System:
        """Of tied scores, the least precise, so that neither the order of the rows nor luck flatters a verdict."""
        sign = 1 if self.comparison.better is Better.LOWER else -1

        def rank(system: System) -> tuple[object, ...]:
            ends = confidence_interval(system, self.comparison.scale) or Interval(system.score, system.score)
            return sign * system.score, -ends.width, system.name.casefold(), system.name, ends, system.cite or ""

        return min(self.systems, key=rank)


def comparisons_by_locus(
    studies: Sequence[Study], bands: Mapping[tuple[int, int], Band | None]
) -> Iterator[ComparisonAtLocus]:
    for position, band in bands.items():
        study = studies[position[0]]
        comparison = study.comparisons[position[1]]
        if band is None or not can_be_rated(comparison):
            continue
        for locus in study.loci or [None]:
            if systems := [s for s in comparison.systems if study.locus_of(s) == locus and not s.assisted]:
                yield ComparisonAtLocus(position, study, comparison, band, locus, systems)


def judge(compared: ComparisonAtLocus, system: System, facts: Facts) -> Verdict:
    comparison, band = compared.comparison, compared.band.ends
    performance = against_band(system.score, band, comparison.better)
    weaknesses = tuple(_weaknesses(compared, system, performance, facts))
    kinds = {weakness.kind for weakness in weaknesses}
    void = _void(compared, system, performance, len(kinds))
    is_capped = WeaknessKind.DATED in kinds or (comparison.humans.n or 0) < FEWEST_PEOPLE
    return Verdict(
        *compared.position,
        cite=compared.study.cite,
        work=facts.work_of(compared.study.cite),
        metric=comparison.metric,
        locus=compared.locus,
        system=system,
        released=facts.released(system),
        band=band,
        performance=performance,
        gap=max(band.low - system.score, system.score - band.high, Decimal(0)),
        weaknesses=weaknesses,
        against_advantage=bool(
            (comparison.advantages.ai and performance is Performance.BELOW_HUMAN)
            or (comparison.advantages.humans and performance is Performance.ABOVE_HUMAN)
        ),
        certainty=None if void else less_certain(CERTAINTIES[len(kinds)], *[Certainty.LOW] * is_capped),
        void=void,
        subject=facts.subject,
    )


def _void(compared: ComparisonAtLocus, system: System, performance: Performance, kinds: int) -> Void | None:
    comparison, band = compared.comparison, compared.band.ends
    if comparison.open_book and _STANDS_ONLY_IF.get(comparison.open_book, performance) is not performance:
        return Void.OPEN_BOOK
    interval = confidence_interval(system, comparison.scale)
    if interval and interval.overlaps(band) and not band.holds(system.score):
        return Void.TOO_NOISY
    return Void.TOO_WEAK if kinds >= len(CERTAINTIES) else None


def _weaknesses(
    compared: ComparisonAtLocus, system: System, performance: Performance, facts: Facts
) -> Iterator[Weakness]:
    """In the order of their kinds."""
    study, comparison, band = compared.study, compared.comparison, compared.band.ends
    if study.task not in DIRECT_TASKS:
        yield Weakness(WeaknessKind.INDIRECT, "the task", "is only a stand-in for the human one")
    if comparison.open_book is OpenBook.BOTH:
        yield Weakness(WeaknessKind.INDIRECT, "both sides", str(facts.subject.open_book))
    yield from _in_the_source(study, system, facts)
    yield from _in_the_baseline(compared, facts)
    if comparison.advantages.ai and performance is not Performance.BELOW_HUMAN:
        yield Weakness(WeaknessKind.ADVANTAGE, "the set-up", "favoured the systems, which could explain the result")
    if comparison.advantages.humans and performance is not Performance.ABOVE_HUMAN:
        yield Weakness(WeaknessKind.ADVANTAGE, "the set-up", "favoured the people, which could explain the result")
    interval = confidence_interval(system, comparison.scale)
    if interval and band.holds(system.score) and not all(map(band.holds, interval)):
        yield Weakness(WeaknessKind.IMPRECISE, "the score’s 95% interval", "goes outside the band")
    if performance is Performance.BELOW_HUMAN and all(_is_old(each, study, facts) for each in compared.systems):
        age = f"was more than {DATED_AFTER_MONTHS} months old when the literature was last searched"
        yield Weakness(WeaknessKind.DATED, "the newest system tested", age)


def _in_the_source(study: Study, system: System, facts: Facts) -> Iterator[Weakness]:
    if study.cite in facts.retracted:
        yield Weakness(WeaknessKind.SOURCE, "the work", "has been retracted")
    elif study.cite not in facts.published:
        yield Weakness(WeaknessKind.SOURCE, "the work", "is a preprint or otherwise unpublished")
    if study.read not in FIRST_HAND:
        yield Weakness(WeaknessKind.SOURCE, "the work", f"is known only from {study.read.meaning}")
    if system.cite and system.cite != study.cite and system.cite not in facts.published:
        status = "a retracted" if system.cite in facts.retracted else "an unpublished"
        yield Weakness(WeaknessKind.SOURCE, "the score", f"comes from {status} work")


def _in_the_baseline(compared: ComparisonAtLocus, facts: Facts) -> Iterator[Weakness]:
    humans = compared.comparison.humans
    if humans.n is None:
        yield Weakness(WeaknessKind.BASELINE, "the number of people", "is not known")
    elif humans.n < facts.subject.enough_people:
        few = f"only {count(humans.n, 'person', 'people')}"
        yield Weakness(WeaknessKind.BASELINE, few, f"took part (fewer than {facts.subject.enough_people})")
    if compared.band.basis is BandBasis.RANGE:
        yield Weakness(WeaknessKind.BASELINE, "the standard deviation of people’s scores", "is not known")
    elif compared.band.basis is BandBasis.SCALE:
        yield Weakness(WeaknessKind.BASELINE, "the spread of people’s scores", "is not known")
    yield from (Weakness(WeaknessKind.BASELINE, limit.subject, limit.predicate) for limit in humans.limits)


def _is_old(system: System, study: Study, facts: Facts) -> bool:
    """A system with no date is not known to be old."""
    date = facts.date_of(system, study)
    return bool(date and facts.as_of and _months(facts.as_of) - _months(date) > DATED_AFTER_MONTHS)


@cache
def _months(date: str) -> int:
    """A bare year counts as its December, and days are ignored."""
    year, month, *_ = [*map(int, date.split("-")), 12]
    return year * 12 + month
