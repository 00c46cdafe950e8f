"""Lines of text become a header and rows. Only the first lines are held, so a file may be of any length."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice

from mechatlas.diagnostics import DiagnosticError, Place, error
from mechatlas.immutable import immutable
from mechatlas.loader.table.titles import NAME_TITLES, column_key

SheetRow = tuple[int, list[str]]
"""The number of the line on which a row starts, and its cells."""

SAMPLE_ROWS = 1000
_LINES_ABOVE_HEADER = 50
_ROWS_THAT_MUST_FIT = 20
_JSON = re.compile(r'\s*(?:(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*\[\s*")')


@immutable()
class Sheet:
    path: str
    delimiter: str
    header: SheetRow
    sample: list[SheetRow]
    """The first rows, from which the meaning of a column can be judged."""
    rows: Iterator[SheetRow]
    """All rows that are not empty, each as wide as the header. They can be read once."""

    @property
    def titles(self) -> list[str]:
        return self.header[1]

    def values(self, position: int) -> list[str]:
        """A column of the sample."""
        return [cells[position].strip() for _, cells in self.sample]


class SpareCellError(DiagnosticError):
    """Under no title, a cell is most likely the tail of one that a comma has split."""

    def __init__(self, path: str, row: SheetRow, position: int) -> None:
        hint = "give the column a title. If a comma has split a number or a name, put that in quotation marks"
        message = "this row has more cells than the header has titles"
        super().__init__(error("bad-table-file", Place(path, row[0]), message, hint))
        self.row, self.position = row, position


def read_sheet(lines: Iterable[str], path: str, expected: Collection[str] = ()) -> Sheet:
    """`expected` titles help to tell the header from lines above it. Raises DiagnosticError, as its rows may."""
    lines = iter(lines)
    top = list(islice(lines, _LINES_ABOVE_HEADER + _ROWS_THAT_MUST_FIT))
    if _JSON.match("".join(top)):
        hint = "save its scores as CSV. For the output of an evaluation harness, use `mechatlas import`"
        raise DiagnosticError(error("bad-table-file", Place(path), "this file is JSON, not a table", hint))
    delimiter, line = _find_header(top, {*NAME_TITLES, *map(column_key, expected)}, path)
    rows = _rows(chain(top[line - 1 :], lines), delimiter, path, line)
    titles = [title.strip() for title in next(rows)[1]]
    sample = list(islice(rows, SAMPLE_ROWS))
    while not titles[-1]:
        titles.pop()
    if _has_row_names(titles, sample, may_be_split=delimiter == "," and not top[line - 1].startswith('"')):
        titles.insert(0, "")
    sample = list(_fitted(sample, len(titles), path))
    return Sheet(path, delimiter, (line, titles), sample, chain(sample, _fitted(rows, len(titles), path)))


def _find_header(top: list[str], expected: set[str], path: str) -> tuple[str, int]:
    """The delimiter and the line: the row with the most expected titles, and then the first that those below it fit."""
    candidates = []
    # Spaces come last: R's `write.table` uses them, but so does any title.
    for preference, delimiter in enumerate(",;\t "):
        rows = list(_rows(top, delimiter, path, 1, strict=False))
        for index, (line, cells) in enumerate(rows[:_LINES_ABOVE_HEADER]):
            widths = [len(below) for _, below in rows[index + 1 : index + 1 + _ROWS_THAT_MUST_FIT]]
            fitting = sum(width > 1 and width - len(cells) in (0, 1) for width in widths)
            if delimiter == " " and (fitting < len(widths) or any(re.search("[,;\t]", cell) for cell in cells)):
                continue
            known = len(expected & set(map(column_key, cells)))
            is_wide = any(map(str.strip, cells[1:]))
            candidates.append((known, fitting * 2 > len(widths), is_wide, -line, -preference, delimiter))
    if not candidates:
        hint = "give it a header, and rows of scores below that"
        raise DiagnosticError(error("bad-table-file", Place(path), "this table is empty", hint))
    *_, negated_line, _, delimiter = max(candidates)
    return delimiter, -negated_line


def _rows(lines: Iterable[str], delimiter: str, path: str, first: int, *, strict: bool = True) -> Iterator[SheetRow]:
    """Quotation marks are checked only from the header down, since a line above it may have any."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = first
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield line, cells
            line = first + reader.line_num
    except csv.Error as failure:
        if strict:
            message = "a quotation mark in this row is not closed, or has text straight after it"
            hint = "save the table again from a spreadsheet program, or remove the quotation marks"
            if "field limit" in str(failure):
                message = f"a cell in this row has over {csv.field_size_limit():,} characters"
                hint = "close its quotation mark, or save the table without that column"
            raise DiagnosticError(error("bad-table-file", Place(path, line), message, hint)) from None


def _has_row_names(titles: list[str], sample: list[SheetRow], *, may_be_split: bool) -> bool:
    """R's `write.table` starts each row with its name, and leaves that column out of the header."""
    rows = [cells for _, cells in sample]
    if not all(len(cells) == len(titles) + 1 for cells in rows) or not any(cells[-1].strip() for cells in rows):
        return False
    if may_be_split and all(re.search(r",[-+]?\d+,\d+%?(?:,|$)", ",".join(cells)) for cells in rows):
        return False
    names = {cells[0] for cells in rows}
    has_name_column = any(column_key(title) in NAME_TITLES for title in titles)
    return len(names) == len(rows) and (not has_name_column or all(map(str.isdigit, names)))


def _fitted(rows: Iterable[SheetRow], width: int, path: str) -> Iterator[SheetRow]:
    for row in rows:
        line, cells = row
        if len(cells) == width:
            yield row
        elif spare := next((position for position in range(width, len(cells)) if cells[position].strip()), None):
            raise SpareCellError(path, row, spare)
        else:
            yield line, (cells + [""] * width)[:width]
