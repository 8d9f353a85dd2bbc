"""A table as a notebook shows it."""

from __future__ import annotations

from typing import Any

from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.markup import Html, h, said
from inglenook.story import counted, listed

_RECENT = 5


def draw_frame(game: Game[Any, Any], frame: Frame[Any]) -> Html:
    waiting = listed([frame.name(seat) for seat in frame.waiting])
    recent = [line for line in frame.log if line.style != "detail"][-_RECENT:]
    return h(
        "div",
        h(
            "p",
            h("strong", game.title),
            f" after {counted(frame.moves, 'move')}. ",
            "The game is over." if frame.over else ("Waiting for ", said(waiting), "."),
        ),
        game.picture(frame) if game.picture else h("pre", repr(frame.view)),
        h("ul", (h("li", line.by and f"{line.by}: ", line.text, dir="auto") for line in recent)),
        style="max-width:36rem",
    )
