"""Prose as a page shows it: parsed, with its terms linked and its citations set."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from mechatlas.bibliography.labels import Label
from mechatlas.cache import Cache, digest
from mechatlas.immutable import immutable
from mechatlas.model.image import Image
from mechatlas.prose import tree
from mechatlas.prose.citations import set_citations
from mechatlas.prose.findings import with_citation
from mechatlas.prose.parse import Parsed, parse
from mechatlas.prose.terms import TermLinker
from mechatlas.prose.tree import Content, Node

Targets = tuple[list[str], list[str]]


@immutable()
class Linker:
    terms: TermLinker
    labels: Mapping[str, Label]
    aliases: Mapping[str, str]
    """The key that each of biblatex's `ids` stands for."""
    images: Mapping[str, Image]
    """The pictures that prose shows, by name."""
    cache: Cache

    def content(self, prose: str | None, *, about: str | None = None, citing: str | None = None) -> Content:
        """A term's own description (`about`) does not link to it. A finding ends by `citing` its study."""
        if not prose:
            return ()
        content = self._with_terms(prose, about)
        content = set_citations(with_citation(content, citing) if citing else content, self.labels)
        return tree.rewrite(content, self._with_image) if "![" in prose else content

    def targets(self, prose: Iterable[str | None]) -> Targets:
        """The ids of the terms that some prose links, and the keys that it cites."""
        nodes = tree.walk(block for text in prose if text for block in self._with_terms(text, None))
        linked = [node.target for node in nodes if isinstance(node, tree.TermLink)]
        return linked, [node.target for node in nodes if isinstance(node, tree.Cite)]

    def stored_targets(self, records: Sequence[Sequence[str]]) -> list[Targets]:
        """The `targets` of each record's prose, with no need to parse what an earlier run has seen."""
        key = "targets", self._names_digest, *map(digest, records)
        return self.cache.store.result(list[Targets], key, lambda: list(map(self.targets, records)))

    @cached_property
    def _names_digest(self) -> str:
        return digest([repr((self.terms.names, self.aliases))])

    def with_keys(self, content: Content) -> Content:
        """With each work that is cited by an alias cited by its key."""

        def change(node: Node | str) -> Content | None:
            if not isinstance(node, tree.Cite):
                return None
            key = self.aliases.get(node.target, node.target)
            return (replace(node, target=key, prefix=self.with_keys(node.prefix), suffix=self.with_keys(node.suffix)),)

        return tree.rewrite(content, change) if self.aliases else content

    def _with_image(self, node: Node | str) -> Content | None:
        return (replace(node, image=self.images.get(node.name)),) if isinstance(node, tree.Figure) else None

    def _with_terms(self, prose: str, about: str | None) -> Content:
        return self.with_keys(self.cache.call(_link_terms, self.terms, self.cache.call(parse, prose), about))


def _link_terms(terms: TermLinker, parsed: Parsed, about: str | None) -> Content:
    return terms.link(parsed.content, except_for=about)
