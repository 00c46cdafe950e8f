"""Prose is parsed once, the works that it cites are read and labelled, and its terms are linked."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from mechatlas.bibliography.labels import Label
from mechatlas.bibliography.work import Work
from mechatlas.cache import Cache, digest, in_batches
from mechatlas.diagnostics import Diagnostic, Place, Severity, limit_repeats
from mechatlas.loader.document import Document, Mention
from mechatlas.loader.files import Files
from mechatlas.loader.folders import Contents
from mechatlas.loader.images import read_images
from mechatlas.loader.stored_library import StoredLibrary
from mechatlas.model.glossary import Term
from mechatlas.model.image import Image
from mechatlas.model.kinds import TERM_KINDS
from mechatlas.model.record import CardId, WorkKey
from mechatlas.prose import tree
from mechatlas.prose.inline import SpanDiagnostic
from mechatlas.prose.linker import Linker
from mechatlas.prose.page import scan
from mechatlas.prose.parse import parse
from mechatlas.prose.summary import NameInProse, ProseSummary, names_in, summary
from mechatlas.prose.terms import TermLinker
from mechatlas.prose.tree import Node
from mechatlas.settings import Settings
from mechatlas.source import Source

_KINDS: dict[str, object] = {
    tree.Cite.__name__: WorkKey,
    tree.TermLink.__name__: Term,
    tree.CardLink.__name__: CardId,
    tree.Figure.__name__: Image,
}


@dataclass(frozen=True)
class Links:
    terms: dict[str, Term]
    works: dict[str, Work]
    """The cited works, in the order of the reference list."""
    labels: dict[str, Label]
    linker: Linker
    mentions: list[Mention]
    diagnostics: list[Diagnostic]


def link(
    contents: Contents,
    files: Files,
    settings: Settings,
    cache: Cache,
    pictures: Mapping[str, Image],
    *,
    all_references: bool,
) -> Links:
    found = list(in_batches(contents.documents, lambda batch: cache.call(_in_documents, batch, cache)).values())
    found += [cache.call(_in_page, page) for page in contents.pages.values()]
    aliases = contents.library.aliases
    mentions = [_with_key(mention, aliases) for in_file, _ in found for mention in in_file]
    cited = frozenset(mention.name for mention in mentions if mention.kind is WorkKey)
    works, labels, diagnostics = cache.call(_read_works, contents.library, cited, all_references)
    unchecked = [mention for mention in mentions if mention.kind is Image and mention.name not in pictures]
    images, image_diagnostics = read_images(files, settings, unchecked, cache)
    terms = {term.id: term for kind in TERM_KINDS for term in contents[kind].records.values()}
    names = tuple((name, term.id) for term in terms.values() for name in (term.name, *term.aliases))
    return Links(
        terms=terms,
        works=works,
        labels=labels,
        linker=Linker(cache.call(TermLinker, names), labels, aliases, {**pictures, **images}, cache),
        mentions=mentions,
        diagnostics=[*(diagnostic for _, in_file in found for diagnostic in in_file), *diagnostics, *image_diagnostics],
    )


def _with_key(mention: Mention, aliases: Mapping[str, str]) -> Mention:
    is_alias = mention.kind is WorkKey and mention.name in aliases
    return replace(mention, name=aliases[mention.name]) if is_alias else mention


def _in_documents(documents: Sequence[Document[object]], cache: Cache) -> list[tuple[list[Mention], list[Diagnostic]]]:
    summaries = cache.store.result(
        list[list[ProseSummary]],
        ["prose", *(digest(document.prose) for document in documents)],
        lambda: [[summary(cache.call(parse, prose)) for prose in document.prose] for document in documents],
    )
    return list(map(_in_document, documents, summaries))


def _in_document(document: Document[object], summaries: list[ProseSummary]) -> tuple[list[Mention], list[Diagnostic]]:
    mentions, diagnostics = list(document.mentions), list(document.diagnostics)
    for prose, found in zip(document.prose, summaries, strict=True):
        mentions += _mentions(found.names, prose.locate)
        diagnostics += _located(found.diagnostics, prose.locate)
    return mentions, diagnostics


def _in_page(page: Source) -> tuple[list[Mention], list[Diagnostic]]:
    scanned = scan(page.text)
    nodes: dict[Severity, list[Node]] = {}
    for find in scanned.finds:
        is_included = page.place(find.span.start).path != page.path
        nodes.setdefault(find.severity(is_included=is_included), []).append(find.node)
    mentions = [
        replace(mention, severity=severity)
        for severity in nodes
        for mention in _mentions(names_in(nodes[severity]), page.place)
    ]
    diagnostics = _located(scanned.diagnostics, page.place)
    return mentions, [d if d.path == page.path else replace(d, severity=Severity.WARNING) for d in diagnostics]


def _read_works(
    library: StoredLibrary, cited: frozenset[str], everything: bool
) -> tuple[dict[str, Work], dict[str, Label], list[Diagnostic]]:
    works, diagnostics = library.read(cited, everything=everything)
    labels = library.labels(works)
    return {key: works[key] for key in labels}, labels, diagnostics


def _mentions(names: Iterable[NameInProse], locate: Callable[[int, int], Place]) -> Iterator[Mention]:
    return (Mention(_KINDS[node], name, partial(locate, span.start, span.width)) for node, name, span in names)


def _located(diagnostics: Sequence[SpanDiagnostic], locate: Callable[[int, int], Place]) -> list[Diagnostic]:
    shown = limit_repeats(diagnostics, lambda diagnostic: diagnostic.message)
    return [Diagnostic(d.severity, d.code, locate(d.span.start, d.span.width), d.message, d.hint) for d in shown]
