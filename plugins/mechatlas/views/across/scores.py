"""Each system's score with its place in the atlas and its standing against people, and the same as a table's row."""

from collections.abc import Iterable, Iterator

from mechatlas import wording
from mechatlas.atlas import Atlas
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.glossary import ListedSystem
from mechatlas.model.study import Comparison, ScoreSet, Study, System
from mechatlas.model.vocabulary import Better, OpenBook
from mechatlas.prose.citations import in_running_text
from mechatlas.prose.tree import Content, plain_text
from mechatlas.rating.assessment import Band, Verdict, Void
from mechatlas.rating.standings import standings
from mechatlas.rating.verdict_reasons import against_the_band, grade, qualified, why, why_graded, why_unrated
from mechatlas.views.badges import VOID, Badge, badge
from mechatlas.views.study import figures_of

NOT_RATED = Badge("unrated", "Not rated", "Not rated")
VOID_BECAUSE = {Void.OPEN_BOOK: "open book", Void.TOO_NOISY: "too noisy", Void.TOO_WEAK: "too weak"}


@immutable()
class Score:
    card: Card
    study: Study
    numbers: ScoreSet
    position: tuple[int, int]
    """That of the study in the card, and of the plot in the study."""
    plot: str
    """The anchor of its plot on the card."""
    system: System
    listed: ListedSystem | None
    released: str | None
    band: Band | None
    standing: Verdict | None
    is_verdict: bool
    """Whether it is the best at its locus, so that its standing is one of the card's verdicts."""

    @property
    def text(self) -> str:
        return qualified(wording.score(self.system.score, self.numbers.unit), self.system.note)

    @property
    def merit(self) -> float:
        """Higher for a better score."""
        return float(-self.system.score if self.numbers.better is Better.LOWER else self.system.score)

    @property
    def badge(self) -> Badge:
        if not self.standing:
            return NOT_RATED
        return VOID if self.standing.void else badge(self.standing.performance)

    @property
    def caveat(self) -> str:
        """How far its standing can be trusted, or why it has none, in a few words."""
        if self.standing:
            return f"void, {VOID_BECAUSE[self.standing.void]}" if self.standing.void else grade(self.standing)
        if not isinstance(self.numbers, Comparison):
            reason = "no people"
        elif self.numbers.set_aside:
            reason = "set aside"
        elif self.numbers.better is Better.NEITHER:
            reason = Better.NEITHER.label
        else:
            reason = "" if self.band else "no human band"
        return ", ".join(filter(None, [reason, "assisted" if self.system.assisted else ""]))


def scores_in(cards: Iterable[Card], atlas: Atlas) -> list[Score]:
    return [score for card in cards for score in _scores(card, atlas)]


def _scores(card: Card, atlas: Atlas) -> Iterator[Score]:
    assessment, anchors = atlas.assessments[card.id], figures_of(card, atlas).anchors
    verdicts = set(map(id, assessment.verdicts))
    judged = {
        (standing.study, standing.comparison, id(standing.system)): standing
        for standing in standings(card.studies, assessment, atlas.facts_for(card))
    }
    for place, study in enumerate(card.studies):
        for index, numbers in enumerate(study.score_sets):
            position = place, index
            for system in numbers.systems:
                standing = judged.get((place, index, id(system)))
                yield Score(
                    card=card,
                    study=study,
                    numbers=numbers,
                    position=position,
                    plot=anchors[position],
                    system=system,
                    listed=atlas.system_index.of(system),
                    released=atlas.facts.released(system),
                    band=assessment.bands.get(position),
                    standing=standing,
                    is_verdict=id(standing) in verdicts,
                )


@immutable()
class ScoreRow:
    card: str
    plot: str
    metric: str
    work: Content
    where: str
    people: str
    band: str
    system: str
    system_id: str | None
    is_assisted: bool
    released: str
    score: str
    standing: Badge
    outcome: str
    """How the score stands to the band."""
    caveat: str
    why: str


def score_row(score: Score, atlas: Atlas) -> ScoreRow:
    numbers, locus = score.numbers, score.study.locus_of(score.system)
    return ScoreRow(
        card=score.card.id,
        plot=score.plot,
        metric=numbers.metric + (f" ({numbers.better.label})" if numbers.better is Better.LOWER else ""),
        work=(in_running_text(score.system.cite or score.study.cite, atlas.labels),),
        where=atlas.subject.where(locus),
        people=wording.score(numbers.humans.score, numbers.unit) if isinstance(numbers, Comparison) else "–",
        band=f"band {wording.computed_interval(score.band.ends, numbers.unit)}" if score.band else "",
        system=score.system.name,
        system_id=score.listed.id if score.listed else None,
        is_assisted=score.system.assisted,
        released=wording.date(score.released) if score.released else "",
        score=score.text,
        standing=score.badge,
        outcome=against_the_band(score.standing, numbers.unit) if score.standing else "",
        caveat=wording.sentence_case(score.caveat),
        why=" ".join(_reasons(score, atlas)),
    )


def _reasons(score: Score, atlas: Atlas) -> Iterator[str]:
    numbers = score.numbers
    if not isinstance(numbers, Comparison):
        yield "The card has no score for people on this measure."
        return
    if score.standing:
        yield (why if score.is_verdict else why_graded)(score.standing, numbers)
    elif numbers.set_aside:
        yield plain_text(atlas.linker.content(numbers.set_aside))
    else:
        yield f"{wording.sentence_case(why_unrated(numbers, score.band) or 'the system had help from people')}."
    # A standing has given the open book as a reason already.
    if numbers.open_book and numbers.open_book not in (OpenBook.UNKNOWN, OpenBook.NEITHER) and not score.standing:
        yield f"Open book: {atlas.subject.open_book_meaning(numbers.open_book)}."
