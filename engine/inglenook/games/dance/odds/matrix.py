"""Zero-sum matrix games and their mixed equilibria."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isfinite

from inglenook.games.dance.words import refusals
from inglenook.markup import Html, h

Grid = Sequence[Sequence[float]]
_EPSILON = 1e-10


def solve(grid: Grid) -> tuple[float, list[float], list[float]]:
    """The game's value to the row player, and a best mix of rows and of columns."""
    floors, ceilings = list(map(min, grid)), list(map(max, zip(*grid, strict=True)))
    floor, ceiling = max(floors), min(ceilings)
    row_mix, column_mix = [0.0] * len(floors), [0.0] * len(ceilings)
    if floor >= ceiling:
        row_mix[floors.index(floor)] = column_mix[ceilings.index(ceiling)] = 1.0
        return floor, row_mix, column_mix

    # The simplex method on payoffs moved into 1..2, with Bland's rule so that it cannot cycle.
    low = min(floors)
    span, height, width = max(ceilings) - low, len(floors), len(ceilings)
    tableau = [[*[(cell - low) / span + 1 for cell in row], 1.0] for row in grid]
    tableau.append([-1.0] * width + [0.0])
    free, basic = list(range(width)), list(range(width, width + height))
    while gains := [j for j in range(width) if tableau[-1][j] < -_EPSILON]:
        j = min(gains, key=free.__getitem__)
        ratios = [(r[-1] / r[j], basic[i], i) for i, r in enumerate(tableau) if r[j] > _EPSILON]
        i = min(ratios)[2]
        _pivot(tableau, i, j)
        free[j], basic[i] = basic[i], free[j]
    total = tableau[-1][-1]
    for i, variable in enumerate(basic):
        if variable < width:
            column_mix[variable] = max(0.0, tableau[i][-1] / total)
    for j, variable in enumerate(free):
        if variable >= width:
            row_mix[variable - width] = max(0.0, tableau[-1][j] / total)
    return (1 / total - 1) * span + low, row_mix, column_mix


def _pivot(tableau: list[list[float]], i: int, j: int) -> None:
    pivot = tableau[i][j]
    lead = tableau[i] = [cell / pivot for cell in tableau[i]]
    lead[j] = 1 / pivot
    for n, row in enumerate(tableau):
        if n != i and (factor := row[j]):
            row[j] = 0.0
            tableau[n] = [cell - factor * by for cell, by in zip(row, lead, strict=True)]


@dataclass(frozen=True)
class Equilibrium:
    """How often each side should take each action, and what the row player can then expect."""

    rows: dict[str, float]
    columns: dict[str, float]
    value: float


@dataclass(frozen=True)
class Matrix:
    """What the row player gains, and the column player loses, for each pair of actions."""

    rows: tuple[str, ...]
    columns: tuple[str, ...]
    values: Grid

    def __post_init__(self) -> None:
        widths = [len(row) for row in self.values]
        if not (self.rows and self.columns) or widths != [len(self.columns)] * len(self.rows):
            raise ValueError(refusals.RAGGED)
        if any(len(set(names)) < len(names) for names in (self.rows, self.columns)):
            raise ValueError(refusals.SAME_NAME)
        if not all(isfinite(cell) for row in self.values for cell in row):
            raise ValueError(refusals.NOT_FINITE)

    def __getitem__(self, pair: tuple[str, str]) -> float:
        if not isinstance(pair, tuple) or len(pair) != 2:
            raise KeyError(refusals.NOT_CELL.format([self.rows[0], self.columns[0]]))
        row, column = pair
        for name, side, names in (row, "row", self.rows), (column, "column", self.columns):
            if name not in names:
                raise KeyError(
                    refusals.NOT_IN_MATRIX.format(name, side, ", ".join(map(str, names)))
                )
        return self.values[list(self.rows).index(row)][list(self.columns).index(column)]

    def equilibrium(self) -> Equilibrium:
        value, rows, columns = solve([list(map(float, row)) for row in self.values])
        return Equilibrium(
            dict(zip(self.rows, rows, strict=True)),
            dict(zip(self.columns, columns, strict=True)),
            value,
        )

    def _repr_html_(self) -> Html:
        head = h("tr", h("td"), (h("th", name, scope="col") for name in self.columns))
        body = (
            h("tr", h("th", name, scope="row"), (h("td", f"{float(cell):+z.2f}") for cell in row))
            for name, row in zip(self.rows, self.values, strict=True)
        )
        return h("table", h("thead", head), h("tbody", body))
