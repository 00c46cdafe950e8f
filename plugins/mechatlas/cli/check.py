"""`mechatlas check`."""

import os
from dataclasses import replace
from pathlib import Path

import click

from mechatlas.authoring.editions.tags import unarchived_tags
from mechatlas.cache import Cache
from mechatlas.cli.common import atlas_folder
from mechatlas.cli.pdf import with_pdf_warnings
from mechatlas.disk import load_from
from mechatlas.disk.config import read_settings
from mechatlas.disk.store import user_store
from mechatlas.garbage_collection import skip_collection_at_exit
from mechatlas.render.diagnostics import as_annotation, as_json, as_text, tally
from mechatlas.upgrade.signs import with_upgrade_message
from mechatlas.versions.editions_folder import read_archives
from mechatlas.versions.git import GitError
from mechatlas.wording import count


@click.command()
@atlas_folder
@click.option("--format", "style", type=click.Choice(["text", "json", "github"]), default="text", show_default=True)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(root: Path, style: str, strict: bool) -> None:
    """Report every problem in the atlas."""
    skip_collection_at_exit()
    settings = read_settings(root)
    atlas = with_pdf_warnings(load_from(settings, cache=Cache(user_store())), settings)
    atlas = replace(atlas, diagnostics=[*atlas.diagnostics, *read_archives(settings)[1]])
    atlas = with_upgrade_message(atlas, settings, _tags_to_archive(root))
    if style == "json":
        click.echo(as_json(atlas.diagnostics))
    else:
        folder = _from_workspace(root)
        for diagnostic in atlas.diagnostics:
            text = as_text(diagnostic, atlas.sources) + "\n" if style == "text" else None
            click.echo(text or as_annotation(diagnostic, folder))
        sizes = count(len(atlas.cards), "card"), count(len(atlas.terms), "term"), count(len(atlas.references), "work")
        checked = "" if atlas.errors else " in {}, {} and {}".format(*sizes)
        click.echo(f"Found {tally(atlas.diagnostics)}{checked}.", err=style == "github")
    if atlas.errors or (strict and atlas.errors_and_warnings):
        raise SystemExit(1)


def _tags_to_archive(root: Path) -> list[str]:
    """A check is of the atlas, so a repository that git refuses to read does not stop it."""
    try:
        return unarchived_tags(root)
    except GitError:
        return []


def _from_workspace(root: Path) -> str:
    """GitHub places an annotation by its path from the repository's root, which need not be the atlas's."""
    workspace = os.environ.get("GITHUB_WORKSPACE")
    if workspace and root.resolve().is_relative_to(Path(workspace).resolve()):
        return root.resolve().relative_to(Path(workspace).resolve()).as_posix()
    return ""
