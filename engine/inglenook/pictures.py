"""A table as a notebook shows it, and its lines as they are read away from a board."""

from __future__ import annotations

import re
from typing import Any

from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.lines import Line
from inglenook.markup import Content, Html, h, said
from inglenook.story import counted, listed

_RECENT = 5
AS_TYPED = "white-space:pre-wrap;unicode-bidi:plaintext"  # each line runs in its own direction


def set_apart(frame: Frame[Any]) -> tuple[str, ...]:
    """The names at a table that may run right to left, the longest first."""
    names = {name for seat in frame.seats for name in (seat.name, *seat.players)}
    return tuple(sorted((name for name in names if not name.isascii()), key=len, reverse=True))


def sentence(text: str, names: tuple[str, ...]) -> Content:
    """The game's own words, with these names `set_apart` so that they keep their places."""
    if not re.search("[A-Za-z]", text):
        return said(text)  # none of it is ours
    if not names:
        return text
    parts = re.split(f"({'|'.join(map(re.escape, names))})", text)
    return [said(part) if n % 2 else part for n, part in enumerate(parts)]


def _item(line: Line, names: tuple[str, ...]) -> Html:
    spoken = line.style == "speech"
    words = h("span", line.text, style=AS_TYPED) if spoken else sentence(line.text, names)
    return h("li", line.by and (said(line.by), ": "), words)


def draw_frame(game: Game[Any, Any], frame: Frame[Any]) -> Html:
    names = set_apart(frame)
    waiting = listed([frame.name(seat) for seat in frame.waiting])
    recent = [line for line in frame.log if line.style != "detail"][-_RECENT:]
    return h(
        "div",
        h(
            "p",
            h("strong", game.title),
            f" after {counted(frame.moves, 'move')}. ",
            "The game is over." if frame.over else sentence(f"Waiting for {waiting}.", names),
        ),
        game.picture(frame) if game.picture else h("pre", repr(frame.view)),
        h("ul", (_item(line, names) for line in recent)),
        style="max-width:36rem",
    )
