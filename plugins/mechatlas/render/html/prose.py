"""Prose trees and styled text as HTML. Every piece of an author's text passes through `escape`."""

import re
from collections.abc import Callable, Iterable
from html import escape
from typing import Any, NamedTuple

from markupsafe import Markup

from mechatlas import paths
from mechatlas.bibliography.work import Styled
from mechatlas.prose import tree
from mechatlas.prose.tree import Content, Node
from mechatlas.render.html.addresses import Addresses
from mechatlas.views.works import WorkView

_OUTLINE = re.compile(r'</?section|<h(?P<level>[1-6])|<h0 data-depth="(?P<depth>\d)">(?P<words>.*?)</h0>', re.DOTALL)


class NumberedNote(NamedTuple):
    number: int
    content: Content
    html: str


class ProseWriter:
    """Writes one page's prose. It numbers the figures and footnotes, and notes the terms and works that it links, so
    that the page gets exactly the popovers that it needs.

    Inside a popover there are no `triggers`: its links lead to pages.
    """

    def __init__(self, address: Addresses, *, triggers: bool = True, text: Callable[[str], str] = escape) -> None:
        self.address, self._triggers, self._text = address, triggers, text
        self.terms: dict[str, None] = {}
        self.works: dict[str, None] = {}
        self.footnotes: dict[str, NumberedNote] = {}
        self._figures = 0

    def __call__(self, content: Content) -> Markup:
        """A popover has no foot but its own, so there the notes follow the prose."""
        html = Markup(self._content(content))
        if not self._triggers:
            html += self._footnote_list()
            self.footnotes.clear()
        return html

    def finish(self, body: str) -> str:
        """Give each sub-heading its level, and list the footnotes at the end."""
        return (_with_heading_levels(body) if "</h0>" in body else body) + str(self._footnote_list())

    def _footnote_list(self) -> Markup:
        if not self.footnotes:
            return Markup()
        if not self._triggers:
            items = "".join(f"<li>{note.html}</li>" for note in self.footnotes.values())
            return Markup(f'<ol class="footnotes">{items}</ol>')
        items = "".join(
            f'<li id="note-{number}">{html} <a class="back screen-only" href="#note-mark-{number}"'
            f' aria-label="Back to the text of note {number}">↑</a></li>'
            for number, _, html in self.footnotes.values()
        )
        return Markup(f'<section role="doc-endnotes" aria-label="Notes"><ol class="footnotes">{items}</ol></section>')

    def listed(self, links: Iterable[tree.Pointer]) -> Markup:
        return Markup(", ".join(map(self._node, links)))

    def opening_tag(self, link: tree.Pointer) -> str:
        if isinstance(link, tree.CardLink):
            return f'<a href="{self.address.card(link.target)}">'
        if isinstance(link, tree.TermLink):
            url, hook, noted = self.address.term(link.target), "data-term", self.terms
        else:
            url, hook, noted = self.address.work(link.target), "data-cite", self.works
        if not self._triggers:
            return f'<a href="{url}">'
        noted[link.target] = None
        return f'<a href="{url}" {hook}="{escape(link.target)}">'

    def _content(self, content: Content) -> str:
        return "".join([self._text(node) if isinstance(node, str) else self._node(node) for node in content])

    def _node(self, node: Node) -> str:
        return _WRITERS[type(node)](self, node)

    def _element(self, tag: str, node: Node, attributes: str = "") -> str:
        return f"<{tag}{attributes}>{self._content(node.children)}</{tag}>"

    def _paragraph(self, node: tree.Paragraph) -> str:
        return self._content(node.children) if node.tight else self._element("p", node)

    def _list(self, node: tree.List) -> str:
        return self._element("ul", node) if node.start is None else self._element("ol", node, f' start="{node.start}"')

    def _pointer(self, node: tree.Pointer) -> str:
        return f"{self.opening_tag(node)}{self._content(node.children)}</a>"

    def _web_link(self, node: tree.WebLink) -> str:
        title = f' title="{escape(node.title)}"' if node.title else ""
        return self._element("a", node, f' href="{escape(node.url)}"{title}')

    def _code(self, node: tree.Code) -> str:
        code = f"<code>{self._text(node.text)}</code>"
        return f'<pre tabindex="0">{code}</pre>' if node.block else code

    def _heading(self, node: tree.Heading) -> str:
        """A popover is no part of the page's outline. Elsewhere, `finish` gives the level."""
        if not self._triggers:
            return self._element("p", node, ' class="subheading"')
        return self._element("h0", node, f' data-depth="{node.depth}"')

    def _maths(self, node: tree.Maths) -> str:
        """math-core has escaped the text in it. A formula that may be wider than the page can be scrolled."""
        if node.display:
            return f'<span class="formula" tabindex="0">{node.mathml}</span>'
        return f'<span class="long-maths" tabindex="0">{node.mathml}</span>' if len(node.text) > 24 else node.mathml

    def _figure(self, node: tree.Figure) -> str:
        assert node.image
        self._figures += 1
        url = self.address.of(paths.image(node.name))
        size = ' width="{}" height="{}" loading="lazy"'.format(*node.image.pixels) if node.image.pixels else ""
        picture = f'<a class="plate" href="{url}"><img src="{url}" alt="{escape(node.description)}"{size}></a>'
        caption = self._content(node.children)
        if not self._triggers:
            return f'<figure class="prose-figure">{picture}<figcaption>{caption}</figcaption></figure>'
        caption = f"<figcaption><b>Figure {self._figures}.</b> {caption}</figcaption>"
        return f'<figure class="prose-figure" id="figure-{self._figures}">{picture}{caption}</figure>'

    def _footnote(self, node: tree.Footnote) -> str:
        is_first = node.key not in self.footnotes
        if is_first:
            self.footnotes[node.key] = NumberedNote(
                len(self.footnotes) + 1, node.children, self._content(node.children)
            )
        number = self.footnotes[node.key].number
        if not self._triggers:
            return f'<sup class="note-mark">{number}</sup>'
        anchor = f' id="note-mark-{number}"' if is_first else ""
        link = f'href="#note-{number}" data-note="{number}" role="doc-noteref" aria-label="Note {number}"'
        return f'<sup class="note-mark"><a{anchor} {link}>{number}</a></sup>'

    def _table(self, table: tree.Table) -> str:
        def cell(node: Node | str, tag: str) -> str:
            assert isinstance(node, tree.Cell)
            aligned = f' class="align-{node.align}"' if node.align else ""
            return f"<{tag}{aligned}>{self._content(node.children)}</{tag}>"

        head, *body = (
            "<tr>" + "".join(cell(node, "td" if number else "th") for node in row.children) + "</tr>"
            for number, row in enumerate(row for row in table.children if isinstance(row, Node))
        )
        rows = f"<thead>{head}</thead><tbody>{''.join(body)}</tbody>"
        return f'<div class="scrolls" tabindex="0"><table class="prose-table">{rows}</table></div>'


_WRITERS: dict[type[Node], Callable[[ProseWriter, Any], str]] = {
    tree.Paragraph: ProseWriter._paragraph,
    tree.Heading: ProseWriter._heading,
    tree.Figure: ProseWriter._figure,
    tree.Maths: ProseWriter._maths,
    tree.Footnote: ProseWriter._footnote,
    tree.Quote: lambda writer, node: writer._element("blockquote", node),
    tree.List: ProseWriter._list,
    tree.Item: lambda writer, node: writer._element("li", node),
    tree.Table: ProseWriter._table,
    tree.Code: ProseWriter._code,
    tree.Divider: lambda writer, node: "<hr>",
    tree.LineBreak: lambda writer, node: "<br>",
    tree.Emphasis: lambda writer, node: writer._element("em", node),
    tree.Strong: lambda writer, node: writer._element("strong", node),
    tree.Verbatim: lambda writer, node: writer._content(node.children),
    tree.WebLink: ProseWriter._web_link,
    tree.CardLink: ProseWriter._pointer,
    tree.TermLink: ProseWriter._pointer,
    tree.WorkLink: ProseWriter._pointer,
}


def _with_heading_levels(body: str) -> str:
    """A sub-heading stands under the last of the page's own headings whose section is still open."""
    levels = [1]

    def with_level(tag: re.Match[str]) -> str:
        if depth := tag["depth"]:
            name = f"h{min(levels[-1] + int(depth), 6)}"
            return f'<{name} class="subheading" data-depth="{depth}">{tag["words"]}</{name}>'
        if tag["level"]:
            levels[-1] = int(tag["level"])
        elif tag[0] == "<section":
            levels.append(levels[-1])
        elif len(levels) > 1:
            levels.pop()
        return tag[0]

    return _OUTLINE.sub(with_level, body)


def reference(work: WorkView) -> Markup:
    link = f' <a class="address" href="{escape(work.link)}">{escape(work.link)}</a>' if work.link else ""
    return styled(work.reference) + Markup(link)


def styled(text: Styled) -> Markup:
    pieces = []
    for run in text:
        piece = f"<{run.script}>{escape(run.text)}</{run.script}>" if run.script else escape(run.text)
        pieces.append(f"<i>{piece}</i>" if run.italic else piece)
    return Markup("".join(pieces))
