"""Each plot as files to download: a picture that stands by itself, and its numbers."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from mechatlas import paths
from mechatlas.model.card import Card
from mechatlas.render.data.results import NUMBER_COLUMNS, as_csv, number_rows, plot_csv
from mechatlas.render.html.site import Site
from mechatlas.render.plots import draw_wide
from mechatlas.views.figures import Figures
from mechatlas.views.method import example_figures
from mechatlas.views.plot_caption import PlotCaption, card_caption, example_caption
from mechatlas.views.study import figures_of


def plot_files(site: Site) -> Iterator[tuple[str, Callable[[], bytes]]]:
    atlas, site_info = site.atlas, site.site_info
    for card in atlas.reading_order:
        pictures = cache(partial(site.stored, dict[str, bytes], ["plots"], partial(_pictures, card, site), card))
        for position, anchor in figures_of(card, atlas).anchors.items():
            yield paths.plot(card.id, anchor, "svg"), partial(_one_of, pictures, anchor)
            yield paths.plot(card.id, anchor, "csv"), partial(plot_csv, card, position, atlas)
    for figures in example_figures(atlas.subject).values():
        for (place, index), anchor in figures.anchors.items():
            study, caption = figures.studies[place], partial(example_caption, figures, (place, index), site_info)
            yield paths.plot(None, anchor, "svg"), partial(_svg, figures, (place, index), caption)
            rows = list(number_rows(study, study.plotted[index], atlas))
            yield paths.plot(None, anchor, "csv"), partial(as_csv, NUMBER_COLUMNS, rows)


def _pictures(card: Card, site: Site) -> dict[str, bytes]:
    """By their anchors. They are stored together, since a file in the cache costs a third as much as a picture."""
    figures = figures_of(card, site.atlas)
    return {
        anchor: _svg(figures, position, partial(card_caption, card, position, site.atlas, site.site_info))
        for position, anchor in figures.anchors.items()
    }


def _one_of(pictures: Callable[[], dict[str, bytes]], anchor: str) -> bytes:
    return pictures()[anchor]


def _svg(figures: Figures, position: tuple[int, int], make_caption: Callable[[], PlotCaption]) -> bytes:
    caption = make_caption()
    return draw_wide(figures.at(*position).plot).as_download(caption.title, caption.lead, caption.notes)
