"""An author's text, made ready for Typst, so that all of it shows and stays on the page."""

from urllib.parse import quote

import regex

from mechatlas.render.pdf.samples import Samples

BREAK = "\N{ZERO WIDTH SPACE}"

_LONGEST_URL = 8000  # Typst's own limit, in bytes.
# Marks with no shape, which PDF/UA does not allow in text.
_INVISIBLE = regex.compile("[\x7f-\x9f\ufeff\ufffe\uffff]")
_UNUSUAL_RUN = regex.compile(r"[ -~]?[^\t\n -~]+")
_CHARACTER = regex.compile(r"\X")
_LONG = 30
# A line can break at a space, in Chinese or Japanese, and where `-` or `/` joins two words.
_LONG_WORD = regex.compile(rf"(?:(?![-/](?<=\pL.)\pL)[^ \t\n\u200b\p{{Line_Break=ID}}\p{{Line_Break=SA}}]){{{_LONG},}}")
_PIECE = regex.compile(r"\X{8}(?=\X)")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


def without_invisible(text: str) -> str:
    return text if text.isascii() and "\x7f" not in text else _INVISIBLE.sub("", text)


def with_known_characters(text: str, samples: Samples) -> str:
    """A character that no font has becomes �."""

    def known(match: regex.Match[str]) -> str:
        character = match[0]
        if (character.isascii() and character.isprintable()) or samples.can_set_character(character):
            return character
        # A letter is kept when only its accent is missing.
        has_base = len(character) > 1 and character[0].isalnum() and samples.can_set_character(character[0])
        return (character[0] if has_base else "") + "\N{REPLACEMENT CHARACTER}"

    if text.isascii() and text.isprintable():
        return text
    # PDF/UA allows no empty heading.
    return _UNUSUAL_RUN.sub(lambda run: _CHARACTER.sub(known, run[0]), without_invisible(text)) or BREAK


def has_long_word(text: str) -> bool:
    return len(text) >= _LONG and max(map(len, text.split(" "))) >= _LONG


def with_line_breaks(text: str) -> str:
    """A very long word may break every few letters, or it would run off the page."""
    if not has_long_word(text):
        return text
    return _LONG_WORD.sub(lambda word: _PIECE.sub(rf"\g<0>{BREAK}", word[0]), text)


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def link_target(url: str) -> str | None:
    """The address as a PDF can hold it, or None if it is too long for one."""
    target = regex.sub(r"[^ -~]+", lambda run: quote(run[0]), url)
    return target if 0 < len(target) <= _LONGEST_URL else None
