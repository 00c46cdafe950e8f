"""A live preview keeps what it can between rebuilds. What it serves must be what a clean build gives."""

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

from mechatlas.render.html.site import Site
from support.folder import CARD, snapshot

BIB, CAUDATE = "bibliography/references.bib", "glossary/anatomy/caudate-nucleus.yml"
OTHER = "entries/afterimages.yml"
TWIN = "@book{twin, author = {Tarvane, Ilse}, title = {Zones}, year = 1998}"

EDITS = {
    "a title": lambda f: f.edit("title: Route Habits", "title: Way Habits"),
    "a label gains a suffix": lambda f: (f.append(BIB, TWIN), f.edit("@quillby2004", "@twin", OTHER)),
    "a new alias": lambda f: f.edit("[caudate]", "[caudate, dentist, roll]", CAUDATE),
    "an alias that moves a link": lambda f: f.edit("[caudate]", "[caudate, nucleus, control]", CAUDATE),
    "a deleted card": lambda f: (f.root / "entries/list-holding.yaml").unlink(),
    "a structure is named anew": lambda f: f.edit("A camera flash", "The caudate", OTHER),
    "a parent's name": lambda f: f.edit("name: Striatum", "name: Stripe", "glossary/anatomy/striatum.yml"),
    "a figure": lambda f: f.edit("An invented drawing", "A sketch", "glossary/figures/caudate-nucleus.svg"),
    "the credit": lambda f: f.append("glossary/figures/credit.txt", "Thanks."),
    "a reason shown on two cards": lambda f: f.edit("Neither needs", "By @dorrance2025, neither needs"),
    "a work is published": lambda f: f.edit("@misc{dorrance2025,", "@article{dorrance2025, journal = {J},", BIB),
    "a score": lambda f: f.edit("score: 71.5", "score: 61.5"),
    "a study's label": lambda f: f.edit("{2026}", "{2027}", BIB),
    "a group's title": lambda f: f.edit("Short-Term", "Brief", "entries/_groups.yml"),
    "a page's heading": lambda f: f.edit("# About", "# Us", "docs/about.md"),
    "the configuration": lambda f: f.append("mkdocs.yml", "copyright: Ours\n"),
}


@pytest.fixture
def rebuild(folder, tmp_path):
    """Builds as `mkdocs serve` does, with one plugin that lives on."""

    def configured():
        return load_config(str(folder.root / "mkdocs.yml"), site_dir=str(tmp_path / "preview"))

    def rebuild():
        build(configured())
        return snapshot(tmp_path / "preview")

    configured().plugins.on_startup(command="serve", dirty=False)
    rebuild()
    return rebuild


@pytest.mark.parametrize("edit", EDITS)
def test_a_rebuild_gives_the_bytes_of_a_clean_build(folder, rebuild, edit):
    before = rebuild()
    EDITS[edit](folder)
    assert rebuild() == snapshot(folder.build()) != before


def test_rebuilds_stay_right_over_a_run_of_edits_and_their_undoing(folder, rebuild):
    first, files = rebuild(), snapshot(folder.root)
    for edit in ("a score", "a title", "a label gains a suffix", "a work is published", "a new alias"):
        EDITS[edit](folder)
        last = rebuild()
    assert last == snapshot(folder.build()) != first
    for name, content in files.items():
        folder.write(name, content)
    assert rebuild() == first


def test_a_changed_word_makes_only_its_own_card_again(folder, rebuild, monkeypatch):
    made, make = [], Site._card
    monkeypatch.setattr(Site, "_card", lambda site, card, url: made.append(card.id) or make(site, card, url))
    folder.edit("dentist", "doctor", CARD)
    assert b"doctor" in rebuild()["mechanisms/route-habits/index.html"]
    assert made == ["route-habits"]
