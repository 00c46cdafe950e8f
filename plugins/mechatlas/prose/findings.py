"""Where a finding gets its study's citation."""

import re
from dataclasses import replace

from mechatlas.prose import tree
from mechatlas.prose.tree import Citation, Cite, Content, Node, Paragraph

# An abbreviation keeps its own stop.
_CLOSING_MARK = re.compile(r"[.:,]\Z(?<!\.\.)(?<! etc\.)(?<! al\.)(?<! Ph\.D\.)")


def with_citation(content: Content, key: str) -> Content:
    """At the end of its last sentence, and so before any table, formula, figure or list that follows that."""
    if _cites(content, key) and _cites(tree.without_footnotes(content), key):  # The first is cheaper, and mostly false.
        return content
    study = Cite(target=key)
    return _in_last_sentence(content, study) or (
        Paragraph(("From ", Citation((study,), narrative=True), ":")),
        *content,
    )


def _cites(content: Content, key: str) -> bool:
    return any(isinstance(node, Cite) and node.target == key for node in tree.walk(content))


def _in_last_sentence(blocks: Content, study: Cite) -> Content | None:
    """Running text is tried first, and then the items of lists, quotes and captions."""
    last_first = list(enumerate(blocks))[::-1]
    for position, block in sorted(last_first, key=lambda pair: not isinstance(pair[1], Paragraph)):
        cited = None
        if isinstance(block, Paragraph | tree.Figure):
            cited = _after_words(block.children, study)
        elif isinstance(block, tree.List | tree.Item | tree.Quote):
            cited = _in_last_sentence(block.children, study)
        if cited and isinstance(block, Node):
            return (*blocks[:position], replace(block, children=cited), *blocks[position + 1 :])
    return None


def _after_words(line: Content, study: Cite) -> Content | None:
    end = len(line)
    while end and _follows_words(line[end - 1]):
        end -= 1
    if not end:
        return None
    words, rest = line[:end], line[end:]
    if isinstance(ending := words[-1], str):
        text = _CLOSING_MARK.sub("", ending.rstrip())
        words, rest = (*words[:-1], *filter(None, [text])), (*filter(None, [ending[len(text) :]]), *rest)
    if words and isinstance(other := words[-1], Citation):
        return (*words[:-1], _joined(other, study), *rest)
    return (*words, " ", Citation((study,)), *rest)


def _follows_words(node: Node | str) -> bool:
    if isinstance(node, str):
        return not node.strip(" .,")
    return isinstance(node, tree.Footnote | tree.LineBreak) or (isinstance(node, tree.Maths) and node.display)


def _joined(citation: Citation, study: Cite) -> Citation:
    """One pair of brackets for both. Where the other work's authors are named outside them, the study comes last."""
    *others, last = citation.children
    assert isinstance(last, Cite)
    if citation.narrative or last.year_only:
        return replace(citation, children=(*others, replace(last, suffix=(*last.suffix, "; see ", study))))
    return replace(citation, children=(study, *citation.children))
