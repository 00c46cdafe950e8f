"""Typst's results, kept between runs. A job holds all that its result depends on, but for the content of its fonts."""

import hashlib
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from mechatlas.cache import Key, digest
from mechatlas.disk.store import user_store
from mechatlas.render.pdf.compiler import Fonts, Job

T = TypeVar("T")

_FONT_SUFFIXES = (".otf", ".ttf", ".otc", ".ttc")


def stored(kind: type[T], run: Callable[[Job], T], job: Job) -> T:
    """The machine's own fonts can change unseen, so a job that needs them is always run."""
    if job.fonts.system:
        return run(job)
    return user_store().result(kind, [_name_of_job(job)], lambda: run(job))


def stored_with_fonts(kind: Any, key: Key, fonts: Fonts, compute: Callable[[], T]) -> T:
    result: T = user_store().result(kind, [_name_of_fonts(fonts), *key], compute)
    return result


def stored_pdf(
    origin: Key, fonts: Fonts, run: Callable[[Job], bytes], lay_out: Callable[[], tuple[Job, bool]]
) -> bytes:
    """As `stored`, but the job is not even laid out if an earlier run made one from the same `origin` and `fonts`.

    `lay_out` also says whether those alone decided the job, with nothing to warn of. If not, it is called on every run.
    """
    lay_out = cache(lay_out)

    def name_if_settled() -> str:
        job, is_settled = lay_out()
        return _name_of_job(job) if is_settled else ""

    if name := stored_with_fonts(str, ["job", *origin], fonts, name_if_settled):
        return user_store().result(bytes, [name], lambda: run(lay_out()[0]))
    return stored(bytes, run, lay_out()[0])


def _name_of_job(job: Job) -> str:
    return digest([job.template, repr((dict(job.inputs), job.date)), _name_of_fonts(job.fonts), job.data])


def _name_of_fonts(fonts: Fonts) -> str:
    return repr([_font_digests(folder) for folder in fonts.folders])


def _font_digests(folder: Path) -> list[tuple[str, str]]:
    files = sorted(path for path in folder.rglob("*") if path.suffix.lower() in _FONT_SUFFIXES and path.is_file())
    return [(path.relative_to(folder).as_posix(), _file_digest(path, _state(path))) for path in files]


def _state(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=1000)
def _file_digest(font: Path, state: object) -> str:
    """Each sample and handout asks, and a font can be large."""
    with font.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
