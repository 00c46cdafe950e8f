"""A short cut for the commonest prose: paragraphs of words with simple citations, and no other markup.

It is ten times quicker than markdown-it, and a property test holds it to the same result.
"""

import re

from mechatlas.prose import tree
from mechatlas.prose.tree import Content, Node, Span

_KEY = re.compile(r"@([A-Za-z][A-Za-z0-9]*+)")
_CITATION = re.compile(rf"\[{_KEY.pattern}(?:;[ \n]{_KEY.pattern})*+\](?![(\[:])")
_MARKUP = (*"\\`*_[]<&|@\t\r\0", "\n\n\n", " \n")
# A line that opens with a letter cannot be a list, a quote, a heading or code.
_ODD_LINE = re.compile(r"\n(?![A-Za-z“(\n])")


def parse_plain(markdown: str) -> Content | None:
    """None if the prose may have any other markup."""
    words = _CITATION.sub("x", markdown)
    if any(map(words.__contains__, _MARKUP)) or _ODD_LINE.search(f"\n{words}") or words.startswith("\n"):
        return None
    paragraphs, start = [], 0
    for text in markdown.split("\n\n"):
        if text[-1].isspace() or text[0] == "\n":
            return None
        paragraphs.append(tree.Paragraph(_inline(text.replace("\n", " "), start)))
        start += len(text) + 2
    return tuple(paragraphs)


def _inline(text: str, shift: int) -> Content:
    nodes: list[Node | str] = []
    done = 0
    for citation in _CITATION.finditer(text):
        cites = [
            tree.Cite((), key[1], Span(shift + key.start(), shift + key.end()))
            for key in _KEY.finditer(text, *citation.span())
        ]
        nodes += text[done : citation.start()], tree.Citation(tuple(cites))
        done = citation.end()
    return tuple(filter(None, [*nodes, text[done:]]))
