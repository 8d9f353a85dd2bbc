"""Open and close a game's lab. It has its own Bokeh document, so the game stays open behind it."""

from importlib import import_module
from typing import Any

from inglenook import GAMES
from inglenook.markup import Content
from inglenook.messages import _
from inglenook_apps.kit.actions import act, action
from inglenook_apps.pages.screen import Screen
from inglenook_apps.pages.screen_part import ScreenPart, entry
from inglenook_site.page import bus, stage

_lab: Any = None
_mirror: stage.Mirror | None = None


class LabEntry(ScreenPart):
    """The menu entry that opens the lab."""

    prefix = "lab"

    def menu(self) -> Content:
        if self.device.game.id not in GAMES:
            return None
        return entry(_("Lab"), _("Explore the odds from here"), act(self.on_open))

    @action
    def on_open(self) -> None:
        self.device.open_page("")
        bus.send("lab.go", self.device.game.id)


@stage.on_show
def add_entry(screen: Screen) -> None:
    screen.add(LabEntry(screen.device))


@bus.handle("lab.open")
def open_lab(message: dict[str, Any]) -> None:
    """Open a lab. With `from_game`, it starts from the position that the player can see."""
    global _lab, _mirror
    close()
    frame = stage.screen.device.frame if stage.screen and message["from_game"] else None
    known = frame if frame and frame.game == message["game"] else None
    # Imported here, because the labs come in a pack of their own.
    _lab = import_module("inglenook_apps.labs.lookup").lab_for(message["game"], known)
    _mirror = stage.Mirror(_lab, "lab")


@bus.handle("lab.patch")
def patch(message: dict[str, Any]) -> None:
    """Apply a change that the page made to the lab's document, such as a slider's value."""
    if _mirror is not None and message["number"] == _mirror.number:
        with _mirror.batched():
            _mirror.apply(message["patch"])


@bus.handle("lab.close")
def close(_: object = None) -> None:
    global _lab, _mirror
    if _mirror is not None:
        _lab.simulation.halt()
        _mirror.close()
    _lab = _mirror = None
