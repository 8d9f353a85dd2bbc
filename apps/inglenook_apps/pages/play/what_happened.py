"""Says whose move it is and what just happened, on screen and to a screen reader."""

from collections.abc import Sequence
from typing import Any

from inglenook.drawing.direction import isolated, rtl_names
from inglenook.frame import Frame
from inglenook.lines import Line
from inglenook.markup import Content, Html, bdi, filled, h, join
from inglenook.messages import _, listed, ngettext
from inglenook_apps.device.device import Device
from inglenook_apps.kit.language import cached_drawing

_RECENT = 30  # lines; the story's page has the rest


@cached_drawing
def log_line(line: Line, number: int | str, names: tuple[str, ...]) -> Html:
    unstopped = line.style == "heading" and line.text.rstrip("\"”')")[-1:].isalnum()
    return h(
        "li",
        line.by and h("strong", bdi(line.by), ": "),
        bdi(line.text) if line.style == "speech" else isolated(line.text, names),
        line.audience is not None and h("small", " ", _("(private)")),
        cls=("line", line.style, line.stock and "stock", unstopped and "unstopped"),
        data_key=f"line-{number}",
    )


class WhatHappened:
    """Tracks which log lines are new at one table."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._reader: str | None = None
        self._moves = self._start = self._end = 0  # the last announcement's move and lines

    def follow(self, frame: Frame[Any]) -> None:
        if frame.seat != self._reader or frame.moves < self._moves:
            self._start = 0
        elif frame.moves > self._moves:
            self._start = self._end
        self._reader, self._moves, self._end = frame.seat, frame.moves, len(frame.log)

    def announcement(self, frame: Frame[Any]) -> Html:
        """What a screen reader says. While others play on, it leaves out what it has said."""
        lines = (line for number, line in self._lines(frame) if number >= self._start)
        return join(
            ((line.text, " ") for line in lines if line.style != "detail"), self.status(frame)
        )

    def status(self, frame: Frame[Any]) -> Html:
        if self._device.past_move is not None:
            return join(_("Looking back"))
        if frame.over:
            return join(_("The game is over"))
        asked = list(dict.fromkeys(ask.seat for ask in frame.asks))
        if asked and all(ask.anyone for ask in frame.asks):
            return join(_("When the table is ready"))
        if asked:
            return filled(
                ngettext("{names}: your move", "{names}: your move", len(asked)),
                names=bdi(listed([frame.name(seat) for seat in asked])),
            )
        return filled(
            _("Waiting for {names}"),
            names=bdi(listed([frame.name(seat) for seat in frame.waiting])),
        )

    def recent(self, frame: Frame[Any], own: Content, start: int | None) -> Content:
        """The last result: a board's `own` words, or the log from `start` or the last move here."""
        names = rtl_names(frame)
        told = self._lines(frame) if start is None else enumerate(frame.log[start:], start)
        lines = [log_line(line, number, names) for number, line in told]
        return bool(own or lines) and h(
            "section",
            own or h("ul", lines, cls="latest"),
            cls="recent",
            tabindex=0,
            aria_label=_("What just happened"),
            data_key=f"recent-{frame.moves}",  # a new element, which the page scrolls afresh
        )

    def _lines(self, frame: Frame[Any]) -> Sequence[tuple[int, Line]]:
        """The lines since the last move made here, or failing that the last few."""
        end = len(frame.log)
        hand_over, now = self._device.hand_over, self._device.past_move is None
        start = hand_over.news_from(frame) if hand_over and now else end
        if all(line.style == "detail" for line in frame.log[max(start, end - _RECENT) :]):
            start = max(0, min(start, end - 1))
            while start > max(0, end - _RECENT) and frame.log[start].style == "detail":
                start -= 1
        start = max(start, end - _RECENT)
        return list(enumerate(frame.log[start:], start))
