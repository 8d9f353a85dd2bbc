"""Compares two sets of rules or bots by playing both on the same seeds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from types import EllipsisType
from typing import Any

from inglenook.drawing.rows import Row, Rows, columns
from inglenook.errors import BadSetup, brief
from inglenook.experiments.batches import announced_seed
from inglenook.experiments.intervals import average, interval, scale
from inglenook.experiments.selfplay import checked_count
from inglenook.experiments.simulation import only_levels, simulate
from inglenook.game import Game
from inglenook.games import find_game

_SIDE_ARGUMENTS = ("bots", "players", "options", "rulings")
_SETUP_COLUMNS = ("seed", "game", "options", "rulings", "link")
_MAX_CATEGORIES = 8  # a text column with more distinct values is prose, and is not compared


class Comparison(Rows):
    """A row for each column that was compared. `a` and `b` are the games of each side."""

    a: Rows
    b: Rows


def compare(
    game: str | Game[Any, Any],
    a: Mapping[str, Any],
    b: Mapping[str, Any],
    games: int = 200,
    *,
    seed: str | int | EllipsisType | None = ...,
    **shared: Any,
) -> Comparison:
    """Each column's average under `a` and `b`, and `b` less `a` with its 95% interval.

    A side names options and rulings, as in {"flight": False}, and may have its own `bots` or
    `players`. The other arguments are those of `simulate`, and hold for both sides. Left out,
    `seed` is "compare" among levels, and is drawn at random if a bot of your own plays.
    """
    found = find_game(game)
    if not checked_count("games", games):
        raise BadSetup("A comparison needs at least one game.")
    sides = [_simulate_arguments(found, side, shared) for side in (a, b)]
    for side in sides:
        simulate(found, 0, seed="check", **side)  # refuse a bad `b` before all of `a` is played
    if seed is ...:
        seed = "compare" if all(only_levels(side.get("bots", ())) for side in sides) else None
    seed = announced_seed(seed, shared.get("progress", True))
    result = Comparison()
    result.a, result.b = (simulate(found, games, seed=seed, **side) for side in sides)
    same = result.a == result.b and sides[0].get("bots") is sides[1].get("bots")
    for name in columns(result.a):
        if name not in _SETUP_COLUMNS and not name.endswith("_bot") and name in result.b[0]:
            pairs = [(x.get(name), y.get(name)) for x, y in zip(result.a, result.b, strict=True)]
            result += _column_differences(name, pairs)
    if same:  # one setting twice, so the difference is known
        for row in result:
            row["low"] = row["high"] = 0.0
    return result


def _simulate_arguments(
    game: Game[Any, Any], side: object, shared: dict[str, Any]
) -> dict[str, Any]:
    """The arguments of `simulate` for one side, with each choice filed as option or ruling."""
    if not isinstance(side, Mapping):
        raise BadSetup(f"Each side is a dict of options and rulings, not {brief(side)}.")
    places = {field.name: "options" for field in game.options}
    places |= {field.name: "rulings" for field in game.choices}
    arguments = dict(shared)
    for name, value in side.items():
        if name in ("bots", "players"):
            arguments[name] = value
            continue
        if name not in places and not (name in _SIDE_ARGUMENTS and isinstance(value, Mapping)):
            known = ", ".join(places)
            raise BadSetup(f"{game.title} has no choice called {brief(name)}, only: {known}.")
        place, chosen = (places[name], {name: value}) if name in places else (name, value)
        arguments[place] = {**(arguments.get(place) or {}), **chosen}
    return arguments


def _column_differences(name: str, pairs: list[tuple[Any, Any]]) -> Iterator[Row]:
    """One row for a column of numbers, or a row for each value of a column of categories."""
    words = sorted({value for pair in pairs for value in pair if isinstance(value, str)})
    if not words and (both := [pair for pair in pairs if None not in pair]):
        yield _difference_row(name, both)
    for word in words if len(words) <= _MAX_CATEGORIES else ():
        yield _difference_row(f"{name}: {word}", [(a == word, b == word) for a, b in pairs])


def _difference_row(name: str, pairs: list[tuple[Any, Any]]) -> Row:
    """The two averages of these (a, b) pairs, and their difference with its interval."""
    a, b = map(average, zip(*pairs, strict=True))
    gaps = [second - first for first, second in pairs]
    least, most = scale(value for pair in pairs for value in pair)
    low, high = interval(gaps, (least - most, most - least))
    return {"column": name, "a": a, "b": b, "difference": average(gaps), "low": low, "high": high}
