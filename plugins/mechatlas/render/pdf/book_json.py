"""A book's views as the JSON that the template reads, with every link resolved."""

import dataclasses
from collections.abc import Callable, Container
from functools import cache
from typing import Any, NamedTuple

import msgspec

from mechatlas import paths
from mechatlas.atlas import Atlas
from mechatlas.model.card import Card
from mechatlas.origins import Origins
from mechatlas.prose import tree
from mechatlas.render.pdf import inserts, text
from mechatlas.render.pdf.images import figures, images
from mechatlas.render.pdf.nesting import limit_depth
from mechatlas.render.pdf.plots import gap_pictures, pictures
from mechatlas.render.pdf.samples import Samples
from mechatlas.versions.editions import Editions
from mechatlas.views.across.charts import Chart
from mechatlas.views.across.gaps import GapPlot
from mechatlas.views.agenda import AgendaRow, NextSteps, StepView
from mechatlas.views.blocks import Block
from mechatlas.views.book import Book, work_views
from mechatlas.views.card import CardView, card_view
from mechatlas.views.curve import LinePlot
from mechatlas.views.glossary import Locator, TermView
from mechatlas.views.overview import Overview, OverviewRow
from mechatlas.views.plot import Plot
from mechatlas.views.rating import RatingView
from mechatlas.views.recipe import RecipeView
from mechatlas.views.references import References
from mechatlas.views.site_info import SiteInfo
from mechatlas.views.works import WorkView

_ANCHORED: dict[type, str] = {
    CardView: "card",
    OverviewRow: "card",
    AgendaRow: "card",
    TermView: "term",
    Locator: "term",
    WorkView: "ref",
}
# What only the site shows is left out, since Typst holds all of the data in memory.
_UNUSED: dict[type, tuple[str, ...]] = {
    Book: ("works",),  # Their keys. The references take their place.
    Chart: ("scores",),
    NextSteps: ("others",),
    StepView: ("data", "code", "command", "command_note", "field", "rank"),
    Editions: ("published", "fingerprint", "differences"),
    Overview: ("performances", "certainty", "likeness", "studied_loci"),
    RatingView: ("measurement_scale", "performance_scale"),
    RecipeView: ("command", "files_label", "files"),
    References: ("works",),
    OverviewRow: ("structures", "studied_at"),
    TermView: ("cards", "parts", "members", "groupings", "regions"),
    WorkView: ("label", "title", "venue", "venue_lead", "find_it"),
}
# Names that the template looks up, which must stay as they are.
_NOT_SHOWN = ("id", "key", "anchor", "uberon_url")
# Addresses that are shown as well as followed.
_SHOWN_URLS: dict[type, str] = {SiteInfo: "url", WorkView: "link"}
_ENCODER = msgspec.json.Encoder(enc_hook=str.__str__)  # It takes no subclass of `str`.


class _Piece(NamedTuple):
    json: bytes
    images: list[str]
    locators: list[str]


def book_json(book: Book, atlas: Atlas, samples: Samples, origins: Origins | None = None) -> str:
    """With `origins`, the book must be the whole atlas, and its chapters and references are kept between runs."""
    inside = {
        *(paths.anchor("card", card.id) for part in book.parts for card in part.cards),
        *(paths.anchor("term", term.id) for term in book.terms),
        *(paths.anchor("ref", key) for key in book.works),
    }
    writer = _Writer(book.site_info, inside, atlas, samples, origins)
    data = writer.value(book)
    data["works"] = writer.piece("references", lambda: work_views(book, atlas))
    data["images"] = images(writer.inserts.images, atlas, samples)
    data["figures"] = figures(writer.locators, atlas, samples)
    return _ENCODER.encode(data).decode()


@cache
def _shown_fields(kind: Any) -> list[str]:
    return [field.name for field in dataclasses.fields(kind) if field.name not in _UNUSED.get(kind, ())]


class _Writer:
    def __init__(
        self,
        site_info: SiteInfo,
        inside: Container[str],
        atlas: Atlas,
        samples: Samples,
        origins: Origins | None = None,
        piece: str = "",
    ) -> None:
        """`inside` has the anchors that are in this book."""
        self._site_info, self._inside, self._atlas = site_info, inside, atlas
        self._samples, self._origins = samples, origins
        self.inserts = inserts.Inserts(samples, self.value, piece)
        self.locators: dict[str, None] = {}

    def value(self, value: object) -> Any:
        if isinstance(value, str):
            return text.with_line_breaks(text.with_known_characters(value, self._samples))
        if isinstance(value, tuple):
            return [self.value(item) for item in value]
        if write := _WRITERS.get(type(value)):
            return write(self, value)
        return self._record(value) if dataclasses.is_dataclass(value) else value

    def _record(self, value: Any) -> dict[str, Any]:
        kind: Any = type(value)
        fields = {name: self._field(kind, name, getattr(value, name)) for name in _shown_fields(kind)}
        if isinstance(value, tree.Node):
            fields["kind"] = kind.__name__
        if isinstance(value, Locator):
            self.locators[value.id] = None
        if isinstance(value, Block):
            fields["kind"] = value.kind
        if kind in _ANCHORED:
            fields["anchor"] = paths.anchor(_ANCHORED[kind], fields.get("id") or fields["key"])
        return fields

    def piece(self, name: str, make_view: Callable[[], object], *cards: Card) -> msgspec.Raw:
        """A chapter, or the references. Of any cards but these, it may show only what `Origins.shared` has."""

        def write(samples: Samples) -> _Piece:
            own = _Writer(self._site_info, self._inside, self._atlas, samples, piece=name)
            return _Piece(_ENCODER.encode(own.value(make_view())), list(own.inserts.images), list(own.locators))

        origin = self._origins and self._origins.of(*cards)
        piece = self._samples.stored(_Piece, [name, *origin], write) if origin else write(self._samples)
        self.inserts.images |= dict.fromkeys(piece.images)
        self.locators |= dict.fromkeys(piece.locators)
        return msgspec.Raw(piece.json)

    def _chapter(self, card: Card) -> msgspec.Raw:
        return self.piece(f"chapter-{card.id}", lambda: card_view(card, self._atlas, self._site_info), card)

    def _paragraph(self, node: tree.Paragraph) -> dict[str, Any]:
        """A long word may be made of several nodes, none of which is long by itself."""
        if text.has_long_word(tree.plain_text(tuple(" " if isinstance(n, tree.Maths) else n for n in node.children))):
            node = dataclasses.replace(node, children=tuple(x for child in node.children for x in (child, text.BREAK)))
        return self._record(node)

    def _nested(self, node: tree.Node) -> dict[str, Any]:
        return self._record(*limit_depth((node,)))

    def _web_link(self, link: tree.WebLink) -> dict[str, Any]:
        children = self.value(link.children or (link.url,))
        return {"kind": "WebLink", "children": children, "url": text.link_target(link.url)}

    def _field(self, owner: type, name: str, held: Any) -> Any:
        if name in _NOT_SHOWN:
            return held
        if name == "alt":  # It is read aloud, so it needs no font.
            return text.without_invisible(held).strip() or "A figure"
        if held is not None and _SHOWN_URLS.get(owner) == name:
            # Typst breaks a plain address by itself, and so it can still be copied.
            target = text.link_target(held)
            return {"target": target, "text": held if target == held else self.value(held)}
        return self.value(held)

    def _pointer(self, link: tree.Pointer) -> dict[str, Any]:
        children = self.value(link.children)
        # Two right-to-left names side by side would otherwise swap their years.
        if isinstance(link, tree.WorkLink) and text.is_right_to_left(tree.plain_text(link.children)):
            children = ["\N{LEFT-TO-RIGHT ISOLATE}", *children, "\N{POP DIRECTIONAL ISOLATE}"]
        return {"kind": "Link", "children": children, **self._destination(link)}

    def _destination(self, link: tree.Pointer) -> dict[str, str | None]:
        """What is not in this book is on the hosted site, or else the link is plain text."""
        if isinstance(link, tree.CardLink):
            kind, (page, fragment) = "card", (paths.card(link.target), None)
        elif isinstance(link, tree.WorkLink):
            kind, (page, fragment) = "ref", (paths.REFERENCES, paths.anchor("ref", link.target))
        else:
            kind, (page, fragment) = "term", self._atlas.page_of_term(link.target)
        anchor = paths.anchor(kind, link.target)
        if anchor in self._inside:
            return {"to": kind, "anchor": anchor, "url": None}
        url = self._site_info.address_of(page)
        return {
            "to": kind,
            "anchor": None,
            "url": url and text.link_target(f"{url}#{fragment}" if fragment else url),
        }


# Any other view or node is written as its fields.
_WRITERS: dict[type, Callable[[_Writer, Any], Any]] = {
    Card: _Writer._chapter,
    tree.Paragraph: _Writer._paragraph,
    tree.WebLink: _Writer._web_link,
    GapPlot: lambda writer, plot: gap_pictures(plot, writer._samples),
    **dict.fromkeys((Plot, LinePlot), lambda writer, plot: pictures(plot, writer._samples)),
    **dict.fromkeys((tree.CardLink, tree.TermLink, tree.WorkLink), _Writer._pointer),
    **dict.fromkeys((tree.Quote, tree.List, tree.Emphasis, tree.Strong), _Writer._nested),
    **dict.fromkeys(inserts.WRITERS, lambda writer, node: writer.inserts.write(node)),
}
