"""How a screen talks to its table, which may be on this device or on the host's."""

from __future__ import annotations

import asyncio
import logging
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any, ClassVar
from weakref import WeakSet

from inglenook.asks import Ask
from inglenook.bots.playing import think
from inglenook.errors import IllegalMove
from inglenook.frame import Frame
from inglenook.game import Choice
from inglenook.table import Table
from inglenook_apps.device.paced_moves import PacedMove, paced_moves_since

_MAX_BOT_MOVES = 80  # moves in a row, so that a table of bots cannot hold the page for ever
_THINKING_TIME, _BREAK = 0.025, 0.004  # seconds of search at a time, and between, for clicks
# Overrides a bot. Given a getter for its Frame and its own choice, returns a move, or None to wait.
BotScript = Callable[[Callable[[], Frame[Any]], Choice], Choice | None]


def _after_a_break(callback: Callable[[], None]) -> None:
    asyncio.get_running_loop().call_later(_BREAK, callback)


class Connection(ABC):
    """Gives a device its frames, and takes its moves to the table."""

    paused = False  # the pause signal; nobody is told who gave it
    answering = False  # a move has just gone out, and its answer is on the way
    covered: frozenset[str] = frozenset()  # a departed guest's seats, hidden until taken
    _cue = (0, 0)  # the move at which another cue was last asked for, and that cue's place

    def __init__(self) -> None:
        self._watchers: list[Callable[[], object]] = []
        # In a game by post, gives the one person who plays here. None lets everyone.
        self.player: Callable[[], str | None] = lambda: None

    @property
    @abstractmethod
    def seats(self) -> tuple[str, ...]:
        """The seats that people hold at this device."""

    @property
    def personal(self) -> bool:
        """Whether all the seats here are one person's, even those that they share with others."""
        return False

    @property
    def all_bot_seats(self) -> tuple[str, ...]:
        """Every seat, if bots hold them all and this device may end their game."""
        return ()

    @abstractmethod
    def frame(self, seat: str | None) -> Frame[Any]:
        """The Frame of a seat held here, or with None the spectator's."""

    @abstractmethod
    def paced_moves(self, seen: int) -> list[PacedMove]:
        """The moves after `seen` that are to be shown one at a time."""

    @abstractmethod
    def earlier(self, seat: str | None, at: int) -> Frame[Any] | None:
        """The Frame after `at` moves. A guest has only those of paced moves and just before."""

    @abstractmethod
    def submit(self, ask: Ask, fields: dict[str, Any], made: Callable[[], None]) -> None:
        """Answer an ask, or raise IllegalMove. `made` is called once the table has the move."""

    @abstractmethod
    def edit_story(
        self, action: str, paragraph: str | None, text: str, made: Callable[[], None]
    ) -> None:
        """As `Table.edit_story`. `made` is called once the table has the edit."""

    @abstractmethod
    def rename(self, seat: str, name: str, made: Callable[[], None]) -> None:
        """As `Table.rename`. `made` is called once the table has the name."""

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self.changed()

    def cue(self, frame: Frame[Any]) -> str:
        """Which of a Frame's cues is on show. Blank if it has none."""
        moves, place = self._cue
        return frame.cues[place * (moves == frame.moves) % len(frame.cues)] if frame.cues else ""

    def show_cue(self, moves: int, place: int) -> None:
        """Show the cue at this place in the list, until the next move."""
        self._cue = moves, place
        self.changed()

    def watch(self, callback: Callable[[], object]) -> Callable[[], None]:
        self._watchers.append(callback)
        return lambda: self._watchers.remove(callback) if callback in self._watchers else None

    def changed(self) -> None:
        for callback in tuple(self._watchers):
            try:
                callback()
            except Exception:  # go on, because a later watcher saves the game
                logging.getLogger("inglenook").exception("A watcher of this table raised an error")

    def close(self) -> None:
        self._watchers.clear()


class LocalConnection(Connection):
    """A table on this device. Its bots move as soon as they are asked."""

    _open: ClassVar[WeakSet[LocalConnection]] = WeakSet()  # a notebook has many boards at a table

    def __init__(
        self, table: Table, thinking: Callable[[], object] = lambda: None, only: str | None = None
    ) -> None:
        super().__init__()
        self.table = table
        self.elsewhere: frozenset[str] = frozenset()  # seats held at other devices
        self.script: BotScript | None = None
        self.idle = False  # if true, its bots do not move
        self._thinking, self._only = thinking, only
        # Schedules the rest of a search. A browser's Python has no thread to take clicks meanwhile.
        self.later = _after_a_break if sys.platform == "emscripten" else None
        self._run: Iterator[None] | None = None
        self._running = False
        self._stop = table.watch(self._moved, last=True)
        others = self._others_at_table()
        self.paused = table.paused if table.by_post else any(each.paused for each in others)
        self._open.add(self)

    @property
    def seats(self) -> tuple[str, ...]:
        if self._only:
            return (self._only,)
        away = self.elsewhere.union(self.table.bots)
        left = {seat.id for seat in self.table.step(-1).seats if seat.away == "left"}
        away |= left.difference(self.table.waiting) if left else left
        if self.personal:
            player = self.player()
            away |= {seat.id for seat in self.table.step(-1).seats if player not in seat.players}
        return tuple(seat for seat in self.table.seats if seat not in away)

    @property
    def personal(self) -> bool:
        return not self.elsewhere and self.player() is not None

    @property
    def all_bot_seats(self) -> tuple[str, ...]:
        seats = self.table.seats
        return seats if len(self.table.bots) == len(seats) and not self._only else ()

    def frame(self, seat: str | None) -> Frame[Any]:
        return self.table.frame(seat)

    def paced_moves(self, seen: int) -> list[PacedMove]:
        return paced_moves_since(self.table, seen)

    def earlier(self, seat: str | None, at: int) -> Frame[Any]:
        return self.table.frame(seat, at)

    def pause(self, paused: bool) -> None:
        if self.table.by_post:
            self.table.paused = paused
        for each in self._others_at_table():
            Connection.pause(each, paused)
        super().pause(paused)
        if not (paused or self.all_bot_seats):
            self._moved()

    def submit(self, ask: Ask, fields: dict[str, Any], made: Callable[[], None]) -> None:
        self.table.answer(ask.seat, ask.kind, fields, ask.id)
        made()

    def edit_story(
        self, action: str, paragraph: str | None, text: str, made: Callable[[], None]
    ) -> None:
        with self._as_one_change():
            self.table.edit_story(action, paragraph, text)
            made()

    def rename(self, seat: str, name: str, made: Callable[[], None]) -> None:
        with self._as_one_change():
            self.table.rename(seat, name)
            made()

    def end_chapter(self) -> None:
        with self._as_one_change():
            self.table.end_chapter()

    def give(self, seat: str, level: str | None) -> None:
        """Give a seat to a bot, or with None to a person, who then chooses for themselves."""
        taken_over = level is None and seat in self.table.bots
        self.table.give(seat, level)
        if taken_over and (moves := self.table.unsealing(seat)):
            self.table.undo(moves)

    @property
    def thinking(self) -> bool:
        """Whether a search is under way, and will move by itself."""
        return self._run is not None

    def run_bots(self) -> None:
        self._run = self._bot_moves()
        self._continue(self._run, draw=True)

    def _bot_moves(self) -> Iterator[None]:
        """Make the bots' moves, with a stop after each playout of a search."""
        for _ in range(_MAX_BOT_MOVES):
            if any(self.table.bots.get(seat) == "strong" for seat in self.table.waiting):
                self._thinking()
            move = None
            for move in think(self.table):
                if not move:
                    yield
            if not move or not self._play_bot(*move):
                break

    def _continue(self, run: Iterator[None], draw: bool = False) -> None:
        """Go on with the bots' moves, for only a moment if the rest can be left for `later`."""
        if run is not self._run:
            return
        moves, until = self.table.move_count, monotonic() + _THINKING_TIME
        self._running, self._run = True, None
        try:
            for _ in () if self.idle or self.paused else run:
                if self.later and monotonic() >= until:
                    self._run = run
                    self.later(lambda: self._continue(run))
                    break
        finally:
            self._running = False
            if draw or not self.thinking or self.table.move_count != moves:
                self.changed()

    def close(self) -> None:
        self._run = None
        self._stop()
        self._open.discard(self)
        super().close()

    def _others_at_table(self) -> list[LocalConnection]:
        return [each for each in self._open if each.table is self.table and each is not self]

    def _play_bot(self, seat: str, kind: str, fields: dict[str, Any]) -> bool:
        own = kind, fields
        if not (move := self.script(lambda: self.table.frame(seat), own) if self.script else own):
            return False
        try:
            self.table.answer(seat, *move)
        except IllegalMove:  # the players have left the script
            self.table.answer(seat, *own)
        return True

    @contextmanager
    def _as_one_change(self) -> Iterator[None]:
        """Group changes: they start no bot, and the watchers are called once at the end."""
        self._running = True
        try:
            yield
        finally:
            self._running = False
            self.changed()

    def _moved(self) -> None:
        if self.table.by_post:
            self.paused = self.table.paused
        if self._running:
            return
        # After an undo the bots wait, or they would make the same move again at once.
        if self.table.undone:
            self._run = None
            self.changed()
        else:
            self.run_bots()
