"""The story that a guest's lobby keeps. web/rooms/stories.js lists and shows it."""

from typing import Any

from inglenook.frame import Frame
from inglenook.games import find_game
from inglenook.languages import current_language, translate
from inglenook.messages import listed
from inglenook_apps.pages.story.printouts import story_page
from inglenook_site.page.rooms.frame_sync import FrameCopy, FrameSender


def saved_story(public: Frame[Any], *, stock: bool = True) -> dict[str, Any]:
    """The story as a finished web page, so that any later version of the site can show it.

    It comes with the public frame, from which `in_current_language` can make the page again.
    """
    game = find_game(public.game)
    players = dict.fromkeys(name for seat in public.seats for name in seat.players)
    return {
        "label": {"game": game.id, "name": public.edits.title or translate(listed(list(players)))},
        "summary": {"moves": public.moves, "over": public.over},
        "page": story_page(game, public, stock=stock),
        "language": current_language(),
        "source": {"copy": FrameSender(public).full_copy(), "stock": stock},
    }


def in_current_language(source: dict[str, Any]) -> str:
    """A kept story's page, made again from its `source`."""
    public = FrameCopy(source["copy"]).frame
    return story_page(find_game(public.game), public, stock=source["stock"])
