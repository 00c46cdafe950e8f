"""What to do next: each card's steps, and the best of them across the atlas."""

import shlex
from collections.abc import Sequence
from functools import partial

from mechatlas import wording
from mechatlas.atlas import Atlas, once_per_card
from mechatlas.grouping import grouped
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.prose.citations import in_running_text
from mechatlas.prose.opening import opening
from mechatlas.prose.tree import Content
from mechatlas.rating.steps import Gain, Need, NextStep, Planner
from mechatlas.views.badges import Badge, badge
from mechatlas.views.blocks import Block

_DESIGN_LENGTH = 170


@immutable()
class StepView:
    gain: Badge
    need: Badge
    text: Content
    data: str | None
    code: str | None
    command: str | None
    """The one that takes the result into the card, if the result is scores."""
    command_note: str
    field: str
    rank: int
    """Lower for a step that comes earlier on the agenda."""


@immutable()
class NextSteps(Block):
    kind = "next-steps"
    first: StepView
    others: tuple[StepView, ...]
    proposed_test: Content


@immutable()
class AgendaRow:
    id: str
    title: str
    performance: Badge
    steps: tuple[StepView, ...]
    """The best for each kind of means, the best of all first."""
    proposed_test: str
    """How the card's own design opens."""


@immutable()
class Agenda:
    order: str
    gains: tuple[tuple[str, str], ...]
    """The name and meaning of each kind of step, the most valuable first."""
    needs: tuple[Badge, ...]
    rows: tuple[AgendaRow, ...]


@once_per_card
def steps_of(card: Card, atlas: Atlas) -> list[NextStep]:
    name_of = partial(in_running_text, labels=atlas.labels)
    return Planner(card, atlas.assessments[card.id], atlas.facts_for(card), name_of).steps()


def next_steps(card: Card, atlas: Atlas) -> NextSteps:
    first, *others = (_step(step, card) for step in steps_of(card, atlas))
    return NextSteps(first, tuple(others), atlas.linker.content(card.ai.proposed_test))


def agenda(cards: Sequence[Card], atlas: Atlas) -> Agenda:
    """`cards` are in reading order, which settles ties."""
    rows = sorted((_row(card, atlas) for card in cards), key=lambda row: row.steps[0].rank)
    needs = {step.need.value for row in rows for step in row.steps}
    costs = wording.series(["reading", "compute", "participants"], "and then")
    return Agenda(
        order=(
            "Each mechanism has the cheapest of its most valuable steps. They are in order of what they would add, then"
            f" of cost ({costs}), then of whether the data or code is public. The steps are derived from the cards by"
            " rule, and a certainty that one names is what the rating rules would give."
        ),
        gains=tuple((gain.label, f"It {gain.meaning}.") for gain in Gain),
        needs=tuple(_badge(need) for need in Need if need in needs),
        rows=tuple(rows),
    )


def _row(card: Card, atlas: Atlas) -> AgendaRow:
    by_need = grouped(steps_of(card, atlas), lambda step: step.need)
    return AgendaRow(
        id=card.id,
        title=card.title,
        performance=badge(atlas.assessments[card.id].performance),
        steps=tuple(_step(best, card) for best, *_ in by_need.values()),
        proposed_test=opening(atlas.linker.content(card.ai.proposed_test), _DESIGN_LENGTH),
    )


def _step(step: NextStep, card: Card) -> StepView:
    value, cost, lacks_materials = step.rank
    return StepView(
        gain=_badge(step.gain),
        need=_badge(step.need),
        text=step.text,
        data=step.study.data if step.study else None,
        code=step.study.code if step.study else None,
        command=_command(step, card),
        command_note=_command_note(step),
        field=step.field,
        rank=(value * len(Need) + cost) * 2 + lacks_materials,
    )


def _command(step: NextStep, card: Card) -> str | None:
    if step.need is Need.READING or step.gain is Gain.SIGNATURE:
        return None
    cite, metric = (step.study.cite, step.adds_to.metric) if step.study and step.adds_to else ("YOUR_WORK", "METRIC")
    words = ["mechatlas", "import", "FILE", "--card", card.id, "--cite", cite, "--metric", metric]
    if step.locus and step.study and step.study.loci[1:] and step.need is Need.COMPUTE:
        words += ["--locus", step.locus]
    if step.adds_to and step.need is Need.COMPUTE:
        words += ["--reported-in", "YOUR_WORK"]
    return shlex.join(words)


def _command_note(step: NextStep) -> str:
    """The command puts the reader's numbers into someone else's study, which must not get the credit for them."""
    if step.adds_to and step.need is Need.PARTICIPANTS:
        return "The people in FILE replace the card’s, so include the earlier ones. Say under “source” who tested whom."
    return ""


def _badge(choice: Gain | Need) -> Badge:
    return Badge(choice.value, choice.label, choice.label)
