"""Structures and key terms link by themselves, at their first mention in a piece of prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from mechatlas.grouping import grouped
from mechatlas.prose import tree
from mechatlas.prose.citation_syntax import addresses
from mechatlas.prose.tree import Content, Node

# A hyphen inside a word is passed over like a space, so "medial-temporal lobe" is not cut down to "temporal lobe".
_WORD = re.compile(r"\w+|(?<!\w)-|-(?!\w)|[^\w\s\-‐‑]")
_LOWER_ALPHANUMERIC = bytes(byte if bytes([byte]).isalnum() else ord(" ") for byte in range(256)).lower()
_NEVER_LINKED = (tree.Pointer, tree.WebLink, tree.Verbatim, tree.Citation, tree.Heading)


def words_of(name: str) -> tuple[str, ...]:
    """Two names with the same words cannot be told apart in prose."""
    return tuple(_fold(word) for word in _WORD.findall(name))


def _fold(text: str) -> str:
    """As many characters as before, which `casefold` and a dotted capital I would not leave."""
    return text.replace("İ", "i").lower().replace("’", "'").replace("ς", "σ")


@dataclass(slots=True)
class _Branch:
    """A trie of words: one pass over the prose finds any of hundreds of names."""

    following: dict[str, "_Branch"] = field(default_factory=dict)
    term: str | None = None
    capitals: tuple[str, ...] | None = None
    """For a name in capitals, the only way in which it may be written."""


class TermLinker:
    def __init__(self, names: Sequence[tuple[str, str]]) -> None:
        """From each name or alias, and the id that it links to."""
        self.names = names
        self._root = _Branch()
        # Names come last, and so win over any plural that happens to be spelled the same.
        for name, term in names:
            for plural in _plurals(name):
                self._add(plural, term, name.isupper())
        for name, term in names:
            self._add(name, term, name.isupper())
        self._openers = grouped(self._root.following, lambda word: next(iter(_ascii_words(word)), b""))
        """The words that open a name, by their first ASCII letters."""

    def link(self, content: Content, *, except_for: str | None = None) -> Content:
        linked = {except_for}

        def change(node: Node | str) -> Content | None:
            if isinstance(node, str):
                return self._link_text(node, linked)
            if isinstance(node, tree.TermLink):
                linked.add(node.target)
            if isinstance(node, tree.Footnote):  # It is read apart, so it does not use up a first mention.
                return (tree.with_children(node, self.link(node.children, except_for=except_for)),)
            return (node,) if isinstance(node, _NEVER_LINKED) else None

        return tree.rewrite(content, change)

    def _add(self, name: str, term: str, only_in_capitals: bool) -> None:
        branch = self._root
        for word in words_of(name):
            branch = branch.following.setdefault(word, _Branch())
        branch.term = term
        branch.capitals = tuple(_WORD.findall(name)) if only_in_capitals else None

    def _link_text(self, text: str, linked: set[str | None]) -> Content:
        # Nearly all words start no name, so they are passed over together and not one by one.
        openers = [word for key in self._openers.keys() & [b"", *_ascii_words(text)] for word in self._openers[key]]
        if not openers:
            return (text,)
        folded = _fold(text)
        nodes: list[Node | str] = []
        done = 0
        for start, end, term in self._mentions(text, [at for word in openers for at in _occurrences(word, folded)]):
            if term not in linked:
                linked.add(term)
                nodes += text[done:start], tree.TermLink((text[start:end],), term)
                done = end
        return tuple(filter(None, [*nodes, text[done:]]))

    def _mentions(self, text: str, starts: list[int]) -> Iterator[tuple[int, int, str]]:
        text, done = _without_addresses(text) if starts else text, 0
        for start in sorted(starts):
            if start >= done and (found := self._longest(text, start)):
                done, term = found
                yield start, done, term

    def _longest(self, text: str, start: int) -> tuple[int, str] | None:
        branch, longest, words = self._root, None, []
        for word in _WORD.finditer(text, start):
            if (following := branch.following.get(_fold(word[0]))) is None:
                break
            branch = following
            words.append(word[0])
            if branch.term and branch.capitals in (None, tuple(words)):
                longest = word.end(), branch.term
        return longest


def _ascii_words(text: str) -> list[bytes]:
    """The runs of ASCII letters and digits, folded. Splitting bytes is five times quicker than matching words."""
    return text.replace("İ", "i").encode("ascii", "replace").translate(_LOWER_ALPHANUMERIC).split()


def _occurrences(word: str, text: str) -> Iterator[int]:
    """Where it opens a word."""
    start = text.find(word)
    while start >= 0:
        if not re.fullmatch(r"\w\w", text[max(start - 1, 0) : start + 1]):
            yield start
        start = text.find(word, start + 1)


def _plurals(name: str) -> list[str]:
    if name.isupper():
        return [name + "s"]
    if re.search("[^aeiou]y$", name):
        return [name[:-1] + "ies"]
    return [name + "es"] if re.search("(s|x|z|ch|sh)$", name) else [name + "s"]


def _without_addresses(text: str) -> str:
    if "/" not in text and "@" not in text and "www." not in text:
        return text

    def blank(word: re.Match[str]) -> str:
        is_address = addresses(word.group()) or re.search(r"\w@\w", word.group())
        return "\0" * len(word.group()) if is_address else word.group()

    return re.sub(r"\S+", blank, text)
