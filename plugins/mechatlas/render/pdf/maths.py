"""MathML as the tree that `template/maths.typ` sets. Its leaves are strings, which are shown and never evaluated."""

import re
from collections.abc import Callable
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from mechatlas.prose.mathml import INVISIBLE

Piece = dict[str, Any]

_FENCES = frozenset("()[]{}⟨⟩⌊⌋⌈⌉⟦⟧|‖") | {""}
_PRIMES = {"′": 1, "″": 2, "‴": 3, "⁗": 4}
_ACCENTS = dict(
    zip(
        "ˆ^¯˜~˙¨ˇ˘´`˚→←↔↼⇀",
        "\u0302\u0302\u0304\u0303\u0303\u0307\u0308\u030c\u0306\u0301\u0300\u030a\u20d7\u20d6\u20e1\u20d0\u20d1",
        strict=True,
    )
)
_LINES = ("\N{COMBINING LOW LINE}", "\N{COMBINING OVERLINE}", "‾", "_")
_EMS = {"em": 1, "rem": 1, "ex": 0.43, "px": 1 / 16, "": 0}
_WIDEST_SPACE = 20


def formula(mathml: str, known: Callable[[str], str]) -> Piece:
    """`known` replaces the characters that no font has."""
    math = ElementTree.fromstring(mathml)
    for element in math.iter():
        element.text, element.tail = (known((part or "").translate(INVISIBLE)) for part in (element.text, element.tail))
    rows = math.findall("mtable[@style]/mtr")
    number = rows[0][-1].findtext("mtext") if len(rows) == 1 else None
    if number:
        rows[0][-1].clear()
    return {"body": _piece(math), "number": number}


def _piece(element: Element) -> Piece:
    piece = _WRITERS.get(element.tag, _row)(element)
    style = _style(element)
    if element.tag != "mtd" and (before := style.get("padding-left")):
        piece = _sequence(_space(before), piece, _space(style.get("padding-right")))
    if colour := re.fullmatch("#[0-9A-Fa-f]{6}", style.get("color", "")):
        piece = {"kind": "colour", "colour": colour[0], "body": piece}
    if element.tag != "mtable" and (size := _size(element)):
        piece = {"kind": "size", "size": size, "body": piece}
    return piece


def _style(element: Element) -> dict[str, str]:
    return dict(re.findall(r"([\w-]+): ?([^;]+)", element.get("style", "")))


def _size(element: Element) -> str | None:
    in_script = {"1": "script", "2": "sscript"}.get(element.get("scriptlevel", ""))
    return in_script or {"true": "display", "false": "inline"}.get(element.get("displaystyle", ""))


def _ems(length: str | None) -> float:
    found = re.fullmatch(r"(-?\d*\.?\d+)(em|rem|ex|px|)", length or "")
    return max(-_WIDEST_SPACE, min(float(found[1]) * _EMS[found[2]], _WIDEST_SPACE)) if found else 0


def _space(length: str | None) -> Piece:
    return {"kind": "space", "width": _ems(length)}


def _sequence(*pieces: Piece) -> Piece:
    kept = [piece for piece in pieces if piece["kind"] != "space" or piece["width"]]
    return kept[0] if len(kept) == 1 else {"kind": "row", "pieces": kept}


def _row(element: Element) -> Piece:
    children = list(element)
    if element.tag == "mrow" and len(children) > 1 and _stretches(children[0]) and _stretches(children[-1]):
        first, *inside, last = children
        pieces = [
            {"kind": "middle", "text": c.text} if c.get("stretchy") == "true" and c.text else _piece(c) for c in inside
        ]
        fenced = {"kind": "fenced", "open": first.text, "body": _sequence(*pieces), "close": last.text}
        return _sequence(_space(first.get("lspace")), fenced, _space(last.get("rspace")))
    return _sequence(*map(_piece, children))


def _stretches(element: Element) -> bool:
    is_fixed = element.get("stretchy") == "false" or "minsize" in element.attrib
    return element.tag == "mo" and element.text in _FENCES and not is_fixed


def _token(element: Element) -> Piece:
    text = element.text or ""
    if element.tag == "mi" and len(text) == 1:
        return {"kind": "symbol", "text": text, "upright": element.get("mathvariant") == "normal", "class": "normal"}
    # Text may hold HTML's elements, as for \textbf.
    inner = [piece for child in element for piece in (_styled(child), {"kind": "text", "text": child.tail})]
    return _sequence({"kind": "text", "text": text}, *inner)


def _styled(element: Element) -> Piece:
    style = "sans" if "sans" in element.get("class", "") else element.tag
    return {"kind": "styled", "style": style, "body": _token(element)}


def _operator(element: Element) -> Piece:
    """Typst spaces operators as TeX does, so math-core's spacing is used only where it says that there is none."""
    text = element.text or ""
    if len(text) != 1:
        return _sequence(_space(element.get("lspace")), _token(element), _space(element.get("rspace")))
    if "minsize" in element.attrib:
        return {"kind": "sized", "text": text, "height": _ems(element.get("minsize"))}
    is_tight = element.get("lspace") == element.get("rspace") == "0" and text not in "∑∏∐∫∬∭∮⋃⋂⋀⋁⨁⨂"
    return {"kind": "symbol", "text": text, "upright": True, "class": "normal" if is_tight or text in ".|‖" else None}


def _fraction(element: Element) -> Piece:
    above, below = map(_piece, element)
    return {"kind": "stack" if element.get("linethickness") == "0" else "fraction", "above": above, "below": below}


def _scripts(element: Element, *places: str) -> Piece:
    base, *scripts = element
    attached: Piece = {place: _piece(script) for place, script in zip(places, scripts, strict=True)}
    if element.tag in ("msup", "msubsup") and scripts[-1].text in _PRIMES:
        attached["t"] = {"kind": "primes", "count": _PRIMES[scripts[-1].text]}
    limits = "never" if element.tag.startswith("msu") else "always"
    if limits == "always" and base.text and base.text in "∑∏∐⋃⋂⋀⋁⨁⨂" and base.get("movablelimits") != "false":
        limits = "display"
    is_arrow = (
        limits == "always" and base.tag == "mo" and base.get("stretchy") != "false" and "←" <= (base.text or "") <= "⇿"
    )
    return {"kind": "attach", "base": _piece(base), "scripts": attached, "limits": limits, "stretch": is_arrow}


def _over_or_under(element: Element) -> Piece:
    base, mark = element
    place, text = "t" if element.tag == "mover" else "b", mark.text or ""
    if mark.tag == "mspace":  # It only gives an arrow a least width.
        return _piece(base)
    if mark.tag != "mo" or "true" not in (element.get("accent"), element.get("accentunder")) or len(text) != 1:
        return _scripts(element, place)
    if text in _LINES:
        return {"kind": "line", "place": place, "body": _piece(base)}
    if place == "b" or text in "⏞⎴⏜":
        return {"kind": "spanning", "place": place, "text": text, "body": _piece(base)}
    return {"kind": "accent", "text": _ACCENTS.get(text, text), "body": _piece(base)}


def _multiscripts(element: Element) -> Piece:
    base, *rest = element
    split = next((at for at, child in enumerate(rest) if child.tag == "mprescripts"), len(rest))
    pairs = *zip(("br", "tr"), rest[:split], strict=False), *zip(("bl", "tl"), rest[split + 1 :], strict=False)
    scripts = {place: _piece(script) for place, script in pairs}
    return {"kind": "attach", "base": _piece(base), "scripts": scripts, "limits": "never", "stretch": False}


def _table(table: Element) -> Piece:
    rows: list[list[Element]] = [list(row) for row in table]
    if "width" in _style(table):  # The first cell of a row only pads it, and the last holds any number.
        columns = max(map(len, rows)) - 2
        is_numbered = any(len(row[-1]) for row in rows)
        rows = [[*row[1:-1], *[Element("mtd")] * (columns + 2 - len(row)), *row[-1:] * is_numbered] for row in rows]
    columns = max(map(len, rows), default=0)
    cells = [[_cell(cell, column, columns) for column, cell in enumerate(row)] for row in rows]

    def ruled(cell: Element, side: str) -> bool:
        return f"border-{side}" in _style(cell)

    return {
        "kind": "table",
        "rows": [row for row in cells if row],
        "size": _size(table) or "inline",
        "hlines": [at for at, row in enumerate(rows) if row and ruled(row[0], "top")]
        + [len(rows)] * any(ruled(cell, "bottom") for row in rows[-1:] for cell in row),
        "vlines": sorted(
            {
                at + (side == "right")
                for row in rows
                for at, cell in enumerate(row)
                for side in ("left", "right")
                if ruled(cell, side)
            }
        ),
    }


def _cell(cell: Element, column: int, columns: int) -> Piece:
    style = _style(cell)
    before = style.get("padding-left", "2em" if "width" in style else "0.45em") if column else None
    after = style.get("padding-right", "0.45em") if column < columns - 1 else None
    # A sign that opens the right half of an aligned row is still between two things.
    if style.get("padding-left") == "0" and len(cell) and cell[0].tag == "mo" and cell[0].text not in _FENCES:
        before = "0.2778em"
    if not len(cell):
        before = after = None
    return {"body": _piece(cell), "before": _ems(before), "after": _ems(after), "align": style.get("text-align")}


_WRITERS: dict[str, Callable[[Element], Piece]] = {
    "mi": _token,
    "mn": _token,
    "mtext": _token,
    "mo": _operator,
    "mspace": lambda element: _space(element.get("width") or _style(element).get("margin-left")),
    "mfrac": _fraction,
    "msqrt": lambda element: {"kind": "root", "body": _row(element), "index": None},
    "mroot": lambda element: {"kind": "root", "body": _piece(element[0]), "index": _piece(element[1])},
    "msub": lambda element: _scripts(element, "b"),
    "msup": lambda element: _scripts(element, "t"),
    "msubsup": lambda element: _scripts(element, "b", "t"),
    "munderover": lambda element: _scripts(element, "b", "t"),
    "mover": _over_or_under,
    "munder": _over_or_under,
    "mmultiscripts": _multiscripts,
    "mtable": _table,
    "mphantom": lambda element: {"kind": "phantom", "body": _row(element)},
    "menclose": lambda element: {"kind": "enclosed", "notation": element.get("notation", ""), "body": _row(element)},
}
