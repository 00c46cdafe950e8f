"""The map of relations: a ring where there is room, and a column with arcs where there is not.

Each node is a link to its place in the list, and holds a copy of its own edges, which the style sheet shows on hover.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import groupby

from mechatlas.render.plots.drawing import NARROW, TYPE, Drawing, measure, stroke, text, wrap
from mechatlas.views.across.relations import MapNode, RelationMap

Point = tuple[int, int]

RING = 700
_RADIUS, _STEP = 172, 25
_HEADING = ' font-weight="700"'


def draw_ring(relations: RelationMap) -> Drawing:
    slots = list(_slots(relations))
    centre, room = RING // 2, RING // 2 - _RADIUS - 14

    def angle(slot: int) -> float:
        return 2 * math.pi * (slot + 0.5) / len(slots) - math.pi / 2

    def point(slot: int, radius: float = _RADIUS) -> Point:
        return round(centre + radius * math.cos(angle(slot))), round(centre + radius * math.sin(angle(slot)))

    def curve(start: int, end: int) -> str:
        # The farther apart two nodes are, the nearer to the centre their edge passes.
        apart = min(end - start, len(slots) - end + start) / len(slots)
        pull = _RADIUS * max(0.15, 0.85 - 2.2 * apart)
        return "M{} {}C{} {} {} {} {} {}".format(*point(start), *point(start, pull), *point(end, pull), *point(end))

    def name(slot: int, words: str, colour: str, style: str) -> str:
        (x, y), is_left = point(slot, _RADIUS + 11), math.cos(angle(slot)) < 0
        turn = round(math.degrees(angle(slot)) + (180 if is_left else 0), 1)
        lines = _fitted(words, room, 2 if len(slots) <= 50 else 1)
        style += f' transform="rotate({turn} {x} {y})"' + (' text-anchor="end"' if is_left else "")
        return "".join(text(line, x, y + 10.5 - 6 * len(lines) + 12 * n, colour, style) for n, line in enumerate(lines))

    arcs = []
    for _, run in groupby(range(len(slots)), key=lambda slot: isinstance(slots[slot], str)):
        first, *rest = run
        if rest and not isinstance(slots[first], str):
            ends = *point(first), _RADIUS, _RADIUS, int(len(rest) > len(slots) / 2), *point(rest[-1])
            arcs.append("M{} {}A{} {} 0 {} 1 {} {}".format(*ends))
    groups = stroke("".join(arcs), "grid", ' stroke-width="14" stroke-linecap="round"')
    return Drawing(RING, RING, groups + _shapes(relations, slots, point, curve, name))


def draw_column(relations: RelationMap) -> Drawing:
    slots = list(_slots(relations))
    x = 176

    def point(slot: int) -> Point:
        return x, 14 + _STEP * slot

    def curve(start: int, end: int) -> str:
        reach = x + round(1.3 * (NARROW - x) * math.sqrt((end - start) / len(slots)))
        (_, top), (_, bottom) = point(start), point(end)
        return f"M{x} {top}C{reach} {top} {reach} {bottom} {x} {bottom}"

    def name(slot: int, words: str, colour: str, style: str) -> str:
        lines, y = _fitted(words, x - 10, 2), point(slot)[1]
        style += ' text-anchor="end"'
        return "".join(
            text(ln, x - 10, y + 10.5 - 6 * len(lines) + 12 * n, colour, style) for n, ln in enumerate(lines)
        )

    return Drawing(NARROW, _STEP * len(slots) + 4, _shapes(relations, slots, point, curve, name))


def _slots(relations: RelationMap) -> Iterator[str | int]:
    """Each group's title, and after it the positions of its nodes."""
    for _, run in groupby(enumerate(relations.nodes), key=lambda pair: pair[1].cluster and pair[1].cluster.id):
        members = list(run)
        if cluster := members[0][1].cluster:
            yield cluster.title
        yield from (position for position, _ in members)


def _shapes(
    relations: RelationMap,
    slots: list[str | int],
    point: Callable[[int], Point],
    curve: Callable[[int, int], str],
    name: Callable[[int, str, str, str], str],
) -> str:
    slot_of = {held: slot for slot, held in enumerate(slots) if isinstance(held, int)}
    curves = {ends: curve(slot_of[ends[0]], slot_of[ends[1]]) for ends in relations.edges}
    most = max(relations.edges.values())
    shapes = [
        stroke(curves[ends], "series-1", f' opacity=".4" stroke-width="{1 + 4 * (count - 1) / most:.1f}"')
        for ends, count in relations.edges.items()
    ]

    def dot(position: int, radius: float) -> str:
        return '<circle cx="{}" cy="{}" r="{}" class="fill-series-1"/>'.format(*point(slot_of[position]), radius)

    def link(position: int, node: MapNode) -> str:
        own = [ends for ends in curves if position in ends]
        lit = stroke("".join(curves[ends] for ends in own), "series-1", ' stroke-width="2.5"') if own else ""
        lit += "".join(dot(end, 6) for end in sorted({end for ends in own for end in ends}))
        shown = dot(position, 3.5) + name(slot_of[position], node.name, "ink", "")
        return f'<a href="#{node.anchor}" aria-label="{escape(node.name)}"><g class="lit">{lit}</g>{shown}</a>'

    shapes += [name(slot, held, "series-1", _HEADING) for slot, held in enumerate(slots) if isinstance(held, str)]
    return "".join([*shapes, *(link(position, node) for position, node in enumerate(relations.nodes))])


def _fitted(words: str, room: float, most_lines: int) -> Sequence[str]:
    """The list has every name in full."""
    lines = wrap(words, room)
    if len(lines) <= most_lines:
        return lines
    last = " ".join(lines[most_lines - 1 : most_lines + 1])
    while measure(last) > room - TYPE:
        last = last[:-1]
    return [*lines[: most_lines - 1], f"{last.rstrip()}…"]
