"""Why YAML could not read a file, in the author's terms.

The parser says where it stopped, which is often a line or two after the error. Each cause below looks at the
text around that point and recognises one thing that people type.
"""

import re
from collections.abc import Callable

import yaml

from mechatlas.diagnostics import Diagnostic, Place, error
from mechatlas.immutable import immutable
from mechatlas.source import Source

MAX_DEPTH = 50

# Any list dashes, then a field's name and its colon. The value starts where this ends.
_LEAD = re.compile(r" *(?:- +)*(?:(?P<key>[A-Za-z][\w-]*(?: [\w-]+)?) *:(?: +|$))?")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_ODD_SPACE = "\xa0\u2000-\u200b\u202f\u3000\ufeff"
_ODD_INDENT = re.compile(rf"^[ -]*([\t{_ODD_SPACE}])")
_MERGE_MARKER = re.compile(r"^<{7} ", re.MULTILINE)
_FALSE_DASH = re.compile(r" *+([-–—•](?=[a-z_]++:)|[–—•](?= [a-z_]++:| \{))")
_NOT_PROSE: dict[str | None, str] = {
    "cite": "write the key alone, with no `@` or brackets",
    "unit": "write `unit: percent`, or put the unit in quotes",
    **dict.fromkeys(("score", "sd", "se", "runs", "n", "chance", "year"), "write one number in digits, such as `71.5`"),
}


def as_block(key: str | None) -> str:
    """The fix for nearly every way in which YAML misreads prose."""
    if key in _NOT_PROSE:
        return _NOT_PROSE[key]
    opening = f"`{key}: |`" if key else "`- |`"
    return f"write {opening} and put the text on the next line, indented; nothing under `|` is special"


def unreadable_character(source: Source) -> Diagnostic | None:
    found = _UNPRINTABLE.search(source.text)
    if not found:
        return None
    place = source.place(found.start())
    if found.group() == "\x00":
        return error("not-text", place, "this is not a plain text file", "save it as plain text, in UTF-8")
    message = f"there is an invisible control character here (U+{ord(found.group()):04X})"
    return error("control-character", place, message, "delete it, or type the line again")


def odd_indentation(source: Source, line: int) -> Diagnostic | None:
    found = _ODD_INDENT.match(source.line(line))
    if not found:
        return None
    character = "a tab" if found[1] == "\t" else "a no-break space or another special space"
    place = Place(source.path, line, found.end())
    hint = "indent with ordinary spaces, two for each level, throughout the file"
    return error("bad-indentation", place, f"this line is indented with {character}", hint)


def undefined_alias(source: Source, place: Place) -> Diagnostic:
    hint = as_block(_key_above(source, place.line)) + ". If you meant an alias, define its `&anchor` further up"
    return error("prose-needs-block", place, "YAML takes text that opens with `*` for an alias", hint)


@immutable()
class _Failure:
    source: Source
    problem: str
    context: str
    stopped: Place
    began: Place
    """Where the thing that the parser was reading starts."""

    @property
    def line(self) -> str:
        return self.source.line(self.stopped.line)


def explain(failure: yaml.MarkedYAMLError, source: Source) -> Diagnostic:
    def place(mark: yaml.Mark | None) -> Place:
        return source.place(source.offset(mark.line, mark.column) if mark else 0)

    began = place(failure.context_mark or failure.problem_mark)
    facts = _Failure(source, failure.problem or "", failure.context or "", place(failure.problem_mark), began)
    return next(filter(None, (cause(facts) for cause in _CAUSES)), None) or _out_of_line(facts)


def _out_of_line(failure: _Failure) -> Diagnostic:
    hint = "line it up with the lines that it belongs with. Text that runs over several lines goes under `|`"
    return error("bad-indentation", failure.stopped, "this line does not fit the indentation of those above it", hint)


def too_deep(place: Place) -> Diagnostic:
    message = f"this file nests more than {MAX_DEPTH} levels deep"
    return error("too-deep", place, message, "put text with many brackets under `|`")


def _parser_depth_limit(failure: _Failure) -> Diagnostic | None:
    return too_deep(failure.stopped) if re.search("depth|nesting|flow.level", failure.problem) else None


def _merge_conflict(failure: _Failure) -> Diagnostic | None:
    if not (marker := _MERGE_MARKER.search(failure.source.text)):
        return None
    hint = "keep one version, and delete the lines that start with `<<<<<<<`, `=======` and `>>>>>>>`"
    return error("yaml-syntax", failure.source.place(marker.start(), 7), "git left two versions here", hint)


def _code_fence(failure: _Failure) -> Diagnostic | None:
    if not failure.line.startswith("```") or not failure.source.text.lstrip().startswith("```"):
        return None
    message = "this file is wrapped in Markdown's marks for a block of code"
    return error("yaml-syntax", failure.stopped, message, "delete this line, and the line of backticks at the end")


def _false_dash(failure: _Failure) -> Diagnostic | None:
    for number in range(max(failure.stopped.line - 1, 1), failure.stopped.line + 1):
        if dash := _FALSE_DASH.match(failure.source.line(number)):
            place = Place(failure.source.path, number, dash.end())
            return error("yaml-syntax", place, "this does not start an item of a list", "write a hyphen and a space")
    return None


def _odd_space(failure: _Failure) -> Diagnostic | None:
    first = failure.began.line if "simple key" in failure.context else failure.stopped.line
    for line in (first, failure.stopped.line, failure.stopped.line - 1):
        if line and (diagnostic := odd_indentation(failure.source, line)):
            return diagnostic
    return None


def _bad_escape(failure: _Failure) -> Diagnostic | None:
    if not re.search("escape|hexd?[ae]?decimal", failure.problem):
        return None
    message = "between double quotes, YAML takes a backslash for a special code"
    return error(
        "prose-needs-block", failure.stopped, message, as_block(_key_above(failure.source, failure.began.line))
    )


def _open_quote(failure: _Failure) -> Diagnostic | None:
    if "quoted scalar" not in failure.context:
        return None
    hint = "close the quote, or " + as_block(_key_above(failure.source, failure.began.line))
    return error("prose-needs-block", failure.began, "the quote that opens here is never closed", hint)


def _open_bracket(failure: _Failure) -> Diagnostic | None:
    if not re.search("flow (sequence|mapping)", failure.context):
        return None
    source, began = failure.source, failure.began
    line = source.line(began.line)
    opener = line[began.column - 1 : began.column]
    closer = "]" if opener == "[" else "}"
    if comment := re.compile(r"(?<=\s)#[^\s#]").search(line, began.column):
        message = "YAML takes this `#` for a comment, which cuts the line short"
        place = Place(source.path, began.line, comment.start() + 1)
        return error("prose-needs-block", place, message, "put the whole text in quotes")
    if line.count(opener) > line.count(closer):
        hint = f"add the `{closer}`. If this is prose, {as_block(_key_above(source, began.line))}"
        return error("yaml-syntax", began, f"the `{opener}` here is never closed", hint)
    hint = "put a comma between values, and quotes round any value that has a bracket, comma or colon in it"
    return error("yaml-syntax", failure.stopped, f"YAML cannot read this as part of `{opener}…{closer}`", hint)


def _special_opening(failure: _Failure) -> Diagnostic | None:
    """Text whose first character means something to YAML."""
    source = failure.source
    number = failure.began.line if "simple key" in failure.context else failure.stopped.line
    line = source.line(number)
    lead = _lead(line)
    value = line[lead.end() :]
    opening = re.match(r"""\[-?@|[@*&!%`\[{"',?\]}]|-(?: |$)|[|>](?![-+]?+[1-9]?+[-+]?+\s*+(#|$))""", value)
    if not opening or failure.stopped < Place(source.path, number, lead.end() + 1):
        return None
    if not lead.group().strip() and failure.stopped.column == lead.end() + 1 and "block" in failure.context:
        return None  # The whole line is out of place, whatever it opens with.
    place = Place(source.path, number, lead.end() + 1, len(opening.group()))
    message = f"YAML cannot read text that opens with `{opening.group().strip()}`"
    return error("prose-needs-block", place, message, as_block(_key_above(source, number)))


def _no_space_after_colon(failure: _Failure) -> Diagnostic | None:
    first = failure.began.line if "simple key" in failure.context else failure.stopped.line - 1
    found = re.match(r" *(?:- +)?([a-z_]+):(?=[^ /])", failure.source.line(max(first, 1)))
    if not found:
        return None
    place = Place(failure.source.path, max(first, 1), found.end())
    return error("yaml-syntax", place, "a colon needs an ordinary space after it", f"write `{found[1]}: `")


def _colon_in_text(failure: _Failure) -> Diagnostic | None:
    if "mapping values" not in failure.problem:
        return None
    source, stopped = failure.source, failure.stopped
    lead = _lead(failure.line)
    if lead["key"] and lead.end("key") == stopped.column - 1 and lead["key"].islower() and " " not in lead["key"]:
        if stopped.line > 1 and not lead.start("key"):
            hint = "write the field's name, a colon and a space, as in `title: `"
            return error("yaml-syntax", Place(source.path, stopped.line - 1), "this line is not a field", hint)
        place = Place(source.path, stopped.line, lead.start("key") + 1, len(lead["key"]))
        hint = "line it up with the fields that it belongs with. If it is part of some text, put that text under `|`"
        return error("bad-indentation", place, f"`{lead['key']}` reads as part of the value on the line above", hint)
    starts_here = lead.end() < stopped.column and lead.group().strip()
    key = _key_above(source, stopped.line if starts_here else stopped.line - 1)
    return error("prose-needs-block", stopped, "YAML takes this colon for the end of a field's name", as_block(key))


def _text_out_of_place(failure: _Failure) -> Diagnostic | None:
    if "simple key" not in failure.context:
        return None
    hint = "if it is text, indent it further than its field's name, under `|`; if it is a field, add the colon"
    return error("bad-indentation", failure.began, "this line is neither a field nor part of the text above it", hint)


def _comment_in_text(failure: _Failure) -> Diagnostic | None:
    number = max(failure.stopped.line - 1, 1)
    found = re.search(r"(?<=\S )#\S", failure.source.line(number))
    if not found or _lead(failure.line).group().strip():
        return None
    return cut_short(Place(failure.source.path, number, found.start() + 1), _key_above(failure.source, number))


def cut_short(place: Place, key: str | None) -> Diagnostic:
    hint = as_block(key) + ". If you meant a comment, put a space after the `#`"
    return error("prose-needs-block", place, "YAML takes this `#` for a comment, which cuts the text short", hint)


_CAUSES: tuple[Callable[[_Failure], Diagnostic | None], ...] = (
    _parser_depth_limit,
    _merge_conflict,
    _code_fence,
    _odd_space,
    _false_dash,
    _bad_escape,
    _open_quote,
    _open_bracket,
    _special_opening,
    _no_space_after_colon,
    _colon_in_text,
    _text_out_of_place,
    _comment_in_text,
)


def _lead(line: str) -> re.Match[str]:
    lead = _LEAD.match(line)
    assert lead
    return lead


def _key_above(source: Source, number: int) -> str | None:
    """The field to which the text on this line belongs, or None for an item of a list."""
    for above in range(number, max(number - 200, 0), -1):
        lead = _lead(source.line(above))
        if lead.group().strip():
            return lead["key"]
    return None
