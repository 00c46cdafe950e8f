"""The method page. Its numbers and labels come from the code that applies them, and its examples are really rated."""

import re
from collections.abc import Iterable
from functools import lru_cache
from importlib import resources

from jinja2 import StrictUndefined, Template

from mechatlas import wording
from mechatlas.immutable import immutable
from mechatlas.model.subject import Subject
from mechatlas.model.vocabulary import Certainty, Likeness, Limit, Measurement, Performance, Task
from mechatlas.prose.parse import parse
from mechatlas.prose.tree import Content
from mechatlas.rating import assess, bands, rules, verdicts
from mechatlas.rating.facts import Facts
from mechatlas.rating.reasons import Reasoning
from mechatlas.views.figures import Figures, FigureView
from mechatlas.views.method.examples import AS_OF, NAMES, example_studies
from mechatlas.views.rating import Explanation, explanation


@immutable()
class Example:
    figures: tuple[FigureView, ...]
    explanation: Explanation


@immutable()
class MethodSection:
    id: str
    title: str
    text: Content
    example: Example | None


@immutable()
class Method:
    introduction: Content
    sections: tuple[MethodSection, ...]


@lru_cache(maxsize=1)
def method(subject: Subject) -> Method:
    source = resources.files(__package__).joinpath("method.md").read_text("utf-8")
    text = Template(source, undefined=StrictUndefined).render(_constants() | _words_of(subject))
    introduction, *parts = re.split(r"^## (.+) \{(.+)\}$", text, flags=re.MULTILINE)
    examples = {anchor: _worked(figures) for anchor, figures in example_figures(subject).items()}
    sections = (
        MethodSection(anchor, title, _content(body), examples.get(anchor))
        for title, anchor, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    )
    return Method(_content(introduction), tuple(sections))


def _words_of(subject: Subject) -> dict[str, object]:
    examples = subject.method.examples
    written = {"certainty": examples.certainty, "open_book": examples.open_book, "noise": examples.noise}
    return {
        "subject": wording.as_markdown(subject.name),
        "open_book": wording.as_markdown(subject.open_book or ""),
        "verb": wording.as_markdown(subject.method.verb),
        "enough_people": subject.enough_people,
        "loci": [
            (wording.as_markdown(locus.name), wording.as_markdown(locus.description or "")) for locus in subject.loci
        ],
        "written": {name: text and text.strip() for name, text in (written | {"loci": subject.method.loci}).items()},
    }


def _constants() -> dict[str, object]:
    def table(heading: str, scale: Iterable[Measurement | Performance | Likeness]) -> str:
        rows = (f"| {rating.label} | {rating.meaning} |\n" for rating in scale)
        return f"| {heading} | Meaning |\n|---|---|\n{''.join(rows)}"

    return {
        "measurements": table("Measurement", Measurement),
        "performances": table("Performance", Performance),
        "likenesses": table("Likeness", Likeness),
        "tasks": wording.series([f"*{task}* ({task.meaning})" for task in Task], "or"),
        "direct_tasks": wording.series(verdicts.DIRECT_TASKS, "or"),
        "first_hand": wording.series([reading.meaning for reading in verdicts.FIRST_HAND], "or"),
        "limits": wording.series([limit.label for limit in Limit], "or"),
        "band_share": f"{bands.BAND_SHARE_OF_SCALE:%}",
        "fewest_people": verdicts.FEWEST_PEOPLE,
        "min_works": wording.small_number(rules.MIN_WORKS),
        "z": bands.Z_95,
        "certainties": wording.series([f"*{certainty.label}*" for certainty in Certainty], "or"),
        "too_weak": wording.small_number(len(verdicts.CERTAINTIES)),
        "dated_after": verdicts.DATED_AFTER_MONTHS,
        "example_date": wording.date(AS_OF),
        **{member.name.lower(): member.label for member in (*Measurement, *Performance)},
    }


def example_figures(subject: Subject) -> dict[str, Figures]:
    """By the anchor of the section that shows them."""
    examples = {}
    for anchor, studies in example_studies(subject).items():
        assessment = assess(studies, Facts(subject, published=NAMES, as_of=AS_OF))
        plots = {position: f"plot-{anchor}-{n}" for n, position in enumerate(assessment.bands, 1)}
        examples[anchor] = Figures(studies, assessment, plots, _content, NAMES.__getitem__)
    return examples


def _worked(figures: Figures) -> Example:
    studies, assessment = figures.studies, figures.assessment
    reasoning = Reasoning(studies, assessment, bool(assessment.provisional_reasons), figures.name_of, _content)
    return Example(
        tuple(figures.at(*position) for position in figures.anchors), explanation(reasoning, figures.anchors)
    )


def _content(markdown: str | None) -> Content:
    return parse(markdown).content if markdown else ()
