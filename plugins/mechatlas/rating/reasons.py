"""Why this rating: a card's assessment, in plain sentences."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from mechatlas import wording
from mechatlas.immutable import immutable
from mechatlas.model.study import Comparison, Study
from mechatlas.model.vocabulary import Certainty, Measurement, Pattern, Performance, Task
from mechatlas.prose import tree
from mechatlas.prose.tree import Content, Node
from mechatlas.rating.assessment import Assessment, Verdict
from mechatlas.rating.rules import Support, supports
from mechatlas.rating.verdict_reasons import grade, kinds_in_words, why_unrated
from mechatlas.rating.verdicts import DIRECT_TASKS, FIRM

_DID = {
    Task.ORIGINAL: "gave AI the human task itself",
    Task.ADAPTED: "adapted the human task for AI",
    Task.ANALOGUE: "tested AI on a stand-in for the human task",
    Task.THEORY: "offered theory, which is not a test",
}


@immutable()
class Reason:
    lead: str
    text: Content


@immutable()
class Reasoning:
    studies: Sequence[Study]
    assessment: Assessment
    provisional: bool
    name_of: Callable[[str], Node | str]
    """A work as it is named in running text."""
    content_of: Callable[[str], Content]

    def reasons(self) -> tuple[Reason, ...]:
        certainty = self._certainty() if self.assessment.certainty else None
        return tuple(filter(None, (self._measurement(), self._performance(), certainty, self._pattern())))

    def left_out(self) -> tuple[Content, ...]:
        """The evidence that gives no verdict, and why."""
        return *self._unrated_comparisons(), *self._without_people()

    def comparison(self, verdict: Verdict) -> Comparison:
        return self.studies[verdict.study].comparisons[verdict.comparison]

    def _measurement(self) -> Reason:
        measurement = self.assessment.measurement
        deciding = {
            Measurement.DIRECT: DIRECT_TASKS,
            Measurement.INDIRECT: (Task.ANALOGUE, *DIRECT_TASKS),
            Measurement.UNMEASURED: (Task.THEORY,),
        }[measurement]
        sentences: list[Content] = [("No test in AI was found.",)] if measurement is Measurement.UNMEASURED else []
        for task in deciding:
            if keys := [study.cite for study in self.studies if study.task is task]:
                sentences.append((*self._works(keys), f" {_DID[task]}."))
        if measurement is Measurement.INDIRECT and any(study.task in DIRECT_TASKS for study in self.studies):
            sentences.append(
                ("That work is not published, and one unpublished work is too little for a direct measure.",)
            )
        elif measurement is Measurement.INDIRECT:
            sentences.append(("No study was found that uses the task itself.",))
        return Reason(measurement.label, _joined(sentences, " "))

    def _performance(self) -> Reason:
        assessment = self.assessment
        counting, void = len(assessment.counting), sum(bool(verdict.void) for verdict in assessment.verdicts)
        if not assessment.verdicts and any(study.comparisons for study in self.studies):
            text = "None of the comparisons with people gives a verdict."
        elif not assessment.verdicts and any(map(_plots_people, self.studies)):
            text = "This card sets people beside systems only in curves, which are not rated."
        elif not assessment.verdicts:
            text = "This card plots no scores for people beside those of systems."
        elif not counting:
            which = {1: "The one verdict is", 2: "Both verdicts are"}.get(void)
            text = f"{which or f'All {wording.small_number(void)} verdicts are'} void, so none counts."
        else:
            agreement = "disagree" if assessment.performance is Performance.MIXED else "agree"
            several = f"The {wording.small_number(counting)} verdicts that count {agreement}"
            text = several if counting > 1 else "One verdict counts"
            text += f", and {wording.small_number(void)} more {'are' if void > 1 else 'is'} void." if void else "."
        if assessment.verdicts:
            text += " A verdict sets the best unassisted system against the band of human scores."
        return Reason(assessment.performance.label, (text,))

    def _certainty(self) -> Reason:
        assessment = self.assessment
        parts = list(supports(assessment.verdicts))
        weakest = next(part for part in parts if part.certainty is assessment.certainty)
        sentences = [_support(weakest)]
        if len(parts) > 1:
            sentences.insert(0, f"The rating is as certain as its least certain part, {weakest.performance.label}.")
        if assessment.provisional_reasons:
            sentences.append("So the rating is provisional.")
        elif self.provisional:
            sentences.append("The author chose to call the rating provisional, which the rules do not require.")
        return Reason(f"{weakest.certainty.label.title()} Certainty", (" ".join(sentences),))

    def _pattern(self) -> Reason | None:
        patterned = [study for study in self.studies if study.pattern]
        if likeness := self.assessment.likeness:
            counted = [self.studies[position] for position in self.assessment.likeness_studies]
            sentences = self._patterns_found(counted)
            if len(counted) < len(patterned):
                sentences.append(("Patterns from theory do not count.",))
            return Reason(likeness.label, _joined(sentences, " "))
        if not patterned:
            return None
        caveat = "That comes from theory, not from a test."
        return Reason("Pattern", _joined([*self._patterns_found(patterned), (caveat,)], " "))

    def _patterns_found(self, studies: Sequence[Study]) -> list[Content]:
        found = {pattern: [study.cite for study in studies if study.pattern is pattern] for pattern in Pattern}
        return [(*self._works(keys), f" found a {pattern.label}.") for pattern, keys in found.items() if keys]

    def _unrated_comparisons(self) -> Iterator[Content]:
        for (position, index), band in self.assessment.bands.items():
            study = self.studies[position]
            comparison = study.comparisons[index]
            subject = f"“{comparison.metric}” in ", self.name_of(study.cite)
            if comparison.set_aside:
                yield *subject, " is set aside. ", *_inline(self.content_of(comparison.set_aside))
            elif why := why_unrated(comparison, band):
                yield *subject, f" is not rated: {why}."
            elif loci := _only_assisted(study, comparison):
                where = wording.series([self.assessment.subject.where(locus) for locus in loci])
                yield *subject, f" is not rated {where}, where every system had help from people."

    def _without_people(self) -> Iterator[Content]:
        compared = {study.cite for study in self.studies if study.comparisons}
        keys = [study.cite for study in self.studies if study.task is not Task.THEORY and study.cite not in compared]
        with_curves = {study.cite for study in self.studies if _plots_people(study)}
        if compared and (in_curves := [key for key in keys if key in with_curves]):
            yield "People’s scores from ", *self._works(in_curves), " are plotted only in curves, which are not rated."
        if compared and (others := [key for key in keys if key not in with_curves]):
            yield "No scores for people are plotted from ", *self._works(others), ", so there are none to rate against."

    def _works(self, keys: Iterable[str]) -> Content:
        *others, last = [(self.name_of(key),) for key in dict.fromkeys(keys)]
        # A label may have an "and" of its own.
        has_and = any(" and " in tree.plain_text(name) for name in (*others, last))
        return _joined(
            [_joined(others, ", "), last] if others else [last], ", and " if has_and and others[1:] else " and "
        )


def _plots_people(study: Study) -> bool:
    return any(curve.humans for curve in study.curves)


def _support(support: Support) -> str:
    best, *others = support.best_by_work
    if support.certainty in FIRM:
        second, lowered = others[0], kinds_in_words(others[0])
        text = f"{wording.small_number(len(others) + 1).capitalize()} works give this result, which is as certain as"
        text += f" the second best of them. Its verdict is of {grade(second)}"
        return text + (f", because of {lowered}." if lowered else ".")
    text = f"The most certain verdict that gives this result is of {grade(best)}"
    text += f", because of {lowered}." if (lowered := kinds_in_words(best)) else "."
    if best.certainty in FIRM:
        unless = "no second work gives with high or moderate certainty" if others else "only one work gives"
        text += f" A result that {unless} is at most {Certainty.LOW.label}."
    return text


def _only_assisted(study: Study, comparison: Comparison) -> list[str]:
    unassisted = {study.locus_of(system) for system in comparison.systems if not system.assisted}
    loci = dict.fromkeys(study.locus_of(system) for system in comparison.systems)
    return [locus for locus in loci if locus and locus not in unassisted]


def _joined(parts: Sequence[Content], between: str) -> Content:
    return tuple(node for position, part in enumerate(parts) for node in ((between, *part) if position else part))


def _inline(content: Content) -> Content:
    """Prose that is one paragraph runs on. Anything longer is shown in full beside its plot."""
    only = content[0] if len(content) == 1 else None
    return only.children if isinstance(only, tree.Paragraph) else ("The reason is given with its plot.",)
