"""Prose as a page shows it: parsed, with its terms linked and its citations set."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from mechatlas.citations.labels import Label
from mechatlas.prose import tree
from mechatlas.prose.citations import ending_with_citation, set_citations
from mechatlas.prose.parse import parse
from mechatlas.prose.terms import TermLinker
from mechatlas.prose.tree import Content
from mechatlas.reuse import remembered


@dataclass(frozen=True)
class Linker:
    terms: TermLinker
    labels: Mapping[str, Label]

    def content(self, prose: str | None, *, about: str | None = None, citing: str | None = None) -> Content:
        """A term's own description (`about`) does not link to it. A finding ends by `citing` its study."""
        content = _with_terms(prose, self.terms, about) if prose else ()
        return set_citations(ending_with_citation(content, citing) if citing else content, self.labels)


def targets(prose: Iterable[str | None], terms: TermLinker) -> tuple[list[str], list[str]]:
    """The ids of the terms that some prose links, and the keys that it cites."""
    nodes = tree.walk(block for text in prose if text for block in _with_terms(text, terms, None))
    linked = [node.target for node in nodes if isinstance(node, tree.TermLink)]
    return linked, [node.target for node in nodes if isinstance(node, tree.Cite)]


@remembered
def _with_terms(prose: str, terms: TermLinker, about: str | None) -> Content:
    return terms.link(parse(prose).content, except_for=about)
