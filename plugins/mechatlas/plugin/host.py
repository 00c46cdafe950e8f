"""What the plugin has to know of how MkDocs keeps its pages. Nothing else looks this far inside the host."""

import os
from collections.abc import Iterable, Mapping
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as HostPage
from mkdocs.structure.toc import AnchorLink, TableOfContents
from mkdocs.utils import nest_paths

from mechatlas.render.html.navigation import titled_pages
from mechatlas.render.html.page import Page


class _MadePage(HostPage):
    """A page that has no Markdown, so MkDocs need not set up a parser for it."""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = ""


class _Anchors(set[str]):
    """MkDocs asks for one only to check a link from an author's page, so a page is not searched for them all."""

    def __init__(self, html: str) -> None:
        self._html = html

    def __contains__(self, anchor: object) -> bool:
        return f' id="{anchor}"' in self._html


def automatic_nav(files: Files) -> list[Any]:
    """What MkDocs would make of an author's pages, given no `nav`."""
    return list(nest_paths(file.src_uri for file in files.documentation_pages() if not file.inclusion.is_not_in_nav()))


def add_pages(files: Files, config: MkDocsConfig, sources: Mapping[str, Path | None]) -> None:
    """`sources` has the file that each page is edited in. ProperDocs accepts only pages of its own making."""
    titles = dict(titled_pages(config.nav))
    for path, source in sources.items():
        file = File.generated(config, path, content="", inclusion=InclusionLevel.NOT_IN_NAV)
        if source and (config.edit_uri or config.edit_uri_template):
            file.edit_uri = Path(os.path.relpath(source, config.docs_dir)).as_posix()
        if isinstance(config, MkDocsConfig):
            _MadePage(titles.get(path), file, config)
        files.append(file)


def skip_theme(env: Environment, files: Iterable[File]) -> None:
    """For pages whose whole HTML is known already."""
    nothing = env.from_string("")
    for file in files:
        assert file.page
        file.page.meta["template"] = nothing


def describe(page: HostPage, made: Page) -> None:
    """Tell the theme what it would have learned from Markdown. Themes print these values without escaping them."""
    if not page.is_homepage:
        page.meta.setdefault("title", escape(made.title))
    page.meta.setdefault("hide", list(made.hides))
    links: list[AnchorLink] = []
    for heading in made.outline:
        siblings = links if heading.level == 2 else links[-1].children
        siblings.append(AnchorLink(escape(heading.title), heading.anchor, heading.level))
    page.toc = TableOfContents(links)
    page.present_anchor_ids = _Anchors(made.body)


def with_head(output: str, head: str) -> str:
    end = output.find("</head>")
    return output if end < 0 else f"{output[:end]}{head}{output[end:]}"
