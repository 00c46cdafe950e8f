"""`mechatlas check`."""

import os
from pathlib import Path

import click

from mechatlas import load
from mechatlas.cli.job import atlas_folder
from mechatlas.garbage import keep_for_good, without_collecting
from mechatlas.render import problems
from mechatlas.wording import count


@click.command()
@atlas_folder
@click.option("--format", "style", type=click.Choice(["text", "json", "github"]), default="text", show_default=True)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(root: Path, style: str, strict: bool) -> None:
    """Report every problem in the atlas."""
    with without_collecting():
        atlas = load(root)
        keep_for_good()
    if style == "json":
        click.echo(problems.as_json(atlas.diagnostics))
    else:
        folder = _from_workspace(root)
        for problem in atlas.diagnostics:
            text = problems.as_text(problem, atlas.sources) + "\n" if style == "text" else None
            click.echo(text or problems.as_annotation(problem, folder))
        sizes = count(len(atlas.cards), "card"), count(len(atlas.terms), "term"), count(len(atlas.references), "work")
        checked = "" if atlas.errors else " in {}, {} and {}".format(*sizes)
        click.echo(f"Found {problems.tally(atlas.diagnostics)}{checked}.", err=style == "github")
    if atlas.errors or (strict and atlas.diagnostics):
        raise SystemExit(1)


def _from_workspace(root: Path) -> str:
    """GitHub places an annotation by its path from the repository's root, which need not be the atlas's."""
    workspace = os.environ.get("GITHUB_WORKSPACE")
    if workspace and root.resolve().is_relative_to(Path(workspace).resolve()):
        return root.resolve().relative_to(Path(workspace).resolve()).as_posix()
    return ""
