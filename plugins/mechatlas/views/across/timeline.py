"""One test's scores by the date on which each system was released."""

import math
from collections.abc import Sequence

from mechatlas import wording
from mechatlas.immutable import immutable
from mechatlas.model.record import PERCENT
from mechatlas.model.study import Comparison
from mechatlas.model.vocabulary import Better
from mechatlas.views.across import gaps
from mechatlas.views.across.gaps import Symbol
from mechatlas.views.across.scores import Score
from mechatlas.views.axis import Axis, Ticks, bare_score

_MOST_YEARS = 5


@immutable()
class Point:
    x: float | None
    """None for a system with no date."""
    y: float
    name: str
    symbol: Symbol
    tip: str
    is_record: bool
    """No unassisted system had done as well before."""
    is_best: bool


@immutable()
class TimePlot:
    points: tuple[Point, ...]
    band: tuple[float, float] | None
    people: float | None
    people_label: str
    chance: float | None
    x_ticks: Ticks
    y_ticks: Ticks
    y_label: str
    key: tuple[tuple[Symbol, str], ...]


def has_several_dates(scores: Sequence[Score]) -> bool:
    return len({in_years(score) for score in scores if score.released}) > 1


def best_score(scores: Sequence[Score]) -> Score:
    """The best with no help from people, if there is one."""
    return max(scores, key=lambda score: (not score.system.assisted, score.merit))


def time_plot(scores: Sequence[Score]) -> TimePlot:
    """The scores are of one measure, and have several dates."""
    dated = sorted((score for score in scores if score.released), key=lambda score: (in_years(score), -score.merit))
    numbers, band = scores[0].numbers, scores[0].band
    top = best_score(scores) if numbers.better is not Better.NEITHER else None
    people = numbers.humans.score if isinstance(numbers, Comparison) else None
    values = [*(score.system.score for score in scores), *(band.ends if band else ()), people, numbers.chance]
    axis = Axis.holding([value for value in values if value is not None], numbers.scale)
    start, end = math.floor(in_years(dated[0])), math.ceil(in_years(dated[-1]))
    points, best = [], -math.inf
    for score in dated:
        is_record = score.merit > best and not score.system.assisted and numbers.better is not Better.NEITHER
        best = score.merit if is_record else best
        x, y = (in_years(score) - start) / (end - start), axis.at(score.system.score)
        points.append(Point(x, y, score.system.name, gaps.symbol(score), gaps.tip(score), is_record, score is top))
    points += (
        Point(None, axis.at(s.system.score), s.system.name, gaps.symbol(s), gaps.tip(s), False, s is top)
        for s in sorted(scores, key=lambda score: -score.merit)
        if not s.released
    )
    years = range(start, end + 1, math.ceil((end - start) / _MOST_YEARS))
    return TimePlot(
        points=tuple(points),
        band=(axis.at(band.ends.low), axis.at(band.ends.high)) if band else None,
        people=None if people is None else axis.at(people),
        people_label="" if people is None else f"people, {bare_score(people, numbers.unit)}",
        chance=None if numbers.chance is None else axis.at(numbers.chance),
        x_ticks=tuple(((year - start) / (end - start), f"Jan {year}") for year in years),
        y_ticks=axis.ticks(numbers.unit),
        y_label=wording.sentence_case(", ".join(filter(None, [_unit(numbers.unit), numbers.better.label]))),
        key=gaps.key(scores),
    )


def in_years(score: Score) -> float:
    """The middle of the month of its release, or of the year if only that is known."""
    year, *rest = map(int, (score.released or "").split("-"))
    return year + ((rest[0] - 0.5) / 12 if rest else 0.5)


def _unit(unit: str | None) -> str | None:
    return None if unit == PERCENT else unit
