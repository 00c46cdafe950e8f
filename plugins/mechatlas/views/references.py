"""A card's list of references, and the list of them all."""

from collections.abc import Sequence

from mechatlas import paths
from mechatlas.atlas import Atlas
from mechatlas.bibliography.work import Work, bare_letters
from mechatlas.immutable import immutable
from mechatlas.prose.tree import CardLink
from mechatlas.views.blocks import Block
from mechatlas.views.glossary import card_links


@immutable()
class References(Block):
    kind = "references"
    works: tuple[Work, ...]


def references(keys: Sequence[str], atlas: Atlas) -> References | None:
    return References(tuple(atlas.references[key] for key in keys)) if keys else None


@immutable()
class Letter:
    title: str
    anchor: str
    works: list[tuple[str, tuple[CardLink, ...]]]
    """Each one's key, and the cards that show it."""


def by_letter(atlas: Atlas) -> list[Letter]:
    """The works in their usual order. One with no author is sorted by its title, and stays under the letter before."""
    letters: dict[str, Letter] = {}
    title = "A"
    for key, work in atlas.references.items():
        if work.creators:
            initial = bare_letters(work.creators[0].family)[:1].upper()
            title = initial if initial.isascii() and initial.isalpha() else "Other"
        letter = letters.setdefault(title, Letter(title, paths.anchor("letter", title), []))
        letter.works.append((key, card_links(atlas.cards_citing[key])))
    return list(letters.values())
