"""Runs a bot's file, from the folder into which its hand-in was written."""

from __future__ import annotations

import os
import random
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from traceback import StackSummary, TracebackException
from types import ModuleType

from inglenook.bots.playing import describe_error
from inglenook.errors import IllegalMove
from inglenook.experiments.processes.bot_finding import find_bot
from inglenook.experiments.processes.limits import BotFailed
from inglenook.game import Strategy

_MODULE = "handed_in"
_MAX_TRACEBACK = 4000  # characters


class BotFile:
    """The file `main`, in the folder `root` that holds one student's files."""

    def __init__(self, root: str, main: str) -> None:
        self._root, self._path = root + os.sep, Path(root, main)
        self.folder = self._path.parent
        self.import_path = [str(each) for each in self._path.parents if each.is_relative_to(root)]
        self._source = self._path.read_bytes()
        self._uses_numpy = b"numpy" in self._source or any(
            b"numpy" in each.read_bytes() for each in Path(root).rglob("*.py") if each.is_file()
        )
        self._not_own = set(sys.modules)

    def load(self, seed: int) -> Strategy:
        """Run the file anew, with the global generators seeded, and return its bot."""
        random.seed(seed)
        if self._uses_numpy:
            with suppress(ImportError):
                import_module("numpy.random").seed(random.getrandbits(32))
        module = sys.modules[_MODULE] = ModuleType(_MODULE)  # dataclasses look their module up
        # As a package, so that `from . import helper` works too.
        module.__file__, module.__path__ = str(self._path), [str(self.folder)]
        module.__package__ = _MODULE
        exec(compile(self._source, self._path, "exec", dont_inherit=True), vars(module))
        return find_bot(module)

    def remove_modules(self) -> dict[str, ModuleType]:
        """Take the student's own modules out of `sys.modules`, and return them."""
        own = {}
        for name in sys.modules.keys() - self._not_own:
            names = getattr(sys.modules[name], "__dict__", {})
            place = names.get("__file__") or next(iter(names.get("__path__") or [""]), "")
            if str(place).startswith(self._root):
                own[name] = sys.modules.pop(name)
            else:
                self._not_own.add(name)
        return own

    def failure(self, error: BaseException) -> BotFailed:
        """Describe an error, with a traceback of the student's own lines."""
        report = TracebackException.from_exception(error)
        own = [call for call in report.stack if call.filename.startswith(self._root)]
        report.stack = StackSummary.from_list(own)
        cause = describe_error(error)
        if isinstance(error, EOFError) and "reading a line" in cause:
            cause = f"It called input(), and nobody is there to type. {cause}"
        text = "".join(report.format()) if own or not isinstance(error, IllegalMove) else ""
        return BotFailed(self.shorten(cause), self.shorten(text)[-_MAX_TRACEBACK:])

    def shorten(self, text: str) -> str:
        """Take the temporary folder out of any paths, so that each run gives the same text."""
        return text.replace(self._root, "")
