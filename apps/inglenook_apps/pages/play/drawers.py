"""What players look up or add during a game. Each has a tab in the same place in every game."""

from __future__ import annotations

from typing import Any

from inglenook.asks import Ask
from inglenook.frame import Frame
from inglenook.markup import Content, h
from inglenook.table import NARRATE
from inglenook_apps.device.drafts import NARRATION
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import action, bind
from inglenook_apps.kit.elements import button, row
from inglenook_apps.pages.menu.rules import RulesPage
from inglenook_apps.pages.part import Drawer
from inglenook_apps.pages.play.page import Playing


class BoardDrawer(Drawer):
    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.device)
        self._playing = playing

    @property
    def _board(self) -> BoardDrawing:
        return self._playing.board

    @property
    def _frame(self) -> Frame[Any]:
        if not self._playing.frame:
            raise RuntimeError("no game is in play")
        return self._playing.frame


class WholeTable(BoardDrawer):
    """The picture at full size, for a phone where the step has squeezed it."""

    prefix = "table"
    title = "The table"
    label = "Table"

    def page(self) -> Content:
        return h("div", self._board.draw_picture(self._frame), cls="stack", inert=True)


class Sheets(BoardDrawer):
    prefix = "sheets"
    title = label = "Sheets"

    @property
    def offered(self) -> bool:
        return type(self._board).draw_details is not BoardDrawing.draw_details

    def follow(self) -> None:
        if self.shown and not self.device.paused and self._playing.frame:
            self._playing.charting.update(self._board, self._frame)
        else:
            self._playing.charting.clear()

    def page(self) -> Content:
        chart = self._playing.charting.section(self._board.chart_for(self._frame))
        return self._board.draw_details(self._frame), chart


class Coach(BoardDrawer):
    prefix = "coach"
    title = "Coach: the odds"
    label = "Coach"

    @property
    def offered(self) -> bool:
        return self._board.coach_for(self._frame) is not None

    def page(self) -> Content:
        coach = self._board.coach_for(self._frame)
        return coach and self._playing.explained(coach())


class Narrating(BoardDrawer):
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
        asks, frame = self._asks, self._frame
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


class Help(BoardDrawer):
    prefix = "help"
    title = label = "Help"

    def page(self) -> Content:
        helps = dict.fromkeys(ask.help for ask in self._frame.asks if ask.help)
        terms = [(h("dt", term), h("dd", meaning)) for term, meaning in self.device.game.glossary]
        return (
            bool(helps) and (h("h3", "This step"), [h("p", words) for words in helps]),
            row(button("All the rules", RulesPage.opens())),
            terms and (h("h3", "The game's words"), h("dl", terms, cls="glossary")),
        )
