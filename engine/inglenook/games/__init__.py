"""The games by id."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from inglenook.basics.catalogue import IDS, SITE_GAMES, built_in, by_id
from inglenook.errors import BadSetup, brief
from inglenook.game import Game
from inglenook.messages import _


class _Games(Mapping[str, Game[Any, Any]]):
    def __getitem__(self, game_id: str) -> Game[Any, Any]:
        game: Game[Any, Any] | None = built_in(game_id)
        if game is None:
            raise KeyError(game_id)
        return game

    def __contains__(self, game_id: object) -> bool:
        return game_id in IDS

    def __iter__(self) -> Iterator[str]:
        return iter(IDS)

    def __len__(self) -> int:
        return len(IDS)

    def __repr__(self) -> str:
        return f"<Games: {', '.join(self)}>"


GAMES: Mapping[str, Game[Any, Any]] = _Games()


def find_game(game: object) -> Game[Any, Any]:
    """The Game with this id, or BadSetup. A Game is returned unchanged."""
    if isinstance(game, Game):
        return game
    found: Game[Any, Any] | None = by_id(game)
    if found:
        return found
    known = ", ".join([*GAMES, *SITE_GAMES])
    raise BadSetup(
        _("There is no game called {game}. The games are {games}.").format(
            game=brief(game), games=known
        )
    )
