"""Let bots play someone's game, and say which of its functions went wrong."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import wraps
from random import Random
from typing import Any

import inglenook
from inglenook import BadSetup, Frame, Game, Table
from inglenook.asks import Ask
from inglenook.fields import Field, Flag
from inglenook.lines import Drawn, Line
from inglenook_site.own.game_files import GameFile
from inglenook_site.own.mistakes import blaming, mistake_in


def _all(values: object, kind: Any) -> bool:
    return isinstance(values, tuple | list) and all(isinstance(each, kind) for each in values)


def _asks(value: Any) -> bool:
    return _all(value, Ask) and all(isinstance(ask.fields, tuple | list) for ask in value)


def _applied(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and _all(value[1], Line | Drawn)


_RETURNS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "start": (lambda value: value is not None, "the first state"),
    "opening": (lambda value: _all(value, Line | Drawn), "a tuple of Lines"),
    "asks": (_asks, "a tuple of Asks, each with a tuple of fields"),
    "apply": (_applied, "the new state and a tuple of Lines"),
}


def watched(file: GameFile) -> Game[Any, Any]:
    """The same game. A function that returns the wrong thing is blamed, and not its caller."""

    def checking(name: str) -> Callable[..., Any]:
        function, (fits, wanted) = getattr(file.game, name), _RETURNS[name]

        @wraps(function)
        def checked(*arguments: Any) -> Any:
            if not fits(value := function(*arguments)):
                cause = f"{name} must return {wanted}, not {value!r:.80}."
                raise mistake_in(function, file.path, cause)
            return value

        return checked

    functions: dict[str, Any] = {name: checking(name) for name in _RETURNS}
    return replace(file.game, **functions)


def played(file: GameFile, seed: str, count: int, most: int, flipped: bool = False) -> Table:
    """`count` random bots' table, at its end or after `most` moves. `flipped` turns each Flag."""
    spare = (f"Player {n + 1}" for n in range(len(file.game.players), count))
    players = [*file.game.players[:count], *spare]
    with blaming(file.path, f"Bots met this in a game for {count}, with the seed {seed!r}."):
        table = inglenook.new(watched(file), players, seed)
        if flipped:
            options, rulings = _flipped(file.game.options), _flipped(file.game.choices)
            with suppress(BadSetup):  # they may not go together
                other = inglenook.new(table.game, players, seed, options=options, rulings=rulings)
                table.game.check_bots_may_play(other.setup)
                table = other
        bot, order = inglenook.bot(table.game, seed=seed), Random(seed)
        while table.waiting and table.move_count < most:
            seat = order.choice(table.waiting)
            table.answer(seat, *bot.move(table.frame(seat)))
        for ask in table.game.asks(table.state):
            if ask.seat not in table.seats:
                cause = f"It asks {ask.seat!r}, but the seats are {', '.join(table.seats)}."
                raise mistake_in(file.game.asks, file.path, cause)
    return table


def _flipped(choices: tuple[Field, ...]) -> dict[str, bool]:
    return {each.name: not each.default for each in choices if isinstance(each, Flag)}


def frames(table: Table, at: int | None = None) -> list[Frame[Any]]:
    """The spectator's, and then each seat's."""
    return [table.frame(seat, at) for seat in (None, *table.seats)]


def moments(table: Table, count: int) -> list[int]:
    """Numbers of moves, spread from the start to the end."""
    return sorted({table.move_count * n // (count - 1) for n in range(count)})


def check_views(file: GameFile, table: Table) -> None:
    """Rooms and the TV send each view as JSON, and the story draws the picture."""
    with blaming(file.path):
        table.story()
        for frame in (each for at in moments(table, 8) for each in frames(table, at)):
            if file.game.picture:
                file.game.picture(frame)
            try:
                Frame.from_json(replace(frame, log=frame.log[-20:]).to_json(), file.game)
            except (TypeError, ValueError, NameError) as error:
                cause = f"This view cannot be sent to another device: {error}."
                raise mistake_in(file.game.view, file.path, cause) from None


def try_out(file: GameFile) -> None:
    """The little that a build asks of a game: it starts, plays and is drawn."""
    from inglenook_apps.widgets.games import board_for

    table = played(file, "trial", len(file.game.players), 200)
    check_views(file, table)
    with blaming(file.path):
        board = board_for(file.game)(file.game)
        for frame in (each for at in moments(table, 4) for each in frames(table, at)):
            tabletop = board.screen.playing.lay(file.game, board.device.drafts)
            tabletop.frame = frame
            tabletop.scene()
            tabletop.ending() if frame.over else tabletop.moves()
        board.close()
