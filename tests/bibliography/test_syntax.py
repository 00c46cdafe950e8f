"""What is split, and what is said about an entry that cannot be."""

import pytest

from mechatlas.bibliography.library import Library
from mechatlas.bibliography.work import plain
from mechatlas.diagnostics import Severity
from mechatlas.source import Source

BEFORE = "@book{before, title = {Before}}\n"
AFTER = "\n@book{after, title = {After}}\n"


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("@book(k, title = {Slow (old) habits})", "Slow (old) habits"),
        ('@book(k, title = "Slow :) habits")', "Slow :) habits"),
        ("@ Book\n{ k ,\n title\n=\n{Slow}\n,\n}", "Slow"),
        ("@book{k, % checked, twice = {yes}\n % title = {Old},\n title = {Slow} % really}\n}", "Slow"),
        ('@book{k, title = "Slow " % first half\n # "habits"}', "Slow habits"),
        ("@book{k, title = {Keeping 90\n% of it}}", "Keeping 90 % of it"),
        ("@book{k, title = {Habits\n@home (a study) and Maze @ {CLEF}}}", "Habits @home (a study) and Maze @ CLEF"),
        ('@book{k, title = "A 5{"} disk, {"slow"} too"}', 'A 5" disk, "slow" too'),
        ("@book{k, title = {Slow\\\\}, year = 2020}", "Slow"),
        ("@book{k,\n file = {C:\\papers\\},\n title = {Slow}\n}", "Slow"),
        ("@book{k, note = , title = {Slow}, title = { Slow }, funding text 1 = {None}}", "Slow"),
        ("@book{k, title = {Slow}, month = Spring, keywords = {a}, keywords = {b}}", "Slow"),
        ("Ask lab@example (room 2) or @ilse (she knows).\n@book{k, title = {Slow}}", "Slow"),
        ("%@book{dead,\n title = {Old},\n}\n@book{k, title = {Slow}}", "Slow"),
        ("book{dead, title = {Old}}\n@book{k, title = {Slow}}", "Slow"),
        ("@comment{never closed\n@book{k, title = {Slow}}", "Slow"),
        ("@comment a remark\n@book{k, title = {Slow}}", "Slow"),
        ("@commentary{k, title = {Slow}}", "Slow"),
        ('@string{a = "Slow",}@book{k, title = a}', "Slow"),
    ],
)
def test_sound_syntax(text, title, read):
    works, problems = read(BEFORE + text + AFTER)

    assert problems == []
    assert {key: plain(work.title) for key, work in works.items()} == {"before": "Before", "k": title, "after": "After"}


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("@book{k,\n title = {Slow}\n year = 2020\n}", 2, "has no comma after its `title` field"),
        ("@book{k,\n year = 2020\n title = {Slow}\n}", 2, "has no comma after its `year` field"),
        ("@book{k\n title = {Slow}\n}", 1, "has no comma after its key"),
        ("@book{k 2020,\n title = {Slow}\n}", 1, "has a space in its key"),
        ("@book{k,\n title = {Slow {CA1},\n year = {2020}\n}", 2, "opens a brace in `title` that is never closed"),
        ("@book{k,\n title = {Slow {{CA1},\n year = {2020}\n}", 2, "opens a brace in `title` that is never closed"),
        ('@book{k,\n title = "Slow,\n year = {2020}\n}', 2, "opens a quotation mark in `title` that is never closed"),
        ('@book{k,\n title = "Slow,\n year = "2020"\n}', 2, "opens a quotation mark in `title` that is never closed"),
        ("@book{k,\n title = {Slow},\n year = {2020}\n\n", 3, "is never closed"),
        ("@book{k,\n title = {Slow},\n\n", 2, "is never closed"),
        ("@book{k,\n title = {Slow}},\n year = 2020\n}", 2, "is ended too early by a `}` after `title`"),
        ("@book{k,\n title = {Slow},}\n year = 2020\n}", 2, "is ended too early by a `}`"),
        ("@book{k,\n title = {Slow} habits},\n year = 2020\n}", 2, "has text outside the braces or quotes of `title`"),
        ("@book{k,\n title = Slow habits,\n}", 2, "has text outside the braces or quotes of `title`"),
        ("@book{k,\n title {Slow},\n}", 2, "has `title {Slow},` where a field should start"),
        ('@book{k,\n title = "Slow" #\n}', 2, "lacks a value in `title`"),
        ("@book k,\n title = {Slow}\n}", 1, "has no opening brace"),
        ("@{k,\n title = {Slow}\n}", 1, "has no type"),
    ],
)
def test_a_broken_entry_keeps_its_key_and_costs_no_other(text, line, message, read):
    works, (problem,) = read(BEFORE + text + AFTER, cited={"before", "k", "after"})

    assert (problem.code, problem.severity) == ("broken-entry", Severity.ERROR)
    assert (problem.line - 1, problem.message) == (line, f"the entry `k` {message}")
    assert list(works) == ["before", "after"]


@pytest.mark.parametrize("text", ["@book{, title = {Slow}}", "@book{title = {Slow}}", "@book{\n title = {Slow},\n}"])
def test_an_entry_needs_a_key(text, read):
    works, (problem,) = read(text)

    assert (works, problem.code, problem.line) == ({}, "missing-entry-key", 1)


@pytest.mark.parametrize("remnant", ["", ","])
def test_an_entry_that_lost_its_first_line_is_not_blamed_on_the_one_before(remnant, read):
    works, (problem,) = read(f"{BEFORE}{remnant}\n  title = {{Slow}},\n  year = 2020\n}}{AFTER}")

    assert (list(works), problem.line, problem.severity) == (["before", "after"], 3, Severity.WARNING)


def test_a_fault_points_at_its_column(read):
    _, (problem,) = read("@book{k,\n  title = {Slow},\n  publisher = mazepress,\n}")

    assert (problem.code, problem.line, problem.column, problem.place.width) == ("undefined-string", 3, 15, 9)


def test_nothing_is_logged_or_printed(caplog, capsys):
    with caplog.at_level("DEBUG"):
        Library([Source("a.bib", "@book{a, title = {\\odd{x} $}}\n@book{b, title = {")]).read({"a", "b"})

    assert (caplog.records, tuple(capsys.readouterr())) == ([], ("", ""))


def test_a_key_of_underscores_is_not_taken_for_a_masked_value(read):
    assert list(read("@misc{__}")[0]) == ["__"]
