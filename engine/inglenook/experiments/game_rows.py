"""Turns a played game into a row of results, and such a row back into a table."""

from __future__ import annotations

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from inglenook.basics.answers import Answers, plain
from inglenook.basics.catalogue import is_built_in
from inglenook.basics.silence import silence
from inglenook.drawing.rows import Row, flat
from inglenook.errors import brief
from inglenook.files import share_links
from inglenook.files.errors import BadSave
from inglenook.game import Game
from inglenook.table import Table


@contextmanager
def for_row_only(game: Game[Any, Any], only_levels: bool) -> Iterator[None]:
    """Play faster in this block, unless the caller's own game or bot could notice.

    The log is not worded. The garbage collector also waits, since a table holds no cycles for it
    to find, and that alone saves about a tenth.
    """
    if not (only_levels and is_built_in(game)):
        yield
        return
    collecting = gc.isenabled()  # if another thread has paused it, that thread resumes it
    if collecting:
        gc.disable()
    try:
        with silence():
            yield
    finally:
        if collecting:
            gc.enable()


def game_row(table: Table) -> Row:
    """A game's row: its outcome, then its bots, its settings and a link that replays it."""
    game, setup, bots = table.game, table.setup, table.record.levels | table.record.own_bots
    row = {"seed": setup.seed, "finished": table.over, "moves": table.move_count}
    view = game.view(table.state, None)
    row |= game.outcome(view)
    if game.score:
        row |= {f"{seat}_score": game.score(view, seat) for seat in table.seats}
    setup_columns = {
        "game": game.id,
        **{f"{seat}_bot": bots.get(seat, "random") for seat in table.seats},
        "options": _changed_from_default(game.usual_options, setup.options),
        "rulings": _changed_from_default(game.usual_rulings, setup.rulings),
        "link": share_links.fragment(table),
    }
    return row | {name: value for name, value in setup_columns.items() if name not in row}


def _changed_from_default(usual: Answers, chosen: Answers) -> Any:
    return flat({name: plain(value) for name, value in chosen.items() if value != usual[name]})


def replay(row: Mapping[str, Any], game: Game[Any, Any] | None = None) -> Table:
    """Rebuild the table of a row from `simulate` or `tournament`, or raise BadSave. No bot runs.

    Pass `game` for a game of your own.
    """
    given: Any = row._asdict() if hasattr(row, "_asdict") else row  # from `itertuples`
    if not hasattr(given, "keys"):
        raise BadSave(f"replay takes one row, such as rows[0], not {brief(row)}.")
    if "link" not in given:
        raise BadSave(
            'This row has no "link" column, which holds its moves. '
            "Take a whole row from simulate, or from a tournament's matches."
        )
    if not isinstance(link := given["link"], str) or not link:
        raise BadSave(f'One row\'s "link" is a text that holds its moves, not {brief(link)}.')
    table = share_links.load(link, game)
    # Keep only the bots' names. As levels, they would go on playing when a board shows the table.
    table.record.own_bots |= table.record.levels
    table.record.levels.clear()
    return table
