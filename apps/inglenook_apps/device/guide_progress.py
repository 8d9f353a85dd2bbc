"""Whether the guide is running. It is stored in the drafts, so that it survives a reload."""

from typing import Any

from inglenook_apps.device.drafts import Drafts

_FORM = "kept/guide"
GUIDED_DRAFTS: dict[str, Any] = {
    _FORM: {"running": True}
}  # the drafts that a guided table begins with


class GuideProgress:
    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts
        self.card: tuple[str, ...] = ()  # the title and words that are being read aloud

    @property
    def running(self) -> bool:
        return bool(self._drafts.of(_FORM).get("running"))

    @property
    def hidden(self) -> bool:
        """Whether it has been skipped at this device."""
        return bool(self._drafts.of(_FORM).get("hidden"))

    def set(self, *, running: bool, hidden: bool = False) -> None:
        self._drafts.replace(_FORM, {"running": running, "hidden": hidden})

    def follow(self, running: bool, card: tuple[str, ...]) -> None:
        """On a guest's device, copy the guide's state from the host."""
        self.card = card
        if running != self.running:
            self.set(running=running)
