"""What is kept between runs changes how long they take, and nothing else."""

import os
import pickle
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mechatlas.bibliography.library
from mechatlas.bibliography.library import Library
from mechatlas.cache import Cache
from mechatlas.disk import load_from, store
from mechatlas.disk.config import read_settings
from mechatlas.disk.store import DiskStore, user_store
from mechatlas.loader.stored_library import StoredLibrary
from mechatlas.render.pdf import typeset_all
from mechatlas.render.pdf.compiler import Fonts, Job
from mechatlas.render.pdf.stored import stored
from mechatlas.source import Source
from mechatlas.views.site_info import SiteInfo
from support.editions import BIBLIOGRAPHY
from support.folder import CARD, REPOSITORY, SMALL, run, snapshot

LIBRARY = (SMALL / BIBLIOGRAPHY).read_text("utf-8")
SITE = SiteInfo("Small Atlas")
KEYS = ("tarvane1998", "quillby2004", "mollwitz2026", "dorrance2025")


def entries(cache_folder):
    return sorted(cache_folder.glob(".results/[!.]*"))


def never():
    raise AssertionError("it was computed again")


def reading(library, cited, everything):
    """As text, in which a place's width and a value's type count too."""
    return repr((list(library.keys), library.aliases, library.read(cited, everything=everything)))


@settings(max_examples=40)
@given(
    st.integers(0, len(LIBRARY)), st.integers(0, 9), st.text("aé{},=\n1", max_size=3), st.sets(st.sampled_from(KEYS))
)
def test_after_any_edit_a_stored_library_reads_as_a_parsed_one(start, length, typed, cited):
    for text in (LIBRARY, LIBRARY[:start] + typed + LIBRARY[start + length :]):
        sources = [Source("a.bib", text)]
        for everything in (False, True, False):
            kept = StoredLibrary(sources, user_store())
            assert reading(kept, cited, everything) == reading(Library(sources), cited, everything)


def test_every_kind_of_entry_comes_back_as_it_was_stored():
    for path in sorted(REPOSITORY.glob("tests/bibliography/*/*.bib")):
        sources = [Source.of(path.name, path.read_bytes())]
        first, again = (reading(StoredLibrary(sources, user_store()), (), True) for _ in range(2))
        assert first == again, path


def test_a_second_check_parses_no_unchanged_prose_and_reports_the_same(folder, monkeypatch):
    folder.edit("dentist", r"dentist [@nobody1999], $\nosuch{x}$ and [it](card:nowhere)")
    first = run("check", folder.root).stdout
    assert all(code in first for code in ("unknown-citation", "bad-maths", "nowhere"))
    monkeypatch.setattr("mechatlas.link.parse", lambda prose: never())
    assert run("check", folder.root).stdout == first
    folder.edit("title: Route Habits\n", "# The same prose, a line lower.\ntitle: Route Habits\n")
    assert run("check", folder.root).stdout.count("route-habits.yml:9:") == first.count("route-habits.yml:8:") == 3


def test_a_second_check_parses_no_unchanged_library_and_reports_the_same(folder, monkeypatch):
    folder.append(BIBLIOGRAPHY, "@book{broken, title = {No comma} year = 2001}\n")
    first = run("check", folder.root)
    assert "references.bib" in first.stdout
    folder.edit("dentist", "doctors")
    monkeypatch.setattr(mechatlas.bibliography.library, "Library", lambda sources: never())
    assert run("check", folder.root).stdout == first.stdout


class Runs:
    def __reduce__(self):
        return never, ()


@pytest.mark.parametrize(
    "damage",
    [
        lambda path, other: path.write_bytes(b""),
        lambda path, other: path.write_bytes(path.read_bytes()[:-1]),
        lambda path, other: path.write_bytes(path.read_bytes().replace(b"right", b"wrong")),
        lambda path, other: shutil.copy(other, path),
        lambda path, other: path.write_bytes(store._sum(path.name, code := pickle.dumps(Runs())) + code),
        lambda path, other: path.unlink() or path.mkdir(),
    ],
)
def test_a_damaged_result_is_computed_again(cache_folder, damage):
    user_store().result(str, ["other"], lambda: "wrong")
    (other,) = entries(cache_folder)
    user_store().result(str, ["key"], lambda: "right")
    assert user_store().result(str, ["key"], never) == "right"
    (path,) = set(entries(cache_folder)) - {other}
    damage(path, other)
    assert user_store().result(str, ["key"], lambda: "right") == "right"


def test_a_damaged_result_is_replaced_and_a_link_is_not_written_through(cache_folder, tmp_path):
    user_store().result(str, ["key"], lambda: "right")
    (path,) = entries(cache_folder)
    (mine := tmp_path / "mine.txt").write_text("Mine")
    path.unlink()
    path.symlink_to(mine)
    user_store().result(str, ["key"], lambda: "right")
    assert (user_store().result(str, ["key"], never), mine.read_text()) == ("right", "Mine")


def test_a_cache_that_cannot_be_made_or_is_full_changes_nothing(folder, cache_folder, monkeypatch):
    expected = run("export", "json", folder.root).output
    monkeypatch.setenv("MECHATLAS_CACHE_DIR", str(folder.root / "mkdocs.yml"))
    assert run("export", "json", folder.root).output == expected

    def fill_up(path, mode="r", *rest, real=Path.open, **options):
        if mode == "xb":
            path.touch()
            raise OSError(28, "No space left on device")
        return real(path, mode, *rest, **options)

    monkeypatch.setenv("MECHATLAS_CACHE_DIR", str(cache_folder / "full"))
    monkeypatch.setattr(Path, "open", fill_up)
    assert run("export", "json", folder.root).output == expected
    assert entries(cache_folder / "full") == []


def test_the_cache_is_bounded_and_drops_what_was_used_longest_ago(cache_folder, monkeypatch):
    monkeypatch.setattr(store, "MAX_BYTES", 200_000)
    user_store().result(str, ["idle"], lambda: "old")
    (idle,) = entries(cache_folder)
    os.utime(idle, (0, 0))
    mine = idle.with_name(".notes")
    mine.write_text("Not the cache's")
    DiskStore(idle.parent).result(str, ["in use"], lambda: "kept")
    assert not idle.exists()
    for number in range(30):
        user_store().result(bytes, [str(number)], lambda: bytes(20_000))
        assert sum(path.stat().st_size for path in entries(cache_folder)) <= store.MAX_BYTES
        for path in entries(cache_folder):  # A file's time is too coarse to order what one test does.
            os.utime(path, (path.stat().st_mtime - 10,) * 2)
        assert user_store().result(str, ["in use"], never) == "kept"
    assert mine.exists()


def test_runs_can_share_the_cache_while_they_empty_it(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MAX_BYTES", 60_000)

    def one_run(seed):
        own, numbers = DiskStore(tmp_path), random.Random(seed).choices(range(12), k=60)
        return [own.result(bytes, [str(n)], lambda n=n: bytes([n]) * 9000) == bytes([n]) * 9000 for n in numbers]

    with ThreadPoolExecutor(4) as runs:
        assert all(map(all, runs.map(one_run, range(4))))


def test_a_result_belongs_to_its_key_and_to_the_software_that_made_it(monkeypatch):
    keys = ["ab", "c"], ["a", "bc"], ["abc"]
    assert [user_store().result(list[str], key, key.copy) for key in keys] == [*keys]
    monkeypatch.setattr(store, "_software", store._software.__wrapped__)
    assert user_store().result(list[str], ["abc"], never) == ["abc"]
    monkeypatch.setattr(store.metadata, "version", lambda name: "99")
    assert user_store().result(list[str], ["abc"], list) == []


def test_a_pdf_is_set_again_if_a_font_changes_or_it_needs_the_machine_s(tmp_path):
    def job(system=False):
        return Job("book.typ", {}, Fonts((tmp_path,), system))

    (tmp_path / "own.ttf").write_bytes(b"A font")
    assert [stored(str, lambda job, pdf=pdf: pdf, job()) for pdf in "ab"] == ["a", "a"]
    (tmp_path / "own.ttf").write_bytes(b"Another font")
    assert stored(str, lambda job: "c", job()) == "c"
    assert [stored(str, lambda job, pdf=pdf: pdf, job(system=True)) for pdf in "de"] == ["d", "e"]


@pytest.fixture
def jobs(folder, monkeypatch):
    """The site's PDFs and warnings. Each PDF is the job that Typst would get, which is quick and hides nothing."""
    for name in ("compile_pdf", "compile_in_subprocess"):
        monkeypatch.setattr(f"mechatlas.render.pdf.{name}", lambda job: repr(job).encode())

    def of():
        atlas, warnings = load_from(read_settings(folder.root), cache=Cache(user_store())), []
        assert not atlas.errors, [error.message for error in atlas.errors]
        return dict(typeset_all(atlas, SITE, [], warnings.append)), warnings

    return of


def test_the_words_of_a_page_cost_no_pdf_and_no_figure(folder, monkeypatch, jobs):
    before = jobs()
    folder.append("docs/about.md", "\nNo PDF shows this.\n")
    monkeypatch.setattr("mechatlas.render.pdf.book", lambda *arguments: never())
    monkeypatch.setattr("mechatlas.loader.folders.read_figure", lambda *arguments: never())
    assert jobs() == before


def test_what_a_pdf_cannot_show_is_reported_by_every_run(folder, jobs):
    folder.edit("dentist", "\U0010fffd")
    assert [[warning.code for warning in jobs()[1]] for _ in range(2)] == [["missing-glyph"]] * 2


def test_a_bad_figure_is_reported_alike_by_every_run(folder):
    folder.edit("</svg>", "</g>", "glossary/figures/caudate-nucleus.svg")
    first, again = (run("check", folder.root).stdout for _ in range(2))
    assert "not well-formed" in first
    assert again == first


@pytest.mark.slow
def test_after_any_edit_a_build_with_the_cache_has_the_bytes_of_a_cold_one(folder, cache_folder, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    folder.edit("mechatlas]", "{mechatlas: {pdf: true, editor: true}}]", "mkdocs.yml")
    edits = [
        (CARD, "[@tarvane1998].", "[@dorrance2025]."),
        (BIBLIOGRAPHY, "Maze Press", "Labyrinth Press"),
        ("glossary/figures/caudate-nucleus.svg", "</svg>", '<circle r="9"/></svg>'),
        ("mkdocs.yml", "site_name:", "site_url: https://example.org/\nsite_name:"),
        (CARD, "as_of: 2026-12", "as_of: 2026-11"),
        (CARD, "score: 48", "score: 49"),
        (CARD, "dentist", "doctors"),
        ("entries/afterimages.yml", "title: Afterimages", "title: Visual Traces"),
    ]
    random.Random(0).shuffle(edits)
    before = snapshot(folder.build())
    for number, (file, old, new) in enumerate(edits):
        folder.edit(old, new, file)
        cached = snapshot(folder.build())
        with monkeypatch.context() as patch:
            patch.setenv("MECHATLAS_CACHE_DIR", str(cache_folder / f"cold-{number}"))
            assert cached == snapshot(folder.build()), new
        assert cached["pdf/route-habits.pdf"] != before["pdf/route-habits.pdf"], new
        before = cached
    monkeypatch.setattr("mechatlas.render.pdf.compile_pdf", lambda job: never())
    monkeypatch.setattr("mechatlas.render.pdf.compile_in_subprocess", lambda job: never())
    folder.append("docs/about.md", "\nNo PDF shows this.\n")
    assert snapshot(folder.build())["pdf/atlas.pdf"] == before["pdf/atlas.pdf"]
