"""A loaded atlas, and the relations that are derived from what its authors wrote."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import Any, TypeVar

from mechatlas import paths
from mechatlas.bibliography.labels import Label
from mechatlas.bibliography.work import Work
from mechatlas.bibliography.writer import as_bibtex
from mechatlas.cache import in_batches
from mechatlas.diagnostics import Diagnostic, Severity
from mechatlas.grouping import group_pairs
from mechatlas.loader.document import Mention
from mechatlas.model.card import Card, Group
from mechatlas.model.glossary import Benchmark, KeyTerm, LocatorFigure, Structure, Term
from mechatlas.model.kinds import CARD, GROUP, KIND_OF, Kind
from mechatlas.model.record import Prose, prose_in
from mechatlas.model.subject import Subject
from mechatlas.model.systems import SystemIndex
from mechatlas.prose.linker import Linker
from mechatlas.rating.assessment import Assessment
from mechatlas.rating.facts import Facts
from mechatlas.source import Source

T = TypeVar("T")


@dataclass(frozen=True)
class Uses:
    """The ids of the terms that a card links, as they first appear, and the keys that it cites, in APA order."""

    terms: tuple[str, ...]
    works: tuple[str, ...]


@dataclass(frozen=True)
class Neighbour:
    """A related card."""

    card: Card
    why: Prose
    is_its_reason: bool
    """Whether `why` was written on that card, and so from its point of view."""


@dataclass(frozen=True, repr=False)
class Atlas:
    records: Mapping[Kind[Any], Mapping[str, Any]]
    """Each kind's records, by id."""
    terms: Mapping[str, Term]
    """Structures, key terms and benchmarks."""
    references: Mapping[str, Work]
    """The cited works, in the order of the reference list."""
    diagnostics: list[Diagnostic]
    card_ids: tuple[str, ...]
    """Those of broken cards too."""
    facts: Facts
    """What the rules were given, apart from each card's date."""
    assessments: Mapping[str, Assessment]
    labels: Mapping[str, Label]
    figures: Mapping[str, LocatorFigure]
    figure_credit: str | None
    linker: Linker
    sources: Mapping[str, Source]
    page_paths: frozenset[str]
    """Those of the sources that are the author's own pages."""
    mentions: list[Mention]
    """Each name that its files use, whether or not anything has it."""
    license: str | None = None
    _per_card: dict[tuple[object, str], Any] = field(default_factory=dict, init=False, compare=False)

    def __repr__(self) -> str:
        return f"<Atlas: {len(self.cards)} cards, {len(self.references)} references, {len(self.errors)} errors>"

    @property
    def subject(self) -> Subject:
        return self.facts.subject

    @property
    def cards(self) -> Mapping[str, Card]:
        return self.records[CARD]

    @property
    def groups(self) -> tuple[Group, ...]:
        """The outermost groups."""
        return tuple(self.records[GROUP].values())

    @property
    def errors(self) -> list[Diagnostic]:
        return [diagnostic for diagnostic in self.diagnostics if diagnostic.severity is Severity.ERROR]

    @property
    def errors_and_warnings(self) -> list[Diagnostic]:
        """What fails a strict check or build."""
        return [diagnostic for diagnostic in self.diagnostics if diagnostic.severity is not Severity.NOTICE]

    @cached_property
    def as_of(self) -> str | None:
        """The atlas's date is that of its latest search. The day of the build would make each build differ."""
        return max((card.as_of for card in self.cards.values()), default=None)

    @cached_property
    def structures(self) -> dict[str, Structure]:
        return {term.id: term for term in self._terms_by_name if isinstance(term, Structure)}

    @cached_property
    def key_terms(self) -> dict[str, KeyTerm]:
        return {term.id: term for term in self._terms_by_name if isinstance(term, KeyTerm)}

    @cached_property
    def benchmarks(self) -> dict[str, Benchmark]:
        return {term.id: term for term in self._terms_by_name if isinstance(term, Benchmark)}

    @cached_property
    def bibtex(self) -> dict[str, str]:
        """Each cited work's entry, as readers get it."""
        return {key: as_bibtex(work) for key, work in self.references.items()}

    @property
    def system_index(self) -> SystemIndex:
        return self.facts.systems

    def facts_for(self, card: Card) -> Facts:
        return replace(self.facts, as_of=card.as_of)

    @cached_property
    def cards_testing(self) -> Mapping[str, list[Card]]:
        """The cards that have a score of each listed system."""

        def tested_on(card: Card) -> set[str]:
            listed = (self.system_index.of(score) for study in card.studies for score in study.systems())
            return {system.id for system in listed if system}

        return group_pairs((system, card) for card in self.reading_order for system in tested_on(card))

    @cached_property
    def group_paths(self) -> dict[str, tuple[Group, ...]]:
        """Each group, in reading order, with those that hold it: outermost first, itself last."""

        def paths(groups: Iterable[Group], above: tuple[Group, ...]) -> Iterator[tuple[Group, ...]]:
            for group in groups:
                yield (*above, group)
                yield from paths(group.groups, (*above, group))

        return {path[-1].id: path for path in paths(self.groups, ())}

    @cached_property
    def cards_in(self) -> Mapping[str, list[Card]]:
        """The cards directly in each group, by title."""
        by_title = sorted(self.cards.values(), key=lambda card: (card.title.casefold().removeprefix("the "), card.id))
        return group_pairs((card.group, card) for card in by_title)

    @cached_property
    def reading_order(self) -> list[Card]:
        return [card for group in self.group_paths for card in self.cards_in[group]]

    @cached_property
    def uses(self) -> dict[str, Uses]:
        prose = {card.id: list(prose_in(card)) for card in self.cards.values()}
        targets = in_batches(prose, self.linker.stored_targets)
        return {card.id: self._uses(card, *targets[card.id]) for card in self.cards.values()}

    def _uses(self, card: Card, linked: list[str], cited: list[str]) -> Uses:
        terms = [*card.ai.key_terms, *(study.benchmark for study in card.studies if study.benchmark)]
        return self._in_order([*linked, *terms], [*cited, *(key for study in card.studies for key in study.works())])

    @cached_property
    def cards_linking(self) -> Mapping[str, list[Card]]:
        return group_pairs((term, card) for card in self.reading_order for term in self.uses[card.id].terms)

    @cached_property
    def cards_citing(self) -> Mapping[str, list[Card]]:
        return group_pairs((key, card) for card in self.reading_order for key in self.shown_on(card).works)

    @cached_property
    def cards_involving(self) -> Mapping[str, list[Card]]:
        """The cards that link each structure, or any of its parts or members."""
        return group_pairs((structure, card) for card in self.reading_order for structure in self.structures_of(card))

    @cached_property
    def parts_of(self) -> Mapping[str | None, list[Structure]]:
        """Under None, the structures that are part of no other."""
        return group_pairs((structure.part_of, structure) for structure in self.structures.values())

    @cached_property
    def groupings_of(self) -> Mapping[str, list[Structure]]:
        """The structures that have each one as a member."""
        return group_pairs((member, grouping) for grouping in self.structures.values() for member in grouping.members)

    @cached_property
    def relations(self) -> Mapping[str, list[Neighbour]]:
        """A relation is written on one card and shown on both. Where both write it, each shows its own reason."""
        written = {(card.id, str(r.card)): r.why for card in self.reading_order for r in card.related}
        both = written | {(b, a): why for (a, b), why in written.items() if (b, a) not in written}
        return group_pairs(
            (card, Neighbour(self.cards[other], why, is_its_reason=(card, other) not in written))
            for (card, other), why in both.items()
            if other in self.cards
        )

    def page_of_term(self, term_id: str) -> tuple[str, str | None]:
        """Its own page, or else its anchor in the glossary."""
        page = KIND_OF[type(self.terms[term_id])].page
        return (page(term_id), None) if page else (paths.GLOSSARY, paths.anchor("term", term_id))

    def lineage(self, structure_id: str) -> list[Structure]:
        """A structure, then its parent, and so on outwards."""
        found: dict[str, Structure] = {}
        structure = self.structures.get(structure_id)
        while structure and structure.id not in found:
            found[structure.id] = structure
            structure = self.structures.get(structure.part_of or "")
        return list(found.values())

    def structures_of(self, card: Card) -> list[str]:
        """The structures that a card links, and all that hold them or have them as members."""
        found: dict[str, None] = {}
        waiting = [term for term in reversed(self.uses[card.id].terms) if term in self.structures]
        while waiting:
            if (structure := waiting.pop()) not in found:
                found[structure] = None
                waiting += (outer.id for outer in (*self.groupings_of[structure], *self.lineage(structure)[1:2]))
        return list(found)

    @cached_property
    def _terms_by_name(self) -> list[Term]:
        return sorted(self.terms.values(), key=lambda term: term.name.casefold())

    def shown_on(self, card: Card) -> Uses:
        """What a card uses, and what the reasons of the cards that relate themselves to it do."""
        own, reasons = self.uses[card.id], [neighbour.why for neighbour in self.relations[card.id]]
        return self.uses_in(reasons, own.terms, own.works) if reasons else own

    def uses_in(self, prose: Iterable[str | None], terms: Iterable[str] = (), works: Iterable[str] = ()) -> Uses:
        """What some prose links and cites, together with the terms and works that are given."""
        linked, cited = self.linker.targets(prose)
        return self._in_order([*linked, *terms], [*cited, *works])

    def _in_order(self, terms: Iterable[str], works: Iterable[str]) -> Uses:
        cited = sorted(self.labels.keys() & works, key=lambda key: self.labels[key].rank)
        return Uses(tuple(dict.fromkeys(terms)), tuple(cited))


def once_per_card(derive: Callable[[Card, Atlas], T]) -> Callable[[Card, Atlas], T]:
    """For what a card's page, its downloads and its PDFs all need. The result is kept as long as the atlas."""

    @wraps(derive)
    def cached(card: Card, atlas: Atlas) -> T:
        if (derive, card.id) not in atlas._per_card:
            atlas._per_card[derive, card.id] = derive(card, atlas)
        result: T = atlas._per_card[derive, card.id]
        return result

    return cached
