"""One study, as What Has Been Measured shows it."""

from collections.abc import Iterator
from functools import partial

from mechatlas import wording
from mechatlas.atlas import Atlas, once_per_card
from mechatlas.bibliography.work import plain
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.study import Study
from mechatlas.prose.citations import in_running_text
from mechatlas.prose.tree import Content, Node, TermLink, WebLink
from mechatlas.views.anchors import plot_anchors, study_anchors
from mechatlas.views.blocks import Block
from mechatlas.views.figures import Figures, FigureView, Note


@immutable()
class StudyView(Block):
    kind = "study"
    key: str
    anchor: str
    work: Content
    title: str
    facts: Content
    sets_rating: bool
    departure: Note | None
    figures: tuple[FigureView, ...]
    findings: tuple[Content, ...]
    remarks: tuple[Content, ...]
    systems: tuple[tuple[str, str], ...]
    """The id and name of each listed system that it tested."""


@once_per_card
def figures_of(card: Card, atlas: Atlas) -> Figures:
    name_of = partial(in_running_text, labels=atlas.labels)
    anchors = plot_anchors(card.studies)
    return Figures(card.studies, atlas.assessments[card.id], anchors, atlas.linker.content, name_of, card.id)


def study_views(card: Card, atlas: Atlas) -> Iterator[StudyView]:
    figures, content = figures_of(card, atlas), atlas.linker.content
    for position, (study, anchor) in enumerate(zip(card.studies, study_anchors(card.studies), strict=True)):
        tested = map(atlas.system_index.of, study.systems())
        yield StudyView(
            key=study.cite,
            anchor=anchor,
            work=(in_running_text(study.cite, atlas.labels),),
            title=plain(atlas.references[study.cite].title),
            facts=tuple(node for fact in study_facts(study, atlas) if fact for node in (" · ", fact))[1:],
            sets_rating=any(verdict.study == position for verdict in figures.assessment.counting),
            departure=Note("Departure from the human task", content(study.departure)) if study.departure else None,
            figures=tuple(figures.of_study(position)),
            findings=tuple(content(finding, citing=study.cite) for finding in study.findings),
            systems=tuple(dict.fromkeys((listed.id, listed.name) for listed in tested if listed)),
            remarks=tuple(map(content, study.remarks)),
        )


def study_facts(study: Study, atlas: Atlas) -> Iterator[Node | str | None]:
    work = atlas.references[study.cite]
    yield study.task.label
    yield wording.series([atlas.subject.locus(locus).in_sentence for locus in study.loci])
    if not work.published:
        yield "retracted" if work.retracted else "preprint" if work.preprint else "not formally published"
    yield study.read.label
    yield study.pattern and study.pattern.label
    yield study.benchmark and TermLink((atlas.terms[study.benchmark].name,), study.benchmark)
    yield study.data and WebLink(("data",), study.data)
    yield study.code and WebLink(("code",), study.code)
