"""What could be done next to improve what is known of a card's mechanism, the most valuable and cheapest first."""

from collections.abc import Callable, Iterator, Sequence

from mechatlas import wording
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.study import Comparison, Study
from mechatlas.model.vocabulary import Better, Certainty, Choice, Measurement, OpenBook, Performance, Task
from mechatlas.prose.tree import Content, Node
from mechatlas.rating import imagined
from mechatlas.rating.assessment import Assessment, BandBasis, Verdict, Void, WeaknessKind
from mechatlas.rating.facts import Facts
from mechatlas.rating.rules import assess, best_first, supports
from mechatlas.rating.signatures import findings
from mechatlas.rating.verdicts import CERTAINTIES, DATED_AFTER_MONTHS, DIRECT_TASKS, FIRM, FIRST_HAND


class Gain(Choice):
    """In order of value."""

    RATING = "rating", "First rating", "could rate a mechanism that has been tested but has no verdict that counts"
    CURRENT = "current", "Up to date", "would show whether a loss by old systems still holds"
    CERTAINTY = "certainty", "More certain", "would raise a rating’s certainty"
    TASK = "task", "Human task", "would measure a mechanism directly for the first time"
    SIGNATURE = "signature", "New signature", "would test a signature that no study on the card has"
    SOUNDER = "sounder", "Sounder", "would strengthen a rating’s evidence without changing the rating by itself"
    FULLER = "fuller", "Fuller", "would add to what the card can say of a study"


class Need(Choice):
    """In order of cost."""

    READING = "reading", "An hour to read"
    COMPUTE = "compute", "Only compute"
    PARTICIPANTS = "participants", "Participants"


@immutable()
class NextStep:
    gain: Gain
    need: Need
    action: Content
    effect: str = ""
    study: Study | None = None
    """The one that it builds on."""
    field: str = "studies"
    """Where in the card the result goes."""
    adds_to: Comparison | None = None
    """The comparison that takes new scores. If there is none, they start a study of their own."""
    locus: str | None = None
    """That of the verdict that it builds on."""

    @property
    def text(self) -> Content:
        return (*self.action, f" {self.effect}") if self.effect else self.action

    @property
    def rank(self) -> tuple[int, int, bool]:
        """Of equal steps, one whose data or code is at hand comes first."""
        has_materials = self.need is not Need.READING and self.study and (self.study.data or self.study.code)
        return list(Gain).index(self.gain), list(Need).index(self.need), not has_materials


@immutable()
class Planner:
    card: Card
    assessment: Assessment
    facts: Facts
    name_of: Callable[[str], Node | str]

    def steps(self) -> list[NextStep]:
        """There is always one. Of each kind, only the best is kept."""
        kinds = (
            *(self._settle_open_book(), self._close_the_book(), self._run_more_trials(), self._run_current_systems()),
            *(self._add_people(), self._compare_fairly(), self._replicate(), self._test_more_people()),
            *(self._read_for_a_verdict(), self._use_the_human_task(), self._test_a_signature(), self._read_the_rest()),
        )
        best = (min(kind, key=lambda step: step.rank, default=None) for kind in kinds)
        return sorted(filter(None, best), key=lambda step: step.rank) or [self._repeat()]

    def _settle_open_book(self) -> Iterator[NextStep]:
        for verdict, comparison in self._verdicts(Void.OPEN_BOOK):
            if comparison.open_book is not OpenBook.UNKNOWN:
                continue
            if gain := self._gain_if_counted(imagined.known_to_be_closed_book(self.card.studies, verdict)):
                question = f"Find out whether the systems or the people {self.facts.subject.open_book} in "
                action = question, *self._test(verdict), "."
                effect = "If that is true of neither, a result that is now void would count."
                yield self._on(verdict, gain, Need.READING, action, effect, "open_book")

    def _close_the_book(self) -> Iterator[NextStep]:
        for verdict, comparison in self._verdicts(Void.OPEN_BOOK):
            if comparison.open_book is OpenBook.UNKNOWN:
                continue
            if gain := self._gain_if_counted(imagined.rerun_closed_book(self.card.studies, verdict)):
                is_ai = comparison.open_book is OpenBook.AI
                how = f", and rule out that the {'systems' if is_ai else 'people'} {self.facts.subject.open_book}."
                how = f" {self.facts.subject.closed_book}." if is_ai and self.facts.subject.closed_book else how
                action = "Repeat ", *self._test(verdict), how, *self._at_hand(verdict) * is_ai
                effect = "A clear result would count, where the present one is void."
                need = Need.COMPUTE if is_ai else Need.PARTICIPANTS
                yield NextStep(gain, need, action, effect, self.card.studies[verdict.study])

    def _run_more_trials(self) -> Iterator[NextStep]:
        for verdict, comparison in self._verdicts(Void.TOO_NOISY):
            if gain := self._gain_if_counted(imagined.with_more_trials(self.card.studies, verdict)):
                action = "Run more trials of ", *self._test(verdict), ".", *self._at_hand(verdict)
                effect = "The best score is too noisy to tell from people’s. A narrower interval would let it count."
                yield self._on(verdict, gain, Need.COMPUTE, action, effect, "systems", comparison)

    def _run_current_systems(self) -> Iterator[NextStep]:
        for verdict, comparison in self._verdicts():
            if WeaknessKind.DATED not in verdict.weakness_kinds:
                continue
            gain: Gain | None = Gain.CURRENT
            if not verdict.counts:
                gain = self._gain_if_counted(imagined.with_a_current_system(self.card.studies, verdict))
            if gain:
                action = "Run current systems on ", *self._test(verdict), ".", *self._at_hand(verdict)
                systems = f"In this test, every unassisted system {verdict.where}".rstrip()
                effect = f"{systems} lost, and is more than {DATED_AFTER_MONTHS} months old."
                yield self._on(verdict, gain, Need.COMPUTE, action, effect, "systems", comparison)

    def _add_people(self) -> Iterator[NextStep]:
        """Only a score on a fixed scale is surely one that people could be given too."""
        is_first = self.assessment.measurement is Measurement.DIRECT and not self._has_attempt()
        for study in self.card.studies if is_first else ():
            scores = next((s for s in study.scores if s.scale and s.better is not Better.NEITHER), None)
            if scores and study.task in DIRECT_TASKS and not study.comparisons:
                lead = f"Test {self.facts.subject.enough_people} people on “{scores.metric}” from "
                action = lead, self.name_of(study.cite), ", on the same terms as the systems."
                effect = "The card has systems’ scores on it, and none for people."
                yield NextStep(Gain.RATING, Need.PARTICIPANTS, action, effect, study)

    def _compare_fairly(self) -> Iterator[NextStep]:
        if self.assessment.is_rated or self.assessment.measurement is not Measurement.DIRECT:
            return
        if self._has_attempt():
            who = f"{self.facts.subject.enough_people} people and current systems"
            task = "the test that the card proposes" if self.card.ai.proposed_test else self._human_task()
            effect = "No comparison on the card counts, and it gives the reason for each."
            yield NextStep(Gain.RATING, Need.PARTICIPANTS, (f"Compare {who} side by side on {task}.",), effect)

    def _replicate(self) -> Iterator[NextStep]:
        if not self.assessment.is_rated or self.assessment.certainty in FIRM:
            return
        best = next(s.best for s in supports(self.assessment.verdicts) if s.certainty is self.assessment.certainty)
        raised = (self._raised(imagined.replicated(self.card.studies, best, self.facts, n)) for n in (1, 2))
        people = f"{self.facts.subject.enough_people} or more new people"
        action: Content = (f"Run a new study of the human task, with {people} and current systems.",)
        if best.certainty in FIRM:
            action = "Repeat ", *self._test(best), f", with {people} and current systems."
        study = self.card.studies[best.study]
        # Where results differ, only a study that agrees with the least certain of them raises the certainty.
        is_mixed = self.assessment.performance is Performance.MIXED
        result = f" with the {best.performance.label} result {best.where}".rstrip() if is_mixed else ""
        how = f"{result}, at {Certainty.MODERATE.label} certainty or better"
        if once := next(raised):
            effect = f"One more independent study that agrees{how}, would make this {once}."
            yield NextStep(Gain.CERTAINTY, Need.PARTICIPANTS, action, effect, study)
        elif twice := next(raised):
            effect = f"Two independent studies that agree{how}, would make this {twice}."
            yield NextStep(Gain.SOUNDER, Need.PARTICIPANTS, action, effect, study)

    def _test_more_people(self) -> Iterator[NextStep]:
        enough = self.facts.subject.enough_people
        for verdict, comparison in self._verdicts():
            n, band = comparison.humans.n, self.assessment.bands[verdict.study, verdict.comparison]
            if (n or 0) >= enough or comparison.humans.limits:
                continue
            gain, effect = self._outcome(imagined.with_enough_people(self.card.studies, verdict, self.facts))
            if not effect and not verdict.counts:
                continue
            who = wording.count(enough - n, "more person", "more people") if n else f"{enough} people"
            lacks_sd = band and band.basis in (BandBasis.RANGE, BandBasis.SCALE)
            tail = (f", to make {enough}" if n else "") + (
                ", and report their standard deviation." if lacks_sd else "."
            )
            effect = effect or "That would remove the weakness of its baseline."
            action = f"Test {who} on ", *self._test(verdict), tail
            yield self._on(verdict, gain, Need.PARTICIPANTS, action, effect, "humans.n", comparison)

    def _read_for_a_verdict(self) -> Iterator[NextStep]:
        for verdict, _ in self._verdicts():
            study = self.card.studies[verdict.study]
            if study.read not in FIRST_HAND:
                gain, effect = self._outcome(imagined.read_in_full(self.card.studies, verdict.work, self.facts))
                if effect or verdict.counts:
                    yield self._reading(verdict.study, gain, effect or "A verdict that counts rests on it.")

    def _read_the_rest(self) -> Iterator[NextStep]:
        judged = {verdict.study for verdict in self.assessment.verdicts}
        unread = [(at, s) for at, s in enumerate(self.card.studies) if s.read not in FIRST_HAND and at not in judged]
        for at, study in sorted(unread, key=lambda pair: (list(Task).index(pair[1].task), not pair[1].pattern)):
            counts = study.pattern and study.task is not Task.THEORY
            yield self._reading(at, Gain.FULLER, "The likeness rests partly on it." if counts else "")

    def _use_the_human_task(self) -> Iterator[NextStep]:
        if self.assessment.measurement is Measurement.DIRECT:
            return
        if direct := next((study for study in self.card.studies if study.task in DIRECT_TASKS), None):
            action = "Repeat the test of ", self.name_of(direct.cite), " with current systems."
            effect = f"That work is unpublished, and a second would make this {Measurement.DIRECT.label}."
            yield NextStep(Gain.TASK, Need.COMPUTE, action, effect, direct)
            return
        run = (
            "Run the test that the card proposes"
            if self.card.ai.proposed_test
            else f"Adapt for AI {self._human_task()}"
        )
        so_far = "No test in AI" if self.assessment.measurement is Measurement.UNMEASURED else "Only a stand-in"
        effect = f"{so_far} was found. One published study of the human task would make this"
        effect += f" {Measurement.DIRECT.label}."
        yield NextStep(Gain.TASK, Need.COMPUTE, (f"{run}.",), effect)

    def _test_a_signature(self) -> Iterator[NextStep]:
        if untested := [f"“{found.signature.name}”" for found in findings(self.card) if not found.likeness]:
            action = f"Look in AI for {wording.series(untested)}."
            which = "these signatures" if untested[1:] else "this signature"
            yield NextStep(Gain.SIGNATURE, Need.COMPUTE, (action,), f"No study on the card has tested {which}.")

    def _repeat(self) -> NextStep:
        study = next(study for study in self.card.studies if study.task in DIRECT_TASKS)
        action = "Repeat the test of ", self.name_of(study.cite), " with the newest systems."
        return NextStep(Gain.FULLER, Need.COMPUTE, action, study=study)

    def _has_attempt(self) -> bool:
        """The size of an effect is never rated, however fair the test, so it is no attempt at a rating."""
        return any(c.better is not Better.NEITHER for study in self.card.studies for c in study.comparisons)

    def _human_task(self) -> str:
        paradigms = [paradigm.name for paradigm in self.card.human.paradigms if "human" in paradigm.species.lower()]
        return "a task that people are given" + (f", such as “{paradigms[0]}”" if paradigms else "")

    def _verdicts(self, void: Void | None = None) -> Iterator[tuple[Verdict, Comparison]]:
        """All of them, or those that are void for one reason. The human task comes before a stand-in."""
        chosen = best_first(verdict for verdict in self.assessment.verdicts if void in (None, verdict.void))
        for verdict in sorted(chosen, key=lambda each: self.card.studies[each.study].task not in DIRECT_TASKS):
            yield verdict, self.card.studies[verdict.study].comparisons[verdict.comparison]

    def _gain_if_counted(self, studies: Sequence[Study]) -> Gain | None:
        """For a step whose result cannot be foreseen, but which would give one more verdict that counts."""
        now, then = (
            {(verdict.study, verdict.comparison, verdict.locus) for verdict in assessment.counting}
            for assessment in (self.assessment, assess(studies, self.facts))
        )
        if then <= now:
            return None
        return Gain.SOUNDER if self.assessment.is_rated else Gain.RATING

    def _raised(self, studies: Sequence[Study]) -> str | None:
        """The certainty that these would give the same performance, if it is higher: "Moderate, up from Low"."""
        now, then = self.assessment, assess(studies, self.facts)
        if not now.certainty or not then.certainty or then.performance is not now.performance:
            return None
        is_higher = CERTAINTIES.index(then.certainty) < CERTAINTIES.index(now.certainty)
        return f"{then.certainty.label.title()}, up from {now.certainty.label.title()}" if is_higher else None

    def _outcome(self, studies: Sequence[Study]) -> tuple[Gain, str]:
        if raised := self._raised(studies):
            return Gain.CERTAINTY, f"If the result holds, that would make this {raised}."
        then = assess(studies, self.facts)
        if then.certainty and not self.assessment.is_rated:
            rating = f"{then.performance.label}, of {then.certainty.label} certainty"
            return Gain.RATING, f"If the result holds, that would make this {rating}."
        return Gain.SOUNDER, ""

    def _on(
        self,
        verdict: Verdict,
        gain: Gain,
        need: Need,
        action: Content,
        effect: str,
        field: str,
        adds_to: Comparison | None = None,
    ) -> NextStep:
        path = f"studies.{verdict.study}.comparisons.{verdict.comparison}.{field}"
        return NextStep(gain, need, action, effect, self.card.studies[verdict.study], path, adds_to, verdict.locus)

    def _reading(self, position: int, gain: Gain, effect: str) -> NextStep:
        study = self.card.studies[position]
        known = f", which the card knows only from {study.read.meaning}."
        action = "Read the full text of ", self.name_of(study.cite), known
        return NextStep(gain, Need.READING, action, effect, study, f"studies.{position}.read")

    def _test(self, verdict: Verdict) -> Content:
        return f"“{verdict.metric}” from ", self.name_of(verdict.cite)

    def _at_hand(self, verdict: Verdict) -> Content:
        study = self.card.studies[verdict.study]
        n = study.comparisons[verdict.comparison].humans.n
        public = wording.series([name for name, link in (("data", study.data), ("code", study.code)) if link])
        has = [f"it has scores for {wording.count(n, 'person', 'people')}"] if n else []
        has += [f"its {public} {'is' if public == 'code' else 'are'} public"] if public else []
        return (f" {wording.sentence_case(', and '.join(has))}.",) if has else ()
