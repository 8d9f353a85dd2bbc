"""Puts the wheel and each step's controls on the screen."""

from collections.abc import Callable, Sequence
from typing import Any

from inglenook.asks import Ask
from inglenook.drawing.direction import isolated, rtl_names
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.games.dulse import GAME, View
from inglenook.games.dulse.content import DULSE, EVENTS, SEATS, WEDDING
from inglenook.games.dulse.state import ARROWS
from inglenook.games.dulse.translatable import _
from inglenook.games.dulse.words.asks import CHANGED
from inglenook.lines import Line
from inglenook.markup import Content, h
from inglenook.messages import joined
from inglenook_apps.boards.dulse import details, scene
from inglenook_apps.boards.dulse.guide import GUIDE
from inglenook_apps.boards.dulse.pieces import people
from inglenook_apps.boards.dulse.steps import epilogues, events, writing
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import Act, act, action, bind
from inglenook_apps.kit.assets import beside
from inglenook_apps.widgets import Board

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


class DulseBoard(Board):
    """Dulse as a Panel widget."""

    game = GAME
    style = beside(__file__, "board.css")
    cover = beside(__file__, "cover.svg")
    guide = GUIDE
    featured = ("cast", "ideals")
    quick_start_note = _(
        "You play Dulse, and the computer the other three. A group can just press Start game."
    )

    def reset_board(self) -> None:
        self._rewriting = ("", "")  # an ask's id, and the arrow that it is about to change
        self._turned = (-1, 0)  # the move count when the wheel was turned back, and to which stage
        self._shown: Frame[View]  # the frame on screen, for actions

    @classmethod
    def quick_start(cls, game: Game[Any, View]) -> dict[str, Any]:
        # Dulse picks first and frames the first and last events, so the visitor has most to do.
        return {"bots": {seat: "easy" for seat in SEATS if seat != DULSE}}

    def has_secrets(self, frame: Frame[View]) -> bool:
        return any(person.tokens is None for person in frame.view.cast)

    def before_draw(self, frame: Frame[View]) -> None:
        self._shown = frame
        if frame.view.phase == "frame" and frame.asides:
            self.drafts.drop(_TIMER)  # or an event taken back would keep its old clock
        elif frame.view.phase == "event" and frame.options.number("minutes"):
            began = self.drafts.of(_TIMER).get(event := frame.view.scenes[-1].event)
            if not (isinstance(began, int | float) and 0 <= began <= self.clock()):
                self.drafts.put(_TIMER, event, self.clock())

    def draw_picture(self, frame: Frame[View]) -> Content:
        history = scene.stages(frame.view)
        now = len(history) - 1
        at = min(now, self._turned[1]) if self._turned[0] == frame.moves else now
        picture = self._wheel(frame) if at == now else scene.draw_past(frame.view, history, at)
        return picture, scene.holders(frame), scene.slider(history, at, bind(self.on_turn))

    def draw_result(self, frame: Frame[View]) -> Content:
        told = joined(" ", (line.text for line in _latest(frame.view, frame.log)))
        return h("p", isolated(told, rtl_names(frame))) if told else None

    def draw_step(self, frame: Frame[View]) -> Content:
        match frame.view.phase:
            case "event":
                return events.card(frame.view), self._timer(frame), super().draw_step(frame)
            case "tokens":
                return events.giving(frame, self.form)
            case "rewrite":
                return self._rewrites(frame)
            case "epilogue" if not frame.asks:
                return epilogues.fates(frame.view)
            case _:
                return super().draw_step(frame)

    def draw_controls(self, frame: Frame[View], ask: Ask) -> Content:
        draw = {
            "pick": writing.pick,
            "begin": writing.talk,
            "frame": events.choice,
            "call": events.call,
            "epilogue": epilogues.telling,
        }.get(ask.kind)
        return draw(frame.view, self.form(ask)) if draw else super().draw_controls(frame, ask)

    def draw_ending(self, frame: Frame[View]) -> Content:
        return epilogues.fates(frame.view)

    def draw_details(self, frame: Frame[View]) -> Content:
        named = tuple(seat.players for seat in frame.seats) != tuple(zip(self.current_game.players))
        cast = details.characters(frame, named)
        return cast, details.chronicle(frame.view), details.outcomes(frame.view)

    def draw_sheets(self, frame: Frame[View], printable: Callable[[str], bool]) -> Content:
        return details.sheets(frame, printable)

    @action
    def on_choose(self, seat: str, arrow: str) -> None:
        ask = writing.rewrite_ask(self._shown, seat)
        self._rewriting = (ask.id if ask else "", arrow)
        self._turned = (-1, 0)

    @action
    def on_turn(self, value: int) -> None:
        self._turned = (self._shown.moves, max(0, value))

    @action
    def on_restart(self) -> None:
        self.drafts.drop(_TIMER)

    def _choose(self, seat: str, arrow: str) -> Act:
        return act(self.on_choose, seat=seat, arrow=arrow)

    def _open_rewrite(self, frame: Frame[View]) -> Ask | None:
        return next((ask for ask in frame.asks if ask.id == self._rewriting[0]), None)

    def _form(self, frame: Frame[View], kind: str, seat: str | None = None) -> Form | None:
        ask = frame.ask(kind, seat)
        return self.form(ask) if ask else None

    def _wheel(self, frame: Frame[View]) -> Content:
        view = frame.view
        actions: dict[str, Act] = {}
        marked: list[str] = []
        lit = frame.waiting if view.phase in ("wheel", "frame", "rewrite") else ()
        if form := self._form(frame, "pick"):
            actions, marked = writing.pick_actions(view, form), [form.value("arrow")]
        elif view.phase in ("event", "tokens"):
            event = view.scenes[-1].event
            lit, marked = EVENTS[event].featured, [] if event == WEDDING else events.ties(event)
        elif view.phase == "rewrite":
            ask = self._open_rewrite(frame)
            marked = [self._rewriting[1]] if ask else [view.proposal.arrow] if view.proposal else []
            for arrow in ARROWS:
                if seats := writing.rewriters(frame, arrow):
                    seat = ask.seat if ask and ask.seat in seats else seats[0]
                    actions[arrow] = self._choose(seat, arrow)
        return scene.draw(view.wheel, view.cast, actions, marked, lit)

    def _rewrites(self, frame: Frame[View]) -> Content:
        proposal = writing.reply(frame.view, self._form(frame, "reply"))
        if ask := self._open_rewrite(frame):
            arrow = self._rewriting[1]
            return proposal, writing.rewrite(frame, self.form(ask), arrow, self._choose)
        seats = people(frame)
        if proposal and not (seats := [s for s in seats if frame.ask("keep", s)]):
            return proposal
        return (
            proposal,
            h("p", CHANGED, cls="prompt"),
            [
                writing.rewrite_row(frame, s, self._form(frame, "keep", s), self._choose)
                for s in seats
            ],
        )

    def _timer(self, frame: Frame[View]) -> Content:
        if not (minutes := frame.options.number("minutes")):
            return None
        began = self.drafts.of(_TIMER)[frame.view.scenes[-1].event]
        left = max(0, round(60 * minutes - (self.clock() - began)))
        return events.timer(left, began, act(self.on_restart))

    @classmethod
    def lab(cls, game: Game[Any, View], frame: Frame[View] | None = None) -> Any:
        from inglenook_apps.boards.dulse.lab import lab

        return lab(frame)


BOARD = DulseBoard
