"""What a live preview keeps from one rebuild to the next, so that it makes again only the pages that have changed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.nav import Navigation

from mechatlas.render.html.page import Page


@dataclass
class _Entry:
    signature: object
    page: Page
    output: str | None = None
    """The page in the theme's frame."""


class Kept:
    def __init__(self) -> None:
        self._entries: dict[str, _Entry] = {}
        self._frame: object = None
        self._bytecode = _Bytecode()

    def page(self, path: str, signature: object, make: Callable[[], Page]) -> Page:
        if path not in self._entries or self._entries[path].signature != signature:
            self._entries[path] = _Entry(signature, make())
        return self._entries[path].page

    def frame(self, env: Environment, config: MkDocsConfig, nav: Navigation, paths: Iterable[str]) -> None:
        """Forget the pages that are gone, and every output if what the theme puts round a page may have changed."""
        env.bytecode_cache = self._bytecode
        self._entries = {path: self._entries[path] for path in paths if path in self._entries}
        own_theme = Path(config.theme.custom_dir).rglob("*") if config.theme.custom_dir else ()
        settings = [path.read_bytes() for path in (Path(config.config_file_path), *own_theme) if path.is_file()]
        frame = settings, str(nav)
        if frame != self._frame:
            self._frame = frame
            for entry in self._entries.values():
                entry.output = None

    def output(self, path: str) -> str | None:
        return self._entries[path].output if path in self._entries else None

    def keep_output(self, path: str, output: str) -> None:
        if path in self._entries:
            self._entries[path].output = output


class _Bytecode(BytecodeCache):
    """MkDocs compiles the theme afresh for each build. Jinja checks these against the templates' text."""

    def __init__(self) -> None:
        self._compiled: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._compiled:
            bucket.bytecode_from_string(self._compiled[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key] = bucket.bytecode_to_string()
