"""A card's answer in a sentence or two: the rating, how certain it is, the main reason, and the likeness."""

from collections.abc import Iterator

from mechatlas import wording
from mechatlas.model.vocabulary import Likeness, Measurement, Pattern, Performance, Task
from mechatlas.prose.tree import Content
from mechatlas.rating.assessment import Assessment, Void
from mechatlas.rating.reasons import Reasoning
from mechatlas.rating.verdict_reasons import LOOKED_UP, WHERE, qualified

DID = {
    Performance.BELOW_HUMAN: "worse than people",
    Performance.HUMAN_LEVEL: "about as well as people",
    Performance.ABOVE_HUMAN: "better than people",
}


def answer(reasoning: Reasoning) -> Content:
    assessment = reasoning.assessment
    if assessment.is_rated:
        first = _rated(reasoning)
    elif assessment.verdicts:
        first = (f"AI has been compared with people, but no verdict counts: {_why_void(reasoning)}.",)
    elif assessment.measurement is Measurement.UNMEASURED:
        first = ("No test of this mechanism in AI was found.",)
    else:
        is_stand_in = all(study.task in (Task.ANALOGUE, Task.THEORY) for study in reasoning.studies)
        tested = "AI has been tested on a stand-in for the human task" if is_stand_in else "AI has been tested"
        first = (f"{tested}, but this card has no comparison with people that can be rated.",)
    return (*first, f" {_likeness(reasoning)}.") if assessment.likeness else first


def _rated(reasoning: Reasoning) -> Content:
    assessment, counting = reasoning.assessment, reasoning.assessment.counting
    trust = f"{assessment.certainty.label} certainty" if assessment.certainty else ""
    trust = trust or ("a provisional rating" if reasoning.provisional else "")
    aside = f" ({trust})" if trust else ""
    if assessment.performance is Performance.MIXED:
        return (f"The tests that count disagree{aside}: AI did {', and '.join(_each_result(assessment))}.",)
    best = min(counting, key=lambda verdict: len(verdict.weakness_kinds))
    comparison = reasoning.comparison(best)
    ai, people = (wording.score_in_sentence(side.score, comparison.unit) for side in (best.system, comparison.humans))
    tests = "tests that count" if counting[1:] else "one test that counts"
    return (
        f"In the {tests}, AI did {DID[assessment.performance]}{aside}: on “{best.metric}” in ",
        reasoning.name_of(best.cite),
        f", the best score {WHERE[best.locus]} was {qualified(ai, best.system.note)}, against {people} for people.",
    )


def _each_result(assessment: Assessment) -> Iterator[str]:
    """Where it was found, if the loci alone tell the results apart, and otherwise in how many tests."""
    is_by_locus = Performance.MIXED not in assessment.loci.values()
    for performance, did in DID.items():
        loci = [WHERE[verdict.locus] for verdict in assessment.counting if verdict.performance is performance]
        if loci and is_by_locus:
            yield f"{did} {wording.series(list(dict.fromkeys(loci)))}"
        elif loci:
            yield f"{did} in {wording.small_number(len(loci))}"


def _why_void(reasoning: Reasoning) -> str:
    verdicts = reasoning.assessment.verdicts
    sides = {reasoning.comparison(verdict).open_book for verdict in verdicts if verdict.void is Void.OPEN_BOOK}
    looked_up = [text for side, text in LOOKED_UP.items() if side in sides]
    is_any_too_weak = any(verdict.void is Void.TOO_WEAK for verdict in verdicts)
    if looked_up and is_any_too_weak:
        return "in each, either a side that could look the answer up did not lose, or there are too many weaknesses"
    if is_any_too_weak:
        return "each has too many weaknesses" if verdicts[1:] else "it has too many weaknesses"
    reason = "a side that could look the answer up did not lose" if looked_up[1:] else looked_up[0]
    return f"in each, {reason}" if verdicts[1:] else reason


def _likeness(reasoning: Reasoning) -> str:
    studies = [reasoning.studies[position] for position in reasoning.assessment.likeness_studies]
    patterns = {study.pattern for study in studies}
    on_stand_ins = " on stand-in tasks" if studies[0].task is Task.ANALOGUE else ""
    if reasoning.assessment.likeness is Likeness.DISPUTED:
        return f"Studies{on_stand_ins} disagree on whether systems show the human pattern of results"
    if patterns == {Pattern.UNLIKE}:
        return f"Systems did not show the human pattern of results{on_stand_ins}"
    if len(patterns) > 1:
        extent = "in part or not at all" if Pattern.UNLIKE in patterns else "wholly or in part"
        return f"Depending on the study, systems showed the human pattern of results {extent}{on_stand_ins}"
    return (
        f"Systems showed the human pattern of results{' in part' if Pattern.PARTLY in patterns else ''}{on_stand_ins}"
    )
