"""Where the cards' text names a listed system."""

from collections.abc import Iterator, Mapping, Sequence

from mechatlas.atlas import Atlas
from mechatlas.grouping import group_pairs
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.glossary import ListedSystem
from mechatlas.model.record import prose_in
from mechatlas.prose.tree import CardLink, Content
from mechatlas.views.glossary import card_links

MOST_QUOTED = 40
"""Where more cards than this name a system, its page only lists them."""


@immutable()
class SystemMention:
    card: CardLink
    spellings: tuple[str, ...]
    """How the card writes the system's name."""
    findings: tuple[Content, ...]


def cards_naming(cards: Sequence[Card], atlas: Atlas) -> Mapping[str, list[Card]]:
    """By the system's id."""
    return group_pairs(
        (system, card)
        for card in cards
        for system in {system.id for system, _ in atlas.system_index.named_in(_text(card))}
    )


def mentions(system: ListedSystem, cards: Sequence[Card], atlas: Atlas) -> Iterator[SystemMention]:
    """`cards` are those that name it."""

    def spellings(text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(words for named, words in atlas.system_index.named_in(text) if named is system))

    for card, link in zip(cards, card_links(cards), strict=True):
        findings = (
            atlas.linker.content(finding, citing=study.cite)
            for study in (card.studies if len(cards) <= MOST_QUOTED else ())
            for finding in study.findings
            if spellings(finding)
        )
        yield SystemMention(link, spellings(_text(card)), tuple(findings))


def _text(card: Card) -> str:
    return "\n\n".join(prose_in(card))
