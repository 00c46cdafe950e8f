"""What must be true across an atlas's files. Each rule yields its problems as values."""

from collections.abc import Iterator, Mapping

from mechatlas.assess import Assessment
from mechatlas.diagnostics import Diagnostic
from mechatlas.link import Links
from mechatlas.model.card import Card
from mechatlas.model.study import Study
from mechatlas.read.document import Document
from mechatlas.read.folders import Shelf
from mechatlas.reuse import remembered
from mechatlas.rules import answers, glossary, ids, names, ratings, studies


def check(shelf: Shelf, links: Links, assessments: Mapping[str, Assessment]) -> Iterator[Diagnostic]:
    yield from names.unknown_names(shelf, links.mentions)
    yield from ids.repeated_groups(shelf)
    yield from ids.former_ids(shelf)
    yield from ids.relations(shelf)
    yield from ids.clashing_pages(shelf)
    yield from glossary.shared_names(shelf)
    yield from glossary.cycles(shelf)
    for card_id, card in shelf.cards.items():
        # A rating is not judged by studies that are themselves mistaken.
        if problems := _within(card):
            yield from problems
        elif card_id in assessments:
            yield from ratings.check(card, assessments[card_id], links.works)


@remembered
def _within(card: Document[Card]) -> list[Diagnostic]:
    return [*answers.check(card), *(problem for study in card.every(Study) for problem in studies.check(study))]
