"""The theme's Jinja environments. MkDocs makes one for each build, and Material's search plugin three more."""

import os
from pathlib import Path
from types import SimpleNamespace

from jinja2 import Environment, FileSystemLoader, MemcachedBytecodeCache
from mkdocs.theme import Theme

_compiled: dict[str, bytes] = {}
COMPILED_TEMPLATES = MemcachedBytecodeCache(SimpleNamespace(get=_compiled.get, set=_compiled.__setitem__))
"""Compiling the theme afresh would be a third of each rebuild. Jinja checks these against the templates' text."""


class _LoaderWithoutHiddenFolders(FileSystemLoader):
    """MkDocs lists the theme's files only to drop the hidden ones, which are Material's 14,000 icons."""

    def list_templates(self) -> list[str]:
        found = set()
        for root in self.searchpath:
            for folder, subfolders, names in os.walk(root):
                subfolders[:] = [name for name in subfolders if not name.startswith(".")]
                found |= {Path(folder, name).relative_to(root).as_posix() for name in names}
        return sorted(found)


def skip_repeated_work(theme: Theme, *, is_serving: bool) -> None:
    make = theme.get_env

    def get_env() -> Environment:
        environment = make()
        if is_serving:
            environment.bytecode_cache = COMPILED_TEMPLATES
        if type(environment.loader) is FileSystemLoader:
            environment.loader = _LoaderWithoutHiddenFolders(environment.loader.searchpath)
        return environment

    vars(theme)["get_env"] = get_env
