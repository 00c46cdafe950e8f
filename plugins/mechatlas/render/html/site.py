"""Which pages the site has. Each is made on request, by its module in `pages/`."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from markupsafe import Markup

from mechatlas import paths
from mechatlas.atlas import Atlas
from mechatlas.cache import NO_STORE, Key, Store
from mechatlas.loader.subject import default_subject
from mechatlas.model.card import Card
from mechatlas.model.glossary import Benchmark, ListedSystem, Structure
from mechatlas.model.kinds import KINDS, SYSTEM
from mechatlas.model.record import Record
from mechatlas.origins import Origins
from mechatlas.render.html.navigation import empty_lists
from mechatlas.render.html.page import Page
from mechatlas.render.html.pages.agenda import agenda_page
from mechatlas.render.html.pages.anatomy import anatomy_page, structure_page
from mechatlas.render.html.pages.benchmarks import benchmark_page, benchmarks_page
from mechatlas.render.html.pages.card import card_page
from mechatlas.render.html.pages.data import data_page
from mechatlas.render.html.pages.editions import editions_page
from mechatlas.render.html.pages.factors import factors_page
from mechatlas.render.html.pages.glossary import glossary_page
from mechatlas.render.html.pages.map import map_page
from mechatlas.render.html.pages.method import method_page
from mechatlas.render.html.pages.overview import overview_page
from mechatlas.render.html.pages.references import references_page
from mechatlas.render.html.pages.signatures import signatures_page
from mechatlas.render.html.pages.systems import system_page, systems_page
from mechatlas.render.html.prose import ProseWriter
from mechatlas.render.html.stored_page import StoredPage
from mechatlas.render.html.templating import fill
from mechatlas.render.html.writer import PageWriter
from mechatlas.views.site_info import SiteInfo

T = TypeVar("T")

_RECORD_PAGES: dict[type[Record], Callable[[PageWriter, Any, str | None], Page]] = {
    Card: card_page,
    Structure: structure_page,
    Benchmark: benchmark_page,
    ListedSystem: system_page,
}
_INDEXES: dict[str, Callable[[PageWriter], Page]] = {
    paths.SYSTEMS: systems_page,
    paths.BENCHMARKS: benchmarks_page,
    paths.FACTORS: factors_page,
    paths.MAP: map_page,
    paths.SIGNATURES: signatures_page,
    paths.AGENDA: agenda_page,
    paths.EDITIONS: editions_page,
    paths.DATA: data_page,
    paths.ANATOMY: anatomy_page,
    paths.GLOSSARY: glossary_page,
    paths.METHOD: method_page,
    paths.REFERENCES: references_page,
}
_ONLY_LINK_TO_CARDS = (paths.ANATOMY, paths.GLOSSARY, paths.MAP, paths.METHOD, paths.REFERENCES)


class Site(PageWriter):
    def __init__(
        self,
        atlas: Atlas,
        site_info: SiteInfo,
        own_files: Iterable[str] = (),
        *,
        has_pdfs: bool = False,
        links_by_source: bool = False,
        editor: Callable[[PageWriter], Page] | None = None,
        store: Store = NO_STORE,
    ) -> None:
        """`own_files` are the paths of the author's files in the docs folder.

        Zensical takes a link in HTML to start from the page's Markdown file, and so needs `links_by_source`.
        """
        self.has_editor = editor is not None
        self._indexes = _INDEXES | ({paths.EDITOR: editor} if editor else {})
        pages: dict[str, Record | None] = {
            **{kind.page(key): record for kind in KINDS if kind.page for key, record in atlas.records[kind].items()},
            **dict.fromkeys(self._indexes),
        }
        for path in _with_nothing_to_show(atlas, site_info):
            del pages[path]
        replaced = _replaced(pages, own_files)
        self.pages = {path: record for path, record in pages.items() if path not in replaced}
        """The path of every page but the overview, with the record that it shows if it is a record's own."""
        super().__init__(atlas, site_info, self.pages, replaced, has_pdfs=has_pdfs, links_by_source=links_by_source)
        self.store = store
        self._origins = Origins(atlas, site_info, list(self.pages), replaced, has_pdfs, links_by_source)

    def stored(self, kind: type[T], name: Key, compute: Callable[[], T], *cards: Card) -> T:
        """A result that is kept between runs. Of any cards but these, it may show only what `Origins.shared` has."""
        if self.store is NO_STORE:  # A key would cost a preview the reading of every card.
            return compute()
        return self.store.result(kind, [*name, *self._origins.of(*cards)], compute)

    def page(self, path: str, edit_url: str | None = None) -> Page:
        """`edit_url` is the address at which the page's source can be edited."""
        record = self.pages[path]

        def write() -> Page:
            return _RECORD_PAGES[type(record)](self, record, edit_url) if record else self._indexes[path](self)

        if self.store is NO_STORE or path in (paths.EDITOR, paths.EDITIONS):  # These show more than the atlas.
            return write()
        name, cards = [path, edit_url or ""], self._cards_shown(path)
        stored = self.stored(StoredPage, name, lambda: StoredPage.of(write()), *cards)
        return stored.as_page(record if isinstance(record, Card) else None)

    def _cards_shown(self, path: str) -> Sequence[Card]:
        """Those of which a page shows more than a link."""
        match record := self.pages[path]:
            case Card():
                return [record]
            case Structure():
                return []
            case Benchmark():
                return self.atlas.cards_linking[record.id]
            case ListedSystem():
                return [*self.atlas.cards_testing[record.id], *self.evidence.cards_naming(record)]
        return [] if path in _ONLY_LINK_TO_CARDS else self.atlas.reading_order

    def overview(self, introduction: str | None, prose: ProseWriter, description: str | None = None) -> Page:
        """`introduction` is the HTML of the author's own front page, whose links `prose` has noted.

        With None, the page has neither introduction nor heading.
        """
        return overview_page(self, introduction, prose, str(description or self.site_info.description or ""))

    def own_page(self, title: str, description: str | None, html: str, prose: ProseWriter) -> Page:
        """One of the author's own pages, whose links `prose` has noted."""
        description = str(description or self.site_info.description or "")
        return Page(Markup(title).striptags(), description, html + self.popovers.wanted_by(prose))

    def head(self, page: Page, url: str | None) -> str:
        """The tags by which link previews and reference managers know a page."""
        pdf = None
        if page.card and self.has_pdfs and self.site_info.has_handouts:
            pdf = self.site_info.address_of(paths.card_pdf_beside_page(page.card.id, self.site_info.directory_urls))
        return fill("head", page=page, site_info=self.site_info, url=url, pdf=pdf)

    def redirects(self) -> Iterator[tuple[str, str]]:
        """The file and the whole HTML of each page that stands at a card's former address."""
        for card in self.atlas.reading_order:
            for former in card.former_ids:
                file = paths.file_of(paths.card(former), self.site_info.directory_urls)
                url, canonical = self.addresses_from(file).card(card.id), self.site_info.address_of(paths.card(card.id))
                yield file, fill("redirect", title=card.title, url=url, canonical=canonical)


def _with_nothing_to_show(atlas: Atlas, site_info: SiteInfo) -> list[str]:
    systems = {paths.system(system): bool(atlas.cards_testing[system]) for system in atlas.records[SYSTEM]}
    has_content = {
        **systems,
        paths.SYSTEMS: any(systems.values()),
        paths.BENCHMARKS: bool(atlas.benchmarks),
        paths.FACTORS: any(card.human.factors for card in atlas.cards.values()),
        paths.SIGNATURES: any(card.human.signatures for card in atlas.cards.values()),
        paths.AGENDA: bool(atlas.cards),
        paths.MAP: any(card.related for card in atlas.cards.values()),
        paths.EDITIONS: bool(site_info.editions.published),
    }
    # An atlas with the default subject may link to these from before they were left out, so they only lose their tabs.
    lists = [] if atlas.subject == default_subject() else empty_lists(atlas)
    return [*lists, *(path for path in has_content if not has_content[path])]


def _replaced(pages: Iterable[str], own_files: Iterable[str]) -> dict[str, str]:
    """The author's file at the address of each replaceable page. Some disks ignore letter case, so this does too."""
    own = {}
    for file in own_files:
        page = re.sub(r"\.(markdown|mdown|mkdn|mkd|html)$", ".md", file)
        if page.endswith(".md"):
            # MkDocs publishes a README as its folder's index.
            target = file if file.endswith(".html") else re.sub(r"/README\.md$", "/index.md", page)
            own[paths.folder_of(page).lower()] = target
    return {
        page: own[folder] for page in filter(paths.is_replaceable, pages) if (folder := paths.folder_of(page)) in own
    }
