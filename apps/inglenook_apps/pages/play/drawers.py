"""What players look up or add during a game. Each has a tab in the same place in every game."""

from __future__ import annotations

from typing import Any

from inglenook.asks import Ask
from inglenook.markup import Content, h
from inglenook.table import NARRATE
from inglenook_apps.boards.tabletop import Tabletop
from inglenook_apps.device.drafts import NARRATION
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import action, bind
from inglenook_apps.kit.elements import button, row
from inglenook_apps.pages.menu.rules import RulesPage
from inglenook_apps.pages.part import Drawer
from inglenook_apps.pages.play.page import Playing


class TabletopDrawer(Drawer):
    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.device)
        self._playing = playing

    @property
    def _tabletop(self) -> Tabletop[Any]:
        if not self._playing.tabletop:
            raise RuntimeError("no game is in play")
        return self._playing.tabletop


class WholeTable(TabletopDrawer):
    """The picture at full size, for a phone where the step has squeezed it."""

    prefix = "table"
    title = "The table"
    label = "Table"

    def page(self) -> Content:
        return h("div", self._tabletop.scene(), cls="stack", inert=True)


class Sheets(TabletopDrawer):
    prefix = "sheets"
    title = label = "Sheets"

    @property
    def offered(self) -> bool:
        return self._tabletop.has_details

    def follow(self) -> None:
        in_sight = self.shown and not self.device.paused
        self._playing.charting.follow(self._playing.tabletop if in_sight else None)

    def page(self) -> Content:
        return self._tabletop.details(), self._playing.charting.section(self._tabletop.chart())


class Coach(TabletopDrawer):
    prefix = "coach"
    title = "Coach: the odds"
    label = "Coach"

    @property
    def offered(self) -> bool:
        return self._tabletop.coach() is not None

    def page(self) -> Content:
        coach = self._tabletop.coach()
        return coach and self._playing.explained(coach())


class Narrating(TabletopDrawer):
    prefix = "narrate"
    title = label = "Narrate"
    _speaker = ""
    _table: object = None  # where, after how many moves, the box last held which words
    _moves = 0
    _words = ""

    @property
    def offered(self) -> bool:
        return bool(self._asks)

    def follow(self) -> None:
        """Words that come back after a reload or an undo must be in sight."""
        device, words = self.device, self.device.drafts.of(NARRATION).get("text", "")
        moves = device.public.moves if device.public else 0
        back = device.hand_over is not self._table or (moves < self._moves and words != self._words)
        self._table, self._moves, self._words = device.hand_over, moves, words
        if back and words and not device.page:
            device.page = self.prefix

    def page(self) -> Content:
        asks, frame = self._asks, self._tabletop.frame
        ask = next((ask for ask in asks if ask.seat == self._speaker), asks[0])
        form = Form(ask, self.device.drafts)
        voices = (
            h("option", frame.name(each.seat), value=each.seat, selected=each is ask)
            for each in asks
        )
        who = len(asks) > 1 and h("select", voices, aria_label="Told by", **bind(self.on_speaker))
        return form.wrap(form.fields(), row(who, form.submit()))

    @action
    def on_speaker(self, value: str) -> None:
        self._speaker = value

    @property
    def _asks(self) -> list[Ask]:
        frame = self.device.frame
        return [ask for ask in frame.asides if ask.kind == NARRATE] if frame else []


class Help(TabletopDrawer):
    prefix = "help"
    title = label = "Help"

    def page(self) -> Content:
        helps = dict.fromkeys(ask.help for ask in self._tabletop.frame.asks if ask.help)
        terms = [(h("dt", term), h("dd", meaning)) for term, meaning in self.device.game.glossary]
        return (
            bool(helps) and (h("h3", "This step"), [h("p", words) for words in helps]),
            row(button("All the rules", RulesPage.opens())),
            terms and (h("h3", "The game's words"), h("dl", terms, cls="glossary")),
        )
