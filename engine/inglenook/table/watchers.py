"""The callbacks that a table calls after each change."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import ExitStack

from inglenook.errors import brief


class Watchers:
    """The callbacks registered with `Table.watch`."""

    def __init__(self) -> None:
        self._all: dict[object, tuple[Callable[[], object], bool]] = {}

    def add(self, callback: Callable[[], object], last: bool) -> Callable[[], None]:
        """Register a callback, and return the function that removes it."""
        if not callable(callback):
            raise TypeError(f"watch takes a function, not {brief(callback)}.")
        key = object()
        self._all[key] = callback, last

        def stop() -> None:
            self._all.pop(key, None)

        return stop

    def notify(self) -> None:
        """Call every callback. Errors are logged, but those from a `last` callback are raised."""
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
