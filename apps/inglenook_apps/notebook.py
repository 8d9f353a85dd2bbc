"""A live board in a notebook."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import Any

import panel as pn

import inglenook
from inglenook.errors import BadSave, BadSetup
from inglenook.game import Game
from inglenook.games import find_game
from inglenook.table import Table
from inglenook_apps.autosave import Autosave
from inglenook_apps.shell import Shell

_loading_cell: str | None = None


class LiveBoard:
    """Shows in a notebook or a Panel layout. Cells and clicks both play at `table`."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._standby: Table | None = None

    @property
    def table(self) -> Table:
        """The game in play. During set-up, a default table that starts when a cell plays at it."""
        if self._shell.table:
            return self._shell.table
        if self._standby is None:
            self._standby = inglenook.new(self._shell.game)
            self._standby.watch(self._adopt)
        return self._standby

    @table.setter
    def table(self, table: Table) -> None:
        if not isinstance(table, Table):
            raise TypeError(f"A board shows a Table, from inglenook.new or load, not {table!r}.")
        self._shell.begin(table)

    def __panel__(self) -> pn.viewable.Viewable:
        return self._shell.surface

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> Any:
        return self._shell.surface._repr_mimebundle_(include, exclude)  # type: ignore[no-untyped-call]

    def _adopt(self) -> None:
        if self._standby and not self._shell.table:
            table, self._standby = self._standby, None
            self._shell.begin(table)


def play(
    game: str | Game[Any, Any] | Table, *, autosave: str | os.PathLike[str] | None = None
) -> LiveBoard:
    """A board for a game, which starts at set-up, or for a table already in play.

    With `autosave`, every move is kept in that file. Given a game, a save there is resumed.
    """
    if autosave is not None and (
        not isinstance(autosave, str | os.PathLike) or Path(autosave).expanduser().is_dir()
    ):
        raise BadSetup(f'autosave takes the name of a file, such as "game.json", not {autosave!r}.')
    table = game if isinstance(game, Table) else None
    shell = Shell(game.game if isinstance(game, Table) else find_game(game))
    drafts = None
    if autosave is not None:
        keeper = shell.add(Autosave(shell, Path(autosave)))
        if table is None and (table := keeper.resume()):
            drafts = keeper.drafts()
            if table.game.id != shell.game.id:
                raise BadSave(f"{autosave} holds {table.game.title}, not {shell.game.title}.")
    if table:
        shell.begin(table, drafts)
    _load_panel()
    return LiveBoard(shell)


def _load_panel() -> None:
    """Put Panel's scripts in the first cell that shows a board, and again if it is run again."""
    global _loading_cell
    ipython = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    header = getattr(ipython, "parent_header", None) or {}
    cell = header.get("metadata", {}).get("cellId")
    if not pn.extension._loaded or (cell and cell == _loading_cell):
        _loading_cell = cell
        pn.extension(inline=True)
