"""The systems and the benchmarks as the book's back matter lists them."""

from collections.abc import Iterator

from mechatlas.atlas import Atlas
from mechatlas.immutable import immutable
from mechatlas.model.glossary import Benchmark
from mechatlas.prose.tree import CardLink
from mechatlas.views.across.evidence import Evidence
from mechatlas.views.across.scores import ScoreRow
from mechatlas.views.badges import Badge
from mechatlas.views.glossary import TermView, card_links, term_view


@immutable()
class AppendixRow:
    card: CardLink
    metric: str
    people: str
    score: str
    system: str
    standing: Badge
    caveat: str


@immutable()
class PrintedSystem:
    name: str
    facts: tuple[str, ...]
    answer: str
    lines: tuple[AppendixRow, ...]
    curves: tuple[CardLink, ...]
    """The cards that have it in a curve."""
    mentioned: tuple[CardLink, ...]


@immutable()
class PrintedBenchmark:
    term: TermView
    tested: tuple[CardLink, ...]
    lines: tuple[AppendixRow, ...]
    """The best score on each measure."""


def printed_systems(evidence: Evidence) -> Iterator[PrintedSystem]:
    """By name, since a book has no search."""
    for system in sorted(evidence.systems, key=lambda system: system.name.casefold()):
        view = evidence.system_view(system)
        lines = tuple(_line(tested.card, row) for tested in view.tested for row in tested.rows)
        curves = tuple(tested.card for tested in view.tested if tested.curves)
        yield PrintedSystem(
            view.name, view.facts, view.answer, lines, curves, card_links(evidence.cards_naming(system))
        )


def printed_benchmark(benchmark: Benchmark, evidence: Evidence, atlas: Atlas) -> PrintedBenchmark:
    lines = tuple(_line(measure.card, measure.best) for measure in evidence.measures(benchmark) if measure.has_best)
    return PrintedBenchmark(term_view(benchmark, atlas), evidence.benchmark_summary(benchmark).cards, lines)


def _line(card: CardLink, row: ScoreRow) -> AppendixRow:
    return AppendixRow(
        card, row.metric, row.people, row.score, row.system, row.standing, row.caveat.lower().removeprefix("void, ")
    )
