"""The Narrate drawer, where a player adds a passage to the story."""

from __future__ import annotations

from inglenook.asks import Ask
from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook.table import NARRATE
from inglenook_apps.device.drafts import NARRATION
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import action, bind
from inglenook_apps.kit.elements import row
from inglenook_apps.pages.play.cue import cue
from inglenook_apps.pages.play.drawers import BoardDrawer


class NarrateDrawer(BoardDrawer):
    prefix = "narrate"
    title = label = _("Narrate")
    _speaker = ""
    _table: object = None  # the table, move count and text at the last draw
    _moves = 0
    _words = ""

    @property
    def offered(self) -> bool:
        return bool(self._asks)

    def before_draw(self) -> None:
        """Open the drawer when a reload or an undo brings back unsent text."""
        device, words = self.device, self.device.drafts.of(NARRATION).get("text", "")
        moves = device.public.moves if device.public else 0
        back = device.hand_over is not self._table or (moves < self._moves and words != self._words)
        self._table, self._moves, self._words = device.hand_over, moves, words
        if back and words and not device.page:
            device.page = self.prefix

    def page(self) -> Content:
        asks, frame = self._asks, self._frame
        ask = next((ask for ask in asks if ask.seat == self._speaker), asks[0])
        form = Form(ask, self.device.drafts)
        voices = (
            h("option", frame.name(each.seat), value=each.seat, selected=each is ask)
            for each in asks
        )
        who = len(asks) > 1 and h(
            "select", voices, aria_label=_("Told by"), **bind(self.on_speaker)
        )
        return form.wrap(cue(self.device, frame), form.fields(), row(who, form.submit()))

    @action
    def on_speaker(self, value: str) -> None:
        self._speaker = value

    @property
    def _asks(self) -> list[Ask]:
        frame = self.device.frame
        return [ask for ask in frame.asides if ask.kind == NARRATE] if frame else []
