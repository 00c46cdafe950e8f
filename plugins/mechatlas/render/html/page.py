"""A page as the core makes it, for any host to put in its theme."""

from collections.abc import Mapping

from mechatlas import paths
from mechatlas.immutable import immutable
from mechatlas.model.card import Card

TITLES = {
    paths.OVERVIEW: "Overview",
    paths.SYSTEMS: "Systems",
    paths.BENCHMARKS: "Benchmarks",
    paths.FACTORS: "Factors",
    paths.MAP: "Map",
    paths.SIGNATURES: "Signatures",
    paths.AGENDA: "Agenda",
    paths.EDITIONS: "Editions",
    paths.DATA: "Data",
    paths.ANATOMY: "Anatomy",
    paths.GLOSSARY: "Glossary",
    paths.METHOD: "Method",
    paths.REFERENCES: "References",
}
EXPLORE = (
    paths.SYSTEMS,
    paths.BENCHMARKS,
    paths.SIGNATURES,
    paths.FACTORS,
    paths.MAP,
    paths.AGENDA,
    paths.EDITIONS,
    paths.DATA,
)
"""The pages that span cards. They share one tab."""
SIDEBARS = ("navigation", "toc")


@immutable()
class TocEntry:
    level: int
    anchor: str
    title: str


@immutable()
class Page:
    """`title` and `description` are plain text; the rest is HTML."""

    title: str
    description: str
    body: str
    outline: tuple[TocEntry, ...] = ()
    card: Card | None = None
    hides: tuple[str, ...] = ()
    """The theme's sidebars that the page has no use for."""
    json_ld: Mapping[str, object] | None = None
    passages: bytes | None = None
    """Its text for search, if that was stored with it."""
