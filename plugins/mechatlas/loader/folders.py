"""Everything that an atlas's folders hold, read but not yet linked."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any, TypeVar

from mechatlas.cache import Cache, Store
from mechatlas.diagnostics import Diagnostic, error, nearest, warning
from mechatlas.immutable import immutable
from mechatlas.loader import scalars
from mechatlas.loader.document import Document
from mechatlas.loader.files import Files
from mechatlas.loader.pages import read_pages
from mechatlas.loader.reader import MEGABYTE, FileReader
from mechatlas.loader.record_files import YAML_SUFFIXES, RecordFiles, read_folder, read_listing, report_skipped
from mechatlas.loader.records import Lookups
from mechatlas.loader.stored_library import StoredLibrary
from mechatlas.loader.subject import read_subject, subject_files
from mechatlas.loader.svg import read_figure
from mechatlas.loader.tables import TABLES_FOLDER, read_table_files
from mechatlas.model.glossary import LocatorFigure
from mechatlas.model.kinds import CARD, GROUP, KINDS, STRUCTURE, Kind
from mechatlas.model.record import Record, spelling
from mechatlas.model.subject import SUBJECT_FILE, UNKNOWN_SUBJECT, Subject
from mechatlas.settings import Settings
from mechatlas.source import Source, encoding_notice
from mechatlas.wording import series

R = TypeVar("R", bound=Record)

MAX_BIBTEX = 100 * MEGABYTE


@immutable()
class Contents:
    subject_file: Document[Subject]
    files: Mapping[Kind[Any], RecordFiles[Any]]
    figures: dict[str, LocatorFigure]
    figure_credit: str | None
    library: StoredLibrary
    library_is_whole: bool
    pages: dict[str, Source]
    """The Markdown pages, by their path inside the docs folder."""
    sources: dict[str, Source]
    diagnostics: list[Diagnostic]

    def __getitem__(self, kind: Kind[R]) -> RecordFiles[R]:
        return self.files[kind]

    @property
    def subject(self) -> Subject:
        return self.subject_file.content or UNKNOWN_SUBJECT

    @property
    def documents(self) -> dict[str, Document[object]]:
        """Each under a name of its own."""
        return {"subject": self.subject_file} | {
            f"{kind.name} {name}": document
            for kind, files in self.files.items()
            for name, document in files.documents.items()
        }


def read_folders(files: Files, settings: Settings, cache: Cache) -> Contents:
    reader = FileReader(files)
    entries, glossary = reader.folder(settings.entries), reader.folder(settings.glossary)
    glossary_files = list(reader.files(glossary))
    figure_files = dict.fromkeys(path for path in glossary_files if path.is_relative_to(glossary / "figures"))
    entry_files = list(reader.files(entries))
    tables = read_table_files(reader, entries / TABLES_FOLDER, entry_files)
    table_paths = set(reader.sources)  # A card reports on the tables that it reads.
    bib_sources = _bibliographies(reader, reader.folder(settings.bibliography), cache)
    library = cache.call(StoredLibrary, tuple(filter(None, bib_sources)), cache.store)
    subject_paths = subject_files(glossary, glossary_files)
    subject = read_subject(reader, subject_paths, cache)
    lookups = Lookups(tables, tuple(library.aliases.items()), subject.content or UNKNOWN_SUBJECT)
    records = _read_kinds(reader, cache, "entries", entries, entry_files, lookups)
    term_files = [path for path in glossary_files if path not in figure_files and path not in subject_paths]
    records |= _read_kinds(reader, cache, "glossary", glossary, term_files, lookups)
    if not subject.content:  # Which fields a card may have is not known, so what seems wrong with one may not be.
        records[CARD] = RecordFiles({card_id: Document() for card_id in records[CARD].documents}, {}, records[CARD].ids)
    if missing := _missing_entries(reader, entries, records):
        reader.diagnostics.append(missing)
        records[GROUP] = RecordFiles(ids=None)
    credit = glossary / "figures" / "credit.txt"
    credit_source = reader.source(credit) if credit in figure_files else None
    notices = (encoding_notice(source) for path, source in reader.sources.items() if path not in table_paths)
    reader.diagnostics.extend(filter(None, notices))
    return Contents(
        subject_file=subject,
        files=records,
        figures=_figures(reader, cache, figure_files, records[STRUCTURE].ids or ()),
        figure_credit=scalars.line_of_text(credit_source.text) or None if credit_source else None,
        library=library,
        library_is_whole=all(bib_sources),
        pages=read_pages(reader, settings),
        sources=reader.sources,
        diagnostics=reader.diagnostics,
    )


def _read_kinds(
    reader: FileReader, cache: Cache, home: str, folder: PurePosixPath, paths: list[PurePosixPath], lookups: Lookups
) -> dict[Kind[Any], RecordFiles[Any]]:
    """The records under `entries/` or `glossary/`. Lists take their files first, since one lies among the cards."""
    kinds, files = [kind for kind in KINDS if kind.home == home], {}
    for kind in sorted(kinds, key=lambda kind: not kind.is_list):
        target = folder / kind.path
        if kind.is_list:
            names = [target.stem + suffix for suffix in YAML_SUFFIXES]
            own = [path for path in paths if path.name.lower() in names and path.parent == folder]
            files[kind] = read_listing(reader, cache, own, kind)
        else:
            own = [path for path in paths if path.parts[: len(target.parts)] == target.parts]
            files[kind] = read_folder(reader, cache, target, own, kind, lookups)
        taken = set(own)
        paths = [path for path in paths if path not in taken]
    strays = [path for path in paths if path.suffix.lower() in YAML_SUFFIXES]
    folders = [f"`{kind.path}/`" for kind in kinds if not kind.is_list]
    lists = [f"`{kind.path}`" for kind in kinds if kind.is_list]
    lists += [f"`{SUBJECT_FILE}`"] if home == "glossary" else []
    for path in strays:
        report_skipped(reader, path, f"move it into {series(folders, 'or')}, or call it {series(lists, 'or')}")
    # Links to a stray file are not reported as well.
    stray_ids = {spelling(path.stem) for path in strays}
    return {kind: read if read.ids is None else replace(read, ids=read.ids | stray_ids) for kind, read in files.items()}


def _missing_entries(
    reader: FileReader, entries: PurePosixPath, files: Mapping[Kind[Any], RecordFiles[Any]]
) -> Diagnostic | None:
    if not reader.is_folder(entries):
        hint = "create it, or run this in the folder of an atlas"
        return error("missing-file", reader.place(entries), "this folder does not exist", hint)
    if files[CARD].documents and files[GROUP] == RecordFiles():
        hint = "create it, with two lines for each group: `- id: declarative` and `  title: Declarative`"
        return error("missing-file", reader.place(entries / GROUP.path), "the list of groups does not exist", hint)
    return None


def _figures(
    reader: FileReader, cache: Cache, paths: Iterable[PurePosixPath], structures: Collection[str]
) -> dict[str, LocatorFigure]:
    figures = {}
    for path in paths:
        if path.suffix.lower() != ".svg" or (svg := reader.data(path, MEGABYTE)) is None:
            continue
        place = reader.place(path)
        structure = spelling(PurePosixPath(place.path).stem)
        figure = cache.call(_stored_figure, svg, place.path, cache.store)
        if isinstance(figure, Diagnostic):
            reader.diagnostics.append(figure)
        elif structure in structures:
            figures[structure] = figure
        else:
            close = nearest(structure, structures)
            hint = f"did you mean `{close}.svg`?" if close else "name it after a structure's id, or remove it"
            reader.diagnostics.append(warning("unused-figure", place, "no structure has this figure's id", hint))
    return figures


def _stored_figure(svg: bytes, path: str, store: Store) -> LocatorFigure | Diagnostic:
    def read() -> tuple[list[LocatorFigure], list[Diagnostic]]:
        """A store could not tell the two kinds apart."""
        found = read_figure(svg, path)
        return ([], [found]) if isinstance(found, Diagnostic) else ([found], [])

    figures, errors = store.result(tuple[list[LocatorFigure], list[Diagnostic]], ("figure", path, svg), read)
    return figures[0] if figures else errors[0]


def _bibliographies(reader: FileReader, folder: PurePosixPath, cache: Cache) -> list[Source | None]:
    """None stands for a file that could not be read."""
    sources = []
    allowance = MAX_BIBTEX
    for path in reader.files(folder):
        if path.suffix.lower() == ".bib":
            sources.append(source := reader.source(path, allowance, cache))
            allowance -= reader.size(path) if source else 0
        elif re.search(r"\.(bib\W|(bibtex|biblatex|ris|nbib|enw)$)", path.name, re.IGNORECASE):
            message = "only BibTeX files whose names end in `.bib` are read"
            hint = "rename it if it is BibTeX; otherwise export it again as BibTeX"
            reader.diagnostics.append(warning("skipped-file", reader.place(path), message, hint))
    return sources
