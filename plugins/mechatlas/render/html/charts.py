"""Plots and charts as HTML. Each has a wide and a narrow drawing, of which the style sheet shows one."""

from markupsafe import Markup, escape

from mechatlas.render.html.addresses import Addresses
from mechatlas.render.plots import draw, draw_wide
from mechatlas.render.plots.charts import COLUMN, SLIDE, draw_chart
from mechatlas.render.plots.drawing import NARROW, Drawing
from mechatlas.render.plots.relations import draw_column, draw_ring
from mechatlas.views.across.charts import Chart
from mechatlas.views.across.relations import RelationMap
from mechatlas.views.curve import LinePlot
from mechatlas.views.plot import Plot


def plot_svg(plot: Plot | LinePlot) -> Markup:
    return _both(draw_wide(plot), draw(plot, NARROW), plot.summary)


def chart_svg(chart: Chart, address: Addresses, is_wide: bool) -> Markup:
    def link(card_id: str, anchor: str | None) -> str:
        return f"{address.card(card_id)}#{anchor}"

    wide, narrow = (draw_chart(chart.plot, width, link) for width in (SLIDE if is_wide else COLUMN, NARROW))
    return _both(wide, narrow, chart.title)


def map_svg(relations: RelationMap, description: str) -> Markup:
    return _both(draw_ring(relations), draw_column(relations), description)


def _both(wide: Drawing, narrow: Drawing, description: str) -> Markup:
    shapes = f"--wide:{wide.width}/{wide.height};--narrow:{narrow.width}/{narrow.height}"
    drawings = wide.as_svg('class="wide"') + narrow.as_svg('class="narrow"')
    role = "group" if "<a " in drawings else "img"  # A screen reader finds no links inside an image.
    return Markup(f'<svg data-plot role="{role}" aria-label="{escape(description)}" style="{shapes}">{drawings}</svg>')
