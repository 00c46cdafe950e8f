"""Lists of names, parsed by bibtexparser. Around it are the forms that exporters write and BibTeX would misread."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from bibtexparser.middlewares.names import parse_single_name_into_parts, split_multiple_persons_names

from mechatlas.bibliography.honorifics import without_honorifics
from mechatlas.bibliography.parser import braced
from mechatlas.bibliography.work import HAN_OR_HANGUL, Name

_GROUP = re.compile(braced())
_OPEN, _CLOSE = "\ue000\ue001"  # stand for braces while TeX is decoded
_OTHERS = re.compile(r"(?:^|,? and |,? )\{?(?:others|et\.? al\.?)\}?(?=,?$| and )", re.IGNORECASE)
_SUFFIX = re.compile(r"(?:, ?| )(\{)?([JS]n?r\.?|jr\.?|II|III|Iii|IV|2nd|3rd|[4-9]th)(?(1)\})(?![^ ,}])")
_PARTED_INITIALS = re.compile(r"([^,]++, [A-Z]), ((?>[A-Z]\.? ?)++)")  # Web of Science's "Tace, V, K."
_EXTENDED = re.compile(rf"(?:^|, ?)(family|given|prefix|suffix) ?= ?((?>{_GROUP.pattern}|[^,])*+)")
_PARTICLE = r"(?:van|von|vom|de[lnr]?|dell[ae]|d[aiu]|d[ao]s|l[ae]|te[nr]|zu[mr]?|op|el|al|st\.?|bin|ibn|'t)"
# Each of these may be a given name too. After an initial it is taken for a particle, and otherwise BibTeX's rule holds.
_PARTICLE_OR_NAME = "(?:D[aeiu]|Das|L[ae]|Te[nr]|Al)"
_COMPOUND_SURNAME = re.compile(  # Ramón y Cajal, Van Essen
    rf"(?<= )(?:\S++ [yie]|V[ao]n|De[lnr]|Dell[ae]|Dos|El|St\.?|(?<=[A-Z.] ){_PARTICLE_OR_NAME}) \S.*"
)
_ORGANISATION = re.compile(
    r"(?=.* )[^,]*?(?<!\S)(?:Team|Group|Consortium|Collaboration|Initiative|Committee|Association|Society"
    r"|Organi[sz]ation|Institutes?|University|Foundation|Laboratory|Project|Network|Investigators|Contributors"
    r"|Inc\.?|Ltd\.?)(?: [^,]*+)?"
)
_LIKE_ORGANISATION = re.compile(r"[^,]*? (?:of|for|on|the) [^,]*+|[^,(]++\([^,()]*+\)|\S++ [^,.]* Council")
_FOOTNOTE_MARKS = re.compile(r"[*∗⁎⋆★†‡§¶#✉]++|(?<=[^\W\d])[⁰¹²³⁴-⁹]++(?>,[⁰¹²³⁴-⁹]++)*+")
_NATIVE_NAME = re.compile(rf" ?[(（\[]\{{?[{HAN_OR_HANGUL}, ]++\}}?[)）\]]| [{HAN_OR_HANGUL}]++(?![^ ,])")
_BRACED_PEOPLE = re.compile(r"\{(?!U\.[SK]\.)(?:(?:[A-Z][\w.-]*+ ){1,2}[A-Z][\w-]++(?: and |\}$)){2,}")
_ALL_NATIVE = re.compile(f"[{HAN_OR_HANGUL} ]++")
_INVERTED_TEAM = re.compile("(Team|Consortium|Collaboration), (.*)")  # as Google Scholar writes them
_PARTICLE_LAST = re.compile(rf"([^,]++, ?\S.*?)((?> {_PARTICLE})++)")  # Molvik, Saskia van der
_AFTER_ELISION = re.compile(r" (?<=\b[dl]['’] )")
_AND = re.compile(r"(?:^| |(?<=,))and(?> and)*+(?: |$)", re.IGNORECASE)
_ENTITY_OR_COMMAND = re.compile(r"\\?&#?(\w++);|\\[a-zA-Z]++ ?|\\")
_STRAY_AND = re.compile(r"^and |,? and$", re.IGNORECASE)
_INVERT = "write a person as `Surname, Given`"
# Each is a shape that can be read two ways, with the fix. What is in braces has been replaced by "Xx".
_AMBIGUOUS = (
    (_LIKE_ORGANISATION, f"put an organisation's name in braces, or {_INVERT}"),
    (re.compile(r"[^,]++, [^,]* (?:of|for|the)(?: .*)?"), "put an organisation's name in braces, in its own order"),
    (re.compile(rf"[^,]*?[^,A-Z.] {_PARTICLE_OR_NAME} [^,]*[a-z]"), f"{_INVERT}, to show where the surname starts"),
    (
        re.compile(rf"(?!(?i:{_PARTICLE}) )[^\s,]+(?: [^\s,]+)+,? MD"),
        "leave out a degree, or write initials with full stops: `Ruiz Soler, M. D.`",
    ),
    (
        re.compile(r"[A-Z'-]{2,}+,? [^\WAEIOU][AEIOU][A-Z]|[A-Z][AEIOU][A-Z] [A-Z'-]{4,}+"),
        "write a given name in small letters, or initials with full stops: `Vessel, Una` or `Vessel, U. N. A.`",
    ),
)


class NameList(NamedTuple):
    names: tuple[Name, ...]
    has_others: bool
    """The list ends in "and others"."""
    ambiguities: list[tuple[str, str]]
    """For each name that could be read another way, how it was read and the fix."""


def parse_names(tex: str, decode: Callable[[str], str]) -> NameList:
    # TeX would eat the space between a command and the next `and`.
    tex = re.sub(r"(\\[a-zA-Z]++)(?= and )", r"\1{}", _GROUP.sub(_protected, tex), flags=re.IGNORECASE)
    text, others = _OTHERS.subn("", decode(tex).replace(_OPEN, "{").replace(_CLOSE, "}"))
    people = [_without_additions(person) for person in _people(text)]
    # arXiv lists a lone ":" among the authors of some papers.
    names = tuple(name for name in map(_name, people) if any(map(str.isalnum, name.family)))
    ambiguities = [(_reading(_name(person)), fix) for person in people if (fix := _ambiguity(person))]
    return NameList(names, others > 0, ambiguities)


def _without_additions(person: str) -> str:
    """Without marks for equal contribution, and without the Han or Hangul form that follows a Latin name."""
    if _GROUP.fullmatch(person):
        return person
    person = _FOOTNOTE_MARKS.sub("", person).replace("{}", "").replace("()", "")
    if not person.isascii() and re.match("[^(]*?[a-zA-Z]", person):
        person = _NATIVE_NAME.sub("", person)
    return " ".join(person.split()).strip(",")


def _ambiguity(person: str) -> str | None:
    """The fix, if the name could be read another way."""
    if _BRACED_PEOPLE.fullmatch(person):
        return None if _ORGANISATION.fullmatch(person[1:-1]) else "remove the braces if these are people"
    outline = _GROUP.sub("Xx", person)
    for shape, fix in _AMBIGUOUS:
        if shape.fullmatch(outline):
            return None if _ORGANISATION.fullmatch(outline) and " for " not in outline else fix
    return None


def _reading(name: Name) -> str:
    return f"`{name.family}, {name.initials}`" if name.given else f"the one name `{name.family}`"


@lru_cache(maxsize=1)  # A list is checked before it is repaired and after, and few need repair.
def run_on_name(tex: str) -> str | None:
    """Several people with no `and` between them, who would be read as one. It decodes no TeX, so it is cheap."""
    if not any(separator in tex for separator in ",;&"):
        return None
    people = _people(_OTHERS.sub("", _ENTITY_OR_COMMAND.sub(r"\1", tex).replace("~", " ")))
    outlines = [_outline(person) for person in people]
    any_uninverted = any(len(parts) == 1 and len(parts[0]) > 1 for parts in outlines)
    for person, parts in zip(people, outlines, strict=True):
        if _is_run_on(person, parts, alone=len(people) == 1) or (any_uninverted and _may_be_two_people(parts)):
            return person
    return None


def is_ambiguous(tex: str) -> bool:
    """Whether the whole list is one "Amos Pellwick, Hal Dorrance": two people, or one with two surnames."""
    return " and " not in tex.lower() and _may_be_two_people(_outline(without_honorifics(_OTHERS.sub("", tex))))


def _protected(group: re.Match[str]) -> str:
    """Braces that hold a name together must outlast decoding. Those of an accent or an argument must not."""
    before, after = group.string[group.start() - 1 : group.start()], group.string[group.end() : group.end() + 1]
    holds_words = before in " ,~='-" and (after in " ,~" or re.search(r"(?<!\\.)[ ,]", group[0]))
    return (
        f"{_OPEN}{group[0]}{_CLOSE}" if holds_words and not group.string.endswith("\\'", 0, group.start()) else group[0]
    )


@lru_cache(maxsize=8192)  # A list is split when it is checked, and again when it is decoded.
def _people(text: str) -> list[str]:
    people = split_multiple_persons_names(_AND.sub(" and ", text).strip())
    people = [person for typed in people if (person := _STRAY_AND.sub("", typed).strip(" ,"))]
    return [person if _is_organisation(person) else without_honorifics(person) for person in people]


def _is_organisation(person: str) -> bool:
    return bool(_GROUP.fullmatch(person) or _ORGANISATION.fullmatch(_GROUP.sub("Xx", person)))


@lru_cache(maxsize=4096)
def _outline(person: str) -> list[list[str]]:
    """The words between each pair of commas, with one word standing for whatever is in braces."""
    outline = _GROUP.sub("Xx", _without_suffix(person)[0])
    return [] if _EXTENDED.search(person) else [words for part in outline.split(",") if (words := part.split())]


def _is_run_on(person: str, parts: list[list[str]], *, alone: bool) -> bool:
    has_sign = ";" in person or "&" in person
    if has_sign and any(word.endswith(";") or word == "&" for words in parts for word in words[:-1]):
        is_stray = not alone and re.fullmatch(r"\S+ ?; \S+", person)  # "… and Ilse; Tarvane"
        return len(parts) > 1 or not (is_stray or _ORGANISATION.fullmatch(person))
    if len(parts) != 2 or min(map(len, parts)) == 1:
        return len(parts) > 2
    # "A. Pellwick, H. Dorrance" and "Pellwick A, Dorrance H": no surname has initials in it.
    return any(map(_is_dotted, parts[0])) or all(_is_initials(words[-1]) for words in parts)


def _may_be_two_people(parts: list[list[str]]) -> bool:
    def is_full_name(words: list[str]) -> bool:
        is_plain = all(word[0].isupper() and not re.fullmatch(_PARTICLE, word.lower()) for word in words)
        return is_plain and len(words) > 1 and not _is_dotted(words[-1])

    return len(parts) == 2 and all(map(is_full_name, parts))


def _without_suffix(person: str) -> tuple[str, str | None]:
    """Takes out "Jr.", wherever it was put."""
    if parted := _PARTED_INITIALS.fullmatch(person):
        person = " ".join(parted.groups())
    if not (found := _SUFFIX.search(person)):
        return person, None
    rest = person[: found.start()] + person[found.end() :]
    # In "Tarvane, IV" the capitals are all the initials there are.
    return (rest, found[2]) if re.search("[ ,]", rest) or not found[2].isupper() else (person, None)


@lru_cache(maxsize=4096)
def _name(person: str) -> Name:
    if _is_organisation(person) or _LIKE_ORGANISATION.fullmatch(_GROUP.sub("Xx", person)):
        return Name(_unbraced(person))
    if _ALL_NATIVE.fullmatch(person):  # The surname may be first or last, so the name stays whole.
        return Name(person)
    if inverted := _INVERTED_TEAM.fullmatch(person):
        return Name(_unbraced(f"{inverted[2]} {inverted[1]}"))
    if named := dict(_EXTENDED.findall(person)):  # biblatex's `family=Molvik, given=Saskia, prefix=van der`
        family, given = f"{named.get('prefix', '')} {named.get('family', '')}", named.get("given", "")
        suffix = named.get("suffix")
    else:
        person, suffix = _without_suffix(person.replace(";", ""))
        family, given = _family_and_given(person)
    family, given = _AFTER_ELISION.sub("", _unbraced(family)), _unbraced(given)
    return Name(family or given, given if family and given else None, suffix)


def _family_and_given(person: str) -> tuple[str, str]:
    if "," in _GROUP.sub("", person):
        person = f"{last[2]} {last[1]}" if (last := _PARTICLE_LAST.fullmatch(person)) else person
    else:
        person = re.sub(r"(?<=\S)( .*\S) \d{4}$", r"\1", person)  # DBLP numbers namesakes
        words = person.split()
        surname = [word for word in words if not _is_initials(word)]
        if surname and surname != words and words[: len(surname)] == surname:  # PubMed's "Tarvane IR"
            return " ".join(surname), Name("", " ".join(words[len(surname) :])).initials
        if re.match(f"{_PARTICLE} ", person):
            return person, ""
        person = _COMPOUND_SURNAME.sub(r"{\g<0>}", person, count=1)
        person = re.sub(r"(?<!\S)([a-z]\.?)(?= )", r"{\1}", person)  # Mendeley has initials in lower case
    parts = parse_single_name_into_parts(person, strict=False)
    return " ".join(parts.von + parts.last), " ".join(parts.first + parts.jr)


def _unbraced(text: str) -> str:
    return " ".join(text.replace("{", "").replace("}", "").split())


def _is_dotted(word: str) -> bool:
    return bool(re.fullmatch(r"(?>[A-Z]\.-?)++|[A-Z]", word))


def _is_initials(word: str) -> bool:
    letters = word.replace(".", "").replace("-", "")
    return letters.isalpha() and letters.isupper() and len(letters) <= 3
