"""The charts that span cards: every mechanism against people, and whether the gap is closing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from mechatlas import wording
from mechatlas.atlas import Atlas
from mechatlas.grouping import grouped
from mechatlas.immutable import immutable
from mechatlas.model.vocabulary import Performance
from mechatlas.rating.answer import DID
from mechatlas.views.across import gaps
from mechatlas.views.across.gaps import GapGroup, GapPlot, GapRow
from mechatlas.views.across.scores import VOID_BECAUSE, Score
from mechatlas.views.across.timeline import TimePlot

_ORDER = (*reversed(DID), Performance.MIXED, Performance.INCONCLUSIVE)


@immutable()
class Chart:
    anchor: str
    title: str
    subtitle: str
    plot: GapPlot | TimePlot
    notes: tuple[str, ...]
    scores: tuple[Score, ...]
    """What it shows, for its CSV file."""


def overview_chart(scores: Sequence[Score], total: int, atlas: Atlas) -> Chart | None:
    """`total` is the number of cards, with or without a verdict."""
    verdicts = [score for score in scores if score.is_verdict]
    if not verdicts:
        return None
    by_card = grouped(verdicts, lambda score: score.card.id)
    by_rating = grouped(verdicts, lambda score: atlas.assessments[score.card.id].performance)
    counts = Counter(atlas.assessments[card].performance for card in by_card)
    is_large = len(by_card) > gaps.MOST_ROWS
    if is_large:
        groups = [GapGroup("", gaps.rows_by_group(verdicts, atlas))]
    else:
        groups = [
            GapGroup(rating.label, _card_rows(by_rating[rating], atlas), rating) for rating in _ORDER if counts[rating]
        ]
    subtitle = [f"Each mark is the best unassisted system in one test{', at one locus' if atlas.subject.loci else ''}."]
    if provisional := sum(scores[0].card.rating.provisional for scores in by_card.values()):
        subtitle.append(f"{wording.count(provisional, 'rating is', 'ratings are')} provisional.")
    if others := total - len(by_card):
        have = wording.count(others, "other mechanism has", "other mechanisms have")
        subtitle.append(f"{have} no comparison with people that gives a verdict.")
    notes = list(gaps.scale_notes(verdicts))
    if any(score.standing and not score.standing.counts and not score.standing.void for score in verdicts):
        place = "locus" if atlas.subject.loci else "mechanism"
        notes.append(f"A hollow mark does not count where the same {place} has a solid one.")
    plot = GapPlot(tuple(groups), gaps.key(verdicts))
    return Chart("plot-overview", _headline(counts), " ".join(subtitle), plot, tuple(notes), tuple(verdicts))


def _card_rows(verdicts: Sequence[Score], atlas: Atlas) -> tuple[GapRow, ...]:
    """From the best to the worst, by the verdicts that count if there are any."""

    def middle(scores: list[Score]) -> float:
        return median(map(gaps.position, [s for s in scores if s.standing and s.standing.counts] or scores))

    rows = []
    for scores in sorted(grouped(verdicts, lambda score: score.card.id).values(), key=middle, reverse=True):
        card, certainty = scores[0].card, atlas.assessments[scores[0].card.id].certainty
        trust = f"{certainty.label} certainty" if certainty else "provisional" if card.rating.provisional else ""
        if not atlas.assessments[card.id].is_rated:
            trust = ", ".join(sorted({VOID_BECAUSE[s.standing.void] for s in scores if s.standing and s.standing.void}))
        rows.append(GapRow(card.title, gaps.marks(scores), card.id, "rating", aside=trust))
    return tuple(rows)


def _headline(counts: Counter[Performance]) -> str:
    results = [f"{did} on {counts[rating]:,}" for rating, did in DID.items() if counts[rating]]
    results = [*results[:1], *(result.replace(" than people", "").replace(" as people", "") for result in results[1:])]
    clauses = [f"AI did {wording.series(results)}"] if results else []
    for rating in (Performance.MIXED, Performance.INCONCLUSIVE):
        clauses += [f"{wording.count(counts[rating], 'is', 'are')} {rating.label.lower()}"] if counts[rating] else []
    return f"Of {wording.count(counts.total(), 'mechanism')} with a verdict, {'; '.join(clauses)}"


_CLOSED, _NARROWED, _STAYED = "The gap closed", "The gap narrowed", "The gap did not narrow"
_OPENED, _NO_GAP, _UNKNOWN = "A gap opened", "No gap in either year", "Void in one year or both"


def progress_chart(scores: Sequence[Score], atlas: Atlas) -> Chart | None:
    """Only scores in the same test are held against each other, since a later test is often a harder one."""
    pairs = list(_first_and_last(scores))
    if not pairs:
        return None
    outcomes: dict[str, list[tuple[Score, Score]]] = {
        name: [] for name in (_CLOSED, _NARROWED, _STAYED, _OPENED, _NO_GAP, _UNKNOWN)
    }
    for pair in pairs:
        outcomes[_outcome(*pair)].append(pair)
    most = gaps.MOST_ROWS // len(outcomes) if len(pairs) > gaps.MOST_ROWS else len(pairs)
    groups = tuple(
        GapGroup(name + (f" ({most} of {len(found):,})" if found[most:] else ""), tuple(map(_arrow_row, found[:most])))
        for name, found in outcomes.items()
        if found
    )
    shown = tuple(score for pair in pairs for score in pair)
    at_locus = any(score.study.loci for score in shown)
    subtitle = (
        "In each test that has systems from more than one year, an arrow leads from the best system released in the"
        f" earliest year to the best released in the latest{', at the same locus' if at_locus else ''}."
    )
    notes = (
        "Systems differ in size and set-up as well as in date, and the newest that was tested may not be the best of"
        " its year. A system with no known release date is left out.",
        *gaps.scale_notes(shown),
    )
    title = _progress_headline({name: len(found) for name, found in outcomes.items()})
    return Chart("plot-progress", title, subtitle, GapPlot(groups, gaps.key(shown), True), notes, shown)


def _year(score: Score) -> str:
    return (score.released or "")[:4]


def _first_and_last(scores: Sequence[Score]) -> Iterator[tuple[Score, Score]]:
    dated = [score for score in scores if score.standing and score.released]
    for rivals in grouped(dated, lambda s: (s.card.id, s.position, s.study.locus_of(s.system))).values():
        by_year = grouped(rivals, _year)
        if len(by_year) > 1:
            first, last = (max(by_year[year], key=lambda score: score.merit) for year in (min(by_year), max(by_year)))
            yield first, last


def _outcome(first: Score, last: Score) -> str:
    assert first.standing
    assert last.standing
    if first.standing.void or last.standing.void:
        return _UNKNOWN
    was_below, is_below = (s.performance is Performance.BELOW_HUMAN for s in (first.standing, last.standing))
    if not was_below:
        return _OPENED if is_below else _NO_GAP
    return _CLOSED if not is_below else _NARROWED if last.merit > first.merit else _STAYED


def _arrow_row(pair: tuple[Score, Score]) -> GapRow:
    first, last = pair
    details = first.numbers.metric, f"{first.system.name} ({first.text}) to {last.system.name} ({last.text})"
    years = f"{_year(first)} to {_year(last)}"
    return GapRow(first.card.title, gaps.marks(pair), first.card.id, first.plot, details, years)


def _progress_headline(counts: dict[str, int]) -> str:
    verbs = {_CLOSED: "closed", _NARROWED: "narrowed", _STAYED: "did not narrow"}
    behind = sum(counts[outcome] for outcome in verbs)
    if not behind:
        return "No test that counts shows whether newer systems have closed a gap"
    results = wording.series([f"{verb} in {counts[outcome]:,}" for outcome, verb in verbs.items() if counts[outcome]])
    void = ", void results aside" if counts[_UNKNOWN] else ""
    return f"Of {wording.count(behind, 'test')} in which the earliest systems trailed people{void}, the gap {results}"
