"""The MkDocs plugin: it loads the atlas, and hands MkDocs the pages that the core has made."""

import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, NoReturn, cast
from urllib.parse import urlsplit

from jinja2 import Environment
from mkdocs.config import config_options
from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as HostPage

from mechatlas import paths
from mechatlas.atlas import Atlas
from mechatlas.cache import NO_STORE, Cache
from mechatlas.diagnostics import Diagnostic, Severity
from mechatlas.disk import load_from
from mechatlas.disk.config import read_settings
from mechatlas.disk.inputs import input_conflict, inputs, is_bibliography
from mechatlas.disk.store import user_store
from mechatlas.garbage_collection import rare_collection, skip_collection_at_exit
from mechatlas.plugin import editor, host, navigation, not_found, preview, search, theme, theme_templates
from mechatlas.plugin.citations import Citations
from mechatlas.plugin.editions import EditionWriter
from mechatlas.plugin.pages import Pages
from mechatlas.plugin.preview.builds import Build, Builds
from mechatlas.prose.parse import parse
from mechatlas.render.diagnostics import as_text, tally
from mechatlas.render.edition_files import editions_of
from mechatlas.render.html.own_pages import with_repository_links
from mechatlas.render.html.site import Site
from mechatlas.render.html.templating import fill, speed_up
from mechatlas.render.site_files import site_files
from mechatlas.settings import OPTIONS, Settings
from mechatlas.source import Source
from mechatlas.upgrade import RETIRED_OPTION
from mechatlas.upgrade.signs import with_upgrade_message
from mechatlas.versions.editions_folder import Archive, read_archives
from mechatlas.views.site_info import EDITIONS_SETTING, SiteInfo

log = get_plugin_logger("mechatlas")

_LEVELS = {Severity.ERROR: logging.ERROR, Severity.WARNING: logging.WARNING, Severity.NOTICE: logging.INFO}


class AtlasPlugin(BasePlugin[LegacyConfig]):
    """Its methods stand in the order in which MkDocs calls them."""

    config_scheme = tuple(
        (name, config_options.Type(cast(type, option.type), default=option.default)) for name, option in OPTIONS.items()
    )

    def __init__(self) -> None:
        self._is_serving = self._is_build_command = False
        self._builds: Builds | None = None
        """Those of a live preview, from the end of its first build."""
        self._cache = Cache(user_store())
        self._until_shutdown = ExitStack()

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """MkDocs is about to refuse some slips with no line, and this is the last chance to give one."""
        # A strict build would stop at a retired option with MkDocs' own message, before ours could say to upgrade.
        current = {name: value for name, value in options.items() if name != RETIRED_OPTION}
        errors, warnings = super().load_config(current, config_file_path)
        if config_file_path and (config_file := Path(config_file_path).absolute()).is_file():
            refused = ("bad-indentation", "bad-value") if errors else ("bad-indentation",)
            slips = read_settings(config_file.parent, config_file).diagnostics
            _report((slip for slip in slips if slip.severity is Severity.ERROR and slip.code in refused), {})
        return errors, warnings

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self._is_serving, self._is_build_command = command == "serve", command == "build"
        if not self._is_serving:
            self._until_shutdown.enter_context(rare_collection())

    @event_priority(100)  # Before the search plugin uses the theme.
    def _speed_up_theme(self, config: MkDocsConfig) -> None:
        theme_templates.skip_repeated_work(config.theme, is_serving=self._is_serving)

    def _load_and_configure(self, config: MkDocsConfig) -> None:
        """Errors stop the build here, before MkDocs empties the folder of the previous site."""
        if "i18n" in config.plugins:
            self._stop("The mechatlas plugin does not work together with mkdocs-static-i18n (`i18n`)")
        if self._is_build_command and config.plugins.keys() <= {"mechatlas", "search", "material/search"}:
            skip_collection_at_exit()
        is_starting_preview = self._is_serving and not self._builds
        if is_starting_preview:
            preview.require_free_port(config)
        self._build = self._builds.running if self._builds else Build()
        if not self._is_serving:
            self._build.wanted = None  # `mkdocs serve --clean` asks for ordinary builds.
        self._settings = self._read_settings(config)
        self._atlas = atlas = self._load(config)
        if not self._is_serving:
            self._protect_inputs(Path(config.site_dir))
            self._cache.keep_only(parse)  # No load follows, and the parsed library is large. Pages still need prose.
        if self._is_build_command:
            self._until_shutdown.enter_context(rare_collection(2_000_000))  # Pages leave less garbage than a load.
        _report(atlas.diagnostics, atlas.sources)
        failures = atlas.errors_and_warnings if config.strict and not self._is_serving else atlas.errors
        if failures and not is_starting_preview:
            self._stop(f"The atlas has {tally(failures)}")
        self._pdfs = self._set_pdfs(SiteInfo.of(config)) if self._settings.pdf and not self._is_serving else {}
        self._pages: Pages | None = None
        """None while the atlas has errors, which only the first build of a preview outlives."""
        citations: Any = Citations(lambda markdown: self._pages.with_links(markdown) if self._pages else markdown)
        config.markdown_extensions = [*config.markdown_extensions, citations]
        if config.repo_url:
            # The address to clone from is not the one under which a forge shows the files.
            config.repo_url = config.repo_url.removesuffix(".git/").removesuffix(".git")
        theme.adopt(config)

    on_config = CombinedEvent(_speed_up_theme, _load_and_configure)

    def _add_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if self._atlas.errors:
            return
        for file in files:
            if file.abs_src_path and is_bibliography(Path(file.abs_src_path), self._settings):
                file.inclusion = InclusionLevel.EXCLUDED
        own_files = [file.src_uri for file in files if not file.inclusion.is_excluded()]
        editor_page = editor.page_for(self._settings, config)
        store = NO_STORE if self._is_serving else self._cache.store  # A preview makes only the pages that are open.
        site = Site(
            self._atlas, SiteInfo.of(config), own_files, has_pdfs=bool(self._pdfs), editor=editor_page, store=store
        )
        front = next((file for file in files.documentation_pages() if file.dest_uri == "index.html"), None)
        self._pages = Pages(site, front.src_uri if front else paths.OVERVIEW, has_tabs=theme.has_tabs(config))
        self._is_nav_guessed = navigation.lists_every_file(config, files)
        for path, record in (site.pages | ({} if front else {paths.OVERVIEW: None})).items():
            source = self._settings.root / record.place().path if record else None
            host.add(files, host.page_file(config, path, source))
        editor_files = editor.files_for(site, self._settings, config, files, self._build)
        for path, content in (site_files(site) | search.engine_files() | self._pdfs | editor_files).items():
            # An author's own file at the same path wins, which is how an asset is replaced.
            if path not in files.src_uris or files.src_uris[path].inclusion.is_excluded():
                if callable(content):
                    content = b"" if self._build.postpone(path) else content()
                file = host.GeneratedFile.generated(config, path, content=content, inclusion=InclusionLevel.INCLUDED)
                host.add(files, file)

    @event_priority(-101)  # After literate-nav has written `nav`.
    def _allow_front_page_outside_nav(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if self._pages and (front := files.get_file_from_path(self._pages.front)):
            navigation.allow_missing_from_nav(front, config)

    on_files = CombinedEvent(_add_files, _allow_front_page_outside_nav)

    @event_priority(-10)  # After the plugins that make a navigation, and before the blog attaches its posts to it.
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        if not self._pages:
            return
        if self._is_nav_guessed:
            navigation.remove_atlas(nav)
        navigation.add_atlas(nav, files, self._atlas, self._pages.front)
        untitled = {page.file.src_uri for page in nav.pages if not page.title}  # Other pages need their titles.
        for path in {*self._pages.site.pages, self._pages.front} & files.src_uris.keys() - untitled:
            self._build.postpone(files.src_uris[path].dest_uri)

    def on_pre_page(self, page: HostPage, /, *, config: MkDocsConfig, files: Files) -> None:
        self._build.stop_if_needed()
        if self._pages:
            self._pages.current = page
            if page.file.src_uri in self._pages.site.pages:
                host.skip_markdown(page)

    def on_page_content(self, html: str, /, *, page: HostPage, config: MkDocsConfig, files: Files) -> str:
        if not self._pages:
            return html
        self._pages.current = None
        if page.file.dest_uri in self._build.postponed:
            return self._pages.stand_in(page, html)
        return self._pages.make(page, with_repository_links(html, config.repo_url))

    @event_priority(-100)
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        speed_up(env)
        self._all_pages = files.documentation_pages(inclusion=InclusionLevel.is_in_serve)
        for file in files:
            if file.dest_uri in self._build.postponed:
                file.inclusion = InclusionLevel.EXCLUDED
            elif file.inclusion.is_in_serve():
                self._build.ready.add(file.dest_uri)
        current_files = self._build.ready | self._build.postponed
        self._editions = EditionWriter(self._archives, self._atlas, SiteInfo.of(config), current_files)

    @event_priority(100)
    def _before_other_plugins(self, context: Any, /, *, page: HostPage, **_: Any) -> None:
        self._build.stop_if_needed()
        if self._build.postponed:
            context["pages"] = self._all_pages
        if self._pages:
            self._pages.begin_context(page, context["nav"])

    @event_priority(-101)
    def _after_other_plugins(self, context: Any, /, *, page: HostPage, **_: Any) -> None:
        if self._pages:
            self._pages.end_context(page)

    on_page_context = CombinedEvent(_before_other_plugins, _after_other_plugins)

    @event_priority(100)
    def on_post_page(self, output: str, /, *, page: HostPage, config: MkDocsConfig) -> str:
        if not self._pages:
            return output
        return theme.with_svg_links_allowed(theme.with_skip_link(self._pages.finish(page, output)), config)

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        if template_name != "404.html":
            return output
        if self._pages:
            output = host.with_head(output, self._pages.feed_link(urlsplit(config.site_url or "/").path))
        return theme.with_skip_link(output if config.site_url else not_found.at_any_path(output))

    @event_priority(-101)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        search.write_for_disk(config)
        if self._builds and self._is_serving:
            self._build.editions = self._editions
        elif self._pages:
            self._editions.write_all(Path(config.site_dir))
        if self._is_serving:
            host.forget_warnings()
        if not self._pages:  # Without live reload, this build is all that is ever served.
            messages = [as_text(diagnostic, self._atlas.sources) for diagnostic in self._atlas.diagnostics]
            for name in ("index.html", "404.html"):
                Path(config.site_dir, name).write_text(fill("problems", messages=messages), encoding="utf-8")

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        config_file = Path(config.config_file_path) if config.config_file_path else None

        def rebuild() -> None:
            # If MkDocs refuses the configuration, the plugin is never called, and its files must still be watched.
            settings = read_settings(self._settings.root, config_file)
            self._config_inputs = settings.other_inputs
            try:
                builder()
            except Exception:
                if any(diagnostic.severity is Severity.ERROR for diagnostic in settings.diagnostics):
                    _report(settings.diagnostics, {})
                    raise Abort("The configuration must be fixed first.") from None
                raise

        self._config_inputs = self._settings.other_inputs
        self._builds = preview.take_over(server, config, rebuild, self._watched, lambda: self._settings)

    @event_priority(100)  # A build must not run on while other plugins remove their files.
    def on_shutdown(self) -> None:
        if self._builds:
            self._builds.close()
        self._builds, self._is_serving = None, False
        self._until_shutdown.close()

    def _read_settings(self, config: MkDocsConfig) -> Settings:
        """MkDocs has accepted the configuration, and a command or another plugin may have changed it since."""
        config_file = Path(config.config_file_path).absolute() if config.config_file_path else None
        root = config_file.parent if config_file else Path.cwd()
        settings = read_settings(root, config_file if config_file and config_file.is_file() else None)
        options = {name: self.config[name] for name in OPTIONS}
        unchecked = tuple(filter(_is_unknown_to_mkdocs, settings.diagnostics))
        return replace(settings, **options, docs=os.path.relpath(config.docs_dir, root), diagnostics=unchecked)

    def _load(self, config: MkDocsConfig) -> Atlas:
        """The atlas, with the errors of its editions among its own. An edition holds no other editions."""
        atlas = with_upgrade_message(load_from(self._settings, cache=self._cache), self._settings)
        self._archives: list[Archive] = []
        if SiteInfo.of(config).editions.own:
            return atlas
        self._archives, damaged = read_archives(self._settings)
        atlas = replace(atlas, diagnostics=[*atlas.diagnostics, *damaged])
        if not atlas.errors:
            config[EDITIONS_SETTING] = editions_of(self._archives, atlas)
        return atlas

    def _watched(self) -> Iterator[Path]:
        """The atlas's folders and configuration, and what it read from outside them, such as snippets."""
        root, named = self._settings.root, list(inputs(self._settings))
        folders = tuple(f"{os.path.relpath(path, root)}/".replace(os.sep, "/") for path in named)
        yield from named
        yield from (root / name for name in self._config_inputs)
        yield from (root / name for name in self._atlas.sources if not name.startswith(folders))

    def _protect_inputs(self, site_dir: Path) -> None:
        if conflict := input_conflict(site_dir, self._settings):
            self._stop(f"A build empties the site's folder (`site_dir` or `--site-dir`), but {conflict}")

    def _set_pdfs(self, site_info: SiteInfo) -> dict[str, bytes]:
        from mechatlas.plugin.pdfs import pdfs  # Slow to import, and many sites have no PDFs.
        from mechatlas.render.pdf import TypesettingError, missing_typst

        if missing := missing_typst():
            _report([missing], {})
            return {}
        try:
            return dict(pdfs(self._atlas, site_info, self._settings.font_folders))
        except TypesettingError as failure:
            _report(failure.diagnostics, self._atlas.sources)
            self._stop("A PDF could not be set")

    def _stop(self, reason: str) -> NoReturn:
        raise Abort(f"{reason}, so the site was not built.")


def _is_unknown_to_mkdocs(found: Diagnostic) -> bool:
    """MkDocs itself checks the names and types of options, as they stand after any change by a command."""
    return found.code == "unknown-license" or (found.severity is not Severity.ERROR and found.code != "unknown-field")


def _report(diagnostics: Iterable[Diagnostic], sources: Mapping[str, Source]) -> None:
    for diagnostic in diagnostics:
        log.log(_LEVELS[diagnostic.severity], "%s\n", as_text(diagnostic, sources))
