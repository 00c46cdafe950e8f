"""What a check needs of some prose. Unlike its tree, this is plain data, and can be kept between runs."""

from collections.abc import Iterable
from typing import NamedTuple

from mechatlas.diagnostics import limit_repeats
from mechatlas.prose import tree
from mechatlas.prose.inline import SpanDiagnostic
from mechatlas.prose.parse import Parsed
from mechatlas.prose.tree import Node, Span


class NameInProse(NamedTuple):
    node: str
    """The class of its node."""
    name: str
    span: Span


class ProseSummary(NamedTuple):
    names: list[NameInProse]
    diagnostics: tuple[SpanDiagnostic, ...]


def summary(parsed: Parsed) -> ProseSummary:
    return ProseSummary(names_in(parsed.content), parsed.diagnostics)


def names_in(content: Iterable[Node | str]) -> list[NameInProse]:
    """Those of its figures, and then of what it cites and links."""
    nodes = tree.walk(content)
    names = [NameInProse(type(n).__name__, n.name, n.span) for n in nodes if isinstance(n, tree.Figure)]
    names += (NameInProse(type(n).__name__, n.target, n.span) for n in nodes if isinstance(n, tree.Pointer))
    return list(limit_repeats(names, lambda name: (name.node, name.name)))
