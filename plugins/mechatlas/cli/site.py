"""`mechatlas build` and `mechatlas serve`, which are MkDocs with the atlas found for it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from jinja2 import TemplateError
from mkdocs.commands.build import build as build_site
from mkdocs.commands.serve import serve as serve_site
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from mechatlas import paths
from mechatlas.cli.job import atlas_folder, layout_of, plain_failures
from mechatlas.read.layout import site_config
from mechatlas.render.html.templating import located


@click.command()
@atlas_folder
@click.option("--site-dir", type=click.Path(file_okay=False, path_type=Path), help="Where to put the site.")
@click.option("--no-pdf", is_flag=True, help="Leave out the PDFs, whatever mkdocs.yml says.")
def build(root: Path, site_dir: Path | None, no_pdf: bool) -> None:
    """Build the site."""
    with _mkdocs(root) as config_file:
        config = load_config(config_file, site_dir=str(site_dir.resolve()) if site_dir else None)
        if "mechatlas" not in config.plugins:
            raise click.ClickException("mkdocs.yml does not use the atlas: add `mechatlas` to its `plugins`")
        _refuse_to_empty(Path(config.site_dir), root)
        if no_pdf:
            config.plugins["mechatlas"].config["pdf"] = False
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build_site(config)
        finally:
            config.plugins.on_shutdown()
    click.echo(f"The site is in {config.site_dir}")


@click.command()
@atlas_folder
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
def serve(root: Path, port: int) -> None:
    """Preview the site, and rebuild it as you write."""
    with _mkdocs(root) as config_file:
        serve_site(config_file, livereload=True, dev_addr=f"127.0.0.1:{port}")


@contextmanager
def _mkdocs(root: Path) -> Iterator[str]:
    """Gives the configuration file, shows MkDocs' log, and turns its failures into plain messages."""
    config_file = site_config(root)
    if config_file is None:
        lines = "site_name: My Atlas", "theme: material", "plugins: [search, mechatlas]"
        raise click.ClickException(f"{root} has no mkdocs.yml. These lines are enough:\n\n  " + "\n  ".join(lines))
    layout_of(root)
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(levelname)-7s -  %(message)s"))
    log = logging.getLogger("mkdocs")
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        with plain_failures():
            yield str(config_file.resolve())
    except Abort as aborted:
        raise click.ClickException(aborted.message.strip()) from None
    except (UnicodeDecodeError, TemplateError) as failure:
        # MkDocs has logged which page it was reading.
        raise click.ClickException(f"the site was not built: {located(failure)}") from None
    finally:
        log.removeHandler(handler)


def _refuse_to_empty(site_dir: Path, root: Path) -> None:
    """A build deletes whatever is in its folder, so that must be a site, or nothing."""
    has_files = site_dir.is_dir() and any(not path.name.startswith(".") for path in site_dir.iterdir())
    is_site = (site_dir / paths.ASSETS).is_dir() or site_dir.resolve() == (root / "site").resolve()
    if root.resolve().is_relative_to(site_dir.resolve()) or (has_files and not is_site):
        raise click.ClickException(f"{site_dir} has files that are not a site's, and a build would delete them")
