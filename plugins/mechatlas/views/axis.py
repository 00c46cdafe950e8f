"""A plot's axis. A position runs from 0 at its low end to 1 at its high end."""

from collections.abc import Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal

from mechatlas import wording
from mechatlas.immutable import immutable
from mechatlas.model.record import PERCENT, Interval

Ticks = tuple[tuple[float, str], ...]

_MOST_STEPS = 5
_ZOOM_BELOW = Decimal("0.5")
"""Values that span less than this share of their scale get an axis of their own, so that small gaps can be seen."""


@immutable()
class Axis:
    ends: Interval
    step: Decimal | None
    """None on a logarithmic axis."""

    @classmethod
    def holding(cls, values: Sequence[Decimal], scale: Interval | None = None) -> "Axis":
        """The whole scale if the values fill it. Otherwise round ends that hold them all, and zero if it is near."""
        low, high = min(values), max(values)
        if scale and (low == high or high - low >= scale.width * _ZOOM_BELOW):
            return cls(scale, _round_step(scale.width))
        if low == high:
            low, high = Interval.around(low, abs(low) or Decimal(1))
        elif not scale and 0 < low < high * Decimal("0.6"):
            low = Decimal(0)
        step = _round_step(high - low)
        low = (low / step).to_integral_value(ROUND_FLOOR) * step
        high = max((high / step).to_integral_value(ROUND_CEILING) * step, low + step)
        return cls(Interval(max(low, scale.low), min(high, scale.high)) if scale else Interval(low, high), step)

    @classmethod
    def spanning(cls, values: Sequence[Decimal]) -> "Axis":
        """From the lowest value to the highest. It is logarithmic if most values would otherwise crowd at one end."""
        ordered = sorted(values)
        low, middle, high = ordered[0], ordered[(len(ordered) - 1) // 2], ordered[-1]
        is_logarithmic = len(values) > 2 and low > 0 and high >= 100 * low and high >= 8 * middle
        return cls(Interval(low, high), None if is_logarithmic else _round_step(high - low))

    def at(self, value: Decimal) -> float:
        low, point, high = (n if self.step else n.ln() for n in (self.ends.low, value, self.ends.high))
        return min(max(float((point - low) / ((high - low) or 1)), 0.0), 1.0)

    def ticks(self, unit: str | None, only: Sequence[Decimal] = ()) -> Ticks:
        """At round numbers, or `only` at those that are given."""
        if self.step is None:
            values = [Decimal(10) ** power for power in range(self.ends.low.adjusted(), self.ends.high.adjusted() + 1)]
        else:
            first = (self.ends.low / self.step).to_integral_value(ROUND_CEILING)
            values = [(first + n) * self.step + 0 for n in range(_MOST_STEPS + 3)]
        shown = sorted(only) or [wording.trimmed(value) for value in values if self.ends.holds(value)]
        return tuple((self.at(value), bare_score(value, unit)) for value in shown)


def _round_step(width: Decimal) -> Decimal:
    power = Decimal(1).scaleb(width.adjusted() - 1)
    steps = (power * Decimal(multiple) for multiple in ("2.5", "5", "10", "20"))
    return next(step for step in steps if width / step <= _MOST_STEPS)


def bare_score(number: Decimal, unit: str | None) -> str:
    """Any unit but percent is written once, beside the axis."""
    return wording.score(number, unit if unit == PERCENT else None)
