"""Prose is parsed once, the works that it cites are read and labelled, and its terms are linked."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from mechatlas.citations.labels import Label, settle_labels
from mechatlas.diagnostics import Diagnostic, Place, error, without_floods
from mechatlas.model.card import Card
from mechatlas.model.glossary import Term
from mechatlas.model.record import CardId, WorkKey
from mechatlas.prose import tree
from mechatlas.prose.inline import Flaw
from mechatlas.prose.linker import Linker
from mechatlas.prose.page import scan
from mechatlas.prose.parse import parse
from mechatlas.prose.terms import TermLinker
from mechatlas.prose.tree import Node
from mechatlas.read.bibtex import Library
from mechatlas.read.document import Document, Mention
from mechatlas.read.folders import Shelf
from mechatlas.read.text import Source
from mechatlas.reuse import remembered
from mechatlas.work import Work

_KINDS: dict[type[Node], object] = {tree.Cite: WorkKey, tree.TermLink: Term, tree.CardLink: CardId}
_term_linker = remembered(TermLinker)


@dataclass(frozen=True)
class Links:
    cards: dict[str, Card]
    terms: dict[str, Term]
    works: dict[str, Work]
    """The cited works, in the order of the reference list."""
    labels: dict[str, Label]
    published: frozenset[str]
    linker: Linker
    mentions: list[Mention]
    diagnostics: list[Diagnostic]


def link(shelf: Shelf, *, all_references: bool) -> Links:
    found = [*map(_in_document, shelf.documents), *map(_in_page, shelf.pages.values())]
    mentions = [mention for in_file, _ in found for mention in in_file]
    cited = frozenset(mention.name for mention in mentions if mention.kind is WorkKey)
    works, labels, faults = _read_works(shelf.library, cited, all_references)
    glossary = (*shelf.structures.values(), *shelf.key_terms.values())
    terms: dict[str, Term] = {document.content.id: document.content for document in glossary if document.content}
    names = tuple((name, term.id) for term in terms.values() for name in (term.name, *term.aliases))
    return Links(
        cards={card_id: document.content for card_id, document in shelf.cards.items() if document.content},
        terms=terms,
        works=works,
        labels=labels,
        published=frozenset(key for key, work in works.items() if work.published),
        linker=Linker(_term_linker(names), labels),
        mentions=mentions,
        diagnostics=[*(problem for _, in_file in found for problem in in_file), *faults],
    )


@remembered
def _in_document(document: Document[object]) -> tuple[list[Mention], list[Diagnostic]]:
    mentions, diagnostics = list(document.mentions), list(document.diagnostics)
    for prose in document.prose:
        parsed = parse(prose)
        mentions += _pointers(parsed.content, prose.locate)
        diagnostics += _errors(parsed.flaws, prose.locate)
    return mentions, diagnostics


@remembered
def _in_page(page: Source) -> tuple[list[Mention], list[Diagnostic]]:
    scanned = scan(page.text)
    return list(_pointers((find.node for find in scanned.finds), page.place)), _errors(scanned.flaws, page.place)


@remembered
def _read_works(
    library: Library, cited: frozenset[str], everything: bool
) -> tuple[dict[str, Work], dict[str, Label], list[Diagnostic]]:
    works, faults = library.read(cited, everything=everything)
    labels = settle_labels(works.values())
    return {key: works[key] for key in labels}, labels, faults


def _pointers(content: Iterable[Node | str], locate: Callable[[int, int], Place]) -> Iterator[Mention]:
    pointers = [node for node in tree.walk(content) if isinstance(node, tree.Pointer)]
    for node in without_floods(pointers, lambda node: (type(node).__name__, node.target)):
        yield Mention(_KINDS[type(node)], node.target, partial(locate, node.span.start, node.span.width))


def _errors(flaws: Sequence[Flaw], locate: Callable[[int, int], Place]) -> list[Diagnostic]:
    told = without_floods(flaws, lambda flaw: flaw.message)
    return [error(flaw.code, locate(flaw.span.start, flaw.span.width), flaw.message, flaw.hint) for flaw in told]
