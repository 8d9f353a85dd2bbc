"""An invisible component that notices when a notebook's page has been reloaded."""

from __future__ import annotations

from collections.abc import Callable

from inglenook_apps.kit import assets
from inglenook_apps.widgets.panel_internals import BareComponent, run_held_callbacks


class ReloadWatcher(BareComponent):
    """Calls `on_reload` when a reloaded page connects, because it shows stale, saved output."""

    _esm = assets.read("static/belonging.js") + assets.read("static/greeter.js")

    def __init__(self, on_reload: Callable[[], None]) -> None:
        super().__init__(width=0, height=0, margin=0)
        self._on_reload = on_reload
        self._viewers: set[str] = set()
        self.on_msg(lambda event: self._welcome(event.data["viewer"]))

    def _welcome(self, viewer: str) -> None:
        run_held_callbacks(self)
        in_notebook = self.reconnect()
        self.send({"viewer": viewer})
        if in_notebook and viewer not in self._viewers:
            if self._viewers:
                self._on_reload()
            self._viewers.add(viewer)
