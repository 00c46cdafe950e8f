"""A work as a BibTeX entry for readers to copy.

It is written from the work and not from the contributor's entry, so that it needs no `@string` or `crossref`, holds
nothing private, and has none of the habits that LaTeX would choke on or BibTeX misread.
"""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from mechatlas.bibliography.pdftex import for_pdftex, with_whole_initials
from mechatlas.bibliography.work import DATA_SET, SOFTWARE, Name, Run, Styled, Work, WorkKind

_TYPES = {
    WorkKind.ARTICLE: "article",
    WorkKind.BOOK: "book",
    WorkKind.CHAPTER: "incollection",
    WorkKind.CONFERENCE_PAPER: "inproceedings",
    WorkKind.REPORT: "techreport",
    WorkKind.OTHER: "misc",
}
_THESIS_TYPES = {"Doctoral dissertation": "phdthesis", "Master’s thesis": "mastersthesis", None: "thesis"}
_OTHER_TYPES: dict[str | None, str] = {DATA_SET: "dataset", SOFTWARE: "software"}
_PUBLISHER_FIELDS = {"publisher", "organization", "institution", "school", "university"}
_ESCAPES = {
    **{sign: f"\\{sign}" for sign in "&%#_$"},
    "\\": r"{\textbackslash}",
    "{": r"{\textbraceleft}",
    "}": r"{\textbraceright}",
    "~": r"{\textasciitilde}",
    "^": r"{\textasciicircum}",
    "`": r"{\textasciigrave}",
    "<": r"{\textless}",
    ">": r"{\textgreater}",
}
_SPECIAL = re.compile(f"[{re.escape(''.join(_ESCAPES))}]|--|''")
_LIGATURE = re.compile(r"([-'])(?=\1)")
_WORD = re.compile(r"[^\W_]+")
_WORD_WITH_CAPITAL = re.compile(r"(?<![^\W_])[a-z0-9]*+[^\W_a-z0-9][^\W_]*+")
_LIKE_ENTITY = re.compile(r"&(?=#?\w++;)")
_LIKE_CLOSING_TAG = re.compile(r"<(?=/(?:i|sub|sup|scp|jats:\w++)>)", re.IGNORECASE)


def as_bibtex(work: Work, more: Mapping[str, str] | None = None) -> str:
    """`more` has further fields, in TeX."""
    is_part = work.kind in (WorkKind.CHAPTER, WorkKind.CONFERENCE_PAPER)
    container = "howpublished" if work.preprint else "booktitle" if is_part else "journal"
    publisher = {WorkKind.THESIS: "school", WorkKind.REPORT: "institution"}.get(work.kind, "publisher")
    if "howpublished" in work.fields and not work.fields.keys() & _PUBLISHER_FIELDS and not work.preprint:
        publisher = "howpublished"
    named_type = (_THESIS_TYPES if work.kind is WorkKind.THESIS else _OTHER_TYPES).get(work.genre)
    type_ = named_type or _TYPES.get(work.kind, "phdthesis")
    fields = {
        "author": _names(work.authors, has_others=work.has_unnamed_authors),
        "editor": _names(work.editors, has_others=work.has_unnamed_editors),
        "translator": _names(work.translators, has_others=False),
        "title": _title(work),
        container: as_tex(work.container),
        "year": _year(work),
        "origdate": work.original_year and f"{work.original_year:0{4 + (work.original_year < 0)}}",
        "pubstate": work.awaits_acceptance and work.fields.get("pubstate", "unpublished"),
        "version": as_tex(work.version),
        "edition": as_tex(work.edition),
        "volume": as_tex(work.volume),
        "number": as_tex(work.issue),
        "pages": as_tex(work.pages).replace("–", "--"),
        "eid": None if work.article_number == work.pages else as_tex(work.article_number),
        "type": None if named_type else as_tex(work.genre),
        publisher: as_tex(work.publisher),
        "eprint": work.arxiv_id,
        "archiveprefix": "arXiv" if work.arxiv_id else None,
        "note": work.retracted and "Retracted",
    }
    written = {name: for_pdftex(str(value)) for name, value in fields.items() if value}
    verbatim = {"doi": work.doi, "url": work.url, **(more or {})}
    lines = [f"  {name} = {{{value}}},\n" for name, value in (written | verbatim).items() if value]
    return f"@{type_}{{{work.key},\n{''.join(lines)}}}\n"


def _names(names: tuple[Name, ...], *, has_others: bool) -> str:
    return " and ".join([*map(_name, names), *["others"] * has_others])


@lru_cache(maxsize=4096)
def _name(name: Name) -> str:
    if not name.given and not name.suffix:
        return f"{{{as_tex(name.family)}}}"
    # Braces keep a double surname together, and any comma or "and" from dividing the name.
    family = f"{{{as_tex(name.family)}}}" if re.search(r"[ ,;]", name.family) else as_tex(name.family)
    given = with_whole_initials(as_tex(name.given))
    if re.search(r"[,;&=]|\band\b", given, re.IGNORECASE):
        given = f"{{{given}}}"
    return ", ".join(filter(None, (family, as_tex(name.suffix), given)))


def _title(work: Work) -> str:
    """Braces guard the capitals that a style must not lower: inner ones, and those that the entry itself guarded."""
    written = f"{work.fields.get('title', '')} {work.fields.get('subtitle', '')}"
    guarded = {word for group in re.findall(r"\{([^{}]*+)\}(\w*+)", written) for word in _WORD.findall("".join(group))}

    def guard(found: re.Match[str]) -> str:
        word = found[0]
        has_capital, has_inner_capital = word != word.lower(), word[1:] != word[1:].lower()
        return f"{{{word}}}" if has_inner_capital or (has_capital and word in guarded) else word

    return styled_tex(work.title, lambda text: _WORD_WITH_CAPITAL.sub(guard, text))


def styled_tex(styled: Styled, guarded: Callable[[str], str] = str) -> str:
    def tex(run: Run) -> str:
        text = guarded(as_tex(run.text))
        if run.script:
            text = rf"\text{'super' if run.script == 'sup' else 'sub'}script{{{text}}}"
        return rf"\emph{{{text}}}" if run.italic else text

    return "".join(map(tex, styled))


def _year(work: Work) -> str | None:
    if work.year:
        return f"{work.year:03}" if work.year > 0 else f"{-work.year} BCE"
    return "in press" if work.in_press else None


def as_tex(text: str | None) -> str:
    if not text or not _SPECIAL.search(text):
        return text or ""
    inert = _LIKE_CLOSING_TAG.sub("&lt;", _LIKE_ENTITY.sub("&amp;", text))
    return _LIGATURE.sub(r"\1{}", inert.translate(str.maketrans(_ESCAPES)))
