"""The game on show: one Screen, in a Bokeh document that is linked to the page's copy of it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from bokeh.document import Document
from bokeh.document.events import DocumentChangedEvent, DocumentPatchedEvent
from panel.io.state import set_curdoc
from panel.viewable import Viewable

from inglenook_apps.device.device import Device
from inglenook_apps.pages.screen import Screen
from inglenook_apps.widgets.games import board_for
from inglenook_apps.widgets.panel_internals import forget
from inglenook_site.page import bus
from inglenook_site.page.bokeh_internals import patch_for

PAGE: Any = "page"  # marks the changes that the page made, which need no echo

screen: Screen | None = None
_hooks: list[Callable[[Screen], object]] = []
mirror: "Mirror | None" = None


class Mirror:
    """Keeps the page's copy of a document in step. `number` tells its messages from late ones."""

    count = 0

    def __init__(self, view: Viewable, topic: str = "stage") -> None:
        Mirror.count += 1
        self.number = Mirror.count
        self.view, self.topic = view, topic
        self.document = Document()
        self._held: list[DocumentPatchedEvent] | None = None
        with set_curdoc(self.document):
            self.root = view.get_root(self.document)
        self.document.add_root(self.root)
        item = {"doc": self.document.to_json(deferred=False), "root_id": self.root.id}
        self.document.on_change(self.changed)
        bus.send(f"{topic}.show", {"number": self.number, "item": item})

    def changed(self, event: DocumentChangedEvent) -> None:
        if isinstance(event, DocumentPatchedEvent) and event.setter != PAGE:
            if self._held is None:
                self._send(event)
            else:
                self._held.append(event)

    @contextmanager
    def holding(self) -> Iterator[None]:
        """What changes inside reaches the page in one message, and so in one frame."""
        self._held = []
        try:
            yield
        finally:
            held, self._held = self._held, None
            if held:
                self._send(*held)

    def apply(self, patch: Any) -> None:
        with set_curdoc(self.document):
            self.document.apply_json_patch(patch, setter=PAGE)

    def close(self) -> None:
        self.document.remove_on_change(self.changed)
        forget(self.view, self.root)
        self.document.clear()

    def _send(self, *events: DocumentPatchedEvent) -> None:
        bus.send(f"{self.topic}.patch", {"number": self.number, "patch": patch_for(*events)})


def on_show(hook: Callable[[Screen], object]) -> Callable[[Screen], object]:
    """Call the decorated function with each new Screen, before it is first drawn."""
    _hooks.append(hook)
    return hook


def show(new: Screen, pressed: str = "") -> None:
    """Put a Screen on the page, and close the one that was there.

    `pressed` is an action that has waited for Python, and is carried out before anything is drawn.
    """
    global screen, mirror
    close()
    screen = new
    # A save of another game may be opened in this Screen.
    new.device.param.watch(lambda event: bus.send("stage.game", new.device.game.id), "table")
    new.device.param.watch(lambda event: _tell_of_page(new.device), ["page", "looking"])
    _tell_of_page(new.device)
    for hook in _hooks:
        hook(new)
    if pressed:
        new.handle(pressed, {}, "early")
    mirror = Mirror(board_for(new.device.game)(new, scheme="system", connected=True))


def _tell_of_page(device: Device) -> None:
    bus.send("stage.page", bool(device.page) or device.looking is not None)


@bus.handle("stage.back")
def back(_: object = None) -> None:
    """The browser's Back, while a page or the timeline is open."""
    if screen is not None:
        with screen.device.changing():
            screen.device.param.update(page="", looking=None)


@bus.handle("stage.close")
def close(_: object = None) -> None:
    global screen, mirror
    if mirror is not None:
        mirror.close()
    if screen is not None:
        screen.close()
    screen = mirror = None


@bus.handle("stage.open")
def open_game(message: dict[str, str]) -> None:
    show(Screen.of_host(Device(message["game"])))


@bus.handle("stage.patch")
def patch(message: dict[str, Any]) -> None:
    if mirror is not None and message["number"] == mirror.number:
        mirror.apply(message["patch"])
