"""Undo, redo, and the timeline for looking back."""

from __future__ import annotations

from inglenook.errors import IllegalMove
from inglenook.markup import Content, h
from inglenook.story import counted
from inglenook.table import Table
from inglenook_apps.controls import act, button, icon, note, row
from inglenook_apps.parts.part import Part, entry


def last_turn(table: Table) -> int:
    """How many moves go back to just before a person last moved; 0 if none has."""
    for back in range(1, table.move_count + 1):
        move = table.step(-back).move
        if move and move.seat not in table.bots:
            return back
    return 0


class History(Part):
    prefix = "history"
    title = "Go back past a reveal?"
    looking: int | None = None
    _asked = (0, 0)  # from which move, and to which

    def tool(self) -> Content:
        table = self.shell.table
        return table and button(
            (icon("undo"), h("span", "Undo")),
            self.act("undo"),
            "tool",
            disabled=not last_turn(table),
        )

    def menu(self) -> Content:
        table = self.shell.table
        return table and (
            bool(table.undone) and entry("Redo", "Make the undone move again", self.act("redo")),
            table.move_count > 0
            and entry(
                "Timeline", "Look back at any move", self.act("look", value=table.move_count)
            ),
        )

    def timeline(self) -> Content:
        table, at = self.shell.table, self.looking
        if not table or at is None:
            return None
        last = table.move_count
        slider = h(
            "input", type="range", min=0, max=last, value=at, aria_label="Move", **self.act("look")
        )
        return (
            h("p", f"After move {at} of {last}." if at else "Before the first move."),
            h(
                "div",
                button(icon("back"), self.act("step", by=-1), aria_label="Earlier move"),
                slider,
                button(icon("next"), self.act("step", by=1), aria_label="Later move"),
                cls="timeline",
                data_key="timeline",
            ),
            row(
                button("Back to now", self.act("now"), "primary", data_hotkey="escape"),
                at < last and button("Take the game back to here", self.act("rewind", to=at)),
            ),
        )

    def page(self) -> Content:
        start, to = self._asked
        return (
            h(
                "p",
                f"This takes back {counted(start - to, 'move')}, and since then a card, a roll or "
                "a secret choice has come out. Ask everyone at the table first.",
            ),
            note(
                "The same cards and dice will come again, and the log will say that you went back."
            ),
            row(
                button("Everyone agrees", self.act("agree"), "primary", data_once=True),
                button("Keep playing", act("shell.open", page="")),
            ),
        )

    def on_undo(self) -> None:
        if table := self.shell.table:
            self.on_rewind(table.move_count - last_turn(table))

    def on_rewind(self, to: int) -> None:
        if table := self.shell.table:
            self._asked = table.move_count, to
            if table.reveals(table.move_count - to):
                self.shell.turn_to(self)
            else:
                self.on_agree()

    def on_agree(self) -> None:
        table, (start, to) = self.shell.table, self._asked
        self.on_now()
        if table and table.move_count != start:
            raise IllegalMove("The table has moved on since you asked. Ask again.")
        if table:
            table.undo(start - to)
            self.shell.say(f"Took back {counted(start - to, 'move')}.", redo=True)

    def on_redo(self) -> None:
        if table := self.shell.table:
            following = [move.seat in table.bots for move in table.undone[1:]]
            self.on_now()
            table.redo(1 + [*following, False].index(False))
            if self.shell.holding:
                self.shell.holding.take(None)

    def on_look(self, value: int) -> None:
        if table := self.shell.table:
            self.looking = min(table.move_count, max(0, value))
            self.shell.turn_to(None)

    def on_step(self, by: int) -> None:
        self.on_look((self.looking or 0) + by)

    def on_now(self) -> None:
        self.looking = None
        self.shell.turn_to(None)
