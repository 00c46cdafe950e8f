"""What a downloaded plot says. It goes into talks without its page, so nothing that qualifies it may stay behind."""

from collections.abc import Iterator, Sequence

from mechatlas import paths, wording
from mechatlas.atlas import Atlas
from mechatlas.bibliography.work import plain
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.study import Comparison, Curve, ScoreSet
from mechatlas.model.vocabulary import Drafter, Task
from mechatlas.prose.tree import plain_text
from mechatlas.rating.assessment import Verdict
from mechatlas.rating.verdict_reasons import against_the_band, grade, void_because, why
from mechatlas.versions.revision import revision
from mechatlas.views.credit import reviewed
from mechatlas.views.figures import Figures, FigureView
from mechatlas.views.site_info import SiteInfo
from mechatlas.views.study import figures_of, study_facts


@immutable()
class PlotCaption:
    title: str
    lead: tuple[str, ...]
    """Above the plot: the result, how certain it is, and who drafted it."""
    notes: tuple[str, ...]


def card_caption(card: Card, position: tuple[int, int], atlas: Atlas, site_info: SiteInfo) -> PlotCaption:
    figures, study = figures_of(card, atlas), card.studies[position[0]]
    figure, work, numbers = figures.at(*position), atlas.references[study.cite], study.plotted[position[1]]
    who = "Models" if study.task is Task.THEORY else "AI"
    who += " and people" if isinstance(numbers, Comparison | Curve) and numbers.humans else ""
    drafted = "drafted by a language model, " if card.drafted_by is Drafter.MODEL else ""
    record = f"Numbers from {atlas.labels[work.key]}. The atlas’s card: {drafted}{reviewed(card, atlas).rstrip('.')}."
    facts = ", ".join(fact for fact in study_facts(study, atlas) if isinstance(fact, str) and fact)
    status = f"Evidence as of {wording.date(card.as_of)}, revision {revision(card, atlas)}."
    notes = [
        *_notes(figures, position),
        study.departure and f"Departure from the human task: {plain_text(atlas.linker.content(study.departure))}",
        f"Study: {wording.sentence_case(facts)}.",
        " ".join(filter(None, [f"Source: {atlas.labels[work.key]}, “{plain(work.title)}”.", work.link])),
        _credit(figure, paths.card(card.id), status, site_info),
    ]
    lead = *_results(figures, position), record
    return PlotCaption(f"{who} on {card.title}: {figure.metric}", lead, tuple(filter(None, notes)))


def example_caption(figures: Figures, position: tuple[int, int], site_info: SiteInfo) -> PlotCaption:
    """For a worked example of the method."""
    figure, source = figures.at(*position), "Source: an invented study, to show the rating method."
    notes = *_notes(figures, position), source, _credit(figure, paths.METHOD, None, site_info)
    return PlotCaption(f"An invented example: {figure.metric}", tuple(_results(figures, position)), notes)


def _results(figures: Figures, position: tuple[int, int]) -> Iterator[str]:
    numbers = figures.studies[position[0]].plotted[position[1]]
    if isinstance(numbers, Comparison) and (verdicts := figures.assessment.verdicts_in(*position)):
        yield from (_result(verdict, numbers, verdicts) for verdict in verdicts)
    elif isinstance(numbers, Comparison):
        yield f"This comparison is {'set aside' if numbers.set_aside else 'not rated'}, for the reason below."
    elif isinstance(numbers, ScoreSet):
        yield "These scores have none for people beside them, and are not rated."
    else:
        yield "A curve is never rated."


def _result(verdict: Verdict, comparison: Comparison, verdicts: Sequence[Verdict]) -> str:
    where = f" {verdict.where}" if verdicts[1:] else ""
    best = f"The best unassisted system{where} ({verdict.system.name})"
    if verdict.void:
        return f"{best} has a void verdict: {void_because(verdict, comparison)}."
    outcome = f"{verdict.performance.label.lower()}, {against_the_band(verdict, comparison.unit)}"
    return f"{best} is {outcome}. {wording.sentence_case(grade(verdict))}."


def _notes(figures: Figures, position: tuple[int, int]) -> Iterator[str]:
    numbers = figures.studies[position[0]].plotted[position[1]]
    if isinstance(numbers, Comparison):
        graded = (verdict for verdict in figures.assessment.verdicts_in(*position) if not verdict.void)
        yield from dict.fromkeys(f"{wording.sentence_case(grade(v))}: {why(v, numbers)}" for v in graded)
    for note in figures.at(*position).notes:
        yield f"{'Numbers' if note.label == 'Source' else note.label}: {plain_text(note.text)}"


def _credit(figure: FigureView, page: str, status: str | None, site_info: SiteInfo) -> str:
    address = site_info.address_of(page)
    link = address and f"{address}#{figure.anchor}"
    return " ".join(filter(None, [f"Plot: {site_info.name_and_edition}.", status, link, site_info.copyright]))
