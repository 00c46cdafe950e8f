"""Commands in the tests' own process, which saves each run the seconds that Python takes to import them."""

import logging
from contextlib import chdir
from subprocess import CompletedProcess
from unittest.mock import patch

from click.testing import CliRunner
from mkdocs.__main__ import cli
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme

from mechatlas.plugin.theme_templates import COMPILED_TEMPLATES


def mkdocs_build(*arguments, cwd):
    with chdir(cwd):
        result = invoke(cli, ["build", *arguments])
    return CompletedProcess(arguments, result.exit_code, result.stdout, result.stderr)


def invoke(command, arguments, **options):
    """MkDocs keeps its plugins and its log's handlers for as long as the process lives, so each run starts anew."""
    dict(MkDocsConfig._schema)["plugins"].plugin_cache.clear()
    log = logging.getLogger("mkdocs")
    before = list(log.handlers), log.propagate
    try:
        with patch.object(Theme, "get_env", _with_compiled_templates):
            return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False, **options)
    finally:
        log.handlers, log.propagate = before


def _with_compiled_templates(theme, get_env=Theme.get_env):
    """Compiling the theme is half of a small build, so builds share the result as a live preview's do."""
    environment = get_env(theme)
    environment.bytecode_cache = COMPILED_TEMPLATES
    return environment
