"""A commented file to fill in. Its required fields are empty, so it cannot be published as it is."""

import datetime
import os
from importlib import resources
from pathlib import Path
from string import Template
from typing import Literal

from mechatlas import wording
from mechatlas.authoring import AuthoringError
from mechatlas.model.card import Card, Group
from mechatlas.model.glossary import KeyTerm, Structure
from mechatlas.read.disk import Disk
from mechatlas.read.filing import id_of
from mechatlas.read.folders import read_folders
from mechatlas.read.layout import Layout
from mechatlas.read.scalars import BadValueError

Kind = Literal["card", "structure", "term"]


def write_starter(layout: Layout, kind: Kind, name: str, today: datetime.date) -> Path:
    record, folder = {
        "card": (Card, layout.root / layout.entries),
        "structure": (Structure, layout.root / layout.glossary / "anatomy"),
        "term": (KeyTerm, layout.root / layout.glossary / "terms"),
    }[kind]
    try:
        record_id = id_of(name.removesuffix(".yml").removesuffix(".yaml"), record)
    except BadValueError as bad:
        raise AuthoringError(f"{bad.message}: {bad.hint}") from None
    shelf = read_folders(layout)
    if record_id in (shelf.cards if kind == "card" else shelf.structures.keys() | shelf.key_terms.keys()):
        raise AuthoringError(f"`{record_id}` exists already, and has been left as it is")
    if not Disk(layout).is_inside(folder):
        raise AuthoringError(f"{folder} is a link to somewhere outside the atlas")
    words = record_id.replace("-", " ")
    text = Template(resources.files(__package__).joinpath("starters", f"{kind}.yml").read_text("utf-8")).substitute(
        title=words.title(),
        name=wording.sentence_case(words),
        groups=", ".join(group.id for group in shelf.groups.every(Group) if not group.groups) or "(none yet)",
        month=f"{today:%Y-%m}",
    )
    if (schema := layout.root / "schema" / f"{kind}.json").is_file():
        text = f"# yaml-language-server: $schema={Path(os.path.relpath(schema, folder)).as_posix()}\n{text}"
    path = folder / f"{record_id}.yml"
    folder.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8", newline="\n") as file:
        file.write(text)
    return path
