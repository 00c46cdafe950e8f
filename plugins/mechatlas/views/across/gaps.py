"""Scores from different tests on one scale: the distance from the human band, in widths of that band."""

import math
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from enum import StrEnum

from mechatlas.atlas import Atlas
from mechatlas.grouping import grouped
from mechatlas.immutable import immutable
from mechatlas.model.vocabulary import Better, Performance
from mechatlas.rating.assessment import BandBasis
from mechatlas.rating.bands import BAND_SHARE_OF_SCALE
from mechatlas.rating.verdicts import FIRM
from mechatlas.views.across.scores import Score

MOST_ROWS = 60
"""With more mechanisms than this, a chart has a row for each group instead."""
FARTHEST = 10
BAND = 0.41, 0.59
_MOST_NAMED = 4
_CLEARANCE = 0.008
"""However small a gap is, its mark is outside the band."""


class Style(StrEnum):
    SOLID = "solid"
    HOLLOW = "hollow"
    VOID = "void"


@immutable()
class Symbol:
    performance: Performance | None
    style: Style


@immutable()
class Mark:
    at: float
    symbol: Symbol
    tip: str


@immutable()
class GapRow:
    name: str
    marks: tuple[Mark, ...]
    card: str | None = None
    anchor: str | None = None
    """The place on the card that the row links to."""
    details: tuple[str, ...] = ()
    aside: str = ""

    @property
    def description(self) -> str:
        """For readers who cannot see it."""
        return ". ".join(filter(None, [self.name, self.aside, *(mark.tip for mark in self.marks)]))


@immutable()
class GapGroup:
    title: str
    rows: tuple[GapRow, ...]
    performance: Performance | None = None


@immutable()
class GapPlot:
    groups: tuple[GapGroup, ...]
    key: tuple[tuple[Symbol, str], ...]
    has_arrows: bool = False
    """Each row has two marks, and an arrow leads from the first to the second."""


def band_widths(score: Score) -> Decimal | None:
    """Negative on the worse side, 0 inside the band, and None outside a band that has no width."""
    assert score.band
    ends, value = score.band.ends, score.system.score
    distance = value - min(max(value, ends.low), ends.high)
    if distance and not ends.width:
        return None
    return (-distance if score.numbers.better is Better.LOWER else distance) / ends.width if distance else Decimal(0)


def at_widths(widths: float) -> float:
    """A position outside the band, from 0 to 1. The scale is logarithmic, so that small gaps can be told apart."""
    share = math.log1p(min(abs(widths), FARTHEST)) / math.log1p(FARTHEST)
    return 0.5 + math.copysign(BAND[1] - 0.5 + max(share * BAND[0], _CLEARANCE), widths)


def position(score: Score) -> float:
    assert score.band
    ends, sign = score.band.ends, -1 if score.numbers.better is Better.LOWER else 1
    widths = band_widths(score)
    if widths is None:
        return at_widths(sign * (FARTHEST if score.system.score > ends.high else -FARTHEST))
    if widths:
        return at_widths(float(widths))
    inside = float((score.system.score - ends.low) / ends.width) - 0.5 if ends.width else 0
    return 0.5 + sign * inside * (BAND[1] - BAND[0])


def symbol(score: Score) -> Symbol:
    standing = score.standing
    if not standing:
        return Symbol(None, Style.HOLLOW if score.system.assisted else Style.SOLID)
    if standing.void:
        return Symbol(None, Style.VOID)
    return Symbol(standing.performance, Style.SOLID if standing.certainty in FIRM else Style.HOLLOW)


def tip(score: Score) -> str:
    result = score.caveat if score.standing and score.standing.void else f"{score.badge.label}, {score.caveat}"
    return f"{score.numbers.metric}: {score.system.name}, {score.text} ({result})"


def marks(scores: Iterable[Score]) -> tuple[Mark, ...]:
    return tuple(Mark(position(score), symbol(score), tip(score)) for score in scores)


def key(scores: Iterable[Score]) -> tuple[tuple[Symbol, str], ...]:
    """Only the symbols that these scores have."""
    shown = set(map(symbol, scores))
    performances = [p for p in Performance if any(each.performance is p for each in shown)]
    entries = [(Symbol(performance, Style.SOLID), performance.label.lower()) for performance in performances]
    if hollow := [p for p in performances if Symbol(p, Style.HOLLOW) in shown]:
        entries.append((Symbol(hollow[0], Style.HOLLOW), "hollow: low or very low certainty"))
    others = {Style.VOID: "void, never counted", Style.SOLID: "not rated", Style.HOLLOW: "assisted, not rated"}
    return (*entries, *((Symbol(None, style), text) for style, text in others.items() if Symbol(None, style) in shown))


def rows_by_group(scores: Sequence[Score], atlas: Atlas) -> tuple[GapRow, ...]:
    """For a chart with too many mechanisms. Marks that would hide each other are drawn once."""
    rows = []
    for group, inside in grouped(scores, lambda score: score.card.group).items():
        distinct = dict.fromkeys((round(position(score), 2), symbol(score)) for score in inside)
        rows.append(GapRow(atlas.group_paths[group][-1].title, tuple(Mark(*each, "") for each in distinct)))
    return tuple(rows)


def scale_notes(scores: Sequence[Score]) -> Iterator[str]:
    """What a reader must know of the scale, as far as it bears on these scores."""
    spread = "one standard deviation on each side of their score, or else their range"
    if any(score.band and score.band.basis is BandBasis.SCALE for score in scores):
        spread += f"; where neither is known, {BAND_SHARE_OF_SCALE:%} of the test’s scale on each side"
    yield (
        f"Every test has its own human band, from the people who took it ({spread}). Distances are in widths of that"
        " band, on a logarithmic scale, so a narrow band makes a gap look large."
    )
    if titles := list(dict.fromkeys(score.card.title for score in scores if band_widths(score) is None)):
        where = "" if titles[_MOST_NAMED:] else f" ({', '.join(titles)})"
        yield f"Where a band has no width{where}, any score outside it is drawn at the end of the scale."
    shown = [score.standing for score in scores if score.standing]
    if any(standing.void for standing in shown):
        open_book = shown[0].subject.open_book
        noisy = "if the score is too noisy to tell from people’s"
        first = f"if only one side {open_book} and it did not lose, " if open_book else ""
        yield f"A result is void {first}{noisy}, or if the evidence is too weak."
