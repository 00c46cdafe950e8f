"""The whole way from an atlas's folders to a checked `Atlas`."""

import os
from collections.abc import Iterator
from pathlib import Path

from mechatlas import rules
from mechatlas.assess import Assessment, assess
from mechatlas.atlas import Atlas
from mechatlas.garbage import without_collecting
from mechatlas.link import Links, link
from mechatlas.model.card import Card
from mechatlas.read.document import Document
from mechatlas.read.folders import Shelf, read_folders
from mechatlas.read.layout import Layout, read_layout
from mechatlas.reuse import forget_unused, remembered


def load(path: str | os.PathLike[str] = ".", *, all_references: bool = False) -> Atlas:
    """Read the atlas in a folder. Problems are returned in its `diagnostics`, never raised.

    An atlas with errors holds the records that could be read. With `all_references`, every sound entry of the
    bibliography counts as cited.
    """
    return load_from(read_layout(Path(path)), all_references=all_references)


@without_collecting()
def load_from(layout: Layout, *, all_references: bool = False) -> Atlas:
    forget_unused()
    shelf = read_folders(layout)
    links = link(shelf, all_references=all_references)
    assessments = dict(_assess_cards(shelf, links))
    broken_rules = rules.check(shelf, links, assessments)
    problems = [*layout.diagnostics, *shelf.diagnostics, *links.diagnostics, *broken_rules]
    return Atlas(
        cards=links.cards,
        card_ids=tuple(shelf.cards),
        groups=shelf.groups.content or (),
        terms=links.terms,
        figures=shelf.figures,
        figure_credit=shelf.figure_credit,
        references=links.works,
        labels=links.labels,
        assessments=assessments,
        linker=links.linker,
        diagnostics=sorted(dict.fromkeys(problems), key=lambda problem: problem.place),
        sources=shelf.sources,
    )


def _assess_cards(shelf: Shelf, links: Links) -> Iterator[tuple[str, Assessment]]:
    """Every card whose studies could be read, so that a slip elsewhere in it does not hide a wrong rating."""
    for card_id, card in shelf.cards.items():
        if (studies := card.sound_fields.get("studies")) is not None:
            yield card_id, _assess(card, links.published.intersection(study.cite for study in studies))


@remembered
def _assess(card: Document[Card], published: frozenset[str]) -> Assessment:
    return assess(card.sound_fields["studies"], published)
