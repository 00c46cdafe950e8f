"""The files in `entries/results/`, by the names that cards give them. `table/` reads what is in one."""

import re
from pathlib import PurePosixPath

from mechatlas.diagnostics import Diagnostic, DiagnosticError, Place, error, excerpt, nearest
from mechatlas.immutable import immutable
from mechatlas.loader.reader import MEGABYTE, FileReader
from mechatlas.source import Source

TABLES_FOLDER = "results"
_SUFFIXES = (".csv", ".tsv", ".txt", ".json", ".jsonl")
"""JSON is no table, but whoever names such a file is told so."""


@immutable()
class TableFiles:
    """Each file's text, or why it has none. That is reported only if a card names the file."""

    folder: str = f"entries/{TABLES_FOLDER}"
    files: tuple[tuple[str, Source | Diagnostic], ...] = ()

    def source(self, name: str, named_at: Place) -> Source:
        files = dict(self.files)
        found = files.get(name.removeprefix(f"{self.folder}/").removeprefix(f"{TABLES_FOLDER}/"))
        if isinstance(found, Source):
            return found
        if found:
            raise DiagnosticError(found)
        if re.search(r"\.(xlsx?|ods|numbers)$", name, re.IGNORECASE):
            message, hint = "a table must be a CSV file", f"save the sheet as CSV in `{self.folder}/`, and name that"
        else:
            close = nearest(name, files)
            message = f"there is no table `{excerpt(name)}` in `{self.folder}/`"
            hint = f"did you mean `{close}`?" if close else "put the CSV file in that folder, and give only its name"
        raise DiagnosticError(error("unknown-table", named_at, message, hint))


def read_table_files(reader: FileReader, folder: PurePosixPath, paths: list[PurePosixPath]) -> TableFiles:
    def text_of(path: PurePosixPath) -> Source | Diagnostic:
        return reader.source(path, MEGABYTE) or reader.diagnostics.pop()

    inside = [path for path in paths if path.suffix.lower() in _SUFFIXES and path.is_relative_to(folder)]
    name = reader.place(folder).path
    return TableFiles(name, tuple((reader.place(path).path.removeprefix(f"{name}/"), text_of(path)) for path in inside))
