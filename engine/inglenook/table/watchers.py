"""Those who are told of each change to a table."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import ExitStack

from inglenook.errors import shown


class Watchers:
    def __init__(self) -> None:
        self._all: dict[object, tuple[Callable[[], object], bool]] = {}

    def add(self, callback: Callable[[], object], last: bool) -> Callable[[], None]:
        if not callable(callback):
            raise TypeError(f"watch takes a function, not {shown(callback)}.")
        key = object()
        self._all[key] = callback, last

        def stop() -> None:
            self._all.pop(key, None)

        return stop

    def tell(self) -> None:
        """The change stands, so an onlooker's error is only logged. One that plays may raise."""
        if not self._all:
            return
        watchers = list(self._all.values())
        with ExitStack() as players:
            for callback in reversed([callback for callback, last in watchers if last]):
                players.callback(callback)
            for callback in (callback for callback, last in watchers if not last):
                try:
                    callback()
                except Exception:
                    logging.getLogger("inglenook").exception("A watcher of the table failed.")
