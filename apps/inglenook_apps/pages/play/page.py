"""The screen during a game: whose move it is, what can be done, and what just happened."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import _, capitalized, joined
from inglenook_apps.device.connection import LocalConnection
from inglenook_apps.device.device import Device
from inglenook_apps.device.hand_over import HandOver
from inglenook_apps.device.story_drafts import StoryDrafts
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_apps.drawing.lookup import board_class
from inglenook_apps.kit.actions import Act, act, action
from inglenook_apps.kit.elements import button, icon, note, row
from inglenook_apps.kit.glossary_links import explained
from inglenook_apps.pages.play.chart import ChartSection
from inglenook_apps.pages.play.computer_moves import ComputerMoves
from inglenook_apps.pages.play.cue import cue
from inglenook_apps.pages.play.undo import UndoAndTimeline
from inglenook_apps.pages.play.what_happened import WhatHappened
from inglenook_apps.pages.saving.sequel import SequelPage
from inglenook_apps.pages.screen_part import Drawer, ScreenPart
from inglenook_apps.pages.story.drawer import StoryDrawer
from inglenook_apps.pages.story.running import running_story
from inglenook_apps.pages.teach_us.tips import GuideTips


class PlayPage(ScreenPart):
    """Lays out the picture, the last result, the step, the story and the drawers."""

    prefix = "play"
    _hand_over: HandOver | None = None
    frame: Frame[Any] | None = None  # the one on screen; None at set-up
    board_for: Callable[[Game[Any, Any]], BoardDrawing]  # set by the widget that shows the screen
    _game: Game[Any, Any] | None = None

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.chart_section, self.news, self.computer_moves = (
            ChartSection(),
            WhatHappened(device),
            ComputerMoves(device),
        )
        self.guide_tips = GuideTips(device, self.board_type)
        self.board = BoardDrawing()

    def board_type(self) -> type[BoardDrawing]:
        """The class of `board`. On the site, Quick start may be pressed before there is one."""
        if self.device.game is self._game:
            return type(self.board)
        return board_class(self.device.game.id) or BoardDrawing

    def before_draw(self) -> None:
        device, self.frame = self.device, self.computer_moves.frame()
        if device.game is not self._game or device.hand_over is not self._hand_over:
            if device.game is not self._game:
                self._game, self.board = device.game, self.board_for(device.game)
            self._hand_over, self.news = device.hand_over, WhatHappened(device)
            self.board.attach(device.game, device.drafts)
            self.chart_section.clear()
        if self.frame:
            self.board.before_draw(self.frame)
            self.guide_tips.unfold(self.board, self.frame)
            self.news.follow(self.frame)

    def screen(
        self, frame: Frame[Any], offers: Content, after: Content, drawers: list[Drawer]
    ) -> Html:
        drawer = next((each for each in drawers if each.shown), None)
        # An SVG's ids must be on the page only once.
        scene = self.device.page != "table" and self.board.draw_picture(frame)
        picture = h("div", self.explained(scene), cls="stack picture")
        whose = (
            _("The computer is playing") if self.computer_moves.behind else self.news.status(frame)
        )
        step = self.explained(self._step(frame, offers, after))
        stock = StoryDrafts(self.device.drafts).stock
        result = None if frame.ended_early else self.board.draw_result(frame)
        play = h(
            "div",
            h("section", picture, aria_label=_("The table"), tabindex=0, cls="scene"),
            self.explained(self.news.recent(frame, result, self.computer_moves.news_from(frame))),
            h(
                "section",
                self.explained(self.guide_tips.words(frame)),
                h("h2", whose, tabindex=-1, data_focus=not drawer, cls="whose"),
                h("div", step, cls="step", data_step=" ".join(ask.id for ask in frame.asks)),
                aria_label=_("Moves"),
                cls=("box", "moves", frame.asks and "yours"),
                data_key="moves",
            ),
            drawer.drawer() if drawer else None,
            not isinstance(drawer, StoryDrawer)
            and running_story(frame, StoryDrawer.opens(), stock=stock),
            h("div", (each.tab() for each in drawers), cls="dock", data_key="dock"),
            cls="play",
            data_key="play",
        )
        return self.guide_tips.light(play, frame)

    def explained(self, content: Content) -> Html:
        """The content, with the game's glossary terms linked to their meanings."""
        terms = tuple(term for term, _ in self.device.game.glossary)
        return explained(content, terms, self._explain_action)

    @classmethod
    def _explain_action(cls, term: str) -> Act:
        return act(cls.on_explain, term)

    @action
    def on_explain(self, term: str) -> None:
        name, meaning = next(each for each in self.device.game.glossary if each[0] == term)
        self.device.say(joined(": ", (capitalized(name), meaning)))

    @action
    def on_bots(self) -> None:
        if isinstance(self.device.connection, LocalConnection):
            self.device.connection.run_bots()

    def _step(self, frame: Frame[Any], offers: Content, after: Content) -> Content:
        if self.device.table and self.device.past_move is not None:
            return UndoAndTimeline.timeline(self.device.past_move, self.device.table.move_count)
        if self.computer_moves.behind:
            return self.computer_moves.controls()
        if frame.over:
            own = self.device.table and not self.device.seat
            again = own and (
                button(_("Play again"), act(Device.play_again)),
                button(_("Sequel"), SequelPage.opens()),
            )
            story = button(_("Read the story"), StoryDrawer.opens(), "primary")
            # A board's ending may rely on the last state that its rules reach.
            ending = not frame.ended_early and self.board.draw_ending(frame)
            return ending, after, row(story, again, cls="afterwards")
        bots = {seat.id for seat in frame.seats if seat.bot}
        stalled = self.device.table and bots.issuperset(frame.waiting)
        here = self.device.connection
        thinking = isinstance(here, LocalConnection) and here.thinking
        stalled = stalled and not thinking and not self.guide_tips.closing(frame)
        return (
            self._hand_over_prompt(frame, offers),
            h("div", self.board.draw_step(frame), cls="stack", data_key="asks"),
            stalled and row(button(_("Let the computer play on"), act(self.on_bots), "primary")),
            after,
            self._own_hand_buttons(frame),
            self.device.page != "narrate" and cue(self.device, frame),
        )

    def _hand_over_prompt(self, frame: Frame[Any], offers: Content) -> Content:
        hand_over = self.device.hand_over
        if not hand_over or hand_over.holder or not hand_over.wanted:
            return None
        first, *others = hand_over.wanted

        def take(seat: str, cls: str) -> Html:
            label = h("span", filled(_("I am {name}"), name=bdi(frame.name(seat))))
            return button(label, act(Device.take, seat=seat), cls, data_once=True)

        return h(
            "div",
            h(
                "h3",
                icon("pass"),
                " ",
                filled(_("Pass the device to {name}"), name=bdi(frame.name(first))),
            ),
            note(_("Everyone else, look away.")),
            row(take(first, "primary big")),
            bool(others) and row(take(seat, "quiet") for seat in others),
            offers,
            cls="hand-over",
            data_key=f"hand-over-{first}",
        )

    def _own_hand_buttons(self, frame: Frame[Any]) -> Content:
        hand_over = self.device.hand_over
        if not hand_over or not hand_over.shared:
            return None
        if hand_over.holder:
            return row(button(_("Hide and pass on"), act(Device.take, seat=None), "quiet"))
        looks = [
            button(bdi(frame.name(seat)), act(Device.take, seat=seat), data_once=True)
            for seat in hand_over.seats
        ]
        return self.board.has_secrets(frame) and self.fold(
            "look", _("Look at your own hand"), lambda: row(looks)
        )
