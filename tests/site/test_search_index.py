"""What search/search_index.json holds. The browser's tests search it."""

import json
import re

import pytest

from mechatlas.render.html.passages import LINE_BREAK, passages

CARD = "mechanisms/route-habits/"


def entries(site):
    return json.loads((site / "search/search_index.json").read_text("utf-8"))["docs"]


def card_text(site):
    return " ".join(entry["text"] for entry in entries(site) if entry["location"].startswith(CARD))


def test_it_has_a_card_s_words_and_not_those_of_its_popovers_or_buttons(small_site):
    text = card_text(small_site)
    assert all(words in text for words in ("dentist", "Pellwick", "Model B with a route cache"))
    assert not any(words in text for words in ("After twenty", "long curved", "Find it", "Copy", "Download", "@incoll"))


def test_every_page_is_in_it_and_every_address_exists(small_site):
    pages = {path.parent: path.read_text("utf-8") for path in small_site.rglob("index.html")}
    places = [entry["location"].partition("#") for entry in entries(small_site)]
    assert {small_site / url for url, _, _ in places} == {page for page, html in pages.items() if "<article" in html}
    assert all(f' id="{anchor}"' in pages[small_site / url] for url, _, anchor in places if anchor)


def test_a_large_atlas_keeps_its_full_text(folder):
    for number in range(200):
        folder.write(f"entries/copy-{number}.yml", folder.read("entries/afterimages.yml"))
    assert "Stores each successful path" in card_text(folder.build())


def test_text_is_escaped_once_as_material_escapes_it(folder):
    folder.edit("dentist", 'dentist\'s \\<b> & "desk"')
    assert 'dentist\'s &lt;b&gt; &amp; "desk"' in card_text(folder.build())


def test_the_front_page_can_be_left_out(folder):
    folder.write("docs/index.md", "---\nsearch: {exclude: true}\n---\nWelcome.\n")
    pages = {entry["location"].partition("#")[0] for entry in entries(folder.build())}
    assert CARD in pages
    assert "" not in pages


def test_the_search_box_finds_its_script_from_every_folder(folder):
    folder.write("docs/assets/notes.md", "# Notes\n")
    for page in folder.build().rglob("index.html"):
        for script in re.findall(r'src="([^"]*search-box.js)"', page.read_text("utf-8")):
            assert (page.parent / script).is_file(), page
    assert "search-box.js" in (folder.site / "assets/notes/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>the <em>n</em>-back\n task</p><p>Next</p>", f"the n-back task{LINE_BREAK}Next"),
        ("<tr><th>Model</th><td>71</td></tr>", "Model 71"),
        ("<div data-search-exclude><div>a</div>b</div>c", "c"),
        ("<svg><svg><text>1</text></svg><text>2</text></svg>after", "after"),
        ('<img class="screen-only" src="a.png">after', "after"),
        ("<p>&lt;svg&gt; &amp; a popover data-search-exclude</p>", "&lt;svg&gt; &amp; a popover data-search-exclude"),
    ],
)
def test_a_passage_is_the_text_that_a_reader_sees(html, text):
    assert passages(f"<h1>Title</h1>{html}") == f'<h1 id="top">Title</h1>{text}'
