"""What the dot plot of a comparison or a score set shows."""

from collections.abc import Sequence
from decimal import Decimal

from mechatlas import wording
from mechatlas.immutable import immutable
from mechatlas.model.record import PERCENT, Interval
from mechatlas.model.study import Baseline, Comparison, ScoreSet, Study, System
from mechatlas.model.subject import Subject
from mechatlas.model.vocabulary import Better, Performance
from mechatlas.rating.assessment import Verdict
from mechatlas.rating.bands import confidence_interval
from mechatlas.rating.verdict_reasons import against_the_band
from mechatlas.views.axis import Axis, Ticks, bare_score


@immutable()
class Gap:
    to: float
    """The band's nearer edge."""
    label: str


@immutable()
class Whisker:
    low: float
    high: float
    is_interval: bool
    """A 95% interval, and not one SD on each side."""


@immutable()
class PlotRow:
    name: str
    score: str
    at: float
    spread: str
    """Its SD, SE, interval and runs, in words."""
    whisker: Whisker | None
    locus: str = ""
    assisted: bool = False
    verdict: Performance | None = None
    is_void: bool = False
    gap: Gap | None = None

    @property
    def notes(self) -> str:
        """What the row's marks say, in words."""
        verdict = self.verdict.label if self.verdict and not self.is_void else None
        notes = self.locus, "assisted" if self.assisted else None, verdict, self.gap.label if self.gap else None
        return ", ".join(filter(None, notes))


@immutable(eq=False)
class Plot:
    summary: str
    """The plot in words, for readers who cannot see it."""
    people: PlotRow | None
    systems: tuple[PlotRow, ...]
    has_several_loci: bool
    band: tuple[float, float] | None
    band_label: str | None
    chance: float | None
    chance_label: str | None
    ticks: Ticks
    unit: str | None
    better: Better
    zoom: str | None
    """What the whole scale is, if the axis shows only a part of it."""

    @property
    def rows(self) -> tuple[PlotRow, ...]:
        return (self.people, *self.systems) if self.people else self.systems

    @property
    def legend(self) -> str:
        return "; ".join(filter(None, [self.unit, self.better.label, self.band_label, self.chance_label]))


def plot(
    study: Study, scores: ScoreSet, subject: Subject, band: Interval | None = None, verdicts: Sequence[Verdict] = ()
) -> Plot:
    humans = scores.humans if isinstance(scores, Comparison) else None
    unit, chance, scale = scores.unit, scores.chance, scores.scale
    sides: list[Baseline | System] = [*filter(None, [humans]), *scores.systems]
    values = [value for side in sides for value in (side.score, *(_whisker_ends(side, scale) or ()))]
    axis = Axis.holding([*values, *(band or ()), *([] if chance is None else [chance])], scale)
    sign = 1 if scores.better is Better.LOWER else -1
    order: dict[str | None, int] = {locus: position for position, locus in enumerate(study.loci)}
    ranked = sorted(scores.systems, key=lambda s: (order.get(study.locus_of(s), 0), s.assisted, sign * s.score))
    systems = tuple(
        _row(system, study, subject, scores, axis, next((v for v in verdicts if v.system is system), None))
        for system in ranked
    )
    sign_only = unit if unit == PERCENT else None
    return Plot(
        summary=_summary(scores, humans, band),
        people=_people(humans, scores, axis) if humans else None,
        systems=systems,
        has_several_loci=len({row.locus for row in systems}) > 1,
        band=(axis.at(band.low), axis.at(band.high)) if band else None,
        band_label=f"human band {wording.computed_interval(band, sign_only)}" if band else None,
        chance=None if chance is None else axis.at(chance),
        chance_label=None if chance is None else f"chance {bare_score(chance, unit)}",
        ticks=axis.ticks(unit),
        unit=None if unit == PERCENT else unit,
        better=scores.better,
        zoom=f"part of the scale {wording.interval(*scale, sign_only)}" if scale and axis.ends != scale else None,
    )


def _people(humans: Baseline, scores: ScoreSet, axis: Axis) -> PlotRow:
    name, unit = wording.people(humans.n), scores.unit
    return PlotRow(
        name,
        bare_score(humans.score, unit),
        axis.at(humans.score),
        spread(humans),
        _whisker(humans, scores.scale, axis),
    )


def _row(
    system: System, study: Study, subject: Subject, scores: ScoreSet, axis: Axis, verdict: Verdict | None
) -> PlotRow:
    gap, unit = None, scores.unit
    if verdict and (verdict.void or not verdict.band.holds(system.score)):
        edge = min(max(system.score, verdict.band.low), verdict.band.high)
        gap = Gap(axis.at(edge), ("void: " if verdict.void else "") + against_the_band(verdict, unit))
    name = f"{system.name} ({system.year})" if system.year else system.name
    locus = study.locus_of(system)
    return PlotRow(
        name=f"{name}, {system.note}" if system.note else name,
        score=bare_score(system.score, unit),
        at=axis.at(system.score),
        spread=spread(system),
        whisker=_whisker(system, scores.scale, axis),
        locus=subject.locus(locus).name if locus else "",
        assisted=system.assisted,
        verdict=verdict.performance if verdict else None,
        is_void=bool(verdict and verdict.void),
        gap=gap,
    )


def spread(side: Baseline | System) -> str:
    parts = [
        f"{name} {wording.figure(value)}" for name, value in (("SD", side.sd), ("SE", side.se)) if value is not None
    ]
    parts += [f"95% interval {wording.interval(*side.ci, None)}"] if side.ci else []
    parts += [wording.count(side.runs, "run")] if isinstance(side, System) and side.runs else []
    return ", ".join(parts)


def _whisker_ends(side: Baseline | System, scale: Interval | None) -> Interval | None:
    """The people's SD is not a whisker, since their band shows it."""
    sd: Decimal | None = side.sd if isinstance(side, System) else None
    return confidence_interval(side, scale) or (Interval.around(side.score, sd).cut_to(scale) if sd else None)


def _whisker(side: Baseline | System, scale: Interval | None, axis: Axis) -> Whisker | None:
    ends = _whisker_ends(side, scale)
    return (
        Whisker(axis.at(ends.low), axis.at(ends.high), confidence_interval(side, scale) is not None) if ends else None
    )


def _summary(scores: ScoreSet, humans: Baseline | None, band: Interval | None) -> str:
    unit, values = scores.unit, [system.score for system in scores.systems]
    sentences = [f"{scores.metric} ({scores.better.label})."]
    if humans:
        with_band = f", with a band of {wording.computed_interval(band, unit)}" if band else ""
        sentences.append(f"People: {wording.score(humans.score, unit)}{with_band}.")
    systems = scores.systems[0].name if len(values) == 1 else f"{len(values)} systems"
    return " ".join([*sentences, f"{systems}: {wording.interval(min(values), max(values), unit)}."])
