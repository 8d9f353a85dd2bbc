"""What goes where on DANCE's board."""

from collections.abc import Callable
from typing import Any

from inglenook.asks import Ask
from inglenook.drawing.direction import rtl_names
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.games.dance import GAME, View, words
from inglenook.games.dance.state import SEATS
from inglenook.games.dance.translatable import _
from inglenook.games.dance.words import ACTION_NAMES
from inglenook.games.dance.words.cues import ending_question
from inglenook.markup import Content, filled, h
from inglenook_apps.boards.dance import chart
from inglenook_apps.boards.dance.coach import advice
from inglenook_apps.boards.dance.details import account, preview, sheets
from inglenook_apps.boards.dance.guide import GUIDE
from inglenook_apps.boards.dance.scene import last_turn, theatre
from inglenook_apps.boards.dance.steps.actions import action_buttons, action_list
from inglenook_apps.drawing.base import Chart
from inglenook_apps.kit.actions import action
from inglenook_apps.kit.assets import beside
from inglenook_apps.kit.elements import box, button, note, row
from inglenook_apps.widgets import Board


def _dancer(frame: Frame[View]) -> int:
    """The viewer's dancer; the first for a spectator."""
    return SEATS.index(frame.seat or SEATS[0])


class DanceBoard(Board):
    """DANCE as a Panel widget."""

    game = GAME
    style = beside(__file__, "board.css")
    cover = beside(__file__, "cover.svg")
    guide = GUIDE
    featured = ("skin", "mode", "context")
    quick_start_note = _("A bout against the computer. You are North.")

    def reset_board(self) -> None:
        self._stat = ""
        self._pair: tuple[str, str] | None = None
        self._turn: object = None

    def before_draw(self, frame: Frame[View]) -> None:
        # The pair that one dancer was previewing must not be shown to the next.
        if self._turn != (turn := (frame.seat, frame.view.turns)):
            self._turn, self._pair = turn, None

    def has_secrets(self, frame: Frame[View]) -> bool:
        return False

    def draw_picture(self, frame: Frame[View]) -> Content:
        return theatre(frame)

    def draw_result(self, frame: Frame[View]) -> Content:
        view = frame.view
        # The narrator's extra sentences have keys. They are for the story, not for this box.
        last = next(line for line in reversed(frame.log) if line.style != "detail" and not line.key)
        if not view.previous or not (last.tag == words.TURN or view.ending):
            return None
        if view.ending and view.ending.kind in ("quit", "stopped"):
            return None
        story = next(line for line in reversed(frame.log) if line.tag == words.TURN)
        return last_turn(view, view.previous, story.text, rtl_names(frame))

    def draw_step(self, frame: Frame[View]) -> Content:
        if frame.view.choice and not frame.asks:
            return h(
                "p",
                filled(
                    _("Your choice is sealed: {action}."),
                    action=h("strong", ACTION_NAMES[frame.view.choice]),
                ),
            )
        return super().draw_step(frame)

    def draw_controls(self, frame: Frame[View], ask: Ask) -> Content:
        form = self.form(ask)
        if ask.kind == "answer_stop":
            agree = button(_("Agree to stop"), form.plays(agree=True), "primary")
            return form.wrap(form.prompt(), row(agree, button(_("Go on"), form.plays(agree=False))))
        if ask.kind != "dance":
            return super().draw_controls(frame, ask)
        stop = frame.ask("offer_stop", ask.seat)
        offer = button(stop.label, self.form(stop).plays(), "quiet") if stop else None
        aim = (
            _("Run out of [[Will]] together.")
            if frame.view.scene.together
            else _("Wear down their [[Will]].")
        )
        return row(h("p", aim, cls="prompt"), offer, cls="aim"), action_buttons(form, frame.view)

    def draw_ending(self, frame: Frame[View]) -> Content:
        view = frame.view
        return view.ending is not None and (
            h("p", words.verdict(view.scene, view.ending), cls="verdict"),
            note(ending_question(view.scene), " ", _("That is yours to say, under Narrate.")),
        )

    def draw_details(self, frame: Frame[View]) -> Content:
        view = frame.view
        turn = view.previous
        what_if = not view.ending and self.fold(
            "preview", _("Preview every outcome"), lambda: self._preview(frame)
        )
        return (
            what_if and h("div", what_if, cls="folds", data_key="preview"),
            turn is not None
            and box(
                _("Turn {turn}, item by item").format(turn=view.turns),
                account(turn, view.scene.names),
                data_key="account",
            ),
            box(_("The six actions"), action_list(view.rules), data_key="actions"),
        )

    def coach_for(self, frame: Frame[View]) -> Callable[[], Content] | None:
        return None if frame.view.ending else lambda: advice(frame.view, _dancer(frame))

    def chart_for(self, frame: Frame[View]) -> Chart:
        return Chart(
            _("Chart of the bout"),
            lambda: chart.make(frame.view.scene.names),
            lambda figure: chart.update(figure, frame.log),
            lambda: chart.table(frame.log, frame.view.scene.names),
        )

    def draw_sheets(self, frame: Frame[View], printable: Callable[[str], bool]) -> Content:
        return sheets(frame.view)

    @action
    def on_stat(self, stat: str) -> None:
        self._stat = stat

    @action
    def on_pair(self, own: str, other: str) -> None:
        self._pair = own, other

    def _preview(self, frame: Frame[View]) -> Content:
        return preview(
            frame.view, _dancer(frame), self._stat, self._pair, self.on_stat, self.on_pair
        )

    @classmethod
    def lab(cls, game: Game[Any, View], frame: Frame[View] | None = None) -> Any:
        from inglenook_apps.boards.dance.lab import lab

        return lab(frame)


BOARD = DanceBoard
