"""A page as it is kept between runs."""

import json
from typing import NamedTuple, Self

from mechatlas.model.card import Card
from mechatlas.render.html.page import Page, TocEntry
from mechatlas.render.html.passages import passages


class StoredPage(NamedTuple):
    title: str
    description: str
    body: bytes
    passages: bytes
    outline: tuple[TocEntry, ...]
    hides: tuple[str, ...]
    json_ld: str

    @classmethod
    def of(cls, page: Page) -> Self:
        html = page.body.encode(), passages(page.body).encode()
        return cls(str(page.title), str(page.description), *html, page.outline, page.hides, json.dumps(page.json_ld))

    def as_page(self, card: Card | None) -> Page:
        body, json_ld = self.body.decode(), json.loads(self.json_ld)
        return Page(self.title, self.description, body, self.outline, card, self.hides, json_ld, self.passages)
