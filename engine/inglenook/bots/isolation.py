"""Keeps one bot's use of process-wide state from reaching other bots, or the caller.

This stops accidents, such as a call to `random.seed` or `os.chdir`. It is not a sandbox.
"""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from threading import RLock
from typing import Any, TypeVar

from inglenook.chance import keyed

T = TypeVar("T")
_LOCK = RLock()  # threads share all of this state, so their games take turns


@contextmanager
def global_state_restored() -> Iterator[None]:
    """Put back the global random generators and the output streams after a game."""
    with _LOCK:
        numpy, streams = _numpy_random(), (sys.stdout, sys.stderr)
        state, numpy_state = random.getstate(), numpy and numpy.get_state()
        try:
            yield
        finally:
            sys.stdout, sys.stderr = streams
            random.setstate(state)
            if numpy:
                numpy.set_state(numpy_state)


class Isolation:
    """One bot's own working folder, and its own stream from `random` and `numpy.random`.

    Use it inside `global_state_restored`.
    """

    def __init__(self, seed: str) -> None:
        self._seeds = random.Random(keyed("global random", seed))
        self._home = self._folder = _working_folder()

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Call the bot's code in its own folder, with the global generators freshly seeded."""
        seed = self._seeds.getrandbits(32)  # the most that NumPy takes
        random.seed(seed)
        if numpy := _numpy_random():
            numpy.seed(seed)
        if self._folder != self._home:
            os.chdir(self._folder)
        try:
            return function(*arguments)
        finally:
            self._folder = _working_folder()
            if self._folder != self._home:
                os.chdir(self._home)


def _numpy_random() -> Any:
    """`numpy.random` if NumPy is in use, or else None."""
    return import_module("numpy.random") if "numpy" in sys.modules else None


def _working_folder() -> str:
    try:
        return os.getcwd()  # noqa: PTH109 (a Path costs several times as much, on every move)
    except FileNotFoundError:  # a bot went into a temporary folder, which is gone
        return os.sep
