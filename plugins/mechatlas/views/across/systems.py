"""A listed system, with its standing against people wherever it was tested."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mechatlas import wording
from mechatlas.atlas import Atlas
from mechatlas.grouping import grouped
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.glossary import ListedSystem
from mechatlas.model.study import Curve
from mechatlas.prose.citations import in_running_text
from mechatlas.prose.tree import CardLink, Content
from mechatlas.rating.answer import DID
from mechatlas.views.across import gaps
from mechatlas.views.across.charts import Chart
from mechatlas.views.across.gaps import GapGroup, GapPlot, GapRow, Style
from mechatlas.views.across.scores import NOT_RATED, Score, ScoreRow, score_row
from mechatlas.views.badges import VOID, Badge, badge
from mechatlas.views.curve import line_ends
from mechatlas.views.glossary import card_links
from mechatlas.views.study import figures_of

STANDINGS = (*map(badge, DID), VOID, NOT_RATED)


@immutable()
class CurveRow:
    metric: str
    plot: str
    work: Content
    ends: str
    """Where the system's lines and the people's start and end."""


@immutable()
class Tested:
    """A system on one card."""

    card: CardLink
    title: str
    rows: tuple[ScoreRow, ...]
    curves: tuple[CurveRow, ...]


@immutable()
class SystemSummary:
    id: str
    name: str
    maker: str
    released: str
    mechanisms: int
    tally: tuple[tuple[Badge, int], ...]


@immutable()
class SystemView:
    id: str
    name: str
    facts: tuple[str, ...]
    aliases: tuple[str, ...]
    url: str | None
    summary: str
    answer: str
    tested: tuple[Tested, ...]


def release_date(system: ListedSystem, scores: Sequence[Score]) -> str:
    """As listed, or else the earliest `year` of a score under its own name. A set-up built on it may be later."""
    years = (str(score.system.year) for score in scores if score.system.year and not score.system.system)
    return str(system.released or min(years, default=""))


def system_summary(system: ListedSystem, scores: Sequence[Score], atlas: Atlas) -> SystemSummary:
    counts, released = Counter(score.badge for score in scores), release_date(system, scores)
    return SystemSummary(
        id=system.id,
        name=system.name,
        maker=system.maker or "",
        released=released and wording.date(released[:7]),
        mechanisms=len(atlas.cards_testing[system.id]),
        tally=tuple((standing, counts[standing]) for standing in STANDINGS),
    )


def system_view(system: ListedSystem, cards: Sequence[Card], scores: Sequence[Score], atlas: Atlas) -> SystemView:
    """`cards` are those that test it, and `scores` its own on them."""
    by_card = grouped(scores, lambda score: score.card.id)
    tested = tuple(
        Tested(
            card=link,
            title=card.title,
            rows=tuple(score_row(score, atlas) for score in by_card.get(card.id, ())),
            curves=tuple(_curves(system, card, atlas)),
        )
        for card, link in zip(cards, card_links(cards), strict=True)
    )
    released = release_date(system, scores)
    return SystemView(
        id=system.id,
        name=system.name,
        facts=tuple(filter(None, [system.maker, released and f"Released {wording.date(released)}"])),
        aliases=system.aliases,
        url=system.url,
        summary=system.summary or "",
        answer=" ".join(_answer(system, scores, len(cards))),
        tested=tested,
    )


def _curves(system: ListedSystem, card: Card, atlas: Atlas) -> Iterator[CurveRow]:
    for (place, index), anchor in figures_of(card, atlas).anchors.items():
        study = card.studies[place]
        if not isinstance(curve := study.plotted[index], Curve):
            continue
        if lines := [(line.name, line.scores) for line in curve.systems if atlas.system_index.of(line) is system]:
            lines += [(wording.people(curve.humans.n), curve.humans.scores)] if curve.humans else []
            ends = " ".join(line_ends(name, scores, curve) for name, scores in lines)
            work = in_running_text(study.cite, atlas.labels)
            yield CurveRow(curve.metric, anchor, (work,), f"The first and last points, along “{curve.x}”. {ends}")


def _answer(system: ListedSystem, scores: Sequence[Score], tested_on: int) -> Iterator[str]:
    """`tested_on` counts the cards that have it only in a curve too, as the list of systems does."""
    mechanisms = wording.count(tested_on, "mechanism")
    if not scores:
        yield f"{system.name} has results on {mechanisms} here, only in curves, which are never rated."
        return
    counts = Counter(score.badge for score in scores)
    number, scored_on = wording.count(len(scores), "score"), len({score.card.id for score in scores})
    if curves_only := tested_on - scored_on:
        shares = f"{number} on {scored_on:,}, and only curves on {curves_only:,}"
        yield f"{system.name} has results on {mechanisms} here: {shares}."
    else:
        yield f"{system.name} has {number} here, on {mechanisms}."
    shown = [standing for standing in STANDINGS if counts[standing]]
    if shown[1:]:
        results = [f"{wording.count(counts[each], 'is', 'are')} {each.label.lower()}" for each in shown]
        yield f"Of these scores, {wording.series(results)}."
    elif scores[1:] and shown == [NOT_RATED]:
        yield "None of these scores is rated."
    else:
        yield f"{'Each' if scores[1:] else 'That'} score is {shown[0].label.lower()}."
    rated = len(scores) - counts[VOID] - counts[NOT_RATED]
    if weak := sum(gaps.symbol(score).style is Style.HOLLOW for score in scores if score.standing):
        share = "the one" if rated == 1 else "each one" if weak == rated else f"{weak:,} of the {rated:,}"
        yield f"Certainty is low or very low for {share} that {'is' if weak == rated else 'are'} rated."


def system_chart(system: ListedSystem, scores: Sequence[Score], atlas: Atlas) -> Chart | None:
    judged = [score for score in scores if score.standing]
    if not judged:
        return None
    by_card = grouped(judged, lambda score: score.card.id)
    if len(by_card) > gaps.MOST_ROWS:
        rows = gaps.rows_by_group(judged, atlas)
    else:
        rows = tuple(GapRow(s[0].card.title, gaps.marks(s), card, s[0].plot) for card, s in by_card.items())
    left_out = " Scores that are not rated have no mark." if len(judged) < len(scores) else ""
    return Chart(
        anchor=f"plot-system-{system.id}",
        title=f"{system.name} against people",
        subtitle=f"Each mark is one score, of the system or of a set-up that is built on it.{left_out}",
        plot=GapPlot((GapGroup("", rows),), gaps.key(judged)),
        notes=tuple(gaps.scale_notes(judged)),
        scores=tuple(judged),
    )
