"""The page that says what has happened since a player last looked."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import takewhile

from inglenook.drawing.direction import rtl_names
from inglenook.errors import Diverged
from inglenook.lines import Line
from inglenook.markup import Content, bdi, h
from inglenook.messages import _
from inglenook.table import Table
from inglenook_apps.device.device import Device, Notice
from inglenook_apps.kit.elements import box, button, row
from inglenook_apps.pages.play.what_happened import WhatHappened, log_line
from inglenook_apps.pages.saving.other_copy import OtherCopy
from inglenook_apps.pages.screen_part import BACK, ScreenPart
from inglenook_apps.pages.story.drawer import StoryDrawer
from inglenook_site.page.post.state import PostState, version

_MOST = 40  # lines; the story has the rest


class NewsPage(ScreenPart):
    """It opens by itself when a copy brings news, and that news is read once it is closed."""

    prefix = "post-news"
    title = _("Since you last looked")

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._state = PostState(device.drafts)
        self._opened: object = None  # the table whose news it has opened on

    def first_seen(self, table: Table, *, sent: bool) -> None:
        """Treat all of a game as news. Once a person has moved, it must have been `sent` here."""
        moves = table.move_count
        if sent or any(move.seat not in table.bots for move in table.moves):
            self._state.update({"sent": version(table), "since": moves, "known": moves})
        self._state.update({"unread": 0, "topics": list(table.leave_out)})

    def arrived(self, table: Table, before: Table, other: Table) -> None:
        """Note what `other` has brought to a table that was as `before`."""
        state, seat = self._state, self._seat
        logs = (each.record.log(each.move_count, seat) for each in (before, table))
        read = sum(takewhile(bool, (old == new for old, new in zip(*logs, strict=False))))
        topics = [topic for topic in table.leave_out if topic not in before.leave_out]
        told = not (state.unsent(before) and _has_more(before, other))
        state.update(
            {
                "unread": read if state["unread"] is None else min(read, state["unread"]),
                "topics": [*(state["topics"] or ()), *topics],
                "sent": version(table) if told else None,
                "known": table.move_count if told else other.move_count,
                "since": table.move_count if told else state["since"],
            }
        )
        self._opened = None

    def before_draw(self) -> None:
        device, table = self.device, self.device.table
        if not table or self._state["unread"] is None or self._state.player(table) == "":
            device.page = "" if self.shown else device.page
        elif self._opened is not table and (self._lines() or self._state["topics"]):
            if device.page != OtherCopy.prefix:
                self._opened, device.page, device.notice = table, self.prefix, Notice()
        elif not self.shown:
            self._state.update({"unread": None, "topics": None})

    def page(self) -> Content:
        if not (frame := self.device.frame):
            return None
        lines, names, topics = self._lines(), rtl_names(frame), self._state["topics"]
        shown = (log_line(line, number, names) for number, line in enumerate(lines[-_MOST:]))
        return (
            bool(topics) and left_out(topics),
            len(lines) > _MOST and row(button(_("The whole story"), StoryDrawer.opens(), "quiet")),
            bool(lines) and box(None, h("ul", shown, cls="tale")),
            h(
                "div",
                h("p", WhatHappened(self.device).status(frame), cls="prompt"),
                row(button(_("Play on"), BACK, "primary")),
                cls="stack going-on",
            ),
        )

    @property
    def _seat(self) -> str | None:
        """The seat whose private lines belong in the news."""
        hand_over = self.device.hand_over
        return (
            hand_over.seats[0] if hand_over and hand_over.seats and not hand_over.shared else None
        )

    def _lines(self) -> list[Line]:
        table = self.device.table
        if not (table and table.move_count):  # the table itself shows the opening
            return []
        return list(table.frame(self._seat).log[self._state["unread"] or 0 :])


def _has_more(table: Table, other: Table) -> bool:
    """Whether the table had anything that `other` lacks, and that is still in the game."""
    try:
        return table.ahead_of(other)
    except Diverged:  # the player has chosen `other`
        return False


def left_out(topics: Iterable[str]) -> Content:
    items = (h("li", bdi(topic)) for topic in topics)
    return h("div", h("h3", _("We agreed to leave out")), h("ul", items), cls="caution left-out")
