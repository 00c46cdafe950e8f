"""Running Typst: in this process, or in one of its own.

That process runs this file as a script, so it imports nothing from the package, which is slow to import.
"""

import os
import pickle
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import astuple, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from mechatlas.immutable import immutable

if TYPE_CHECKING:
    import typst

_HERE = Path(__file__).parent


class CompileError(Exception):
    pass


@immutable()
class Fonts:
    """The fonts to use besides those that come with the package."""

    folders: tuple[Path, ...] = ()
    system: bool = False


@immutable()
class Job:
    template: str
    inputs: Mapping[str, str]
    fonts: Fonts
    date: str | None = None
    data: str = ""
    """The template's `data.json`. It is not among `inputs`, since a change in those empties Typst's cache."""


def compile_pdf(job: Job) -> bytes:
    """Typst releases Python's global lock, so threads that call this run on separate cores."""
    with _project_folder(job) as folder:
        return _compile(job, folder)


def compile_in_subprocess(job: Job) -> bytes:
    """This is not `multiprocessing`, which on Windows and macOS would run the caller's main script again."""
    command = [sys.executable, "-P", __file__]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))}
    with _project_folder(job) as folder:
        arguments = pickle.dumps((astuple(replace(job, data="")), folder))
        process = subprocess.run(command, input=arguments, capture_output=True, env=environment)
    if process.returncode:
        message = process.stderr.decode(errors="replace").strip()
        raise CompileError(message or f"Typst ended with status {process.returncode}, perhaps for lack of RAM")
    return process.stdout


@contextmanager
def _project_folder(job: Job) -> Iterator[Path]:
    """Files that Typst is handed in memory are all parsed as source, so the data goes on disk, beside the template."""
    with TemporaryDirectory(prefix="mechatlas-") as folder:
        for file in (_HERE / "template").iterdir():
            shutil.copyfile(file, Path(folder, file.name))
        Path(folder, "data.json").write_bytes(job.data.encode())
        yield Path(folder)


def _compile(job: Job, folder: Path) -> bytes:
    import typst  # It is large, and most commands do not need it.

    compiler = typst.Compiler(folder / job.template, font_paths=_load(job.fonts))
    date = datetime.fromisoformat(job.date or "2000-01-01").replace(tzinfo=UTC)
    try:
        pdf = compiler.compile(format="pdf", sys_inputs=dict(job.inputs), pdf_standards="ua-1", timestamp=date)
    except typst.TypstError as failure:
        raise CompileError(failure.message) from None
    assert isinstance(pdf, bytes)
    return pdf


def _run_piped_job() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would wait until Typst had finished.
    (template, inputs, fonts, *rest), folder = pickle.load(sys.stdin.buffer)
    try:
        sys.stdout.buffer.write(_compile(Job(template, inputs, Fonts(*fonts), *rest), folder))
    except CompileError as failure:
        sys.exit(str(failure))


@cache
def _load(fonts: Fonts) -> "typst.Fonts":
    import typst

    return typst.Fonts(include_system_fonts=fonts.system, font_paths=[_HERE / "fonts", *fonts.folders])


if __name__ == "__main__":
    _run_piped_job()
