"""Rows that stand among the systems of a table, but are not systems."""

import re
from enum import Enum, auto
from functools import lru_cache


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", text.casefold()))


# `Expert`, `Student` and `Teacher` are also what some models are called, so only plurals say that a row is of people.
_PEOPLE = _words(
    """human humans people person participant participants subject subjects adults annotators children crowdworkers
    experts laypeople novices patients students undergraduates volunteers"""
)
_CHANCE = _words("chance random guess guessing guesser")
_SUMMARY = _words("mean means average averages avg total totals subtotal median overall sum")
_ANY_ROW = _SUMMARY | _words("all the of baseline level performance score scores accuracy reference results sd n")
_MAY_DESCRIBE_PEOPLE = _words(
    """adult annotator best bound ceiling child college control controls crowd data estimated evaluator evaluators
    expert graduate group healthy individual judge judges lay majority mturk naive non norm norms novice observer
    observers old older player players prolific rater raters responses sample solvers student tester testers top trained
    typical university untrained upper vote worker workers year young younger"""
)
_MAY_DESCRIBE_CHANCE = _words(
    "agent answer answers at by choice classifier expected player policy predictor rate theoretical uniform way"
)
_MAY_DESCRIBE_SUMMARY = _words("across grand llm llms macro micro model models over systems weighted")


class RowKind(Enum):
    SYSTEM = auto()
    PEOPLE = auto()
    CHANCE = auto()
    SUMMARY = auto()


@lru_cache(maxsize=1024)
def row_kind(name: str) -> RowKind:
    """Every word counts, so that `Random forest` and `Human-like agent` are systems."""
    words = _words(name)
    outside_brackets = _words(re.sub(r"\(.*\)|\[.*\]", " ", name[:200]))
    if outside_brackets & _PEOPLE and outside_brackets <= _PEOPLE | _MAY_DESCRIBE_PEOPLE | _ANY_ROW:
        return RowKind.PEOPLE
    if words & _CHANCE and words <= _CHANCE | _MAY_DESCRIBE_CHANCE | _ANY_ROW:
        return RowKind.CHANCE
    # `Model 2 (mean)` and `Model 2 mean` are one system's.
    is_numbered = re.search(r"(?i)(model|llm)\W?\d", name)
    if not is_numbered and outside_brackets & _SUMMARY and outside_brackets <= _MAY_DESCRIBE_SUMMARY | _ANY_ROW:
        return RowKind.SUMMARY
    return RowKind.SYSTEM
