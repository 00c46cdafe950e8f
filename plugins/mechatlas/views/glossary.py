"""A structure, a key term or a benchmark, as its tooltip and its page show it."""

import re
from collections.abc import Iterable, Sequence

from mechatlas import wording
from mechatlas.atlas import Atlas
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.glossary import Benchmark, Structure, Term
from mechatlas.prose.citations import in_running_text
from mechatlas.prose.tree import CardLink, Content, Strong, TermLink, WebLink, walk
from mechatlas.views.blocks import Block


@immutable()
class Locator:
    """A structure's figure."""

    id: str
    name: str
    alt: str
    caption: str | None
    caution: str | None
    """The note in a word, for a figure too small to carry it."""
    size: tuple[int, int] | None


@immutable()
class Locators(Block):
    kind = "locators"
    items: tuple[Locator, ...]


@immutable()
class KeyTerms(Block):
    kind = "key-terms"
    items: tuple[Content, ...]


@immutable()
class TermView:
    id: str
    name: str
    aliases: tuple[str, ...]
    placement: Content
    """"Nucleus in the dorsal striatum", or "Key term"."""
    summary: str
    description: Content
    cards: tuple[CardLink, ...]
    """Those that mention the term itself."""
    cards_on_parts: tuple[CardLink, ...] = ()
    """Those that mention only a structure's parts or members."""
    locator: Locator | None = None
    parts: tuple[str, ...] = ()
    members: tuple[str, ...] = ()
    groupings: tuple[TermLink, ...] = ()
    uberon: str | None = None
    uberon_url: str | None = None
    regions: tuple[str, ...] = ()
    figure_note: str | None = None

    @property
    def its_parts(self) -> str:
        return "its parts or members" if self.parts and self.members else "its members" if self.members else "its parts"


def card_links(cards: Iterable[Card]) -> tuple[CardLink, ...]:
    return tuple(CardLink((card.title,), card.id) for card in cards)


def key_terms(ids: Sequence[str], atlas: Atlas) -> KeyTerms | None:
    terms = [atlas.terms[term_id] for term_id in ids]
    items = tuple((Strong((TermLink((term.name,), term.id), ":")), f" {term.summary}") for term in terms)
    return KeyTerms(items) if items else None


def locators(content: Content, atlas: Atlas) -> Locators | None:
    """The figures of the structures that some prose names."""
    named = dict.fromkeys(node.target for node in walk(content) if isinstance(node, TermLink))
    items = tuple(filter(None, (locator(term, atlas) for term in named)))
    return Locators(items) if items else None


def locator(term_id: str, atlas: Atlas) -> Locator | None:
    if term_id not in atlas.figures:
        return None
    figure, structure = atlas.figures[term_id], atlas.structures[term_id]
    alt = figure.title or f"Where the {_in_sentence(structure.name)} lies in the brain"
    note = structure.figure_note
    word = re.search(r"\b(approximate|partial)\b", note or "", re.IGNORECASE)
    caution = word.group().lower() if word else note and "see its note"
    return Locator(term_id, structure.name, alt, figure.caption, caution, figure.size)


def term_view(term: Term, atlas: Atlas) -> TermView:
    description = atlas.linker.content(term.description, about=term.id)
    cards = card_links(atlas.cards_linking[term.id])
    if not isinstance(term, Structure):
        return TermView(term.id, term.name, term.aliases, _noun(term, atlas), term.summary, description, cards)
    placement: Content = (wording.sentence_case(term.kind),)
    if term.part_of:
        parent = atlas.structures[term.part_of]
        placement += (" in the ", TermLink((_in_sentence(parent.name),), parent.id))
    return TermView(
        id=term.id,
        name=term.name,
        aliases=term.aliases,
        placement=placement,
        summary=term.summary,
        description=description,
        cards=cards,
        cards_on_parts=card_links(c for c in atlas.cards_involving[term.id] if term.id not in atlas.uses[c.id].terms),
        locator=locator(term.id, atlas),
        parts=tuple(part.id for part in atlas.parts_of[term.id]),
        members=term.members,
        groupings=tuple(TermLink((_in_sentence(outer.name),), outer.id) for outer in atlas.groupings_of[term.id]),
        uberon=term.uberon,
        uberon_url=term.uberon and f"https://purl.obolibrary.org/obo/{term.uberon.replace(':', '_')}",
        regions=term.regions,
        figure_note=term.figure_note,
    )


def _noun(term: Term, atlas: Atlas) -> Content:
    if not isinstance(term, Benchmark):
        return ("Key term",)
    work: Content = (", from ", in_running_text(term.cite, atlas.labels)) if term.cite else ()
    return "Benchmark", *work, *((" · ", WebLink(("its site",), term.url)) if term.url else ())


def _in_sentence(name: str) -> str:
    """A name loses its opening capital, unless it starts with an abbreviation (CA1) or an eponym (Broca's)."""
    return name[0].lower() + name[1:] if re.match(r"[^\W\d_][a-z-]+(?![\w'’])", name) else name
