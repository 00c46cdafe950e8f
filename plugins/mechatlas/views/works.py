"""A cited work, as its popover and the reference lists show it."""

from urllib.parse import urlencode

from mechatlas.bibliography import apa
from mechatlas.bibliography.labels import Label
from mechatlas.bibliography.work import Styled, Work, plain
from mechatlas.immutable import immutable


@immutable()
class WorkView:
    key: str
    label: str
    title: Styled
    venue: Styled
    venue_lead: str
    preprint: bool
    reference: Styled
    link: str | None
    find_it: str
    """The link, or failing that a search for the title."""
    about_heading: str
    about: Styled


def work_view(work: Work, label: Label) -> WorkView:
    return WorkView(
        key=work.key,
        label=str(label),
        title=work.title,
        venue=apa.venue(work),
        venue_lead="In" if work.container else "From",
        preprint=work.preprint,
        reference=apa.reference(work, label),
        link=work.link,
        find_it=work.link or "https://scholar.google.com/scholar?" + urlencode({"q": f'"{plain(work.title)}"'}),
        about_heading="In summary" if work.summary else "Abstract",
        about=work.summary or work.abstract,
    )
