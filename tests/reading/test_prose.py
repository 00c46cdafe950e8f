import html

import pytest

import mechatlas
from mechatlas.prose import tree
from mechatlas.prose.page import scan
from mechatlas.prose.parse import parse
from mechatlas.prose.terms import TermLinker

LIBRARY = """
@article{ma, author={Ma, Xi and Xu, Qi}, title={One}, journal={J}, year=2025}
@article{bo1, author={Bo, Al and Cy, Di and Ed, Fa}, title={Alpha}, journal={J}, year=2020}
@article{bo2, author={Bo, Al and Cy, Di and Ed, Fa}, title={Beta}, journal={J}, year=2020}
@article{odd--key, author={Zed, Yo}, title={Two}, journal={J}, year=2001}
"""


@pytest.fixture(scope="module")
def linker(tmp_path_factory):
    root = tmp_path_factory.mktemp("prose")
    (root / "bibliography").mkdir()
    (root / "bibliography/a.bib").write_text(LIBRARY)
    return mechatlas.load(root, all_references=True).linker


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("[@ma]", "(Ma & Xu, 2025)"),
        ("@ma say.", "Ma and Xu (2025) say."),
        ("As in @ma.", "As in Ma and Xu (2025)."),
        ("@ma [p. 3] say", "Ma and Xu (2025, p. 3) say"),
        ("@ma [@bo1]", "Ma and Xu (2025) (Bo et al., 2020a)"),
        ("[-@ma]", "(2025)"),
        ("[@{odd--key}]", "(Zed, 2001)"),
        ("[@ma; @bo1]", "(Bo et al., 2020a; Ma & Xu, 2025)"),
        ("[@bo2; @bo1]", "(Bo et al., 2020a, 2020b)"),
        ("[see @ma, p. 3]", "(see Ma & Xu, 2025, p. 3)"),
        ("[@ma p. 3]", "(Ma & Xu, 2025, p. 3)"),
        ("[see @ma; @bo1, ch. 2]", "(see Bo et al., 2020a, ch. 2; Ma & Xu, 2025)"),
        ("[@ma; but *see* @bo1]", "(Ma & Xu, 2025; but see Bo et al., 2020a)"),
        ("[@ma, p. 3 [sic]; emphasis added]", "(Ma & Xu, 2025, p. 3 [sic]; emphasis added)"),
        ("[@ma;\n@bo1]", "(Bo et al., 2020a; Ma & Xu, 2025)"),
        ("[@ma; Fig12]", "(Ma & Xu, 2025; Fig12)"),
        ("*pass*@1", "pass@1"),
        ("[Data]: there\n\n[a]: https://example.org\n\n[It][A].", "[Data]: there It."),
        ("[@ma]: 76%", "(Ma & Xu, 2025): 76%"),
    ],
)
def test_citations_are_set_in_apa(linker, typed, shown):
    assert parse(typed).diagnostics == ()
    assert tree.plain_text(linker.content(typed)) == shown


@pytest.mark.parametrize(
    "typed",
    [
        "pass@1 and ma@example.org",
        "[write to ma@example.org]",
        "https://example.org/@ma and [https://example.org/?u=@ma]",
        "5 @ 3",
        "[0, 1) and [a] and <b>bold</b>",
        "[Note]: brief",
        "[Ratio]: 3:1",
        "[Source]: https://example.org",
        "a 2*3*4 design",
        "(pass)@1, first_@example.org and example.xyz/@ma",
    ],
)
def test_what_only_looks_like_markup_stays_text(linker, typed):
    assert parse(typed).diagnostics == ()
    assert linker.content(typed) == (tree.Paragraph((typed,)),)


@pytest.mark.parametrize("typed", ["`[@ma]`", "[`@ma`]", "\\@ma", "[\\@ma]", "[@ma](https://example.org)", "    @ma"])
def test_code_escapes_and_link_text_cite_nothing(typed):
    parsed = parse(typed)
    assert not any(isinstance(node, tree.Cite) for node in tree.walk(parsed.content))
    assert "@ma" in tree.plain_text(parsed.content)


@pytest.mark.parametrize(
    ("finding", "shown"),
    [
        ("It worked.", "It worked (Ma & Xu, 2025)."),
        ("Did it?", "Did it? (Ma & Xu, 2025)"),
        ("It *worked*", "It worked (Ma & Xu, 2025)"),
        ("@ma saw it.", "Ma and Xu (2025) saw it."),
        ("As before [@bo1].", "As before (Bo et al., 2020a; Ma & Xu, 2025)."),
        ("As before [see @bo1, p. 2].", "As before (Ma & Xu, 2025; see Bo et al., 2020a, p. 2)."),
        ("As in @bo1.", "As in Bo et al. (2020a; see Ma & Xu, 2025)."),
        ("As Bo says [-@bo1].", "As Bo says (2020a; see Ma & Xu, 2025)."),
        ("Rats, mice etc.", "Rats, mice etc. (Ma & Xu, 2025)"),
        ("It worked.^[See @ma.]", "It worked (Ma & Xu, 2025). [See Ma and Xu (2025).]"),
        ("It worked^[Once.].", "It worked (Ma & Xu, 2025) [Once.]."),
        ("It is $x$.", "It is x (Ma & Xu, 2025)."),
        ("- one\n- two", "one two (Ma & Xu, 2025)"),
        ("Two held:\n\n- one\n- two", "Two held (Ma & Xu, 2025): one two"),
        ("Scores:\n\n| a |\n|---|\n| 1 |", "Scores (Ma & Xu, 2025): a 1"),
        ("It fits: $$x$$", "It fits (Ma & Xu, 2025): x"),
        ("It fits.\n$$\nx\n$$", "It fits (Ma & Xu, 2025). x"),
        ("It rose.\n\n![Trips.](figures/a.png)", "It rose (Ma & Xu, 2025). Trips."),
        ("![Trips.](figures/a.png)", "Trips (Ma & Xu, 2025)."),
        ("| a |\n|---|\n| 1 |", "From Ma and Xu (2025): a 1"),
    ],
)
def test_a_finding_cites_its_study_once(linker, finding, shown):
    assert tree.plain_text(linker.content(finding, citing="ma")) == shown


TERMS = TermLinker(
    [
        *[("Temporal lobe", "lobe"), ("Medial temporal lobe", "mtl"), ("MTL", "mtl"), ("Broca's area", "broca")],
        *[("Declarative memory", "dm"), ("Non-declarative memory", "ndm")],
    ]
)


@pytest.mark.parametrize(
    ("typed", "links"),
    [
        ("The TEMPORAL LOBE, and the temporal lobe again", [("TEMPORAL LOBE", "lobe")]),
        ("the medial temporal\nlobe", [("medial temporal lobe", "mtl")]),
        ("the medial-temporal lobe", [("medial-temporal lobe", "mtl")]),
        ("both temporal lobes hold declarative memories", [("temporal lobes", "lobe"), ("declarative memories", "dm")]),
        ("non-declarative memory, then non-declarative memory", [("non-declarative memory", "ndm")]),
        ("mtl, Mtl, HTML and the MTL's job", [("MTL", "mtl")]),
        ("Broca’s area", [("Broca’s area", "broca")]),
        ("atemporal lobe, temporal. Lobe", []),
        ("`temporal lobe` [temporal lobe](https://example.org) https://example.org/temporal-lobe", []),
        ("[the temporal lobe in @ma]", []),
        ("[temporal lobe](term:) but *temporal lobes*", [("temporal lobes", "lobe")]),
        ("[there](term:lobe), the temporal lobe", [("there", "lobe")]),
    ],
)
def test_terms_link_at_their_first_mention(typed, links):
    linked = tree.walk(TERMS.link(parse(typed).content))
    assert [(tree.plain_text(n.children), n.target) for n in linked if isinstance(n, tree.TermLink)] == links


@pytest.mark.parametrize(
    ("page", "found"),
    [
        ("---\ntitle: '@no'\n---\n# @a", ["@a"]),
        ("!!! note\n    In [@b].\n\n```\n@no\n```\n\n<!-- @no -->\n\n    @no", ["[@b]"]),
        ("| [*c*](card:c) |\n|---|\n", ["[*c*](card:c)"]),
        ('=== "Tab"\n\n    ```\n    @no\n    ```\n\n    [@a]\n\n[^1]: See @b.', ["[@a]", "@b"]),
        ("<details markdown>\n<summary>More</summary>\n[@a]\n</details>\n\n<div>\n@b\n</div>", ["[@a]", "@b"]),
        ('<p title="@no"><script>@no</script>[@a]<!-- @no --><code>@no</code></p>\n\n*[X]: [@no]', ["[@a]"]),
        ("Term\n:   One.\n\n    Two [@a].", ["[@a]"]),
        ('<code>@no</code> <a href="x"><b>@no</b></a> $$x @no$$ {{ @no }} [x](y){ title="@no" } @a', ["@a"]),
        ("--8<--\n@no.md\n--8<--", []),
        ("Thanks to [@lab].\n\n[@lab]: https://example.org", []),
    ],
)
def test_a_page_is_scanned_as_its_host_reads_it(page, found):
    scanned = scan(page)
    assert ([page[find.span.start : find.span.end] for find in scanned.finds], scanned.diagnostics) == (found, ())


def test_an_escaped_at_sign_in_a_page_loses_its_backslash(folder):
    folder.append("docs/about.md", "\nThanks to \\@lab.\n")
    assert "Thanks to @lab." in html.unescape((folder.build() / "about/index.html").read_text("utf-8"))


@pytest.mark.parametrize("name", ["Über-ich", "α-band", "海马", "İnsula", "(un)learning", "5-HT"])
def test_a_name_links_whatever_it_opens_with(name):
    content = TermLinker([(name, "term")]).link(parse(f"x{name}x, then “{name}”.").content)
    assert [node.children for node in tree.walk(content) if isinstance(node, tree.TermLink)] == [(name,)]
    assert content[0].children[-1] == "”."


@pytest.mark.parametrize(
    ("typed", "content"),
    [
        ("one\ntwo", [tree.Paragraph(("one two",))]),
        ("one \n   two", [tree.Paragraph(("one two",))]),
        ("one  \ntwo", [tree.Paragraph(("one", tree.LineBreak(), "two"))]),
        ("one\ntwo\n===", [tree.Heading(("one two",))]),
        ("one\n***\ntwo", [tree.Paragraph(("one",)), tree.Divider(), tree.Paragraph(("two",))]),
        (
            "one\ntwo |\n--- |",
            [tree.Paragraph(("one",)), tree.Table((tree.Row((tree.Cell(("two",)),)),))],
        ),
    ],
)
def test_a_wrapped_line_goes_on_unless_it_starts_a_block(typed, content):
    assert list(parse(typed).content) == content
