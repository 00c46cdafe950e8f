"""The label of each work, settled over all the works together so that no two share one."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile, zip_longest
from string import ascii_lowercase

from mechatlas.bibliography.work import Name, Work, bare_letters, plain
from mechatlas.diagnostics import excerpt
from mechatlas.grouping import group_pairs, grouped
from mechatlas.immutable import immutable

MOST_NAMES = 19
"""The reference list shows no more than these in order, so a later name would tell a reader nothing."""

_OTHERS = "\uffff"  # stands for "and others", and sorts after any name


@immutable(slots=True)
class Label:
    names: str
    """For parentheses: "Ma & Xu"."""
    narrative_names: str
    """For running text: "Ma and Xu"."""
    year: str
    """With its letter, if it needs one: "2025a", "n.d.", "in press-b"."""
    rank: int
    """The work's position in the reference list, from 0."""

    def __str__(self) -> str:
        return f"{self.names} ({self.year})"


def settle_labels(works: Iterable[Work]) -> dict[str, Label]:
    """Labels by key, in the order of the reference list."""
    works = list(works)
    initials = _fullest_initials(work.creators[0] for work in works if work.creators)
    works.sort(key=lambda work: _list_order(work, initials))

    # APA's three remedies, in its order: initials, then more names, then letters after the year.
    namesakes = _namesakes(initials)
    surnames = {work.key: _surnames(work, initials, namesakes) for work in works}
    shown: dict[str, int] = {}
    for rivals in grouped(works, lambda work: (_names(work, surnames[work.key], 1, "&"), _year(work))).values():
        shown |= _names_needed({work.key: surnames[work.key] for work in rivals})
    names = {work.key: _names(work, surnames[work.key], shown[work.key], "&") for work in works}
    narrative = {work.key: _names(work, surnames[work.key], shown[work.key], "and") for work in works}
    years = {}
    alike = grouped(works, lambda work: (narrative[work.key].replace("&", "and").casefold(), _year(work)))
    for rivals in alike.values():
        for index, work in enumerate(rivals):
            letters = ("" if work.year else "-") + _letters(index)
            years[work.key] = _year(work) + (letters if len(rivals) > 1 else "")

    return {work.key: Label(names[work.key], narrative[work.key], years[work.key], n) for n, work in enumerate(works)}


def _fullest_initials(first_authors: Iterable[Name]) -> dict[Name, str]:
    """Each name's initials, as the same person gives them most fully: Anya, Anya R. and A. R. are all "A. R."."""
    fullest: dict[Name, str] = {}
    for family in grouped(dict.fromkeys(first_authors), _family).values():
        fullest |= {name: "" for name in family if not name.initials}
        forenames = {name: _forename(name) for name in family if name.initials}
        full_forenames = _completions(forenames.values())
        for alike in group_pairs((full_forenames[own], name) for name, own in forenames.items()).values():
            spellings = {bare_letters(name.initials): name.initials for name in sorted(alike, key=lambda n: n.initials)}
            completions = _completions(spellings)
            fullest |= {name: spellings[completions[bare_letters(name.initials)]] for name in alike}
    return fullest


def _forename(name: Name) -> str:
    word = re.split(r"[\s.-]", name.given or "")[0]
    return bare_letters(name.initials[0] if word.isupper() or not word else word)


def _completions(beginnings: Iterable[str]) -> dict[str, str]:
    """For each string, the longest that it begins; or itself, where it could be the beginning of several."""
    ordered = sorted(set(beginnings))
    whole = [text for text, after in zip_longest(ordered, ordered[1:]) if after is None or not after.startswith(text)]
    completions = {}
    for text in ordered:
        start = bisect_left(whole, text)
        candidates = [candidate for candidate in whole[start : start + 2] if candidate.startswith(text)]
        completions[text] = candidates[0] if len(candidates) == 1 else text
    return completions


def _namesakes(initials: dict[Name, str]) -> set[str]:
    """The surnames of first authors whom initials can tell apart."""
    families = grouped((name for name in initials if initials[name]), _family)
    return {family for family, names in families.items() if len({bare_letters(initials[name]) for name in names}) > 1}


def _family(name: Name) -> str:
    return name.family.casefold().replace("’", "'")


def _surnames(work: Work, initials: dict[Name, str], namesakes: set[str]) -> tuple[str, ...]:
    surnames = [name.family for name in work.creators]
    if surnames and _family(work.creators[0]) in namesakes:
        surnames[0] = f"{initials[work.creators[0]]} {surnames[0]}".lstrip()
    return (*surnames, _OTHERS) if surnames and work.has_unnamed_creators else tuple(surnames)


def _names_needed(rivals: dict[str, tuple[str, ...]]) -> dict[str, int]:
    """How many names set each list apart from the others. In sorted order, its closest rival is a neighbour."""
    lists = sorted({surnames[:MOST_NAMES] for surnames in rivals.values()})
    needed = dict.fromkeys(lists, 1)
    for one, other in pairwise(lists):
        shared = sum(takewhile(bool, (a == b for a, b in zip(one, other, strict=False))))
        needed[one], needed[other] = max(needed[one], shared + 1), shared + 1
    return {key: needed[surnames[:MOST_NAMES]] for key, surnames in rivals.items()}


def _names(work: Work, surnames: Sequence[str], shown: int, conjunction: str) -> str:
    if not surnames:
        return _short_title(work)
    # "et al." is plural, so it never stands for one name.
    if surnames[-1] == _OTHERS or len(surnames) - shown > 1:
        first = surnames[: min(shown, len(surnames) - 1)]
        return f"{first[0]} et al." if len(first) == 1 else f"{', '.join(first)}, et al."
    if len(surnames) <= 2:
        return f" {conjunction} ".join(surnames)
    return f"{', '.join(surnames[:-1])}, {conjunction} {surnames[-1]}"


def _short_title(work: Work) -> str:
    title = plain(work.title).partition(": ")[0].rstrip(".")
    if len(title) > 60:
        title = title[:60].rsplit(" ", 1)[0].rstrip(".,;") + "…"
    return title or excerpt(work.key)


def _year(work: Work) -> str:
    year = in_era(work.year) if work.year else "in press" if work.in_press else "n.d."
    return f"{in_era(work.original_year)}/{year}" if work.original_year else year


def in_era(year: int) -> str:
    return str(year) if year > 0 else f"{-year} B.C.E."


def _letters(index: int) -> str:
    """a to z, then aa, ab and so on."""
    before, last = divmod(index, 26)
    return (_letters(before - 1) if before else "") + ascii_lowercase[last]


def _list_order(work: Work, initials: dict[Name, str]) -> tuple[object, ...]:
    title = bare_letters(re.sub(r"^\W*(?:an?|the) ", "", plain(work.title), flags=re.IGNORECASE))
    # One initial of a co-author, so that a middle name given in only one entry does not part a team's works.
    names = [(bare_letters(name.family), bare_letters(name.initials)[:1]) for name in work.creators]
    if names:
        names[0] = (names[0][0], bare_letters(initials[work.creators[0]]))
        names += [(_OTHERS, "")] * work.has_unnamed_creators
    date = (1, work.year) if work.year else (2 if work.in_press else 0, 0)
    return names or [(title, "")], date, title, work.volume or "", work.key
