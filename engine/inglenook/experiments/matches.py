"""Plays a tournament's matches, in the caller's process or in a worker."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from random import Random
from threading import Event, Lock, Timer
from typing import Any

from inglenook.basics import limits
from inglenook.bots.playing import bot, fresh_copy, play_until_over
from inglenook.drawing.rows import Row
from inglenook.errors import BadBot, BadSetup
from inglenook.experiments.game_rows import for_row_only, game_row
from inglenook.experiments.hand_ins.reading import HandIn
from inglenook.experiments.processes.limits import BotFailed, Limits
from inglenook.experiments.processes.pool import Pool
from inglenook.game import Game, name_fault
from inglenook.table import Table
from inglenook.table.bot_types import AnyBot
from inglenook.table.starting import new

Entrant = AnyBot | HandIn
_STOPS_ALLOWED, _GAMES_PER_EXTRA_STOP = 3, 50
_LINGER = 1.0  # seconds for which a worker keeps its bots' processes, in case more work comes


@dataclass(frozen=True)
class Match:
    """One game to be played. The two bots take alternate seats."""

    number: int
    seed: str
    bots: tuple[str, str]


@dataclass
class Played:
    """A finished or forfeited game, or a trial run of one file."""

    row: Row = field(default_factory=dict)
    sides: dict[str, str] = field(default_factory=dict)  # the bot's name, by seat
    forfeit: str = ""  # the bot that failed
    reason: str = ""
    traceback: str = ""
    stopped: bool = False  # that bot's process had to end
    output: dict[str, str] = field(default_factory=dict)  # by bot
    view: Any = None  # scored by the caller, so that `score` need not be picklable


class Stops:
    """Counts how often each bot has been stopped, to retire one that keeps costing time."""

    def __init__(self) -> None:
        self._games: Counter[str] = Counter()
        self._stops: Counter[str] = Counter()

    def add(self, bots: Iterable[str], stopped: str) -> None:
        self._games.update(bots)
        self._stops[stopped] += 1

    def is_retired(self, name: str) -> bool:
        return self._stops[name] >= _STOPS_ALLOWED + self._games[name] // _GAMES_PER_EXTRA_STOP

    def reason(self, name: str) -> str:
        return (
            f"Not played: it was retired, after being stopped in {self._stops[name]} of its "
            f"first {self._games[name]} games."
        )


@dataclass
class _Run:
    """What one process keeps of one tournament, between its batches."""

    pool: Pool
    stops: Stops = field(default_factory=Stops)
    users: int = 0
    timer: Timer | None = None


_RUNS: dict[tuple[int, str], _Run] = {}  # by process too, because a fork copies this
_RUNS_LOCK, _WORKER_STOPPED = Lock(), Event()


def stop_worker() -> None:
    """End this worker's bots, and make it refuse any more work."""
    with _RUNS_LOCK:
        _WORKER_STOPPED.set()
        for run in _RUNS.values():
            run.pool.close()
            if run.timer:
                run.timer.cancel()


def _check_not_stopped() -> None:
    if _WORKER_STOPPED.is_set():
        raise BadSetup("The tournament was stopped.")


@dataclass(frozen=True)
class Referee:
    """Plays matches under the settings that the whole tournament shares."""

    game: Game[Any, Any]
    players: int
    options: Mapping[str, Any] | None
    rulings: Mapping[str, Any] | None
    max_moves: int
    limits: Limits
    id: str = field(default_factory=lambda: os.urandom(8).hex())

    @contextmanager
    def running(self, linger: float = 0) -> Iterator[_Run]:
        """Keep bots' processes for reuse. They end `linger` seconds after the last use."""
        key = os.getpid(), self.id

        def close(even_if_used: bool) -> None:
            with _RUNS_LOCK:
                if (even_if_used or not run.users) and _RUNS.get(key) is run:
                    _RUNS.pop(key).pool.close()

        with _RUNS_LOCK:
            _check_not_stopped()
            run = _RUNS[key] = _RUNS.get(key) or _Run(Pool(self.game, self.limits))
            run.users += 1
            if run.timer:
                run.timer.cancel()
        try:
            yield run
        finally:
            with _RUNS_LOCK:
                run.users -= 1
                if linger and not run.users and not _WORKER_STOPPED.is_set():
                    run.timer = Timer(linger, close, [False])
                    run.timer.daemon = False  # a worker tidies up before it exits
                    run.timer.start()
            if not linger:
                close(True)

    def try_file(self, hand_in: HandIn) -> Played:
        """Run a hand-in's file, to see whether it holds a bot."""
        result = Played()
        with self.running(_LINGER) as run, ExitStack() as stack:
            try:
                player = stack.enter_context(run.pool.player(hand_in))
                stack.callback(lambda: result.output.update({hand_in.name: player.take_output()}))
                player.start(Random(0))
            except BotFailed as error:
                result.forfeit, result.reason = hand_in.name, str(error)
                result.traceback = error.traceback
        return result

    def play_batch(
        self, bots: Mapping[str, Entrant], matches: Sequence[Match], least: int = 0
    ) -> list[Played]:
        """Play these matches in order. After `least`, give up if a bot seems due to be retired."""
        results: list[Played] = []
        with self.running(_LINGER) as run:
            for match in matches:
                if len(results) >= least and any(map(run.stops.is_retired, match.bots)):
                    break
                only_levels = all(isinstance(bots[name], str) for name in match.bots)
                with for_row_only(self.game, only_levels):
                    results.append(played := self._play(run.pool, bots, match))
                _check_not_stopped()
                run.stops.add(match.bots, played.forfeit if played.stopped else "")
        return results

    def _play(self, pool: Pool, bots: Mapping[str, Entrant], match: Match) -> Played:
        table = self._table(match)
        result = Played(sides=dict(table.record.own_bots))
        with ExitStack() as stack:
            seated, files = {}, []
            for seat, name in result.sides.items():
                if isinstance(given := bots[name], HandIn):
                    files.append(plays := stack.enter_context(pool.player(given)))
                    seated[seat] = bot(self.game, plays, f"{match.seed}/{seat}")
                else:
                    seated[seat] = bot(self.game, fresh_copy(given), f"{match.seed}/{seat}")
            try:
                play_until_over(table, seated, self.max_moves, strict=True)
            except BadBot as error:
                if error.seat not in result.sides:
                    raise
                result.forfeit = result.sides[error.seat]
                result.reason = f"Move {error.move}, seed {match.seed}: {error.cause}"
                if isinstance(cause := error.__cause__, BotFailed):
                    result.traceback, result.stopped = cause.traceback, cause.stopped
            for each in files:
                if text := each.take_output():
                    result.output[each.name] = result.output.get(each.name, "") + text
        result.row, result.view = game_row(table), self.game.view(table.state, None)
        return result

    def walkover(self, match: Match, loser: str, reason: str) -> Played:
        """A match that is forfeited before its first move."""
        table = self._table(match)
        return Played(game_row(table), dict(table.record.own_bots), loser, reason)

    def _table(self, match: Match) -> Table:
        players = self._player_names(list(match.bots))
        table = new(self.game, players, match.seed, options=self.options, rulings=self.rulings)
        table.record.checked = False  # never saved, so its size need not be measured
        table.record.identity = ""  # so that one seed always gives one link
        table.record.own_bots = {seat: match.bots[n % 2] for n, seat in enumerate(table.seats)}
        return table

    def _player_names(self, names: list[str]) -> list[str]:
        """Name the players after their bots, so that a board shows who is who."""
        seats = self.game.set_up(placeholder_names(self.players), "seats", self.options).seats
        if self.players == 2 and not name_fault(names, seats, names):
            return names
        return [f"{names[n % 2][: limits.NAME - 5]} ({n + 1})" for n in range(self.players)]


def placeholder_names(count: int) -> list[str]:
    return [f"Player {n + 1}" for n in range(count)]
