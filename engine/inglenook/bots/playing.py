"""Runs bots: one move at a live table, or every move of a game."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import nullcontext
from copy import deepcopy
from functools import partial
from random import Random
from typing import Any

from inglenook.basics.catalogue import is_built_in
from inglenook.bots.isolation import Isolation, global_state_restored
from inglenook.bots.lazy_frames import LazyFrames
from inglenook.bots.levels import game_bot
from inglenook.bots.tree_search import PLAYOUTS, Tree, check_searchable, search
from inglenook.chance import keyed
from inglenook.errors import BadBot, BadSetup, IllegalMove, MalformedMove, brief
from inglenook.frame import Frame
from inglenook.game import SEARCH, Choice, Game, Strategy, at_random
from inglenook.games import find_game
from inglenook.table import Table
from inglenook.table.bot_types import AnyBot, bot_name


class Bot:
    """A level, a function or an object, wrapped with a name and its own random generator."""

    def __init__(self, game: Game[Any, Any], plays: AnyBot, seed: str | int | None = None) -> None:
        self.name = bot_name(plays)
        if plays == SEARCH:
            check_searchable(game)
        self.game, self.plays = game, plays
        self.rng = Random(None if seed is None else keyed("bot", seed))

    def __repr__(self) -> str:
        return f"<Bot {self.name} for {self.game.title}>"

    def move(self, frame: Frame[Any]) -> Choice:
        """Choose a move, as (kind, fields) for `table.play(seat, kind, **fields)`."""
        if not isinstance(frame, Frame) or frame.game != self.game.id:
            raise MalformedMove(
                f"This bot takes `table.frame(seat)` from a table of {self.game.id}."
            )
        if not frame.asks:
            raise IllegalMove("The table is not waiting for this seat.")
        plays: Any = (
            _strategy_for_level(self.game, self.plays)
            if isinstance(self.plays, str)
            else self.plays
        )
        choice = plays.move(frame) if hasattr(plays, "move") else plays(frame, self.rng)
        if not isinstance(choice, tuple | list) or len(choice) != 2:
            raise MalformedMove(f"A bot returns (kind, fields), not {brief(choice)}.")
        return choice[0], choice[1]


def _strategy_for_level(game: Game[Any, Any], level: str) -> Strategy:
    return partial(search, game=game) if level == SEARCH else game_bot(game, level)


def bot(game: str | Game[Any, Any], level: AnyBot = "random", seed: str | int | None = None) -> Bot:
    """A Bot for this game.

    Args:
        game: A game's id, or a Game.
        level: "random", "easy", "strong" or "search", or your own function or object. A game
            that lacks "strong" or "easy" plays the next level down.
        seed: Makes the bot's choices repeatable.
    """
    found = find_game(game)
    if isinstance(level, Bot) and level.game.id == found.id:
        level = level.plays  # unwrapped to take the new seed, or every game would be alike
    return Bot(found, level, seed)


def fresh_copy(given: AnyBot) -> AnyBot:
    """Copy a bot for one game, so that nothing it remembers carries over to the next."""
    if isinstance(given, str):
        return given
    if isinstance(given, Bot):
        return Bot(given.game, fresh_copy(given.plays))
    try:
        return deepcopy(given)
    except TypeError as error:
        raise BadSetup(f"Each game needs a copy of the bot {bot_name(given)}: {error}.") from None


def describe_error(error: BaseException) -> str:
    """Describe an error in one line, without the paths and addresses that vary by machine."""
    from traceback import format_exception_only, walk_tb  # imported late, to start sooner

    if isinstance(error, IllegalMove):
        message = str(error)
    else:
        calls = [
            (call.f_code.co_filename, line)
            for call, line in walk_tb(error.__traceback__)
            if not call.f_globals.get("__name__", "").startswith("inglenook.")
        ]
        # The last line in the bot's own file, and not in a library that it called.
        lines = [line for file, line in calls if file == calls[0][0]]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        summary = next(each for each in format_exception_only(error) if not each.startswith(" "))
        message = f"It raised {summary.strip()[:200]}{f' (line {line})' if line else ''}."
    plain = "".join(letter if letter.isprintable() else " " for letter in message)
    return re.sub(r" at 0x\w*", "", plain)


def _bad_bot(error: BaseException, table: Table, seat: str, player: Bot) -> BadBot:
    """Wrap an error with the bot, the seat, the seed and the move at which it happened."""
    return BadBot(describe_error(error), player.name, seat, table.setup.seed, table.move_count + 1)


def next_bot_move(table: Table) -> tuple[str, str, dict[str, Any]] | None:
    """(seat, kind, fields) for a bot that the table is waiting for, if there is one."""
    return next(filter(None, think(table)), None)


def think(table: Table) -> Iterator[tuple[str, str, dict[str, Any]] | None]:
    """Work out `next_bot_move` in short steps: None after each playout, and then any move."""
    people = [seat for seat in table.waiting if seat not in table.bots]
    for seat in table.waiting:
        if seat not in people:
            frame = table.frame(seat)
            if people and all(ask.anyone for ask in frame.asks):
                continue
            # The seed depends on the ask, so the bot makes the same choice after an undo.
            seed = keyed(table.setup.seed, *(ask.id for ask in frame.asks))
            player = bot(table.game, table.bot_at(seat), seed)
            try:
                if player.plays == SEARCH:
                    tree = Tree(frame, player.rng)
                    for _ in range(0 if tree.settled else PLAYOUTS):
                        tree.playout()
                        yield None
                    kind, fields = tree.best()
                else:
                    kind, fields = player.move(frame)
                if seat not in table.record.levels:
                    table.fork().answer(seat, kind, fields)  # a trial, to name the bot if illegal
            except (KeyboardInterrupt, GeneratorExit):
                raise
            except BaseException as error:  # sys.exit() too
                raise _bad_bot(error, table, seat, player) from error
            yield seat, kind, fields
            return


def play_until_over(
    table: Table, players: dict[str, Bot], max_moves: int, *, strict: bool = False
) -> None:
    """Let bots play every seat until the game ends or has `max_moves`, or raise BadBot.

    When `strict`, a move that is meant for people, such as a correction, is illegal.
    """
    only_levels = all(isinstance(player.plays, str) for player in players.values())
    with nullcontext() if only_levels else global_state_restored():
        _play_moves(table, players, max_moves, strict)


def _play_moves(table: Table, players: dict[str, Bot], max_moves: int, strict: bool) -> None:
    order = Random(keyed("order", table.setup.seed))
    lazy_frames, built_in = LazyFrames(table), is_built_in(table.game)
    levels = {
        seat: _strategy_for_level(table.game, player.plays)
        for seat, player in players.items()
        if isinstance(player.plays, str)
    }
    trusted = {
        seat: level
        for seat, level in levels.items()
        if (built_in or level is at_random) and players[seat].plays != SEARCH
    }
    isolated = {
        seat: Isolation(f"{table.setup.seed}/{seat}")
        for seat, player in players.items()
        if not isinstance(player.plays, str)
    }
    for _ in range(max_moves - table.move_count):
        if not (waiting := table.open_asks.waiting):
            break
        seat = order.choice(waiting)
        if seat not in players:  # a seat that was added during the game
            players[seat] = bot(table.game, seed=f"{table.setup.seed}/{seat}")
        player = players[seat]
        frame = lazy_frames.frame(seat) if seat in trusted else table.frame(seat)
        try:
            if seat in trusted:
                kind, fields = trusted[seat](frame, player.rng)
            elif seat in isolated:
                kind, fields = isolated[seat].call(player.move, frame)
            else:
                kind, fields = player.move(frame)
            if strict and _is_for_people_only(table, seat, kind):
                raise IllegalMove(f"Only people may {kind!r}: it is no move for a tournament.")
            table.answer(seat, kind, fields)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise _bad_bot(error, table, seat, player) from error


def _is_for_people_only(table: Table, seat: str, kind: object) -> bool:
    """Whether this move is an aside that no bot takes, such as narrating or correcting."""
    ask = table.open_asks.find(seat, kind) if isinstance(kind, str) else None
    return bool(ask and ask.aside and not ask.weight)
