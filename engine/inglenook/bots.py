"""Players that see only their Frame."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any

from inglenook.chance import keyed
from inglenook.errors import BadSetup, IllegalMove, MalformedMove, shown
from inglenook.fields import random_fields
from inglenook.game import Choice, Game, Strategy
from inglenook.games import find_game

if TYPE_CHECKING:
    from inglenook.frame import Frame
    from inglenook.table import Table

LEVELS = ("random", "easy", "strong")


def at_random(frame: Frame[Any], rng: Random) -> Choice:
    """Any legal move, from the description of the asks alone."""
    asks = [ask for ask in (*frame.asks, *frame.asides) if ask.weight > 0]
    if not asks:
        raise IllegalMove("This seat has no move that a bot would make.")
    [ask] = rng.choices(asks, [ask.weight for ask in asks])
    return ask.kind, random_fields(ask.fields, rng)


class Bot:
    def __init__(self, game: str, strategy: Strategy, seed: str | int | None = None) -> None:
        self._game = game
        self._strategy = strategy
        self._rng = Random(None if seed is None else keyed("bot", seed))

    def move(self, frame: Frame[Any]) -> Choice:
        """(kind, fields), ready for `table.play(seat, kind, **fields)`."""
        if getattr(frame, "game", None) != self._game:
            raise MalformedMove(f"This bot takes `table.frame(seat)` from a table of {self._game}.")
        if not frame.asks:
            raise IllegalMove("The table is not waiting for this seat.")
        return self._strategy(frame, self._rng)


def bot(game: str | Game[Any, Any], level: str = "random", seed: str | int | None = None) -> Bot:
    """A bot of this level, or of the best level below it that the game has."""
    if level not in LEVELS:
        raise BadSetup(f"A bot's level is one of {', '.join(LEVELS)}, not {shown(level)}.")
    found = find_game(game)
    strategies = found.bots
    known = [strategies[each] for each in LEVELS[: LEVELS.index(level) + 1] if each in strategies]
    return Bot(found.id, known[-1] if known else at_random, seed)


def next_bot_move(table: Table) -> tuple[str, str, dict[str, Any]] | None:
    """(seat, kind, fields) for a bot that the table is waiting for, if there is one."""
    people = [seat for seat in table.waiting if seat not in table.bots]
    for seat in table.waiting:
        if seat in table.bots:
            frame = table.frame(seat)
            if people and all(ask.anyone for ask in frame.asks):
                continue
            # Keyed by the ask, so that an undo cannot re-roll a bot's choice either.
            seed = keyed(table.setup.seed, *(ask.id for ask in frame.asks))
            return seat, *bot(table.game, table.bots[seat], seed).move(frame)
    return None


def play_out(table: Table, players: dict[str, Bot], most: int) -> None:
    """Let bots play every seat until the game ends or has `most` moves."""
    order = Random(keyed("order", table.setup.seed))
    while (waiting := table.waiting) and table.move_count < most:
        seat = order.choice(waiting)
        table.answer(seat, *players[seat].move(table.frame(seat)))
