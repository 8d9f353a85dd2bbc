"""Reads the story text in a save, which is still useful when its moves no longer replay."""

from __future__ import annotations

import re
from html import unescape
from typing import Any

from inglenook.basics import limits
from inglenook.basics.frozen import frozen
from inglenook.drawing import story
from inglenook.errors import IllegalMove
from inglenook.fields import Text
from inglenook.lines import Line, Style
from inglenook.messages import (
    _,
)

_ROW = Text("story", "A line of the story", longest=limits.TEXT)
_ESCAPE = re.compile(r"\\(.)")
_DIGITS = re.compile(r"\d+")


@frozen
class SavedStory:
    """A story as it was written into a save."""

    title: str  # blank if the group gave it none
    lines: tuple[Line, ...]

    def markdown(self, *, stock: bool = True) -> str:
        heading = [Line(self.title, "heading")] if self.title else []
        titles = [paragraph.removeprefix("#") for paragraph in story.paragraphs(heading)]
        lines = (line for line in self.lines if stock or not line.stock)
        return "\n\n".join([*titles, *story.paragraphs(lines)]) + "\n"


def read(save: dict[str, Any]) -> SavedStory | None:
    """The save's story. None if it has none, or if it would show hidden paragraphs."""
    edits = save["edits"] if isinstance(save.get("edits"), dict) else {}
    if save["version"] < 3 and edits.get("paragraphs"):  # these wrote the story before its edits
        return None
    lines = tuple(map(_line, _paragraphs(save)))
    return SavedStory(_plain(str(edits.get("title", ""))), lines) if lines else None


def changed_number(save: dict[str, Any], log: list[Line]) -> str:
    """Describe the first paragraph that differs from the saved one only in its numbers, if any."""
    now = list(story.paragraphs(log))
    then = _paragraphs(save)
    for old, new in zip(then, now, strict=True) if len(then) == len(now) else ():
        if old != new and _DIGITS.sub("0", old) == _DIGITS.sub("0", new):
            return _("“{old}” is now “{new}”").format(
                old=_line(old).text[:200], new=_line(new).text[:200]
            )
    return ""


def _paragraphs(save: dict[str, Any]) -> list[str]:
    saved = save.get("story")
    return [each for each in saved if isinstance(each, str)] if isinstance(saved, list) else []


def _line(paragraph: str) -> Line:
    """Parse one Markdown paragraph that `story.paragraphs` wrote."""
    style: Style = "story"
    runs_on, paragraph = paragraph.startswith(" "), paragraph.removeprefix(" ")
    rows, by = paragraph.split("  \n"), ""
    if paragraph.startswith("## "):
        style, rows = "heading", [paragraph[3:]]
    elif paragraph.startswith("> "):
        style, rows = "speech", [row[2:] for row in rows]
        if rows[0].startswith("**"):
            by = rows.pop(0)[2:-2]
    stock = bool(rows) and rows[0].startswith("*")
    rows = [row[1:-1] for row in rows] if stock else rows
    if style == "story" and paragraph.startswith("*(") and paragraph.endswith(")*"):
        style, rows, stock = "table", [paragraph[2:-2]], False
    text = "\n".join(_plain(unescape(_ESCAPE.sub(r"\1", row))) for row in rows)
    return Line(
        text, style, by=_plain(unescape(_ESCAPE.sub(r"\1", by))), stock=stock, runs_on=runs_on
    )


def _plain(text: str) -> str:
    """The text without control characters, which a terminal would obey."""
    try:
        return _ROW.check(text[: limits.TEXT])
    except IllegalMove:
        return ""
