"""Tells the page of each change to a game, so that the page can store it."""

from collections.abc import Callable
from itertools import count
from typing import Any

from inglenook import record, saves, story
from inglenook.lines import Line, Told
from inglenook.markup import Content, h
from inglenook.table import Step, Table
from inglenook_apps.controls import act, banner, button
from inglenook_apps.parts.part import Part
from inglenook_apps.shell import Shell
from inglenook_site.page import bus
from inglenook_site.page.keeping import device

_numbers = count(1)


class Keeper(Part):
    """Sends only what has changed, so a late move costs what an early one does."""

    prefix = "keeper"

    def __init__(self, shell: Shell, stored: str = "", moves: int = 0) -> None:
        """`stored` is the page's ticket for a table loaded from its store with so many `moves`."""
        super().__init__(shell)
        self.own = False  # a guest's shell, which never has a table, is not ours to store
        self.number = 0  # tells its table from the tab's earlier and later ones
        self._sent: list[Step] = []
        self._settings: object = None
        self._stop: Callable[[], None] = lambda: None
        shell.kept = not device.trouble
        self._watchers = [
            shell.param.watch(lambda event: self._follow(event.new), "table"),
            shell.param.watch(lambda event: self._send_drafts(), "drafted"),
        ]
        if shell.table:
            self._follow(shell.table, stored, moves)

    def banner(self) -> Content:
        return (
            self.shell.table
            and device.trouble
            and banner(
                h("p", h("strong", "This game is not being saved. "), device.trouble),
                button("Download a save", act("saves.download")),
                key="not-saved",
                cls="warning",
            )
        )

    def close(self) -> None:
        self._stop()
        while self._watchers:
            self.shell.param.unwatch(self._watchers.pop())
        bus.send("keeping.closed")

    def _follow(self, table: Table | None, stored: str = "", moves: int = 0) -> None:
        self._stop()
        self.own, self.number = True, next(_numbers)
        if not (table and self.shell.link):
            bus.send("keeping.left", self.shell.game.id)
            self._send_drafts()
            return
        self._sent, self._settings = [], None
        bus.send("keeping.began", {"game": table.game.id, "stored": stored, "number": self.number})
        if stored:
            self._sent = [table.step(at) for at in range(moves + 1)]
            self._settings = _settings(table)
        self._send(table)  # bots may have moved already
        # The link speaks once for a move and the bots' replies, which makes them one write.
        self._stop = self.shell.link.watch(lambda: self._send(table))

    def _send(self, table: Table) -> None:
        same = min(len(self._sent), table.move_count + 1)
        while same and self._sent[same - 1] is not table.step(same - 1):
            same -= 1
        steps = [table.step(at) for at in range(same, table.move_count + 1)]
        change: dict[str, Any] = {
            "from": same,
            "steps": [_stored(step) for step in steps],
            "summary": {"players": table.setup.players, "over": table.over},
        }
        if not self._sent:
            change["drafts"] = self.shell.drafts.values
        if (settings := _settings(table)) != self._settings:
            change["heading"] = record.compact(saves.heading(table))
        elif same == len(self._sent) and not steps:
            return
        self._sent[same:], self._settings = steps, settings
        bus.send("keeping.changed", change)

    def _send_drafts(self) -> None:
        values = self.shell.drafts.values
        if self.shell.table:
            bus.send("keeping.changed", {"drafts": values})
        elif self.own and not self.shell.link:
            set_up = {form: draft for form, draft in values.items() if form.startswith("set-up/")}
            bus.send("keeping.set_up_drafted", {"game": self.shell.game.id, "drafts": set_up})


def _settings(table: Table) -> object:
    """The parts of a save's heading that change in play."""
    return dict(table.bots), dict(table.rewinds)


def _stored(step: Step) -> dict[str, Any]:
    move = record.compact(record.entry(step.move, step.told)) if step.move else ""
    return {"move": move, "story": _paragraphs(step.told)}


def _paragraphs(told: Told) -> list[str]:
    return list(story.paragraphs(line for line in told if isinstance(line, Line)))
