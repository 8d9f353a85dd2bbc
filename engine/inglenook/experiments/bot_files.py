"""Reads a folder of bots that were handed in as one Python file each."""

from __future__ import annotations

import random
import re
import sys
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from inglenook.bots.isolation import Isolation, global_state_restored
from inglenook.bots.playing import describe_error
from inglenook.errors import BadSetup, IllegalMove
from inglenook.experiments.bot_finding import find_bot
from inglenook.frame import Frame
from inglenook.game import Choice, Strategy
from inglenook.table.bot_types import bot_name

# Notepad adds ".txt", and a hidden extension is often typed a second time.
_PYTHON_FILE = re.compile(r"(?is)(.+?)(?:\.py)+(?:\.txt)?")
_SYSTEM_FILES = {"__pycache__", "__macosx", "thumbs.db", "desktop.ini"}


@dataclass
class FileBot:
    """A bot that holds its file's source, so a worker needs no file. Each copy runs it anew."""

    name: str
    source: bytes = field(repr=False)
    _strategy: Strategy | None = None

    def __call__(self, frame: Frame[Any], rng: random.Random) -> Choice:
        if self._strategy is None:
            self._strategy = self.load()
        return self._strategy(frame, rng)

    def load(self) -> Strategy:
        """Run the file, and return the bot that it defines."""
        if b"numpy" in self.source:  # `Isolation` cannot seed it before its first import
            with suppress(ImportError):
                import_module("numpy.random").seed(random.getrandbits(32))
        module = ModuleType(f"handed_in_{self.name}")
        sys.modules[module.__name__] = module  # dataclasses look their module up
        exec(compile(self.source, f"{self.name}.py", "exec", dont_inherit=True), vars(module))
        return find_bot(module)


def read_bots(folder: Path) -> tuple[dict[str, FileBot], dict[str, str]]:
    """The folder's bots by name, and the reason why each other file or folder is left out."""
    if not folder.is_dir():
        raise BadSetup(f"There is no folder of bots at {folder}.")
    bots: dict[str, FileBot] = {}
    files: dict[str, str] = {}  # by bot
    left_out = {}
    for path in sorted(folder.iterdir(), key=lambda path: (path.suffix != ".py", path.name)):
        if _is_system_file(path.name):
            continue
        try:
            bot = _read_bot(path)
            if bot.name in bots:
                raise IllegalMove(f"{files[bot.name]} already plays as {bot.name}. Keep only one.")
            with global_state_restored():
                Isolation(bot.name).call(bot.load)
            bots[bot.name], files[bot.name] = bot, path.name
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # sys.exit() too
            left_out[path.name] = describe_error(error)
    return dict(sorted(bots.items())), dict(sorted(left_out.items()))


def _is_system_file(name: str) -> bool:
    """Whether an operating system or a tool made it, and not a student."""
    hidden = name.startswith(".") and not _PYTHON_FILE.fullmatch(name)
    return hidden or name.startswith("._") or name.lower() in _SYSTEM_FILES


def _read_bot(path: Path) -> FileBot:
    """The bot in this file, not yet run. IllegalMove says why it cannot be one."""
    if path.is_dir():
        raise IllegalMove("It is a folder. Move its bot up beside the others, as one .py file.")
    if path.suffix.lower() == ".ipynb":
        raise IllegalMove("It is a notebook. Copy its bot into a .py file.")
    if path.suffix.lower() == ".zip":
        raise IllegalMove("It is a zip file. Unpack its bot beside the others, as one .py file.")
    if not (named := _PYTHON_FILE.fullmatch(path.name)) or not path.is_file():
        raise IllegalMove("It is not a Python file. A bot's file name ends in .py.")
    if path.name[0] in "._":
        raise IllegalMove(f"Its name starts with {path.name[0]!r}. Rename it if it should play.")
    bot = FileBot(named[1], path.read_bytes())
    if bot.source.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        raise IllegalMove("It is saved as UTF-16, which Python cannot run. Save it as UTF-8.")
    if bot_name(bot) != bot.name:
        raise IllegalMove("Its name is too long, or has letters that cannot be shown.")
    return bot
