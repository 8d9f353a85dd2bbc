"""Bots that are handed in as one file each."""

from __future__ import annotations

import sys
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from types import FunctionType, ModuleType
from typing import Any

from inglenook.errors import BadSetup, IllegalMove
from inglenook.experiments.bots import described
from inglenook.frame import Frame
from inglenook.strategy import bot_name, is_bot


@dataclass
class FileBot:
    """It holds the file's source, so a worker needs no copy, and runs it anew for each game."""

    name: str
    source: bytes = field(repr=False)
    _plays: Any = None

    def __call__(self, frame: Frame[Any], rng: Random) -> Any:
        if self._plays is None:
            self._plays = self.load()
        plays = self._plays
        return plays.move(frame) if hasattr(plays, "move") else plays(frame, rng)

    def load(self) -> Any:
        """What the file calls `bot` or `move`, or else its only public function."""
        module = ModuleType(f"handed_in_{self.name}")
        sys.modules[module.__name__] = module  # dataclasses look their module up
        names = vars(module)
        exec(compile(self.source, f"{self.name}.py", "exec", dont_inherit=True), names)
        public = [
            value
            for name, value in names.items()
            if isinstance(value, FunctionType) and value.__globals__ is names and name[0] != "_"
        ]
        for found in names.get("bot"), names.get("move"), *(public if len(public) == 1 else ()):
            # A `bot` that was imported from Inglenook makes bots, and is not one.
            ours = getattr(found, "__module__", "") == described.__module__ and callable(found)
            if is_bot(found) and not isinstance(found, str) and not ours:
                return found
        raise IllegalMove("It has no function `move(frame, rng)`, and no object called `bot`.")


def read_bots(folder: Path) -> tuple[dict[str, FileBot], dict[str, str]]:
    """The bots by name, and why each other Python file is left out."""
    if not folder.is_dir():
        raise BadSetup(f"There is no folder of bots at {folder}.")
    bots, left_out = {}, {}
    for path in sorted(folder.glob("[!._]*.py")):
        try:
            bot = FileBot(path.stem, path.read_bytes())
            bot.load()
            if bot_name(bot) != bot.name:
                raise IllegalMove("Its name is too long, or has letters that cannot be shown.")
            bots[bot.name] = bot
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # sys.exit() too
            left_out[path.name] = described(error)
    return bots, left_out
