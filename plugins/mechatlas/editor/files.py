"""The files that the editor's page loads. No other page loads any of them."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import resources
from pathlib import Path

from mechatlas import paths
from mechatlas.editor import published
from mechatlas.editor.package_archive import library_versions, package_archive
from mechatlas.render.html.site import Site

PYODIDE_VERSION = "314.0.8"
PYODIDE_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
PYODIDE_IN_SITE = f"{paths.EDITOR_FILES}/pyodide-{PYODIDE_VERSION}/"

_STYLE_ORDER = ("page", "controls", "form", "dialogs")
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_PYODIDE_NOTICE = f"""\
Pyodide {PYODIDE_VERSION}, unchanged, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source is at https://github.com/pyodide/pyodide. It holds Python, under the Python Software Foundation License.
"""

Contents = dict[str, Callable[[], bytes]]


def installed_pyodide(root: Path) -> Path | None:
    """The folder that npm has put it in, if that is beside the site's configuration and has the right version."""
    folder = root / "node_modules" / "pyodide"
    with suppress(OSError, ValueError, LookupError, TypeError):
        version = json.loads((folder / "package.json").read_bytes())["version"]
        if version == PYODIDE_VERSION and all((folder / name).is_file() for name in _PYODIDE_FILES):
            return folder
    return None


def shared_files(site: Site, pyodide: Path | None) -> Contents:
    """Those that the editor needs for any card, by their paths in the site."""
    own = resources.files(__package__)
    styles = [own.joinpath("styles", f"{name}.css") for name in _STYLE_ORDER]
    files: Contents = {
        **{
            script.name: script.read_bytes
            for script in own.joinpath("scripts").iterdir()
            if script.name.endswith(".js")
        },
        "editor.css": lambda: b"\n".join(style.read_bytes() for style in styles),
        "python.zip": lambda: site.store.result(bytes, ["editor's Python", *library_versions()], package_archive),
        "atlas.json": partial(site.stored, bytes, ["editor's atlas"], lambda: _json(published.atlas_data(site))),
        "works.json": partial(_works_file, site),
    }
    files = {f"{paths.EDITOR_FILES}/{name}": content for name, content in files.items()}
    if pyodide:
        files |= {PYODIDE_IN_SITE + name: (pyodide / name).read_bytes for name in _PYODIDE_FILES}
        files[f"{PYODIDE_IN_SITE}NOTICE.txt"] = _PYODIDE_NOTICE.encode
    return files


def _works_file(site: Site) -> bytes:
    name = ["editor's works", *published.aliases_in_use(site.atlas)]
    return site.stored(bytes, name, lambda: _json(published.works_data(site.atlas)))


def card_files(site: Site, edit_url: Callable[[str], str | None]) -> Contents:
    """`edit_url` is from a card's page to the address at which its file can be edited."""

    def card_file(card_id: str) -> bytes:
        card, url = site.atlas.cards[card_id], edit_url(paths.card(card_id))
        return site.stored(bytes, ["editor", url or ""], lambda: _json(published.card_data(card, site, url)), card)

    return {f"{paths.EDITOR_FILES}/cards/{card_id}.json": partial(card_file, card_id) for card_id in site.atlas.cards}


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
