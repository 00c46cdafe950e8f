"""What the line plot of a curve shows, and its numbers as a table."""

from decimal import Decimal

from mechatlas import wording
from mechatlas.immutable import immutable
from mechatlas.model.record import PERCENT, Interval, Points
from mechatlas.model.study import Curve
from mechatlas.prose import tree
from mechatlas.views.axis import Axis, Ticks, bare_score

_MOST_OWN_TICKS = 12
"""With no more points than this, each has a tick of its own."""


@immutable()
class Line:
    name: str
    is_people: bool
    points: tuple[tuple[float, float] | None, ...]
    """From left to right. None is a missing point."""

    @property
    def has_gaps(self) -> bool:
        present = [position for position, point in enumerate(self.points) if point]
        return present[-1] - present[0] >= len(present)


@immutable(eq=False)
class LinePlot:
    summary: str
    lines: tuple[Line, ...]
    x_label: str
    x_ticks: Ticks
    y_label: str | None
    y_ticks: Ticks


def line_plot(curve: Curve) -> LinePlot:
    xs, lines = _present(curve.at), _lines(curve)
    scale = Interval(Decimal(0), Decimal(100)) if curve.unit == PERCENT else None
    across, up = Axis.spanning(xs), Axis.holding([y for _, scores in lines for y in _present(scores)], scale)

    def points(scores: Points) -> tuple[tuple[float, float] | None, ...]:
        pairs = sorted(zip(xs, scores, strict=True), key=lambda pair: pair[0])
        return tuple(None if y is None else (across.at(x), up.at(y)) for x, y in pairs)

    ends = " ".join(line_ends(name, scores, curve) for name, scores in lines)
    return LinePlot(
        summary=f"{curve.metric}, by {curve.x}. {ends}",
        lines=tuple(Line(name, bool(curve.humans) and not n, points(scores)) for n, (name, scores) in enumerate(lines)),
        x_label=curve.x if across.step else f"{curve.x} (logarithmic scale)",
        x_ticks=across.ticks(None, xs if len(xs) <= _MOST_OWN_TICKS else ()),
        y_label=None if curve.unit == PERCENT else curve.unit,
        y_ticks=up.ticks(curve.unit),
    )


def numbers_table(curve: Curve) -> tree.Table:
    """The longer of its two sides runs down the page."""
    lines = _lines(curve)
    rows = [[curve.x, *map(wording.figure, _present(curve.at))]]
    rows += [[name, *("–" if y is None else bare_score(y, curve.unit) for y in scores)] for name, scores in lines]
    if len(curve.at) > len(lines):
        rows = [list(column) for column in zip(*rows, strict=True)]
    return tree.Table(
        tuple(tree.Row(tuple(tree.Cell((text,), "right" if n else None) for n, text in enumerate(row))) for row in rows)
    )


def _lines(curve: Curve) -> list[tuple[str, Points]]:
    lines = [(line.name, line.scores) for line in curve.systems]
    if humans := curve.humans:
        lines.insert(0, (wording.people(humans.n), humans.scores))
    return lines


def _present(points: Points) -> list[Decimal]:
    return [point for point in points if point is not None]


def line_ends(name: str, scores: Points, curve: Curve) -> str:
    """A line's first and last points, in a sentence."""
    xs, unit = _present(curve.at), curve.unit
    present = sorted((x, y) for x, y in zip(xs, scores, strict=True) if y is not None)
    ends = dict.fromkeys(f"{wording.score(y, unit)} at {wording.figure(x)}" for x, y in (present[0], present[-1]))
    return f"{name}: {', and '.join(ends)}."
