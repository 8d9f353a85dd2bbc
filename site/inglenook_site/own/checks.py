"""The checks that `inglenook check` runs on a game's rules, and on all that it brings."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import inglenook
from inglenook import BadSave, IllegalMove, Table
from inglenook.basics.grammar import counted
from inglenook_site.own import board_trial, guide_trial, trial, twins
from inglenook_site.own.game_files import GameFile, load_game
from inglenook_site.own.mistakes import Mistake, mistake_in, reporting_mistakes

MOST_MOVES = 5_000
_BOT_SECONDS = 5  # for each level, since a strong bot may think for long
_CHANCE_TIP = (
    "Take chance from Deck and Dice, not from random or the clock; "
    "sort a set before going through it; and keep nothing outside the state."
)
_SUBPROCESS_CODE = (
    "import sys; from inglenook_site.own import checks; checks.saves_to_logs(*sys.argv[1:])"
)


def check(file: GameFile, games: int) -> Iterator[str]:
    """Yield a sentence for each check that passes. The first that fails raises a Mistake."""
    counts = range(file.game.least, file.game.most + 1)
    order = sorted(counts, key=lambda count: count not in (counts[0], counts[-1]))
    settings = [(f"check-{n}", order[n % len(order)], MOST_MOVES, n % 2 == 1) for n in range(games)]
    tables = [_play_to_end(file, *each) for each in settings]
    lengths = [table.move_count for table in tables]
    span = " to ".join(map(str, sorted({min(lengths), max(lengths)})))
    yield f"It ends: {counted(games, 'game')} by random bots took {span} moves."

    for table in tables:
        with reporting_mistakes(file.path):
            _check_replay(file, table)
    yield "It replays: the same seed and moves give the same game, after an undo too."

    for table in tables:
        trial.check_views(file, table)
        _check_hooks(file, table)
    _check_saves(file, tables)
    yield "It saves: each game opens again in another Python, and its views can be sent."

    compared = 0
    for table in tables:
        with reporting_mistakes(file.path):
            compared += twins.compare(file, table)
    yield (
        f"It keeps its secrets: {compared} twin games looked alike to those who may not know."
        if compared
        else "It has no secrets to keep: no Deck, sealed answer or private roll was found."
    )

    for level in file.game.levels[1:]:  # the first is "random"
        play = partial(trial.play_with_bots, level=level, seconds=_BOT_SECONDS / games)
        moves = sum(play(file, *each).move_count for each in settings)
        yield f"Its {level} bot plays: it made {moves:,} moves, and none was refused."

    drawn = [frame for table in tables[:2] for frame in trial.sample_frames(table, 6)]
    board_trial.draw(file, drawn, odds=True)
    pressed = board_trial.click_through(file)
    yield f"Its board works: it drew {len(drawn)} views, and took {pressed} clicks."

    board = board_trial.board_class(file)
    if guide := board.guide:
        shown = guide_trial.follow(file, guide, tables)
        yield f"Its guide works: its rounds ended, and showed {shown} of {len(guide.tips)} tips."
    if board.has_lab(file.game):
        from inglenook_site.own import lab_trial  # its charts are slow to import

        tried = lab_trial.explore(file, tables[0].frame(tables[0].seats[0], lengths[0] // 2))
        yield f"Its lab works: it opened, and took {tried} changes of its controls."


def _check_hooks(file: GameFile, table: Table) -> None:
    """Call the optional functions that play does not, on a finished game."""
    game = file.game
    with reporting_mistakes(file.path, blame=game.score):
        for seat in table.seats if game.score else ():
            float(table.score(seat))
    with reporting_mistakes(file.path, blame=game.outcome):
        dict(game.outcome(table.frame().view))
    with reporting_mistakes(file.path, blame=game.recap):
        table.recap()
    with reporting_mistakes(file.path, blame=game.sequel):
        if game.sequel:
            table.sequel("sequel")


def _play_to_end(file: GameFile, seed: str, count: int, max_moves: int, flip_flags: bool) -> Table:
    """Let `count` random bots play a whole game."""
    table = trial.play_with_bots(file, seed, count, max_moves, flip_flags)
    if not table.over:
        cause = (
            f"The game does not end: {count} random bots were still playing after "
            f"{max_moves:,} moves (seed {seed!r}). At the end, asks must return ()."
        )
        raise mistake_in(file.game.asks, file.path, cause)
    return table


def _check_replay(file: GameFile, table: Table) -> None:
    """Check that the same seed and moves give the same steps and frames, after an undo too."""
    game = file.game
    try:
        hash(tuple(step.state for step in table.record.steps))
    except TypeError as error:
        cause = f"Undo needs a state that cannot change: use frozen data and tuples ({error})."
        raise mistake_in(game.start, file.path, cause) from None

    def replay_mistake(function: object, what: str) -> Mistake:
        cause = f"The game does not replay: {what} (seed {table.setup.seed!r}). {_CHANCE_TIP}"
        return mistake_in(function, file.path, cause)

    again = Table(game, table.setup)
    if again.step(0) != table.step(0):
        raise replay_mistake(game.start, "the same seed gave another start")
    for _ in "played", "undone":
        for at, move in enumerate(table.moves, 1):
            try:
                again.answer(move.seat, move.kind, move.fields)
            except IllegalMove:
                raise replay_mistake(game.asks, f"move {at} was refused the second time") from None
            if again.step(at) != table.step(at):
                raise replay_mistake(game.apply, f"move {at} had another result the second time")
        if again.move_count:
            again.undo(again.move_count)
    for at in trial.sample_moves(table, 8):
        if trial.frames(table, at) != trial.frames(table, at):
            raise replay_mistake(game.view, "the same state gave another view or other asks")


def _check_saves(file: GameFile, tables: list[Table]) -> None:
    """Check that each save loads the same in a new process, where sets have another order."""
    with TemporaryDirectory() as scratch:
        saves = [Path(scratch, f"{n}.json") for n in range(len(tables))]
        for path, table in zip(saves, tables, strict=True):
            path.write_text(table.save(), encoding="utf-8")
        name = file.game.id if file.game.id in inglenook.GAMES else file.path
        command = [sys.executable, "-c", _SUBPROCESS_CODE, str(name), *map(str, saves)]
        done = subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "random"})
        for path, table in zip(saves, tables, strict=True):
            if done.returncode or path.read_text(encoding="utf-8") != _log_text(table):
                cause = f"A save opens as another game (seed {table.setup.seed!r}). {_CHANCE_TIP}"
                raise mistake_in(file.game.apply, file.path, cause)


def _log_text(table: Table) -> str:
    """Return every line and draw of a game as text, for comparing."""
    return ascii([table.step(at).told for at in range(table.move_count + 1)])


def saves_to_logs(name: str, *saves: str) -> None:
    """Load each save and overwrite it with its log. Runs in `_check_saves`'s subprocess."""
    game = name if name in inglenook.GAMES else load_game(Path(name)).game
    for path in map(Path, saves):
        try:
            told = _log_text(inglenook.load(path.read_bytes(), game))
        except BadSave:
            told = ""
        path.write_text(told, encoding="utf-8")
