"""All that a page is made from, at a small part of the cost of making it. Equal signatures mean equal pages."""

from mechatlas import paths
from mechatlas.model.card import Card
from mechatlas.model.glossary import Structure
from mechatlas.render.html.site import Site


def signature(site: Site, path: str) -> object:
    atlas, record = site.atlas, site.subjects[path]
    if isinstance(record, Card):
        uses = atlas.shown_on(record)
        related = [(other.id, other.title, why) for other, why in atlas.relations[record.id]]
        own: object = record, related, [group.title for group in atlas.group_paths[record.group]], atlas.linker.terms
    elif isinstance(record, Structure):
        uses = atlas.uses_in([record.description], [record.part_of] if record.part_of else [])
        own = [site.term(term.id) for term in (*atlas.lineage(record.id), *atlas.parts_of[record.id])]
    elif path == paths.REFERENCES:
        uses = atlas.uses_in([], works=atlas.references)
        own = [[(card.id, card.title) for card in atlas.cards_citing[key]] for key in uses.works]
    else:
        return object()  # The other pages are few, and are simply made again.
    # A term's popover has all that any other page shows of it.
    address = site.addresses_from(path)
    terms = [site.popovers.of_term(term, address) for term in uses.terms]
    works = [(atlas.references[key], atlas.labels[key].names, atlas.labels[key].year) for key in uses.works]
    return own, terms, works, site.imprint, atlas.figure_credit
