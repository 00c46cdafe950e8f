"""The book as a tagged PDF. Typst sets one fixed template, and an author's text reaches it only as JSON."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from mechatlas import paths
from mechatlas.atlas import Atlas
from mechatlas.diagnostics import Diagnostic, Place, Severity, error, excerpt
from mechatlas.model.card import Card
from mechatlas.origins import Origins
from mechatlas.render.pdf.book_json import book_json
from mechatlas.render.pdf.compiler import CompileError, Fonts, Job, compile_in_subprocess, compile_pdf
from mechatlas.render.pdf.images import figures, images
from mechatlas.render.pdf.omissions import omissions
from mechatlas.render.pdf.samples import Samples
from mechatlas.render.pdf.stored import stored, stored_pdf
from mechatlas.views.book import Book, book
from mechatlas.views.site_info import SiteInfo

PAPERS = {"a4": "a4", "letter": "us-letter"}
# The handouts are about twice the work of the book, which uses one core. More threads would only wait for it.
_MAX_THREADS = 4

Warn = Callable[[Diagnostic], None]


class TypesettingError(Exception):
    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        self.diagnostics = diagnostics


def missing_typst(severity: Severity = Severity.NOTICE) -> Diagnostic | None:
    """The package installs without Typst where Typst has no wheel."""
    if find_spec("typst"):
        return None
    message = "no PDF can be made or checked, because the `typst` package is not installed"
    hint = "run `pip install typst`. It has no build for Windows on ARM, so use an x64 Python there"
    return Diagnostic(severity, "no-typst", Place("."), message, hint)


def typeset(book: Book, atlas: Atlas, *, paper: str = "a4", font_paths: Sequence[Path] = (), warn: Warn) -> bytes:
    """The same book gives the same bytes: the date is the evidence's, and the machine's fonts are a last resort."""
    if missing := missing_typst(Severity.ERROR):
        raise TypesettingError([missing])
    with _as_diagnostic():
        return stored(bytes, compile_pdf, _job(book, atlas, Samples(tuple(font_paths)), paper=paper, warn=warn))


def typeset_all(
    atlas: Atlas, site_info: SiteInfo, font_paths: Sequence[Path], warn: Warn
) -> Iterator[tuple[str, bytes]]:
    """The book and then each card's handout, with their paths in the site.

    Typst has one cache for a process, and trims it after each PDF. So the book has a process of its own: beside the
    handouts it would lose its earlier passes. That also gives its memory back as soon as it is done.
    """
    origins, fonts = Origins(atlas, site_info), Fonts(tuple(font_paths))

    def lay_out(card: Card | None) -> tuple[Job, bool]:
        samples = Samples(fonts.folders)
        if card:
            job = _job(book(atlas, site_info, [card]), atlas, samples)
        else:
            job = _job(book(atlas, site_info), atlas, samples, warn=warn, origins=origins)
        return job, samples.all_passed

    def one(card: Card | None) -> tuple[str, bytes]:
        path, run = (paths.card_pdf(card.id), compile_pdf) if card else (paths.BOOK, compile_in_subprocess)
        origin = origins.of(card) if card else origins.of(*atlas.reading_order)
        return path, stored_pdf([path, *origin], fonts, run, partial(lay_out, card))

    with _as_diagnostic(), ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as threads:
        yield from threads.map(one, [None, *(atlas.reading_order if site_info.has_handouts else ())])


def check_pdfs(atlas: Atlas, site_info: SiteInfo, font_paths: Sequence[Path], *, with_text: bool) -> list[Diagnostic]:
    """The warnings that setting the PDFs would give, without setting them. The atlas must have no errors."""
    if missing := missing_typst():
        return [missing] if with_text else []
    samples = Samples(tuple(font_paths))
    if with_text:
        book_json(book(atlas, site_info), atlas, samples)
    else:
        figures(atlas.figures, atlas, samples)
        images(atlas.linker.images, atlas, samples)
    return list(omissions(samples, atlas))


def _job(
    book: Book,
    atlas: Atlas,
    samples: Samples,
    *,
    paper: str = "a4",
    warn: Warn | None = None,
    origins: Origins | None = None,
) -> Job:
    data = book_json(book, atlas, samples, origins)
    if warn:
        for diagnostic in omissions(samples, atlas):
            warn(diagnostic)
    return Job("book.typ", {"paper": PAPERS[paper]}, samples.fonts, book.as_of, data)


@contextmanager
def _as_diagnostic() -> Iterator[None]:
    try:
        yield
    except CompileError as failure:
        message = f"the PDF could not be set: {excerpt(str(failure), 300)}"
        hint = "`mechatlas pdf --only` narrows it down to one group or card"
        raise TypesettingError([error("pdf-failed", Place("."), message, hint)]) from None
