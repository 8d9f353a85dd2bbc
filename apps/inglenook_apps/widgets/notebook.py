"""A live board in a notebook."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import panel as pn

import inglenook
from inglenook.errors import BadSetup
from inglenook.files.errors import BadSave
from inglenook.game import Game
from inglenook.table import Table
from inglenook_apps.pages.saving.autosave import Autosave
from inglenook_apps.pages.saving.previously import remind
from inglenook_apps.pages.teach_us.cards import TeachUsPage
from inglenook_apps.widgets.board import Board
from inglenook_apps.widgets.games import game_and_board
from inglenook_apps.widgets.html_export import running_cell
from inglenook_apps.widgets.panel_internals import extension_loaded

_FOR_THE_TABLE = ("players", "seed", "options", "rulings", "stack", "bots")
_loading_cell: str | None = None


def play(
    game: str | Game[Any, Any] | type[Board] | Table,
    *,
    autosave: str | os.PathLike[str] | None = None,
    learn: bool = False,
    **params: Any,
) -> Board:
    """The widget for a game, which starts at set-up, or for a table already in play.

    A subclass of `Board` stands for its game, and brings its own drawing and guide.
    With `players`, `seed`, `options`, `rulings`, `stack` or `bots`, as for `inglenook.new`, the
    game starts at once. The other arguments are the widget's, such as `seat` and `language`.
    With `autosave`, every move is kept in that file. Given a game, a save there is resumed.
    With `learn`, it opens at the guide to a first game, for any `players` that are named.
    """
    if learn:
        return _teach(game, autosave, params)
    if autosave is not None and (
        not isinstance(autosave, str | os.PathLike) or Path(autosave).expanduser().is_dir()
    ):
        raise BadSetup(f'autosave takes the name of a file, such as "game.json", not {autosave!r}.')
    found, widget = game_and_board(game.game if isinstance(game, Table) else game)
    chosen = {name: params.pop(name) for name in _FOR_THE_TABLE if name in params}
    if chosen and isinstance(game, Table):
        raise BadSetup(f"This table is set already, so it takes no {min(chosen)}.")
    table = game if isinstance(game, Table) else inglenook.new(found, **chosen) if chosen else None
    load_panel()
    if autosave is None:
        return widget(table or found, **params)
    if params.get("seat") is not None:
        raise BadSetup("A save holds every seat's secrets, so a board with a seat keeps none.")
    board = widget(found, **params)
    saving, drafts, unplayed = board.screen.add(Autosave(board.device, Path(autosave))), None, 0.0
    if not isinstance(game, Table) and (resumed := saving.resume()):
        table, drafts, unplayed = resumed, saving.drafts(), saving.seconds_since_saved()
        if table.game.id != found.id:
            raise BadSave(f"{autosave} holds {table.game.title}, not {found.title}.")
    if table:
        board.device.begin(table, drafts)
        remind(board.device, unplayed)
    return board


def _teach(
    game: str | Game[Any, Any] | type[Board] | Table,
    autosave: str | os.PathLike[str] | None,
    params: dict[str, Any],
) -> Board:
    if isinstance(game, Table):
        raise BadSetup("The guide sets its own table, so learn takes a game, not a table.")
    (found, widget), players = game_and_board(game), params.pop("players", None)
    if not widget.guide:
        raise BadSetup(f"{found.title} has no guide.")
    if fixed := params.keys() & {*_FOR_THE_TABLE, "seat"}:
        raise BadSetup(f"The guide sets its own table, so it takes no {min(fixed)}.")
    named = None if players is None else inglenook.new(found, players)
    board = play(game, autosave=autosave, **params)
    if not board.device.table:  # or else a saved game has been resumed, and its guide with it
        if named:
            board.device.set_up.follow(named)
        board.device.open_page(TeachUsPage.prefix)
    return board


def load_panel() -> None:
    """Put Panel's scripts in the first cell that shows a board, and again if it is run again."""
    global _loading_cell
    cell = running_cell()
    if not extension_loaded() or (cell and cell == _loading_cell):
        _loading_cell = cell
        pn.extension(inline=True)
