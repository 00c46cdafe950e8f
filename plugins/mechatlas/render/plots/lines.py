"""A curve as a line plot. Each line has its own marks, dashes and label, so that none depends on its colour."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mechatlas.render.plots.drawing import LEADING, NARROW, SMALL, Drawing, measure, stroke, text, wrap
from mechatlas.render.plots.labels import label, tick_labels
from mechatlas.views.curve import Line, LinePlot

Point = tuple[int, int]

# Outlines about the origin.
_DIAMOND = "m0-5.5l5.5 5.5-5.5 5.5-5.5-5.5z"
_MARKS = (
    "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "m-3.3-3.3h6.6v6.6h-6.6z",
    "m0-4.5l4.3 7.5h-8.6z",
    "m0 4.5l4.3-7.5h-8.6z",
)
_DASHES = ("", "7 3", "2 3")
_COLOURS = ("ink", "series-1", "series-2")
_MOST_MARKS = 25
_PLOT_HEIGHT = {False: 220, True: 190}


def draw_lines(plot: LinePlot, width: int) -> Drawing:
    """A wide drawing names each line at its end. A narrow one has a letter there, and the names in a key below."""
    return _Layout(plot, width).drawing()


class _Layout:
    def __init__(self, plot: LinePlot, width: int) -> None:
        self._plot, self._width, self._has_key = plot, width, width <= NARROW
        self._first_system = int(plot.lines[0].is_people)
        room = 12 if self._has_key else min(max(measure(line.name) for line in plot.lines) + 4, width * 0.3)
        names = [self._letter(n) if self._has_key else line.name for n, line in enumerate(plot.lines)]
        self._labels = [[name] if self._has_key else wrap(name, room) for name in names]
        self._heading = wrap(plot.y_label, width) if plot.y_label else []
        self._left = min(max(measure(tick, SMALL) for _, tick in plot.y_ticks) + 14, width * 0.35)
        self._right = width - room - 18
        self._top = 10 + LEADING * len(self._heading)
        self._bottom = self._top + max(_PLOT_HEIGHT[self._has_key], LEADING * sum(map(len, self._labels)))
        self._y = self._bottom + 28.0

    def drawing(self) -> Drawing:
        shapes = [*self._axes()]
        # People are drawn last, so that nothing hides them.
        for number in reversed(range(len(self._plot.lines))):
            shapes += self._line(number)
        shapes += [*self._end_labels(), *(self._key() if self._has_key else ())]
        return Drawing(self._width, round(self._y), "".join(shapes))

    def _axes(self) -> Iterator[str]:
        left, right, base = round(self._left) - 6, round(self._right) + 6, self._bottom + 7
        for number, line in enumerate(self._heading):
            yield text(line, 0, 10 + number * LEADING, "muted", f' font-size="{SMALL}"')
        for at, tick in self._plot.y_ticks:
            y = self._pixel((0, at))[1]
            yield stroke(f"M{left} {y}H{right}", "grid")
            yield text(tick, left - 4, y + 4, "muted", f' font-size="{SMALL}" text-anchor="end"')
        ticks = [(self._pixel((at, 0))[0], tick) for at, tick in self._plot.x_ticks]
        yield stroke(f"M{left} {base}H{right}" + "".join(f"M{x} {base}v4" for x, _ in ticks), "muted")
        yield from tick_labels(ticks, base + 17, self._width)
        for line in wrap(self._plot.x_label, self._right - self._left):
            self._y += LEADING
            yield label(line, (self._left + self._right) / 2, self._y - 4, "muted")

    def _line(self, number: int) -> Iterator[str]:
        points = [(n, self._pixel(point)) for n, point in enumerate(self._plot.lines[number].points) if point]
        joined, bridged, last = "", "", None
        for (before, (x1, y1)), (after, (x2, y2)) in pairwise(points):
            if after - before > 1:
                bridged += f"M{x1} {y1}L{x2} {y2}"
            else:
                joined, last = joined + ("" if last == before else f"M{x1} {y1}") + f"L{x2} {y2}", after
        if bridged:
            yield stroke(bridged, self._colour(number), ' opacity=".3"')
        # On a crowded line, only some of the points get a mark.
        marked = [point for _, point in points[:: -(len(points) // _MOST_MARKS + 1)]]
        yield from self._styled(number, joined, marked)

    def _styled(self, number: int, path: str, marked: Sequence[Point]) -> Iterator[str]:
        colour, style = self._colour(number), number - self._first_system
        is_people, is_hollow = style < 0, style // len(_MARKS) % 2 == 1
        dashes = "" if is_people else _DASHES[style % len(_DASHES)]
        if path:
            dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
            yield stroke(path, colour, f' stroke-width="{2.6 if is_people else 1.5}" stroke-linejoin="round"{dashed}')
        marks = "".join(f"M{x} {y}{_DIAMOND if is_people else _MARKS[style % len(_MARKS)]}" for x, y in marked)
        paint = f"fill-paper line-{colour}" if is_hollow and not is_people else f"fill-{colour}"
        yield f'<path d="{marks}" class="{paint}"/>'

    def _end_labels(self) -> Iterator[str]:
        ends = [self._pixel([point for point in line.points if point][-1]) for line in self._plot.lines]
        order = sorted(range(len(ends)), key=lambda number: ends[number][1])
        heights = [LEADING * len(self._labels[number]) for number in order]
        tops = _stacked([ends[n][1] - LEADING / 2 for n in order], heights, self._top - 8, self._bottom + 8)
        for number, top in zip(order, tops, strict=True):
            (x, y), colour, edge = ends[number], self._colour(number), round(self._right)
            leader = f"M{x + 7} {y}H{edge + 7}L{edge + 15} {round(top + LEADING / 2)}"
            yield stroke(leader, colour, ' opacity=".45" stroke-width=".7"')
            for row, words in enumerate(self._labels[number]):
                yield text(words, edge + 18, top + 12 + row * LEADING, colour, _weight(self._plot.lines[number]))

    def _key(self) -> Iterator[str]:
        self._y += 4
        for number, line in enumerate(self._plot.lines):
            middle, colour = round(self._y + 9), self._colour(number)
            yield text(self._letter(number), 0, middle + 4.5, colour, _weight(line))
            yield from self._styled(number, f"M17 {middle}h32", [(33, middle)])
            for words in wrap(line.name, self._width - 56):
                yield text(words, 56, self._y + 13.5, colour, _weight(line))
                self._y += LEADING
            self._y += 3

    def _pixel(self, point: tuple[float, float]) -> Point:
        x, y = point
        return round(self._left + x * (self._right - self._left)), round(self._bottom - y * (self._bottom - self._top))

    def _colour(self, number: int) -> str:
        return "people" if number < self._first_system else _COLOURS[(number - self._first_system) % len(_COLOURS)]

    def _letter(self, number: int) -> str:
        """P is kept for people."""
        return "P" if number < self._first_system else "ABCDEFGHIJKLMNOQRSTUVWXYZ"[number - self._first_system]


def _weight(line: Line) -> str:
    return ' font-weight="600"' if line.is_people else ""


def _stacked(wanted: Sequence[float], heights: Sequence[int], top: float, bottom: float) -> list[float]:
    """Where boxes start, in the same order and near where they are wanted, so that none overlaps another."""
    starts: list[float] = []
    for start, height in zip(wanted, heights, strict=True):
        starts.append(max(start, top))
        top = starts[-1] + height
    for position in reversed(range(len(starts))):
        bottom = starts[position] = min(starts[position], bottom - heights[position])
    return starts
