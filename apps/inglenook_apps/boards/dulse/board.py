"""Puts the wheel and each step's controls on the screen."""

from collections.abc import Sequence
from typing import Any

from inglenook.asks import Ask
from inglenook.drawing.direction import sentence, set_apart
from inglenook.game import Game
from inglenook.games.dulse import View
from inglenook.games.dulse.content import DULSE, EVENTS, SEATS, WEDDING
from inglenook.games.dulse.state import ARROWS
from inglenook.games.dulse.words.asks import CHANGED
from inglenook.lines import Line
from inglenook.markup import Content, h
from inglenook_apps.boards.dulse import details, scene
from inglenook_apps.boards.dulse.pieces import people
from inglenook_apps.boards.dulse.steps import epilogues, events, writing
from inglenook_apps.boards.tabletop import Tabletop
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import Act, act, action, bind

_TIMER = "dulse/timer"  # kept among the drafts, so that it outlives a reload


def _latest(view: View, log: Sequence[Line]) -> Sequence[Line]:
    """What just happened, without what the wheel or the step shows. With none, the log tells it."""
    if log[-1].style in ("table", "speech") or view.phase == "tokens":
        return ()
    tags = {
        "wheel": ("pick",),
        "talk": ("pick",),
        "frame": ("begun", "leanings", "rewrite"),
        "event": ("framer",),
        "rewrite": ("leanings", "rewrite", "proposed", "declined"),
    }.get(view.phase, ("leanings", "rewrite", "epilogue"))
    return [line for line in log if line.tag in tags][-1:]


class DulseTabletop(Tabletop[View]):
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

    def follow(self) -> None:
        if self.view.phase == "frame" and self.frame.asides:
            self._drafts.drop(_TIMER)  # or an event taken back would keep its old clock
        elif self.view.phase == "event" and self.frame.options.number("minutes"):
            began = self._drafts.of(_TIMER).get(event := self.view.scenes[-1].event)
            if not (isinstance(began, int | float) and 0 <= began <= self.clock()):
                self._drafts.put(_TIMER, event, self.clock())

    def scene(self) -> Content:
        history = scene.stages(self.view)
        now = len(history) - 1
        at = min(now, self._turned[1]) if self._turned[0] == self.frame.moves else now
        picture = self._wheel() if at == now else scene.draw_past(self.view, history, at)
        return picture, scene.holders(self.frame), scene.slider(history, at, bind(self.on_turn))

    def result(self) -> Content:
        told = " ".join(line.text for line in _latest(self.view, self.frame.log))
        return h("p", sentence(told, set_apart(self.frame))) if told else None

    def moves(self) -> Content:
        match self.view.phase:
            case "event":
                return events.card(self.view), self._timer(), super().moves()
            case "tokens":
                return events.giving(self.frame, self.form)
            case "rewrite":
                return self._rewrites()
            case "epilogue" if not self.frame.asks:
                return epilogues.fates(self.view)
            case _:
                return super().moves()

    def controls(self, ask: Ask) -> Content:
        draw = {
            "pick": writing.pick,
            "begin": writing.talk,
            "frame": events.choice,
            "call": events.call,
            "epilogue": epilogues.telling,
        }.get(ask.kind)
        return draw(self.view, self.form(ask)) if draw else super().controls(ask)

    def ending(self) -> Content:
        return epilogues.fates(self.view)

    def details(self) -> Content:
        named = tuple(seat.players for seat in self.frame.seats) != tuple(zip(self.game.players))
        cast = details.characters(self.frame, named)
        return cast, details.chronicle(self.view), details.outcomes(self.view)

    def sheets(self) -> Content:
        return details.sheets(self.frame, self.printable)

    @action
    def on_choose(self, seat: str, arrow: str) -> None:
        ask = writing.rewrite_ask(self.frame, seat)
        self._rewriting = (ask.id if ask else "", arrow)
        self._turned = (-1, 0)

    @action
    def on_turn(self, value: int) -> None:
        self._turned = (self.frame.moves, max(0, value))

    @action
    def on_restart(self) -> None:
        self._drafts.drop(_TIMER)

    def _choose(self, seat: str, arrow: str) -> Act:
        return act(self.on_choose, seat=seat, arrow=arrow)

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
        return scene.draw(view.wheel, view.cast, actions, marked, lit)

    def _rewrites(self) -> Content:
        proposal = writing.reply(self.view, self._form("reply"))
        if ask := self._open_rewrite():
            arrow = self._rewriting[1]
            return proposal, writing.rewrite(self.frame, self.form(ask), arrow, self._choose)
        seats = people(self.frame)
        if proposal and not (seats := [s for s in seats if self.frame.ask("keep", s)]):
            return proposal
        return (
            proposal,
            h("p", CHANGED, cls="prompt"),
            [
                writing.rewrite_row(self.frame, s, self._form("keep", s), self._choose)
                for s in seats
            ],
        )

    def _timer(self) -> Content:
        if not (minutes := self.frame.options.number("minutes")):
            return None
        began = self._drafts.of(_TIMER)[self.view.scenes[-1].event]
        left = max(0, round(60 * minutes - (self.clock() - began)))
        return events.timer(left, began, act(self.on_restart))
