"""From a card's verdicts and patterns to its ratings."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import localcontext

from mechatlas.grouping import group_pairs, grouped
from mechatlas.immutable import immutable
from mechatlas.model.study import Study
from mechatlas.model.subject import Subject
from mechatlas.model.vocabulary import Certainty, Likeness, Measurement, Pattern, Performance, Task
from mechatlas.rating.assessment import Assessment, Verdict
from mechatlas.rating.bands import human_band
from mechatlas.rating.facts import Facts
from mechatlas.rating.verdicts import CERTAINTIES, DIRECT_TASKS, EXACT, FIRM, comparisons_by_locus, judge, less_certain

MIN_WORKS = 2
"""How many unpublished works measure a mechanism directly."""


def assess(studies: Sequence[Study], facts: Facts) -> Assessment:
    with localcontext(EXACT):
        bands = {
            (study_position, position): human_band(comparison)
            for study_position, study in enumerate(studies)
            for position, comparison in enumerate(study.comparisons)
        }
        verdicts = _counted([judge(each, each.best, facts) for each in comparisons_by_locus(studies, bands)])
    counting = [verdict for verdict in verdicts if verdict.counts]
    performance = _combined(verdict.performance for verdict in counting)
    certainty = less_certain(*(support.certainty for support in supports(verdicts))) if counting else None
    patterned = {place: study for place, study in enumerate(studies) if study.pattern and study.task is not Task.THEORY}
    return Assessment(
        subject=facts.subject,
        measurement=_measurement(studies, facts),
        performance=Performance.INCONCLUSIVE if verdicts and not counting else performance,
        loci=_by_locus(counting, facts.subject),
        bands=bands,
        verdicts=verdicts,
        provisional_reasons=(f"its certainty is {certainty.label}",) if certainty and certainty not in FIRM else (),
        certainty=certainty,
        likeness=likeness_of(Counter(study.pattern for study in patterned.values())),
        likeness_studies=tuple(patterned),
        likeness_works=len({facts.work_of(study.cite) for study in patterned.values()}),
    )


def _measurement(studies: Sequence[Study], facts: Facts) -> Measurement:
    direct = {study.cite for study in studies if study.task in DIRECT_TASKS}
    if len(set(map(facts.work_of, direct))) >= MIN_WORKS or any(key in facts.published for key in direct):
        return Measurement.DIRECT
    return Measurement.INDIRECT if any(study.task is not Task.THEORY for study in studies) else Measurement.UNMEASURED


def _counted(verdicts: Sequence[Verdict]) -> tuple[Verdict, ...]:
    """At each locus the firm verdicts count, or with none, all that are not void."""
    has_firm = {verdict.locus for verdict in verdicts if verdict.certainty in FIRM}
    return tuple(
        replace(verdict, counts=verdict.certainty in FIRM or not (verdict.void or verdict.locus in has_firm))
        for verdict in verdicts
    )


def _by_locus(counting: Sequence[Verdict], subject: Subject) -> dict[str, Performance]:
    found: Mapping[str | None, list[Performance]] = group_pairs(
        (verdict.locus, verdict.performance) for verdict in counting
    )
    return {locus.id: _combined(found[locus.id]) for locus in subject.loci if locus.id in found}


def _combined(ratings: Iterable[Performance]) -> Performance:
    distinct = set(ratings)
    if len(distinct) > 1:
        return Performance.MIXED
    return distinct.pop() if distinct else Performance.UNRATED


@immutable()
class Support:
    """How well the verdicts that count support one performance."""

    performance: Performance
    best_by_work: tuple[Verdict, ...]
    """Each work's best verdict, the most certain first."""

    @property
    def best(self) -> Verdict:
        return self.best_by_work[0]

    @property
    def certainty(self) -> Certainty:
        """No one work makes a result firm: it is as certain as the second work that gives it."""
        best, *others = (verdict.certainty for verdict in self.best_by_work if verdict.certainty)
        return others[0] if others and others[0] in FIRM else less_certain(best, Certainty.LOW)


def supports(verdicts: Sequence[Verdict]) -> Iterator[Support]:
    """From the worst performance to the best."""
    counting = grouped(best_first(verdict for verdict in verdicts if verdict.counts), lambda v: v.performance)
    for performance in Performance:
        if by_work := grouped(counting.get(performance, ()), lambda verdict: verdict.work):
            yield Support(performance, tuple(best for best, *_ in by_work.values()))


def best_first(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """By certainty, then weaknesses, then the newest system. The order in which they were written plays no part."""
    by_name = sorted(verdicts, key=lambda v: (v.cite, v.metric, v.locus or "", v.system.name, v.system.score))
    by_date = sorted(by_name, key=lambda verdict: verdict.released or "", reverse=True)
    return sorted(by_date, key=lambda v: ([*CERTAINTIES, None].index(v.certainty), len(v.weakness_kinds)))


def likeness_of(found: Counter[Pattern | None]) -> Likeness | None:
    if found[Pattern.ALIKE] and found[Pattern.UNLIKE]:
        return Likeness.DISPUTED
    if found[Pattern.ALIKE] > found[Pattern.PARTLY]:
        return Likeness.ALIKE
    if found[Pattern.UNLIKE] > found[Pattern.PARTLY]:
        return Likeness.UNLIKE
    return Likeness.PARTLY if found else None
