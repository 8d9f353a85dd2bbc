"""Which piece of the screen answers each ask."""

from collections.abc import Callable
from typing import Any, ClassVar

from inglenook.asks import Ask
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.games.wine_dark_sea import GAME, View
from inglenook.games.wine_dark_sea.state import Character
from inglenook.games.wine_dark_sea.translatable import _, ngettext
from inglenook.games.wine_dark_sea.words import fates
from inglenook.markup import Content, h
from inglenook.messages import listed
from inglenook_apps.boards.wine_dark_sea import chart, coach, details, result, scene
from inglenook_apps.boards.wine_dark_sea.guide import GUIDE
from inglenook_apps.boards.wine_dark_sea.steps import faces, keeper, making, rolling, spending
from inglenook_apps.drawing.base import Chart
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.assets import beside
from inglenook_apps.kit.elements import button, note, row
from inglenook_apps.widgets import Board

_KEEPERS_STEPS = {"conflict": _("Call for a roll"), "meet": _("Meet someone")}


class WineDarkSeaBoard(Board):
    """Wine Dark Sea as a Panel widget."""

    game = GAME
    style = beside(__file__, "board.css")
    cover = beside(__file__, "cover.svg")
    guide = GUIDE
    featured = ("crew", "dice")
    quick_start_note = _("You are Ada. You and the computer take turns at the island and Odysseus.")
    sent_first: ClassVar = {"conflict": ("notes",), "award": ("notes",)}

    def reset_board(self) -> None:
        # Both go by an ask's id, so that the next player never sees where the last was looking.
        self._opened: str | None = None
        self._aimed = ("", "")

    def has_secrets(self, frame: Frame[View]) -> bool:
        return False

    @classmethod
    def quick_start(cls, game: Game[Any, View]) -> dict[str, Any]:
        return {"players": game.players[:2], "bots": {"p2": "easy"}}

    def draw_picture(self, frame: Frame[View]) -> Content:
        sail = frame.ask("sail")
        landings = keeper.landings(self.form(sail), frame.view) if sail else []
        return scene.draw(frame, self._planned(frame), landings)

    def draw_result(self, frame: Frame[View]) -> Content:
        return result.draw(frame)

    def draw_step(self, frame: Frame[View]) -> Content:
        if not (award := frame.ask("award")):
            return super().draw_step(frame)
        steps = [ask for ask in frame.asks if ask.kind in _KEEPERS_STEPS]
        begun = (ask.id for ask in steps if self.drafts.of(ask.id))
        opened = next(begun, "") if self._opened is None else self._opened
        if ask := next((ask for ask in steps if ask.id == opened), None):
            return self.draw_controls(frame, ask)
        choices = [(_KEEPERS_STEPS[ask.kind], act(self.on_open, ask=ask.id)) for ask in steps]
        choices.append((_("End the island"), self.form(award).plays()))
        return (
            h("p", steps[0].prompt, cls="prompt"),
            self._notes(frame),
            row((button(*choice, data_main=True) for choice in choices), cls="choices steps"),
        )

    def draw_controls(self, frame: Frame[View], ask: Ask) -> Content:
        form, view = self.form(ask), frame.view
        back = button(_("Back"), act(self.on_open, ask=""))
        match ask.kind:
            case "give" | "joint" | "mariner" | "welcome":
                return making.character_form(form, frame.options.rows("epithets"))
            case "sail":
                return keeper.sail_form(form, view, self.fold)
            case "conflict":
                return keeper.conflict_form(form, frame, self.fold, back)
            case "meet":
                fields = form.fields(), note(ask.help)
                return form.wrap(form.prompt(), fields, row(back, form.submit()))
            case "roll":
                return rolling.roll_form(form, frame, self.fold)
            case "faces":
                return faces.faces_form(form, frame.rulings.number("hit"))
            case "save":
                return rolling.save_form(form, view)
            case "spend":
                whose = self._aimed[1] if self._aimed[0] == ask.id else ""
                return spending.spend_form(
                    form, view, whose, lambda who: act(self.on_aim, ask=ask.id, who=who), self.fold
                )
            case "tell":
                return making.telling_form(form, view, self.fold)
        return form.whole()

    def draw_ending(self, frame: Frame[View]) -> Content:
        view, tally = frame.view, frame.view.tally
        islands = tally.islands - tally.pinned
        counts = (
            ngettext("{n} island", "{n} islands", islands),
            ngettext("{n} conflict", "{n} conflicts", tally.conflicts),
            ngettext("{n} narrow escape", "{n} narrow escapes", tally.saves),
        )
        deeds = [each.format(n=each.number) for each in counts if each.number]
        return h(
            "div",
            h("h3", fates.ENDINGS[view.ending]),
            deeds and h("p", _("It comes after {counts}.").format(counts=listed(deeds))),
            note(_("Anyone may add a last detail under Narrate.")),
            cls="stack telling",
        )

    def draw_details(self, frame: Frame[View]) -> Content:
        view = frame.view
        return (
            details.other_picture(view),
            details.players(view),
            h(
                "div",
                self.fold("crew", _("Odysseus and the crew"), lambda: details.crew(view)),
                self.fold("log", _("Islands and their people"), lambda: details.islands(view)),
                cls="folds",
            ),
        )

    def coach_for(self, frame: Frame[View]) -> Callable[[], Content] | None:
        if frame.over or not frame.view.base_dice:
            return None
        ask = frame.ask("roll")
        return lambda: coach.draw(frame, self.form(ask) if ask else None)

    def chart_for(self, frame: Frame[View]) -> Chart:
        return Chart(
            _("Explore the Fate graph"),
            chart.make,
            lambda figures: chart.update(figures, frame),
            lambda: chart.table(frame),
        )

    def draw_sheets(self, frame: Frame[View], printable: Callable[[str], bool]) -> Content:
        return details.sheets(frame.view, printable)

    @action
    def on_open(self, ask: str) -> None:
        self._opened = ask

    @action
    def on_aim(self, ask: str, who: str) -> None:
        self._aimed = ask, who

    def _planned(self, frame: Frame[View]) -> dict[str, Character]:
        """Where the answer in the making would leave people."""
        if ask := frame.ask("roll"):
            return {ask.about: rolling.planned(self.form(ask), frame.view)}
        ask = frame.ask("spend")
        return spending.planned(self.form(ask) if ask else None, frame.view)

    def _notes(self, frame: Frame[View]) -> Content:
        ask, view = frame.ask("notes"), frame.view
        # On a shared device the keeper must pick it up first.
        here = any(each.seat == view.keeper for each in frame.asides)
        form = self.form(ask) if ask else None
        return here and self.fold(
            "notes", _("The keeper's notes"), lambda: keeper.notes(form, view)
        )

    @classmethod
    def lab(cls, game: Game[Any, View], frame: Frame[View] | None = None) -> Any:
        from inglenook_apps.boards.wine_dark_sea.lab import lab

        return lab(frame)


BOARD = WineDarkSeaBoard
