"""What a card's studies found of each of its signatures: the effects by which psychologists know the mechanism."""

from collections import Counter

from mechatlas.immutable import immutable
from mechatlas.model.card import Card, Signature
from mechatlas.model.vocabulary import Likeness, Outcome, Pattern, Task
from mechatlas.rating.rules import likeness_of


@immutable()
class SignatureFinding:
    signature: Signature
    outcomes: dict[int, Outcome]
    """By the position of each study that looked for it, theory included."""
    likeness: Likeness | None
    """The tests' outcomes, pooled as patterns are. None if nobody has tested it."""


def findings(card: Card) -> list[SignatureFinding]:
    found = []
    for signature in card.human.signatures:
        outcomes = {at: s.signatures[signature.id] for at, s in enumerate(card.studies) if signature.id in s.signatures}
        tests: Counter[Pattern | None] = Counter(
            outcome.pattern for at, outcome in outcomes.items() if card.studies[at].task is not Task.THEORY
        )
        found.append(SignatureFinding(signature, outcomes, likeness_of(tests)))
    return found


def tally(card: Card) -> tuple[list[str], list[str]]:
    """What was found, such as "3 of 5 shown", and what is left, such as "1 untested". Empty if none has been tested."""
    counts = Counter(found.likeness for found in findings(card))
    shown, partly, untested = counts[Likeness.ALIKE], counts[Likeness.PARTLY], counts[None]
    if untested == counts.total():
        return [], []
    # "0 of 4 shown" alone would seem to contradict a badge that says partly.
    found = [f"{shown} of {counts.total()} shown", *([f"{partly} partly"] if partly and not shown else [])]
    return found, [f"{untested} untested"] if untested else []
