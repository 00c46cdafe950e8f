"""What each column of the CSV files holds. The data package and the page about the data both print from here."""

from collections.abc import Iterable
from dataclasses import replace

from mechatlas.immutable import immutable
from mechatlas.model.subject import Locus, Subject
from mechatlas.model.vocabulary import (
    Better,
    Certainty,
    Drafter,
    Likeness,
    Limit,
    Measurement,
    OpenBook,
    Performance,
    Reading,
    Task,
)
from mechatlas.rating.assessment import Void


@immutable()
class DataColumn:
    type: str
    """As Table Schema names it."""
    meaning: str
    values: tuple[str, ...] = ()
    """The only ones that it can have, if they are few."""


def _text(meaning: str, values: Iterable[str] = ()) -> DataColumn:
    return DataColumn("string", meaning, tuple(map(str, values)))


def _number(meaning: str) -> DataColumn:
    return DataColumn("number", meaning)


def _integer(meaning: str) -> DataColumn:
    return DataColumn("integer", meaning)


def _boolean(meaning: str) -> DataColumn:
    return DataColumn("boolean", meaning)


UNUSED = _text("Always empty in this atlas.")
_RESULTS = Performance.BELOW_HUMAN, Performance.HUMAN_LEVEL, Performance.ABOVE_HUMAN

_CARDS = {
    "id": _text("The card’s id, by which the other files name it."),
    "title": _text("The mechanism’s name."),
    "subtitle": _text("The second line of the card’s heading."),
    "group": _text("The id of the group that holds the card."),
    "group_title": _text("That group’s heading."),
    "measurement": _text("How far the mechanism has been measured in AI.", Measurement),
    "performance": _text("How AI did against people, by the verdicts that count. This is the rating.", Performance),
    "provisional": _boolean("Whether that rating rests on thin evidence."),
    "certainty": _text("How far that rating can be trusted. Empty where there is no rating.", Certainty),
    "likeness": _text("Whether systems show the human pattern of results. Empty if no study says.", Likeness),
    "studies": _integer("How many studies the card has."),
    "comparisons": _integer("How many comparisons with people they have, including those that are set aside."),
    "verdicts_counted": _integer("How many verdicts count towards the rating."),
    "answer": _text("The rating and its main reason, in a sentence or two."),
    "as_of": _text("The month or day on which the AI literature was last searched, as ISO 8601 writes it."),
    "drafted_by": _text("Who wrote the card. The ratings of a model’s draft are model-labelled.", Drafter),
    "reviewed": _boolean("Whether someone has checked this revision against its sources."),
    "revision": _text("Eight characters that change whenever the card does."),
    "url": _text("The card’s address. Empty if the site was built without one."),
}

_SCORES = {
    "card": _text("The card’s id."),
    "card_title": _CARDS["title"],
    "card_performance": _CARDS["performance"],
    "card_certainty": _CARDS["certainty"],
    "card_provisional": _CARDS["provisional"],
    "work": _text("The key of the study’s work, as the references have it."),
    "work_label": _text("That work’s authors and year."),
    "task": _text("How close the study’s task is to the human one.", Task),
    "read": _text("How much of the work the card’s author opened.", Reading),
    "benchmark": _text("The id of the benchmark that the study ran."),
    "kind": _text("What the number is part of. Only a comparison is ever rated.", ("comparison", "score-set", "curve")),
    "metric": _text("What was measured. Scores of different metrics cannot be compared or averaged."),
    "unit": _text("The scores’ unit. Percentages run from 0 to 100."),
    "better": _text("Which end of the scale is better.", Better),
    "chance": _number("What guessing would score."),
    "x": _text("The name of a curve’s horizontal axis."),
    "at": _number("Where on that axis this point is."),
    "side": _text("Whose score this is.", ("humans", "ai")),
    "system": _text("The system, as the study names it."),
    "system_id": _text("The id of the listed system that it is, or is built on."),
    "system_year": _integer("The year of its release: the one given with the score, or else the listed system’s."),
    "released": _text("The year, month or day of its release, as ISO 8601 writes it."),
    "locus": _text("Where in the system the study looked."),
    "assisted": _boolean("Whether people helped the system. Such a score never gives a verdict."),
    "score": _number("The score."),
    "note": _text("A qualifier of a system’s score, such as “at least”, or what the people’s range is."),
    "sd": _number("The standard deviation over runs, or over people."),
    "runs": _integer("How many runs of the system that is over."),
    "se": _number("The score’s standard error."),
    "ci_low": _number("The low end of the score’s 95% interval."),
    "ci_high": _number("The high end of that interval."),
    "range_low": _number("The low end of the people’s scores."),
    "range_high": _number("The high end of their scores."),
    "n": _integer("How many people took part."),
    "who": _text("Who they were."),
    "score_work": _text("The key of the work that reports this score, if it is not the study’s."),
    "source": _text("Where the numbers come from, and how any were computed, in Markdown."),
    "human_score": _number("What people scored, usually their mean. It is repeated on each row of a comparison."),
    "human_sd": _number("The standard deviation of their scores."),
    "human_se": _number("The standard error of their score."),
    "human_ci_low": _number("The low end of its 95% interval."),
    "human_ci_high": _number("The high end of that interval."),
    "human_n": _integer("How many people took part."),
    "human_who": _text("Who they were."),
    "human_limits": _text(f"What makes them a less than ideal baseline, between spaces: any of {', '.join(Limit)}."),
    "band_low": _number("The low end of the human band: the scores that count as human level."),
    "band_high": _number("The high end of the human band."),
    "band_widths": _number("The score’s distance from that band, over the band’s width. Negative on the worse side."),
    "open_book": _text("Which side {open_book}.", OpenBook),
    "set_aside": _boolean("Whether the card leaves this comparison out of its rating. It then gives no verdict."),
    "verdict": _text(
        "Where the score lies against the band, on the row of the best unassisted system{at_each_locus}. Void and "
        "outranked verdicts are here too, so keep the rows where `counts` is true before you tally this.",
        _RESULTS,
    ),
    "standing": _text("The verdict that this score would get if it were the best. See `counts` and `void`.", _RESULTS),
    "counts": _boolean("Whether this verdict counts towards the card’s rating. Empty on a row with no verdict."),
    "void": _text("Why the verdict shows nothing and never counts, if that is so.", Void),
    "certainty": _text("How far this one verdict can be trusted. Empty if it is void.", Certainty),
    "sound": _boolean("Whether the verdict has no weakness at all, and is not void."),
    "gap": _number("How far outside the band the verdict’s score is, on either side. 0 inside it."),
}


def card_columns(subject: Subject) -> dict[str, DataColumn]:
    at_loci = {
        locus_column(locus): _text(f"The rating {locus.where}, by the verdicts there alone.", Performance)
        for locus in subject.loci
    }
    return _CARDS | at_loci


def locus_column(locus: Locus) -> str:
    return f"performance_{locus.id.replace('-', '_')}"


def score_columns(names: Iterable[str], subject: Subject) -> dict[str, DataColumn]:
    """A column has one meaning, in whichever file of scores it is. Every subject has the same columns."""
    words = {"open_book": subject.open_book, "at_each_locus": " at each locus" if subject.loci else ""}
    columns = {name: replace(column, meaning=column.meaning.format(**words)) for name, column in _SCORES.items()}
    loci = tuple(locus.id for locus in subject.loci)
    columns["locus"] = replace(columns["locus"], values=loci) if loci else UNUSED
    if not subject.open_book:
        reasons = tuple(str(void) for void in Void if void is not Void.OPEN_BOOK)
        columns |= {"open_book": UNUSED, "void": replace(columns["void"], values=reasons)}
    return {name: columns[name] for name in names}
