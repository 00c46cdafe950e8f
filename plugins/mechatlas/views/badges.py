"""Ratings as badges. Each has words and a shape, so that none depends on its colour."""

from dataclasses import replace
from functools import cache

from mechatlas.atlas import Atlas
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.record import LocusId
from mechatlas.model.vocabulary import Certainty, Likeness, Measurement, Performance, Task
from mechatlas.prose import tree
from mechatlas.rating.assessment import Assessment
from mechatlas.rating.signatures import tally

_SHORT: dict[str, tuple[str, str]] = {
    Measurement.DIRECT: ("Directly", ""),
    Measurement.INDIRECT: ("Indirectly", ""),
    Measurement.UNMEASURED: ("Not measured", ""),
    Performance.BELOW_HUMAN: ("Below", "▼"),
    Performance.HUMAN_LEVEL: ("Level", "●"),
    Performance.ABOVE_HUMAN: ("Above", "▲"),
    Performance.MIXED: ("Mixed", "◆"),
    Performance.INCONCLUSIVE: ("Inconclusive", "×"),
    Performance.UNRATED: ("Not rated", ""),
    Certainty.HIGH: ("High", "●●●●"),
    Certainty.MODERATE: ("Moderate", "●●●○"),
    Certainty.LOW: ("Low", "●●○○"),
    Certainty.VERY_LOW: ("Very low", "●○○○"),
    Likeness.ALIKE: ("Alike", ""),
    Likeness.PARTLY: ("Partly", ""),
    Likeness.UNLIKE: ("Unlike", ""),
    Likeness.DISPUTED: ("Disputed", ""),
}


@immutable()
class Badge:
    value: str
    label: str
    short: str
    mark: str = ""
    note: str = ""
    """How much it rests on, in smaller type."""
    short_notes: tuple[str, ...] = ()
    """The same for a table, in lines."""


STUDIED = Badge("studied", "Studied", "studied")
THEORY = Badge("studied", "Studied in theory", "theory")
VOID = Badge("inconclusive", "Void", "Void", "×")
CITED = Badge("no-study", "Work cited, no test listed", "cited")
NO_STUDY = Badge("no-study", "No study found", "–")


@immutable()
class Ratings:
    measurement: Badge
    performance: Badge
    qualifier: str | None
    """What stands beside the performance: "provisional"."""
    certainty: Badge | None
    likeness: Badge | None


@cache
def badge(rating: Measurement | Performance | Certainty | Likeness) -> Badge:
    label = f"{rating.label.title()} Certainty" if isinstance(rating, Certainty) else rating.label
    return Badge(rating.value, label, *_SHORT[rating])


def ratings(card: Card, assessment: Assessment) -> Ratings:
    return Ratings(
        measurement=badge(assessment.measurement),
        performance=badge(assessment.performance),
        qualifier="provisional" if card.rating.provisional else None,
        certainty=badge(assessment.certainty) if assessment.certainty else None,
        likeness=_likeness(card, assessment),
    )


def _likeness(card: Card, assessment: Assessment) -> Badge | None:
    if not assessment.likeness:
        return None
    works = ["one study"] if assessment.likeness_works == 1 else []
    found, left = tally(card)
    note = "; ".join(filter(None, [*works, ", ".join([*found, *left])]))
    return replace(badge(assessment.likeness), note=note, short_notes=(*works, *found))


def locus_badge(locus: str, card: Card, atlas: Atlas) -> Badge:
    if (rating := atlas.assessments[card.id].rating_at(locus)) is not Performance.UNRATED:
        return badge(rating)
    if tasks := {study.task for study in card.studies if locus in study.loci}:
        return THEORY if tasks == {Task.THEORY} else STUDIED
    said = tree.walk(atlas.linker.content(card.ai.loci.get(LocusId(locus))))
    return CITED if any(isinstance(node, tree.WorkLink) for node in said) else NO_STUDY
