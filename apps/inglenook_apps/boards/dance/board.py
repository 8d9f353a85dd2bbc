"""What goes where on DANCE's board."""

from collections.abc import Callable

from inglenook.asks import Ask
from inglenook.drawing.direction import set_apart
from inglenook.games.dance import View, words
from inglenook.games.dance.state import SEATS
from inglenook.markup import Content, h
from inglenook_apps.boards.dance import chart
from inglenook_apps.boards.dance.coach import advice
from inglenook_apps.boards.dance.details import account, preview, sheets
from inglenook_apps.boards.dance.scene import last_turn, theatre
from inglenook_apps.boards.dance.steps.actions import action_buttons, action_list
from inglenook_apps.boards.tabletop import Chart, Tabletop
from inglenook_apps.kit.actions import action
from inglenook_apps.kit.elements import box, button, note, row


class DanceTabletop(Tabletop[View]):
    css = "boards/dance/board.css"
    featured = ("skin", "mode", "context")
    quick_start_note = "A bout against the computer. You are North."

    _stat = ""
    _pair: tuple[str, str] | None = None
    _pair_for: object = None

    @property
    def _who(self) -> int:
        """The viewer's dancer; the first for a spectator."""
        return SEATS.index(self.frame.seat or SEATS[0])

    @property
    def _moment(self) -> object:
        return self.frame.seat, self.view.turns

    def scene(self) -> Content:
        return theatre(self.frame)

    def result(self) -> Content:
        view = self.view
        told = (line for line in reversed(self.frame.log) if line.style != "detail")
        last = next(told)
        if not view.previous or not (last.tag == words.TURN or view.ending):
            return None
        if view.ending and view.ending.kind in ("quit", "stopped"):
            return None
        story = last if last.tag == words.TURN else next(t for t in told if t.tag == words.TURN)
        return last_turn(view, view.previous, story.text, set_apart(self.frame))

    def moves(self) -> Content:
        if self.view.choice and not self.frame.asks:
            return h("p", "Your choice is sealed: ", h("strong", self.view.choice.title()), ".")
        return super().moves()

    def controls(self, ask: Ask) -> Content:
        form = self.form(ask)
        if ask.kind == "answer_stop":
            agree = button("Agree to stop", form.plays(agree=True), "primary")
            return form.wrap(form.prompt(), row(agree, button("Go on", form.plays(agree=False))))
        if ask.kind != "dance":
            return super().controls(ask)
        stop = self.frame.ask("offer_stop", ask.seat)
        offer = button(stop.label, self.form(stop).plays(), "quiet") if stop else None
        aim = "Run out of Will together." if self.view.scene.together else "Wear down their Will."
        return row(h("p", aim, cls="prompt"), offer, cls="aim"), action_buttons(form, self.view)

    def ending(self) -> Content:
        view = self.view
        return view.ending is not None and (
            h("p", words.verdict(view.scene, view.ending), cls="verdict"),
            note(
                words.voice(view.scene).lines["ask_ending"], " That is yours to say, under Narrate."
            ),
        )

    def details(self) -> Content:
        view = self.view
        turn, voice = view.previous, words.voice(view.scene).lines
        what_if = not view.ending and self.fold("preview", "Preview every outcome", self._preview)
        return (
            what_if and h("div", what_if, cls="folds", data_key="preview"),
            turn is not None
            and box(
                f"Turn {view.turns}, item by item",
                account(turn, view.scene.names),
                not view.ending
                and note("To narrate: ", h("em", voice["ask_frict" if turn.frict else "ask_turn"])),
                data_key="account",
            ),
            box("The six actions", action_list(view.rules), data_key="actions"),
        )

    def coach(self) -> Callable[[], Content] | None:
        return None if self.view.ending else lambda: advice(self.view, self._who)

    def chart(self) -> Chart:
        return Chart(
            "Chart of the bout",
            lambda: chart.make(self.view.scene.names),
            lambda figure: chart.update(figure, self.frame.log),
            lambda: chart.table(self.frame.log, self.view.scene.names),
        )

    def sheets(self) -> Content:
        return sheets(self.view)

    @action
    def on_stat(self, stat: str) -> None:
        self._stat = stat

    @action
    def on_pair(self, own: str, other: str) -> None:
        self._pair, self._pair_for = (own, other), self._moment

    def _preview(self) -> Content:
        # What one dancer was weighing up must not greet the next to hold the device.
        pair = self._pair if self._pair_for == self._moment else None
        return preview(self.view, self._who, self._stat, pair, self.on_stat, self.on_pair)
