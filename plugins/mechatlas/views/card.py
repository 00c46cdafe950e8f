"""A card's page, as a list of sections that the site and the book both walk."""

from collections.abc import Iterable, Iterator

from mechatlas import paths, wording
from mechatlas.atlas import Atlas
from mechatlas.immutable import immutable
from mechatlas.model.card import Card
from mechatlas.prose import tree
from mechatlas.prose.tree import Content
from mechatlas.rating.answer import answer
from mechatlas.versions.revision import revision
from mechatlas.views.across.relations import related_cards
from mechatlas.views.agenda import next_steps
from mechatlas.views.badges import Ratings, ratings
from mechatlas.views.blocks import Block, Definition, Definitions, Panel, Section, Text
from mechatlas.views.citation import CardCitation, cite_card
from mechatlas.views.credit import Byline, byline, provenance, review_status
from mechatlas.views.glossary import key_terms, locators
from mechatlas.views.rating import loci_view, rating_view, reasoning_for
from mechatlas.views.references import references
from mechatlas.views.signatures import signature_grid
from mechatlas.views.site_info import SiteInfo
from mechatlas.views.study import study_views


@immutable()
class About(Block):
    kind = "about"
    provenance: Content
    former_ids: tuple[str, ...]
    editions: tuple[tuple[str, str], ...]
    """The name of each edition that has the card, and the path of its page there."""
    unchanged_since: str | None
    has_changed: bool
    citation: CardCitation


@immutable()
class CardView:
    id: str
    title: str
    subtitle: str | None
    byline: Byline | None
    groups: tuple[str, ...]
    ratings: Ratings
    answer: Content
    status: tuple[str, ...]
    example: Content
    sections: tuple[Section, ...]


def full_title(card: Card) -> str:
    return f"{card.title} ({card.subtitle})" if card.subtitle else card.title


def card_view(card: Card, atlas: Atlas, site_info: SiteInfo) -> CardView:
    sections = (*_in_humans(card, atlas), *_in_ai(card, atlas), *_back_matter(card, atlas, site_info))
    return CardView(
        id=card.id,
        title=card.title,
        subtitle=card.subtitle,
        byline=byline(card),
        groups=tuple(group.title for group in atlas.group_paths[card.group]),
        ratings=ratings(card, atlas.assessments[card.id]),
        answer=answer(reasoning_for(card, atlas)),
        status=(f"Evidence as of {wording.date(card.as_of)}", review_status(card, atlas)),
        example=atlas.linker.content(card.example),
        sections=tuple(filter(None, sections)),
    )


def _in_humans(card: Card, atlas: Atlas) -> Iterator[Section | None]:
    human, content = card.human, atlas.linker.content
    yield Section("in-humans", f"{card.title} in Humans", 2)
    contested = Panel(content(human.contested), "Contested", "contested") if human.contested else None
    yield _section("definition", "Definition", 3, Text(content(human.definition)), contested)
    substrate = content(human.substrate)
    yield _section(
        "neural-substrate", "Neural Substrate", 3, Text(substrate) if substrate else None, locators(substrate, atlas)
    )
    paradigms = (Definition((p.name,), p.species, content(p.description)) for p in human.paradigms)
    yield _section("paradigms", "Paradigms", 3, _definitions(paradigms))
    factors = (
        Definition((f.name,), f"{f.kind.label} · {f.effect.label}", content(f.description)) for f in human.factors
    )
    yield _section("factors", "Factors", 3, _definitions(factors))


def _in_ai(card: Card, atlas: Atlas) -> Iterator[Section | None]:
    ai, content = card.ai, atlas.linker.content
    glance = Text(content(ai.glance)), key_terms(ai.key_terms, atlas)
    yield _section("ai-at-a-glance", "AI at a Glance", 2, *glance, style="glance")
    yield Section("in-ai", f"{card.title} in AI", 2)
    yield _section("rating", "How Far It Has Been Measured", 3, rating_view(card, atlas))
    yield _section("signatures", "Signatures", 3, signature_grid(card, atlas))
    yield _section("next-step", "What to Do Next", 3, next_steps(card, atlas))
    yield _section("loci", "Where It Lives in the System", 3, loci_view(card, atlas))
    implementations = (
        Definition((i.name,), atlas.subject.locus(i.locus).in_sentence if i.locus else "", content(i.description))
        for i in ai.implementations
    )
    yield _section("implementations", "Implementations", 3, _definitions(implementations))
    studies = list(study_views(card, atlas))
    no_study = None if studies else Text((tree.Paragraph(("No study that tests this mechanism in AI was found.",)),))
    searched = Panel(content(ai.searched), "What was searched", "searched") if ai.searched else None
    yield _section("studies", "What Has Been Measured", 3, *studies, no_study, searched)


def _back_matter(card: Card, atlas: Atlas, site_info: SiteInfo) -> Iterator[Section | None]:
    related = tuple(related_cards(card, atlas))
    yield _section("related", "Related Mechanisms", 2, Definitions(related, are_links=True) if related else None)
    unchanged_since = site_info.editions.unchanged_since(card)
    about = About(
        provenance=tuple(provenance(card, atlas)),
        former_ids=card.former_ids,
        editions=tuple(
            (edition.name, edition.path_of(paths.card(card_id), site_info.directory_urls))
            for edition, card_id in site_info.editions.holding(card)
        ),
        unchanged_since=unchanged_since.name if unchanged_since else None,
        has_changed=site_info.editions.has_changed(card),
        citation=cite_card(card, full_title(card), revision(card, atlas), site_info),
    )
    yield _section("about", "About This Entry", 2, about)
    yield _section("references", "References", 2, references(atlas.shown_on(card).works, atlas))


def _section(anchor: str, title: str, level: int, *blocks: Block | None, style: str | None = None) -> Section | None:
    """A section with no blocks is left out."""
    present = tuple(filter(None, blocks))
    return Section(anchor, title, level, present, style) if present else None


def _definitions(items: Iterable[Definition]) -> Definitions | None:
    listed = tuple(items)
    return Definitions(listed) if listed else None
