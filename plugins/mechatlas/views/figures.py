"""A comparison, a score set or a curve, as a plot with its notes."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from mechatlas import wording
from mechatlas.immutable import immutable
from mechatlas.model.study import Comparison, Curve, ScoreSet, Study
from mechatlas.model.vocabulary import OpenBook
from mechatlas.prose.tree import Content, Node, Paragraph
from mechatlas.rating.assessment import Assessment, Band, BandBasis, Verdict
from mechatlas.rating.bands import BAND_SHARE_OF_SCALE
from mechatlas.rating.verdict_reasons import in_one_sentence, standing, why_unrated, why_void
from mechatlas.views.curve import LinePlot, line_plot, numbers_table
from mechatlas.views.plot import Plot, plot, spread
from mechatlas.views.recipe import RecipeView, recipe_views


@immutable()
class Note:
    label: str
    text: Content


@immutable()
class FigureView:
    anchor: str
    metric: str
    standing: str
    """Its part in the rating."""
    plot: Plot | LinePlot
    notes: tuple[Note, ...]
    numbers: Content = ()
    """A curve's table. A dot plot prints its own numbers."""
    recipes: tuple[RecipeView, ...] = ()


@immutable()
class Figures:
    """Makes the figures of one card, or of one worked example."""

    studies: Sequence[Study]
    assessment: Assessment
    anchors: dict[tuple[int, int], str]
    content: Callable[[str | None], Content]
    name_of: Callable[[str], Node | str]
    card_id: str = ""

    def of_study(self, position: int) -> Iterator[FigureView]:
        return (self.at(position, index) for index in range(len(self.studies[position].plotted)))

    def at(self, position: int, index: int) -> FigureView:
        return self._views[position, index]

    @cached_property
    def _views(self) -> dict[tuple[int, int], FigureView]:
        return {place: self._view(*place) for place in self.anchors}

    def _view(self, position: int, index: int) -> FigureView:
        study, anchor = self.studies[position], self.anchors[position, index]
        numbers = study.plotted[index]
        if isinstance(numbers, Comparison):
            return self._comparison(anchor, study, numbers, (position, index))
        if isinstance(numbers, Curve):
            return self._curve(anchor, numbers)
        drawn = plot(study, numbers, self.assessment.subject)
        notes = _present(*_marks(drawn), *self._sources(numbers))
        recipes = recipe_views(numbers, self.card_id, study.cite)
        return FigureView(anchor, numbers.metric, "systems only, not rated", drawn, notes, recipes=recipes)

    def _comparison(self, anchor: str, study: Study, comparison: Comparison, position: tuple[int, int]) -> FigureView:
        band, verdicts = self.assessment.bands[position], self.assessment.verdicts_in(*position)
        drawn = plot(study, comparison, self.assessment.subject, band.ends if band else None, verdicts)
        open_book = comparison.open_book
        is_said = verdicts or open_book is not OpenBook.UNKNOWN
        who_could_look = self.assessment.subject.open_book_meaning(open_book) if open_book and is_said else None
        notes = _present(
            _plain("People", _baseline(comparison, band)),
            _plain("Limits", in_one_sentence(comparison.humans.limits)),
            _plain("Closed book" if open_book is OpenBook.NEITHER else "Open book", who_could_look),
            Note("Favoured AI", self.content(comparison.advantages.ai)),
            Note("Favoured people", self.content(comparison.advantages.humans)),
            _plain("Void", "; ".join(dict.fromkeys(why_void(v, comparison) for v in verdicts if v.void))),
            *_marks(drawn),
            Note("Set aside", self.content(comparison.set_aside)),
            _plain("Not rated", None if comparison.set_aside else why_unrated(comparison, band)),
            *self._sources(comparison),
        )
        recipes = recipe_views(comparison, self.card_id, study.cite)
        return FigureView(anchor, comparison.metric, _standing(comparison, verdicts), drawn, notes, recipes=recipes)

    def _curve(self, anchor: str, curve: Curve) -> FigureView:
        drawn, humans = line_plot(curve), curve.humans
        notes = _present(
            _plain("People", _who(humans.who, humans.n) if humans and humans.who else None),
            _plain("Gaps", "a faint line bridges a missing point" if any(ln.has_gaps for ln in drawn.lines) else None),
            Note("Source", self.content(curve.source)),
        )
        return FigureView(anchor, curve.metric, "not rated", drawn, notes, (numbers_table(curve),))

    def _sources(self, scores: ScoreSet) -> Iterator[Note]:
        yield Note("Source", self.content(scores.source))
        reported: list[Node | str] = []
        for key in dict.fromkeys(system.cite for system in scores.systems if system.cite):
            names = [system.name for system in scores.systems if system.cite == key]
            reported += (
                self.name_of(key),
                f" gives the {'scores' if names[1:] else 'score'} of {wording.series(names)}. ",
            )
        yield Note("Other sources", (Paragraph(tuple(reported)),) if reported else ())


def _standing(comparison: Comparison, verdicts: Sequence[Verdict]) -> str:
    if not verdicts:
        return "set aside" if comparison.set_aside else "not rated"
    return "; ".join(dict.fromkeys(standing(verdict) for verdict in verdicts))


def _marks(drawn: Plot) -> Iterator[Note]:
    kinds = {row.whisker.is_interval for row in drawn.rows if row.whisker}
    meanings = {
        frozenset([True]): "the 95% interval of the score",
        frozenset([False]): "one standard deviation on each side of the score",
        frozenset([True, False]): "solid, the 95% interval of the score; dotted, one standard deviation on each side",
    }
    yield _plain("Whiskers", meanings.get(frozenset(kinds)))
    helped = "systems that people helped" + (", which are not rated" if drawn.people else "")
    yield _plain("Hollow marks", helped if any(row.assisted for row in drawn.systems) else None)


def _baseline(comparison: Comparison, band: Band | None) -> str:
    humans, unit = comparison.humans, comparison.unit
    sentences = [
        _who(humans.who, humans.n),
        ", ".join(filter(None, [f"Score: {wording.score(humans.score, unit)}", spread(humans)])),
    ]
    ends = wording.interval(*humans.range, unit) if humans.range else ""
    note = f" ({humans.range_note.rstrip('.')})" if humans.range_note else ""
    if band and band.basis is BandBasis.RANGE:
        sentences.append(f"The band is {ends}{note}" if note else f"The band is their range, {ends}")
    elif band:
        sentences += [_BANDS[band.basis], *([f"Range: {ends}{note}"] if ends else [])]
    return ". ".join(sentences)


_BANDS = {
    BandBasis.SD: "The band is one SD on each side",
    BandBasis.SE: "The band is one SD on each side, with the SD computed from that and the number of people",
    BandBasis.SCALE: f"With no SD or range to use, the band is {BAND_SHARE_OF_SCALE:%} of the scale on each side",
}


def _who(who: str | None, n: int | None) -> str:
    size, who = "number not known" if n is None else f"n = {n:,}", (who or "").rstrip(".")
    return f"{who}; {size}" if who.endswith(")") else f"{who} ({size})" if who else size


def _plain(label: str, text: str | None) -> Note:
    if not text:
        return Note(label, ())
    return Note(label, (Paragraph((text if text.startswith("n =") else wording.sentence_case(text), ".")),))


def _present(*notes: Note) -> tuple[Note, ...]:
    return tuple(note for note in notes if note.text)
