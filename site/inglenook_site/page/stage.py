"""The game on show: one Shell, in a Bokeh document that is linked to the page's copy of it."""

from collections.abc import Callable
from typing import Any

from bokeh.core.serialization import Serializer
from bokeh.document import Document
from bokeh.document.events import DocumentChangedEvent, DocumentPatchedEvent
from panel.io.state import set_curdoc, state
from panel.viewable import Viewable

from inglenook_apps.shell import Shell
from inglenook_site.page import bus

PAGE: Any = "page"  # marks the changes that the page made, which need no echo

shell: Shell | None = None
_hooks: list[Callable[[Shell], object]] = []
link: "Link | None" = None


class Link:
    """Keeps the page's copy of a document in step. `number` tells its messages from late ones."""

    count = 0

    def __init__(self, view: Viewable) -> None:
        Link.count += 1
        self.number = Link.count
        self.view = view
        self.document = Document()
        with set_curdoc(self.document):
            self.root = view.get_root(self.document)
        self.document.add_root(self.root)
        item = {"doc": self.document.to_json(deferred=False), "root_id": self.root.id}
        self.document.on_change(self.changed)
        bus.send("stage.show", {"number": self.number, "item": item})

    def changed(self, event: DocumentChangedEvent) -> None:
        if isinstance(event, DocumentPatchedEvent) and event.setter != PAGE:
            models = self.document.models
            serializer = Serializer(references=models.synced_references, deferred=False)
            patch = {"events": serializer.encode([event])}
            models.flush_synced(lambda model: not serializer.has_ref(model))
            bus.send("stage.patch", {"number": self.number, "patch": patch})

    def apply(self, patch: Any) -> None:
        with set_curdoc(self.document):
            self.document.apply_json_patch(patch, setter=PAGE)

    def close(self) -> None:
        self.document.remove_on_change(self.changed)
        self.view._cleanup(self.root)
        state._views.pop(self.root.id, None)
        self.document.clear()


def on_show(hook: Callable[[Shell], object]) -> Callable[[Shell], object]:
    """Call the decorated function with each new Shell, before it is first drawn."""
    _hooks.append(hook)
    return hook


def show(new: Shell) -> None:
    """Put a Shell on the page, and close the one that was there."""
    global shell, link
    close()
    shell = new
    # A save of another game may be opened in this Shell.
    new.param.watch(lambda event: bus.send("stage.game", new.game.id), "table")
    for hook in _hooks:
        hook(new)
    link = Link(new.__panel__())


@bus.handle("stage.close")
def close(_: object = None) -> None:
    global shell, link
    if link is not None:
        link.close()
    if shell is not None:
        shell.close()
    shell = link = None


@bus.handle("stage.open")
def open_game(message: dict[str, str]) -> None:
    show(Shell(message["game"]))


@bus.handle("stage.patch")
def patch(message: dict[str, Any]) -> None:
    if link is not None and message["number"] == link.number:
        link.apply(message["patch"])
