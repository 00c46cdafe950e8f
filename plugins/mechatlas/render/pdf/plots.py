"""A plot as pictures that each fit on a page."""

import dataclasses
import re
from html import unescape
from itertools import groupby
from typing import Any

from mechatlas.render.pdf import text
from mechatlas.render.pdf.samples import Samples
from mechatlas.render.plots import draw_wide
from mechatlas.render.plots.charts import COLUMN
from mechatlas.render.plots.drawing import Drawing
from mechatlas.render.plots.gaps import draw_gaps
from mechatlas.views.across.gaps import GapPlot
from mechatlas.views.curve import LinePlot
from mechatlas.views.plot import Plot

# A picture cannot break across pages, so a plot is drawn in pieces of about a third of one.
_TALLEST_PICTURE = 380
# One row can be taller still, if its name is very long. Its picture is then scaled down to this height.
_PAGE_HEIGHT = 800
# A chart is scaled down this far before it is split.
_SMALLEST_CHART = 0.85
_LABEL = re.compile(r"<text ([^>]*)>([^<]*)</text>")
_TOOLTIP = re.compile(r"<title>[^<]*</title>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_IN_PLOT_FONT = re.compile(r"[ -~\xa0-\xac\xae-\xff–—−←→‘’“”]*")


def pictures(plot: Plot | LinePlot, samples: Samples) -> list[dict[str, Any]]:
    drawing = draw_wide(plot)
    if isinstance(plot, LinePlot):
        return [_picture(drawing, plot.summary, samples)]
    if drawing.height <= _TALLEST_PICTURE or len(plot.systems) == 1:
        scores = "; ".join(f"{row.name}: {row.score}" for row in plot.systems)
        return [_picture(drawing, f"{plot.summary} {scores}.", samples)]
    half = (len(plot.systems) + 1) // 2
    halves = (dataclasses.replace(plot, systems=rows) for rows in (plot.systems[:half], plot.systems[half:]))
    return [part for piece in halves for part in pictures(piece, samples)]


def gap_pictures(plot: GapPlot, samples: Samples) -> list[dict[str, Any]]:
    drawing, rows = draw_gaps(plot, COLUMN), [(group, row) for group in plot.groups for row in group.rows]
    if drawing.height <= _PAGE_HEIGHT / _SMALLEST_CHART or len(rows) == 1:
        drawing = dataclasses.replace(drawing, shapes=_TOOLTIP.sub("", drawing.shapes))
        return [_picture(drawing, " ".join(f"{row.description}." for _, row in rows), samples)]
    parts = []
    for half in (rows[: len(rows) // 2], rows[len(rows) // 2 :]):
        runs = groupby(half, key=lambda pair: pair[0])
        groups = tuple(dataclasses.replace(group, rows=tuple(row for _, row in run)) for group, run in runs)
        parts += gap_pictures(dataclasses.replace(plot, groups=groups), samples)
    return parts


def _picture(drawing: Drawing, alt: str, samples: Samples) -> dict[str, Any]:
    """Text in an SVG often fails when it needs a second font, so such labels are set over the picture instead."""
    labels = []

    def lift(label: re.Match[str]) -> str:
        if _IN_PLOT_FONT.fullmatch(label[2]):
            return label[0]
        labels.append(dict(_ATTRIBUTE.findall(label[1]), text=text.with_known_characters(unescape(label[2]), samples)))
        return ""

    svg = _LABEL.sub(lift, drawing.as_picture())
    scale = min(1, _PAGE_HEIGHT / drawing.height)
    return {"svg": svg, "labels": labels, "width": drawing.width, "scale": scale, "alt": text.without_invisible(alt)}
