"""The plugin beside MkDocs' other settings, and beside real plugins."""

import json
import re
import shutil

import pytest

from support.crawl import Page, faults
from support.folder import run, snapshot
from support.marks import first_quick
from support.preview import previewing

ATLAS_TABS = ["Mechanisms", "Explore", "Anatomy", "Glossary", "Method", "References"]
TWIN = "@book{twin, author = {Tarvane, Ilse}, title = {Zones}, year = 1998}\n"
LINKS = "[@twin], [a card](card:afterimages) and [a term](term:striatum)"
LINKED = "(Tarvane, 1998b), a card and a term"


def configure(folder, plugins="mechatlas", more=""):
    folder.append("bibliography/references.bib", TWIN)
    folder.write("mkdocs.yml", f"site_name: A\ntheme: material\nplugins: [search, {plugins}]\n{more}\n")


def either_order(other):
    return [f"mechatlas, {other}", f"{other}, mechatlas"]


def tabs(site):
    return re.findall(r'class="md-tabs__link">\s*(.*?)\s*</a>', (site / "index.html").read_text("utf-8"))


def assert_links_work(folder, site, page):
    assert LINKED in Page(site / page).text
    assert {"pop-term-striatum", "pop-cite-twin"} <= set(Page(site / page).popovers_wanted)
    assert "(Tarvane, 1998a)" in Page(site / "mechanisms/route-habits/index.html").text
    assert "twin" in folder.load().references
    assert faults(site) == []


def test_excluded_pages_and_drafts_stop_nothing_and_publish_nothing(folder, tmp_path):
    configure(folder, more="exclude_docs: |\n  notes/\n  method.md\ndraft_docs: wip.md")
    for name in ("notes/n.md", "wip.md", "method.md", "templates/t.md"):
        folder.write(f"docs/{name}", "Ask @pel about [@notyet2027] and [@twin].")
    assert folder.load().diagnostics == []
    assert not any(b"Zones" in content for content in snapshot(folder.build()).values())
    assert run("export", "markdown", folder.root, "-o", tmp_path / "out").exit_code == 0
    assert not any(b"@pel" in content for content in snapshot(tmp_path / "out").values())


@pytest.mark.slow
def test_a_preview_shows_drafts_and_follows_snippets(folder):
    configure(folder, more="draft_docs: wip.md\nmarkdown_extensions: [pymdownx.snippets]")
    folder.write("docs/wip.md", "[@tarvane1998] [@notyet2027]")
    folder.append("docs/about.md", '\n--8<-- "includes/note.md"\n')
    with previewing(folder) as preview:
        draft = preview.text("wip/")
        assert 'data-cite="tarvane1998"' in draft
        assert "would fail a strict build" not in draft
        for word in ("Created", "Edited"):
            folder.write("includes/note.md", f"{word} later.")
            assert f"{word} later." in preview.text("about/")


@pytest.mark.parametrize("base", ["", "base_path: !relative $config_dir", "base_path: [docs, .], check_paths: true"])
def test_a_snippet_s_citations_are_linked_labelled_and_published(folder, base, tmp_path):
    configure(folder, more=f"markdown_extensions:\n  - admonition\n  - pymdownx.snippets: {{{base} }}")
    folder.write("includes/outer.md", '--8<-- "includes/note.md:shown"\n')
    folder.write("includes/note.md", f"[@nobody]\n# --8<-- [start:shown]\n{LINKS}\n# --8<-- [end:shown]\n")
    folder.write("includes/code.py", "@nobody\ndef f(): ...\n")
    folder.write("docs/p.md", '!!! note\n    --8<-- "includes/outer.md"\n\n```\n--8<-- "includes/code.py"\n```\n')
    assert folder.load().diagnostics == []
    assert run("build", folder.root).exit_code == 0  # From another folder.
    assert_links_work(folder, folder.site, "p/index.html")
    assert run("export", "markdown", folder.root, "-o", tmp_path / "out").exit_code == 0
    assert 'data-cite="twin"' in (tmp_path / "out/docs/p.md").read_text("utf-8")


def test_an_unknown_name_in_a_snippet_or_in_html_is_located_and_stops_no_build(folder):
    configure(folder, more="markdown_extensions: [pymdownx.snippets]")
    folder.write("note.md", "Thanks to @lab.\n\nSee [it](card:nothing).\n")
    folder.write("docs/p.md", '# P\n\n<p>As in [@nobody]</p>\n\n--8<-- "note.md"\n')
    found = [(diagnostic.severity, str(diagnostic.place)) for diagnostic in folder.load().diagnostics]
    assert found == [("warning", "docs/p.md:3:11"), ("notice", "note.md:1:11"), ("warning", "note.md:3:10")]
    result = folder.mkdocs()
    assert (result.returncode, result.stderr.count("WARNING")) == (0, 2)


def test_a_snippet_that_would_stop_the_build_fails_the_check(folder):
    configure(folder, more="markdown_extensions: [pymdownx.snippets: {check_paths: true}]")
    folder.write("docs/p.md", '--8<-- "absent.md"\n')
    assert [diagnostic.path for diagnostic in folder.load().errors] == ["docs/p.md"]


@pytest.mark.parametrize("plugins", first_quick(*either_order("macros: {include_dir: parts}")))
def test_a_macro_s_include_is_linked_labelled_and_published(folder, plugins):
    configure(folder, plugins)
    folder.write("parts/outer.md", '{% include "note.md" %}\n')
    folder.write("parts/note.md", LINKS)
    folder.write("docs/p.md", "# P\n\nSee {% include 'outer.md' %}.\n")
    assert_links_work(folder, folder.build(), "p/index.html")


def test_captions_and_titles_of_blocks_are_linked(folder):
    extensions = "admonition, md_in_html, footnotes, pymdownx.details, pymdownx.blocks.caption"
    configure(folder, more=f"markdown_extensions: [{extensions}]")
    places = [
        '!!! note "{}"\n    Text.',
        "!!! note\n    {}",
        '??? note "{}"\n    Text.',
        "A table.\n/// caption\n{}\n///",
        '<figure markdown="span">\n  A picture.\n  <figcaption>{}</figcaption>\n</figure>',
        "<figure>\n<figcaption>{}</figcaption>\n</figure>",
        "Text.[^1]\n\n[^1]: {}",
    ]
    folder.write("docs/p.md", "\n\n".join(place.format(LINKS) for place in places))
    site = folder.build()
    assert Page(site / "p/index.html").text.count(LINKED) == len(places)
    assert_links_work(folder, site, "p/index.html")


def test_what_cannot_be_linked_gets_a_warning(folder):
    configure(folder, "mechatlas, macros", "markdown_extensions: [abbr]\nextra: {a: '[@twin]', b: '[@tarvane1998]'}")
    pages = {
        "title": ("---\ntitle: After [@quillby2004]\n---\nText.", "@quillby2004"),
        "alt": ("![As in [@quillby2004]](https://example.org/a.png)", "@quillby2004"),
        "tooltip": ("An ABC.\n\n*[ABC]: As in [@quillby2004]", "@quillby2004"),
        "href": ('An <a href="card:afterimages">anchor</a>.', "card:afterimages"),
        "variable": ("{{ a }} and {{ b }}, but not `[@code]` or [\\@escaped].", "@twin"),
    }
    for name, (text, _) in pages.items():
        folder.write(f"docs/{name}.md", text)
    warned = re.findall(r"WARNING.*The page '(\w+).md' shows `(.*?)`", folder.mkdocs().stderr)
    assert sorted(warned) == sorted((name, raw) for name, (_, raw) in pages.items())
    assert "(Tarvane, 1998)" in Page(folder.site / "variable/index.html").text


@pytest.mark.parametrize("plugins", first_quick(*either_order("blog")))
def test_a_blog_excerpt_s_links_are_right_for_the_page_that_shows_it(folder, plugins):
    configure(folder, plugins)
    folder.write("docs/blog/index.md", "# Blog\n\nAfter [@quillby2004].")
    folder.write("docs/blog/posts/one.md", f"---\ndate: 2026-01-05\n---\n# One\n\n{LINKS}\n\n<!-- more -->\n\nRest.")
    site = folder.build()
    for page in ("blog", "blog/archive/2026", "blog/2026/01/05/one"):
        assert_links_work(folder, site, f"{page}/index.html")
    assert ">Posts<" not in re.sub(r"\s", "", (site / "blog/index.html").read_text("utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("plugins", "name", "content"),
    [
        (plugins, name, content)
        for other, name, content in (
            ("awesome-nav", ".nav.yml", "nav: [zeta.md, about.md]"),
            ("awesome-pages", ".pages", "nav: [zeta.md, about.md]"),
            ("literate-nav", "SUMMARY.md", "- [Zeta](zeta.md)\n- [About](about.md)"),
        )
        for plugins in either_order(other)
    ],
)
def test_the_atlas_is_added_to_a_plugin_s_navigation(folder, plugins, name, content):
    configure(folder, plugins)
    folder.write("docs/zeta.md", "# Zeta")
    folder.write(f"docs/{name}", content)
    site = folder.build()
    assert tabs(site) == ["Overview", *ATLAS_TABS, "Zeta", "About"]
    assert faults(site) == []


@pytest.mark.parametrize("plugin", ["awesome-nav", "awesome-pages", "literate-nav"])
def test_a_navigation_plugin_with_no_file_of_its_own_changes_nothing(folder, plugin):
    configure(folder, f"mechatlas, {plugin}")
    folder.write("docs/index.md", "# Hello")
    assert tabs(folder.build()) == ["Overview", *ATLAS_TABS, "About"]


def test_literate_nav_can_place_a_page_of_the_atlas(folder):
    configure(folder, "mechatlas, literate-nav")
    folder.write("docs/SUMMARY.md", "- [About](about.md)\n- [Rules](method.md)")
    assert tabs(folder.build()) == [
        "Overview",
        "Mechanisms",
        "Explore",
        "Anatomy",
        "Glossary",
        "References",
        "About",
        "Rules",
    ]


def test_a_page_that_a_hook_removes_leaves_the_navigation(folder):
    configure(folder, more="hooks: [hook.py]")
    folder.write("hook.py", "def on_files(files, config):\n    files.remove(files.src_uris['method.md'])\n")
    assert tabs(folder.build()) == ["Overview", "Mechanisms", "Explore", "Anatomy", "Glossary", "References", "About"]


def test_a_file_that_a_hook_leaves_open_is_written_as_python_exits(folder):
    configure(folder, more="hooks: [hook.py]")
    folder.write(
        "hook.py",
        "def on_config(config):\n    config.extra['log'] = log = open('log.txt', 'w')\n    log.write('Kept')\n",
    )
    folder.build(env={})
    assert folder.read("log.txt") == "Kept"


@pytest.mark.slow
def test_print_site_has_every_page_in_a_build_and_in_a_preview(folder):
    configure(folder, "mechatlas, print-site")
    text = Page(folder.build() / "print_page/index.html").text
    assert all(words in text for words in ("Route Habits in AI", "16.5 points", "Afterimages in Humans"))
    with previewing(folder) as preview:
        assert "would fail a strict build" not in preview.text("about/")
        assert "Afterimages in Humans" in preview.text("print_page/")


@pytest.mark.parametrize("plugins", either_order("i18n: {languages: [{locale: en, name: English, default: true}]}"))
def test_static_i18n_is_refused_in_one_line(folder, plugins):
    configure(folder, plugins)
    result = folder.mkdocs()
    assert result.returncode == 1
    assert "does not work together with mkdocs-static-i18n" in result.stdout + result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("host", "site_dir"),
    [("mkdocs", name) for name in ("entries", "glossary/anatomy", "bibliography/site", "own", "includes", "link")]
    + [("properdocs", "entries")],
)
def test_no_host_builds_into_what_the_atlas_reads(folder, host, site_dir):
    config = "site_name: A\ntheme: {name: material, custom_dir: own}\nplugins: [mechatlas]\n"
    folder.write("mkdocs.yml", f"{config}markdown_extensions: [pymdownx.snippets]\n")
    folder.write("own/a.css", "")
    folder.write("includes/note.md", "A note.")
    folder.append("docs/about.md", '\n--8<-- "includes/note.md"\n')
    (folder.root / "link").symlink_to("entries")
    if site_dir == "own":
        folder.append("mkdocs.yml", "site_dir: own\n")
    before = snapshot(folder.root)
    result = folder.mkdocs(*([] if site_dir == "own" else ["-d", site_dir]), host=host)
    assert result.returncode == 1
    assert "the atlas reads" in result.stdout + result.stderr
    assert snapshot(folder.root) == before


def test_an_atlas_with_no_docs_folder_checks_and_builds(folder, monkeypatch):
    shutil.rmtree(folder.root / "docs")
    assert run("check", folder.root, "--strict").exit_code == 0
    monkeypatch.chdir(folder.root.parent)
    result = run("build", folder.root.name, "--site-dir", "out")
    assert result.exit_code == 0, result.stderr
    assert faults(folder.root.parent / "out") == []
    assert json.loads((folder.root.parent / "out/data/atlas.json").read_bytes())["cards"]
    assert not (folder.root / "docs").exists()


@pytest.mark.parametrize("ending", [".git", ".git/"])
def test_a_repository_s_clone_address_gives_working_edit_links(folder, ending, monkeypatch):
    folder.append("mkdocs.yml", "repo_url: !ENV REPO_URL\nedit_uri: edit/main/docs/\n")
    monkeypatch.setenv("REPO_URL", f"https://github.com/example/atlas{ending}")
    site = folder.build()
    links = Page(site / "mechanisms/afterimages/index.html").values("href")
    assert "https://github.com/example/atlas/edit/main/entries/afterimages.yml" in links


def test_a_theme_folder_publishes_its_files_but_not_hidden_ones_which_templates_can_still_include(folder):
    configure(folder)
    folder.write("mkdocs.yml", folder.read("mkdocs.yml").replace("material", "{name: material, custom_dir: own}"))
    folder.write("own/assets/deep/er/seal.svg", "<svg/>")
    folder.write("own/assets/.private/key.txt", "Hidden")
    folder.write("own/.icons/seal.svg", '<svg id="seal"/>')
    folder.write(
        "own/main.html", '{% extends "base.html" %}{% block footer %}{% include ".icons/seal.svg" %}{% endblock %}'
    )
    site = folder.build()
    assert (site / "assets/deep/er/seal.svg").read_text("utf-8") == "<svg/>"
    assert not (site / "assets/.private").exists()
    assert not (site / ".icons").exists()
    assert '<svg id="seal"/>' in (site / "index.html").read_text("utf-8")
