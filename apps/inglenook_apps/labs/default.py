"""The lab of a game that brings none: bots compare the settings of its rulings and options."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import Any

from inglenook import Frame, Game
from inglenook.messages import _, layout
from inglenook_apps.labs.layout import Lab
from inglenook_apps.labs.simulation import Row, Simulation

_MOST_KINDS = 8  # a column with more different words than this is no kind of ending


def default_lab(game: Game[Any, Any], frame: Frame[Any] | None) -> Lab:
    return Lab(
        _("{game} lab").format(game=game.title),
        _("Choose one of the game's rules, and see what changing it does."),
        simulation=Simulation(game, frame, "", partial(_measures, game), options=True),
    )


def _measures(game: Game[Any, Any], rows: list[Row]) -> dict[str, Callable[[Row], float]]:
    """A game's length, each seat's score, and what its `outcome` has held in these rows."""
    names = {seat.id: seat.name for seat in game.set_up().seats}
    found: dict[str, Callable[[Row], float]] = {_("Moves"): itemgetter("moves")}
    for seat, name in names.items() if game.score else ():
        found[_("Score of {name}").format(name=name)] = itemgetter(f"{seat}_score")
    usual = "seed", "finished", "moves", "game", "options", "rulings", "link"
    for column in rows[0] if rows else ():
        if column in usual or column.endswith(("_score", "_bot")):
            continue
        # As on the default board, the game's catalogue may have this heading.
        heading, cells = _(column.replace("_", " ").capitalize()), [r.get(column) for r in rows]
        if all(isinstance(cell, int | float) for cell in cells):
            found[heading] = itemgetter(column)
        elif len(kinds := {cell for cell in cells if isinstance(cell, str)}) <= _MOST_KINDS:
            for kind in sorted(kinds):
                label = layout("{heading}: {kind}").format(
                    heading=heading, kind=names.get(kind, kind) or "–"
                )
                found[label] = partial(_is, column, kind)
    return found


def _is(column: str, kind: str, row: Row) -> bool:
    return bool(row.get(column) == kind)
