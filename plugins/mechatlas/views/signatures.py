"""A card's signatures against its studies."""

from mechatlas.atlas import Atlas
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.vocabulary import Likeness, Outcome, Task
from mechatlas.prose.citations import in_running_text
from mechatlas.prose.tree import Content, plain_text
from mechatlas.rating.signatures import findings
from mechatlas.views.anchors import study_anchors
from mechatlas.views.badges import Badge
from mechatlas.views.blocks import Block

_OUTCOMES = {
    Outcome.SHOWN: Badge("shown", "Shown", "Shown", "●"),
    Outcome.PARTLY: Badge("partly-shown", "Partly shown", "Partly", "◐"),
    Outcome.ABSENT: Badge("absent", "Absent", "Absent", "○"),
    Outcome.REVERSED: Badge("reversed", "Reversed", "Reversed", "↔"),
}
OVERALL = {
    Likeness.ALIKE: _OUTCOMES[Outcome.SHOWN],
    Likeness.PARTLY: _OUTCOMES[Outcome.PARTLY],
    Likeness.UNLIKE: Badge("absent", "Not shown", "Not shown", "○"),
    Likeness.DISPUTED: Badge("disputed", "Disputed", "Disputed", "◆"),
    None: Badge("untested", "Untested", "Untested"),
}


@immutable()
class StudyColumn:
    anchor: str
    label: str
    is_theory: bool


@immutable()
class SignatureRow:
    id: str
    name: str
    description: Content
    overall: Badge
    cells: tuple[Badge | None, ...]
    """One for each column. None where that study did not look."""


@immutable()
class SignatureGrid(Block):
    kind = "signatures"
    introduction: str
    columns: tuple[StudyColumn, ...]
    rows: tuple[SignatureRow, ...]


def signature_grid(card: Card, atlas: Atlas) -> SignatureGrid | None:
    anchors = study_anchors(card.studies)
    columns = {
        at: StudyColumn(anchors[at], plain_text((in_running_text(s.cite, atlas.labels),)), s.task is Task.THEORY)
        for at, s in enumerate(card.studies)
        if s.signatures
    }
    rows = tuple(
        SignatureRow(
            id=found.signature.id,
            name=found.signature.name,
            description=atlas.linker.content(found.signature.description),
            overall=OVERALL[found.likeness],
            cells=tuple(_OUTCOMES[found.outcomes[at]] if at in found.outcomes else None for at in columns),
        )
        for found in findings(card)
    )
    introduction = "The effects by which this mechanism is known in people, and whether each has been found in AI."
    if any(column.is_theory for column in columns.values()):
        introduction += " Theory is listed, but does not count as a test."
    return SignatureGrid(introduction, tuple(columns.values()), rows) if rows else None
