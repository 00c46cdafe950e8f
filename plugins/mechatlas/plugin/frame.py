"""What the templates in `frame/` call. They override the parts of Material that grow dear with many pages."""

import posixpath
from collections.abc import Callable, Hashable
from functools import cache
from typing import Any

from jinja2 import Environment, pass_context
from jinja2.runtime import Context
from mkdocs.structure.pages import Page
from mkdocs.utils import normalize_url


def equip(env: Environment) -> None:
    rendered: dict[Hashable, str] = {}
    relative = cache(lambda url, base_url: normalize_url(url, base=base_url))

    @pass_context
    def once(context: Context, *name: Hashable, caller: Callable[[], str]) -> str:
        """What `{% call once(name) %}` holds is rendered once for all the atlas's pages in one folder."""
        key = name, context["base_url"], _neighbourhood(context["page"])
        if key not in rendered:
            rendered[key] = caller()
        return rendered[key]

    def first_url(item: Any, base_url: str) -> str:
        return first_url(item.children[0], base_url) if item.children else relative(getattr(item, "url", ""), base_url)

    def closed_item(item: Any, base_url: str) -> str:
        """An item of the sidebar that the page is not in looks the same from every page at one depth."""
        if (key := (id(item), base_url)) not in rendered:
            template = env.get_template("partials/closed-item.html")
            rendered[key] = template.render(item=item, url=first_url(item, base_url))
        return rendered[key]

    env.globals["once"] = once
    env.filters.update(first_url=first_url, closed_item=closed_item)


def _neighbourhood(page: Page | None) -> str | None:
    """Relative addresses are the same from every card, and from every structure. Any other page stands alone."""
    if page is None:
        return None
    return (page.file.generated_by == "mechatlas" and posixpath.dirname(page.file.src_uri)) or page.file.src_uri
