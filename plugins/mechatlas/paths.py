"""Where each thing lives in the site. Readers link to these, so they never change.

A page is named by the Markdown file that it would be, which is how the site's host knows it.
"""

import posixpath
import re
from functools import cache

OVERVIEW = "index.md"
ANATOMY = "anatomy/index.md"
GLOSSARY = "glossary.md"
METHOD = "method.md"
REFERENCES = "references.md"
SYSTEMS = "systems/index.md"
BENCHMARKS = "benchmarks/index.md"
FACTORS = "factors.md"
MAP = "map.md"
SIGNATURES = "signatures.md"
AGENDA = "agenda.md"
EDITIONS_FOLDER = "editions"
"""In the atlas it has their archives, and in the site their pages."""
EDITIONS = f"{EDITIONS_FOLDER}/index.md"
FEED = "feed.xml"
EDITOR = "edit/index.md"
ASSETS = "assets/mechatlas"
EDITOR_FILES = f"{ASSETS}/editor"
DATA = "data/index.md"
DATA_PACKAGE = "data/datapackage.json"
LLMS_TXT = "llms.txt"
CARDS_CSV = "data/cards.csv"
ATLAS_JSON = "data/atlas.json"
EDITION_JSON = "data/edition.json"
RESULTS_CSV = "data/results.csv"
SCORES_CSV = "data/scores.csv"
REFERENCES_BIB = "data/references.bib"
REFERENCES_CSL = "data/references.json"
BOOK = "pdf/atlas.pdf"


def card(card_id: str) -> str:
    return f"mechanisms/{card_id}.md"


def card_json(card_id: str) -> str:
    return f"data/cards/{card_id}.json"


def card_pdf(card_id: str) -> str:
    return f"pdf/{card_id}.pdf"


def card_pdf_beside_page(card_id: str, directory_urls: bool) -> str:
    """Google Scholar accepts a page's `citation_pdf_url` only if the PDF is in the page's own folder."""
    return posixpath.join(posixpath.dirname(url_of(card(card_id), directory_urls)), f"{card_id}.pdf")


def structure(structure_id: str) -> str:
    return f"anatomy/{structure_id}.md"


def benchmark(benchmark_id: str) -> str:
    return f"benchmarks/{benchmark_id}.md"


def system(system_id: str) -> str:
    return f"systems/{system_id}.md"


def is_replaceable(page: str) -> bool:
    """Whether an author's own page at this address wins. At any other of the atlas's addresses, it is an error."""
    return page in (AGENDA, DATA, EDITIONS, FACTORS, MAP, SIGNATURES) or page.startswith(("systems/", "benchmarks/"))


def plot(card_id: str | None, plot_anchor: str, extension: str) -> str:
    """With no card, it is one of the atlas's own plots. No card can have the id `atlas`."""
    return f"data/plots/{card_id or 'atlas'}.{plot_anchor.removeprefix('plot-')}.{extension}"


def in_edition(name: str, path: str = "") -> str:
    return f"{EDITIONS_FOLDER}/{name}/{path}"


def figure(structure_id: str) -> str:
    return f"{ASSETS}/figures/{structure_id}.svg"


def image(name: str) -> str:
    """A file from `entries/figures/`."""
    return f"{ASSETS}/images/{name}"


@cache
def anchor(kind: str, name: str) -> str:
    """An HTML id that is different for every name, and needs no escaping in a URL or a selector."""
    return f"{kind}-" + re.sub(r"[^A-Za-z0-9-]", lambda odd: f"_{ord(odd.group()):x}_", name)


@cache
def folder_of(page: str) -> str:
    """The folder that is a page's address. Two files with the same one would overwrite each other."""
    return re.sub(r"(?:(?:^|/)(?:index|README))?\.(?:md|markdown)$", "", page)


def url_of(path: str, directory_urls: bool) -> str:
    """From the site's root, and not yet percent-encoded."""
    if not path.endswith(".md"):
        return path
    if not directory_urls:
        return path.removesuffix(".md") + ".html"
    return f"{folder_of(path)}/".lstrip("/")


def file_of(page: str, directory_urls: bool) -> str:
    return url_of(page, directory_urls) + ("index.html" if directory_urls else "")
