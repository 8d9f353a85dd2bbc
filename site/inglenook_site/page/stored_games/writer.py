"""Tells the page of each change to a game, so that the page can store it."""

from collections.abc import Callable
from copy import deepcopy
from hashlib import sha256
from itertools import count
from typing import Any

from inglenook.drawing import story
from inglenook.markup import Content, h
from inglenook.messages import _
from inglenook.table import Table
from inglenook.table.record import members
from inglenook.table.steps import Step, compact
from inglenook_apps.device.device import Device
from inglenook_apps.device.pause import Pause
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import banner, button
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.screen_part import ScreenPart
from inglenook_site.page import bus
from inglenook_site.page.post.state import PostState
from inglenook_site.page.stored_games import browser

_numbers = count(1)


class Writer(ScreenPart):
    """Sends each change to be stored: only the difference, so that long games stay quick."""

    prefix = "writer"

    def __init__(
        self, device: Device, stored: str = "", moves: int = 0, outdated: bool = False
    ) -> None:
        """Start watching the device.

        For a game that was loaded from the store, `stored` is the page's ticket for it and `moves`
        is its length. An `outdated` game was stored in an older format or wording, so its first
        change stores all of it again.
        """
        super().__init__(device)
        self.own = False  # stays False on a guest's device, whose drafts are not stored here
        self.number = 0  # identifies this table among all that the tab has opened
        self._table: Table | None = None  # the one that the page is storing
        self._sent: list[Step] = []
        self._stories: list[str | None] = []  # one for each sent step; None if stored earlier
        self._settings: object = None
        self._mark: object = None  # what a game by post waits for
        self._outdated = outdated
        self._set_up = device.game.id, self._set_up_forms()
        self._stop: Callable[[], None] = lambda: None
        device.autosaved = not browser.trouble
        self._watchers = [
            device.param.watch(lambda event: self._follow(event.new), "table"),
            device.param.watch(lambda event: self._send_drafts(), "draft_changed"),
        ]
        if device.table:
            self._follow(device.table, stored, moves)

    def banner(self) -> Content:
        return (
            self.device.table
            and browser.trouble
            and banner(
                h("p", h("strong", _("This game is not being saved.")), " ", browser.trouble),
                button(_("Download a save"), act(SaveFiles.on_download)),
                key="not-saved",
                cls="warning",
            )
        )

    def close(self) -> None:
        self._stop()
        while self._watchers:
            self.device.param.unwatch(self._watchers.pop())
        bus.send("keeping.closed")

    def recall_set_up(self, stored: dict[str, Any]) -> None:
        """Fill in the set-up's blank forms from the store."""
        with self.device.batching_redraws():
            self.device.drafts.restore(stored | self.device.drafts.values)
            self.device.pause(Pause(self.device.drafts).on)
            self._set_up = self.device.game.id, self._set_up_forms()

    def _follow(self, table: Table | None, stored: str = "", moves: int = 0) -> None:
        """Start storing a new table, or report that the device has left its game."""
        self._stop()
        self.own, self.number = True, next(_numbers)
        self._send_set_up()
        if not (table and self.device.connection):
            bus.send("keeping.left", self.device.game.id)
            return
        self._table, self._sent, self._stories, self._settings = table, [], [], None
        began = {"game": table.game.id, "stored": stored, "number": self.number}
        bus.send("keeping.began", began)
        if stored:
            self._sent = [table.step(at) for at in range(moves + 1)]
            self._stories = [None] * (moves + 1)
            self._settings = table.record.settings_snapshot()
            self._mark = PostState(self.device.drafts).mark(table)
        self._send(table)  # bots may have moved already
        # The connection calls once for a move and the bots' replies, so they are one write.
        self._stop = self.device.connection.watch(lambda: self._send(table))

    def _send(self, table: Table) -> None:
        """Send the steps from the first one that differs from what was last sent."""
        same = min(len(self._sent), table.move_count + 1)
        while same and self._sent[same - 1] is not table.step(same - 1):
            same -= 1
        record, settings = table.record, table.record.settings_snapshot()
        mark = PostState(self.device.drafts).mark(table)
        unchanged = settings == self._settings and mark == self._mark
        if unchanged and same == len(self._sent) == len(record.steps):
            return
        change: dict[str, Any] = {}
        if settings != self._settings or self._outdated:
            change["heading"], stories = _heading(table), _stories(table)
            same = next((at for at in range(same) if stories[at] != self._stories[at]), same)
            stories = stories[same:]
        else:
            stories = [step.story for step in table.shared.steps[same:]]
        steps = record.steps[same:]
        change |= _from_step(table, same, stories)
        if mark:
            change["summary"]["post"] = mark
        if not self._sent:
            change["drafts"] = self.device.drafts.values
        self._sent[same:], self._stories[same:] = steps, stories
        self._settings, self._mark, self._outdated = settings, mark, False
        bus.send("keeping.changed", change)

    def _send_drafts(self) -> None:
        values = self.device.drafts.values
        if table := self.device.table:
            # Moves first: a tab that finds its game taken keeps a copy only of those it has sent.
            if table is self._table:
                self._send(table)
            bus.send("keeping.changed", {"drafts": values})
        elif self.own and not self.device.connection:
            self._send_set_up()

    def _set_up_forms(self) -> dict[str, dict[str, Any]]:
        """Copy the set-up's drafts. They include the pause only while no game is open."""
        device = self.device
        pause = {} if device.table else Pause(device.drafts).drafts
        return deepcopy(device.set_up.drafts | pause)

    def _send_set_up(self) -> None:
        """Send only the forms that changed here, since another tab may have stored newer ones."""
        game, old = self._set_up
        new = self._set_up_forms()
        self._set_up = self.device.game.id, new
        changed = {form: new.get(form) for form in old | new if old.get(form) != new.get(form)}
        if changed and game == self.device.game.id:
            bus.send("keeping.set_up_drafted", {"game": game, "drafts": changed})


def store_copy(device: Device, table: Table) -> None:
    """Store a copy of the device's game beside it. The same moves are stored only once."""
    moves = [step.entry for step in table.record.steps]
    id = sha256(compact([device.table and device.table.identity, moves]).encode()).hexdigest()[:12]
    drafts = device.drafts.values
    whole = {"heading": _heading(table), "drafts": drafts} | _from_step(table, 0, _stories(table))
    bus.send("keeping.copied", {"game": table.game.id, "id": id, "change": whole})


def _heading(table: Table) -> str:
    return f"{{\n{members(table.record.settings())}}}"


def _stories(table: Table) -> list[str]:
    record = table.record
    return record.stories(story.edited(table.frame()) if record.edits.paragraphs else None)


def _from_step(table: Table, first: int, stories: list[str]) -> dict[str, Any]:
    """The steps from this one on, which have these `stories`, and the game's summary."""
    record = table.record
    steps = zip(record.steps[first:], stories, strict=True)
    summary = {"players": _players(table), "over": table.over, "ending": members(record.ending())}
    return {
        "from": first,
        "steps": [{"move": step.entry, "story": text} for step, text in steps],
        "summary": summary | ({"title": record.edits.title} if record.edits.title else {}),
    }


def _players(table: Table) -> list[str]:
    seated = (name for seat in table.step(-1).seats for name in seat.players)
    return list(dict.fromkeys(seated))
