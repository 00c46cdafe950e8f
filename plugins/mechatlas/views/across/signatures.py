"""Every card's signatures."""

from collections import Counter
from collections.abc import Sequence

from mechatlas import wording
from mechatlas.atlas import Atlas
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.views.badges import Badge, ratings
from mechatlas.views.signatures import OVERALL, SignatureGrid, signature_grid


@immutable()
class CardSignatures:
    id: str
    title: str
    likeness: Badge | None
    grid: SignatureGrid


@immutable()
class AllSignatures:
    size: str
    totals: tuple[tuple[Badge, int], ...]
    cards: tuple[CardSignatures, ...]
    without: int
    """How many cards list none."""


def all_signatures(cards: Sequence[Card], atlas: Atlas) -> AllSignatures:
    listed = tuple(
        CardSignatures(card.id, card.title, ratings(card, atlas.assessments[card.id]).likeness, grid)
        for card in cards
        if (grid := signature_grid(card, atlas))
    )
    counts = Counter(row.overall for card in listed for row in card.grid.rows)
    return AllSignatures(
        size=f"{wording.count(counts.total(), 'signature')} of {wording.count(len(listed), 'mechanism')}",
        totals=tuple((badge, counts[badge]) for badge in OVERALL.values() if counts[badge]),
        cards=listed,
        without=len(cards) - len(listed),
    )
