"""The book: the whole atlas or some of its cards, with the terms and references that they need."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from mechatlas.atlas import Atlas
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.prose import tree
from mechatlas.prose.tree import Content
from mechatlas.views import overview
from mechatlas.views.across.appendix import PrintedBenchmark, PrintedSystem, printed_benchmark, printed_systems
from mechatlas.views.across.charts import Chart
from mechatlas.views.across.evidence import Evidence
from mechatlas.views.card import full_title
from mechatlas.views.glossary import TermView, term_view
from mechatlas.views.method import Method, method
from mechatlas.views.site_info import SiteInfo
from mechatlas.views.works import WorkView, work_view


@immutable()
class Part:
    id: str
    title: str
    within: tuple[str, ...]
    description: Content
    cards: tuple[Card, ...]


@immutable()
class Book:
    """With one card it is a handout, which has no front matter."""

    title: str
    subtitle: str
    site_info: SiteInfo
    as_of: str | None
    """The latest day of any card's evidence."""
    overview: overview.Overview | None
    method: Method | None
    parts: tuple[Part, ...]
    structures: tuple[TermView, ...]
    key_terms: tuple[TermView, ...]
    works: tuple[str, ...]
    """Their keys, in the order of the reference list."""
    figure_credit: str | None
    is_course_pack: bool = False
    overview_chart: Chart | None = None
    progress_chart: Chart | None = None
    systems: tuple[PrintedSystem, ...] = ()
    benchmarks: tuple[PrintedBenchmark, ...] = ()
    """A handout has them among its key terms instead."""

    @property
    def terms(self) -> tuple[TermView, ...]:
        return *self.structures, *self.key_terms, *(benchmark.term for benchmark in self.benchmarks)


def select(atlas: Atlas, ids: Collection[str]) -> list[Card]:
    """The cards that have one of these ids, or are anywhere inside a group that has."""
    return [
        card
        for card in atlas.reading_order
        if card.id in ids or any(group.id in ids for group in atlas.group_paths[card.group])
    ]


def book(atlas: Atlas, site_info: SiteInfo, only: Sequence[Card] | None = None) -> Book:
    cards = atlas.reading_order if only is None else only
    is_handout = only is not None and len(cards) == 1
    front = None if is_handout else overview.overview(cards, atlas)
    parts = tuple(_parts(cards, atlas))
    linked = atlas.terms if only is None else {term for card in cards for term in atlas.uses[card.id].terms}
    structures, key_terms = (
        tuple(term_view(term, atlas) for term in terms.values() if term.id in linked)
        for terms in (atlas.structures, atlas.key_terms | (atlas.benchmarks if is_handout else {}))
    )
    evidence = Evidence(() if is_handout else cards, atlas)
    benchmarks = tuple(
        printed_benchmark(benchmark, evidence, atlas)
        for benchmark in atlas.benchmarks.values()
        if benchmark.id in linked and not is_handout
    )
    terms = (*structures, *key_terms, *(benchmark.term for benchmark in benchmarks))
    other_prose = [(*term.placement, *term.description) for term in terms]
    other_prose += [section.description for section in front.sections] if front else []
    cited = {node.target for prose in other_prose for node in tree.walk(prose) if isinstance(node, tree.WorkLink)}
    cited.update(key for card in cards for key in atlas.shown_on(card).works)
    return Book(
        title=full_title(cards[0]) if is_handout else site_info.name,
        subtitle=site_info.description or "",
        site_info=site_info,
        as_of=max((f"{card.as_of}-01"[:10] for card in cards), default=None),
        overview=front,
        method=None if is_handout else method(atlas.subject),
        parts=parts,
        structures=structures,
        key_terms=key_terms,
        works=tuple(key for key in atlas.references if key in cited),
        figure_credit=atlas.figure_credit if any(term.locator for term in structures) else None,
        overview_chart=evidence.overview_chart,
        progress_chart=evidence.progress_chart if evidence.systems else None,
        systems=tuple(printed_systems(evidence)),
        benchmarks=benchmarks,
    )


def work_views(book: Book, atlas: Atlas) -> tuple[WorkView, ...]:
    """A course pack leaves out what each work is about."""
    views = (work_view(atlas.references[key], atlas.labels[key]) for key in book.works)
    return tuple(replace(view, about=()) if book.is_course_pack else view for view in views)


def _parts(cards: Sequence[Card], atlas: Atlas) -> Iterator[Part]:
    for group_id in dict.fromkeys(card.group for card in cards):
        *outer, group = atlas.group_paths[group_id]
        own = tuple(card for card in cards if card.group == group_id)
        yield Part(group.id, group.title, tuple(g.title for g in outer), atlas.linker.content(group.description), own)
