"""Each chart that spans cards as files to download: a picture that stands by itself, and its numbers."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import partial

from mechatlas import paths, wording
from mechatlas.atlas import Atlas
from mechatlas.render.data.results import Row, as_csv, score_row
from mechatlas.render.html.site import Site
from mechatlas.render.plots.charts import SLIDE, draw_chart
from mechatlas.views.across.charts import Chart
from mechatlas.views.across.gaps import band_widths
from mechatlas.views.across.scores import Score
from mechatlas.views.overview import caution, evidence_date

COLUMNS = (
    *("card", "card_title", "card_performance", "card_certainty", "card_provisional"),
    *("work", "work_label", "metric", "unit", "better", "locus", "system", "system_id", "released", "assisted"),
    *("score", "note", "human_score", "band_low", "band_high", "band_widths", "open_book", "set_aside"),
    *("standing", "sound", "certainty", "void", "counts"),
)
_MOST_SOURCES = 6


def chart_files(site: Site) -> Iterator[tuple[str, Callable[[], bytes]]]:
    for page, anchor, make_chart in _charts(site):
        if page in site.pages or page == paths.OVERVIEW:
            yield paths.plot(None, anchor, "svg"), partial(_svg, make_chart, page, site)
            yield paths.plot(None, anchor, "csv"), partial(_csv, make_chart, site.atlas)


def _charts(site: Site) -> Iterator[tuple[str, str, Callable[[], Chart]]]:
    """A benchmark's charts are many, so a preview makes them only when it is asked for one."""
    evidence = site.evidence
    charts = {paths.OVERVIEW: evidence.overview_chart, paths.SYSTEMS: evidence.progress_chart}
    charts |= {paths.system(system.id): evidence.system_chart(system) for system in evidence.systems}
    yield from ((page, chart.anchor, partial(copy, chart)) for page, chart in charts.items() if chart)
    for benchmark in site.atlas.benchmarks.values():
        for anchor in evidence.chart_anchors(benchmark):
            yield paths.benchmark(benchmark.id), anchor, partial(evidence.benchmark_chart, benchmark, anchor)


def _svg(make_chart: Callable[[], Chart], page: str, site: Site) -> bytes:
    chart = make_chart()
    site_info, cards = site.site_info, list({score.card.id: score.card for score in chart.scores}.values())
    keys = dict.fromkeys(score.system.cite or score.study.cite for score in chart.scores)
    works = "; ".join(str(site.atlas.labels[key]) for key in keys)
    if len(keys) > _MOST_SOURCES:
        works = f"{wording.count(len(keys), 'work')} that it cites"
    review = caution(site.atlas.reading_order, site.atlas)
    address = site_info.address_of(page)
    source = f"Source: {site_info.name_and_edition}, from {works}. {evidence_date(cards)}."
    credit = " ".join(filter(None, [source, address and f"{address}#{chart.anchor}", site_info.copyright]))
    lead = filter(None, [chart.subtitle, review])
    words = chart.title, list(lead), [*chart.notes, credit]
    key = ["chart", repr((chart.plot, words))]
    return site.store.result(bytes, key, lambda: draw_chart(chart.plot, SLIDE).as_download(*words))


def _csv(make_chart: Callable[[], Chart], atlas: Atlas) -> bytes:
    return as_csv(COLUMNS, (_row(score, atlas) for score in make_chart().scores))


def _row(score: Score, atlas: Atlas) -> Row:
    card, assessment = score.card, atlas.assessments[score.card.id]
    row = score_row(card, score.study, score.numbers, score.system, score.band, score.standing, atlas)
    work, widths = score.system.cite or score.study.cite, band_widths(score) if score.standing else None
    if score.band:
        row.update(band_low=wording.trimmed(score.band.ends.low), band_high=wording.trimmed(score.band.ends.high))
    return row | {
        "card_performance": assessment.performance,
        "card_certainty": assessment.certainty,
        "card_provisional": card.rating.provisional,
        "work": work,
        "work_label": atlas.labels[work],
        "released": score.released,
        "band_widths": widths and wording.trimmed(widths),
        "standing": row.get("verdict"),
    }
