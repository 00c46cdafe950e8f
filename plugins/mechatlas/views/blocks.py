"""The blocks of which a page's sections are made.

Each has a template in `render/html/templates/blocks/` and a writer in `render/pdf/template/blocks.typ`, both under its
`kind`.
"""

from typing import ClassVar

from mechatlas.immutable import immutable
from mechatlas.prose.tree import Content


@immutable()
class Block:
    kind: ClassVar[str]


@immutable()
class Section:
    anchor: str
    title: str
    level: int
    """2 or 3, as on a page of its own."""
    blocks: tuple[Block, ...] = ()
    style: str | None = None
    """The name of a panel that holds the heading and the blocks."""


@immutable()
class Text(Block):
    kind = "text"
    content: Content


@immutable()
class Panel(Text):
    """Prose that is set apart, under a small label."""

    kind = "panel"
    label: str
    style: str


@immutable()
class Definition:
    name: Content
    tag: str
    text: Content


@immutable()
class Definitions(Block):
    """A list of named things, such as paradigms or related cards."""

    kind = "definitions"
    items: tuple[Definition, ...]
    are_links: bool = False
    """Whether the names lead to things that are defined elsewhere."""
