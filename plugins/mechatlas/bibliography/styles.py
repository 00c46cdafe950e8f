"""Decoded TeX becomes styled runs: publishers' HTML is applied, and scripts and white space are tidied."""

import html
import re
import unicodedata
from dataclasses import replace
from html.entities import html5

from mechatlas.bibliography.work import Run, Styled, merged

ITALIC, UPRIGHT, SUP, SUB, END = "\x01\x02\x03\x04\x05"
"""Marks in decoded text. Each of the first four opens a style, and END closes the latest."""

# Control characters, soft hyphens and bidirectional overrides would hide or reorder text.
INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff]")

# `scp` (small capitals) and the `jats:` tags are Crossref's. A tag with no partner is text: "the <sub> token".
_ELEMENT = re.compile(r"<(i|sub|sup|scp|jats:(?:italic|sub|sup|sc|bold|p|sec|title))>((?:(?!<\1>).)*?)</\1>", re.I)
_TAGS = {"i": ITALIC, "italic": ITALIC, "sub": SUB, "sup": SUP, "p": " ", "sec": " ", "title": " "}
_ROMAN = Run("")
_MOST_NESTED_TAGS = 5
_STRETCH = re.compile(f"(?=.)([{ITALIC}-{END}]?)([^{ITALIC}-{END}]*+)", re.DOTALL)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|([a-zA-Z]\w{1,30}));")
# No script piles up this many, and composing them takes quadratic time.
_ACCENT_PILE = re.compile("([\u0300-\u036f\u20d7]{8})[\u0300-\u036f\u20d7]+")
_DOUBLED_STOP = re.compile(r"\.\.(?<![./]\.\.)(?![\w./])")
_SCRIPTS = {
    "sup": dict(zip("0123456789+-−–=()∘®™′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾°®™′", strict=True)),
    "sub": dict(zip("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎", strict=True)),
}


def styled(marked: str) -> Styled:
    """HTML comes after TeX, because exporters write a publisher's `<i>` as `{\\textless}i{\\textgreater}`."""
    for _ in range(_MOST_NESTED_TAGS if "</" in marked else 0):
        marked = _ELEMENT.sub(_element, marked)
    runs: list[Run] = []
    open_styles = [_ROMAN]
    for mark, text in _STRETCH.findall(marked):
        outer = open_styles[-1]
        if mark == END:
            open_styles = open_styles[:-1] or open_styles
        elif mark in (ITALIC, UPRIGHT):
            open_styles.append(Run("", mark == ITALIC, outer.script))
        elif mark:
            open_styles.append(Run("", outer.italic, "sup" if mark == SUP else "sub"))
        if text := text and _tidied(text, after_space=not runs or runs[-1].text.endswith(" ")):
            runs.append(_in_style(text, open_styles[-1]))
    if runs and runs[-1].text.endswith(" "):
        runs[-1] = replace(runs[-1], text=runs[-1].text.rstrip())
    return merged(runs)


def _element(found: re.Match[str]) -> str:
    mark = _TAGS.get(found[1].lower().removeprefix("jats:"), "")
    return mark + found[2] + (END if mark.strip() else mark)


def _tidied(text: str, *, after_space: bool) -> str:
    text = _ENTITY.sub(lambda found: html5.get(f"{found[1]};", found[0]) if found[1] else html.unescape(found[0]), text)
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _ACCENT_PILE.sub(r"\1", INVISIBLE.sub("", text)))
    text = _DOUBLED_STOP.sub(".", " ".join(f"|{text}|".split())[1:-1])
    return text.lstrip() if after_space else text


def _in_style(text: str, style: Run) -> Run:
    # Unicode has only some letters as superscripts, and fonts have fewer, so letters stay a matter of style.
    if style.script and all(character in _SCRIPTS[style.script] for character in text):
        return Run("".join(_SCRIPTS[style.script][character] for character in text), style.italic)
    return Run(text, style.italic, style.script)
