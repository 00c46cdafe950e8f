"""What each diagnostic's code means. `mechatlas explain` and the manual both print from here."""

from dataclasses import dataclass
from functools import cache
from importlib import resources

import yaml

from mechatlas.diagnostics import Diagnostic

_RATING_SECTION = "Ratings"
_SECTIONS = (_RATING_SECTION, "Studies", "Names", "Fields", "YAML", "Prose", "Bibliography", "Files", "PDF")
_FOLDER = resources.files(__package__).joinpath("codes")


@dataclass(frozen=True)
class Rule:
    code: str
    section: str
    meaning: str
    example: str


def besides_ratings(errors: list[Diagnostic]) -> list[Diagnostic]:
    """A wrong rating is when its reasons or its changes are most wanted. Any other error could falsify them."""
    return [error for error in errors if catalogue()[error.code].section != _RATING_SECTION]


@cache
def catalogue() -> dict[str, Rule]:
    return {
        code: Rule(code, section, " ".join(rule["meaning"].split()), rule["example"].rstrip())
        for section in _SECTIONS
        for code, rule in yaml.safe_load(_FOLDER.joinpath(f"{section.lower()}.yml").read_text("utf-8")).items()
    }
