"""Which field an author's key names, and what was meant by one that names none."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from mechatlas.diagnostics import Diagnostic, error, excerpt, nearest
from mechatlas.immutable import immutable
from mechatlas.loader.yaml.errors import odd_indentation
from mechatlas.loader.yaml.tree import Mapping, Scalar, YamlNode
from mechatlas.model.card import Card
from mechatlas.model.record import Field, Record, spelling
from mechatlas.model.subject import SUBJECT_FILE, Subject, fields_for

Fields = dict[str, Field]
_DECLARED_BY = {"loci": "loci", "locus": "loci", "open_book": "open_book"}
"""The fields that a card has only if its subject has this one."""


@immutable()
class UnknownKey:
    """A key that is no field here. The fields that it was probably meant for are not also reported missing."""

    diagnostic: Diagnostic
    meant: frozenset[str]
    belongs_elsewhere: bool = False


def field_name(key: YamlNode) -> str:
    return as_field(key.text) if isinstance(key, Scalar) else ""


@lru_cache(maxsize=256)
def as_field(typed: str) -> str:
    return re.sub("-+", "_", spelling(typed))


def lacks_colon(key: YamlNode, value: YamlNode, within: Mapping) -> bool:
    """Between braces, YAML takes a word with no colon for a field that was left empty."""
    return within.flow and value.start == value.end and ":" not in key.source.text[key.end : value.end]


def explain_unknown_key(
    key: YamlNode, value: YamlNode, within: Mapping, fields: Fields, root: type[Record], subject: Subject
) -> UnknownKey:
    typed = key.text if isinstance(key, Scalar) else ""
    name = field_name(key)
    if typed != typed.lstrip() and (diagnostic := odd_indentation(key.source, key.place.line)):
        return UnknownKey(diagnostic, all_names(root, subject))
    if lacks_colon(key, value, within):
        return _after_comma(key, typed, fields)
    if parents := [parent for parent, names in _parents(root, "", subject) if name in names]:
        where = " or ".join(
            f"under `{parent}`" if parent else "at the left margin" for parent in dict.fromkeys(parents)
        )
        hint = f"`{name}` belongs {where}: check its indentation"
        return UnknownKey(
            error("unknown-field", key.place, f"`{name}` is not a field here", hint), frozenset([name]), True
        )
    if root is Card and name in _DECLARED_BY:
        message = f"an atlas on {excerpt(subject.name)} has no field called `{name}`"
        hint = f"remove it, or give the subject `{_DECLARED_BY[name]}` in the glossary's `{SUBJECT_FILE}`"
        return UnknownKey(error("unknown-field", key.place, message, hint), frozenset())
    close = nearest(name, fields)
    known = ", ".join(f"`{field.name}`" for field in fields.values())
    hint = f"did you mean `{fields[close].name}`?" if close else f"the fields here are {known}"
    message = f"there is no field called `{excerpt(typed)}`"
    return UnknownKey(error("unknown-field", key.place, message, hint), frozenset([close] if close else fields))


def _after_comma(key: YamlNode, typed: str, fields: Fields) -> UnknownKey:
    """Between braces, a key with no colon is the tail of the value before it."""
    if re.fullmatch(r"\d[\d.]*\s?%?", typed):
        message = f"between braces, the comma before `{typed}` ends the number"
        diagnostic = error(
            "ambiguous-number", key.place, message, "write decimals with a point, and thousands with no mark"
        )
    elif field_name(key) in fields:
        hint = f"write `{field_name(key)}: ` and its value. If it is part of the text before it, put that in quotes"
        diagnostic = error("yaml-syntax", key.place, f"`{excerpt(typed)}` has no value", hint)
    elif ":" in typed:
        hint = f"write `{excerpt(typed.replace(':', ': ', 1))}`"
        diagnostic = error("yaml-syntax", key.place, "a colon needs an ordinary space after it", hint)
    else:
        message = f"between braces, the comma before `{excerpt(typed)}` ends the text"
        diagnostic = error("prose-needs-block", key.place, message, "put the whole text in quotes")
    return UnknownKey(diagnostic, frozenset(fields))


def keys_as_fields(field: Field, ids: Iterable[str]) -> Fields:
    """A `Keyed` field is read as a record would be, with an optional field for each id."""
    return {
        as_field(key): replace(field, name=key, required=False, default=None, key_type=None, keys=()) for key in ids
    }


def all_names(root: type[Record], subject: Subject) -> frozenset[str]:
    return frozenset(name for _, names in _parents(root, "", subject) for name in names)


def _parents(record: type[Record], parent: str, subject: Subject) -> Iterator[tuple[str, set[str]]]:
    """The names that may stand under each field of the format."""
    fields = fields_for(record, subject)
    yield parent, set(fields)
    for field in fields.values():
        if field.keys:
            yield field.name, {as_field(key.value) for key in field.keys}
        elif field.holds_records and field.type is not record:
            yield from _parents(field.type, field.name, subject)
