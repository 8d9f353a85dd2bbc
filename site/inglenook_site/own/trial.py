"""Let bots play someone's game, and say which of its functions went wrong."""

from contextlib import suppress
from dataclasses import replace
from math import inf
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

import inglenook
from inglenook import BadSetup, Frame, IllegalMove, Table
from inglenook.fields import Field, Flag
from inglenook.lines import Line
from inglenook_site.own import board_trial
from inglenook_site.own.definition import check_definition
from inglenook_site.own.game_files import GameFile
from inglenook_site.own.mistakes import mistake_in, reporting_mistakes
from inglenook_site.own.returns import with_return_checks

_QUICK_MOVES = 200
_QUICK_SECONDS = 0.15  # for each of the game's own bots, since `serve` checks at every save
_passed: dict[Path, dict[str, bytes]] = {}  # each game's files, as they last passed that check


def players_of(file: GameFile, count: int) -> list[str]:
    """The game's default names, and more if it has too few."""
    spare = (f"Player {n + 1}" for n in range(len(file.game.players), count))
    return [*file.game.players[:count], *spare]


def play_with_bots(
    file: GameFile,
    seed: str,
    count: int,
    max_moves: int,
    flip_flags: bool = False,
    level: str = "random",
    seconds: float = inf,
) -> Table:
    """Let `count` bots play to the end, for `max_moves` or for `seconds`, and return their table.

    `flip_flags` sets each yes-or-no option and ruling to the opposite of its default.
    """
    game, players, until = file.game, players_of(file, count), process_time() + seconds
    doing = f"The {level} bots met this in a game for {count}, with the seed {seed!r}."
    with reporting_mistakes(file.path, doing, game.start):
        table = inglenook.new(with_return_checks(file), players, seed)
        if flip_flags:
            options, rulings = _opposite_flags(game.options), _opposite_flags(game.choices)
            with suppress(BadSetup):  # they may not go together
                other = inglenook.new(table.game, players, seed, options=options, rulings=rulings)
                table.game.check_bots_may_play(other.setup)
                table = other
    with reporting_mistakes(file.path, doing, game.bots.get(level, game.asks)):
        bot, order = inglenook.bot(table.game, level, seed), Random(seed)
        while table.waiting and table.move_count < max_moves:
            frame = table.frame(order.choice(table.waiting))
            try:
                table.answer(frame.seat, *bot.move(frame))
            except IllegalMove as error:
                cause = f"The {level} bot's move was refused: {error}\n{doing}"
                if level in game.bots:
                    raise mistake_in(game.bots[level], file.path, cause) from None
                advice = "It takes whatever the fields allow. Offer less, or write a `random` bot."
                raise mistake_in(game.asks, file.path, f"{cause} {advice}") from None
            if process_time() > until:
                break
        for ask in table.game.asks(table.state):
            if ask.seat not in table.seats:
                cause = f"It asks {ask.seat!r}, but the seats are {', '.join(table.seats)}."
                raise mistake_in(game.asks, file.path, cause)
        told = (each for step in table.record.steps for each in step.told if type(each) is Line)
        if lost := {seat for line in told for seat in line.audience or ()} - set(table.seats):
            cause = f"A line is for {min(lost)!r}, but the seats are {', '.join(table.seats)}."
            raise mistake_in(game.apply, file.path, cause)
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
        for frame in sample_frames(table, 8):
            if file.game.picture:
                file.game.picture(frame)
            try:
                Frame.from_json(replace(frame, log=frame.log[-20:]).to_json(), file.game)
            except (TypeError, ValueError, NameError) as error:
                cause = f"This view cannot be sent to another device: {error}."
                raise mistake_in(file.game.view, file.path, cause) from None


def sample_frames(table: Table, count: int) -> list[Frame[Any]]:
    """Return everyone's frames at `count` points of the game."""
    return [each for at in sample_moves(table, count) for each in frames(table, at)]


def quick_check(file: GameFile) -> None:
    """Run the quick check that a build makes: the game starts, each bot moves, the board draws."""
    if _passed.get(file.path) == (sources := file.sources()):
        return
    check_definition(file)
    count = len(file.game.players)
    table = play_with_bots(file, "trial", count, _QUICK_MOVES)
    check_views(file, table)
    for level in sorted(file.game.bots.keys() - {"random"}):
        play_with_bots(file, "trial", count, _QUICK_MOVES, level=level, seconds=_QUICK_SECONDS)
    board_trial.draw(file, sample_frames(table, 4), odds=False)
    _passed[file.path] = sources
