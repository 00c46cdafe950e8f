"""The Markdown of a prose field becomes a tree."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from mechatlas.immutable import immutable
from mechatlas.prose import tree
from mechatlas.prose.figure_syntax import figures_plugin
from mechatlas.prose.footnotes import FootnoteDefinitions, footnotes_plugin
from mechatlas.prose.inline import InlineReader, SpanDiagnostic, too_deep
from mechatlas.prose.markdown import MAX_NESTING, Offsets, Parser, line_starts, with_offsets
from mechatlas.prose.maths_syntax import maths_plugin
from mechatlas.prose.shortcuts import has_only_paragraphs, words_rule
from mechatlas.prose.tree import Content, Node, Span
from mechatlas.prose.typos import typo_rule


def _parser() -> Parser:
    parser = Parser(typo_rule, html=False)
    parser.enable("table").use(maths_plugin).use(figures_plugin).use(footnotes_plugin)
    # Prose has no HTML, the loader has normalised its text, and the inline reader joins texts itself.
    parser.disable(["html_block", "html_inline", "normalize", "text_join", "fragments_join"])
    parser.inline.ruler.at("text", words_rule)
    return parser


_PARSER, _PARAGRAPH_PARSER = _parser(), _parser()
_PARAGRAPH_PARSER.block.ruler.enableOnly("paragraph")
_LIKE_A_TABLE = re.compile(r"^(?=.*\|)(?=.*--)[ |:-]++$|^\|.*\|\n\|.*\|$", re.MULTILINE)
_CONTAINERS = {"blockquote_open": tree.Quote, "list_item_open": tree.Item, "table_open": tree.Table}


@immutable(slots=True, eq=False)
class Parsed:
    content: Content
    diagnostics: tuple[SpanDiagnostic, ...]


def parse(markdown: str) -> Parsed:
    if sparse := _sparse_table(markdown):
        hint = "give each row a cell for each column"
        return Parsed((), (SpanDiagnostic("bad-table", sparse, "most of this table's cells are left out", hint),))
    reader = _BlockReader(markdown)
    content = reader.read()
    return Parsed(content, tuple(reader.diagnostics))


def _sparse_table(markdown: str) -> Span | None:
    """Markdown fills up short rows, so a few lines under a very wide header would become a million cells."""
    for block in re.finditer(r"(?>[^\n]++\n?)++", markdown) if "|" in markdown else ():
        lines = block.group().split("\n")
        columns = max((line.count("|") for line in lines if not line.strip(" \t>|:-")), default=0)
        if columns * len(lines) > len(block.group()) + 100:
            return Span(block.start(), block.start() + 1)
    return None


class _BlockReader:
    def __init__(self, markdown: str) -> None:
        self._markdown = markdown
        self._line_starts = line_starts(markdown)
        self._env: dict[str, Any] = {}
        self._footnotes: FootnoteDefinitions | None = None
        """None while the footnotes themselves are being read."""
        self._open_headings: list[str] = []
        self.diagnostics: list[SpanDiagnostic] = []

    def read(self) -> Content:
        """Footnotes are read first, since a mark comes before its note."""
        parser = _PARAGRAPH_PARSER if has_only_paragraphs(self._markdown) else _PARSER
        tokens = with_offsets(parser.parse(self._markdown, self._env), self._markdown, self._line_starts)
        footnotes, body = FootnoteDefinitions(), []
        for token, offsets in tokens:
            if token.type == "footnote_reference_open":
                self._define(token, self._until_close(tokens), footnotes)
            else:
                body.append((token, offsets))
        self._footnotes = footnotes
        content = self._until_close(iter(body))
        for span in footnotes.unused.values():
            hint = "put its mark, such as `[^1]`, in the text of this same field"
            self.diagnostics.append(SpanDiagnostic("bad-footnote", span, "nothing refers to this footnote", hint))
        return content

    def _until_close(
        self, tokens: Iterator[tuple[Token, Offsets]], depth: int = 0, *, is_cell: bool = False
    ) -> Content:
        nodes: list[Node | str] = []
        for token, offsets in tokens:
            if token.nesting < 0:
                break
            if token.type == "inline":
                nodes.extend(self._inline(token, offsets, is_cell))
                continue
            is_level = token.type in ("blockquote_open", "list_item_open")
            if is_level and depth == MAX_NESTING:
                self.diagnostics.append(too_deep(self._line(token)))
            children = (
                self._until_close(tokens, depth + is_level, is_cell=token.tag in ("th", "td")) if token.nesting else ()
            )
            nodes.extend(self._block(token, children))
        return tuple(nodes)

    def _inline(self, token: Token, offsets: Offsets, is_cell: bool) -> Content:
        self._check_for_table(token)
        reader = InlineReader(_PARSER, token.content, offsets, self.diagnostics, self._footnotes, self._env, is_cell)
        children = token.children or []
        return reader.figure(children[0]) if [c.type for c in children] == ["image"] else reader.read(children)

    def _block(self, token: Token, children: Content) -> Content:
        if token.type == "blockquote_open":
            self._check_quote(token)
        if token.type in _CONTAINERS:
            return (_CONTAINERS[token.type](children),)
        match token.type:
            case "paragraph_open":
                is_figure = len(children) == 1 and isinstance(children[0], tree.Figure)
                return children if is_figure else (tree.Paragraph(children, token.hidden),)
            case "footnote_reference_open":
                self._bad_footnote(token, "this footnote is inside another", "start it at the margin")
            case "bullet_list_open":
                return (tree.List(children),)
            case "ordered_list_open":
                return (tree.List(children, int(token.attrs.get("start", 1))),)
            case "tr_open":
                self._check_row(token, len(children))
                return (tree.Row(children),)
            case "th_open" | "td_open":
                return (tree.Cell(children, str(token.attrs.get("style", "")).removeprefix("text-align:") or None),)
            case "fence" | "code_block":
                self._check_fence(token)
                return (tree.Code(text=token.content.removesuffix("\n"), block=True),)
            case "hr":
                return (tree.Divider(),)
            case "heading_open":
                return (self._heading(token, children),)
        return children

    def _heading(self, token: Token, children: Content) -> Node:
        """Its depth follows from the headings before it, so no level is skipped whatever was typed."""
        self._open_headings = [*takewhile(lambda tag: tag < token.tag, self._open_headings), token.tag]
        has_words = tree.plain_text(tree.without_footnotes(children)) or any(
            isinstance(c, tree.Citation) for c in children
        )
        if not has_words or any(isinstance(child, tree.Figure) for child in children):
            message, hint = "this heading has no words", "add them, or write `\\#` for the sign"
            self.diagnostics.append(SpanDiagnostic("unsupported-markdown", self._line(token), message, hint))
        return tree.Heading(children, len(self._open_headings))

    def _define(self, token: Token, content: Content, footnotes: FootnoteDefinitions) -> None:
        label = token.meta["label"]
        if label in footnotes:
            self._bad_footnote(token, "this field already has a footnote with this label", "give it another")
        elif not content:
            self._bad_footnote(token, "this footnote is empty", "put its words after the colon")
        elif any(isinstance(node, tree.Heading | tree.Figure) for node in tree.walk(content)):
            self._bad_footnote(token, "a footnote cannot hold a heading or a figure", "move that into the text")
        first, last = token.map or (0, 0)
        typed = self._markdown[self._line_starts[first] : self._line_starts[last]].strip()
        footnotes.add(label, content, typed, self._line(token))

    def _bad_footnote(self, token: Token, message: str, hint: str) -> None:
        self.diagnostics.append(SpanDiagnostic("bad-footnote", self._line(token), message, hint))

    def _check_row(self, token: Token, columns: int) -> None:
        """Markdown would drop the cells that the header has no column for."""
        span = self._line(token)
        cells = escapedSplit(self._markdown[span.start : span.end].lstrip("> -*+").strip().removeprefix("|"))
        if any(cell.strip() for cell in cells[columns:]):
            hint = "add a column to the header, or write `\\|` for a bar inside a cell. In maths, write `\\vert`"
            self.diagnostics.append(
                SpanDiagnostic("bad-table", span, "this row has more cells than the table has columns", hint)
            )
        elif "|" not in self._markdown[span.start : span.end]:
            hint = "leave a blank line after the table"
            self.diagnostics.append(
                SpanDiagnostic("bad-table", span, "this line would become a row of the table above it", hint)
            )

    def _check_for_table(self, token: Token) -> None:
        if "\n" in token.content and "|" in token.content and (rows := _LIKE_A_TABLE.search(token.content)):
            hint = "under the header, put a row such as `|---|---|`, with as many cells as the header has"
            message = "this looks like a table, but would be shown as a paragraph"
            span = self._line(token, token.content.count("\n", 0, rows.start()))
            self.diagnostics.append(SpanDiagnostic("bad-table", span, message, hint))

    def _check_quote(self, token: Token) -> None:
        """A sentence that wraps before "> 50%" would lose its sign."""
        span = self._line(token)
        in_sentence = re.fullmatch(r"[^\n.:]\n", self._markdown[max(span.start - 2, 0) : span.start])
        sign = re.compile(r" *+(>)( ?)[=.]?\d").match(self._markdown, span.start)
        if sign and (in_sentence or not sign[2]):
            message, hint = "at the start of a line, `>` opens a quote", "write `\\>` for the sign"
            self.diagnostics.append(SpanDiagnostic("unsupported-markdown", Span(*sign.span(1)), message, hint))

    def _check_fence(self, token: Token) -> None:
        """Without its closing line, a fence takes all that follows for code."""
        if token.type != "fence" or not token.map:
            return
        last = token.map[1] - 1
        closing = self._markdown[self._line_starts[last] : self._line_starts[last + 1]]
        if last == token.map[0] or token.markup not in closing:
            message, hint = "this block of code is never closed", f"end it with a line of {token.markup[:9]}"
            self.diagnostics.append(SpanDiagnostic("unsupported-markdown", self._line(token), message, hint))

    def _line(self, token: Token, after_first: int = 0) -> Span:
        line = (token.map[0] if token.map else 0) + after_first
        return Span(self._line_starts[line], self._line_starts[line + 1] - 1)
