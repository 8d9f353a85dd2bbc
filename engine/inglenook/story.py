"""The story so far, in Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from inglenook.lines import Line

if TYPE_CHECKING:
    from inglenook.frame import Frame
    from inglenook.game import Game

_INLINE = re.compile(r"[\\`*_\[\]|~$#]")
_LEADING = re.compile(r"^(?:[-+=]|\d+[.)](?=\s|$))")
_ENTITY = re.compile(r"&(?=\S)")  # "Tom & Jerry" is safe, and reads better as it is
_TAGS = str.maketrans({"<": "&lt;", ">": "&gt;"})


def listed(names: Sequence[str], word: str = "and") -> str:
    """Ann; Ann and Bo; Ann, Bo and Cy."""
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(number: int, noun: str, plural: str = "") -> str:
    """1 card; 2 cards."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def told_lines(log: Iterable[Line]) -> list[Line]:
    """The lines that belong in a story: public, and not arithmetic."""
    return [line for line in log if line.audience is None and line.style != "detail"]


def byline(frame: Frame[Any]) -> str:
    players = dict.fromkeys(player for seat in frame.seats for player in seat.players)
    return f"Played by {listed(list(players))}."


def markdown(game: Game[Any, Any], frame: Frame[Any]) -> str:
    parts = [f"# {_literal(game.title)}", _literal(byline(frame)), *paragraphs(frame.log)]
    if game.credit:
        parts += ["---", _literal(game.credit)]
    return "\n\n".join(parts) + "\n"


def paragraphs(log: Iterable[Line]) -> Iterator[str]:
    for line in told_lines(log):
        rows = [_literal(row) for row in line.text.splitlines()]
        if line.style == "heading":
            yield "## " + " ".join(rows)
        elif line.style == "speech":
            speaker = [f"**{_literal(line.by)}**"] if line.by else []
            yield "> " + "  \n> ".join(speaker + rows)
        elif line.style == "table":
            yield f"*({' '.join(rows)})*"
        else:
            yield "  \n".join(rows)


def _literal(text: str) -> str:
    """One line of text, written so that Markdown shows it as it was typed."""
    text = _INLINE.sub(r"\\\g<0>", _ENTITY.sub("&amp;", text.strip())).translate(_TAGS)
    return _LEADING.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", text)
