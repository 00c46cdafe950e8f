"""Most prose is paragraphs of plain words. These spare markdown-it from trying all its rules on them.

They change no result, which a test checks against a parser without them.
"""

import re

from markdown_it.rules_inline import StateInline

# Up to the next sign that an inline rule starts with. A line's end is passed over unless there are spaces beside it.
_WORDS = re.compile(r"(?>[^\n!$&*<@\[\\\]^_`]++|(?<=\S)\n(?=\S))++")
_UNUSUAL_LINE = re.compile(r"""\n(?![^\W\d_]|[\n(@"'“‘]|\[@|\*{1,2}\w|\d++(?![.)](?!\S))|\Z)""")


def words_rule(state: StateInline, silent: bool) -> bool:
    """In place of markdown-it's `text`, which also stops at each line's end, and at signs such as `-` and `%`."""
    if not (words := _WORDS.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.append_pending(words[0].replace("\n", " "))
    state.pos = words.end()
    return True


def has_only_paragraphs(markdown: str) -> bool:
    """False if in doubt."""
    return not (any(sign in markdown for sign in "|$\\") or _UNUSUAL_LINE.search(f"\n{markdown}"))
