"""Chooses the widget for a game."""

from typing import Any

from inglenook import Game
from inglenook_apps.drawing.lookup import board_class
from inglenook_apps.widgets.board import Board


def board_for(game: Game[Any, Any]) -> type[Board]:
    """The game's BOARD, or else the base class."""
    return board_class(game.id) or Board
