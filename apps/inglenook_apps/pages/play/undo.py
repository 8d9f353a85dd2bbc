"""Undo, redo, and the timeline for looking back."""

from __future__ import annotations

from inglenook.errors import IllegalMove
from inglenook.markup import Content, h
from inglenook.messages import _, ngettext, pgettext
from inglenook.table import NARRATE, Table
from inglenook_apps.device.drafts import NARRATION
from inglenook_apps.kit.actions import act, action, bind
from inglenook_apps.kit.elements import button, icon, note, row, tool
from inglenook_apps.pages.screen_part import BACK, ScreenPart, entry


def last_turn(table: Table) -> int:
    """How many moves to undo to take back a person's last move; 0 if there is none."""
    for back in range(1, table.move_count + 1):
        move = table.step(-back).move
        if move and move.seat not in table.bots:
            return back
    return 0


def _alone(table: Table) -> bool:
    """Whether at most one person plays, so that an undo needs nobody's agreement."""
    seats = (seat for seat in table.setup.seats if seat.id not in table.bots)
    return len({player for seat in seats for player in seat.players}) <= 1


class UndoAndTimeline(ScreenPart):
    """The Undo button, the timeline, and the page that asks before undoing a reveal."""

    prefix = "history"
    title = _("Go back past a reveal?")
    _asked = (0, 0)  # the requested undo: from which move, and to which

    def tool(self) -> Content:
        table = self.device.table
        return table and tool("undo", _("Undo"), **act(self.on_undo), disabled=not last_turn(table))

    def menu(self) -> Content:
        table = self.device.table
        return table and (
            bool(table.undone)
            and entry(_("Redo"), _("Make the undone move again"), act(self.on_redo)),
            table.move_count > 0
            and entry(
                _("Timeline"), _("Look back at any move"), act(self.on_look, value=table.move_count)
            ),
        )

    @classmethod
    def timeline(cls, at: int, last: int) -> Content:
        slider = h(
            "input",
            type="range",
            min=0,
            max=last,
            value=at,
            aria_label=pgettext("noun", "Move"),
            **bind(cls.on_look),
        )
        return (
            h(
                "p",
                _("After move {n} of {total}.").format(n=at, total=last)
                if at
                else _("Before the first move."),
            ),
            h(
                "div",
                button(icon("back"), act(cls.on_step, by=-1), aria_label=_("Earlier move")),
                slider,
                button(icon("next"), act(cls.on_step, by=1), aria_label=_("Later move")),
                cls="timeline",
                data_key="timeline",
            ),
            row(
                button(_("Back to now"), act(cls.on_now), "primary", data_hotkey="escape"),
                at < last and button(_("Take the game back to here"), act(cls.on_rewind, to=at)),
            ),
        )

    def page(self) -> Content:
        start, to = self._asked
        warning = ngettext(
            "This takes back {n} move, and since then a card, a roll or a secret choice has come "
            "out. Ask everyone at the table first.",
            "This takes back {n} moves, and since then a card, a roll or a secret choice has come "
            "out. Ask everyone at the table first.",
            start - to,
        )
        return (
            h("p", warning.format(n=start - to)),
            note(
                _(
                    "The same cards and dice will come again, and the log will say that you went "
                    "back."
                )
            ),
            row(
                button(_("Everyone agrees"), act(self.on_agree), "primary", data_once=True),
                button(_("Keep playing"), BACK),
            ),
        )

    @action
    def on_undo(self) -> None:
        if table := self.device.table:
            self.on_rewind(table.move_count - last_turn(table))

    @action
    def on_rewind(self, to: int) -> None:
        if table := self.device.table:
            to = table.move_count - table.fair_undo(table.move_count - to)
            self._asked = table.move_count, to
            if table.reveals(table.move_count - to) and not _alone(table):
                self.device.open_page(self.prefix)
            else:
                self.on_agree()

    @action
    def on_agree(self) -> None:
        table, (start, to) = self.device.table, self._asked
        self.on_now()
        if table and table.move_count != start:
            raise IllegalMove(_("The table has moved on since you asked. Ask again."))
        if table:
            table.undo(start - to)
            done = ngettext("Took back {n} move.", "Took back {n} moves.", start - to)
            self.device.say(done.format(n=start - to), redo=start - to)

    @action
    def on_redo(self, moves: int = 0) -> None:
        """Make this many moves again, or else one person's move and the bots' replies."""
        if table := self.device.table:
            following = [move.seat in table.bots for move in table.undone[1:]]
            self.on_now()
            again = table.undone[: moves or 1 + [*following, False].index(False)]
            table.redo(len(again))
            told = "\n\n".join(move.fields.text("text") for move in again if move.kind == NARRATE)
            if told and self.device.drafts.of(NARRATION).get("text", "").strip() == told:
                self.device.drafts.drop(NARRATION)
            self.device.take(None)

    @action
    def on_look(self, value: int) -> None:
        if table := self.device.table:
            self.device.past_move = min(table.move_count, max(0, value))
            self.device.open_page()

    @action
    def on_step(self, by: int) -> None:
        self.on_look((self.device.past_move or 0) + by)

    @action
    def on_now(self) -> None:
        self.device.past_move = None
        self.device.open_page()
