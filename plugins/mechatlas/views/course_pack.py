"""A course pack: some cards in a teacher's order, with nothing before them and one short list of references."""

from collections.abc import Sequence
from dataclasses import replace

from mechatlas.atlas import Atlas
from mechatlas.model.card import Card
from mechatlas.views.book import Book, book
from mechatlas.views.site_info import SiteInfo


def course_pack(atlas: Atlas, site_info: SiteInfo, cards: Sequence[Card], title: str | None) -> Book:
    handouts = [book(atlas, site_info, [card]) for card in cards]
    cited = {key for card in cards for key in atlas.shown_on(card).works}
    return replace(
        handouts[0],
        is_course_pack=True,
        title=title or site_info.name,
        as_of=max(handout.as_of or "" for handout in handouts),
        parts=tuple(part for handout in handouts for part in handout.parts),
        structures=(),
        key_terms=(),
        works=tuple(key for key in atlas.references if key in cited),
        figure_credit=atlas.figure_credit,
    )
