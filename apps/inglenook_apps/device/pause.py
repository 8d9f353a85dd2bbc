"""Whether the table is paused. It is stored in the drafts, so that it survives a reload."""

from time import time
from typing import Any

from inglenook_apps.device.drafts import Drafts

_FORM = "kept/pause"


class Pause:
    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts

    @property
    def on(self) -> bool:
        return bool(self._seconds("since"))

    @property
    def drafts(self) -> dict[str, dict[str, Any]]:
        """The drafts to store so that a reload stays paused. Empty if not paused."""
        return {_FORM: self._drafts.of(_FORM)} if self.on else {}

    def set(self, on: bool) -> None:
        if on and not self.on:
            self._drafts.put(_FORM, "since", time())
        elif self.on and not on:
            self._drafts.replace(_FORM, {"lost": time() - self.clock()})

    def clock(self) -> float:
        """Seconds on a clock that stands still during each pause."""
        return (self._seconds("since") or time()) - self._seconds("lost")

    def _seconds(self, name: str) -> float:
        value = self._drafts.of(_FORM).get(name)
        return value if isinstance(value, int | float) else 0
