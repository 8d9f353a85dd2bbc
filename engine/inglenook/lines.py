"""What a move adds to the log: lines of text, and the cards and dice that it drew."""

from __future__ import annotations

from dataclasses import KW_ONLY, field
from typing import Literal

from inglenook.basics.frozen import frozen

Style = Literal["heading", "story", "speech", "detail", "table"]
ENDED_EARLY = "ended early"  # the tag of the line in which the table says so


@frozen
class Line:
    """A line of the log, in plain text. The story is made of these.

    Args:
        text: The words. They are escaped wherever they are drawn.
        style: A "heading" opens a chapter, "story" is what happened, and "speech" is a player's
            own words. A "detail", such as arithmetic, is in the log but not in the story. A
            "table" line is about the players and not the fiction, such as a correction.
        audience: The seat or seats that may read it. With None everyone may.
        facts: The numbers, cards and ids that it reports. A save checks these when it is opened,
            and ignores the wording.
        reveal: Whether a secret has come out, so that undoing past it needs the players' consent.
        by: Who speaks: a seat's id, a `Seat`, or any name.
        tag: A word by which your board finds lines of one kind.
        stock: Whether the game made up this prose, where a player typed nothing.
        plain: For a stock line, the bare fact to show when stock lines are left out. Without it,
            the line is dropped.
        id: Set by the table, on each line that the group can edit.
        runs_on: Whether it continues the story's previous paragraph.
        minor: Whether the story leaves it out, unless the group has rewritten it.
        key: A name for it, unique within its move. Saved edits know other lines by their order,
            so give one to each line that you add to a released game.
    """

    text: str
    style: Style = "story"
    _: KW_ONLY
    audience: tuple[str, ...] | None = None
    facts: tuple[int | str, ...] = ()
    reveal: bool = False
    by: str = ""
    tag: str = ""
    stock: bool = False
    plain: str = ""
    id: str = field(default="", compare=False)
    runs_on: bool = False
    minor: bool = False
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
    """Notes a draw or a roll. Return it among a move's lines: saves hold it, and no player sees it.

    Undoing past it needs the players' consent, and a save checks that it comes out the same.

    Args:
        stream: The name of the `Deck` or `Dice`.
        values: The cards or faces.
    """

    stream: str
    values: tuple[int | str, ...]


MoveLog = tuple[Line | Drawn, ...]  # all that one move adds to the log
