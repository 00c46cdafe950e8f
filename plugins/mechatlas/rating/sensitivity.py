"""How firm a rating is: the rules are run again without each work, and with each set-aside comparison counted."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum

from mechatlas.immutable import immutable
from mechatlas.model.study import Comparison, Study
from mechatlas.model.vocabulary import Certainty, Performance
from mechatlas.rating.assessment import Assessment
from mechatlas.rating.facts import Facts
from mechatlas.rating.rules import assess


class Alteration(StrEnum):
    WITHOUT = "without"
    COUNTING = "counting"


@immutable()
class WhatIf:
    change: Alteration
    cite: str
    metric: str | None
    """That of the comparison that is counted."""
    performance: Performance
    certainty: Certainty | None


def sensitivity(studies: Sequence[Study], assessment: Assessment, facts: Facts) -> tuple[WhatIf, ...]:
    """Only the alterations that change the performance or its certainty."""
    found = []
    for change, cite, metric, altered in _alterations(studies, assessment, facts):
        then = assess(altered, facts)
        if (then.performance, then.certainty) != (assessment.performance, assessment.certainty):
            found.append(WhatIf(change, cite, metric, then.performance, then.certainty))
    return tuple(found)


def with_comparison(studies: Sequence[Study], position: tuple[int, int], comparison: Comparison) -> list[Study]:
    """The studies, with this comparison in place of the one at that position."""
    at, index = position
    comparisons = (*studies[at].comparisons[:index], comparison, *studies[at].comparisons[index + 1 :])
    return [*studies[:at], replace(studies[at], comparisons=comparisons), *studies[at + 1 :]]


def _alterations(
    studies: Sequence[Study], assessment: Assessment, facts: Facts
) -> Iterator[tuple[Alteration, str, str | None, list[Study]]]:
    keys: dict[str, str] = {}
    for verdict in assessment.verdicts:
        # Not only the best score's work: a newer system that did worse keeps a verdict from being dated.
        systems = studies[verdict.study].comparisons[verdict.comparison].systems
        for key in filter(None, (verdict.cite, *(system.cite for system in systems))):
            keys.setdefault(facts.work_of(key), key)
    for work, key in keys.items():
        yield Alteration.WITHOUT, key, None, _without(work, studies, facts)
    for at, index in assessment.bands:
        if (comparison := studies[at].comparisons[index]).set_aside:
            counted = with_comparison(studies, (at, index), replace(comparison, set_aside=None))
            yield Alteration.COUNTING, studies[at].cite, comparison.metric, counted


def _without(work: str, studies: Sequence[Study], facts: Facts) -> list[Study]:
    """Neither its own studies, nor the scores that it adds to another's."""

    def pruned(comparison: Comparison) -> Comparison:
        return replace(comparison, systems=tuple(s for s in comparison.systems if facts.work_of(s.cite or "") != work))

    kept = (study for study in studies if facts.work_of(study.cite) != work)
    return [replace(study, comparisons=tuple(map(pruned, study.comparisons))) for study in kept]
