"""What each edition changed, and what has changed since the last, in `diff`'s words. The page and the feed show it."""

from collections.abc import Iterator
from dataclasses import replace

from mechatlas import paths, wording
from mechatlas.atlas import Atlas
from mechatlas.immutable import immutable
from mechatlas.render.changes import closing, opening, sections
from mechatlas.render.diagnostics import printable
from mechatlas.versions.changes import Difference
from mechatlas.versions.editions import Edition
from mechatlas.views.site_info import SiteInfo


@immutable()
class HistoryLine:
    title: str
    page: str
    """The card's, as the change left it. A removed card has its last one."""
    sentence: str


@immutable()
class HistoryEntry:
    edition: Edition | None
    """None for what has changed since the last edition."""
    title: str
    anchor: str
    summary: str
    opening: tuple[str, ...] = ()
    sections: tuple[tuple[str, list[HistoryLine]], ...] = ()
    closing: tuple[str, ...] = ()
    has_changes: bool = False


def history(atlas: Atlas, site_info: SiteInfo, most_changes: int) -> list[HistoryEntry]:
    """Newest first. Each entry lists the `most_changes` that matter most."""
    editions = site_info.editions
    if not editions.published:
        return []

    def entry(before: Edition, after: Edition | None, difference: Difference) -> HistoryEntry:
        def page(card_id: str) -> str:
            if card_id not in (after.cards if after else atlas.cards):
                return before.path_of(paths.card(card_id), site_info.directory_urls)
            return after.path_of(paths.card(card_id), site_info.directory_urls) if after else paths.card(card_id)

        shown = replace(difference, changes=difference.changes[:most_changes])
        return HistoryEntry(
            after,
            *(_title_and_anchor(after) if after else (f"Since edition {before.name}", "since")),
            summary=_summary(difference),
            opening=tuple(opening(difference)),
            sections=tuple(
                (heading, [HistoryLine(printable(it.title), page(it.card), printable(it.sentence)) for it in lines])
                for heading, lines in sections(shown).items()
            ),
            closing=tuple(map(printable, _closing(difference, most_changes))),
            has_changes=bool(difference.changes or [*closing(difference)]),
        )

    first = editions.published[0]
    summary = f"The first edition, with {wording.count(len(first.cards), 'card')}"
    steps = zip(editions.published, (*editions.published[1:], None), editions.differences(), strict=True)
    entries = [HistoryEntry(first, *_title_and_anchor(first), summary, (f"{summary}.",)), *(entry(*it) for it in steps)]
    return entries[::-1]


def _title_and_anchor(edition: Edition) -> tuple[str, str]:
    return f"Edition {edition.name}", paths.anchor("edition", edition.name)


def _summary(difference: Difference) -> str:
    if not difference.changes:
        return "No rating or evidence changes"
    cards = {change.card for change in difference.changes}
    return f"{wording.count(len(difference.changes), 'change')} to {wording.count(len(cards), 'card')}"


def _closing(difference: Difference, most_changes: int) -> Iterator[str]:
    if (left_out := len(difference.changes) - most_changes) > 0:
        yield f"And {wording.count(left_out, 'more change')}, of less weight than these."
    yield from closing(difference)
