"""Open and close a game's lab. It has its own Bokeh document, so the game stays open behind it."""

from typing import Any

from inglenook.games import find_game
from inglenook.markup import Content
from inglenook.messages import _
from inglenook_apps.kit.actions import act, action
from inglenook_apps.pages.screen import Screen
from inglenook_apps.pages.screen_part import ScreenPart, entry
from inglenook_apps.widgets.games import board_for
from inglenook_site.page import bus, stage

_lab: Any = None
_mirror: stage.Mirror | None = None


class LabEntry(ScreenPart):
    """The menu entry that opens the lab."""

    prefix = "lab"

    def menu(self) -> Content:
        if not board_for(self.device.game).has_lab(self.device.game):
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
    game = find_game(message["game"])
    _lab = board_for(game).lab(game, known)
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
        if _lab.simulation:
            _lab.simulation.halt()
        _mirror.close()
    _lab = _mirror = None
