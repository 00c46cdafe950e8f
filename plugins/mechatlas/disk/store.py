"""Results that are kept between runs, as files in the user's cache folder.

A file is named by a hash of all that its result depends on, so it is never out of date, and two runs that share the
folder can only write the same bytes. It starts with a hash of its name and content, so one that is damaged or half
written is passed over. It is data, decoded into a type that the reader names, and never a pickle. Whatever goes wrong,
the result is computed.
"""

import hashlib
import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path
from threading import Lock
from typing import TypeVar

import msgspec
from platformdirs import user_cache_path

from mechatlas.cache import Key, digest

T = TypeVar("T")

MAX_BYTES = 500_000_000
MAX_IDLE_SECONDS = 30 * 24 * 3600
_SUM_LENGTH = 32
_BLOCK = 4096
"""The least room that a file takes."""
_OWN_FILE = re.compile("[0-9a-f]{64}")
_PACKAGE = Path(__file__).parents[1]


class DiskStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._room = 0
        """How much may be written before the folder is measured again."""
        self._lock = Lock()

    def result(self, kind: type[T], key: Key, compute: Callable[[], T]) -> T:
        name = digest([_software(), *key])
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.msgpack.decode(self._read(name), type=kind)
        result = compute()
        with suppress(OSError, UnicodeEncodeError):
            self._write(name, msgspec.msgpack.encode(result))
        return result

    def _read(self, name: str) -> bytes:
        path = self._folder / name
        stored = path.read_bytes() if path.is_file() else b""
        if stored[:_SUM_LENGTH] != _sum(name, content := stored[_SUM_LENGTH:]):
            raise FileNotFoundError(path)
        with suppress(OSError):  # A folder that is read-only still serves.
            os.utime(path)
        return content

    def _write(self, name: str, content: bytes) -> None:
        size = len(content) + _BLOCK
        if size > MAX_BYTES // 2:
            return
        with self._lock:
            if size > self._room:
                least = size + MAX_BYTES // 20
                self._room = least + self._prepare(keep_bytes=MAX_BYTES - least) // 4  # Other runs may write too.
            self._room -= size
        path = self._folder / name
        path.unlink(missing_ok=True)  # It may be damaged, or a link.
        try:
            with path.open("xb") as file:
                file.write(_sum(name, content) + content)
        except BaseException:
            path.unlink(missing_ok=True)
            raise

    def _prepare(self, keep_bytes: int) -> int:
        """Makes the folder, removes what was used longest ago, and gives how many of `keep_bytes` are spare."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds private notes from the bibliography.
        (self._folder / ".gitignore").write_bytes(b"*\n")
        files = []
        for entry in list(os.scandir(self._folder)):
            with suppress(OSError):  # Another run may have removed it.
                files += [(entry.stat(), entry)] if _OWN_FILE.fullmatch(entry.name) else []
        for status, entry in sorted(files, key=lambda file: file[0].st_mtime, reverse=True):
            keep_bytes -= status.st_size + _BLOCK
            if keep_bytes < 0 or status.st_mtime < time.time() - MAX_IDLE_SECONDS:
                with suppress(OSError):
                    Path(entry).unlink()
        return max(keep_bytes, 0)


def user_store() -> DiskStore:
    """Its folder is hidden, so that no build reads or publishes it, wherever it is put."""
    folder = Path(os.environ.get("MECHATLAS_CACHE_DIR") or user_cache_path("mechatlas"))
    return _store_in(folder.absolute() / ".results")


_store_in = cache(DiskStore)


def _sum(name: str, content: bytes) -> bytes:
    hashed = hashlib.sha256(name.encode())
    hashed.update(content)
    return hashed.digest()


@cache
def _software() -> str:
    """Stands for Python, the libraries and this package. Its own files count, since its version outlives an edit."""
    parts: list[str | bytes] = [sys.version, sys.platform]
    for requirement in metadata.requires("mechatlas") or ():
        if "extra ==" not in requirement:
            with suppress(metadata.PackageNotFoundError):  # A fork may stand in for MkDocs, and Typst may be absent.
                parts.append(metadata.version(re.split(r"[^\w.-]", requirement)[0]))
    for path in sorted(_PACKAGE.rglob("*.*")):
        if path.suffix != ".pyc" and not path.name.startswith(".") and path.is_file():
            parts += path.relative_to(_PACKAGE).as_posix(), path.read_bytes()
    return digest(parts)
