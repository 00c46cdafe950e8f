"""Prose reads the same with the parser's shortcuts as with markdown-it's own rules."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import rules_inline

from mechatlas.prose import parse as parsing
from mechatlas.prose.shortcuts import has_only_paragraphs

PIECES = (
    *("word", "é", "7", "1.", "2)", " ", "  ", "    ", "\n", "\n", "\n\n", "\xa0", "\t"),
    *"!\"#$%&'()*+-./:;<=>?@[\\]^_`{|}~“‘",
    *("**", "---", "===", "```", "~~~", "$$", "\\[", "\\]", "|---|", "&amp;", "<https://example.org>"),
    *("[@ash2001]", "@ash2001", "[^1]", "[^1]: ", "^[", "](card:priming)", "![", "](figures/a.svg)", "[a]", "]: /b"),
)
PLAIN_PARSER = parsing._parser()
PLAIN_PARSER.inline.ruler.at("text", rules_inline.text)


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), st.sampled_from(["", "word", "word\n", "*word "]))
def test_any_prose_gives_the_same_tree_places_and_problems(typed, lead):
    markdown = f"{lead}{typed} word"
    quick = repr(parsing.parse(markdown))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parsing, "_PARSER", PLAIN_PARSER)
        patch.setattr(parsing, "_PARAGRAPH_PARSER", PLAIN_PARSER)
        assert quick == repr(parsing.parse(markdown))


def test_wrapped_sentences_take_the_shortcut():
    assert has_only_paragraphs("People recall\n7 items, or\n3.5 chunks\n[@ash2001].\n\n*Few* recall\n(or name) more.\n")
