"""Send my turn: the button under the moves, and what it says afterwards."""

from __future__ import annotations

from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook.table import Table
from inglenook_apps.device.connection import LocalConnection
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import banner, button, note, row
from inglenook_apps.pages.screen_part import ScreenPart
from inglenook_site.page import bus
from inglenook_site.page.post.icon import ENVELOPE
from inglenook_site.page.post.message import Turn
from inglenook_site.page.post.state import PostState, version

_HANDED = {
    "shared": _("Sent. Open the next link when it comes."),
    "copied": _("Copied. Paste it into your chat."),
    "downloaded": _("Your turn is in your downloads. Attach that file in your chat."),
    "failed": _("This browser would not share or copy it. Copy it by hand:"),
}


class SendTurn(ScreenPart):
    prefix = "post-send"
    works_while_paused = True

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._state = PostState(device.drafts)
        self._of: tuple[Table, int] | None = None  # the game and version last handed to the page
        self._turn: Turn | None = None
        self._as_file = False
        self._how = ""

    def banner(self) -> Content:
        table = self.device.table
        if not (table and table.by_post and table.undone):
            return None
        seen = _("The others have the moves that you took back, and will be asked which stands.")
        return table.move_count < (self._state["known"] or 0) and banner(h("p", seen), key="seen")

    def after_moves(self) -> Content:
        """Nothing while the player has a move of their own, so that one message carries all."""
        table, frame, here = self.device.table, self.device.frame, self.device.connection
        if not (table and frame and self._state.player(table)):
            return None
        if isinstance(here, LocalConnection) and (here.thinking or here.elsewhere):
            return None
        if self.device.paused or not frame.asks:
            return self.controls(table)
        optional = all(ask.anyone for ask in frame.asks)
        news = self._state.unsent(table) or self._is_current(table)
        return optional and news and self.controls(table, main=False)

    def controls(self, table: Table, *, main: bool = True) -> Content:
        unsent = self._state.unsent(table)
        label = ENVELOPE, _("Send my turn") if unsent else _("Send it again")
        how = self._how if self._is_current(table) else ""
        turn = self._turn if how else None
        return h(
            "div",
            h("p", _HANDED.get(how), role="status", cls="handed"),
            turn
            and how == "failed"
            and h("textarea", turn.text, readonly=True, rows=4, aria_label=_("Your message")),
            not (unsent or how)
            and main
            and not table.over
            and note(_("Open the next link when it comes.")),
            row(
                button(
                    label, act(self.on_send), "primary" if unsent and main else "", data_once=True
                ),
                turn
                and self._as_file
                and not turn.needs_file(long=True)
                and button(_("Send a link instead"), act(self.on_long), "quiet", data_once=True),
            ),
            turn
            and self._as_file
            and note(
                _("The link has {length:,} characters, which some chat apps would cut.").format(
                    length=len(turn.link)
                )
            ),
            cls="stack sending",
            data_key="sending",
        )

    @action
    def on_send(self) -> None:
        if not (table := self.device.table):
            return
        state = self._state
        turn = self._turn = Turn.of(table, state["player"] or "", state["since"] or 0)
        self._of, self._how = (table, version(table)), ""
        self._as_file = turn.needs_file(long=bool(state["long"]))
        name = f"{table.game.id}-move-{table.move_count}.txt"
        bus.send("post.send", turn.with_file(name) if self._as_file else {"text": turn.text})

    @action
    def on_long(self) -> None:
        self._state.update({"long": True})
        self.on_send()

    @action
    def on_handed(self, how: str) -> None:
        if (table := self.device.table) and self._is_current(table):
            self._how = how
            self._state.update({"sent": version(table), "known": table.move_count})

    def _is_current(self, table: Table) -> bool:
        return self._of == (table, version(table))
