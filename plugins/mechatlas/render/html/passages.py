"""What the host's search plugin is given in place of a page: the text that a reader sees, cut at each address.

It is taken from the finished HTML, so any kind of page is found, and only by what is on it. Patterns are enough,
because our templates write that HTML and escape the authors' text. A parser would double the time of a build.
"""

import re
from functools import cache

LINE_BREAK = "\N{PARAGRAPH SEPARATOR}"
"""Stands between blocks. The host keeps it as text, and takes far longer over a `<p>` for each."""
NAME_MARK = "\N{INVISIBLE SEPARATOR}"
"""Stands on each side of a name that a passage defines, such as a paradigm's or an alias."""

_LEFT_OUT = re.compile(
    r"<(svg|script|style|form|button|annotation)\b"
    r"|<([a-z0-9]++) (?:[^<> ]*+ )*?"
    r'(?:popover[ >]|data-search-exclude|scope="col"|class="[^"]*\b(?:screen-only|headerlink)\b)'
    # A plot's table stays, though only screen readers get it: it has the names and numbers that the plot shows.
    r'|<(span|caption) class="(?:unseen|tag)"'
)
_PASSAGE = re.compile(r'<(?:h[2-6]|section|li(?= id="ref-)) (?:[^<>]* )?id="([^"]+)"[^<>]*>')
_TAG = re.compile(r"<(/?+[a-z0-9]*+)[^>]*+>")
_BLOCKS = (
    "p",
    *(f"h{n}" for n in range(1, 7)),
    "li",
    "dd",
    "div",
    "tr",
    "br",
    "pre",
    "summary",
    "caption",
    "figcaption",
)
_TAG_AS_TEXT = {end + name: LINE_BREAK for name in _BLOCKS for end in ("", "/")} | {"/td": " ", "/th": " ", "/dt": " "}
_TAG_AS_TEXT |= {"dfn": NAME_MARK, "/dfn": NAME_MARK}
_SPACES = re.compile("   *")


def passages(html: str) -> str:
    """A heading and its text for the top of the page, and for each section, study and reference."""
    top, *rest = _PASSAGE.split(_without_apparatus(html))
    title = re.search(r"<h1\b.*?</h1>", top, re.DOTALL)
    heading, text = (" ".join(_lines(title[0])), top.replace(title[0], "", 1)) if title else ("", top)
    pieces = [f'<h1 id="top">{heading}</h1>{LINE_BREAK.join(_lines(text))}']
    for anchor, passage in zip(rest[::2], rest[1::2], strict=True):
        if lines := _lines(passage):
            pieces.append(f'<h2 id="{anchor}">{lines[0]}</h2>{LINE_BREAK.join(lines[1:])}')
    return "".join(pieces)


def _lines(html: str) -> list[str]:
    pieces = _TAG.split(html)
    pieces[1::2] = [_TAG_AS_TEXT.get(tag, "") for tag in pieces[1::2]]
    blocks = _SPACES.sub(" ", "".join(pieces).replace("\n", " ")).split(LINE_BREAK)
    return list(filter(None, map(str.strip, blocks)))


def _without_apparatus(html: str) -> str:
    kept, position = [], 0
    while found := _LEFT_OUT.search(html, position):
        kept.append(html[position : found.start()])
        position = _end_of_element(html, found[1] or found[2] or found[3], found.start())
    return "".join([*kept, html[position:]])


def _end_of_element(html: str, name: str, start: int) -> int:
    """If it is never closed, as an image is not, this is the end of its opening tag."""
    depth = 0
    for tag in _tags_named(name).finditer(html, start):
        depth += -1 if tag[1] else 1
        if not depth:
            return tag.end()
    return html.find(">", start) + 1 or len(html)


@cache
def _tags_named(name: str) -> re.Pattern[str]:
    return re.compile(rf"<(/?){name}\b[^<>]*>")
