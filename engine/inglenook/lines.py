"""What a move adds to the log: lines of text, and the cards and dice that it drew."""

from __future__ import annotations

from dataclasses import KW_ONLY, field
from typing import Literal

from inglenook.basics.frozen import frozen

# A heading opens a chapter, "story" is what happened and "speech" is a player's own words.
# A "detail" is the arithmetic: the log shows it and the story leaves it out.
# A "table" line is about the people, not the fiction: a correction or a rewind.
Style = Literal["heading", "story", "speech", "detail", "table"]


@frozen
class Line:
    """A line of the log, in plain text."""

    text: str
    style: Style = "story"
    _: KW_ONLY
    audience: tuple[str, ...] | None = None  # the seats that may read it; None for everyone
    facts: tuple[int | str, ...] = ()  # numbers, cards and ids, never wording; saves check these
    reveal: bool = False  # a secret came out, so going back past it needs consent
    by: str = ""  # the speaker's name
    tag: str = ""  # for a board to find lines of one kind, such as the points of a chart
    stock: bool = False  # prose that the software made up, where a player typed nothing
    plain: str = ""  # for a stock line, what happened without the invention; blank to drop it
    id: str = field(default="", compare=False)  # set by the table, on each line of the story
    runs_on: bool = False  # it continues the paragraph of the story's previous line
    minor: bool = False  # the log shows it, and the story only if the group rewrote it
    # Names the line within its move. Lines with no key are numbered in order, and saved edits
    # hold those numbers, so give a key to any line that you add to a released game.
    key: str = ""

    @property
    def editable(self) -> bool:
        """Whether the table gives it an id, by which the group can rewrite or hide it."""
        return self.audience is None and self.style != "detail"

    @property
    def in_story(self) -> bool:
        """Whether the story shows it without an edit."""
        return self.editable and not self.minor


@frozen
class Drawn:
    """The cards or dice that a move drew from one `stream`. Saves hold it, and Frames never do."""

    stream: str
    values: tuple[int | str, ...]


MoveLog = tuple[Line | Drawn, ...]  # all that one move adds to the log
