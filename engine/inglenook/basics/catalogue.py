"""Finds a game by its id, and imports each when it is first needed."""

from functools import cache
from importlib import import_module
from typing import Any

IDS = ("dance", "dulse", "dust-devils", "hounds", "wine-dark-sea")
SITE_GAMES: dict[str, str] = {}  # a site's own games, from its settings: the module that holds each


def package_of(game_id: str) -> str:
    """The name of the game's package within `inglenook.games`."""
    return game_id.replace("-", "_")


def built_in(game_id: object) -> Any:
    """The Game with this id, or None."""
    if not isinstance(game_id, str) or game_id not in IDS:
        return None
    return _imported(game_id)


def by_id(game_id: object) -> Any:
    """The Game with this id, built in or the site's own, or None."""
    own = isinstance(game_id, str) and SITE_GAMES.get(game_id)
    return game_in(own) if own else built_in(game_id)


def is_built_in(game: Any) -> bool:
    """Whether this is a built-in Game, and not a user's game with the same id."""
    return built_in(game.id) is game


@cache
def _imported(game_id: str) -> Any:
    return game_in(f"inglenook.games.{package_of(game_id)}")


def game_in(module: str) -> Any:
    """Import a module and return its `GAME`."""
    return import_module(module).GAME
