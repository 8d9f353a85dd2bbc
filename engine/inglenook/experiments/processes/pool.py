"""Keeps bots' processes from one game to the next, and watches those that are playing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread
from typing import Any

from inglenook.errors import BadSetup
from inglenook.experiments.hand_ins.reading import HandIn
from inglenook.experiments.processes.limits import Limits, has_processes
from inglenook.experiments.processes.players import LocalPlayer, Player, ProcessPlayer
from inglenook.game import Game

_TICK = 0.04  # seconds between looks at the bots that are playing
# Starting a process takes as long as ten games, so keep as many as fit in memory and in the 256
# open files that macOS allows.
_MAX_IDLE, _MAX_IDLE_MB = 80, 2000


class Pool:
    """The players of one tournament in one process. Threads may share it."""

    def __init__(self, game: Game[Any, Any], limits: Limits) -> None:
        self._game, self._limits = game, limits
        self._idle: dict[ProcessPlayer, float] = {}  # with the MB that each holds
        self._busy: set[ProcessPlayer] = set()
        self._lock, self._closed = Lock(), Event()
        self._watcher: Thread | None = None

    @contextmanager
    def player(self, hand_in: HandIn) -> Iterator[Player]:
        """Lend a player for one seat. Two seats never share one, or it would see both hands."""
        if not has_processes():
            local = LocalPlayer(hand_in)
            try:
                yield local
            finally:
                local.close()
            return
        player = self._take(hand_in)
        try:
            yield player
        except BaseException:
            player.kill()  # it may be in the middle of a move
            raise
        finally:
            self._give_back(player)

    def _take(self, hand_in: HandIn) -> ProcessPlayer:
        with self._lock:
            if self._closed.is_set():
                raise BadSetup("The tournament was stopped.")
            if not self._watcher:
                self._watcher = Thread(target=self._watch, daemon=True)
                self._watcher.start()
            if player := next((each for each in self._idle if each.name == hand_in.name), None):
                del self._idle[player]
        player = player or ProcessPlayer(hand_in, self._game, self._limits)
        with self._lock:
            self._busy.add(player)
            if self._closed.is_set():  # while it was starting
                player.kill()
        return player

    def _give_back(self, player: ProcessPlayer) -> None:
        memory = player.memory()
        with self._lock:
            self._busy.discard(player)
            # What one game leaves behind must not count against the next.
            if player.reusable and 0 < memory < self._limits.memory * 0.8:
                self._idle[player] = memory
                spare = []
            else:
                spare = [player]
            while self._idle and (self._closed.is_set() or self._is_full()):
                # Rivals come round in turn, so the one that played last is needed least soon.
                older = [each for each in self._idle if each is not player]
                spare.append(older[-2] if len(older) > 1 else next(iter(self._idle)))
                del self._idle[spare[-1]]
        for each in spare:
            each.close()

    def _is_full(self) -> bool:
        return len(self._idle) > _MAX_IDLE or sum(self._idle.values()) > _MAX_IDLE_MB

    def _watch(self) -> None:
        while not self._closed.wait(_TICK):
            with self._lock:
                for player in self._busy:
                    player.watch()

    def close(self) -> None:
        """End every process."""
        with self._lock:
            self._closed.set()
            idle, self._idle = self._idle, {}
            for player in (*idle, *self._busy):
                player.kill()
        for player in idle:
            player.close()
