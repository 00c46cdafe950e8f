"""The atlas's name, author, address and editions."""

import re
from collections.abc import Mapping
from html import unescape
from urllib.parse import quote

from mechatlas import paths
from mechatlas.immutable import immutable
from mechatlas.versions.editions import Editions

EDITIONS_SETTING = "mechatlas_editions"
"""The key under which the site's configuration holds its `Editions`."""
_NO_EDITIONS = Editions()


@immutable()
class SiteInfo:
    name: str
    author: str | None = None
    description: str | None = None
    url: str | None = None
    copyright: str | None = None
    directory_urls: bool = True
    editions: Editions = _NO_EDITIONS

    @classmethod
    def of(cls, settings: Mapping[str, object]) -> "SiteInfo":
        """From the settings of `mkdocs.yml`, in which the name and the copyright may be HTML."""

        def text(name: str) -> str | None:
            return " ".join(unescape(str(settings.get(name) or "")).split()) or None  # Text under `|` ends in a break.

        url, notice = str(settings.get("site_url") or ""), str(settings.get("copyright") or "")
        editions = settings.get(EDITIONS_SETTING)
        return cls(
            name=text("site_name") or "Atlas",
            author=text("site_author"),
            description=text("site_description"),
            url=url if url.startswith(("http://", "https://")) else None,
            copyright=unescape(re.sub("<[^<>]*>", "", notice)) or None,
            directory_urls=str(settings.get("use_directory_urls")).lower() not in ("false", "no", "off"),
            editions=editions if isinstance(editions, Editions) else _NO_EDITIONS,
        )

    @property
    def publisher(self) -> str:
        return self.author or self.name

    @property
    def has_handouts(self) -> bool:
        """An edition's only PDF is its book. The handouts repeat it, and would double the room that it takes."""
        return not self.editions.own

    @property
    def name_and_edition(self) -> str:
        return f"{self.name}, edition {self.editions.own}" if self.editions.own else self.name

    def address_of(self, page: str) -> str | None:
        """Where a page is hosted, if it is."""
        return self.url and f"{self.url.rstrip('/')}/{quote(paths.url_of(page, self.directory_urls))}"
