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
from inglenook_site.own.mistakes import mistake_in, reporting_mistakes


def _is_sequence_of(values: object, kind: Any) -> bool:
    return isinstance(values, tuple | list) and all(isinstance(each, kind) for each in values)


def _is_asks(value: Any) -> bool:
    return _is_sequence_of(value, Ask) and all(
        isinstance(ask.fields, tuple | list) for ask in value
    )


def _is_state_and_lines(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and _is_sequence_of(value[1], Line | Drawn)


_RETURNS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "start": (lambda value: value is not None, "the first state"),
    "opening": (lambda value: _is_sequence_of(value, Line | Drawn), "a tuple of Lines"),
    "asks": (_is_asks, "a tuple of Asks, each with a tuple of fields"),
    "apply": (_is_state_and_lines, "the new state and a tuple of Lines"),
}


def with_return_checks(file: GameFile) -> Game[Any, Any]:
    """Return the game with its functions wrapped, so that a wrong return value is reported."""

    def checking(name: str) -> Callable[..., Any]:
        function, (is_valid, wanted) = getattr(file.game, name), _RETURNS[name]

        @wraps(function)
        def checked(*arguments: Any) -> Any:
            if not is_valid(value := function(*arguments)):
                cause = f"{name} must return {wanted}, not {value!r:.80}."
                raise mistake_in(function, file.path, cause)
            return value

        return checked

    functions: dict[str, Any] = {name: checking(name) for name in _RETURNS}
    return replace(file.game, **functions)


def play_with_bots(
    file: GameFile, seed: str, count: int, max_moves: int, flip_flags: bool = False
) -> Table:
    """Let `count` random bots play to the end, or for `max_moves`, and return their table.

    `flip_flags` sets each yes-or-no option and ruling to the opposite of its default.
    """
    spare = (f"Player {n + 1}" for n in range(len(file.game.players), count))
    players = [*file.game.players[:count], *spare]
    with reporting_mistakes(
        file.path, f"Bots met this in a game for {count}, with the seed {seed!r}."
    ):
        table = inglenook.new(with_return_checks(file), players, seed)
        if flip_flags:
            options, rulings = (
                _opposite_flags(file.game.options),
                _opposite_flags(file.game.choices),
            )
            with suppress(BadSetup):  # they may not go together
                other = inglenook.new(table.game, players, seed, options=options, rulings=rulings)
                table.game.check_bots_may_play(other.setup)
                table = other
        bot, order = inglenook.bot(table.game, seed=seed), Random(seed)
        while table.waiting and table.move_count < max_moves:
            seat = order.choice(table.waiting)
            table.answer(seat, *bot.move(table.frame(seat)))
        for ask in table.game.asks(table.state):
            if ask.seat not in table.seats:
                cause = f"It asks {ask.seat!r}, but the seats are {', '.join(table.seats)}."
                raise mistake_in(file.game.asks, file.path, cause)
    return table


def _opposite_flags(choices: tuple[Field, ...]) -> dict[str, bool]:
    return {each.name: not each.default for each in choices if isinstance(each, Flag)}


def frames(table: Table, at: int | None = None) -> list[Frame[Any]]:
    """Return the spectator's frame, and then each seat's."""
    return [table.frame(seat, at) for seat in (None, *table.seats)]


def sample_moves(table: Table, count: int) -> list[int]:
    """Return up to `count` move numbers, spread evenly from the start to the end."""
    return sorted({table.move_count * n // (count - 1) for n in range(count)})


def check_views(file: GameFile, table: Table) -> None:
    """Check that the story and pictures draw, and that views survive JSON, as rooms need."""
    with reporting_mistakes(file.path):
        table.story()
        for frame in (each for at in sample_moves(table, 8) for each in frames(table, at)):
            if file.game.picture:
                file.game.picture(frame)
            try:
                Frame.from_json(replace(frame, log=frame.log[-20:]).to_json(), file.game)
            except (TypeError, ValueError, NameError) as error:
                cause = f"This view cannot be sent to another device: {error}."
                raise mistake_in(file.game.view, file.path, cause) from None


def quick_check(file: GameFile) -> None:
    """Run the quick check that a build makes: the game starts, plays and can be drawn."""
    from inglenook_apps.widgets.games import board_for

    table = play_with_bots(file, "trial", len(file.game.players), 200)
    check_views(file, table)
    with reporting_mistakes(file.path):
        board = board_for(file.game)(file.game)
        for frame in (each for at in sample_moves(table, 4) for each in frames(table, at)):
            board.before_draw(frame)
            board.draw_picture(frame)
            board.draw_ending(frame) if frame.over else board.draw_step(frame)
        board.close()
