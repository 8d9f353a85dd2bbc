"""A tournament's results: the standings and the head-to-head matrix."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import hypot
from typing import Any

from inglenook.basics.frozen import frozen
from inglenook.basics.grammar import counted
from inglenook.drawing.rows import Row, Rows, cell_text, draw_table
from inglenook.experiments.feedback import Student
from inglenook.experiments.intervals import average, interval, scale
from inglenook.experiments.ratings import ratings
from inglenook.game import Game
from inglenook.markup import Html, bdi, h

SIDES = ("first", "second")


@frozen
class HeadToHead:
    """The average score of each row's bot against each column's, or None if they did not meet."""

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
    left_out: Mapping[str, str]  # the reason, for each hand-in that does not play
    seed: str
    students: Mapping[str, Student]  # by name, for each hand-in
    limits: str  # a sentence on the time and memory that bots from files had, if there were any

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
        return "\n".join([table, *left_out, *filter(None, [self.limits]), f"Seed: {self.seed}"])

    def _repr_html_(self) -> Html:
        table = draw_table(list(self.standings[0]), (row.values() for row in self.standings))
        left_out = (h("p", bdi(name), " is left out. ", why) for name, why in self.left_out.items())
        return h("div", table, h("p", self.summary()), left_out)

    def interval_note(self) -> str:
        """A sentence or two on what the standings measure."""
        if "rating" not in self.standings[0]:
            return "Low to high is a 95% interval."
        return (
            "Not every pair met, so a rating estimates each bot's score against all the others. "
            "Low to high is its 95% interval."
        )

    def summary(self) -> str:
        """A few sentences on what was played, and on the first forfeit if there was one."""
        games, bots = counted(len(self.matches), "game"), len(self.standings)
        words = (
            f"{self.game.title}: {games} between {bots} bots, with the seed {self.seed}. "
            f"{self.interval_note()} {self.limits}"
        ).strip()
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
    students: Mapping[str, Student],
    limits: str,
) -> Tournament:
    """Work out the standings and the head-to-head matrix, of the bots that have played."""
    by_seed: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in names}
    by_rival: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in names}
    for row in matches:
        for side, other in SIDES, SIDES[::-1]:
            by_seed[row[side]][row["seed"]].append(row[f"{side}_score"])
            by_rival[row[side]][row[other]].append(row[f"{side}_score"])
    against = {a: {b: average(s) for b, s in met.items()} for a, met in by_rival.items() if met}
    all_met = all(len(met) == len(against) - 1 for met in against.values())
    rated, measure = ({}, "score") if all_met else (ratings(against), "rating")
    possible = scale(row[f"{side}_score"] for row in matches for side in SIDES)
    forfeits = Counter(row["forfeit"] for row in matches)

    def standing(name: str) -> Row:
        # Games on one seed are not independent, so each seed is one sample.
        means = [average(scores) for scores in by_seed[name].values()]
        score, (low, high) = average(means), interval(means, possible)
        row: Row = {"bot": name, "score": score, "low": low, "high": high}
        if rated:
            rating, margin = rated[name]
            rating = min(max(rating, possible[0]), possible[1])
            row = {"bot": name, "rating": rating, "low": None, "high": None, "score": score}
            if low is not None and high is not None and margin is not None:
                row["low"] = rating - hypot(score - low, margin)
                row["high"] = rating + hypot(high - score, margin)
        return row | {"games": sum(map(len, by_seed[name].values())), "forfeits": forfeits[name]}

    ranked = sorted(map(standing, against), key=lambda row: (-row[measure], row["forfeits"]))
    marks = [row[measure] for row in ranked]
    standings = Rows({"rank": marks.index(row[measure]) + 1, **row} for row in ranked)
    order = tuple(row["bot"] for row in ranked)
    matrix = HeadToHead(order, order, tuple(tuple(map(against[a].get, order)) for a in order))
    return Tournament(game, standings, matches, matrix, left_out, seed, students, limits)
