"""Rows of marks on the common scale, on either side of the human band."""

from collections.abc import Callable, Iterator
from html import escape

from mechatlas.model.vocabulary import Performance
from mechatlas.render.plots import symbols
from mechatlas.render.plots.drawing import LEADING, NARROW, SMALL, Drawing, measure, stroke, text, wrap
from mechatlas.render.plots.labels import label
from mechatlas.views.across.gaps import BAND, FARTHEST, GapGroup, GapPlot, GapRow, at_widths

Link = Callable[[str, str | None], str]
"""From a card's id and an anchor to an address."""

_TICKS = (1, 3, FARTHEST)
_ROW, _DETAIL_LEADING = 25, 13
_LEVELS = (0, -7, 7)
"""Marks that would hide each other move up or down by this much."""
_BOLD = ' font-weight="600"'
_SMALL = f' font-size="{SMALL}"'
_HEADING_COLOURS: dict[Performance | None, str] = {
    Performance.BELOW_HUMAN: Performance.BELOW_HUMAN,
    Performance.HUMAN_LEVEL: Performance.HUMAN_LEVEL,
    Performance.ABOVE_HUMAN: Performance.ABOVE_HUMAN,
    Performance.MIXED: "series-2",
}


def draw_gaps(plot: GapPlot, width: int, link: Link | None = None) -> Drawing:
    """A wide drawing has a column of names. In a narrow one, each name is above its own piece of axis."""
    return _Layout(plot, width, link).drawing()


class _Layout:
    def __init__(self, plot: GapPlot, width: int, link: Link | None) -> None:
        self._plot, self._width, self._link, self._stacked = plot, width, link, width <= NARROW
        rows = [row for group in plot.groups for row in group.rows]
        asides = max(measure(row.aside, SMALL) for row in rows)
        if self._stacked:
            self._names, self._left, self._right = width - asides - 6, 9.0, width - 9.0
        else:
            longest = max(max([measure(row.name), *(measure(line, SMALL) for line in row.details)]) for row in rows)
            self._names = min(max(longest + 4, 150), width * 0.38)
            self._left, self._right = self._names + 18, width - asides - 18
        self._y = 0.0
        self._lanes: list[tuple[float, float]] = []

    def drawing(self) -> Drawing:
        key, self._y = symbols.key(self._plot.key, self._width)
        front = [key, *self._sides()]
        top = self._y
        for group in self._plot.groups:
            front += [*self._heading(group), *map(self._row, group.rows)]
        backdrop = list(self._backdrop(self._lanes if self._stacked else [(top, self._y + 3)]))
        front += self._axis()
        return Drawing(self._width, round(self._y), "".join([*backdrop, *front]))

    def _sides(self) -> Iterator[str]:
        self._y += 26
        y, than = self._y - 7, "" if self._stacked else " than people"
        yield text(f"← Worse{than}", self._x(BAND[0]) - 22, y, Performance.BELOW_HUMAN, f'{_BOLD} text-anchor="end"')
        yield text("Human band", self._x(0.5), y, "people", f'{_BOLD} text-anchor="middle"')
        yield text(f"Better{than} →", self._x(BAND[1]) + 22, y, Performance.ABOVE_HUMAN, _BOLD)

    def _heading(self, group: GapGroup) -> Iterator[str]:
        if group.title:
            self._y += 0 if group is self._plot.groups[0] else 7
            yield stroke(f"M0 {round(self._y)}H{self._width}", "grid")
            self._y += 22
            colour = _HEADING_COLOURS.get(group.performance, "muted")
            yield text(group.title.upper(), 0, self._y - 5, colour, f'{_BOLD} font-size="10.5" letter-spacing=".7"')

    def _row(self, row: GapRow) -> str:
        top, names = self._y, wrap(row.name, self._names)
        room = self._width if self._stacked else self._names
        details = [line for detail in row.details for line in wrap(detail, room, SMALL)]
        shapes = [text(line, 0, top + 17 + n * LEADING, "ink") for n, line in enumerate(names)]
        below = top + 17 + (len(names) - 1) * LEADING
        shapes += [text(line, 0, below + n * _DETAIL_LEADING, "muted", _SMALL) for n, line in enumerate(details, 1)]
        self._y += _ROW + (len(names) - 1) * LEADING + len(details) * _DETAIL_LEADING
        middle = (top + self._y) / 2
        if self._stacked:
            self._lanes.append((self._y - 3, self._y + 23))
            middle, self._y = self._y + 10, self._y + 22
        if row.aside:
            baseline = top + 17 if self._stacked else middle + 4
            shapes.append(text(row.aside, self._width, baseline, "muted", f'{_SMALL} text-anchor="end"'))
        shapes += self._marks(row, round(middle))
        if not (self._link and row.card):
            return "".join(shapes)
        area = f'<rect y="{round(top)}" width="{self._width}" height="{round(self._y - top)}" class="target"/>'
        words = escape(row.description)
        return f'<a href="{self._link(row.card, row.anchor)}" aria-label="{words}">{area}{"".join(shapes)}</a>'

    def _marks(self, row: GapRow, y: int) -> Iterator[str]:
        yield stroke(f"M{self._x(0)} {y}H{self._x(1)}", "grid")
        places = [self._x(mark.at) for mark in row.marks]
        if self._plot.has_arrows and abs(places[1] - places[0]) > 24:
            way = 1 if places[1] > places[0] else -1
            arrow = f"M{places[0] + 8 * way} {y}H{places[1] - 9 * way}m{-5 * way}-4l{5 * way} 4 {-5 * way} 4"
            yield stroke(arrow, "ink", ' stroke-width="1.4"')
        last = dict.fromkeys(_LEVELS, -99)
        for x, mark in sorted(zip(places, row.marks, strict=True), key=lambda pair: pair[0]):
            level = next((level for level in _LEVELS if x - last[level] > 8), min(_LEVELS, key=last.__getitem__))
            last[level] = x
            yield symbols.mark(mark.symbol, x, y + level, mark.tip)

    def _backdrop(self, lanes: list[tuple[float, float]]) -> Iterator[str]:
        low, high = map(self._x, BAND)
        spans = [(round(top), round(bottom)) for top, bottom in lanes]
        band = "".join(f"M{low} {top}H{high}V{bottom}H{low}z" for top, bottom in spans)
        yield f'<path d="{band}" class="fill-band"/>'
        edges = "".join(f"M{x} {top}V{bottom}" for x in (low, high) for top, bottom in spans)
        yield stroke(edges, "people", ' stroke-width=".6"')
        grid = "".join(f"M{x} {top}V{bottom}" for x, _ in self._ticks() for top, bottom in spans)
        yield stroke(grid, "grid", ' stroke-dasharray="2 3"')

    def _ticks(self) -> list[tuple[int, str]]:
        names = {tick: f"{tick}+" if tick == FARTHEST else str(tick) for tick in _TICKS}
        return [(self._x(at_widths(side * tick)), name) for side in (-1, 1) for tick, name in names.items()]

    def _axis(self) -> Iterator[str]:
        y, ticks = round(self._y + 3), [*self._ticks(), *((self._x(edge), "0") for edge in BAND)]
        yield stroke(f"M{self._x(0)} {y}H{self._x(1)}" + "".join(f"M{x} {y}v4" for x, _ in ticks), "muted")
        yield from (label(name, min(max(x, 12), self._width - 12), y + 17, "muted") for x, name in ticks)
        yield label("Distance from the band, in band widths", self._x(0.5), y + 33, "muted")
        self._y = y + 39

    def _x(self, at: float) -> int:
        return round(self._left + at * (self._right - self._left))
