"""Every bot against every other, on the same seeds and from both sides of the table."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from math import isfinite
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from inglenook.basics import limits
from inglenook.basics.frozen import frozen
from inglenook.drawing.rows import Row, Rows
from inglenook.errors import BadBot, BadSetup, native, shown
from inglenook.experiments.bot_files import read_bots
from inglenook.experiments.bots import bot, fresh, play_out
from inglenook.experiments.game_rows import row_of
from inglenook.experiments.intervals import average
from inglenook.experiments.running import Progress, announced_seed, run
from inglenook.experiments.selfplay import checked_count
from inglenook.experiments.standings import SIDES, Tournament, added_up
from inglenook.game import Game, name_fault
from inglenook.games import find_game
from inglenook.strategy import AnyBot, bot_name
from inglenook.table.starting import new

if TYPE_CHECKING:
    from concurrent.futures import Executor

Entrants = Mapping[str, AnyBot] | Sequence[AnyBot] | str | PathLike[str]
Score = Callable[[Any, str], float]


@frozen
class _Match:
    seed: str
    # Two names with their bots, which take alternate seats. Dask would take a dict in either
    # order for the same job.
    sides: tuple[tuple[str, AnyBot], ...]


@frozen
class _Played:
    row: Row
    view: Any  # scored by the caller, whose `score` need not be one that a pool can send
    sides: dict[str, str]  # the bot's name, by seat
    failure: tuple[str, str] | None  # who, and why


@frozen
class _Venue:
    game: Game[Any, Any]
    players: int
    options: Mapping[str, Any] | None
    rulings: Mapping[str, Any] | None
    max_moves: int

    def play(self, match: _Match) -> _Played:
        given, seed = dict(match.sides), match.seed
        names = list(given)
        players = self._players(names)
        table = new(self.game, players, seed, options=self.options, rulings=self.rulings)
        table.record.checked = False  # never saved, so its size need not be measured
        seats = table.seats
        sides = {seat: names[n % 2] for n, seat in enumerate(seats)}
        table.record.own_bots = dict(sides)
        bots = {s: bot(self.game, fresh(given[sides[s]]), f"{seed}/{s}") for s in seats}
        failure = None
        try:
            play_out(table, bots, self.max_moves, strict=True)
        except BadBot as error:
            if error.seat not in sides:
                raise
            failure = sides[error.seat], f"Move {error.move}, seed {seed}: {error.cause}"
        return _Played(row_of(table), self.game.view(table.state, None), sides, failure)

    def _players(self, names: list[str]) -> list[str]:
        """Called after their bots, so that a board shows who is who."""
        seats = self.game.set_up(_anyone(self.players), "seats", self.options).seats
        if self.players == 2 and not name_fault(names, seats, names):
            return names
        return [f"{names[n % 2][: limits.NAME - 5]} ({n + 1})" for n in range(self.players)]


def tournament(
    game: str | Game[Any, Any],
    bots: Entrants,
    games: int = 100,
    *,
    score: Score | None = None,
    seed: str | int | None = None,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    rulings: Mapping[str, Any] | None = None,
    max_moves: int = 2000,
    executor: Executor | None = None,
    progress: Progress = True,
) -> Tournament:
    """A round robin, with its `standings`, `matches` and head-to-head `matrix`.

    `bots` is a dict by name, a list, or a folder of one-file bots. Each pair plays `games` games,
    rounded up so that every seed is played from both sides. `score(view, seat)` replaces the
    game's own. A bot that raises or moves illegally forfeits that game. Bots run with your rights.
    With no `seed` one is drawn, so that no bot can know the cards. The result records it.
    """
    found, seed = find_game(game), announced_seed(seed, progress)
    scoring = found.score if score is None else score
    if not callable(scoring):
        raise BadSetup(f"A tournament of {found.title} needs score=, a function of (view, seat).")
    if not (seeds := (checked_count("games", games) + 1) // 2):
        raise BadSetup("A tournament needs at least one game.")
    count = len(found.players) if players is None else checked_count("players", players)
    if not found.least <= count <= found.most:
        raise BadSetup(f"{found.title} cannot seat {count} players.")
    setup = found.set_up(_anyone(count), f"{seed}-{seeds}", options, rulings)
    found.check_bots_may_play(setup)
    if len(setup.seats) < 2:
        raise BadSetup("A tournament needs a game with two seats or more.")
    most = min(checked_count("max_moves", max_moves), limits.MOVES)
    entrants, left_out = _entrants(bots)
    schedule = [
        _Match(f"{seed}-{n}", order)
        for pair in combinations(entrants.items(), 2)
        for n in range(seeds)
        for order in (pair, pair[::-1])
    ]
    played = run(_Venue(found, count, options, rulings, most).play, schedule, executor, progress)
    matches = Rows(_row(number, each, scoring) for number, each in enumerate(played))
    _settle_forfeits(matches)
    return added_up(found, seed, list(entrants), matches, left_out)


def _anyone(count: int) -> list[str]:
    return [f"Player {n + 1}" for n in range(count)]


def _entrants(bots: object) -> tuple[dict[str, AnyBot], dict[str, str]]:
    left_out: dict[str, str] = {}
    if isinstance(bots, str | PathLike):
        bots, left_out = read_bots(Path(bots).expanduser())
    elif isinstance(bots, list | tuple):
        names = [bot_name(each) for each in bots]
        if twice := [name for name in names if names.count(name) > 1]:
            raise BadSetup(f"Two bots are called {twice[0]}. Give a dict, with a name for each.")
        bots = dict(zip(names, bots, strict=True))
    if not isinstance(bots, Mapping):
        raise BadSetup(f"bots takes a dict of bots by name, a list or a folder, not {shown(bots)}.")
    for name, each in bots.items():
        if not (isinstance(name, str) and name.strip() and name.isprintable()):
            raise BadSetup(f"A bot's name is one line of text, not {shown(name)}.")
        if len(name) > limits.NAME:
            raise BadSetup(f"A bot's name has at most {limits.NAME} letters: {shown(name)}.")
        bot_name(fresh(each))
    if len(bots) < 2:
        reasons = "".join(f"\n{file} is left out. {why}" for file, why in left_out.items())
        raise BadSetup(f"A tournament needs two bots or more, and has {len(bots)}.{reasons}")
    return dict(bots), left_out


def _row(number: int, played: _Played, score: Score) -> Row:
    first, second = dict.fromkeys(played.sides.values())
    forfeit, reason = played.failure or ("", "")
    scores = {} if forfeit else {s: _number(score(played.view, s)) for s in played.sides}

    def side_score(name: str) -> float | None:
        return None if forfeit else average([scores[s] for s in scores if played.sides[s] == name])

    own = {
        "match": number,
        "first": first,
        "second": second,
        "first_score": side_score(first),
        "second_score": side_score(second),
        "forfeit": forfeit,
        "reason": reason,
    }
    outcome = {name: value for name, value in played.row.items() if name not in own}
    return own | outcome | {f"{seat}_score": scores.get(seat) for seat in played.sides}


def _number(value: object) -> float:
    if not isinstance(value := native(value), Real) or not isfinite(value):
        raise BadSetup(f"score gives a number for a seat, not {shown(value)}.")
    return float(value)


def _settle_forfeits(matches: Rows) -> None:
    """The worst score of the tournament against the best, so that failing can never pay."""
    scores = {row[f"{side}_score"] for row in matches for side in SIDES} - {None}
    if len(scores) < 2:
        scores |= {0.0, 1.0}
    worst, best = min(scores), max(scores)
    for row in matches:
        if loser := row["forfeit"]:
            sitting = {key.removesuffix("_bot"): row[key] for key in row if key.endswith("_bot")}
            for place, name in (sitting | {side: row[side] for side in SIDES}).items():
                row[f"{place}_score"] = worst if name == loser else best
