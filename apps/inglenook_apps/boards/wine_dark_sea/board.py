"""Which piece of the screen answers each ask."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from inglenook.asks import Ask
from inglenook.game import Game
from inglenook.games.wine_dark_sea import View, words
from inglenook.games.wine_dark_sea.state import Character
from inglenook.markup import Content, h
from inglenook.story import counted, listed
from inglenook_apps.board import Board, Chart
from inglenook_apps.boards.wine_dark_sea import (
    coach,
    fate_chart,
    keeping,
    logbook,
    making,
    rolling,
    scene,
    spending,
)
from inglenook_apps.controls import button, note, row

_KEEPERS_STEPS = {"conflict": "Call for a roll", "meet": "Meet someone"}


class WineDarkSeaBoard(Board[View]):
    css = "boards/wine_dark_sea/board.css"
    featured = ("crew", "dice")
    quick_start_note = "You are Alpha. You and the computer take turns at the island and Odysseus."

    # Both go by an ask's id, so that the next player never sees where the last one was looking.
    _opened: str | None = None
    _aimed = ("", "")

    @classmethod
    def quick_start(cls, game: Game[Any, View]) -> dict[str, Any]:
        return {"players": game.players[:2], "bots": {"p2": "easy"}}

    def scene(self) -> Content:
        return scene.draw(self.frame, self._planned())

    def moves(self) -> Content:
        if not (award := self.frame.ask("award")):
            return super().moves()
        steps = [ask for ask in self.frame.asks if ask.kind in _KEEPERS_STEPS]
        begun = (ask.id for ask in steps if self._drafts.of(ask.id))
        opened = next(begun, "") if self._opened is None else self._opened
        openers = (
            button(
                _KEEPERS_STEPS[ask.kind],
                self.act("open", ask="" if ask.id == opened else ask.id),
                aria_expanded=ask.id == opened,
            )
            for ask in steps
        )
        return (
            h("p", steps[0].prompt, cls="prompt"),
            row(openers, button("End the island", self.form(award).plays()), cls="choices steps"),
            [self.controls(ask) for ask in steps if ask.id == opened],
        )

    def controls(self, ask: Ask) -> Content:
        form, view = self.form(ask), self.view
        match ask.kind:
            case "give" | "joint" | "mariner" | "welcome":
                return making.character_form(form, self.frame.options.rows("epithets"))
            case "sail":
                return keeping.sail_form(form, view)
            case "conflict":
                return keeping.conflict_form(form, self.frame)
            case "meet":
                return form.wrap(form.prompt(), note(ask.help), form.fields(), row(form.submit()))
            case "roll":
                return scene.contest_ahead(self.frame), rolling.roll_form(form, self.frame)
            case "save":
                return rolling.save_form(form, view)
            case "spend":
                whose = self._aimed[1] if self._aimed[0] == ask.id else ""
                return spending.spend_form(
                    form, view, whose, lambda who: self.act("aim", ask=ask.id, who=who)
                )
            case "tell":
                return making.telling_form(form, view)
        return form.whole()

    def ending(self) -> Content:
        view, tally = self.view, self.view.tally
        counts = {
            "island": tally.islands - tally.pinned,
            "conflict": tally.conflicts,
            "narrow escape": tally.saves,
        }
        deeds = [counted(number, noun) for noun, number in counts.items() if number]
        return h(
            "div",
            h("h3", f"Odysseus {words.EVENTS[view.ending][0]}"),
            h("p", deeds and f"It comes after {listed(deeds)}. ", words.survivors(view.aboard)),
            note("Anyone may add a last detail under Narrate."),
            cls="stack telling",
        )

    def details(self) -> Content:
        view = self.view
        return (
            not self.frame.ask("sail") and logbook.sea_chart(view),
            logbook.players(view),
            h(
                "div",
                self.fold("crew", "Odysseus and the crew", lambda: logbook.crew(view)),
                self.fold("log", "Islands and their people", lambda: logbook.islands(view)),
                view.phase == "island" and self._notes(),
                cls="folds",
            ),
        )

    def coach(self) -> Callable[[], Content] | None:
        if self.frame.over or self.frame.rulings.text("dice") != "house":
            return None
        ask = self.frame.ask("roll")
        return lambda: coach.draw(self.frame, self.form(ask) if ask else None)

    def chart(self) -> Chart:
        return Chart(
            "Explore the Fate graph",
            fate_chart.make,
            lambda figures: fate_chart.update(figures, self.frame),
            lambda: fate_chart.table(self.frame),
        )

    def sheets(self) -> Content:
        return logbook.sheets(self.view)

    def on_open(self, ask: str) -> None:
        self._opened = ask

    def on_aim(self, ask: str, who: str) -> None:
        self._aimed = ask, who

    def _planned(self) -> dict[str, Character]:
        """Where the answer in the making would leave people."""
        if ask := self.frame.ask("roll"):
            return {ask.about: rolling.planned(self.form(ask), self.view)}
        ask = self.frame.ask("spend")
        return spending.planned(self.form(ask) if ask else None, self.view)

    def _notes(self) -> Content:
        ask, view = self.frame.ask("notes"), self.view
        # On a shared device the keeper must pick it up first.
        here = any(each.seat == view.keeper for each in self.frame.asides)
        form = self.form(ask) if ask else None
        return here and self.fold("notes", "The keeper's notes", lambda: keeping.notes(form, view))
