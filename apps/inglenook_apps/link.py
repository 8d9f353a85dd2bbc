"""The seam between a screen and its table, which may be here or on another device."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from inglenook.asks import Ask
from inglenook.bots import next_bot_move
from inglenook.frame import Frame
from inglenook.table import Table

_BOT_RUN = 80  # moves in a row, so that a table of bots cannot hold the page for ever


class Link(ABC):
    paused = False  # the pause signal; nobody is told who gave it
    covered: frozenset[str] = frozenset()  # seats left here by a guest, unseen until claimed

    def __init__(self) -> None:
        self._watchers: list[Callable[[], object]] = []

    @property
    @abstractmethod
    def seats(self) -> tuple[str, ...]:
        """The seats that people hold at this device."""

    @abstractmethod
    def frame(self, seat: str | None) -> Frame[Any]:
        """The Frame of one of those seats, or the spectator's."""

    @abstractmethod
    def submit(self, ask: Ask, fields: dict[str, Any]) -> None:
        """Answer an ask, or raise IllegalMove."""

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self.changed()

    def watch(self, callback: Callable[[], object]) -> Callable[[], None]:
        self._watchers.append(callback)
        return lambda: self._watchers.remove(callback) if callback in self._watchers else None

    def changed(self) -> None:
        for callback in tuple(self._watchers):
            callback()

    def close(self) -> None:
        self._watchers.clear()


class LocalLink(Link):
    """A table on this device. Its bots move as soon as they are asked."""

    def __init__(self, table: Table, thinking: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.table = table
        self.elsewhere: frozenset[str] = frozenset()  # seats held at other devices
        self._thinking = thinking
        self._running = False
        self._stop = table.watch(self._moved)

    @property
    def seats(self) -> tuple[str, ...]:
        away = self.elsewhere.union(self.table.bots)
        return tuple(seat for seat in self.table.seats if seat not in away)

    def frame(self, seat: str | None) -> Frame[Any]:
        return self.table.frame(seat)

    def submit(self, ask: Ask, fields: dict[str, Any]) -> None:
        self.table.answer(ask.seat, ask.kind, fields, ask.id)

    def run_bots(self) -> None:
        self._running = True
        try:
            for _ in range(_BOT_RUN):
                if any(self.table.bots.get(seat) == "strong" for seat in self.table.waiting):
                    self._thinking()
                if not (move := next_bot_move(self.table)):
                    break
                self.table.answer(*move)
        finally:
            self._running = False
            self.changed()

    def close(self) -> None:
        self._stop()
        super().close()

    def _moved(self) -> None:
        if self._running:
            return
        # After an undo the bots wait, or they would make the same move again at once.
        if self.table.undone:
            self.changed()
        else:
            self.run_bots()
