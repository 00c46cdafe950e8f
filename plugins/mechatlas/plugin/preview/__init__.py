"""Live preview: it shows what a clean build would, or why there is none.

Nothing that was rendered outlives a change. A rebuild is quick because it leaves out the pages that nobody has open,
and those are built when they are asked for.
"""

import errno
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer

from mechatlas.plugin.preview.app import App
from mechatlas.plugin.preview.builds import Builds
from mechatlas.plugin.preview.saving import Saving
from mechatlas.settings import Settings


def take_over(
    server: LiveReloadServer,
    config: MkDocsConfig,
    rebuild: Callable[[], None],
    inputs: Callable[[], Iterable[Path]],
    settings: Callable[[], Settings],
) -> Builds:
    """MkDocs' server keeps its socket, and its watch on the files of other plugins. Requests and rebuilds are ours."""
    builds = Builds(rebuild, Path(config.site_dir), inputs)
    server.builder = builds.rebuild
    server.set_app(App(builds, server.mount_path, Saving(settings)))
    for path in (config.docs_dir, config.config_file_path):
        with suppress(KeyError):
            server.unwatch(path)
    return builds


def require_free_port(config: MkDocsConfig) -> None:
    """MkDocs would find out only after the first build."""
    host, port = config.dev_addr
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as failure:
        reason = "is in use, perhaps by another preview" if failure.errno == errno.EADDRINUSE else "cannot be opened"
        ways = "`mechatlas serve --port NUMBER` or `mkdocs serve --dev-addr HOST:NUMBER`"
        raise Abort(f"Port {port} of {host} {reason}. Choose another, with {ways}.") from None
