"""The scores as CSV: those that are compared with people's, and then every number of any kind."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Context, Decimal
from functools import lru_cache

from mechatlas.atlas import Atlas, once_per_card
from mechatlas.model.card import Card
from mechatlas.model.study import Baseline, Comparison, Curve, ScoreSet, Study, System, SystemLine
from mechatlas.rating.assessment import Band, Verdict

Row = dict[str, object]

RESULTS_COLUMNS = (
    *("card", "card_title", "work", "work_label", "task", "read", "metric", "unit", "better", "chance"),
    *("system", "system_year", "locus", "assisted", "score", "sd"),
    *("human_score", "human_sd", "human_n", "human_who", "human_limits", "band_low", "band_high"),
    *("set_aside", "verdict", "gap", "sound", "counts"),
    *("system_id", "note", "runs", "se", "ci_low", "ci_high", "score_work"),
    *("human_se", "human_ci_low", "human_ci_high", "open_book", "certainty", "void", "benchmark", "source"),
)
NUMBER_COLUMNS = (
    *("kind", "metric", "unit", "better", "x", "at", "side", "system", "system_id", "system_year", "locus", "assisted"),
    *("score", "note", "sd", "runs", "se", "ci_low", "ci_high", "range_low", "range_high", "n", "who"),
    *("score_work", "source", "chance"),
)
SCORES_COLUMNS = ("card", "card_title", "work", "work_label", "task", "read", "benchmark", *NUMBER_COLUMNS)
_FORMULA_START = re.compile(r"(?:^|;)(?=[\s\"]*+[=+\-@＝＋－＠])")


def results_csv(atlas: Atlas) -> bytes:
    return as_csv(RESULTS_COLUMNS, (row for card in atlas.reading_order for row in _results(card, atlas)))


def scores_csv(atlas: Atlas) -> bytes:
    return _with_header(
        SCORES_COLUMNS, *(text for card in atlas.reading_order for text in _plots(card, atlas).values())
    )


def plot_csv(card: Card, position: tuple[int, int], atlas: Atlas) -> bytes:
    """One plot's part of `scores_csv`."""
    return _with_header(SCORES_COLUMNS, _plots(card, atlas)[position])


@once_per_card
def _plots(card: Card, atlas: Atlas) -> dict[tuple[int, int], str]:
    return {
        (position, index): _lines(SCORES_COLUMNS, _score_rows(card, study, numbers, atlas))
        for position, study in enumerate(card.studies)
        for index, numbers in enumerate(study.plotted)
    }


def _results(card: Card, atlas: Atlas) -> Iterator[Row]:
    assessment = atlas.assessments[card.id]
    for position, band in assessment.bands.items():
        study = card.studies[position[0]]
        comparison, verdicts = study.comparisons[position[1]], assessment.verdicts_in(*position)
        for system in comparison.systems:
            verdict = next((verdict for verdict in verdicts if verdict.system is system), None)
            yield score_row(card, study, comparison, system, band, verdict, atlas)


def score_row(
    card: Card,
    study: Study,
    numbers: ScoreSet,
    system: System,
    band: Band | None,
    verdict: Verdict | None,
    atlas: Atlas,
) -> Row:
    """All that is known of one system's score. Each file takes the columns that it has."""
    row = _origin(card, study, atlas) | _measure(numbers) | _system(system, study, atlas)
    if isinstance(numbers, Comparison):
        row |= {f"human_{name}": value for name, value in _people(numbers.humans).items()}
        row |= {"open_book": numbers.open_book, "set_aside": bool(numbers.set_aside)}
    if band:
        row |= {"band_low": _computed(band.ends.low), "band_high": _computed(band.ends.high)}
    return row | (_verdict(verdict) if verdict else {})


def _score_rows(card: Card, study: Study, numbers: ScoreSet | Curve, atlas: Atlas) -> Iterator[Row]:
    origin = _origin(card, study, atlas)
    return (origin | row for row in number_rows(study, numbers, atlas))


def number_rows(study: Study, numbers: ScoreSet | Curve, atlas: Atlas) -> Iterator[Row]:
    """A row for each number of one comparison, score set or curve."""
    measure = _measure(numbers)
    if isinstance(numbers, Curve):
        yield from (measure | {"kind": "curve"} | point for point in _points(numbers, atlas))
        return
    measure["kind"] = "comparison" if isinstance(numbers, Comparison) else "score-set"
    if isinstance(numbers, Comparison):
        yield measure | _people(numbers.humans)
    yield from (measure | _system(system, study, atlas) for system in numbers.systems)


def _origin(card: Card, study: Study, atlas: Atlas) -> Row:
    return {
        "card": card.id,
        "card_title": card.title,
        "work": study.cite,
        "work_label": atlas.labels[study.cite],
        "task": study.task,
        "read": study.read,
        "benchmark": study.benchmark,
    }


def _measure(numbers: ScoreSet | Curve) -> Row:
    return {
        "metric": numbers.metric,
        "unit": numbers.unit,
        "source": " ".join((numbers.source or "").split()),
        **({"x": numbers.x} if isinstance(numbers, Curve) else {"better": numbers.better, "chance": numbers.chance}),
    }


def _score(side: Baseline | System) -> Row:
    low, high = side.ci or (None, None)
    return {"score": side.score, "sd": side.sd, "se": side.se, "ci_low": low, "ci_high": high}


def _people(humans: Baseline) -> Row:
    low, high = humans.range or (None, None)
    return {
        **_score(humans),
        "side": "humans",
        "n": humans.n,
        "who": humans.who,
        "limits": " ".join(humans.limits),
        "range_low": low,
        "range_high": high,
        "note": humans.range_note,
    }


def _named(system: System | SystemLine, atlas: Atlas) -> Row:
    listed = atlas.system_index.of(system)
    released = int(listed.released[:4]) if listed and listed.released else None
    year = (system.year if isinstance(system, System) else None) or released
    return {"side": "ai", "system": system.name, "system_id": listed and listed.id, "system_year": year}


def _system(system: System, study: Study, atlas: Atlas) -> Row:
    return {
        **_named(system, atlas),
        **_score(system),
        "locus": study.locus_of(system),
        "assisted": system.assisted,
        "note": system.note,
        "runs": system.runs,
        "score_work": system.cite,
    }


def _points(curve: Curve, atlas: Atlas) -> Iterator[Row]:
    lines = [(_named(line, atlas), line.scores) for line in curve.systems]
    if humans := curve.humans:
        lines.insert(0, ({"side": "humans", "n": humans.n, "who": humans.who}, humans.scores))
    for whose, scores in lines:
        points = zip(curve.at, scores, strict=True)
        yield from (whose | {"at": at, "score": score} for at, score in points if score is not None)


def _verdict(verdict: Verdict) -> Row:
    return {
        "verdict": verdict.performance,
        "gap": _computed(verdict.gap),
        "sound": verdict.sound,
        "counts": verdict.counts,
        "certainty": verdict.certainty,
        "void": verdict.void,
    }


def _computed(number: Decimal) -> Decimal:
    return number.normalize(Context(prec=15))


def as_csv(columns: Sequence[str], rows: Iterable[Row]) -> bytes:
    return _with_header(columns, _lines(columns, rows))


def _with_header(columns: Sequence[str], *lines: str) -> bytes:
    """Excel needs the byte-order mark to read it as UTF-8."""
    return "".join([",".join(columns), csv.excel.lineterminator, *lines]).encode("utf-8-sig")


def _lines(columns: Sequence[str], rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        [
            "" if value is None else _escape_formula(value) if isinstance(value, str) else _cell(value)
            for value in map(row.get, columns)
        ]
        for row in rows
    )
    return text.getvalue()


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Decimal):
        return f"{value:f}"
    return _escape_formula(str(value))


@lru_cache(maxsize=256)  # Most of a row's text is that of the row above.
def _escape_formula(text: str) -> str:
    """A spreadsheet would run these as formulas. Where it splits at semicolons, one can open a cell too."""
    return _FORMULA_START.sub(lambda match: f"{match[0]}'", text)
