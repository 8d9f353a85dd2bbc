"""The page on which each person says once who they are."""

from __future__ import annotations

from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import _, listed
from inglenook.table import Table
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import button, note, row
from inglenook_apps.pages.screen_part import ScreenPart
from inglenook_site.page.post.state import PostState, people


class SeatPage(ScreenPart):
    prefix = "post-seat"
    title = _("Who are you?")

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._state = PostState(device.drafts)
        self._asked: object = None  # the table for which it has opened by itself

    def before_draw(self) -> None:
        table = self.device.table
        if table and self._state.player(table) == "" and self._asked is not table:
            self._asked, self.device.page = table, self.prefix

    def after_moves(self) -> Content:
        table = self.device.table
        unseated = table and self._state.player(table) == "" and not self.device.paused
        return unseated and row(button(_("Pick your seat"), self.opens(), "primary"))

    def page(self) -> Content:
        if not (table := self.device.table):
            return None
        return (
            h(
                "p",
                _("Pick your own seat. This device remembers it, and shows no other."),
                cls="lead",
            ),
            h("div", (self._choice(table, name) for name in people(table)), cls="entries"),
            trust(),
            table.game.content_note
            and note(h("strong", _("Content note.")), " ", table.game.content_note),
            row(button(_("We are all at this device"), act(self.on_pick, None), "quiet")),
        )

    @action
    def on_pick(self, player: str | None) -> None:
        self._state.update({"player": player, "everyone": player is None})
        if self.device.hand_over:
            self.device.hand_over.update()
        self.device.take(None)
        self.device.open_page()

    def _choice(self, table: Table, player: str) -> Html:
        seats = [seat for seat in table.step(-1).seats if player in seat.players]
        roles = listed([seat.name for seat in seats if seat.name != player])
        label = h("span", filled(_("I am {name}"), name=bdi(player)))
        words = h("span", label, " ", h("small", bdi(roles)), cls="option")
        return button(words, act(self.on_pick, player), "entry", data_once=True)


def trust() -> Html:
    return h(
        "p",
        h("strong", _("Each link holds every secret.")),
        " ",
        _(
            "The screen shows only your own, but a link can be made to tell the rest. So play with "
            "friends you trust, as on a shared phone."
        ),
        cls="caution",
    )
