"""What the editor is given of an atlas.

It is all written afresh from what was read, and never copied from an author's file. So comments, uncited works, private
BibTeX fields, unused table columns and the metadata of pictures stay in the repository.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextvars import copy_context
from html import escape
from typing import Any

from mechatlas import paths
from mechatlas.atlas import Atlas
from mechatlas.bibliography.work import Work, plain
from mechatlas.bibliography.writer import as_bibtex, styled_tex
from mechatlas.editor.card_page import anchors, rating_words
from mechatlas.editor.one_card import SUBJECT_PATH, rival_group
from mechatlas.grouping import group_pairs
from mechatlas.loader.tables import TABLES_FOLDER
from mechatlas.model.card import Card
from mechatlas.model.glossary import LocatorFigure
from mechatlas.model.kinds import CARD, KINDS
from mechatlas.model.record import as_written, prose_in
from mechatlas.model.study import System
from mechatlas.proposals.shape import card_shape
from mechatlas.proposals.values import system_values, values_of
from mechatlas.prose import mathml, tree
from mechatlas.prose.parse import parse
from mechatlas.render.html.site import Site
from mechatlas.versions.editions import Editions
from mechatlas.versions.revision import revision
from mechatlas.yaml_edit import Value, YamlFile
from mechatlas.yaml_edit.style import YamlStyle

Json = dict[str, Any]


def atlas_data(site: Site) -> Json:
    atlas, address = site.atlas, site.addresses_from(paths.EDITOR)
    return {
        "site": {name: value for name, value in vars(site.site_info).items() if name != "editions"},
        "has_pdfs": site.has_pdfs,
        "explore": list(site.explore),
        "replaced": site.replaced,
        "files": dict(_glossary(atlas)),
        # They count the cards that mention a term, which a browser that reads one card could not do.
        "popovers": {term: site.popovers.of_term(term, address) for term in atlas.terms},
        "cards": {
            card.id: {"title": card.title, "group": card.group, "former_ids": list(card.former_ids)}
            for card in atlas.reading_order
        },
        "pictures": {name: {**vars(image), "path": name, "data": None} for name, image in atlas.linker.images.items()},
    }


def works_data(atlas: Atlas) -> list[Json]:
    aliases = group_pairs((atlas.linker.aliases[alias], alias) for alias in aliases_in_use(atlas))
    return [
        {
            "key": key,
            "label": str(atlas.labels[key]),
            "title": plain(work.title),
            "authors": " ".join(name.family for name in work.creators),
            "doi": work.doi or "",
            "aliases": aliases[key],
            "rivals": rival_group(work),
            "bibtex": published_entry(work, aliases[key]),
        }
        for key, work in atlas.references.items()
    ]


def aliases_in_use(atlas: Atlas) -> list[str]:
    """Those of biblatex's `ids` that a card has as a word."""
    texts = (atlas.sources[card.place().path].text for card in atlas.cards.values() if atlas.linker.aliases)
    words = {word.rstrip(".:?!*)’'\"") for text in texts for word in re.split(r"""[\s@{}\[\];,"']+""", text)}
    return sorted(words & atlas.linker.aliases.keys())


def published_entry(work: Work, aliases: Iterable[str] = ()) -> str:
    """The entry that readers can copy, with what else the pages show of the work."""
    shown = {"summary": styled_tex(work.summary), "abstract": styled_tex(work.abstract), "ids": ", ".join(aliases)}
    return as_bibtex(work, shown)


def card_data(card: Card, site: Site, edit_url: str | None) -> Json:
    atlas, path = site.atlas, card.place().path
    incoming = {
        neighbour.card.id: relation.why
        for neighbour in atlas.relations[card.id]
        for relation in neighbour.card.related
        if relation.card == card.id
    }
    return {
        "id": card.id,
        "revision": revision(card, atlas),
        "values": values_of(YamlFile(atlas.sources[path].text.encode(), path).get(), card_shape(atlas.subject)),
        "rating": rating_words(card, atlas),
        "anchors": anchors(card),
        "edit_url": edit_url,
        "editions": _editions(card, site.site_info.editions),
        "tables": dict(_tables(card)),
        "incoming": incoming,
        "works": atlas.shown_on(card).works,
        "formulas": _formulas([*prose_in(card), *incoming.values()], atlas),
    }


def _editions(card: Card, editions: Editions) -> Json:
    """Each edition, as far as this card is in it."""
    published = [
        {**vars(each), "made": each.made.isoformat(), "cards": {n: each.cards[n] for n in [each.id_of(card)] if n}}
        for each in editions.published
    ]
    return {"published": published, "fingerprint": published and editions.fingerprint and editions.fingerprint(card)}


def _glossary(atlas: Atlas) -> Iterator[tuple[str, str]]:
    """Under the usual names of the folders, wherever the atlas has them."""
    for kind in KINDS:
        records = list(atlas.records[kind].values()) if kind is not CARD else []
        for record in records[:1] if kind.is_list else records:
            typed = YamlFile(atlas.sources[record.place().path].text.encode()).get()
            path = f"{kind.home}/{kind.path}" + ("" if kind.is_list else f"/{record.id}.yml")
            if isinstance(shown := _without_prose(typed), dict | list):
                yield path, YamlStyle().entries(shown, 0)
    if subject := atlas.sources.get(atlas.subject.place().path):
        typed = YamlFile(subject.text.encode()).get()
        assert isinstance(typed, dict)
        yield SUBJECT_PATH, YamlStyle().entries({k: v for k, v in typed.items() if k.lower() != "method"}, 0)
    yield from ((f"glossary/figures/{name}.svg", _blank(figure)) for name, figure in atlas.figures.items())
    if atlas.figure_credit:
        yield "glossary/figures/credit.txt", atlas.figure_credit


def _without_prose(typed: Value) -> Value:
    """A card's page shows these fields only in popovers."""
    if isinstance(typed, dict):
        return {k: _without_prose(v) for k, v in typed.items() if k.lower() not in ("description", "cite", "regions")}
    return list(map(_without_prose, typed)) if isinstance(typed, list) else typed


def _blank(figure: LocatorFigure) -> str:
    """Only its words and its size. The preview shows the site's own file."""
    box = ' viewBox="0 0 {} {}"'.format(*figure.size) if figure.size else ""
    words = f"<title>{escape(figure.title or '')}</title><desc>{escape(figure.caption or '')}</desc>"
    return f'<svg xmlns="http://www.w3.org/2000/svg"{box}>{words}</svg>'


def _tables(card: Card) -> Iterator[tuple[str, str]]:
    """Each table, with just the cells that the card reads. Each column of scores gets rows of its own."""
    read: dict[str, dict[str, list[System]]] = {}
    for scores in (scores for study in card.studies for scores in study.score_sets if scores.table):
        rows = [system for system in scores.systems if system.place().path != card.place().path]
        name = rows[0].place().path.rpartition(f"/{TABLES_FOLDER}/")[2]
        read.setdefault(name, {}).setdefault(scores.column or scores.metric, rows)
    for name, columns in read.items():
        cells = [_cells(system, column) for column, systems in columns.items() for system in systems]
        text = io.StringIO()
        writer = csv.DictWriter(text, list(dict.fromkeys(title for row in cells for title in row)))
        writer.writeheader()
        writer.writerows(cells)
        yield name, text.getvalue()


def _cells(system: System, column: str) -> dict[str, str]:
    values = system_values(system, as_written)  # The revision is of all their digits.
    values |= dict(zip(("low", "high"), values.pop("ci", ()), strict=False))
    titles = {"score": column, **{name: f"{column} {name}" for name in ("sd", "se", "runs", "low", "high")}}
    return {titles.get(name, name): value for name, value in values.items()}


def _formulas(prose: Iterable[str], atlas: Atlas) -> list[tuple[str, bool, str]]:
    """The TeX of each, whether it is displayed, and its MathML."""
    formulas = []

    def noting(tex: str, display: bool) -> str:
        formulas.append((tex, display, markup := mathml.typeset(tex, display)))
        return markup

    context = copy_context()
    context.run(mathml.TYPESETTER.set, noting)
    for text in prose:
        if any(isinstance(node, tree.Maths) for node in tree.walk(atlas.linker.content(text))):
            context.run(parse, text)
    return formulas
