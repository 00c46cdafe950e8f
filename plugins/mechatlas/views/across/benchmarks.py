"""A benchmark, with the mechanisms that it tests, its baselines, and its scores by release date."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from mechatlas import wording
from mechatlas.atlas import Atlas
from mechatlas.grouping import grouped
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.glossary import Benchmark
from mechatlas.model.study import Comparison, Curve
from mechatlas.model.systems import name_key
from mechatlas.model.vocabulary import Better
from mechatlas.prose.citations import in_running_text
from mechatlas.prose.tree import CardLink, Content, plain_text
from mechatlas.views.across.charts import Chart
from mechatlas.views.across.scores import Score, ScoreRow, score_row
from mechatlas.views.across.timeline import best_score, has_several_dates, in_years, time_plot
from mechatlas.views.anchors import plot_anchors
from mechatlas.views.figures import Note
from mechatlas.views.glossary import card_links
from mechatlas.views.study import figures_of

_ONLY_ON_THE_CARD = ("Whiskers", "Hollow marks")
"""Notes on marks that the card's own plot has."""


@immutable()
class MeasureSource:
    """A plot on a card, from which some of a measure's scores come."""

    card: CardLink
    plot: str
    work: Content
    notes: tuple[Note, ...]


@immutable()
class Measure:
    """The scores on one scale, from one study or several."""

    anchor: str
    title: str
    card: CardLink
    """The one that has the best score."""
    direction: str
    has_people: bool
    sources: tuple[MeasureSource, ...]
    rows: tuple[ScoreRow, ...]
    """The newest first, and those with no date last."""
    best: ScoreRow
    """That of the best score with no help from people, if there is one."""
    has_best: bool
    chart: Chart | None


@immutable()
class BenchmarkSummary:
    id: str
    cards: tuple[CardLink, ...]
    """Those with a study that ran it."""
    curves: tuple[tuple[str, str, str], ...]
    """The metric, the card and the anchor of each curve."""
    measures: int
    baselines: int
    systems: int
    newest: str


def benchmark_summary(benchmark: Benchmark, cards: Sequence[Card], scores: Sequence[Score]) -> BenchmarkSummary:
    newest = max((score for score in scores if score.released), key=in_years, default=None)
    curves = [(card, *found) for card in cards for found in _curves(benchmark, card)]
    with_people = [isinstance(inside[0].numbers, Comparison) for inside in _by_measure(scores).values()]
    with_people += [bool(curve.humans) for _, curve, _ in curves]
    return BenchmarkSummary(
        id=benchmark.id,
        cards=card_links(cards),
        curves=tuple((curve.metric, card.id, anchor) for card, curve, anchor in curves),
        measures=len(with_people),
        baselines=sum(with_people),
        systems=len({name_key(score.listed.name if score.listed else score.system.name) for score in scores}),
        newest=wording.date(newest.released[:7]) if newest and newest.released else "",
    )


def _curves(benchmark: Benchmark, card: Card) -> Iterator[tuple[Curve, str]]:
    for (place, index), anchor in plot_anchors(card.studies).items():
        study = card.studies[place]
        if study.benchmark == benchmark.id and isinstance(curve := study.plotted[index], Curve):
            yield curve, anchor


def _by_measure(scores: Sequence[Score]) -> dict[int, list[Score]]:
    """Each measure's scores, under the number of its first plot. A score that two cards record is given once.

    Plots from several studies are one measure if they have the same name, scale and human baseline. Two plots in one
    study never are.
    """
    found: dict[Hashable, tuple[int, list[Score]]] = {}
    in_study: Counter[Hashable] = Counter()
    for number, plotted in enumerate(grouped(scores, lambda score: (score.card.id, score.position)).values(), 1):
        first, numbers = plotted[0], plotted[0].numbers
        people = numbers.humans.score if isinstance(numbers, Comparison) else None
        scale = numbers.unit, numbers.scale, numbers.better
        key = name_key(numbers.metric), scale, people, first.band and first.band.ends
        in_study[first.card.id, first.position[0], key] += 1
        _, known = found.setdefault((key, in_study[first.card.id, first.position[0], key]), (number, []))
        recorded = set(map(_result, known))
        known += (score for score in plotted if _result(score) not in recorded)
    return dict(found.values())


def _result(score: Score) -> Hashable:
    system = score.system
    return system.cite or score.study.cite, name_key(system.name), score.study.locus_of(system), system.score


def _chart_anchor(benchmark: Benchmark, number: int) -> str:
    return f"plot-benchmark-{benchmark.id}-{number}"


def chart_anchors(benchmark: Benchmark, scores: Sequence[Score]) -> list[str]:
    """Much cheaper than the charts themselves."""
    return [_chart_anchor(benchmark, n) for n, inside in _by_measure(scores).items() if has_several_dates(inside)]


def measures(benchmark: Benchmark, scores: Sequence[Score], atlas: Atlas) -> Iterator[Measure]:
    by_number = _by_measure(scores)
    names = Counter(name_key(inside[0].numbers.metric) for inside in by_number.values())
    for number, inside in by_number.items():
        first, numbers, best = inside[0], inside[0].numbers, best_score(inside)
        plots = grouped(inside, lambda score: (score.card.id, score.position)).values()
        sources = tuple(_source(plotted[0], atlas) for plotted in plots)
        ordered = sorted(inside, key=lambda s: (in_years(s) if s.released else 0, s.released, s.merit), reverse=True)
        rows = tuple(score_row(score, atlas) for score in ordered)
        work = f" ({atlas.labels[first.study.cite]})" if names[name_key(numbers.metric)] > 1 else ""
        title, anchor = numbers.metric + work, _chart_anchor(benchmark, number)
        yield Measure(
            anchor=f"scores-{number}",
            title=title,
            card=card_links([best.card])[0],
            direction=wording.sentence_case(numbers.better.label),
            has_people=isinstance(numbers, Comparison),
            sources=sources,
            rows=rows,
            best=score_row(best, atlas),
            has_best=numbers.better is not Better.NEITHER,
            chart=_chart(anchor, f"{benchmark.name}: {title}", inside, sources) if has_several_dates(inside) else None,
        )


def _source(score: Score, atlas: Atlas) -> MeasureSource:
    figure = figures_of(score.card, atlas).at(*score.position)
    notes = tuple(note for note in figure.notes if note.label not in _ONLY_ON_THE_CARD)
    work = in_running_text(score.study.cite, atlas.labels)
    return MeasureSource(card_links([score.card])[0], score.plot, (work,), notes)


def _chart(anchor: str, title: str, scores: Sequence[Score], sources: Sequence[MeasureSource]) -> Chart:
    plot = time_plot(scores)
    undated = sum(not score.released for score in scores)
    subtitle = ["Scores by each system’s release date."]
    if any(point.is_record for point in plot.points):
        among = ", of those with a date" if undated else ""
        subtitle.append(f"The line follows the best unassisted score so far{among}.")
    if any(len(score.released or "") == 4 for score in scores):
        subtitle.append("Where only the year is known, the mark is in its middle.")
    if undated:
        subtitle.append(f"At the right, {wording.count(undated, 'score has', 'scores have')} no date.")
    if sources[1:]:
        subtitle.append(f"They come from {len(sources):,} studies, whose set-ups may differ.")
    caveats = tuple(
        f"{note.label}{f', in {plain_text(source.work)}' if sources[1:] else ''}: {plain_text(note.text)}"
        for source in sources
        for note in source.notes
    )
    return Chart(anchor, title, " ".join(subtitle), plot, caveats, tuple(scores))
