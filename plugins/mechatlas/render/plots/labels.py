"""Small labels, centred on a point."""

import math
from collections.abc import Iterable, Iterator

from mechatlas.render.plots.drawing import SMALL, measure, text


def label(words: str, middle: float, y: float, colour: str) -> str:
    return text(words, middle, y, colour, f' font-size="{SMALL}" text-anchor="middle"')


def tick_labels(ticks: Iterable[tuple[float, str]], y: float, width: int) -> Iterator[str]:
    """Under an axis, from each tick's x and words. One that would touch the last is left out."""
    free_from = -math.inf
    for x, words in ticks:
        start, end = centred(words, x, 0, width)
        if start > free_from:
            yield label(words, (start + end) / 2, y, "muted")
            free_from = end + 6


def centred(words: str, middle: float, left: float, right: float) -> tuple[float, float]:
    """Where a label starts and ends, moved as little as keeps it between `left` and `right`."""
    width = measure(words, SMALL)
    start = min(max(middle - width / 2, left), right - width)
    return start, start + width
