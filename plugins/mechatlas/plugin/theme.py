"""The atlas's defaults for Material and its forks. They fill in only what the author has not set."""

import re
from pathlib import Path

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme

from mechatlas.plugin import host
from mechatlas.render.html import assets, material

_MATERIAL_FONTS = {"text": "Roboto", "code": "Roboto Mono"}
_SKIP = re.compile(r'(<div data-md-component="skip">)\s*(?:<a [^<>]*>([^<>]*)</a>)?')
_ARTICLE = '<article class="md-content__inner'


def adopt(config: MkDocsConfig) -> None:
    if assets.STYLES in config.extra_css:
        return
    config.extra_css.insert(0, assets.STYLES)
    config.extra_javascript.insert(0, ExtraScriptValue(assets.SCRIPT))
    # The same mkdocs.yml is built locally, with no `repo_url`, and by a host that supplies one.
    if not config.repo_url and "://" not in (config.edit_uri or ""):
        config.edit_uri = None
    theme = config.theme
    if theme.name in ("mkdocs", "readthedocs") and not theme.get("hljs_languages"):
        theme["highlightjs"] = False  # It comes from a third party. An author who names languages for it keeps it.
    if not _is_material(theme):
        return
    # By default, Material fetches its fonts from Google and a repository's stars from GitHub.
    if theme.get("font") in (_MATERIAL_FONTS, None):
        theme["font"] = False
    # The frame follows Material's own markup, from which a fork's differs.
    overrides = ["overrides", "frame"] if theme.name == "material" and not theme.get("features") else ["overrides"]
    for folder in overrides:
        theme.dirs.insert(1 if theme.custom_dir else 0, str(Path(__file__).with_name(folder)))
    if theme.get("favicon") == "assets/images/favicon.png":
        theme["favicon"] = assets.ICON
    theme["features"] = theme.get("features") or material.features()
    theme["palette"] = material.palette(theme.get("palette"))


def has_tabs(config: MkDocsConfig) -> bool:
    return "navigation.tabs" in (config.theme.get("features") or ())


def with_svg_links_allowed(html: str, config: MkDocsConfig) -> str:
    """Instant navigation sets the `href` of every link, and fails at one in a chart, whose `href` is read-only."""
    if "navigation.instant" not in (config.theme.get("features") or ()):
        return html
    script = '<script>Object.defineProperty(SVGAElement.prototype, "href", {set() {}})</script>'
    return host.with_head(html, script)


def with_skip_link(html: str) -> str:
    """Material's leads to a page's first listed heading, if it has one, from a place that no template can override."""
    above, article, rest = html.partition(_ARTICLE)

    def link(found: re.Match[str]) -> str:
        return f'{found[1]}<a href="#atlas-content" class="md-skip">{(found[2] or "Skip to content").strip()}</a>'

    return _SKIP.sub(link, above, count=1) + article.replace(" ", ' id="atlas-content" ') + rest if article else html


def _is_material(theme: Theme) -> bool:
    """A fork, or a theme that extends Material, has another name but the same templates."""
    return any(Path(folder, "partials/javascripts/palette.html").is_file() for folder in theme.dirs)
