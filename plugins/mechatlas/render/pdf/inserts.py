"""The nodes of prose that the template cannot set from their fields alone."""

from collections.abc import Callable
from functools import partial
from typing import Any

from mechatlas.prose import tree
from mechatlas.render.pdf import text
from mechatlas.render.pdf.maths import formula
from mechatlas.render.pdf.samples import Samples


class Inserts:
    """Writes those of one piece of a book, such as a chapter. `value` writes the prose inside them."""

    def __init__(self, samples: Samples, value: Callable[[object], Any], piece: str) -> None:
        self._samples, self._value, self._piece = samples, value, piece
        self._notes = 0
        self._labels: dict[str, str] = {}
        self.images: dict[str, None] = {}
        """The names of the pictures that were shown."""

    def write(self, node: tree.Node) -> dict[str, Any]:
        return {"kind": type(node).__name__, "children": self._value(node.children), **WRITERS[type(node)](self, node)}

    def _maths(self, node: tree.Maths) -> dict[str, Any]:
        known = partial(text.with_known_characters, samples=self._samples)
        alt = text.without_invisible(node.text).strip() or "A formula"
        as_wide = node.text.encode("ascii", "replace").decode()  # A table measures its columns by `text`.
        return {"display": node.display, "alt": alt, "text": as_wide, **formula(node.mathml, known)}

    def _figure(self, node: tree.Figure) -> dict[str, Any]:
        self.images[node.name] = None
        alt = text.without_invisible(node.description).strip() or "A figure"
        return {"name": node.name, "shown_name": self._value(node.name), "alt": alt}

    def _footnote(self, node: tree.Footnote) -> dict[str, Any]:
        """A field that is shown twice has its note twice, and a second mark refers to the latest."""
        if node.children:
            self._notes += 1
            self._labels[node.key] = f"note-{self._notes}-{self._piece}"
        return {"label": self._labels[node.key]}


WRITERS: dict[type, Callable[[Inserts, Any], dict[str, Any]]] = {
    tree.Maths: Inserts._maths,
    tree.Figure: Inserts._figure,
    tree.Footnote: Inserts._footnote,
}
