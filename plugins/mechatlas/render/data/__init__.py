"""The data that the site publishes and that `export` writes. Programs rely on it: add, and never rename or remove."""

from collections.abc import Callable, Iterator
from functools import partial

from mechatlas import paths
from mechatlas.atlas import Atlas
from mechatlas.render.data.atlas import atlas_json, card_json
from mechatlas.render.data.cards import cards_csv
from mechatlas.render.data.llms import llms_txt
from mechatlas.render.data.references import references_bibtex, references_csl
from mechatlas.render.data.results import results_csv, scores_csv
from mechatlas.views.site_info import SiteInfo

FORMATS: dict[str, tuple[str, Callable[[Atlas, SiteInfo], bytes]]] = {
    "json": (paths.ATLAS_JSON, atlas_json),
    "cards": (paths.CARDS_CSV, cards_csv),
    "csv": (paths.RESULTS_CSV, lambda atlas, _: results_csv(atlas)),
    "scores": (paths.SCORES_CSV, lambda atlas, _: scores_csv(atlas)),
    "bibtex": (paths.REFERENCES_BIB, lambda atlas, _: references_bibtex(atlas)),
    "csl": (paths.REFERENCES_CSL, lambda atlas, _: references_csl(atlas)),
}


def downloads(atlas: Atlas, site_info: SiteInfo) -> Iterator[tuple[str, Callable[[], bytes]]]:
    """Each is given as a function, so that a preview can put it off."""
    yield from ((path, partial(write, atlas, site_info)) for path, write in FORMATS.values())
    yield from ((paths.card_json(card.id), partial(card_json, card, atlas, site_info)) for card in atlas.reading_order)
    yield paths.LLMS_TXT, partial(llms_txt, atlas, site_info)
