"""A work from the bibliography, with all its TeX decoded."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Literal
from urllib.parse import quote

from mechatlas.diagnostics import Place
from mechatlas.immutable import immutable

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})

HAN_OR_HANGUL = "\u1100-\u11ff\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003134f"
"""For a character class. With kana, these are the scripts that have no initials."""

DATA_SET, SOFTWARE = "Data set", "Computer software"


@immutable(slots=True)
class Run:
    """A stretch of text in one style. It is never markup."""

    text: str
    italic: bool = False
    script: Literal["sub", "sup"] | None = None


Styled = tuple[Run, ...]
_STYLE = attrgetter("italic", "script")


def plain(styled: Iterable[Run]) -> str:
    return "".join([run.text for run in styled])


def merged(runs: Iterable[Run]) -> Styled:
    """The same text in as few runs as its styles allow."""
    by_style = (list(alike) for _, alike in groupby([run for run in runs if run.text], key=_STYLE))
    return tuple([Run(plain(alike), *_STYLE(alike[0])) if alike[1:] else alike[0] for alike in by_style])


def shorten(styled: Styled, limit: int) -> Styled:
    """At most `limit` characters, cut at a word, with an ellipsis if anything is left out."""
    text = plain(styled)
    if len(text) <= limit:
        return styled
    space = text.rfind(" ", limit // 2, limit)  # Chinese has none
    room = len(text[: space if space > 0 else max(limit - 1, 0)].rstrip(" .,;:([“‘–—-…"))
    kept = []
    for run in styled:
        kept.append(replace(run, text=run.text[:room]))
        room = max(room - len(run.text), 0)
    return merged([*kept, Run("…")])


@lru_cache(maxsize=4096)
def bare_letters(text: str) -> str:
    """Names and titles are ordered and compared with no regard to case, accents, spaces or punctuation."""
    letters = _NOT_ALPHANUMERIC.sub("", unicodedata.normalize("NFKD", text).casefold())
    return letters if letters.isascii() else letters.translate(_UNACCENTED)


@immutable(slots=True)
class Name:
    """Particles belong to `family`. An organisation has only `family`."""

    family: str
    given: str | None = None
    suffix: str | None = None

    @property
    def initials(self) -> str:
        """As APA writes them: "J.-P. R." for Jean-Paul René, and "I. R." for PubMed's "IR"."""
        return _initials(self.given or "")


@lru_cache(maxsize=4096)
def _initials(given: str) -> str:
    if re.match(f"[{HAN_OR_HANGUL}]", given):
        return given
    initials = []
    words = re.split(r"(?:\s|\.(?!-))+", given.replace(" -", "-").strip(". "))
    for word in words:
        # "IR" is initials, but "UNA MAE" is two names.
        if word.isalpha() and word.isupper() and len(word) <= 3 and (len(words) == 1 or not set(word) & set("AEIOUY")):
            initials += [f"{letter}." for letter in word]
        elif letters := [found[0] for part in re.split("[-‐]", word) if (found := re.search(r"[^\W\d_]", part))]:
            initials.append("-".join(f"{letter.upper()}." for letter in letters))
    return " ".join(initials)


class WorkKind(StrEnum):
    ARTICLE = "article"
    BOOK = "book"
    CHAPTER = "chapter"
    CONFERENCE_PAPER = "conference-paper"
    THESIS = "thesis"
    REPORT = "report"
    OTHER = "other"


_UNREVIEWED_KINDS = (WorkKind.THESIS, WorkKind.REPORT, WorkKind.OTHER)
# Google Scholar exports each of these as an `@article`. A whole venue must match where a journal could have the word.
_UNREVIEWED_VENUE = re.compile(
    r"\b(?:blog|blog ?post|github|gitlab|zenodo|figshare|substack|lesswrong|alignment forum|transformer circuits"
    r"|white ?paper|(?:system|model) card|working paper|press release)\b"
    r"|\btech(?:nical|\.)? ?rep(?:ort\b|\.|$)"
    r"|^\W*(?:openreview|hugging ?face|kaggle|researchgate|url\b|https?:|www\.|available (?:at|online))"
    r"|^(?:medium|online|web ?(?:site|page)|report|manuscript|open review)\W*$",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Work:
    key: str
    place: Place
    kind: WorkKind
    title: Styled
    authors: tuple[Name, ...] = ()
    editors: tuple[Name, ...] = ()
    has_unnamed_authors: bool = False
    """The list ended in "and others"."""
    has_unnamed_editors: bool = False
    translators: tuple[Name, ...] = ()
    year: int | None = None
    """Negative before the common era."""
    original_year: int | None = None
    """That of the first edition, for a reprint or a translation."""
    in_press: bool = False
    awaits_acceptance: bool = False
    """It is submitted, in preparation or the like."""
    retracted: bool = False
    container: str | None = None
    """The journal, the proceedings, the book that holds a chapter, or the preprint server."""
    volume: str | None = None
    issue: str | None = None
    """For a report, its number."""
    pages: str | None = None
    article_number: str | None = None
    """If it was given in `pages`, it is there too."""
    edition: str | None = None
    """As written: "2", "Second", "Rev. ed."."""
    edition_in_apa: str | None = None
    """How a reference gives the edition, where APA's own rule must not apply."""
    version: str | None = None
    genre: str | None = None
    """What sort of thesis, report or other work it is: "Doctoral dissertation", "Data set"."""
    publisher: str | None = None
    """For a thesis or a report, its institution."""
    arxiv_id: str | None = None
    doi: str | None = None
    """Bare: `10.5555/im.7`."""
    url: str | None = None
    """The entry's own address, else its arXiv page. Always http or https."""
    abstract: Styled = ()
    """Its opening only, and nothing if there is a summary. It is the publisher's text, so no output may hold more."""
    summary: Styled = ()
    preprint: bool = False
    fields: Mapping[str, str] = field(default_factory=dict)
    """The fields that the work was read from, still in TeX, with macros and `crossref` resolved."""

    def __hash__(self) -> int:
        return hash(self.key)  # As for a card.

    @property
    def creators(self) -> tuple[Name, ...]:
        """Those whom the work is cited by: its authors, else its editors."""
        return self.authors or self.editors

    @property
    def has_unnamed_creators(self) -> bool:
        return self.has_unnamed_authors if self.authors else self.has_unnamed_editors

    @property
    def link(self) -> str | None:
        """Where a reader finds the work."""
        return f"https://doi.org/{quote(self.doi, safe='/:;()')}" if self.doi else self.url

    @property
    def published(self) -> bool:
        if self.preprint or self.awaits_acceptance or self.retracted:
            return False
        venue = self.container or (self.publisher if self.kind is not WorkKind.ARTICLE else None)
        return bool(venue and self.kind not in _UNREVIEWED_KINDS and not _UNREVIEWED_VENUE.search(venue))
