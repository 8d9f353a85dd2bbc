"""The story so far, in Markdown."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any

from inglenook.basics.edits import Edit
from inglenook.basics.frozen import replace
from inglenook.basics.stand_ins import HIDDEN as HIDDEN
from inglenook.basics.stand_ins import STAND_IN as STAND_IN
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.languages import translated
from inglenook.lines import Line, Style
from inglenook.messages import (
    _,
    listed,
)

ADDED = "added"  # the tag of a paragraph that the group wrote in
_STOCK = _("Stock lines are in italics: the game made them up where nobody typed.")
_INLINE = re.compile(r"[\\`*_\[\]|~$#]")
_LEADING = re.compile(r"^(?:[-+=:]|\d+[.)](?=\s|$))")
_ENTITY = re.compile(r"&(?=\S)")  # "Tom & Jerry" is safe, and reads better as it is
_TAGS = str.maketrans({"<": "&lt;", ">": "&gt;"})


def story_lines(log: Iterable[Line]) -> list[Line]:
    """The lines of a log that belong in the story."""
    return [line for line in log if line.in_story]


def with_edits(log: Iterable[Line], edits: Mapping[str, Edit]) -> list[Line]:
    """The log as rewritten, with a note in the place of each hidden line."""
    return [_edited(line, edits[line.id]) if line.id in edits else line for line in log]


def _edited(line: Line, edit: Edit) -> Line:
    if edit.hidden:
        return replace(line, text=HIDDEN, style="detail", by="", stock=False, plain="")
    return _rewritten(line, edit.text) if edit.text else line


def _rewritten(line: Line, text: str) -> Line:
    return replace(line, text=text, stock=False, plain="", minor=False)


def edited(frame: Frame[Any], *, stock: bool = True, hidden: bool = False) -> list[Line]:
    """The story's lines with the group's edits applied.

    `stock=False` leaves out stock prose, and `hidden=True` includes hidden paragraphs.
    """
    edits = {edit.paragraph: edit for edit in frame.edits.paragraphs}
    added: dict[str | None, list[Line]] = {}
    for each in edits.values():
        words = Line(each.text or HIDDEN, tag=ADDED, id=each.paragraph)
        added.setdefault(each.after, []).append(words)
    lines = [*added.get("", ())]
    for line in frame.log:
        if not (line.in_story or line.id):
            continue
        if (edit := edits.get(line.id)) and edit.text:
            lines.append(_rewritten(line, edit.text))
        elif line.minor and not edit:
            pass
        elif stock or not line.stock:
            lines.append(line)
        elif line.plain:
            style: Style = "story" if line.style == "speech" else line.style
            lines.append(Line(line.plain, style, tag=line.tag, id=line.id, runs_on=line.runs_on))
        if line.id:
            lines += added.get(line.id, ())
    return [line for line in lines if hidden or not (line.id in edits and edits[line.id].hidden)]


def printable(frame: Frame[Any], *, stock: bool = True) -> Callable[[str], bool]:
    """A test of whether a description may go on a printed sheet.

    Hidden words never may. With `stock=False`, only words in the story without stock prose may.
    """
    told = "" if stock else "\n".join(line.text for line in edited(frame, stock=False)).casefold()

    def belongs(words: str) -> bool:
        shown = bool(words) and not STAND_IN.fullmatch(words)
        return shown and (stock or words.casefold().removesuffix(".") in told)

    return belongs


def without_stock(frame: Frame[Any]) -> Frame[Any]:
    """The Frame with its view's stock phrases blanked, for a picture without stock prose."""
    made_up = "\n".join(line.text for line in frame.log if line.stock).casefold()
    is_printable = printable(frame, stock=False)

    def plain(value: Any) -> Any:
        if isinstance(value, str):
            return (
                ""
                if " " in value and value.casefold() in made_up and not is_printable(value)
                else value
            )
        if isinstance(value, tuple):
            return getattr(value, "_make", tuple)(map(plain, value))
        if is_dataclass(value) and not isinstance(value, type):
            parts = {f.name: plain(getattr(value, f.name)) for f in fields(value) if f.init}
            return replace(value, **parts)
        return value

    return replace(frame, view=plain(frame.view))


def title(game: Game[Any, Any], frame: Frame[Any]) -> str:
    """The group's title for the story, or else the game's."""
    return frame.edits.title or game.title


def byline(frame: Frame[Any]) -> str:
    """The sentence that names the players."""
    players = dict.fromkeys(player for seat in frame.seats for player in seat.players)
    return _("Played by {players}.").format(players=listed(list(players)))


def footnotes(game: Game[Any, Any], lines: Iterable[Line]) -> list[str]:
    """The notes under a story: what its italics mean, if it has any, and the game's credit."""
    stock = _STOCK if any(line.stock for line in lines) else ""
    return [note for note in (stock, game.credit) if note]


def markdown(game: Game[Any, Any], frame: Frame[Any], *, stock: bool = True) -> str:
    """The story as Markdown, in the current language. `stock=False` leaves out stock prose."""
    heading, players = translated((title(game, frame), byline(frame)))
    parts = [f"# {_escaped(heading)}", _escaped(players)]
    lines = translated(edited(frame, stock=stock))
    parts += paragraphs(lines)
    if notes := footnotes(game, lines):
        parts += ["---", *map(_escaped, translated(notes))]
    return "\n\n".join(parts) + "\n"


def in_paragraphs(lines: Iterable[Line]) -> list[list[Line]]:
    """The lines, grouped so that one which `runs_on` shares the paragraph before it."""
    groups: list[list[Line]] = []
    for line in lines:
        last = groups[-1][-1] if groups else None
        if last and line.runs_on and line.style == last.style == "story" and last.tag != ADDED:
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups


def paragraphs(log: Iterable[Line]) -> Iterator[str]:
    """The story's paragraphs in Markdown."""
    for group in in_paragraphs(story_lines(log)):
        line, rows = group[0], _rows(group[0])
        if line.style == "heading":
            yield "## " + " ".join(rows)
        elif line.style == "speech":
            speaker = [f"**{_escaped(line.by)}**"] if line.by else []
            yield "> " + "  \n> ".join(speaker + rows)
        elif line.style == "table":
            yield f"*({' '.join(rows)})*"
        else:
            # Stock sentences that follow one another share one pair of stars.
            yield re.sub(r"(?<!\\)\* \*", " ", " ".join("  \n".join(_rows(each)) for each in group))


def _rows(line: Line) -> list[str]:
    rows = [_escaped(row) for row in line.text.splitlines()]
    return [row and f"*{row}*" for row in rows] if line.stock and line.style != "table" else rows


@lru_cache(maxsize=256)  # games open with much the same lines
def _escaped(text: str) -> str:
    """One line of text, written so that Markdown shows it as it was typed."""
    text = _INLINE.sub(r"\\\g<0>", _ENTITY.sub("&amp;", text.strip())).translate(_TAGS)
    return _LEADING.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", text)
