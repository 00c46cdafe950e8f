"""The files of one kind of record: which of them count, which id each gives, and which were meant to count."""

import re
from collections.abc import Sequence
from dataclasses import field
from pathlib import PurePosixPath
from typing import Any, Generic, TypeVar

from mechatlas.cache import Cache
from mechatlas.diagnostics import Place, error
from mechatlas.immutable import immutable
from mechatlas.loader import scalars
from mechatlas.loader.document import Document
from mechatlas.loader.reader import MEGABYTE, FileReader
from mechatlas.loader.records import Lookups, read_list, read_record
from mechatlas.model.kinds import Kind
from mechatlas.model.record import Record, spelling

R_co = TypeVar("R_co", bound=Record, covariant=True)
R = TypeVar("R", bound=Record)

YAML_SUFFIXES = (".yml", ".yaml")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_RECORD_LINE = re.compile(rb"^(title|group|as_of|rating|name|summary):", re.MULTILINE)


@immutable()
class RecordFiles(Generic[R_co]):
    documents: dict[str, Document[Any]] = field(default_factory=dict)
    """By the file's id. An unreadable file has an empty document, so that links to it are not reported as well."""
    records: dict[str, R_co] = field(default_factory=dict)
    """Those that were read without an error, by id."""
    ids: frozenset[str] | None = frozenset()
    """Those of broken records too. None if a broken list hides them."""


def read_folder(
    reader: FileReader,
    cache: Cache,
    folder: PurePosixPath,
    paths: Sequence[PurePosixPath],
    kind: Kind[R],
    lookups: Lookups,
) -> RecordFiles[R]:
    documents: dict[str, Document[R]] = {}
    places: dict[str, Place] = {}
    unread = []
    for path in paths:
        place = reader.place(path)
        name = PurePosixPath(place.path).name
        if path.parent != folder or path.suffix.lower() not in YAML_SUFFIXES:
            if stem := _misnamed(reader, path, name):
                hint = f"make it `{reader.place(folder).path}/{stem}.yml`, or move it out of this folder"
                report_skipped(reader, path, hint)
                unread.append(spelling(stem))
            continue
        try:
            record_id = id_of(PurePosixPath(name).stem, kind)
        except scalars.BadValueError as bad:
            reader.diagnostics.append(error(bad.code, place, bad.message, f"rename the file: {bad.hint}"))
            unread.append(spelling(PurePosixPath(name).stem))
            continue
        if record_id in places:
            message = f"this file and {places[record_id].path} both have the id `{record_id}`"
            reader.diagnostics.append(error("duplicate-id", place, message, "rename or remove one of them"))
            continue
        places[record_id] = place
        source = reader.source(path)
        documents[record_id] = cache.call(read_record, source, kind.model, record_id, lookups) if source else Document()
    records = {record_id: document.content for record_id, document in documents.items() if document.content}
    documents = {record_id: Document() for record_id in unread} | documents
    return RecordFiles(documents, records, frozenset(documents))


def read_listing(reader: FileReader, cache: Cache, paths: Sequence[PurePosixPath], kind: Kind[R]) -> RecordFiles[R]:
    """`paths` are the files that have the list's name, of which there should be one at most."""
    if not paths:
        return RecordFiles()
    if len(paths) > 1:
        message = f"this file and {reader.place(paths[0]).path} both list the {kind.noun}s"
        reader.diagnostics.append(error("duplicate-id", reader.place(paths[1]), message, "keep one of them"))
        return RecordFiles(ids=None)
    source = reader.source(paths[0])
    document: Document[Any] = cache.call(read_list, source, kind.model) if source else Document()
    if document.content is None:
        return RecordFiles({kind.name: document}, ids=None)
    records = {record.id: record for record in document.content}
    nested: list[Any] = document.every(kind.model)
    return RecordFiles({kind.name: document}, records, frozenset(record.id for record in nested))


def id_of(stem: str, kind: Kind[Record]) -> str:
    record_id = scalars.identifier(stem)
    if record_id in kind.reserved_ids:
        raise scalars.BadValueError(f"the name `{record_id}` is reserved for the site", "choose another id", "bad-id")
    if _WINDOWS_DEVICE.fullmatch(record_id):
        raise scalars.BadValueError(f"Windows allows no file called `{record_id}`", "choose another id", "bad-id")
    return record_id


def _misnamed(reader: FileReader, path: PurePosixPath, name: str) -> str | None:
    """The stem of a file that looks like a record, but whose name or folder would have it skipped."""
    if named := re.match(r"(.+?)[., ](ya?ml|ym|yl|yam|ylm)(\W|$)", name, re.IGNORECASE):
        return named[1]
    is_small_text = path.suffix.lower() in ("", ".txt", ".md") and 0 < reader.size(path) < MEGABYTE
    data = reader.data(path, MEGABYTE) if is_small_text else None
    return PurePosixPath(name).stem if len(set(_RECORD_LINE.findall(data or b""))) > 1 else None


def report_skipped(reader: FileReader, path: PurePosixPath, hint: str) -> None:
    message = "this looks like part of the atlas, but its name or its folder keeps it from being read"
    reader.diagnostics.append(error("skipped-file", reader.place(path), message, hint))
