"""A card's rating with its reasons, and its rating at each locus."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from mechatlas import wording
from mechatlas.atlas import Atlas, once_per_card
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.record import LocusId
from mechatlas.model.subject import Locus
from mechatlas.model.vocabulary import Measurement, Performance
from mechatlas.prose.citations import in_running_text
from mechatlas.prose.tree import Content
from mechatlas.rating.assessment import Verdict
from mechatlas.rating.reasons import Reason, Reasoning
from mechatlas.rating.sensitivity import Alteration, WhatIf, sensitivity
from mechatlas.rating.verdict_reasons import against_the_band, grade, qualified, why
from mechatlas.views.badges import CITED, NO_STUDY, VOID, Badge, Ratings, badge, locus_badge, ratings
from mechatlas.views.blocks import Block
from mechatlas.views.study import figures_of

_ORDERED = (Performance.BELOW_HUMAN, Performance.HUMAN_LEVEL, Performance.ABOVE_HUMAN)


@immutable()
class Step:
    badge: Badge
    is_reached: bool


@immutable()
class VerdictRow:
    metric: str
    plot: str
    """The anchor of its plot."""
    work: Content
    where: str
    people: str
    band: str
    system: str
    score: str
    verdict: Badge
    outcome: str
    """How the score stands to the band."""
    grade: str
    why: str
    counts: bool


@immutable()
class Explanation:
    reasons: tuple[Reason, ...]
    verdicts: tuple[VerdictRow, ...]
    """Those that count come first."""
    left_out: tuple[Content, ...]
    what_ifs: tuple[Content, ...] = ()
    """How the rating would change without a work, or with a comparison that is set aside."""


@immutable()
class RatingView(Block):
    kind = "rating"
    performance_label: str
    ratings: Ratings
    measurement_scale: tuple[Step, ...]
    performance_scale: tuple[Step, ...]
    """Mixed reaches several steps, and a card with no rating none."""
    is_on_scale: bool
    explanation: Explanation


@immutable()
class LocusView:
    id: str
    number: str
    name: str
    reach: str
    badge: Badge | None
    note: Content


@immutable()
class LociView(Block):
    kind = "loci"
    loci: tuple[LocusView, ...]
    whole: LocusView | None
    """The locus that holds the others, if the subject has one."""
    caveat: str


def reasoning_for(card: Card, atlas: Atlas) -> Reasoning:
    name_of = partial(in_running_text, labels=atlas.labels)
    return Reasoning(card.studies, atlas.assessments[card.id], card.rating.provisional, name_of, atlas.linker.content)


def rating_view(card: Card, atlas: Atlas) -> RatingView:
    assessment = atlas.assessments[card.id]
    reasoning = reasoning_for(card, atlas)
    what_ifs = (_what_if(found, reasoning) for found in sensitivity_of(card, atlas))
    reached = {verdict.performance for verdict in assessment.counting}
    return RatingView(
        performance_label=atlas.subject.performance_label,
        ratings=ratings(card, assessment),
        measurement_scale=tuple(Step(badge(m), m is assessment.measurement) for m in reversed(Measurement)),
        performance_scale=tuple(Step(badge(p), p in reached) for p in _ORDERED),
        is_on_scale=assessment.performance in _ORDERED,
        explanation=replace(explanation(reasoning, figures_of(card, atlas).anchors), what_ifs=tuple(what_ifs)),
    )


@once_per_card
def sensitivity_of(card: Card, atlas: Atlas) -> tuple[WhatIf, ...]:
    return sensitivity(card.studies, atlas.assessments[card.id], atlas.facts_for(card))


def _what_if(found: WhatIf, reasoning: Reasoning) -> Content:
    rating = found.performance.label + (f", of {found.certainty.label} certainty" if found.certainty else "")
    if found.change is Alteration.WITHOUT:
        return "Without ", reasoning.name_of(found.cite), f", it would be {rating}."
    return f"If “{found.metric}” in ", reasoning.name_of(found.cite), f" were not set aside, it would be {rating}."


def explanation(reasoning: Reasoning, plots: Mapping[tuple[int, int], str]) -> Explanation:
    verdicts = sorted(reasoning.assessment.verdicts, key=lambda verdict: (not verdict.counts, bool(verdict.void)))
    rows = tuple(_verdict_row(verdict, plots[verdict.study, verdict.comparison], reasoning) for verdict in verdicts)
    return Explanation(reasoning.reasons(), rows, reasoning.left_out())


def _verdict_row(verdict: Verdict, plot: str, reasoning: Reasoning) -> VerdictRow:
    comparison, system = reasoning.comparison(verdict), verdict.system
    unit, study = comparison.unit, reasoning.studies[verdict.study]
    rivals = (other for other in comparison.systems if not other.assisted and study.locus_of(other) == verdict.locus)
    ties = sum(other.score == system.score for other in rivals) - 1
    return VerdictRow(
        metric=verdict.metric,
        plot=plot,
        work=(reasoning.name_of(verdict.cite),),
        where=verdict.where,
        people=wording.score(comparison.humans.score, unit),
        band=f"band {wording.computed_interval(verdict.band, unit)}",
        system=f"{system.name}, tied with {wording.count(ties, 'other')}" if ties else system.name,
        score=qualified(wording.score(system.score, unit), system.note),
        verdict=VOID if verdict.void else badge(verdict.performance),
        outcome=against_the_band(verdict, unit),
        grade=wording.sentence_case(grade(verdict)),
        why=why(verdict, comparison),
        counts=verdict.counts,
    )


def loci_view(card: Card, atlas: Atlas) -> LociView | None:
    subject, whole = atlas.subject, atlas.subject.whole
    if not subject.loci:
        return None
    views = {locus: _locus(locus, number, card, atlas) for number, locus in enumerate(subject.loci, 1)}
    seen = whole.in_sentence if whole else "whole system"
    caveat = f"A benchmark sees only the {seen}. The locus of a result is inferred, never observed."
    return LociView(
        tuple(view for locus, view in views.items() if not locus.whole), views[whole] if whole else None, caveat
    )


def _locus(locus: Locus, number: int, card: Card, atlas: Atlas) -> LocusView:
    state = locus_badge(locus.id, card, atlas)
    # Every benchmark tests the whole system, so "no study" would be untrue of it.
    shown = None if locus.whole and state in (NO_STUDY, CITED) else state
    note = atlas.linker.content(card.ai.loci.get(LocusId(locus.id)))
    return LocusView(locus.id, f"{number:02}", locus.name, locus.caption, shown, note)
