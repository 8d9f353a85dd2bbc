"""Places the chart's labels so that none covers another, or an island."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from inglenook.basics.frozen import frozen

FONT, LEADING = 11, 12
_LONGEST_WORD = 18  # letters; a longer one is broken over two rows
_GAPS = range(0, 140, 10)  # a name goes farther out when there is no room beside its island
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0))
_WAYS = (*_SIDES, *((across, down) for across in (0.5, -0.5, 1, -1) for down in (1, -1)))


@frozen
class Patch:
    """A rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float

    def _slack(self, other: "Patch", sign: int) -> tuple[float, float]:
        across = (other.width + sign * self.width) / 2 - abs(self.x - other.x)
        return across, (other.height + sign * self.height) / 2 - abs(self.y - other.y)

    def meets(self, other: "Patch") -> bool:
        return min(self._slack(other, 1)) > 0.01

    def inside(self, other: "Patch") -> bool:
        return min(self._slack(other, -1)) >= 0


@frozen
class Label:
    rows: Sequence[str]
    patch: Patch
    far: bool  # it needs a line to its island


class Sheet:
    """Gives each label the nearest free place, in the order that they are asked for."""

    def __init__(self, width: float, height: float, taken: Sequence[Patch]) -> None:
        self._whole, self._taken = Patch(width / 2, height / 2, width, height), list(taken)

    def claim(self, patch: Patch) -> bool:
        if free := patch.inside(self._whole) and not any(map(patch.meets, self._taken)):
            self._taken.append(patch)
        return free

    def label(self, name: str, of: Patch) -> Label | None:
        return next((each for each in _places(name, of) if self.claim(each.patch)), None)


def _places(name: str, of: Patch) -> Iterator[Label]:
    whole_words = [len(word) for word in name.split() if len(word) <= _LONGEST_WORD]
    rows = wrap(name, max(11, len(name) // 3, *whole_words)) or [""]
    width, height = max(map(_width, rows)) + 4, LEADING * len(rows) + 1
    for gap in _GAPS:
        for across, down in _WAYS:
            x = of.x + across * ((of.width + width) / 2 + gap)
            y = of.y + down * ((of.height + height) / 2 + gap)
            yield Label(rows, Patch(x, y, width, height), bool(gap) or (across, down) not in _SIDES)


def _width(text: str) -> float:
    """Generous, since the font is whichever the reader has."""
    wide = (1.05 if c in "MWmw" or c > "\u024f" else 0.78 if c.isupper() else 0.6 for c in text)
    return FONT * sum(wide)
