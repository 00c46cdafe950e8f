"""`mechatlas new`, `mechatlas cite` and `mechatlas init`."""

import datetime
import sys
from pathlib import Path

import click
from platformdirs import user_cache_path

from mechatlas.authoring import references, services
from mechatlas.authoring.new_atlas import write_atlas
from mechatlas.authoring.starter import Kind, write_starter
from mechatlas.cli.job import atlas_folder, layout_of, plain_failures, progress, report, shown, write_whole
from mechatlas.diagnostics import Severity, excerpt
from mechatlas.read.text import Source, decode
from mechatlas.render.problems import harmless

_PASTE = (
    "You can paste its BibTeX instead: run `mechatlas cite -`, paste, and press Ctrl-D (Ctrl-Z and Enter on Windows)."
)


@click.command()
@click.argument("name", metavar="ID")
@atlas_folder
@click.option("--anatomy", is_flag=True, help="Start a brain structure.")
@click.option("--term", is_flag=True, help="Start a key term.")
def new(name: str, root: Path, anatomy: bool, term: bool) -> None:
    """Start a card from a commented file."""
    if anatomy and term:
        raise click.UsageError("choose one of --anatomy and --term")
    kind: Kind = "structure" if anatomy else "term" if term else "card"
    with plain_failures():
        path = write_starter(layout_of(root), kind, name, datetime.date.today())
    click.echo(shown(path))
    progress("Fill it in, then run `mechatlas check` to see what is left.")


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def init(folder: Path) -> None:
    """Start an atlas of your own."""
    with plain_failures():
        write_atlas(folder)
    click.echo(f"The new atlas is in {folder}")
    progress("Go there and run `mechatlas serve` to see it.")


@click.command()
@click.argument("source")
@atlas_folder
@click.option("--doi-url", envvar="MECHATLAS_DOI_URL", default=services.DOI_URL, show_default=True, show_envvar=True)
@click.option(
    "--arxiv-url", envvar="MECHATLAS_ARXIV_URL", default=services.ARXIV_URL, show_default=True, show_envvar=True
)
@click.option("--timeout", type=click.FloatRange(0.1, 600), default=20, show_default=True, help="In seconds.")
def cite(source: str, root: Path, doi_url: str, arxiv_url: str, timeout: float) -> None:
    """Add a work to the bibliography, and print its key.

    SOURCE is a DOI, an arXiv id, the address of either, or - for BibTeX on standard input.
    """
    identifier = references.identify(source)
    if source != "-" and identifier is None:
        raise click.UsageError(f"`{excerpt(source)}` is neither a DOI nor an arXiv id. {_PASTE}")
    layout, pace_file = layout_of(root), user_cache_path("mechatlas") / "last-arxiv-request"
    with plain_failures():
        if identifier is None:
            entries = _pasted()
        elif key := references.Bibliography(layout).find(identifier):
            progress("That work is in the bibliography already.")
            click.echo(key)
            return
        else:
            entries = _fetched(identifier, services.Services(doi_url, arxiv_url, timeout, pace_file))
        # Read after the wait for a service or a paste, so that an edit made meanwhile is kept.
        bibliography = references.Bibliography(layout)
        before = bibliography.content
        keys = bibliography.add(entries)
    if bibliography.content == before:
        progress("That work is in the bibliography already.")
    else:
        write_whole(bibliography.path, bibliography.content)
        progress(f"Added to {shown(bibliography.path)}. Check it there, and give it a `summary` in your own words.")
    click.echo("\n".join(keys))


def _pasted() -> list[references.NewEntry]:
    source = Source("standard input", decode(sys.stdin.buffer.read()))
    entries, problems = references.pasted_entries(source)
    report(problems, {source.path: source})
    if not entries or any(p.severity is Severity.ERROR or p.code == "missing-entry-key" for p in problems):
        raise click.ClickException("nothing was added" if problems else "that is not BibTeX: an entry starts with @")
    return entries


def _fetched(identifier: references.Identifier, sources: services.Services) -> list[references.NewEntry]:
    progress(f"Looking up {identifier.doi or identifier.arxiv_id}…")
    try:
        if identifier.doi:
            text = sources.bibtex_for_doi(identifier.doi)
        else:
            text, published = sources.bibtex_for_arxiv(identifier.arxiv_id or "")
            if published:
                progress(f"arXiv says that it has been published: {harmless(published)}. Cite that, if you read it.")
        entry = references.fetched_entry(text, identifier)
    except services.ServiceError as failure:
        raise services.ServiceError(f"{failure}. {_PASTE}") from None
    return [entry]
