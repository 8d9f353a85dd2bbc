"""A tournament's results: the standings and the head-to-head matrix."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from inglenook.basics.frozen import frozen
from inglenook.basics.grammar import counted
from inglenook.drawing.rows import Row, Rows, cell_text, draw_table
from inglenook.experiments.intervals import average, interval
from inglenook.game import Game
from inglenook.markup import Html, bdi, h

SIDES = ("first", "second")


@frozen
class HeadToHead:
    """The average score of each row's bot against each column's, and None against itself."""

    rows: tuple[str, ...]
    columns: tuple[str, ...]
    values: tuple[tuple[float | None, ...], ...]

    def __getitem__(self, pair: tuple[str, str]) -> float | None:
        if not isinstance(pair, tuple) or len(pair) != 2 or not set(pair) <= set(self.rows):
            raise KeyError(f"Name two of the bots, as in matrix{list(self.rows[:2])}.")
        return self.values[self.rows.index(pair[0])][self.columns.index(pair[1])]

    def _repr_html_(self) -> Html:
        body = ((name, *cells) for name, cells in zip(self.rows, self.values, strict=True))
        return draw_table(("score against", *self.columns), body)


@dataclass(frozen=True, repr=False)
class Tournament:
    """The results of a tournament. A notebook shows its standings."""

    game: Game[Any, Any]
    standings: Rows
    matches: Rows
    matrix: HeadToHead
    left_out: Mapping[str, str]  # the reason, for each file or sub-folder that does not play
    seed: str

    def __repr__(self) -> str:
        head = list(self.standings[0])
        lines = [head, *([cell_text(cell) for cell in row.values()] for row in self.standings)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        aligns = ["<" if name == "bot" else ">" for name in head]
        table = "\n".join(
            "  ".join(f"{c:{a}{w}}" for c, a, w in zip(line, aligns, widths, strict=True))
            for line in lines
        )
        left_out = (f"{name} is left out. {why}" for name, why in self.left_out.items())
        return "\n".join([table, *left_out, f"Seed: {self.seed}"])

    def _repr_html_(self) -> Html:
        table = draw_table(list(self.standings[0]), (row.values() for row in self.standings))
        left_out = (h("p", bdi(name), " is left out. ", why) for name, why in self.left_out.items())
        return h("div", table, h("p", self.summary()), left_out)

    def summary(self) -> str:
        """A few sentences on what was played, and on the first forfeit if there was one."""
        games, bots = counted(len(self.matches), "game"), len(self.standings)
        words = (
            f"{self.game.title}: {games} between {bots} bots, with the seed {self.seed}. "
            "Low to high is a 95% interval."
        )
        if lost := [row for row in self.matches if row["forfeit"]]:
            first = lost[0]
            words += (
                f" {counted(len(lost), 'game')} ended in a forfeit, first match {first['match']},"
                f" by {first['forfeit']}. {first['reason']}"
            )
        return words


def summarise(
    game: Game[Any, Any],
    seed: str,
    names: Sequence[str],
    matches: Rows,
    left_out: Mapping[str, str],
) -> Tournament:
    """Work out the standings and the head-to-head matrix from the matches."""
    by_seed: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in names}
    against: dict[tuple[str, str], list[float]] = defaultdict(list)
    for row in matches:
        for side, other in SIDES, SIDES[::-1]:
            by_seed[row[side]][row["seed"]].append(row[f"{side}_score"])
            against[row[side], row[other]].append(row[f"{side}_score"])

    def standing(name: str) -> Row:
        # Games on one seed are not independent, so each seed is one sample.
        means = [average(scores) for scores in by_seed[name].values()]
        low, high = interval(means)
        return {
            "bot": name,
            "score": average(means),
            "low": low,
            "high": high,
            "games": sum(map(len, by_seed[name].values())),
            "forfeits": sum(row["forfeit"] == name for row in matches),
        }

    ranked = sorted(map(standing, names), key=lambda row: (-row["score"], row["forfeits"]))
    scores = [row["score"] for row in ranked]
    standings = Rows({"rank": scores.index(row["score"]) + 1, **row} for row in ranked)
    order = tuple(row["bot"] for row in ranked)
    values = tuple(tuple(None if a == b else average(against[a, b]) for b in order) for a in order)
    return Tournament(game, standings, matches, HeadToHead(order, order, values), left_out, seed)
