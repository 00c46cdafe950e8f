"""The tokens of one paragraph or cell become nodes."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any
from urllib.parse import unquote
from xml.etree import ElementTree

from markdown_it.token import Token

from mechatlas.diagnostics import Severity, excerpt
from mechatlas.immutable import immutable
from mechatlas.model.record import spelling
from mechatlas.prose import mathml, tree
from mechatlas.prose.citation_syntax import TypedCitation
from mechatlas.prose.footnotes import FootnoteDefinitions
from mechatlas.prose.formulas import Formula
from mechatlas.prose.markdown import MAX_NESTING, Offsets, Parser
from mechatlas.prose.tree import Content, Node, Span

_FIGURE_PATH = re.compile(r"(?:\./|(?:\.\./)?entries/)?figures/(.+)")
# Two bars at one depth of brackets, unlike those of `P(a|b) P(b|c)`.
_NORM = re.compile(r"\|(?:[^|()]|\([^|()]*\))+\|")


@immutable(slots=True)
class SpanDiagnostic:
    """What is wrong at a span of some Markdown. It becomes a Diagnostic once the file is known."""

    code: str
    span: Span
    message: str
    hint: str
    severity: Severity = Severity.ERROR


def too_deep(span: Span) -> SpanDiagnostic:
    message = f"this prose nests more than {MAX_NESTING} levels deep"
    return SpanDiagnostic("too-deep", span, message, "use fewer levels of lists, quotes and emphasis")


def _read_maths(formula: Formula, typed: str, span: Span, diagnostics: list[SpanDiagnostic]) -> Node:
    """What cannot be read is shown as it was typed."""
    try:
        math = mathml.convert(formula.tex, display=formula.display)
    except mathml.UnreadableError as reason:
        message = f"this maths is shown as typed, because it cannot be read: {excerpt(str(reason), 160)}"
        hint = "correct the TeX, or write `\\$` for a dollar sign"
        if "unknown" in message:
            hint = "correct its spelling. If it comes from a package or from your own preamble, write out what it means"
        first_line = Span(span.start, span.start + len(typed.partition("\n")[0]))
        diagnostics.append(SpanDiagnostic("bad-maths", first_line, message, hint, Severity.WARNING))
        return tree.Verbatim((" ".join(typed.split()),))
    markup = ElementTree.tostring(math, encoding="unicode", short_empty_elements=False)
    # Mathematical letters become ordinary ones, which any font has and which readers search for.
    text = re.sub(
        "[\U0001d400-\U0001d7ff]", lambda letter: unicodedata.normalize("NFKC", letter[0]), mathml.linear_text(math)
    )
    return tree.Maths(text=text, mathml=markup, display=formula.display)


class TooDeepError(Exception):
    pass


@dataclass
class InlineReader:
    _parser: Parser
    _text: str
    _offsets: Offsets
    _diagnostics: list[SpanDiagnostic]
    _footnotes: FootnoteDefinitions | None = None
    """None where there can be no footnote, as inside one."""
    _env: dict[str, Any] = field(default_factory=dict)
    """markdown-it's notes on the whole field, such as its link definitions."""
    _is_cell: bool = False
    _shift: int = 0

    def read(self, tokens: list[Token]) -> Content:
        try:
            return self._until_close(iter(tokens), 0, in_link=False)
        except TooDeepError:
            self._diagnostics.append(too_deep(self.span(0, 1)))
            return ()

    def figure(self, token: Token) -> Content:
        """From an image that stands alone."""
        start, end = token.meta["typed"]
        caption_end = start + 2 + len(token.content)
        caption = self._part(start + 2, caption_end, self._footnotes)
        target = unicodedata.normalize("NFC", unquote(str(token.attrs["src"]))).replace("\\", "/")
        span = self.span(caption_end + 2, end - 1) if self._text[end - 1] == ")" and target else self.span(start, end)
        if not (path := _FIGURE_PATH.fullmatch(target)):
            message = f"a figure must be a file in `entries/figures/`, and `{excerpt(target)}` is not"
            hint = f"put it there, and write `figures/{excerpt(target.rpartition('/')[2]) or 'maze.svg'}`"
            self._diagnostics.append(SpanDiagnostic("missing-figure", span, message, hint))
            return ()
        if not tree.plain_text(tree.without_footnotes(caption)) and "@" not in token.content:
            self._report(
                "bad-figure", start, end, "this figure has no caption", "say what it shows, between the brackets"
            )
        return (tree.Figure(caption, path[1], str(token.attrs.get("title", "")).strip() or None, span),)

    def span(self, start: int, end: int) -> Span:
        return self._offsets.span(self._shift + start, self._shift + end)

    def _until_close(self, tokens: Iterator[Token], depth: int, *, in_link: bool) -> Content:
        if depth > MAX_NESTING:
            raise TooDeepError
        nodes: list[Node | str] = []
        for token in tokens:
            if token.nesting < 0:
                break
            is_link = token.type == "link_open"
            children = self._until_close(tokens, depth + 1, in_link=in_link or is_link) if token.nesting else ()
            nodes.append(self.node(token, children, in_link=in_link))
        return _joined(nodes)

    def node(self, token: Token, children: Content = (), *, in_link: bool = False) -> Node | str:
        read = (_IN_LINK if in_link else _READERS).get(token.type)
        return read(self, token, children) if read else token.content

    def _error(self, token: Token, _: Content) -> str:
        failure = token.meta["mistake"]
        return self._report(failure.code, failure.start, failure.end, failure.message, failure.hint)

    def _image_in_text(self, token: Token, _: Content) -> str:
        start, end = token.meta["typed"]
        hint = "put a figure in a paragraph of its own, with a blank line before and after it"
        return self._report("unsupported-markdown", start, end, "an image cannot be shown here", hint)

    def _maths(self, token: Token, _: Content) -> Node:
        formula = token.meta["formula"]
        if self._is_cell and "|" in formula.tex:  # The table has taken the backslash from each `\|`.
            is_norm = "|" not in _NORM.sub("", formula.tex)
            formula = formula._replace(tex=formula.tex.replace("|", r"\|")) if is_norm else formula
            message = f"in a table `\\|` may be one bar or two, and here it is shown as {'two' if is_norm else 'one'}"
            self._notice("bad-maths", token, message, "write `\\Vert` for a double bar, or `\\vert` for a single one")
        return _read_maths(formula, token.content, self.span(*token.meta["typed"]), self._diagnostics)

    def _near_maths(self, token: Token, _: Content) -> Node:
        self._notice("bad-maths", token, "this looks like TeX, but is shown as typed", token.meta["hint"])
        return tree.Verbatim((token.content,))

    def _bracket(self, token: Token, _: Content) -> str:
        hint = "for maths, put it between `$$` and `$$`. For brackets, leave out the backslashes"
        self._notice("bad-maths", token, "this is shown as text in square brackets", hint)
        return "["

    def _near_figure(self, token: Token, _: Content) -> str:
        hint = 'write `![The caption](figures/maze.svg "What it shows")`, with straight quotes or none'
        message, span = "this looks like a figure, but is shown as typed", self.span(*token.meta["typed"])
        self._diagnostics.append(SpanDiagnostic("bad-figure", span, message, hint, Severity.WARNING))
        return token.content

    def _footnote_by_label(self, token: Token, _: Content) -> Node | str:
        label = token.content[2:-1]
        if self._footnotes is None:
            return self._misplaced_footnote(token, ())
        if label in self._footnotes:
            return self._footnotes.use(label)
        hint = f"for a footnote, add `[^{excerpt(label)}]: Its words.` to this same field. For text, write `\\[`"
        self._notice("bad-footnote", token, "this field has no such footnote, so the mark is shown as typed", hint)
        return token.content

    def _inline_footnote(self, token: Token, _: Content) -> Node | str:
        if self._footnotes is None:
            return self._misplaced_footnote(token, ())
        start, end = token.meta["typed"]
        return tree.Footnote((tree.Paragraph(self._part(start + 2, end - 1)),), token.content)

    def _misplaced_footnote(self, token: Token, _: Content) -> str:
        message = "a footnote inside a link, a citation or another footnote is shown as typed"
        self._notice("bad-footnote", token, message, "move it outside")
        return token.content

    def _link(self, token: Token, children: Content) -> Node | str:
        url = str(token.attrs["href"])
        start, end = token.meta["typed"]
        start = token.meta.get("text_end", start - 2) + 2 if self._text[end - 1] == ")" else start
        scheme, colon, rest = url.partition(":")
        scheme = scheme.lower() if colon else ""
        if not tree.plain_text(children) and "![" not in self._text:
            return self._report("bad-link", start, end, "this link has no text", "put its words between the brackets")
        if scheme in ("term", "card"):
            target = spelling(unicodedata.normalize("NFC", unquote(rest)))
            if scheme == "term" and not target:
                return tree.Verbatim(children)
            return (tree.TermLink if scheme == "term" else tree.CardLink)(children, target, self.span(start, end - 1))
        if (scheme in ("http", "https") and rest.startswith("//")) or scheme == "mailto":
            return tree.WebLink(children, url, str(token.attrs.get("title", "")) or None)
        hint = "a link starts with `https://`, `http://`, `mailto:`, `term:` or `card:`"
        return self._report("bad-link", start, max(end - 1, start + 1), f"`{excerpt(url)}` cannot be linked to", hint)

    def _citation(self, typed: TypedCitation) -> Node:
        cites = tuple(
            tree.Cite(
                target=cite.key,
                span=self.span(cite.start, cite.end),
                prefix=self._part(*cite.prefix),
                suffix=self._part(*cite.suffix),
                year_only=cite.year_only,
            )
            for cite in typed.cites
        )
        return tree.Citation(cites, typed.narrative)

    def _citation_in_link(self, typed: TypedCitation) -> str:
        if typed.narrative:  # A handle, as in [@lab](https://example.org).
            return self._text[typed.start : typed.end]
        message = "a citation cannot be part of a link's text"
        return self._report("bad-citation", typed.start, typed.end, message, "put the citation after the link")

    def _part(self, start: int, end: int, footnotes: FootnoteDefinitions | None = None) -> Content:
        """Words that are read by themselves: a caption, a note, or those before or after a citation's key."""
        typed = self._text[start:end]
        if not (text := typed.strip()):
            return ()
        shift = self._shift + start + len(typed) - len(typed.lstrip())
        reader = replace(self, _text=text, _footnotes=footnotes, _shift=shift)
        return reader.read(self._parser.parseInline(text, self._env)[0].children or [])

    def _notice(self, code: str, token: Token, message: str, hint: str) -> None:
        self._diagnostics.append(SpanDiagnostic(code, self.span(*token.meta["typed"]), message, hint, Severity.NOTICE))

    def _report(self, code: str, start: int, end: int, message: str, hint: str) -> str:
        self._diagnostics.append(SpanDiagnostic(code, self.span(start, end), message, hint))
        return ""


_Read = Callable[[InlineReader, Token, Content], Node | str]

# By the token's type. Any other token is text.
_READERS: dict[str, _Read] = {
    "softbreak": lambda reader, token, children: " ",
    "hardbreak": lambda reader, token, children: tree.LineBreak(),
    "code_inline": lambda reader, token, children: tree.Code(text=token.content),
    "em_open": lambda reader, token, children: tree.Emphasis(children),
    "strong_open": lambda reader, token, children: tree.Strong(children),
    "link_open": InlineReader._link,
    "citation": lambda reader, token, children: reader._citation(token.meta["citation"]),
    "mistake": InlineReader._error,
    "image": InlineReader._image_in_text,
    "maths": InlineReader._maths,
    "near_maths": InlineReader._near_maths,
    "bracket": InlineReader._bracket,
    "near_figure": InlineReader._near_figure,
    "footnote_label": InlineReader._footnote_by_label,
    "footnote_inline": InlineReader._inline_footnote,
}
# A link cannot hold another.
_IN_LINK: dict[str, _Read] = _READERS | {
    "link_open": lambda reader, token, children: tree.Verbatim(children),
    "citation": lambda reader, token, children: reader._citation_in_link(token.meta["citation"]),
    "footnote_label": InlineReader._misplaced_footnote,
    "footnote_inline": InlineReader._misplaced_footnote,
}


def _joined(nodes: list[Node | str]) -> Content:
    """Neighbouring texts as one, so that a term is found across a line break."""
    joined: list[Node | str] = []
    for kind, group in groupby(filter(None, nodes), key=type):
        run = list(group)
        joined.extend(["".join(map(str, run))] if issubclass(kind, str) else run)
    return tuple(joined)
