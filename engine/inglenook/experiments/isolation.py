"""Keeps one bot's use of process-wide state from reaching other bots, or the caller.

This stops accidents, such as a call to `random.seed` or `os.chdir`. It is not a sandbox.
"""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

from inglenook.chance import keyed

T = TypeVar("T")
_LOCK = RLock()  # threads share all of this state, so their bots take turns


class Isolation:
    """One bot's own working folder, and its own stream from `random` and `numpy.random`."""

    def __init__(self, seed: str) -> None:
        self._seeds = random.Random(keyed("global random", seed))
        self._folder: Path | None = None  # where the bot went, if it has changed folder

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Call the bot's code, then restore the generators, the folder and the output streams."""
        generators: list[Any] = [(random.getstate, random.setstate, random.seed)]
        if "numpy" in sys.modules:
            numpy = import_module("numpy.random")
            generators.append((numpy.get_state, numpy.set_state, numpy.seed))
        with _LOCK:
            states = [(restore, read()) for read, restore, _ in generators]
            folder, streams = Path.cwd(), (sys.stdout, sys.stderr)
            seed = self._seeds.getrandbits(32)  # the most that NumPy takes
            try:
                for _, _, reseed in generators:
                    reseed(seed)
                if self._folder:
                    os.chdir(self._folder)
                result = function(*arguments)
                if (now := Path.cwd()) != (self._folder or folder):
                    self._folder = now
                return result
            finally:
                os.chdir(folder)
                sys.stdout, sys.stderr = streams
                for restore, state in states:
                    restore(state)
