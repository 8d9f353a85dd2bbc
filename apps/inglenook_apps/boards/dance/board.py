"""What goes where on DANCE's board."""

from __future__ import annotations

from collections.abc import Callable

from inglenook.asks import Ask
from inglenook.games.dance import View, words
from inglenook.games.dance.state import ELEMENTS, SEATS
from inglenook.markup import Content, h, said
from inglenook_apps.board import Board, Chart
from inglenook_apps.boards.dance import chart
from inglenook_apps.boards.dance.account import account
from inglenook_apps.boards.dance.actions import action_buttons
from inglenook_apps.boards.dance.coach import advice
from inglenook_apps.boards.dance.preview import preview
from inglenook_apps.boards.dance.theatre import theatre
from inglenook_apps.controls import box, button, note, row


class DanceBoard(Board[View]):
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
        aim = "Be spent on the same turn." if self.view.scene.together else "Wear down their Will."
        return (
            action_buttons(form, self.view),
            row(note(aim), offer, cls="aim"),
        )

    def ending(self) -> Content:
        view = self.view
        return view.ending is not None and (
            h("p", words.verdict(view.scene, view.ending), cls="verdict"),
            note(words.voice(view.scene).prompts[2], " That is yours to say, under Narrate."),
        )

    def details(self) -> Content:
        view = self.view
        turn, prompts = view.previous, words.voice(view.scene).prompts
        what_if = not view.ending and self.fold("preview", "Preview every outcome", self._preview)
        return (
            what_if and h("div", what_if, cls="folds", data_key="preview"),
            turn is not None
            and box(
                f"Turn {view.turns}, item by item",
                account(turn, view.scene.names),
                not view.ending and note("To narrate: ", h("em", prompts[not turn.frict])),
                data_key="account",
            ),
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
        return [
            box(
                said(name),
                h("p", ", ".join(map("{} {}".format, map(str.title, ELEMENTS), dancer.elements))),
                h("p", words.stats_in_words(dancer)),
            )
            for name, dancer in zip(self.view.scene.names, self.view.dancers, strict=True)
        ]

    def on_stat(self, stat: str) -> None:
        self._stat = stat

    def on_pair(self, own: str, other: str) -> None:
        self._pair, self._pair_for = (own, other), self._moment

    def _preview(self) -> Content:
        # What one dancer was weighing up must not greet the next to hold the device.
        pair = self._pair if self._pair_for == self._moment else None
        return preview(self, self.view, self._who, self._stat, pair)
