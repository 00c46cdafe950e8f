"""Keys for the stored results that are made from a loaded atlas. Each stands for all that such a result may show."""

from functools import cache, cached_property

from mechatlas.atlas import Atlas
from mechatlas.cache import Key, digest
from mechatlas.model.card import Card


class Origins:
    def __init__(self, atlas: Atlas, *settings: object) -> None:
        """`settings` are the results' other inputs, which count by their `repr`."""
        self._atlas, self._settings = atlas, settings
        self._of_file = cache(lambda path: digest([path, atlas.sources[path].text]))

    @cached_property
    def shared(self) -> str:
        """The whole atlas, but of a card only what another shows of it, and of a page only what it cites and shows."""
        atlas = self._atlas
        left_out = atlas.page_paths | {card.place().path for card in atlas.cards.values()}
        sources = [source for source in atlas.sources.values() if source.path not in left_out]
        return digest(
            [
                repr((self._settings, atlas.license, list(atlas.references), atlas.figures, atlas.linker.images)),
                repr([self._outline(card) for card in atlas.reading_order]),
                *(image.data for image in atlas.linker.images.values()),
                *(part for source in sources for part in (source.path, source.text)),
            ]
        )

    def of(self, *cards: Card) -> Key:
        """For a result that may show anything of these cards."""
        return [self.shared, *(self._of_file(card.place().path) for card in cards)]

    def _outline(self, card: Card) -> object:
        uses = self._atlas.uses[card.id]
        return card.id, card.title, card.group, card.former_ids, card.related, sorted(uses.terms), uses.works
