"""The story that a guest's lobby keeps. web/rooms/stories.js lists and shows it."""

from typing import Any

from inglenook.frame import Frame
from inglenook.games import find_game
from inglenook.messages import listed
from inglenook_apps.pages.story.printouts import story_page


def saved_story(public: Frame[Any], *, stock: bool = True) -> dict[str, Any]:
    """The story as a finished web page, so that any later version of the site can show it."""
    game = find_game(public.game)
    players = dict.fromkeys(name for seat in public.seats for name in seat.players)
    return {
        "label": {"game": game.id, "name": public.edits.title or listed(list(players))},
        "summary": {"moves": public.moves, "over": public.over},
        "page": story_page(game, public, stock=stock),
    }
