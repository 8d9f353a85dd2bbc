"""A game's lab, from its name, a table or a frame."""

from typing import Any

from inglenook import BadSetup, Frame, Game, MalformedMove, Table
from inglenook.languages import find_language, reading_in
from inglenook_apps.labs.layout import Lab
from inglenook_apps.widgets.board import Board
from inglenook_apps.widgets.games import game_and_board
from inglenook_apps.widgets.notebook import load_panel


def lab(
    game: str | Game[Any, Any] | type[Board] | Table | Frame[Any],
    seat: str | None = None,
    *,
    language: str | None = None,
) -> Lab:
    """A game's lab. Given a frame, or a table and a seat, it starts from what that seat may know.

    A table with no seat gives what a spectator knows. For your own lab, give your `Board` class.
    """
    frame = game if isinstance(game, Frame) else None
    if isinstance(game, Table):
        try:
            frame = game.frame(seat)
        except MalformedMove as error:
            raise BadSetup(str(error)) from None
    elif seat is not None:
        raise BadSetup('A seat goes with a table, as in lab(table, seat="p1").')
    found, board = game_and_board(game.game if isinstance(game, Table | Frame) else game)
    if not board.has_lab(found):
        raise BadSetup(f"{found.title} has no lab, and no ruling or option for bots to compare.")
    load_panel()
    with reading_in(find_language(language)):
        made: Lab = board.lab(found, frame)
    return made
