"""Disorders, drugs and other factors, against the mechanisms that the cards record an effect on."""

from mechatlas import paths
from mechatlas.atlas import Atlas
from mechatlas.grouping import group_pairs, grouped
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.model.systems import name_key
from mechatlas.model.vocabulary import Effect, FactorKind
from mechatlas.prose.tree import Content
from mechatlas.views.badges import Badge

MOST_COLUMNS = 60
"""With more mechanisms than this there is no grid, and the list leaves the evidence to the cards."""

EFFECTS = {
    Effect.IMPAIRS: Badge("impairs", "Impairs", "Impairs", "↓"),
    Effect.ENHANCES: Badge("enhances", "Enhances", "Enhances", "↑"),
    Effect.SPARES: Badge("spares", "Spares", "Spares", "="),
    Effect.MIXED: Badge("mixed", "Mixed effects", "Mixed effects", "↕"),
}
_KINDS = {FactorKind.DISORDER: "Disorders", FactorKind.DRUG: "Drugs", FactorKind.OTHER: "Other Factors"}


@immutable()
class Finding:
    card: str
    title: str
    effect: Badge
    evidence: Content


@immutable()
class FactorView:
    anchor: str
    name: str
    findings: tuple[Finding, ...]
    by_card: dict[str, list[Badge]]


@immutable()
class FactorGroup:
    anchor: str
    title: str
    factors: tuple[FactorView, ...]


@immutable()
class Factors:
    columns: tuple[Card, ...]
    """Empty if there are too many for a grid."""
    groups: tuple[FactorGroup, ...]
    effects: tuple[Badge, ...]
    unrecorded: int
    """How many cards record no factor."""


def factors(atlas: Atlas) -> Factors:
    """Names match apart from letter case, spaces, hyphens and apostrophes. The first card gives a factor its kind."""
    cards = [card for card in atlas.reading_order if card.human.factors]
    is_small = len(cards) <= MOST_COLUMNS
    recorded = ((card, factor) for card in cards for factor in card.human.factors)
    named = grouped(recorded, lambda pair: name_key(pair[1].name).replace("’", "").replace("'", ""))
    views: dict[FactorKind, list[FactorView]] = {kind: [] for kind in _KINDS}
    for key, found in sorted(named.items()):
        first = found[0][1]
        findings = tuple(
            Finding(card.id, card.title, EFFECTS[f.effect], atlas.linker.content(f.description) if is_small else ())
            for card, f in sorted(found, key=lambda pair: list(EFFECTS).index(pair[1].effect))
        )
        by_card = group_pairs(dict.fromkeys((finding.card, finding.effect) for finding in findings))
        views[first.kind].append(FactorView(paths.anchor("factor", key), first.name, findings, by_card))
    used = {factor.effect for card in cards for factor in card.human.factors}
    return Factors(
        columns=tuple(cards) if is_small else (),
        groups=tuple(FactorGroup(f"kind-{kind}", _KINDS[kind], tuple(views[kind])) for kind in _KINDS if views[kind]),
        effects=tuple(shown for effect, shown in EFFECTS.items() if effect in used),
        unrecorded=len(atlas.cards) - len(cards),
    )
