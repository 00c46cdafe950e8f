"""How a card is cited: as an entry in a reference work, at one revision."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from mechatlas import paths
from mechatlas.bibliography import apa
from mechatlas.bibliography.authors import is_group, name_of
from mechatlas.bibliography.honorifics import without_honorifics
from mechatlas.bibliography.labels import settle_labels
from mechatlas.bibliography.work import Name, Run, Work, WorkKind
from mechatlas.bibliography.writer import as_bibtex, as_tex
from mechatlas.immutable import immutable
from mechatlas.model.card import Author, Card
from mechatlas.prose.tree import Content, Emphasis
from mechatlas.views.site_info import SiteInfo
from mechatlas.wording import ordinal


@immutable()
class CardCitation:
    apa: Content
    bibtex: str


def cite_card(card: Card, title: str, revision: str, site_info: SiteInfo) -> CardCitation:
    page, same = paths.card(card.id), site_info.editions.unchanged_since(card)
    edition = same.name if same else site_info.editions.own
    url = site_info.address_of(same.path_of(page) if same else page)
    work = Work(
        key=f"{card.id}-{card.as_of[:4]}",
        place=card.place(),
        kind=WorkKind.CHAPTER,
        title=(Run(title),),
        authors=tuple(map(name_of, card.authors)) or ((Name(site_info.author),) if site_info.author else ()),
        year=int(card.as_of[:4]),
        container=site_info.name,
        edition=edition,
        edition_in_apa=edition and _in_apa(edition),
        publisher=site_info.author,
        url=url,
        fields={"title": f"{{{as_tex(title)}}}"},
    )
    runs = apa.reference(work, settle_labels([work])[work.key])
    reference = [Emphasis((run.text,)) if run.italic else run.text for run in runs]
    # BibTeX warns of an entry with no author or no publisher, where APA leaves them out.
    complete = replace(work, authors=work.authors or (Name(site_info.name),), publisher=site_info.publisher)
    return CardCitation(
        apa=(*reference, f" Revision {revision}." + (f" {url}" if url else "")),
        bibtex=as_bibtex(complete).removesuffix("}\n") + f"  note = {{Revision {revision}}},\n}}",
    )


def scholar_date(card: Card) -> str:
    """Google Scholar takes a full date or a year, and no month by itself."""
    parts = card.as_of.split("-")
    return "/".join(parts) if len(parts) == 3 else parts[0]


def _in_apa(edition: str) -> str:
    """APA leaves out a book's first edition, but an atlas's is not the same work as the atlas of today."""
    return f"{ordinal(Decimal(edition)) if re.fullmatch('[1-9][0-9]{0,2}', edition) else edition} ed."


def author_tags(card: Card, site_info: SiteInfo) -> Iterator[tuple[str, str | None]]:
    """The names and contents of the meta tags from which Zotero and Google Scholar read a page's authors."""
    if not card.authors:
        author = Author(name=site_info.publisher)
        is_person = site_info.author and not is_group(author)
        yield "citation_author", without_honorifics(author.name) if is_person else _whole(author.name)
    for author in card.authors:
        name = name_of(author)
        text = ", ".join(filter(None, (name.family, name.given, name.suffix))) if name.given else _whole(name.family)
        # Zotero takes a lone "van Molvik, Saskia M." for two people, unless a semicolon shows where the name ends.
        is_ambiguous = len(card.authors) == 1 and " " in name.family and " " in (name.given or "")
        yield "citation_author", f"{text};" if is_ambiguous else text
        yield "citation_author_institution", author.affiliation
        yield "citation_author_orcid", author.orcid and f"https://orcid.org/{author.orcid}"


def _whole(name: str) -> str:
    """Zotero takes the last word for a surname, unless there is a comma: then it takes all that comes before it."""
    words = re.sub("[,;]", " ", name).split()
    return " ".join(words) + ("," if len(words) > 1 else "")
