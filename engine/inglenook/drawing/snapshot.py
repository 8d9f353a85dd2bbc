"""Draws a table as static HTML, for a notebook."""

from __future__ import annotations

from typing import Any

from inglenook.drawing.direction import AS_TYPED, isolated, rtl_names
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.lines import Line
from inglenook.markup import Html, bdi, filled, h
from inglenook.messages import (
    _,
    listed,
    ngettext,
)

_RECENT = 5


def _item(line: Line, names: tuple[str, ...]) -> Html:
    spoken = line.style == "speech"
    words = h("span", line.text, style=AS_TYPED) if spoken else isolated(line.text, names)
    return h("li", line.by and (bdi(line.by), ": "), words)


def draw_frame(game: Game[Any, Any], frame: Frame[Any]) -> Html:
    """The game's title, whose move it is, its picture and the last few lines of its log."""
    names = rtl_names(frame)
    waiting = listed([frame.name(seat) for seat in frame.waiting])
    recent = [line for line in frame.log if line.style != "detail"][-_RECENT:]
    progress = ngettext("{game} after {n} move.", "{game} after {n} moves.", frame.moves)
    return h(
        "div",
        h(
            "p",
            filled(progress, game=h("strong", game.title), n=frame.moves),
            " ",
            _("The game is over.")
            if frame.over
            else isolated(_("Waiting for {names}.").format(names=waiting), names),
        ),
        game.picture(frame) if game.picture else h("pre", repr(frame.view)),
        h("ul", (_item(line, names) for line in recent)),
        style="max-width:36rem",
    )
