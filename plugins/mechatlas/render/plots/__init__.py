"""Plots as SVG. Colours are classes: the site's style sheet fills them in, and a picture carries its own."""

from weakref import WeakKeyDictionary

from mechatlas.render.plots.dots import draw_dots
from mechatlas.render.plots.drawing import WIDE, Drawing
from mechatlas.render.plots.lines import draw_lines
from mechatlas.views.curve import LinePlot
from mechatlas.views.plot import Plot

_wide: WeakKeyDictionary[Plot | LinePlot, Drawing] = WeakKeyDictionary()


def draw_wide(plot: Plot | LinePlot) -> Drawing:
    """It is drawn once, for its page, its download, the book and the handout."""
    return _wide.get(plot) or _wide.setdefault(plot, draw(plot, WIDE))


def draw(plot: Plot | LinePlot, width: int) -> Drawing:
    return draw_dots(plot, width) if isinstance(plot, Plot) else draw_lines(plot, width)
