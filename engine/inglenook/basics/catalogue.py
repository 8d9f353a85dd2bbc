"""Inglenook's own games by id. Each is imported when it is first needed."""

from functools import cache
from importlib import import_module
from typing import Any

IDS = ("dance", "dulse", "dust-devils", "hounds", "wine-dark-sea")
OWN: dict[str, str] = {}  # a site's own games, from its settings: the module that holds each


def package_of(game_id: str) -> str:
    return game_id.replace("-", "_")


def built_in(game_id: object) -> Any:
    """The Game with this id, or None."""
    if not isinstance(game_id, str) or game_id not in IDS:
        return None
    return _imported(game_id)


def is_built_in(game: Any) -> bool:
    """Whether it is that very Game, and not somebody's own under the same id."""
    return built_in(game.id) is game


@cache
def _imported(game_id: str) -> Any:
    return game_in(f"inglenook.games.{package_of(game_id)}")


def game_in(module: str) -> Any:
    return import_module(module).GAME
