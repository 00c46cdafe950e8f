"""markdown-it, set up to read citations and to remember where inline things were typed."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.common.utils import normalizeReference
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from mechatlas.prose.citation_syntax import citation_rule
from mechatlas.prose.tree import Span

MAX_NESTING = 20
# markdown-it counts a list and its item as two levels, and silently drops what is beyond its limit.
_PARSER_LEVELS = 2 * (MAX_NESTING + 1)
_DEFINITION = re.compile(r"\[(?!\^)([^\[\]]++)\]:\s*+<?([\w+.-]*+)[:/#]")
_WHOLE, _PIECE = re.compile(".+", re.DOTALL), re.compile(r"[^\s|][^\n|]*")

InlineRule = Callable[[StateInline, bool], bool]


class Parser(MarkdownIt):
    def __init__(self, first_rule: InlineRule, *, html: bool) -> None:
        """`first_rule` sees each special character before Markdown's own rules do."""
        super().__init__("commonmark", {"html": html, "maxNesting": _PARSER_LEVELS})
        self.inline.ruler.before("escape", "first", first_rule)
        self.inline.ruler.at("link", _located(rules_inline.link))
        self.inline.ruler.at("image", _located(rules_inline.image))
        self.inline.ruler.at("autolink", _located(rules_inline.autolink))
        self.inline.ruler.after("image", "citation", citation_rule)
        self.block.ruler.at("reference", _link_definition)

    def validateLink(self, url: str) -> bool:  # noqa: N802
        """Every link is read as one, so that a refused link gets a message and does not become text."""
        return True


def _located(rule: InlineRule) -> InlineRule:
    def locating(state: StateInline, silent: bool) -> bool:
        start, known = state.pos, len(state.tokens)
        # Measuring the text of a link is the slowest thing that markdown-it does, and most brackets are no link.
        if state.src[start] != "<" and "references" not in state.env and start > _last_link(state.src):
            return False
        matched = rule(state, silent)
        if matched and not silent:
            opener = next(token for token in state.tokens[known:] if token.type in ("link_open", "image"))
            opener.meta["typed"] = start, state.pos
            if rule is rules_inline.link:
                opener.meta["text_end"] = state.md.helpers.parseLinkLabel(state, start, True)
        return matched

    return locating


@lru_cache(maxsize=8)
def _last_link(text: str) -> int:
    return text.rfind("](")


@lru_cache(maxsize=8)
def _labels_in_use(markdown: str) -> frozenset[str]:
    return frozenset(map(normalizeReference, re.findall(r"(?:(?<=\])|(?!\[[^\[\]]++\]:))\[([^\[\]]++)\]", markdown)))


def _link_definition(state: StateBlock, line: int, last_line: int, silent: bool) -> bool:
    """`[@a]: 76%` is text, and so is `[Ratio]: 3:1` if no link uses it. As definitions they would vanish."""
    start = state.bMarks[line] + state.tShift[line]
    label = _DEFINITION.match(state.src, start)
    # In a page, `[@lab]: https://…` is how a changelog links a handle.
    if label and "@" in label[1] and not (state.md.options["html"] and label[2].startswith("http")):
        return False
    is_used = label is not None and normalizeReference(label[1]) in _labels_in_use(state.src)
    return is_used and rules_block.reference(state, line, last_line, silent)


class Offsets:
    """From offsets in the text of a paragraph or cell to offsets in the Markdown that it was cut from."""

    def __init__(self) -> None:
        self.own: list[int] = [0]
        self.outer: list[int] = [0]

    def span(self, start: int, end: int) -> Span:
        return Span(self._outer(start), self._outer(end - 1) + 1)

    def _outer(self, offset: int) -> int:
        piece = bisect_right(self.own, offset) - 1
        return self.outer[piece] + offset - self.own[piece]


def line_starts(markdown: str) -> list[int]:
    return [0, *accumulate(len(line) + 1 for line in markdown.split("\n"))]


def with_offsets(tokens: list[Token], markdown: str, starts: list[int]) -> Iterator[tuple[Token, Offsets]]:
    """Block rules strip indentation, markers and the escapes of `|`, and leave the pieces between them as typed."""
    cursor = 0
    for token in tokens:
        offsets = Offsets()
        if token.type == "inline" and token.map:
            cursor = max(cursor, starts[token.map[0]])
            for piece in (_WHOLE if markdown.startswith(token.content, cursor) else _PIECE).finditer(token.content):
                found = markdown.find(piece.group(), cursor, starts[token.map[1]])
                offsets.own.append(piece.start())
                offsets.outer.append(max(found, cursor))
                cursor = cursor if found < 0 else found + len(piece.group())
        yield token, offsets
