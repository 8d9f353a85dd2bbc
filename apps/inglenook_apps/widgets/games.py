"""Chooses the widget for a game."""

from typing import Any

from inglenook import Game
from inglenook.games import find_game
from inglenook_apps.drawing.lookup import board_class
from inglenook_apps.widgets.board import Board


def board_for(game: Game[Any, Any]) -> type[Board]:
    """The game's BOARD, or else the base class."""
    return board_class(game.id) or Board


def game_and_board(given: object) -> tuple[Game[Any, Any], type[Board]]:
    """The game and its widget, from an id, a Game, or a subclass of Board that names its game."""
    if isinstance(given, type) and issubclass(given, Board):
        return find_game(given.game), given
    game = find_game(given)
    return game, board_for(game)
