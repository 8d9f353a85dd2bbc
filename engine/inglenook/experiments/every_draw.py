"""Lists every result of a function that draws at random, each with its exact chance."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import ceil, floor
from typing import Any, NoReturn, TypeVar

from inglenook.errors import BadSetup

T = TypeVar("T")
MOST_RUNS = 5_000
_MOST_DRAWS = 200  # in one run
_ADVICE = "Draw with rng.choice or rng.choices, or return the chance of each action."
_TOO_MANY = f"The bot's random draws can fall in too many ways to follow. {_ADVICE}"


def every_draw(function: Callable[[random.Random], T]) -> Iterator[tuple[float, T]]:
    """Run `function(rng)` once for each way that its draws can fall, and yield (chance, result)."""
    untried: list[tuple[int, ...]] = [()]
    shared = random.getstate()
    for _ in range(MOST_RUNS):
        rng = _Scripted(untried.pop(), untried)
        result = function(rng)
        if random.getstate() != shared:
            raise BadSetup(f"The bot draws from the `random` module, and not from rng. {_ADVICE}")
        yield rng.chance, result
        if not untried:
            return
    raise BadSetup(_TOO_MANY)


class _Scripted(random.Random):
    """Follows a script of draws. Past its end, takes the first outcome and notes the others."""

    def __init__(self, script: tuple[int, ...], untried: list[tuple[int, ...]]) -> None:
        self.chance = 1.0
        self._script, self._untried = script, untried
        self._drawn: list[int] = []

    def branch(self, weights: Sequence[float]) -> int:
        """Draw an index by these weights."""
        if len(self._drawn) < len(self._script):
            index = self._script[len(self._drawn)]
        elif len(self._drawn) == _MOST_DRAWS:
            raise BadSetup(_TOO_MANY)
        else:
            index, *others = (n for n, weight in enumerate(weights) if weight > 0)
            self._untried += [(*self._drawn, other) for other in others]
        self._drawn.append(index)
        self.chance *= weights[index] / sum(weights)
        return index

    def _randbelow(self, n: int) -> int:
        """The draw behind Random's choice, randint, randrange, sample and shuffle."""
        if n > MOST_RUNS:
            raise BadSetup(_TOO_MANY)
        return self.branch([1] * n)

    def getrandbits(self, k: int) -> int:
        return self._randbelow(2**k)

    def choices(
        self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        if cum_weights is not None:
            weights = [high - low for low, high in pairwise([0, *cum_weights])]
        weights = [1] * len(population) if weights is None else list(weights)
        random.Random(0).choices(population, weights)  # for its errors
        return [population[self.branch(weights)] for _ in range(k)]

    def random(self) -> Any:
        return _Uniform(self, 0.0, 1.0)


class _Uniform:
    """A number drawn evenly from a range, which is narrowed only as comparisons need."""

    def __init__(self, rng: _Scripted, low: float, high: float) -> None:
        self._rng, self._scale = rng, 1.0
        self._range = [low, high]  # before scaling; multiples of this number share the list

    def __lt__(self, bound: float) -> bool:
        (low, high), cut = self._range, float(bound) / self._scale
        if low < cut < high:
            self._range[1 - self._rng.branch([cut - low, high - cut])] = cut
        return self._range[1] <= cut

    def __gt__(self, bound: float) -> bool:
        return not self < bound

    def __mul__(self, factor: float) -> _Uniform:
        if float(factor) <= 0:
            self._refuse()
        product = _Uniform(self._rng, 0.0, 1.0)
        product._range, product._scale = self._range, self._scale * factor
        return product

    def __int__(self) -> int:
        low, high = (end * self._scale for end in self._range)
        return next(n for n in range(floor(low), ceil(high) + 1) if self < n + 1)

    def _refuse(self, *_: object) -> NoReturn:
        raise BadSetup(f"Arithmetic on rng.random() cannot be followed exactly. {_ADVICE}")

    __le__, __ge__, __rmul__ = __lt__, __gt__, __mul__
    __float__ = __add__ = __radd__ = __sub__ = __rsub__ = __truediv__ = __pow__ = _refuse
