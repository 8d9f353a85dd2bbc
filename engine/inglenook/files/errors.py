"""The error for a save, link or pack that cannot be loaded."""

from typing import Any

from inglenook.files.saved_story import SavedStory
from inglenook.game import Game
from inglenook.table import Table


class BadSave(ValueError):
    """A save or a pack cannot be opened whole.

    `move` counts from 1 to the first bad move. `table` is the game up to the last good one. If
    every move plays but the result differs, `move` is None and `table` is the game as it plays now.
    `story` is the story as it was saved, if the game no longer replays to it.
    """

    game: Game[Any, Any] | None = None  # the save's, if it is known here
    saved_story: SavedStory | None = None  # if the save turns out differently from its record

    def __init__(self, cause: str, move: int | None = None, table: Table | None = None) -> None:
        super().__init__(cause)
        self.move = move
        self.table = table

    @property
    def story(self) -> str | None:
        """The story as it was saved, in Markdown, if the game no longer replays to it."""
        return self.saved_story.markdown() if self.saved_story else None
