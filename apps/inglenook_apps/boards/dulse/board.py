"""Puts the wheel and each step's controls on the screen."""

from __future__ import annotations

from collections.abc import Callable
from time import time
from typing import Any

from inglenook.asks import Ask
from inglenook.game import Game
from inglenook.games.dulse import View
from inglenook.games.dulse.cast import DULSE, SEATS
from inglenook.games.dulse.events import EVENTS, WEDDING
from inglenook.games.dulse.wheel import ARROWS
from inglenook.markup import Content, h
from inglenook_apps.board import Board
from inglenook_apps.boards.dulse import events, fates, wheel, writing
from inglenook_apps.boards.dulse.pieces import people_first
from inglenook_apps.controls import Act, note
from inglenook_apps.forms import Form

_TIMER = "dulse/timer"  # kept among the drafts, so that it outlives a reload


class DulseBoard(Board[View]):
    css = "boards/dulse/board.css"
    featured = ("cast", "ideals")
    quick_start_note = (
        "You play Dulse, and the computer the other three. A group can just press Start game."
    )

    _rewriting = ("", "")  # an ask's id, and the arrow that it is about to change
    _turned = (-1, 0)  # after how many moves the wheel was turned back, and to which stage

    @classmethod
    def quick_start(cls, game: Game[Any, View]) -> dict[str, Any]:
        # Dulse picks first and frames the first and last events, so the visitor has most to do.
        return {"bots": {seat: "easy" for seat in SEATS if seat != DULSE}}

    @property
    def hands(self) -> bool:
        return any(person.tokens is None for person in self.view.cast)

    def scene(self) -> Content:
        history = wheel.stages(self.view)
        now = len(history) - 1
        at = min(now, self._turned[1]) if self._turned[0] == self.frame.moves else now
        picture = self._wheel() if at == now else wheel.draw_past(self.view, history, at)
        return picture, wheel.slider(history, at, self.act("turn"))

    def moves(self) -> Content:
        match self.view.phase:
            case "event":
                call = super().moves()
                return events.card(self.view), self._timer(), call, events.framing(self.view)
            case "tokens":
                return events.giving(self.frame, self.form)
            case "rewrite":
                return self._rewrites()
            case "epilogue" if not self.frame.asks:
                return fates.epilogues(self.view)
            case "frame":
                self._drafts.drop(_TIMER)  # or an event taken back would keep its old clock
                return super().moves()
            case _:
                return super().moves()

    def controls(self, ask: Ask) -> Content:
        draw = {
            "pick": writing.pick,
            "begin": writing.talk,
            "frame": events.choice,
            "call": events.call,
            "epilogue": fates.telling,
        }.get(ask.kind)
        return draw(self.view, self.form(ask)) if draw else super().controls(ask)

    def ending(self) -> Content:
        return fates.epilogues(self.view)

    def details(self) -> Content:
        named = tuple(seat.players for seat in self.frame.seats) != tuple(zip(self.game.players))
        people = fates.characters(self.frame, named)
        return people, fates.chronicle(self.view), fates.outcomes(self.view)

    def coach(self) -> Callable[[], Content] | None:
        return None if self.view.phase in ("epilogue", "over") else lambda: fates.coach(self.view)

    def sheets(self) -> Content:
        return fates.sheets(self.frame)

    def on_choose(self, seat: str, arrow: str) -> None:
        ask = writing.rewrite_ask(self.frame, seat)
        self._rewriting = (ask.id if ask else "", arrow)
        self._turned = (-1, 0)

    def on_turn(self, value: int) -> None:
        self._turned = (self.frame.moves, max(0, value))

    def on_restart(self) -> None:
        self._drafts.drop(_TIMER)

    def _choose(self, seat: str, arrow: str) -> Act:
        return self.act("choose", seat=seat, arrow=arrow)

    def _open_rewrite(self) -> Ask | None:
        return next((ask for ask in self.frame.asks if ask.id == self._rewriting[0]), None)

    def _form(self, kind: str, seat: str | None = None) -> Form | None:
        ask = self.frame.ask(kind, seat)
        return self.form(ask) if ask else None

    def _wheel(self) -> Content:
        view = self.view
        actions: dict[str, Act] = {}
        marked: list[str] = []
        lit = self.frame.waiting if view.phase in ("wheel", "frame", "rewrite") else ()
        if form := self._form("pick"):
            actions, marked = writing.pick_actions(view, form), [form.value("arrow")]
        elif view.phase in ("event", "tokens"):
            event = view.scenes[-1].event
            lit, marked = EVENTS[event].featured, [] if event == WEDDING else events.ties(event)
        elif view.phase == "rewrite":
            ask = self._open_rewrite()
            marked = [self._rewriting[1]] if ask else [view.proposal.arrow] if view.proposal else []
            for arrow in ARROWS:
                if seats := writing.rewriters(self.frame, arrow):
                    seat = ask.seat if ask and ask.seat in seats else seats[0]
                    actions[arrow] = self._choose(seat, arrow)
        return wheel.draw(view.wheel, view.cast, actions, marked, lit)

    def _rewrites(self) -> Content:
        proposal = writing.reply(self.view, self._form("reply"))
        if ask := self._open_rewrite():
            arrow = self._rewriting[1]
            return proposal, writing.rewrite(self.frame, self.form(ask), arrow, self._choose)
        last = self.frame.log[-1]
        return (
            proposal,
            last.tag == "declined" and h("p", last.text, cls="caution"),
            h("p", "Has the event changed a relationship?", cls="prompt"),
            [
                writing.rewrite_row(self.frame, s, self._form("keep", s), self._choose)
                for s in people_first(self.frame)
            ],
            note("Each character may change one of their own arrows: choose it on the wheel."),
        )

    def _timer(self) -> Content:
        if not (minutes := self.frame.options.number("minutes")):
            return None
        event = self.view.scenes[-1].event
        began, now = self._drafts.of(_TIMER).get(event), time()
        if not (isinstance(began, int | float) and 0 <= began <= now):
            self._drafts.put(_TIMER, event, began := now)
        left = max(0, round(60 * minutes - (now - began)))
        return events.timer(left, began, self.act("restart"))
