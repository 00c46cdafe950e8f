"""The overview: every mechanism at a glance, and what is still open."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from mechatlas import wording
from mechatlas.atlas import Atlas
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.subject import Locus
from mechatlas.model.vocabulary import Certainty, Drafter, Likeness, Measurement, Performance
from mechatlas.prose.tree import Content
from mechatlas.versions.revision import current_reviews
from mechatlas.views.agenda import Agenda, agenda
from mechatlas.views.badges import CITED, NO_STUDY, STUDIED, THEORY, Badge, Ratings, badge, locus_badge, ratings

_MEASURED = (
    "Directly: with the human task, as it is or adapted."
    " Indirectly: only with a stand-in for it, or only in one unpublished work."
)
_PERFORMANCE = "How the best unassisted system did against the human band: the scores that count as people’s."
_OFF_SCALE = (Performance.MIXED, Performance.INCONCLUSIVE, Performance.UNRATED)
_STATES = {
    STUDIED: "Tested at this locus, but with no comparison with people that gives a verdict.",
    THEORY: "Studied at this locus only by argument, or with a model built by hand to show the effect.",
    CITED: "The card cites related work at this locus, but lists no test of the mechanism there.",
    NO_STUDY: "No study at this locus was found.",
}


@immutable()
class Total:
    badge: Badge
    count: int


@immutable()
class OverviewRow:
    id: str
    title: str
    ratings: Ratings
    loci: tuple[Badge, ...]
    studies: int
    studied_at: tuple[tuple[str, str], ...]
    """Each locus that has a study, with its rating."""
    structures: tuple[str, ...]


@immutable()
class OverviewSection:
    id: str
    title: str
    ancestors: tuple[str, ...]
    description: Content
    rows: tuple[OverviewRow, ...]


@immutable()
class Overview:
    size: str
    as_of: str | None
    caution: str | None
    measured: tuple[Total, ...]
    performance: tuple[Total, ...]
    performances: tuple[Badge, ...]
    """Those that any card has, as a whole or at a locus."""
    certainty: tuple[Total, ...]
    likeness: tuple[Total, ...]
    loci: tuple[tuple[str, str], ...]
    """The id and name of each column of loci."""
    studied_loci: tuple[tuple[str, str, str], ...]
    """The id and name of each locus to filter by, and the words that place a rating there."""
    words: tuple[tuple[str, str], ...]
    """The table's own words, with what each means."""
    sections: tuple[OverviewSection, ...]
    agenda: Agenda


def overview(cards: Sequence[Card], atlas: Atlas) -> Overview:
    """`cards` are in reading order."""
    assessments = [atlas.assessments[card.id] for card in cards]
    rated_at = {locus for assessment in assessments for locus in assessment.loci}
    loci = [locus for locus in atlas.subject.loci if not locus.whole or locus.id in rated_at]
    studied: set[str] = {locus for card in cards for study in card.studies for locus in study.loci}
    chosen = {card.id for card in cards}
    groups = {group.id for card in cards for group in atlas.group_paths[card.group]}
    sections = tuple(
        OverviewSection(
            id=group.id,
            title=group.title,
            ancestors=tuple(ancestor.id for ancestor in ancestors),
            description=atlas.linker.content(group.description),
            rows=tuple(_row(card, loci, atlas) for card in atlas.cards_in[group.id] if card.id in chosen),
        )
        for *ancestors, group in atlas.group_paths.values()
        if group.id in groups
    )
    rated = {a.performance for a in assessments} | {at for s in sections for row in s.rows for _, at in row.studied_at}
    return Overview(
        size=wording.count(len(cards), "mechanism"),
        as_of=evidence_date(cards),
        caution=caution(cards, atlas),
        measured=_totals(Measurement, Counter(assessment.measurement for assessment in assessments)),
        performance=_totals(Performance, Counter(assessment.performance for assessment in assessments)),
        performances=tuple(badge(performance) for performance in Performance if performance in rated),
        certainty=_totals(Certainty, Counter(a.certainty for a in assessments if a.certainty)),
        likeness=_totals(Likeness, Counter(a.likeness for a in assessments if a.likeness)),
        words=tuple(_words([row for section in sections for row in section.rows], loci)),
        loci=tuple((locus.id, locus.name) for locus in loci),
        studied_loci=tuple((at.id, at.name, at.where) for at in atlas.subject.loci if at.id in studied or at in loci),
        sections=sections,
        agenda=agenda(cards, atlas),
    )


def evidence_date(cards: Sequence[Card]) -> str | None:
    months = sorted({card.as_of[:7] for card in cards})
    if len(months) > 1:
        return f"Evidence as of {wording.date(months[0])} to {wording.date(months[-1])}"
    return f"Evidence as of {wording.date(months[0])}" if months else None


def _totals(
    scale: Iterable[Measurement | Performance | Certainty | Likeness], counts: Counter[str]
) -> tuple[Total, ...]:
    return tuple(Total(badge(rating), counts[rating]) for rating in scale if counts[rating])


def _row(card: Card, loci: list[Locus], atlas: Atlas) -> OverviewRow:
    assessment = atlas.assessments[card.id]
    studied: set[str] = {locus for study in card.studies for locus in study.loci}
    return OverviewRow(
        id=card.id,
        title=card.title,
        ratings=ratings(card, assessment),
        loci=tuple(locus_badge(locus.id, card, atlas) for locus in loci),
        studies=len(card.studies),
        studied_at=tuple((at.id, assessment.rating_at(at.id).value) for at in atlas.subject.loci if at.id in studied),
        structures=tuple(atlas.structures_of(card)),
    )


def _words(rows: Sequence[OverviewRow], loci: Sequence[Locus]) -> Iterator[tuple[str, str]]:
    """Only those that the table has."""
    states = {state for row in rows for state in row.loci}
    yield "Measured", _MEASURED
    yield "Performance", _PERFORMANCE
    shown = states | {row.ratings.performance for row in rows}
    yield from ((rating.label, rating.meaning) for rating in _OFF_SCALE if badge(rating) in shown)
    if any(row.ratings.qualifier == "provisional" for row in rows):
        yield "Provisional", "The rating rests on thin evidence."
    if any(row.ratings.certainty for row in rows):
        yield "Certainty", "How far the rating can be trusted: high, moderate, low or very low."
    if any(row.ratings.likeness for row in rows):
        yield "Likeness", "Whether systems show the human pattern of results, whatever their scores."
    yield from ((locus.name, locus.description) for locus in loci if locus.description)
    yield from ((state.short, meaning) for state, meaning in _STATES.items() if state in states)


def caution(cards: Sequence[Card], atlas: Atlas) -> str | None:
    drafts = (card for card in cards if card.drafted_by is Drafter.MODEL)
    waiting = sum(not current_reviews(card, atlas) for card in drafts)
    if not waiting:
        return None
    if waiting == len(cards):
        which = "Every card was drafted by a language model and awaits"
    elif waiting == 1:
        which = "One card was drafted by a language model and awaits"
    else:
        which = f"{waiting} of the {len(cards)} cards were drafted by a language model and await"
    return (
        f"{which} expert review. Until then its ratings are model-labelled: check the sources before you rely on one."
    )
