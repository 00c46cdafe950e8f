"""The pages of one build: the atlas's, and the author's with their citations."""

import logging
import posixpath
from functools import partial
from html import escape

from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as HostPage

from mechatlas import paths
from mechatlas.plugin import host, search
from mechatlas.prose import tree
from mechatlas.render.html import own_pages
from mechatlas.render.html.page import Page
from mechatlas.render.html.passages import passages
from mechatlas.render.html.prose import ProseWriter
from mechatlas.render.html.site import Site
from mechatlas.render.html.templating import fill

log = get_plugin_logger("mechatlas")

_RAW_LINK = (
    "The page '%s' shows `%s` as it was typed. A title, a description or a tooltip cannot hold a link. "
    "In other text, check the name. A draft, or what a plugin writes, can cite only works that are cited elsewhere."
)
_PREFIXES: dict[type, str] = {tree.Cite: "@", tree.CardLink: "card:", tree.TermLink: "term:"}


class Pages:
    def __init__(self, site: Site, front: str, *, has_tabs: bool) -> None:
        self.site, self.front, self._has_tabs = site, front, has_tabs
        self.current: HostPage | None = None
        """The page that MkDocs is working on. Markdown that is converted meanwhile is for it, as a blog excerpt is."""
        self._made: dict[str, Page] = {}
        self._own: dict[str, tuple[str, str | None]] = {}
        """The HTML and the description of each of the author's pages."""
        self._writers: dict[str, ProseWriter] = {}
        self._listed: dict[str, HostPage] = {}

    def with_links(self, markdown: str) -> str:
        return own_pages.with_links(markdown, self.site.atlas, self._writer(self.current)) if self.current else markdown

    def make(self, page: HostPage, html: str) -> str:
        """The page's content. `html` is what MkDocs made of its Markdown."""
        path = page.file.src_uri
        if path in self.site.pages:
            made = self.site.page(path, page.edit_url)
        else:
            if self.site.has_editor:
                html = own_pages.with_editor_links(html, self.site.addresses_from(page.url).of(paths.EDITOR))
            self._own[path] = html, page.meta.get("description")
            made = self._own_page(page)
            self._report_raw_links(page, html)
        page.meta.setdefault("description", escape(made.description))
        if path in self.site.pages or path == self.front:
            host.describe(page, made, has_tabs=self._has_tabs)
            search.boost(page, self.site.pages.get(path))
        self._made[path] = made
        return made.body

    def stand_in(self, page: HostPage, html: str) -> str:
        """For a page that a preview leaves out. It is made only if a link to one of its headings must be checked."""
        path = page.file.src_uri
        if path == self.front:
            self._own[path] = html, None
            self._report_raw_links(page, html)
        made = partial(self._own_page, page) if path == self.front else partial(self.site.page, path)
        page.present_anchor_ids = host.Anchors(lambda: made().body)
        return "<h1></h1>"

    def begin_context(self, page: HostPage, nav: Navigation) -> None:
        """Search plugins index `page.content` now."""
        self._listed_under = self._index_above(page, nav)
        if self._listed_under:
            self._listed_under.active = True
        self.current, self._shown, self._linked = page, page.content, self._links_of(page)
        path = page.file.src_uri
        is_ours = path in self.site.pages or path == self.front
        page.content = _for_search(self._made[path]) if is_ours else self._own[path][0]

    def end_context(self, page: HostPage) -> None:
        """A blog has added its excerpts by now, and their links need popovers too."""
        page.content, self.current = self._shown, None
        if self._links_of(page) != self._linked and page.file.src_uri in self._own:
            page.content = (self._shown or "").replace(self._made[page.file.src_uri].body, self._own_page(page).body)

    def finish(self, page: HostPage, output: str) -> str:
        if self._listed_under:
            self._listed_under.active = False
        head = self.site.head(self._made.pop(page.file.src_uri), page.canonical_url)
        return host.with_head(output, head + self.feed_link("../" * page.url.count("/")))

    def feed_link(self, to_root: str) -> str:
        """An edition has no feed of its own. Its pages get the site's when they are published."""
        return "" if self.site.site_info.editions.own else fill("feed-link", url=to_root + paths.FEED)

    def _index_above(self, page: HostPage, nav: Navigation) -> HostPage | None:
        """The navigation has no place for a page such as a structure's, and marks the index of its folder instead."""
        index = posixpath.join(posixpath.dirname(page.file.src_uri), "index.md")
        if not self.site.pages.get(page.file.src_uri) or index not in self.site.pages:
            return None
        self._listed = self._listed or {item.file.src_uri: item for item in nav.pages}
        return None if page.file.src_uri in self._listed else self._listed.get(index)

    def _own_page(self, page: HostPage) -> Page:
        html, description = self._own[page.file.src_uri]
        if page.file.src_uri == self.front:
            return self.site.overview(html, self._writer(page), description)
        return self.site.own_page(str(page.title), description, html, self._writer(page))

    def _report_raw_links(self, page: HostPage, html: str) -> None:
        """The checker cannot see text that a plugin writes, nor where the host will put a text."""
        reported = " ".join(diagnostic.message for diagnostic in self.site.atlas.diagnostics)
        shown = " ".join([html, *(escape(str(page.meta.get(name, ""))) for name in ("title", "description"))])
        raw = {(_PREFIXES[type(link)], link.target): is_bare for link, is_bare in own_pages.left_as_typed(shown)}
        for (prefix, target), is_bare in raw.items():
            if f"`{target}`" not in reported:
                level = logging.INFO if is_bare or page.file.inclusion.is_excluded() else logging.WARNING
                log.log(level, _RAW_LINK, page.file.src_uri, prefix + target)

    def _writer(self, page: HostPage) -> ProseWriter:
        if page.file.src_uri not in self._writers:
            self._writers[page.file.src_uri] = own_pages.writer_for(self.site.addresses_from(page.url))
        return self._writers[page.file.src_uri]

    def _links_of(self, page: HostPage) -> list[str]:
        writer = self._writers.get(page.file.src_uri)
        return [*writer.terms, *writer.works] if writer else []


def _for_search(page: Page) -> str:
    return page.passages.decode() if page.passages else passages(page.body)
