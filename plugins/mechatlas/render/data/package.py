"""`datapackage.json`, by version 1 of Frictionless's Data Package and Table Schema."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from mechatlas import paths
from mechatlas.atlas import Atlas
from mechatlas.render.data.columns import DataColumn
from mechatlas.render.data.contents import HOW_TO_COUNT, DataFile, data_files, description, license_url
from mechatlas.render.data.lines import fields_on_lines, line, listed
from mechatlas.views.overview import caution
from mechatlas.views.site_info import SiteInfo

_ABOUT_CELLS = "An empty cell is a missing value. Text that a spreadsheet would run as a formula has `'` before it."


def data_package(atlas: Atlas, site_info: SiteInfo, plots: Iterable[DataFile]) -> bytes:
    about = [description(atlas), caution(atlas.reading_order, atlas), HOW_TO_COUNT, _ABOUT_CELLS]
    fields = {
        "name": _as_name(site_info.name) or "atlas",
        "title": site_info.name,
        "description": "\n\n".join(filter(None, about)),
        "homepage": site_info.address_of(paths.OVERVIEW),
        "version": site_info.editions.own,
        "date": atlas.as_of,
        "licenses": _licenses(atlas, site_info),
        "copyright": site_info.copyright,
        "contributors": site_info.author and [{"title": site_info.author, "role": "author"}],
    }
    resources = listed(_resources([*data_files(atlas), *plots]))
    return fields_on_lines({**{name: line(value) for name, value in fields.items() if value}, "resources": resources})


def _licenses(atlas: Atlas, site_info: SiteInfo) -> list[dict[str, str | None]]:
    """A licence is never guessed from the site's notice. That is given as it is, with the page that shows it."""
    if atlas.license:
        return [{"name": atlas.license, "path": license_url(atlas)}]
    page = site_info.address_of(paths.DATA) or "index.html"
    return [{"title": site_info.copyright, "path": page}] if site_info.copyright else []


def _resources(files: Iterable[DataFile]) -> Iterator[bytes]:
    taken: set[str] = set()
    schemas: dict[str, bytes] = {}  # By what a file holds, since thousands of plots have the same.
    for position, file in enumerate(files):
        path = PurePosixPath(file.name)
        name = _as_name(str(path.with_suffix("") if file.columns else path))
        # Two ids may differ only in letters that a name cannot have.
        taken.add(name := f"{name}-{position}" if name in taken else name)
        resource: dict[str, object] = {
            "name": name,
            "path": file.name,
            "description": file.holds,
            "format": path.suffix[1:],
            "mediatype": file.media_type,
            "encoding": "utf-8",
        }
        if not file.columns:
            yield line(resource)
            continue
        if file.holds not in schemas:
            schemas[file.holds] = line({"fields": [_field(*column) for column in file.columns.items()], **_keys(file)})
        table = line(resource | {"profile": "tabular-data-resource"})
        yield b'%b, "schema": %b}' % (table.removesuffix(b"}"), schemas[file.holds])


def _field(name: str, column: DataColumn) -> dict[str, object]:
    constraints = {"constraints": {"enum": column.values}} if column.values else {}
    return {"name": name, "type": column.type, "description": column.meaning, **constraints}


def _keys(file: DataFile) -> dict[str, object]:
    if file.path in (paths.RESULTS_CSV, paths.SCORES_CSV):
        return {"foreignKeys": [{"fields": ["card"], "reference": {"resource": "cards", "fields": ["id"]}}]}
    return {"primaryKey": ["id"]} if file.path == paths.CARDS_CSV else {}


def _as_name(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", plain))
