"""A game's lab, from its name, a table or a frame."""

from typing import Any

from inglenook import GAMES, BadSetup, Frame, Game, MalformedMove, Table
from inglenook.games import find_game
from inglenook.languages import find_language
from inglenook_apps.labs.layout import Lab
from inglenook_apps.labs.lookup import lab_for
from inglenook_apps.widgets.notebook import load_panel


def lab(
    game: str | Game[Any, Any] | Table | Frame[Any],
    seat: str | None = None,
    *,
    language: str | None = None,
) -> Lab:
    """A game's lab. Given a frame, or a table and a seat, it starts from what that seat may know.

    A table with no seat gives what a spectator knows.
    """
    if isinstance(game, Table):
        try:
            game = game.frame(seat)
        except MalformedMove as error:
            raise BadSetup(str(error)) from None
    elif seat is not None:
        raise BadSetup('A seat goes with a table, as in lab(table, seat="p1").')
    frame = game if isinstance(game, Frame) else None
    name = game.game if isinstance(game, Frame) else find_game(game).id
    if name not in GAMES:
        raise BadSetup(f"{name} has no lab. These have: {', '.join(GAMES)}.")
    load_panel()
    return lab_for(name, frame, find_language(language))
