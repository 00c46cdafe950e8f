"""Who wrote a card and who checked it."""

from collections.abc import Iterator, Sequence

from mechatlas import wording
from mechatlas.atlas import Atlas
from mechatlas.bibliography.authors import name_of
from mechatlas.immutable import immutable
from mechatlas.model.card import Author, Card, Review
from mechatlas.model.vocabulary import Drafter
from mechatlas.prose.tree import Content, Node, WebLink
from mechatlas.versions.revision import current_reviews


@immutable()
class AuthorView:
    name: str
    link: Content
    """The name, as a link if there is an ORCID."""
    affiliation: int | None
    """Its number, from 1. None if there is no affiliation, or if all the authors share one."""


@immutable()
class Byline:
    authors: tuple[AuthorView, ...]
    affiliations: tuple[str, ...]
    is_numbered: bool


def byline(card: Card) -> Byline | None:
    affiliations = tuple(dict.fromkeys(author.affiliation for author in card.authors if author.affiliation))
    is_numbered = len({author.affiliation for author in card.authors}) > 1

    def view(author: Author) -> AuthorView:
        number = affiliations.index(author.affiliation) + 1 if is_numbered and author.affiliation else None
        return AuthorView(_in_reading_order(author), (_linked(_in_reading_order(author), author.orcid),), number)

    return Byline(tuple(map(view, card.authors)), affiliations, is_numbered) if card.authors else None


def review_status(card: Card, atlas: Atlas) -> str:
    """For the line under the card's heading."""
    status = reviewed(card, atlas)
    return f"Model-drafted, {status}" if card.drafted_by is Drafter.MODEL else wording.sentence_case(status)


def reviewed(card: Card, atlas: Atlas) -> str:
    if names := _once([review.name for review in current_reviews(card, atlas)]):
        return f"reviewed by {wording.series(names)}"
    if card.reviews:
        return f"an earlier revision was reviewed by {wording.series(_once([r.name for r in card.reviews]))}"
    return "not yet reviewed"


def provenance(card: Card, atlas: Atlas) -> Iterator[Node | str]:
    if card.drafted_by is Drafter.MODEL:
        yield "A language model drafted this card, so its ratings are model-labelled. "
    elif not card.authors:
        yield "A person drafted this card. "
    current = current_reviews(card, atlas)
    for review in card.reviews:
        yield from _review(review, is_current=review in current)
    if not card.reviews:
        yield "No reviewer has yet checked it against its sources, and corrections are welcome. "
    yield f"The AI literature was last searched {_when(card.as_of)}."


def _review(review: Review, *, is_current: bool) -> Content:
    name, when = _linked(review.name, review.orcid), f" {_when(review.date)}" if review.date else ""
    if is_current:
        return name, f" checked this revision against its sources{when}. "
    return name, f" reviewed an earlier revision ({review.revision}){when}, and the card has changed since. "


def _in_reading_order(author: Author) -> str:
    name = name_of(author)
    is_inverted = name.given and author.name.startswith(f"{name.family},")
    return " ".join(filter(None, (name.given, name.family, name.suffix))) if is_inverted else author.name


def _linked(name: str, orcid: str | None) -> Node | str:
    return WebLink((name,), f"https://orcid.org/{orcid}", f"ORCID {orcid}") if orcid else name


def _when(date: str) -> str:
    return f"{'on' if date.count('-') == 2 else 'in'} {wording.date(date)}"


def _once(names: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(names))
