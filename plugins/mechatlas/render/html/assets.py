"""The files that pages depend on."""

import json
from collections.abc import Iterator
from importlib import resources

from mechatlas import paths
from mechatlas.atlas import Atlas

STYLES = f"{paths.ASSETS}/atlas.css"
SCRIPT = f"{paths.ASSETS}/atlas.js"
BIBTEX_SCRIPT = f"{paths.ASSETS}/bibtex.js"
ICON = f"{paths.ASSETS}/icon.svg"

_STYLE_ORDER = (
    "fonts",
    "colours",
    "base",
    "material",
    "card",
    "evidence",
    "plots",
    "permalinks",
    "overview",
    "across",
    "signatures",
    "agenda",
    "factors",
    "map",
    "data",
    "lists",
    "popovers",
    "search",
    "prose",
    "scrolling",
    "print",
)
_SCRIPTS = (
    "words",
    "address",
    "popovers",
    "filters",
    "agenda",
    "references",
    "copy",
    "suggest",
    "tab-stops",
    "scrolling",
    "material",
)
_SEARCH_SCRIPTS = ("matches", "search-box")
"""They are deferred, and so run after the others, from which they take `words`."""


def assets(atlas: Atlas) -> Iterator[tuple[str, bytes]]:
    own = resources.files(__package__)
    yield STYLES, b"\n".join(own.joinpath("styles", f"{name}.css").read_bytes() for name in _STYLE_ORDER)
    yield SCRIPT, b"\n".join(own.joinpath("scripts", f"{name}.js").read_bytes() for name in _SCRIPTS)
    search_box = b"\n".join(own.joinpath("scripts", f"{name}.js").read_bytes() for name in _SEARCH_SCRIPTS)
    yield f"{paths.ASSETS}/search-box.js", search_box
    yield ICON, own.joinpath("icon.svg").read_bytes()
    for font in sorted(own.joinpath("fonts").iterdir(), key=lambda font: font.name):
        yield f"{paths.ASSETS}/fonts/{font.name}", font.read_bytes()
    for structure, figure in atlas.figures.items():
        yield paths.figure(structure), figure.svg
    for name, image in atlas.linker.images.items():
        yield paths.image(name), image.data


def bibtex_script(atlas: Atlas) -> bytes:
    return f"window.atlasBibtex = {json.dumps([*atlas.bibtex.items()])};".encode()
