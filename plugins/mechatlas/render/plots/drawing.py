"""What the kinds of plot share: colours, text, and a guess at how wide text is."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from html import escape

from mechatlas.immutable import immutable
from mechatlas.model.vocabulary import Performance

WIDE, NARROW = 620, 290
TYPE, SMALL, LEADING = 12.5, 11, 15
_TITLE, _MARGIN = 16, 20
_FONTS = "Inter, Helvetica, Arial, sans-serif"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_COLOURS: dict[str, str] = {
    "ink": "#20242e",
    "muted": "#5b6170",
    "grid": "#e4e1d9",
    "paper": "#fff",
    "band": "#dcefe0",
    "series-1": "#0b5d73",
    "series-2": "#6b2f8a",
    "people": "#1d6335",
    Performance.BELOW_HUMAN: "#a83c06",
    Performance.HUMAN_LEVEL: "#1d6335",
    Performance.ABOVE_HUMAN: "#2f45a8",
}


@immutable()
class Drawing:
    width: int
    height: int
    shapes: str

    def as_svg(self, attributes: str) -> str:
        return f'<svg {attributes} viewBox="0 0 {self.width} {self.height}" font-size="{TYPE}">{self.shapes}</svg>'

    def as_picture(self) -> str:
        """An SVG file for the book. Its colours are attributes, which every program reads."""
        painted = re.sub(r'class="((?:fill|line)-[^"]*)"', lambda classes: _paint(classes[1]), self.shapes)
        return replace(self, shapes=painted).as_svg(f'xmlns="http://www.w3.org/2000/svg" font-family="{_FONTS}"')

    def as_download(self, title: str, lead: Iterable[str], notes: Iterable[str]) -> bytes:
        """An SVG file that stands by itself, as on a slide: on white, under its title and lead, and above its notes."""
        headings = wrap(title, self.width, _TITLE)
        lines = [line for note in notes for line in wrap(note, self.width, SMALL)]
        leads = [line for sentence in lead for line in wrap(sentence, self.width)]
        below_title = _MARGIN + 22 * len(headings)
        top = below_title + 17 * len(leads) + 12
        foot = top + self.height + 8
        width, height = self.width + 2 * _MARGIN, foot + LEADING * len(lines) + _MARGIN
        heading_style, note_style = f' font-size="{_TITLE}" font-weight="600"', f' font-size="{SMALL}"'
        shapes = [
            f'<title>{escape(title)}</title><rect width="{width}" height="{height}" class="fill-paper"/>',
            *(text(line, _MARGIN, _MARGIN + 15 + 22 * n, "ink", heading_style) for n, line in enumerate(headings)),
            *(text(line, _MARGIN, below_title + 14 + 17 * n, "ink") for n, line in enumerate(leads)),
            f'<g transform="translate({_MARGIN} {top})">{self.shapes}</g>',
            *(text(line, _MARGIN, foot + 11 + LEADING * n, "muted", note_style) for n, line in enumerate(lines)),
        ]
        picture = Drawing(width, height, "".join(shapes)).as_picture()
        return _NOT_XML.sub("", picture.replace("<svg ", f'<svg width="{width}" height="{height}" ', 1)).encode()


@cache
def _paint(classes: str) -> str:
    paints = (name.split("-", 1) for name in classes.split())
    return " ".join(f'{"fill" if use == "fill" else "stroke"}="{_COLOURS[colour]}"' for use, colour in paints)


def stroke(path: str, colour: str, extra: str = "") -> str:
    return f'<path d="{path}" class="line-{colour}" fill="none"{extra}/>'


def text(words: str, x: float, y: float, colour: str, extra: str = "") -> str:
    return f'<text x="{round(x)}" y="{round(y)}" class="fill-{colour}"{extra}>{escape(words)}</text>'


@lru_cache(maxsize=1024)
def measure(text: str, size: float = TYPE) -> float:
    """A generous guess at the width of some text, since SVG cannot wrap or measure it."""
    return math.fsum(map(_advance, text)) * size  # `sum` rounds differently since Python 3.12.


@cache
def _advance(character: str) -> float:
    if character in " .,:;'’|!iljI()":
        return 0.33
    if character in "MWmw%@—→←" or (not character.isascii() and unicodedata.east_asian_width(character) in "WF"):
        return 1.02
    return 0.74 if character.isupper() else 0.65 if character.isdigit() else 0.59


@lru_cache(maxsize=1024)  # Plots share most of their notes and labels.
def wrap(text: str, width: float, size: float = TYPE) -> Sequence[str]:
    """Breaks at spaces and after hyphens, and inside a word only if it fills a line by itself."""
    if measure(text, size) < width:
        return [text]
    lines, start, last_break, used = [], 0, 0, 0.0
    for position, character in enumerate(text):
        used += _advance(character) * size
        if used > width and position > start and character != " ":
            end = last_break if last_break > start else position
            lines.append(text[start:end].rstrip())
            start, used = end, measure(text[end : position + 1], size)
        if character in " -/":
            last_break = position + 1
    return [*lines, text[start:]]
