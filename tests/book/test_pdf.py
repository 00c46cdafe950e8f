"""The PDF, read back."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from pypdf import PdfReader

from mechatlas import paths
from mechatlas.render.pdf import typeset_all
from mechatlas.render.pdf.compiler import CompileError, Fonts, Job, compile_in_subprocess
from mechatlas.views.site_info import SiteInfo
from support import hostile, rich
from support.folder import Folder, python, run
from support.marks import first_quick


def export(folder, *options):
    result = run("pdf", folder.root, "-o", folder.root / "out.pdf", *options)
    assert result.exit_code == 0, result.output
    return PdfReader(folder.root / "out.pdf")


def squeezed(text):
    """Where lines break, and so where there are spaces and hyphens, is the typesetter's affair."""
    return "".join(text.split()).replace("\xad", "").replace("-", "").replace("\u200b", "").replace("\u2060", "")


def text_of(*pages):
    return squeezed("".join(page.extract_text() for page in pages))


def bookmarks(reader, items=None, depth=0):
    for item in reader.outline if items is None else items:
        if isinstance(item, list):
            yield from bookmarks(reader, item, depth + 1)
        else:
            yield depth, item.title, reader.get_destination_page_number(item)


def links(reader):
    return [annotation.get_object() for page in reader.pages for annotation in page.get("/Annots", [])]


def addresses(reader):
    return {link["/A"]["/URI"] for link in links(reader) if "/URI" in link.get("/A", {})}


def tagged(node):
    node = node.get_object()
    if isinstance(node, list):
        for child in node:
            yield from tagged(child)
    elif isinstance(node, dict):
        yield node
        yield from tagged(node["/K"]) if "/K" in node else ()


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return export(Folder(tmp_path_factory.mktemp("book") / "atlas"))


@pytest.fixture(scope="module")
def pages(book):
    """The text of each page, which takes longer to read back than to set."""
    return [text_of(page) for page in book.pages]


def test_the_book_has_its_parts_in_order(book, pages):
    assert [title for depth, title, _ in bookmarks(book) if depth == 0] == [
        *("Overview", "Method", "Non-Declarative", "Short-Term", "Anatomy", "Key Terms", "References")
    ]
    assert squeezed("Evidence as of November 2026 to December 2026") in pages[0]
    for depth, title, page in bookmarks(book):
        assert squeezed(title) in pages[page]
        if depth == 0 or title in ("Route Habits", "Afterimages"):
            assert f"{squeezed(title)}{page + 1}" in pages[1].replace(".", "")


@pytest.mark.parametrize(
    "words",
    [
        *("Below Human", "(see Quillby & Senn-Adair, 2004, p. 12; Tarvane, 1998)", "No study found", "Once only."),
        *("worse than the band by 16.5 points", "repeat(list)", "fragile", "Child", "Reviewed by Invented Reviewer"),
        *("Nucleus in the striatum", "Invented drawings", "Storage outside a model", "After twenty trips"),
        *("Argues that map and habit", "https://doi.org/10.5555/im.1998.12", "model-labelled"),
    ],
)
def test_the_book_says_what_the_site_says(pages, words):
    assert squeezed(words) in "".join(pages)


def test_an_entry_lists_the_pages_that_use_it(pages):
    page = next(number for number, text in enumerate(pages, 1) if "Attentioncanberewritten" in text)
    listed = "".join(pages).split("arxiv.org/abs/2501.99999Page")[1]
    assert str(page) in listed.split("Möllwitz")[0].lstrip("s").split(",")


def test_it_is_tagged_and_its_pictures_are_described_vectors(book):
    assert b"<pdfuaid:part>1<" in book.trailer["/Root"]["/Metadata"].get_data()
    nodes = list(tagged(book.trailer["/Root"]["/StructTreeRoot"]))
    assert {"/H1", "/H2", "/P", "/L", "/Table", "/TH", "/Link", "/TOC"} <= {node.get("/S") for node in nodes}
    descriptions = [node["/Alt"] for node in nodes if node.get("/S") == "/Figure"]
    assert "An invented drawing of the caudate nucleus" in descriptions
    assert any("People: 94%" in text and "Model B: 48%" in text for text in descriptions)
    assert not any(page.images for page in book.pages)


def test_links_stay_inside_or_go_to_the_web(book):
    assert len(links(book)) > 3 * len(addresses(book))
    assert "https://example.org/data?a=1&b=2" in addresses(book)
    assert all(address.startswith("https://") for address in addresses(book))


def test_the_book_has_the_overview_s_figure_and_the_systems_and_benchmarks(folder):
    reader = export(rich.add_across(folder))
    assert [title for depth, title, _ in bookmarks(reader) if not depth][-3:] == ["Systems", "Benchmarks", "References"]
    text = text_of(*reader.pages)
    for words in ("Of 2 mechanisms with a verdict", "Model B has 3 scores here", "Used to test: Route Habits"):
        assert squeezed(words) in text


def test_a_handout_has_only_what_its_card_needs(folder):
    handout = export(folder, "--only", "afterimages", "--paper", "letter")
    text = text_of(*handout.pages)
    assert [round(side) for side in handout.pages[0].mediabox[2:]] == [612, 792]
    assert all(squeezed(words) in text for words in ("A roll of cortex", "Small Habits", "Compare route habits"))
    assert not any(squeezed(words) in text for words in ("Contents", "Caudate", "From maps to turns"))
    assert addresses(handout) == set()
    folder.append("mkdocs.yml", "site_url: !ENV [NO_SUCH_VARIABLE, 'https://example.org/atlas']\n")
    assert "https://example.org/atlas/mechanisms/route-habits/" in addresses(export(folder, "--only", "afterimages"))


def test_a_group_is_chosen_with_all_that_it_holds(folder):
    titles = {title for _, title, _ in bookmarks(export(folder, "--only", "short-term"))}
    assert {"Afterimages", "List Holding"} <= titles
    assert "Route Habits" not in titles
    assert "Did you mean `afterimages`" in run("pdf", folder.root, "--only", "afterimage").stderr


@pytest.mark.slow
def test_the_same_atlas_gives_the_same_bytes(folder):
    for seed in "12":
        python("-m", "mechatlas", "pdf", "-o", f"{seed}.pdf", cwd=folder.root, env={"PYTHONHASHSEED": seed}, check=True)
    assert (folder.root / "1.pdf").read_bytes() == (folder.root / "2.pdf").read_bytes()


@pytest.mark.parametrize("cores", first_quick(8, 1))
def test_a_site_s_pdfs_are_the_command_s_whatever_the_number_of_cores(folder, monkeypatch, cores):
    monkeypatch.setattr(os, "cpu_count", lambda: cores)
    published = dict(typeset_all(folder.load(), SiteInfo("Small Atlas"), [], pytest.fail))
    for path, options in ((paths.BOOK, []), (paths.card_pdf("route-habits"), ["--only", "route-habits"])):
        export(folder, *options)
        assert published[path] == (folder.root / "out.pdf").read_bytes()


@pytest.mark.slow
def test_a_handout_owes_nothing_to_those_set_before_it(folder):
    """They share Typst's cache. A new process starts with none."""
    atlas = folder.load()
    published = dict(typeset_all(atlas, SiteInfo("Small Atlas"), [], pytest.fail))
    last = atlas.reading_order[-1]
    python("-m", "mechatlas", "pdf", "--only", last.id, "-o", "out.pdf", cwd=folder.root, check=True)
    assert published[paths.card_pdf(last.id)] == (folder.root / "out.pdf").read_bytes()
    assert PdfReader(folder.root / "out.pdf").metadata.title == last.title


def test_setting_pdfs_leaves_no_temporary_files(folder, tmp_path_factory, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(scratch := tmp_path_factory.mktemp("scratch")))
    assert dict(typeset_all(folder.load(), SiteInfo("Small Atlas"), [], pytest.fail))
    with pytest.raises(CompileError):
        compile_in_subprocess(Job("sample.typ", {"svg": "<svg"}, Fonts()))
    assert list(scratch.iterdir()) == []


def test_a_link_to_a_chapter_is_described_by_its_title(folder):
    assert "Mechanism Route Habits" in {link.get("/Contents") for link in links(export(folder))}


def test_a_failure_in_the_book_s_process_gives_its_reason():
    job = Job("sample.typ", {"svg": "<svg"}, Fonts())
    with pytest.raises(CompileError, match=r"^failed to parse SVG"):
        compile_in_subprocess(job)


@pytest.mark.slow
def test_a_script_with_no_main_guard_can_build_the_pdfs_and_runs_once(folder):
    folder.edit("[search, mechatlas]", "[search, mechatlas: {pdf: true}]", "mkdocs.yml")
    imports = "from mkdocs.commands.build import build\nfrom mkdocs.config import load_config\n"
    folder.write("make.py", imports + "open('runs', 'a').write('x')\nbuild(load_config())\n")
    python("make.py", cwd=folder.root, check=True)
    assert (folder.read("runs"), (folder.site / paths.BOOK).is_file()) == ("x", True)


def test_an_author_s_text_is_never_typst(folder):
    typed = '#panic("x") $a^2$ @b <c> *d* _e_ = f // g /* h ] ) " `'
    hostile.poison(folder, typed)
    assert text_of(*export(folder).pages).count(squeezed(typed)) > 50


def test_other_alphabets_and_symbols_need_no_fonts(folder):
    typed = "Ελληνικά Кириллица Nguyễn Łódź ≤ ≈ ± × → ↔ ∞ ∑ √ ° ′ ² ₂ ‰ µ ✓"
    folder.edit("You set out", f"{typed} You set out")
    reader = export(folder, "--only", "route-habits")
    assert squeezed(typed) in text_of(*reader.pages)
    fonts = {font.get_object()["/BaseFont"] for page in reader.pages for font in page["/Resources"]["/Font"].values()}
    assert all(any(name in font for name in ("Libertinus", "Inter", "NewCM", "DejaVuSansMono")) for font in fonts), (
        fonts
    )


@pytest.mark.slow
def test_a_folder_of_fonts_supplies_another_script(folder, tmp_path):
    font = next(Path("/usr/share/fonts").rglob("wqy-microhei.ttc"), None)
    if font is None:
        pytest.skip("the WenQuanYi Micro Hei font is not installed")
    (tmp_path / "fonts").mkdir()
    shutil.copy(font, tmp_path / "fonts")
    folder.edit("Dorrance, Pia", "{王小明}", "bibliography/references.bib")
    for options in (["--font-path", tmp_path / "fonts"], []):
        assert "王小明(2025)" in text_of(*export(folder, *options).pages)


def test_a_plot_too_long_for_a_page_loses_no_system(folder):
    systems = "".join(
        f"          - {{name: Extra {n}{' and a long name' * (n % 9)}, score: {n}, locus: context}}\n"
        for n in range(60)
    )
    folder.edit("        systems:\n", f"        systems:\n{systems}")
    pages = [text_of(page) for page in export(folder, "--only", "route-habits").pages]
    assert sum(page.count("Extra") for page in pages) == 60
    assert max(page.count("Extra") for page in pages) <= 36


def test_long_words_and_wide_tables_stay_on_the_page(folder):
    table = "".join(f"  |{cell * 12}\n" for cell in ("Undergraduates|", "---|", "0.81|"))
    folder.edit("  You set out", f"{table}\n  {'long' * 80} <https://example.org/{'a' * 9000}> You set out")
    page, rights = export(folder, "--only", "route-habits").pages[0], []
    page.extract_text(
        visitor_text=lambda text, cm, tm, *_: text.startswith(("Under", "0.81")) and rights.append(cm[4] + tm[4])
    )
    assert text_of(page).count("Undergraduates") == 12
    assert max(map(len, page.extract_text().replace("\u200b", "").split())) < 200
    assert rights and max(rights) < page.mediabox.width - 85
