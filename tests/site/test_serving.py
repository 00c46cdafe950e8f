"""Live preview, with a real server."""

import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from benchmark.loopback import free_port

CARD_URL = "mechanisms/route-habits/"


@contextmanager
def previewing(folder):
    port = free_port()
    with (folder.root.parent / "serve.log").open("w") as log:
        command = [sys.executable, "-m", "mechatlas", "serve", folder.root, "--port", str(port)]
        server = subprocess.Popen(command, stdout=log, stderr=log)

    def shows(path, words):
        text = ""
        for _ in range(600):
            assert server.poll() is None
            try:
                with urlopen(f"http://127.0.0.1:{port}/{path}", timeout=60) as reply:
                    text = reply.read().decode()
            except HTTPError as refusal:
                text = f"status {refusal.code}"
            except OSError:
                pass
            if words in text:
                return text
            time.sleep(0.1)
        raise AssertionError(f"{path} never showed {words!r}: {text[:500]}")

    try:
        yield shows
    finally:
        server.terminate()
        server.wait()


def test_the_preview_follows_every_folder_and_recovers_from_mistakes(folder):
    folder.edit("mechatlas]", "{mechatlas: {pdf: true}}]", "mkdocs.yml")
    folder.edit("task: adapted", "task: adaptd")
    with previewing(folder) as shows:
        problem = shows(CARD_URL, "entries/route-habits.yml:50:11")
        assert "did you mean `adapted`" in problem
        assert "livereload" in problem
        folder.edit("adaptd", "adapted")
        assert ".pdf" not in shows(CARD_URL, "Route Habits in AI")
        folder.edit("A long curved", "A slender", "glossary/anatomy/caudate-nucleus.yml")
        shows(CARD_URL, "A slender nucleus")
        (folder.root / "glossary").rename(folder.root / "away")
        shows(CARD_URL, "unknown-term")
        (folder.root / "away").rename(folder.root / "glossary")
        shows(CARD_URL, "A slender nucleus")
        folder.edit("{1998}", "{1999}", "bibliography/references.bib")
        shows(CARD_URL, "Tarvane, 1999")
        folder.write("entries/echoes.yml", folder.read("entries/afterimages.yml").replace("Afterimages", "Echoes"))
        shows("mechanisms/echoes/", "Echoes in Humans")
        (folder.root / "entries/echoes.yml").unlink()
        shows("mechanisms/echoes/", "status 404")
        folder.edit("@quillby2004", "@nobody")
        shows("anatomy/striatum/", "unknown-citation")
        folder.edit("@nobody", "@quillby2004")
        shows("anatomy/striatum/", "enter the basal ganglia")
    assert "Traceback" not in (folder.root.parent / "serve.log").read_text()


@pytest.mark.parametrize(
    ("name", "slip", "told"),
    [
        ("mkdocs.yml", "copyright: [", "error parsing the configuration"),
        ("own/partials/comments.html", "{% if %}", "comments.html:2: Expected an expression"),
    ],
)
def test_a_slip_in_the_configuration_is_told_plainly_and_can_be_mended(folder, name, slip, told):
    folder.write("own/partials/comments.html", "<!-- Ours -->\n")
    theme = "theme: {name: material, custom_dir: own}\nwatch: [own]\n"
    folder.write("mkdocs.yml", f"site_name: A\nplugins: [search, mechatlas]\n{theme}")
    log, sound = folder.root.parent / "serve.log", folder.read(name)
    with previewing(folder) as shows:
        shows(CARD_URL, "Route Habits in AI")
        for attempt in range(120):  # The watcher may not have had its first look yet.
            folder.write(name, f"{sound}{slip}{attempt}\n")
            time.sleep(1)
            if told in log.read_text():
                break
        folder.write(name, f"{sound}copyright: Mended\n")
        shows(CARD_URL, "Mended")
    assert told in log.read_text()
    assert "Traceback" not in log.read_text()
