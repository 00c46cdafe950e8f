"""This package and the libraries that its core needs, as one archive for the browser."""

import io
import zipfile
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

LIBRARIES = {
    "bibtexparser": "bibtexparser",
    "ftfy": "ftfy",
    "jinja2": "jinja2",
    "markdown_it": "markdown-it-py",
    "markupsafe": "markupsafe",
    "mdit_py_plugins": "mdit-py-plugins",
    "mdurl": "mdurl",
    "pylatexenc": "pylatexenc",
    "wcwidth": "wcwidth",
    "yaml": "pyyaml",
}
"""Each module, with the distribution whose licence goes with it. All work without compiled code."""

_SUFFIXES = (".py", ".html", ".md", ".yml")
# What only a command or a build uses. `authoring/content` has another atlas's files in it.
_LEFT_OUT = (
    "authoring/atlas/",
    "authoring/content/",
    "authoring/starters/",
    "cli/",
    "disk/",
    "plugin/",
    "render/pdf/",
    "upgrade/",
)


@cache
def package_archive() -> bytes:
    """The same bytes for the same files, so that a browser can keep it across builds."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        for name, content in sorted(_members()):
            members.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def library_versions() -> list[str]:
    return [distribution(library).version for library in LIBRARIES.values()]


def _members() -> Iterator[tuple[str, bytes]]:
    for name, path in _files_of("mechatlas"):
        if not name.removeprefix("mechatlas/").startswith(_LEFT_OUT):
            yield name, path.read_bytes()
    for module, library in LIBRARIES.items():
        yield from ((name, path.read_bytes()) for name, path in _files_of(module) if path.suffix == ".py")
        for file in distribution(library).files or ():
            if file.parts[0].endswith(".dist-info") and file.name.upper().startswith(("LICEN", "COPYING")):
                yield f"licences/{library}/{file.name}", file.read_binary()


def _files_of(module: str) -> Iterator[tuple[str, Path]]:
    spec = find_spec(module)
    assert spec and spec.origin, f"{module} is a dependency"
    folder = Path(spec.origin).parent
    for path in folder.rglob("*"):
        if path.suffix in _SUFFIXES:
            yield f"{module}/{path.relative_to(folder).as_posix()}", path
