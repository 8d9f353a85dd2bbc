"""The games by id. Each is imported when it is first needed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from inglenook.errors import BadSetup, shown
from inglenook.game import Game

_PACKAGES = {
    "dance": "dance",
    "dulse": "dulse",
    "dust-devils": "dust_devils",
    "hounds": "hounds",
    "wine-dark-sea": "wine_dark_sea",
}


class _Games(Mapping[str, Game[Any, Any]]):
    def __getitem__(self, game_id: str) -> Game[Any, Any]:
        game: Game[Any, Any] = import_module(f"{__name__}.{_PACKAGES[game_id]}").GAME
        return game

    def __contains__(self, game_id: object) -> bool:
        return game_id in _PACKAGES

    def __iter__(self) -> Iterator[str]:
        return iter(_PACKAGES)

    def __len__(self) -> int:
        return len(_PACKAGES)

    def __repr__(self) -> str:
        return f"<Games: {', '.join(self)}>"


GAMES: Mapping[str, Game[Any, Any]] = _Games()


def find_game(game: object) -> Game[Any, Any]:
    """A game from its id. A Game of your own passes through."""
    if isinstance(game, Game):
        return game
    if isinstance(game, str) and game in GAMES:
        return GAMES[game]
    raise BadSetup(f"There is no game called {shown(game)}. The games are {', '.join(GAMES)}.")
