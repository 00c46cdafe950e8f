"""The nodes of parsed prose. A `str` is plain text, and never markup."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import field, replace
from typing import NamedTuple, TypeAlias

from mechatlas.immutable import immutable
from mechatlas.model.image import Image


class Span(NamedTuple):
    """A span of the Markdown from which a node came."""

    start: int = 0
    end: int = 0

    @property
    def width(self) -> int:
        return self.end - self.start


@immutable(slots=True)
class Node:
    children: "Content" = ()


Content: TypeAlias = tuple[Node | str, ...]


@immutable(slots=True)
class Paragraph(Node):
    tight: bool = False
    """In a list with no blank lines between its items."""


@immutable(slots=True)
class Heading(Node):
    depth: int = 1
    """How many levels it is below the heading under which its field stands."""


@immutable(slots=True)
class Figure(Node):
    """Its children are the caption."""

    name: str = ""
    """The file's path inside `entries/figures/`."""
    alt: str | None = None
    span: Span = field(default=Span(), compare=False)
    image: Image | None = None
    """Set when the prose is linked."""

    @property
    def description(self) -> str:
        """For those who cannot see it."""
        return self.alt or (self.image and self.image.title) or plain_text(without_footnotes(self.children))


@immutable(slots=True)
class Maths(Node):
    text: str = ""
    """The formula on one line of plain text."""
    mathml: str = ""
    display: bool = False


@immutable(slots=True)
class Footnote(Node):
    """Its children are paragraphs. A second mark for the same note has none."""

    key: str = ""
    """The note as typed, which is the same for all of its marks."""


@immutable(slots=True)
class Quote(Node):
    pass


@immutable(slots=True)
class List(Node):
    start: int | None = None
    """The first number, or None for bullets."""


@immutable(slots=True)
class Item(Node):
    pass


@immutable(slots=True)
class Table(Node):
    """Its first row is the header."""


@immutable(slots=True)
class Row(Node):
    pass


@immutable(slots=True)
class Cell(Node):
    align: str | None = None


@immutable(slots=True)
class Divider(Node):
    pass


@immutable(slots=True)
class Code(Node):
    text: str = ""
    block: bool = False


@immutable(slots=True)
class Emphasis(Node):
    pass


@immutable(slots=True)
class Strong(Node):
    pass


@immutable(slots=True)
class LineBreak(Node):
    pass


@immutable(slots=True)
class Verbatim(Node):
    """Text in which no term is linked."""


@immutable(slots=True)
class WebLink(Node):
    url: str = ""
    title: str | None = None


@immutable(slots=True)
class Pointer(Node):
    """A link to something in the atlas, by its id or key."""

    target: str = ""
    span: Span = field(default=Span(), compare=False)


@immutable(slots=True)
class TermLink(Pointer):
    pass


@immutable(slots=True)
class CardLink(Pointer):
    pass


@immutable(slots=True)
class WorkLink(Pointer):
    """A work's label. It takes a citation's place once labels are settled."""


@immutable(slots=True)
class Cite(Pointer):
    """One work within a citation, as typed."""

    prefix: Content = ()
    suffix: Content = ()
    year_only: bool = False


@immutable(slots=True)
class Citation(Node):
    """Its children are Cites."""

    narrative: bool = False


def walk(content: Iterable[Node | str]) -> list[Node]:
    """Every node, each before those that it holds."""
    nodes = []
    for node in content:
        if isinstance(node, Node):
            nodes.append(node)
            if inner := node.prefix + node.suffix if isinstance(node, Cite) else node.children:
                nodes += walk(inner)
    return nodes


def rewrite(content: Content, change: Callable[[Node | str], Content | None]) -> Content:
    """Put what `change` returns in each node's place. Where it returns None, go on into the node's children."""
    result: list[Node | str] = []
    for node in content:
        if (changed := change(node)) is not None:
            result += changed
        elif isinstance(node, str) or (children := rewrite(node.children, change)) == node.children:
            result.append(node)
        else:
            result.append(with_children(node, children))
    return tuple(result)


def with_children(node: Node, children: Content) -> Node:
    return replace(node, children=children)


def without_footnotes(content: Content) -> Content:
    return rewrite(content, lambda node: () if isinstance(node, Footnote) else None)


def plain_text(content: Content) -> str:
    return " ".join("".join(_pieces(content)).split())


def _pieces(content: Content) -> Iterator[str]:
    for node in content:
        if isinstance(node, str):
            yield node
            continue
        if isinstance(node, Footnote):
            yield f" [{plain_text(node.children)}]" if node.children else ""
            continue
        yield node.text if isinstance(node, Code | Maths) else ""
        yield from _pieces(node.children)
        yield " " if isinstance(node, Paragraph | Heading | Figure | Cell | LineBreak) else ""
