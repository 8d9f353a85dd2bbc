"""Show one Screen at a time, in a Bokeh document that is kept in sync with the page's copy."""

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
    """A Bokeh document that is kept in sync with its copy in the page.

    Every message carries `number`, so that late messages for a closed document can be ignored.
    """

    count = 0

    def __init__(self, view: Viewable, topic: str = "stage") -> None:
        Mirror.count += 1
        self.number = Mirror.count
        self.view, self.topic = view, topic
        self.document = Document()
        self._batch: list[DocumentPatchedEvent] | None = None
        with set_curdoc(self.document):
            self.root = view.get_root(self.document)
        self.document.add_root(self.root)
        item = {"doc": self.document.to_json(deferred=False), "root_id": self.root.id}
        self.document.on_change(self.changed)
        bus.send(f"{topic}.show", {"number": self.number, "item": item})

    def changed(self, event: DocumentChangedEvent) -> None:
        """Send a change to the page, unless the page made it."""
        if isinstance(event, DocumentPatchedEvent) and event.setter != PAGE:
            if self._batch is None:
                self._send(event)
            else:
                self._batch.append(event)

    @contextmanager
    def batched(self) -> Iterator[None]:
        """Send all changes made in this block as one message, so that they are painted together."""
        self._batch = []
        try:
            yield
        finally:
            batch, self._batch = self._batch, None
            if batch:
                self._send(*batch)

    def apply(self, patch: Any) -> None:
        """Apply a change that the page made."""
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

    `pressed` is an action that the player chose while Python loaded. It runs before the first draw.
    """
    global screen, mirror
    close()
    screen = new
    # A save of another game may be opened in this Screen.
    new.device.param.watch(lambda event: bus.send("stage.game", new.device.game.id), "table")
    new.device.param.watch(lambda event: _report_open_page(new.device), ["page", "past_move"])
    _report_open_page(new.device)
    for hook in _hooks:
        hook(new)
    if pressed:
        new.handle(pressed, {}, "early")
    mirror = Mirror(board_for(new.device.game)(new, scheme="system", connected=True))


def _report_open_page(device: Device) -> None:
    """Tell the browser whether its Back button has a page or the timeline to close."""
    bus.send("stage.page", bool(device.page) or device.past_move is not None)


@bus.handle("stage.back")
def back(_: object = None) -> None:
    """Close the open page or the timeline, for the browser's Back button."""
    if screen is not None:
        with screen.device.batching_redraws():
            screen.device.param.update(page="", past_move=None)
            screen.device.say()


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
