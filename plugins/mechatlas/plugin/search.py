"""Search. The host's plugin writes the text of the site, and our scripts search it in the reader's browser."""

from html import escape, unescape
from importlib import resources
from pathlib import Path
from types import SimpleNamespace

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.contrib import search as host_search
from mkdocs.structure.pages import Page as HostPage

from mechatlas import paths
from mechatlas.model.card import Card
from mechatlas.model.record import Record
from mechatlas.render.html.passages import passages

# An author's own page counts 1, unless it sets `search.boost`.
_CARD_BOOST, _RECORD_BOOST, _LIST_BOOST = 8, 6, 4


def engine_files() -> dict[str, bytes]:
    """Lunr comes with MkDocs. Under ProperDocs that package is an alias, in which `resources` finds no files."""
    lunr = Path(host_search.__file__).parent / "templates/search/lunr.js"
    engine = resources.files(__package__).joinpath("search.js")
    return {f"{paths.ASSETS}/lunr.js": lunr.read_bytes(), f"{paths.ASSETS}/search.js": engine.read_bytes()}


def boost(page: HostPage, subject: Record | None) -> None:
    weight = _CARD_BOOST if isinstance(subject, Card) else _RECORD_BOOST if subject else _LIST_BOOST
    page.meta.setdefault("search", {"boost": weight})


def index(page: HostPage, html: str, config: MkDocsConfig) -> str:
    """Adds one of the atlas's pages to Material's index. Any other search plugin must read what this returns."""
    material = getattr(config.plugins.get("material/search"), "search_index", None)
    if material is None or (page.meta.get("search") or {}).get("exclude"):
        return "".join(f'<h2 id="{anchor}">{title}</h2><p>{text}</p>' for anchor, title, text in passages(html))
    # Material would parse the passages again, and take as long over that as we do over the page.
    for anchor, title, text in passages(html):
        section = SimpleNamespace(id=anchor, title=_as_material_escapes(title), text=_as_material_escapes(text))
        material.create_entry_for_section(section, (), page.url, page)
    return ""


def _as_material_escapes(html: str) -> list[str]:
    return [escape(unescape(html), quote=False)] if html else []


def write_for_disk(config: MkDocsConfig) -> None:
    """A page on disk can load a script, but not JSON. Only a site without links to folders can be read there."""
    index = Path(config.site_dir, "search", "search_index.json")
    if not config.use_directory_urls and index.is_file():
        index.with_suffix(".js").write_bytes(b"var __index = " + index.read_bytes())
