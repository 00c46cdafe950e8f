"""The whole atlas as JSON."""

import json
from typing import Any

from mechatlas import paths
from mechatlas.atlas import Atlas, once_per_card
from mechatlas.bibliography.work import plain
from mechatlas.model.as_json import to_json
from mechatlas.model.card import Card, Rating
from mechatlas.model.glossary import Structure, Term
from mechatlas.model.kinds import SYSTEM
from mechatlas.prose.tree import plain_text
from mechatlas.rating import RULES_VERSION
from mechatlas.rating.assessment import Verdict
from mechatlas.rating.signatures import findings
from mechatlas.render.data.lines import fields_on_lines, line, listed
from mechatlas.versions.revision import revision
from mechatlas.versions.snapshot import Snapshot
from mechatlas.views.agenda import steps_of
from mechatlas.views.rating import sensitivity_of
from mechatlas.views.site_info import SiteInfo

FORMAT = 1
_NO_SITE = SiteInfo.of({})

Json = dict[str, Any]


def atlas_json(atlas: Atlas, site_info: SiteInfo = _NO_SITE) -> bytes:
    terms = sorted((atlas.structures | atlas.key_terms).items())
    systems, benchmarks = atlas.records[SYSTEM].values(), atlas.benchmarks.values()
    fields = {
        **{name: line(value) for name, value in _about(atlas, site_info).items()},
        "subject": line({name: value for name, value in to_json(atlas.subject).items() if name != "method"}),
        "groups": listed(line(to_json(group)) for group in atlas.groups),
        "cards": listed(_card(card, atlas) for card in atlas.reading_order),
        "terms": listed(_term(term, _ids(atlas.cards_linking[term_id])) for term_id, term in terms),
        "systems": listed(line({**to_json(s), "cards": _ids(atlas.cards_testing[s.id])}) for s in systems),
        "benchmarks": listed(
            line({"id": b.id, **to_json(b), "cards": _ids(atlas.cards_linking[b.id])}) for b in benchmarks
        ),
        "references": listed(_work(key, atlas) for key in atlas.references),
    }
    return fields_on_lines(fields)


def card_json(card: Card, atlas: Atlas, site_info: SiteInfo) -> bytes:
    """The card as `atlas.json` has it, and what it needs in order to stand by itself."""
    added = {
        "url": line(site_info.address_of(paths.card(card.id))),
        "atlas": line(_about(atlas, site_info)),
        "references": listed(_work(key, atlas) for key in atlas.uses[card.id].works),
    }
    return _card(card, atlas).removesuffix(b"}") + b",\n" + fields_on_lines(added).removeprefix(b"{")


def _about(atlas: Atlas, site_info: SiteInfo) -> Json:
    return {
        "format": FORMAT,
        "method": RULES_VERSION,
        "name": site_info.name,
        "url": site_info.address_of(paths.OVERVIEW),
        "edition": site_info.editions.own,
        "date": atlas.as_of,
        "license": atlas.license,
        "copyright": site_info.copyright,
    }


def _ids(cards: list[Card]) -> list[str]:
    return [card.id for card in cards]


def as_snapshot(atlas: Atlas) -> Snapshot:
    """To compare with another. Where a card's written rating is wrong, it has the one that its studies support."""
    data = json.loads(atlas_json(atlas))
    for card in data["cards"]:
        card["rating"] = to_json(supported_rating(atlas.cards[card["id"]], atlas))
    return Snapshot.of(data)


def supported_rating(card: Card, atlas: Atlas) -> Rating:
    rated = atlas.assessments[card.id]
    provisional = rated.is_rated and (card.rating.provisional or bool(rated.provisional_reasons))
    return Rating(measurement=rated.measurement, performance=rated.performance, provisional=provisional)


@once_per_card
def _card(card: Card, atlas: Atlas) -> bytes:
    uses = atlas.uses[card.id]
    terms = [term for term in uses.terms if term not in atlas.benchmarks]
    derived = {"terms": terms, "citations": uses.works, "assessment": _assessment(card, atlas)}
    return line({"id": card.id, "revision": revision(card, atlas), **to_json(card), **derived})


def _assessment(card: Card, atlas: Atlas) -> Json:
    assessment = atlas.assessments[card.id]
    return {
        "loci": dict(assessment.loci),
        "provisional_reasons": assessment.provisional_reasons,
        "verdicts": [_verdict(verdict) for verdict in assessment.verdicts],
        "certainty": assessment.certainty,
        "likeness": assessment.likeness,
        "signatures": {found.signature.id: found.likeness for found in findings(card)},
        "sensitivity": [
            {"change": found.change, "cite": found.cite, "performance": found.performance, "certainty": found.certainty}
            for found in sensitivity_of(card, atlas)
        ],
        "next_steps": [
            {"adds": step.gain, "needs": step.need, "text": plain_text(step.text)} for step in steps_of(card, atlas)
        ],
    }


def _verdict(verdict: Verdict) -> Json:
    return {
        "study": verdict.study,
        "comparison": verdict.comparison,
        "cite": verdict.cite,
        "metric": verdict.metric,
        "locus": verdict.locus,
        "system": verdict.system.name,
        "band": to_json(verdict.band),
        "verdict": verdict.performance,
        "gap": to_json(verdict.gap),
        "sound": verdict.sound,
        "counts": verdict.counts,
        "weaknesses": [str(weakness) for weakness in verdict.weaknesses],
        "against_advantage": verdict.against_advantage,
        "certainty": verdict.certainty,
        "void": verdict.void,
        "weakness_kinds": verdict.weakness_kinds,
    }


def _term(term: Term, cards: list[str]) -> bytes:
    kind = "structure" if isinstance(term, Structure) else "key-term"
    return line({"id": term.id, "type": kind, **to_json(term), "cards": cards})


def _work(key: str, atlas: Atlas) -> bytes:
    work = atlas.references[key]
    fields = {
        "key": work.key,
        "label": str(atlas.labels[key]),
        "title": plain(work.title) or None,
        "authors": [{"family": name.family, "given": name.given} for name in work.creators],
        "year": work.year,
        "container": work.container,
        "volume": work.volume,
        "issue": work.issue,
        "pages": work.pages,
        "doi": work.doi,
        "url": work.url,
        "abstract": plain(work.abstract) or None,
        "summary": plain(work.summary) or None,
        "preprint": work.preprint,
        "cards": _ids(atlas.cards_citing[key]),
    }
    return line(fields)
