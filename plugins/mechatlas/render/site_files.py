"""A site's files other than its pages, for the plugin and for `export markdown` alike."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from mechatlas import paths
from mechatlas.render.chart_files import COLUMNS as CHART_COLUMNS
from mechatlas.render.chart_files import chart_files
from mechatlas.render.data import downloads
from mechatlas.render.data.columns import score_columns
from mechatlas.render.data.contents import CSV, DataFile
from mechatlas.render.data.package import data_package
from mechatlas.render.data.results import NUMBER_COLUMNS, SCORES_COLUMNS
from mechatlas.render.feed import feed
from mechatlas.render.html.assets import BIBTEX_SCRIPT, assets, bibtex_script
from mechatlas.render.html.site import Site
from mechatlas.render.plot_files import plot_files
from mechatlas.render.schema import schemas


def site_files(site: Site) -> dict[str, bytes | Callable[[], bytes]]:
    """By path. A file that is expensive, and that no page needs in order to show, is given as a function."""
    redirects = {path: html.encode() for path, html in site.redirects()}
    plots, charts = dict(plot_files(site)), dict(chart_files(site))
    data = dict(downloads(site.atlas, site.site_info))
    for path in (paths.REFERENCES_BIB, paths.REFERENCES_CSL):
        data[path] = partial(site.stored, bytes, [path], data[path])
    return {
        **dict(assets(site.atlas)),
        BIBTEX_SCRIPT: site.stored(bytes, [BIBTEX_SCRIPT], partial(bibtex_script, site.atlas)),
        **data,
        **{f"schema/{name}": schema.encode() for name, schema in schemas(site.atlas.subject).items()},
        **plots,
        **charts,
        paths.DATA_PACKAGE: partial(data_package, site.atlas, site.site_info, _plot_tables(site, plots, charts)),
        **({} if site.site_info.editions.own else {paths.FEED: partial(feed, site.atlas, site.site_info)}),
        **redirects,
    }


def _plot_tables(site: Site, plots: Iterable[str], charts: Iterable[str]) -> list[DataFile]:
    of_card, of_example, of_chart = (
        DataFile("", CSV, holds, score_columns(names, site.atlas.subject))
        for holds, names in (
            ("One plot's rows of scores.csv.", SCORES_COLUMNS),
            ("Invented numbers, from a worked example on the Method page. They are not evidence.", NUMBER_COLUMNS),
            ("The scores in one chart that spans cards.", CHART_COLUMNS),
        )
    )
    own = paths.plot(None, "", "").removesuffix(".")
    kinds = {path: of_example if path.startswith(own) else of_card for path in plots} | dict.fromkeys(charts, of_chart)
    return [replace(kind, path=path) for path, kind in kinds.items() if path.endswith(".csv")]
