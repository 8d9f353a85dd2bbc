"""Round-robin tournaments: each pair of bots plays the same seeds from both sides."""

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
from inglenook.bots.playing import bot, fresh_copy, play_until_over
from inglenook.drawing.rows import Row, Rows
from inglenook.errors import BadBot, BadSetup, brief, from_numpy
from inglenook.experiments.batches import Progress, announced_seed, run_jobs
from inglenook.experiments.bot_files import read_bots
from inglenook.experiments.game_rows import game_row
from inglenook.experiments.intervals import average
from inglenook.experiments.selfplay import checked_count
from inglenook.experiments.standings import SIDES, Tournament, summarise
from inglenook.game import Game, name_fault
from inglenook.games import find_game
from inglenook.table.bot_types import AnyBot, bot_name
from inglenook.table.starting import new

if TYPE_CHECKING:
    from concurrent.futures import Executor

Entrants = Mapping[str, AnyBot] | Sequence[AnyBot] | str | PathLike[str]
Score = Callable[[Any, str], float]


@frozen
class _Match:
    """One game to be played."""

    seed: str
    # Two (name, bot) pairs, which take alternate seats. Not a dict: Dask ignores a dict's order,
    # and would treat the match with the seats swapped as the same job.
    sides: tuple[tuple[str, AnyBot], ...]


@frozen
class _MatchResult:
    """One finished or forfeited game, as a worker sends it back."""

    row: Row
    view: Any  # scored in the main process, so that `score` need not be picklable
    sides: dict[str, str]  # the bot's name, by seat
    failure: tuple[str, str] | None  # the bot that forfeited, and the reason


@frozen
class _MatchRunner:
    """Plays matches under the settings that the whole tournament shares."""

    game: Game[Any, Any]
    players: int
    options: Mapping[str, Any] | None
    rulings: Mapping[str, Any] | None
    max_moves: int

    def play(self, match: _Match) -> _MatchResult:
        given, seed = dict(match.sides), match.seed
        names = list(given)
        players = self._player_names(names)
        table = new(self.game, players, seed, options=self.options, rulings=self.rulings)
        table.record.checked = False  # never saved, so its size need not be measured
        seats = table.seats
        sides = {seat: names[n % 2] for n, seat in enumerate(seats)}
        table.record.own_bots = dict(sides)
        bots = {s: bot(self.game, fresh_copy(given[sides[s]]), f"{seed}/{s}") for s in seats}
        failure = None
        try:
            play_until_over(table, bots, self.max_moves, strict=True)
        except BadBot as error:
            if error.seat not in sides:
                raise
            failure = sides[error.seat], f"Move {error.move}, seed {seed}: {error.cause}"
        return _MatchResult(game_row(table), self.game.view(table.state, None), sides, failure)

    def _player_names(self, names: list[str]) -> list[str]:
        """Name the players after their bots, so that a board shows who is who."""
        seats = self.game.set_up(_placeholder_names(self.players), "seats", self.options).seats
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
    """Play every bot against every other, and return the standings, matches and matrix.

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
    setup = found.set_up(_placeholder_names(count), f"{seed}-{seeds}", options, rulings)
    found.check_bots_may_play(setup)
    if len(setup.seats) < 2:
        raise BadSetup("A tournament needs a game with two seats or more.")
    max_moves = min(checked_count("max_moves", max_moves), limits.MOVES)
    entrants, left_out = _checked_entrants(bots)
    schedule = [
        _Match(f"{seed}-{n}", order)
        for pair in combinations(entrants.items(), 2)
        for n in range(seeds)
        for order in (pair, pair[::-1])
    ]
    played = run_jobs(
        _MatchRunner(found, count, options, rulings, max_moves).play, schedule, executor, progress
    )
    matches = Rows(_match_row(number, each, scoring) for number, each in enumerate(played))
    _score_forfeits(matches)
    return summarise(found, seed, list(entrants), matches, left_out)


def _placeholder_names(count: int) -> list[str]:
    return [f"Player {n + 1}" for n in range(count)]


def _checked_entrants(bots: object) -> tuple[dict[str, AnyBot], dict[str, str]]:
    """The bots by name, and the reason for each file left out. Raises BadSetup."""
    left_out: dict[str, str] = {}
    if isinstance(bots, str | PathLike):
        bots, left_out = read_bots(Path(bots).expanduser())
    elif isinstance(bots, list | tuple):
        names = [bot_name(each) for each in bots]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise BadSetup(f"Two bots are called {repeated[0]}. Give a dict, with a name for each.")
        bots = dict(zip(names, bots, strict=True))
    if not isinstance(bots, Mapping):
        raise BadSetup(f"bots takes a dict of bots by name, a list or a folder, not {brief(bots)}.")
    for name, each in bots.items():
        if not (isinstance(name, str) and name.strip() and name.isprintable()):
            raise BadSetup(f"A bot's name is one line of text, not {brief(name)}.")
        if len(name) > limits.NAME:
            raise BadSetup(f"A bot's name has at most {limits.NAME} letters: {brief(name)}.")
        bot_name(fresh_copy(each))
    if len(bots) < 2:
        reasons = "".join(f"\n{file} is left out. {why}" for file, why in left_out.items())
        raise BadSetup(f"A tournament needs two bots or more, and has {len(bots)}.{reasons}")
    return dict(bots), left_out


def _match_row(number: int, played: _MatchResult, score: Score) -> Row:
    """A match's row in `Tournament.matches`. A forfeit's scores are filled in later."""
    first, second = dict.fromkeys(played.sides.values())
    forfeit, reason = played.failure or ("", "")
    scores = {} if forfeit else {s: _checked_score(score(played.view, s)) for s in played.sides}

    def side_score(name: str) -> float | None:
        return None if forfeit else average([scores[s] for s in scores if played.sides[s] == name])

    match_columns = {
        "match": number,
        "first": first,
        "second": second,
        "first_score": side_score(first),
        "second_score": side_score(second),
        "forfeit": forfeit,
        "reason": reason,
    }
    outcome = {name: value for name, value in played.row.items() if name not in match_columns}
    return match_columns | outcome | {f"{seat}_score": scores.get(seat) for seat in played.sides}


def _checked_score(value: object) -> float:
    if not isinstance(value := from_numpy(value), Real) or not isfinite(value):
        raise BadSetup(f"score gives a number for a seat, not {brief(value)}.")
    return float(value)


def _score_forfeits(matches: Rows) -> None:
    """Give a bot that forfeits the tournament's worst score, and its rival the best."""
    scores = {row[f"{side}_score"] for row in matches for side in SIDES} - {None}
    if len(scores) < 2:
        scores |= {0.0, 1.0}
    worst, best = min(scores), max(scores)
    for row in matches:
        if loser := row["forfeit"]:
            bot_by_seat = {
                key.removesuffix("_bot"): row[key] for key in row if key.endswith("_bot")
            }
            for place, name in (bot_by_seat | {side: row[side] for side in SIDES}).items():
                row[f"{place}_score"] = worst if name == loser else best
