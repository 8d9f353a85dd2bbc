"""The widget of each of Inglenook's games."""

from typing import Any

from inglenook import Game
from inglenook.basics.catalogue import OWN
from inglenook_apps.widgets.board import Board, own_board


class DanceBoard(Board):
    """DANCE as a Panel widget."""

    game = "dance"


class DulseBoard(Board):
    """Dulse as a Panel widget."""

    game = "dulse"


class DustDevilsBoard(Board):
    """Dust Devils as a Panel widget."""

    game = "dust-devils"


class HoundsBoard(Board):
    """Hounds of the Sea as a Panel widget."""

    game = "hounds"


class WineDarkSeaBoard(Board):
    """Wine Dark Sea as a Panel widget."""

    game = "wine-dark-sea"


def board_for(game: Game[Any, Any]) -> type[Board]:
    """The game's own, or for a game of your own its file's BOARD, or else the base."""
    if game.id in OWN:
        return own_board(game.id)
    boards = DanceBoard, DulseBoard, DustDevilsBoard, HoundsBoard, WineDarkSeaBoard
    return next((board for board in boards if board.game == game.id), Board)
