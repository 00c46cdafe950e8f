"""The relations between cards, as a map and as a list."""

from collections import Counter
from collections.abc import Iterator

from mechatlas import paths
from mechatlas.atlas import Atlas
from mechatlas.immutable import immutable
from mechatlas.model.card import Card, Group
from mechatlas.prose.tree import CardLink
from mechatlas.views.blocks import Definition

MOST_NODES = 72
"""With more cards than this the map joins groups instead, and the list leaves the reasons to the cards."""


@immutable()
class MapNode:
    name: str
    anchor: str
    """Its place in the list."""
    cluster: Group | None


@immutable()
class RelationMap:
    nodes: tuple[MapNode, ...]
    edges: dict[tuple[int, int], int]
    """The number of relations between two nodes, by their positions, the lower first."""


@immutable()
class Related:
    card: Card
    anchor: str
    others: tuple[Definition, ...]


@immutable()
class Relations:
    count: int
    is_by_group: bool
    map: RelationMap | None
    groups: tuple[tuple[Group, tuple[Related, ...]], ...]


def related_cards(card: Card, atlas: Atlas, *, with_reasons: bool = True) -> Iterator[Definition]:
    """A reason that the other card gives is marked as that card's, since it may say "this" of itself."""
    for other in atlas.relations[card.id]:
        link, tag = CardLink((other.card.title,), other.card.id), "in that card’s words" if other.is_its_reason else ""
        yield Definition((link,), tag, atlas.linker.content(other.why) if with_reasons else ())


def relations(atlas: Atlas) -> Relations:
    is_by_group = len(atlas.cards) > MOST_NODES
    pairs = dict.fromkeys(
        (min(card.id, other.card.id), max(card.id, other.card.id))
        for card in atlas.reading_order
        for other in atlas.relations[card.id]
    )
    groups = [path[-1] for group, path in atlas.group_paths.items() if atlas.cards_in[group]]

    def related(card: Card) -> Related:
        others = related_cards(card, atlas, with_reasons=not is_by_group)
        return Related(card, paths.anchor("card", card.id), tuple(others))

    if is_by_group:
        nodes = [MapNode(group.title, paths.anchor("group", group.id), None) for group in groups]
        place = {card.id: number for number, group in enumerate(groups) for card in atlas.cards_in[group.id]}
    else:
        nodes = [
            MapNode(c.title, paths.anchor("card", c.id), atlas.group_paths[c.group][-1]) for c in atlas.reading_order
        ]
        place = {card.id: number for number, card in enumerate(atlas.reading_order)}
    edges = Counter((min(place[a], place[b]), max(place[a], place[b])) for a, b in pairs if place[a] != place[b])
    return Relations(
        count=len(pairs),
        is_by_group=is_by_group,
        map=RelationMap(tuple(nodes), edges) if edges and len(nodes) <= MOST_NODES else None,
        groups=tuple((group, tuple(map(related, atlas.cards_in[group.id]))) for group in groups),
    )
