"""Records each game of a tournament as it ends, so that a run that stops can go on."""

from __future__ import annotations

import json
from collections import Counter
from pathlib import Path
from typing import Any

from inglenook.errors import BadSetup
from inglenook.experiments.matches import Played
from inglenook.experiments.processes.limits import MAX_OUTPUT
from inglenook.messages import listed

_FORMAT = "inglenook-journal-1"


class Journal:
    """The results so far. With a `path` they are kept there too, as a line of JSON each."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._printed: Counter[str] = Counter()
        self._length = 0  # of the file's whole lines
        self.settings: dict[str, Any] = {}
        self.trials: dict[str, Played] = {}  # by bot
        self.matches: dict[int, Played] = {}  # by number
        if path and path.exists():
            try:
                self._read(path)
            except (ValueError, KeyError, TypeError, AttributeError):
                raise BadSetup(f"{path} is damaged, or is not a tournament's journal.") from None

    def _read(self, path: Path) -> None:
        with path.open("rb") as file:
            for line in file:
                if self.settings and not line.endswith(b"\n"):  # the run ended in this line
                    break
                entry = json.loads(line)
                if not self.settings:
                    self.settings = entry[_FORMAT]
                elif "trial" in entry:
                    self.trials[entry["trial"]] = Played(**entry["played"])
                else:
                    self.matches[entry["match"]] = Played(**entry["played"])
                self._length += len(line)

    def begin(self, settings: dict[str, Any]) -> None:
        """Record the settings, or raise BadSetup if they are not those of the earlier run."""
        settings = json.loads(json.dumps(settings))
        if not self.settings:
            self._write({_FORMAT: settings})
            return
        then = self.settings
        if changed := [key for key in then | settings if then.get(key) != settings.get(key)]:
            raise BadSetup(
                f"The run in {self._path} cannot go on, because it differed in "
                f"{listed(changed[:6])}. Give the same bots and settings, or start a new run."
            )
        assert self._path
        with self._path.open("r+b") as file:
            file.truncate(self._length)

    def add_trial(self, name: str, played: Played) -> None:
        self.trials[name] = played
        self._write({"trial": name, "played": vars(played)})

    def add_match(self, number: int, played: Played) -> None:
        for name, text in played.output.items():  # or a talkative bot would fill the disk
            played.output[name] = text[: max(0, MAX_OUTPUT + 1 - self._printed[name])]
            self._printed[name] += len(text)
        self.matches[number] = played
        self._write({"match": number, "played": vars(played)})

    def _write(self, entry: dict[str, Any]) -> None:
        if self._path:
            with self._path.open("ab") as file:
                file.write(json.dumps(entry, default=str).encode() + b"\n")
