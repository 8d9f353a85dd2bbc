"""Players that see only their Frame."""

from __future__ import annotations

import re
from copy import deepcopy
from functools import partial
from random import Random
from typing import Any

from inglenook.chance import keyed
from inglenook.errors import BadBot, BadSetup, IllegalMove, MalformedMove, shown
from inglenook.experiments.glances import Glances
from inglenook.experiments.isolation import Isolation
from inglenook.fields import check_fields
from inglenook.frame import Frame
from inglenook.game import LEVELS, Choice, Game, Strategy, at_random
from inglenook.games import find_game
from inglenook.strategy import AnyBot, bot_name
from inglenook.table import Table


class Bot:
    """A level, a function or an object, with a name and chance of its own."""

    def __init__(self, game: Game[Any, Any], plays: AnyBot, seed: str | int | None = None) -> None:
        self.name = bot_name(plays)
        self.game, self.plays = game, plays
        self.rng = Random(None if seed is None else keyed("bot", seed))

    def __repr__(self) -> str:
        return f"<Bot {self.name} for {self.game.title}>"

    def move(self, frame: Frame[Any]) -> Choice:
        """(kind, fields), ready for `table.play(seat, kind, **fields)`."""
        if not isinstance(frame, Frame) or frame.game != self.game.id:
            raise MalformedMove(
                f"This bot takes `table.frame(seat)` from a table of {self.game.id}."
            )
        if not frame.asks:
            raise IllegalMove("The table is not waiting for this seat.")
        plays: Any = _of_level(self.game, self.plays) if isinstance(self.plays, str) else self.plays
        choice = plays.move(frame) if hasattr(plays, "move") else plays(frame, self.rng)
        if not isinstance(choice, tuple | list) or len(choice) != 2:
            raise MalformedMove(f"A bot returns (kind, fields), not {shown(choice)}.")
        return choice[0], choice[1]


def _of_level(game: Game[Any, Any], level: str) -> Strategy:
    """The game's bot of this level, or else the best below it."""
    below = reversed(LEVELS[: LEVELS.index(level) + 1])
    fallback = partial(_random_allowed_move, game) if game.allows else at_random
    return next((game.bots[each] for each in below if each in game.bots), fallback)


def _random_allowed_move(game: Game[Any, Any], frame: Frame[Any], rng: Random) -> Choice:
    """A random move, or one of `frame.choices()` if the game's `allows` refuses that."""
    kind, fields = at_random(frame, rng)
    ask = frame.ask(kind)
    assert ask
    assert game.allows
    if ask.aside or game.allows(frame, kind, check_fields(ask.fields, fields)):
        return kind, fields
    return rng.choice(frame.choices(game))


def bot(game: str | Game[Any, Any], level: AnyBot = "random", seed: str | int | None = None) -> Bot:
    """A bot of this level, or of the best below it that the game has; or one of your own."""
    found = find_game(game)
    if isinstance(level, Bot) and level.game.id == found.id:
        level = level.plays  # with the new seed, or it would play each game alike
    return Bot(found, level, seed)


def fresh(given: AnyBot) -> AnyBot:
    """An object starts each game as it was given, so that rows do not depend on the executor."""
    if isinstance(given, str):
        return given
    if isinstance(given, Bot):
        return Bot(given.game, fresh(given.plays))
    try:
        return deepcopy(given)
    except TypeError as error:
        raise BadSetup(f"Each game needs a copy of the bot {bot_name(given)}: {error}.") from None


def describe_error(error: BaseException) -> str:
    """An error in a line that is the same on every machine: no folders, and no addresses."""
    from traceback import format_exception_only, walk_tb  # late, as a good game needs neither

    if isinstance(error, IllegalMove):
        words = str(error)
    else:
        calls = [
            (call.f_code.co_filename, line)
            for call, line in walk_tb(error.__traceback__)
            if not call.f_globals.get("__name__", "").startswith("inglenook.")
        ]
        # The last line in the bot's own file, and not in a library that it called.
        lines = [line for file, line in calls if file == calls[0][0]]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        told = next(each for each in format_exception_only(error) if not each.startswith(" "))
        words = f"It raised {told.strip()[:200]}{f' (line {line})' if line else ''}."
    plain = "".join(letter if letter.isprintable() else " " for letter in words)
    return re.sub(r" at 0x\w*", "", plain)


def _blamed(error: BaseException, table: Table, seat: str, player: Bot) -> BadBot:
    return BadBot(describe_error(error), player.name, seat, table.setup.seed, table.move_count + 1)


def next_bot_move(table: Table) -> tuple[str, str, dict[str, Any]] | None:
    """(seat, kind, fields) for a bot that the table is waiting for, if there is one."""
    people = [seat for seat in table.waiting if seat not in table.bots]
    for seat in table.waiting:
        if seat not in people:
            frame = table.frame(seat)
            if people and all(ask.anyone for ask in frame.asks):
                continue
            # Keyed by the ask, so that an undo cannot re-roll a bot's choice either.
            seed = keyed(table.setup.seed, *(ask.id for ask in frame.asks))
            player = bot(table.game, table.bot_at(seat), seed)
            try:
                kind, fields = player.move(frame)
                if seat not in table.record.levels:
                    table.fork().answer(seat, kind, fields)  # so that a refusal names the bot
            except KeyboardInterrupt:
                raise
            except BaseException as error:  # sys.exit() too
                raise _blamed(error, table, seat, player) from error
            return seat, kind, fields
    return None


def play_out(table: Table, players: dict[str, Bot], most: int, *, strict: bool = False) -> None:
    """Let bots play every seat until the game ends or has `most` moves, or raise BadBot.

    When `strict`, none may make a move that rests on people's trust, such as a correction.
    """
    order = Random(keyed("order", table.setup.seed))
    glances = Glances(table)
    glancing = {
        seat: level
        for seat, player in players.items()
        if isinstance(player.plays, str)
        and (level := glances.enough_for(_of_level(table.game, player.plays)))
    }
    isolated = {
        seat: Isolation(f"{table.setup.seed}/{seat}")
        for seat, player in players.items()
        if not isinstance(player.plays, str)
    }
    for _ in range(most - table.move_count):
        if not (waiting := table.open.waiting):
            break
        seat = order.choice(waiting)
        if seat not in players:  # somebody has joined
            players[seat] = bot(table.game, seed=f"{table.setup.seed}/{seat}")
        player, frame = players[seat], None if seat in glancing else table.frame(seat)
        try:
            if not frame:
                kind, fields = glances.move(seat, glancing[seat], player.rng)
            elif seat in isolated:
                kind, fields = isolated[seat].call(player.move, frame)
            else:
                kind, fields = player.move(frame)
            if strict and _for_people(table, seat, kind):
                raise IllegalMove(f"Only people may {kind!r}: it is no move for a tournament.")
            table.answer(seat, kind, fields)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise _blamed(error, table, seat, player) from error


def _for_people(table: Table, seat: str, kind: object) -> bool:
    ask = table.open.find(seat, kind) if isinstance(kind, str) else None
    return bool(ask and ask.aside and not ask.weight)
