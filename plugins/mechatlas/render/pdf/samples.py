"""Whether a character or a figure can be set. Typst is asked, with a sample, so the answer holds for the book."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from mechatlas.cache import Key
from mechatlas.render.pdf.compiler import CompileError, Fonts, Job, compile_pdf
from mechatlas.render.pdf.stored import stored, stored_with_fonts

T = TypeVar("T")


class Samples:
    """Notes what could not be set, and whether anything needed the machine's own fonts."""

    def __init__(self, font_folders: tuple[Path, ...]) -> None:
        self.fonts = Fonts(font_folders)
        self.missing_characters: dict[str, None] = {}
        self.refused_figures: dict[str, str] = {}
        """Typst's reason, by the figure's path."""

    @property
    def all_passed(self) -> bool:
        """Whether everything could be set, without the machine's fonts."""
        return not (self.fonts.system or self.missing_characters or self.refused_figures)

    def stored(self, kind: type[T], key: Key, make: Callable[["Samples"], T]) -> T:
        """What `make` gives. It is kept between runs only if all that it tries passes, leaving nothing to note."""

        def if_all_pass() -> T | None:
            result = make(own := Samples(self.fonts.folders))
            return result if own.all_passed else None

        return stored_with_fonts(kind | None, key, self.fonts, if_all_pass) or make(self)

    def can_set_character(self, character: str) -> bool:
        """A character is what a reader sees as one, with its accents and modifiers."""
        if self._failure("text", character) is None:
            return True
        self.missing_characters[character] = None
        return False

    def can_set_figure(self, path: str, svg: str) -> bool:
        if (failure := self._failure("svg", svg)) is None:
            return True
        self.refused_figures[path] = failure
        return False

    def _failure(self, kind: str, sample: str) -> str | None:
        """The machine's fonts are a last resort, since they make the bytes depend on the machine."""
        if _try(kind, sample, Fonts(self.fonts.folders)) is None:
            return None
        with_system = Fonts(self.fonts.folders, system=True)
        if (failure := _try(kind, sample, with_system)) is None:
            self.fonts = with_system
        return failure


@cache
def _try(kind: str, sample: str, fonts: Fonts) -> str | None:
    return stored(str, _failure_of, Job("sample.typ", {kind: sample}, fonts)) or None


def _failure_of(job: Job) -> str:
    """Empty if it can be set."""
    try:
        compile_pdf(job)
    except CompileError as failure:
        return str(failure)
    return ""
