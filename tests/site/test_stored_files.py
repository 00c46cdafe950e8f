"""A page, a download or a chapter that is kept between runs is the one that would be made now."""

import random
from dataclasses import fields, replace
from importlib import import_module

import pytest

from mechatlas import paths
from mechatlas.cache import NO_STORE, Cache
from mechatlas.disk import load_from
from mechatlas.disk.config import read_settings
from mechatlas.disk.store import user_store
from mechatlas.editor.files import card_files, shared_files
from mechatlas.model.card import Card
from mechatlas.model.kinds import CARD as CARD_KIND
from mechatlas.render.html.passages import passages
from mechatlas.render.html.site import Site
from mechatlas.render.pdf import typeset_all
from mechatlas.render.site_files import site_files
from mechatlas.views.card import card_view
from mechatlas.views.site_info import SiteInfo
from support.editions import BIBLIOGRAPHY
from support.folder import CARD
from support.pictures import drawing

OTHER, MAZE, TABLE = "entries/afterimages.yml", "entries/figures/maze.svg", "entries/results/turns.csv"
SYSTEMS, BENCHMARK = "glossary/systems.yml", "glossary/benchmarks/maze-run.yml"
SITE = SiteInfo("Small Atlas")
EDITS = [
    (CARD, "dentist", "doctors"),
    (CARD, "score: 71.5", "score: 72.5"),
    (CARD, "title: Route Habits", "title: Road Habits"),
    (CARD, "Neither needs", "Neither takes"),
    (CARD, "The best model took", "Model A took"),
    (OTHER, "title: Afterimages", "title: Visual Traces"),
    (OTHER, "drafted_by: model", "drafted_by: person"),
    (OTHER, "drafted_by", "former_ids: [traces]\ndrafted_by"),
    (OTHER, "  substrate:", "  signatures: [{id: fading, name: Fading, description: It fades.}]\n  substrate:"),
    (OTHER, "the hippocampus", "the caudate"),
    (OTHER, "just seen [@quillby2004]", "just seen [@quillby2004; @dorrance2025]"),
    (OTHER, "No test was found", "No test of Model A was found"),
    (OTHER, "A camera flash", "A camera flash [@old-name]"),
    ("entries/_groups.yml", "title: ", "title: All "),
    (MAZE, "Left turn", "Left  turn"),
    (TABLE, "12", "13"),
    (SYSTEMS, "2026-01", "2026-02"),
    (BENCHMARK, "Turns in", "Choices in"),
    ("glossary/terms/span.yml", "[DS]", "[DS, brief trace]"),
    ("glossary/anatomy/striatum.yml", "summary: ", "summary: Now "),
    ("glossary/figures/caudate-nucleus.svg", 'r="40"', 'r="41"'),
    ("glossary/figures/caudate-nucleus.svg", "Seen through", "Seen inside"),
    ("glossary/figures/credit.txt", " ", " more "),
    (BIBLIOGRAPHY, "Maze Press", "Labyrinth Press"),
    ("docs/about.md", "@tarvane1998", "@rival"),  # It turns the cards' 1998 into 1998b.
]


@pytest.fixture(autouse=True)
def _jobs_for_pdfs(monkeypatch):
    """Each PDF is the job that Typst would get, which is quick and hides nothing."""
    for name in ("compile_pdf", "compile_in_subprocess"):
        monkeypatch.setattr(f"mechatlas.render.pdf.{name}", lambda job: repr(job).encode())
    monkeypatch.setattr("mechatlas.render.pdf.samples._try", lambda *sample: None)
    monkeypatch.setattr("mechatlas.editor.files.package_archive", bytes)


def outputs(atlas, store, site_info=SITE, edit_url=None, editable=None, **options):
    """All that a build keeps. The PDFs always use the user's store."""
    site = Site(atlas, site_info, editor=lambda writer: None, store=store, **options)
    pages = {path: site.page(path, edit_url) for path in site.pages if path != paths.EDITOR}
    editor = {
        path: make for path, make in card_files(site, lambda page: edit_url).items() if not editable or editable(path)
    }
    files = site_files(site) | shared_files(site, None) | editor
    return {
        **{path: (replace(page, passages=None, json_ld=None), site.head(page, None)) for path, page in pages.items()},
        **{f"{path}#search": page.passages or passages(page.body).encode() for path, page in pages.items()},
        **{path: content() if callable(content) else content for path, content in files.items()},
        **dict(typeset_all(atlas, site_info, [], pytest.fail)),
    }


@pytest.fixture
def made_afresh(monkeypatch):
    """The outputs, once those with the cache have been found to be the same as those without."""

    def both(load, **options):
        kept = outputs(load(), user_store(), **options)
        with monkeypatch.context() as patch:
            patch.setattr("mechatlas.disk.store.DiskStore.result", lambda self, kind, key, compute: compute())
            fresh = outputs(load(), NO_STORE, **options)
        assert [path for path in fresh | kept if fresh.get(path) != kept.get(path)] == []
        return fresh

    return both


@pytest.fixture
def load(folder):
    folder.write(MAZE, drawing("<text>Left turn</text>"))
    folder.write(TABLE, "system,Turns\nModel C,12\n")
    folder.write(SYSTEMS, "- {id: model-a, name: Model A, released: 2026-01}\n")
    folder.write(BENCHMARK, "name: Maze Run\nsummary: Turns in a maze.\n")
    folder.edit("at work.\n", "at work.^[By car.]\n\n  ![A maze](figures/maze.svg)\n")
    folder.edit("    read: abstract\n", "    read: abstract\n    scores: [{metric: Turns, table: turns.csv}]\n")
    folder.edit("task: theory", "task: analogue\n    departure: It has no maze.\n    loci: [context]")
    folder.edit("task: adapted", "task: adapted\n    benchmark: maze-run")
    folder.edit("{quillby2004,", "{quillby2004, ids = {old-name},", BIBLIOGRAPHY)
    folder.append(BIBLIOGRAPHY, "@book{rival, author = {Tarvane, Ilse}, title = {A}, publisher = {B}, year = 1998}\n")

    def load():
        atlas = load_from(read_settings(folder.root), cache=Cache(user_store()))
        assert not atlas.errors, [error.message for error in atlas.errors]
        return atlas

    return load


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow), pytest.param(2, marks=pytest.mark.slow)])
def test_after_any_edit_each_output_is_as_with_no_cache(folder, load, made_afresh, seed):
    before = made_afresh(load)
    for file, old, new in random.Random(seed).sample(EDITS, len(EDITS)):
        folder.edit(old, new, file)
        after = made_afresh(load)
        assert after != before, new
        before = after


def test_a_card_that_changes_its_group_but_not_its_place_moves_on_the_map(folder, load, made_afresh):
    folder.edit("title: List Holding", "title: Short Lists", "entries/list-holding.yaml")
    folder.edit("title: Afterimages", "title: Visual Traces", OTHER)
    before = made_afresh(load)
    folder.edit("group: short-term", "group: non-declarative", "entries/list-holding.yaml")
    assert made_afresh(load)[paths.MAP] != before[paths.MAP]


def test_an_alias_that_passes_to_another_work_cites_that_one(folder, load, made_afresh):
    folder.edit("A camera flash", "A camera flash [@old-name]", OTHER)
    made_afresh(load)
    folder.edit(" ids = {old-name},", "", BIBLIOGRAPHY)
    folder.edit("{dorrance2025,", "{dorrance2025, ids = {old-name},", BIBLIOGRAPHY)
    assert "pop-cite-dorrance2025" in made_afresh(load)[paths.card("afterimages")][0].body


def test_a_chart_keeps_its_own_numbers_when_another_card_moves_its_address(folder, load, made_afresh):
    def study(*measures):
        systems = "[{{name: X, year: 2023, score: 2}}, {{name: Y, year: 2025, score: {}}}]".format
        plots = [f"{{metric: {name}, unit: {unit}, systems: {systems(top)}}}" for name, unit, top in measures]
        facts = (
            "task: adapted, departure: Words., benchmark: maze-run, loci: [context], read: data, findings: [It ran.]"
        )
        return f"  - {{cite: mollwitz2026, {facts}, scores: [{', '.join(plots)}]}}\n"

    folder.edit("\nrelated:", study(("Speed", "percent", 20)) + study(("Speed", "points", 90)) + "\nrelated:")
    folder.edit("group: non-declarative", "group: short-term")
    folder.edit("unmeasured", "direct", OTHER)
    folder.append(OTHER, "studies:\n" + study(("Recall", "points", 3), ("Extra", "points", 4)))
    before = made_afresh(load)
    folder.edit(study(("Recall", "points", 3), ("Extra", "points", 4)), study(("Recall", "points", 3)), OTHER)
    chart = paths.plot(None, "plot-benchmark-maze-run-4", "svg")
    assert made_afresh(load)[chart] != before[chart]


def test_after_any_change_of_setting_each_output_is_as_with_no_cache(load, made_afresh):
    before = made_afresh(load)
    for options in (
        {"site_info": replace(SITE, url="https://example.org/")},
        {"edit_url": "https://example.org/edit"},
        {"own_files": ["data.md"]},
        {"own_files": ["data/index.html"]},
        {"has_pdfs": True},
        {"links_by_source": True},
    ):
        assert made_afresh(load, **options) != before, options
    assert made_afresh(lambda: replace(load(), license="CC0-1.0")) != before


def test_the_words_of_one_card_cost_nothing_of_another(folder, load, monkeypatch):
    outputs(load(), user_store())
    folder.edit("A camera flash", "A bright flash", OTHER)
    made = set()

    def noting(card, *rest):
        made.add(card.id)
        return card_view(card, *rest)

    for module in ("render.html.pages.card", "render.pdf.book_json"):
        monkeypatch.setattr(import_module(f"mechatlas.{module}"), "card_view", noting)
    outputs(load(), user_store())
    assert made == {"afterimages"}


def with_contents_swapped(atlas, ids):
    """Each of these cards has all that the next one has, but for what `Origins` says that other cards may show."""
    kept = ("id", "places", "title", "group", "former_ids", "related")
    cards, assessments, sources = dict(atlas.cards), dict(atlas.assessments), dict(atlas.sources)
    for own, other in zip(ids, [*ids[1:], ids[0]], strict=True):
        content = {each.name: getattr(atlas.cards[other], each.name) for each in fields(Card) if each.name not in kept}
        cards[own], assessments[own] = replace(cards[own], **content), atlas.assessments[other]
        path = cards[own].place().path
        sources[path] = replace(sources[path], text=f"{sources[path].text}\n")
    swapped = replace(atlas, records={**atlas.records, CARD_KIND: cards}, assessments=assessments, sources=sources)
    vars(swapped)["uses"] = atlas.uses
    return swapped


@pytest.mark.slow
@pytest.mark.parametrize("share", [0.1, 0.7])
def test_no_real_output_shows_more_of_a_card_than_its_key_has(real_atlas, made_afresh, share):
    """The cards are swapped whole, so a new field or a new view is tried without being named here."""
    ids = random.Random(0).sample(sorted(real_atlas.cards), int(share * len(real_atlas.cards)))
    options = {"editable": lambda path: path.rpartition("/")[2].removesuffix(".json") not in ids}
    before = outputs(real_atlas, user_store(), **options)
    after = made_afresh(lambda: with_contents_swapped(real_atlas, ids), **options)
    assert {card for card in real_atlas.cards if after[paths.card(card)] != before[paths.card(card)]} == set(ids)
