"""The citations and atlas links in an ordinary Markdown page, whose other syntax belongs to the site's host."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from mechatlas.diagnostics import Severity
from mechatlas.immutable import immutable
from mechatlas.prose.inline import InlineReader, SpanDiagnostic
from mechatlas.prose.markdown import Offsets, Parser, line_starts, with_offsets
from mechatlas.prose.tree import Citation, Node, Span, Verbatim

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n.*?\n(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
# An admonition, a tab, a definition or a footnote has indented text, which CommonMark would take for code.
_CONTAINER = re.compile(r"""^( *)(?:[!?=]{3}[ +]|:   |\[\^[^\]\n]{1,30}\]:)""", re.MULTILINE)
# The host reads Markdown after these tags, where CommonMark would read none until a blank line.
_OPEN_TO_MARKDOWN = re.compile(r"""<\w++(?=[^<>\n]*?\smarkdown\b(?!=["']?0))[^<>\n]*+>|</?summary>""")
# The host puts an abbreviation's meaning in an attribute, where there can be no link.
_ABBREVIATION = re.compile(r"^\*\[[^\]\n]+\] ?:.*", re.MULTILINE)
_NOT_SHOWN = re.compile(r"<(pre|script|style|textarea|svg|math)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL | re.I)
# Elements that hold code or a link, maths, templates, attribute lists and snippets.
_HOST_SYNTAX = re.compile(
    r"""<(a|code|kbd|samp|tt)\b[^<>]*+>[^<]*+(?:<(?!/?\1\b)[^<]*+){0,20}</\1>
      | \$\$[^$]++\$\$
      | \{\{[^{}]*+\}\} | \{%[^{}]*+\} | \{:?\ *+(?:[.\#]|[\w-]++=)[^{}\n]*+\}
      | --8<--\n[^<]*+<--""",
    re.VERBOSE,
)


def _host_rule(state: StateInline, silent: bool) -> bool:
    """Passes over the host's own syntax, and notes each `\\@`, whose backslash the host would show."""
    start = state.pos
    if found := _HOST_SYNTAX.match(state.src, start, state.posMax):
        state.pos = found.end()
    elif not silent and state.src.startswith("\\@", start, state.posMax):
        state.pos += 2
        state.push("plain_at", "", 0).meta["typed"] = start, state.pos
    return state.pos > start


_PARSER = Parser(_host_rule, html=True)


@immutable(slots=True)
class Find:
    node: Node
    span: Span
    text: Span | None = None
    """A link's own text, which is still the host's to read."""
    is_in_html: bool = False

    @property
    def is_bare(self) -> bool:
        """An `@name` with no brackets, which may be somebody's handle."""
        return isinstance(self.node, Citation) and self.node.narrative

    def severity(self, *, is_included: bool) -> Severity:
        """If it names nothing. HTML and included files were often not written for the atlas, so they stop no build."""
        if not (self.is_in_html or is_included):
            return Severity.ERROR
        return Severity.NOTICE if self.is_bare else Severity.WARNING


@immutable(slots=True)
class Scanned:
    finds: tuple[Find, ...]
    diagnostics: tuple[SpanDiagnostic, ...]


@lru_cache(maxsize=64)  # A page is scanned when the atlas is loaded, and again when it is built.
def scan(page: str) -> Scanned:
    markdown = _ABBREVIATION.sub(_blank, _FRONT_MATTER.sub(_blank, page))
    markdown = _CONTAINER.sub(lambda found: f"{found[1]}-   ".ljust(len(found.group()), "."), markdown)
    markdown = _OPEN_TO_MARKDOWN.sub(lambda tag: "." * len(tag.group()), markdown)
    starts = line_starts(markdown)
    finds: list[Find] = []
    diagnostics: list[SpanDiagnostic] = []
    in_html: list[SpanDiagnostic] = []
    for block, offsets in with_offsets(_PARSER.parse(markdown), markdown, starts):
        if block.type == "html_block" and block.map:
            start, end = (starts[line] for line in block.map)
            finds += _in_html(_NOT_SHOWN.sub(_blank, markdown[start:end]), start, in_html)
        else:
            finds += _in_text(block, offsets, diagnostics)
    return Scanned(tuple(finds), (*diagnostics, *(replace(found, severity=Severity.WARNING) for found in in_html)))


def _blank(found: re.Match[str]) -> str:
    return re.sub(".", " ", found.group())


def _in_html(html: str, start: int, diagnostics: list[SpanDiagnostic]) -> Iterator[Find]:
    """A browser shows the text between the tags, as in a `<figcaption>`."""
    offsets = Offsets()
    offsets.outer[0] = start
    return (replace(find, is_in_html=True) for find in _in_text(_PARSER.parseInline(html)[0], offsets, diagnostics))


def _in_text(block: Token, offsets: Offsets, diagnostics: list[SpanDiagnostic]) -> Iterator[Find]:
    reader = InlineReader(_PARSER, block.content, offsets, diagnostics)
    in_link = False
    for token in block.children or []:
        text = None
        if token.type in ("link_open", "link_close"):
            in_link = token.type == "link_open"
        if token.type == "plain_at" and not in_link:
            yield Find(Verbatim(("@",)), reader.span(*token.meta["typed"]))
        if token.type == "link_open" and "text_end" in token.meta and _is_atlas_link(str(token.attrs["href"])):
            start, end = token.meta["typed"]
            text = Span(reader.span(start, start + 1).end, reader.span(token.meta["text_end"], end).start)
        elif token.type == "citation" and not in_link:
            start, end = token.meta["citation"].start, token.meta["citation"].end
        elif token.type != "mistake":
            continue
        if isinstance(node := reader.node(token, ("text",)), Node):
            yield Find(node, reader.span(start, end), text)


def _is_atlas_link(url: str) -> bool:
    return url.lower().startswith(("term:", "card:"))
