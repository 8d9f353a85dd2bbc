"""Every use of a private name of Panel. tests/apps/test_panel_internals.py guards each."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import Any

import panel as pn
import param
from panel.custom import JSComponent
from panel.io.state import state
from panel.viewable import Viewable

_AS_TALL_AS_ITS_PLACE = ("stretch_height", "stretch_both")
_SCROLLS = ":host { overflow: auto; }"


class BareComponent(JSComponent):
    """A component that brings all its own styles, and is never rebuilt around a new child."""

    scheme = param.String(doc='"dark", "system", or blank to go by Panel and the page around it.')

    _render_policy = "manual"
    _design: Any = None

    def __init__(self, **params: Any) -> None:
        self._unsent: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}  # for each view
        super().__init__(**params)  # type: ignore[no-untyped-call]

    def _update_design(self, *_: Any, **__: Any) -> None:
        """Do nothing. Panel's version imports its indicators and a dozen of Bokeh's modules."""

    def _process_param_change(self, params: dict[str, Any]) -> dict[str, Any]:
        # Panel's own stylesheets and theme go unused here, and it would ask a CDN for them.
        wanted = {name: value for name, value in params.items() if name != "stylesheets"}
        if wanted.get("scheme") == "" and pn.config.theme == "dark":
            wanted["scheme"] = "dark"
        own = {}
        if params.keys() & {"stylesheets", "height", "max_height", "sizing_mode"}:
            bounded = self.height or self.max_height or self.sizing_mode in _AS_TALL_AS_ITS_PLACE
            own["stylesheets"] = [*([_SCROLLS] if bounded else []), *self.stylesheets]
        return {**super()._process_param_change(wanted), **own}  # type: ignore[no-untyped-call]

    def _apply_update(self, events: Any, msg: dict[str, Any], model: Any, ref: str) -> bool:
        if ref not in state._views or not model._property_values:  # its session has ended
            return True
        old_events, old_msg = self._unsent.pop(ref, ({}, {}))
        events, msg = old_events | events, old_msg | msg
        # Until a notebook's page has opened its comm, Panel warns, or sends later and out of order.
        if (comm := state._views[ref][3]) and not comm._comm:
            self._unsent[ref] = events, msg
            return True
        return super()._apply_update(events, msg, model, ref)

    def reconnect(self) -> bool:
        """Announce the comm to the notebook page that is calling, since a reload forgets it.

        Returns whether the caller is a notebook.
        """
        calling = list(_calling_notebook(self))
        for ref, model, _, comm in calling:
            comm._comm.open()
            if ref in self._unsent:
                self._apply_update({}, {}, model, ref)
        return bool(calling)

    def send(self, message: dict[str, Any]) -> None:
        self._send_msg(message)


def run_held_callbacks(view: Viewable) -> None:
    """Run the callbacks of widgets that changed just before this message from a notebook.

    Panel holds them to the end of the batch, and drops them if anything is sent back sooner.
    """
    for _, _, doc, _ in _calling_notebook(view):
        if held := doc.callbacks.hold_value:
            doc.unhold()
            doc.hold(held)


def _calling_notebook(view: Viewable) -> Iterator[tuple[str, Any, Any, Any]]:
    for ref, (model, _) in view._models.copy().items():
        _, _, doc, comm = state._views.get(ref, (None,) * 4)
        if doc is state.curdoc and comm and comm._comm:
            yield ref, model, doc, comm


def extension_loaded() -> bool:
    return bool(pn.extension._loaded)


def forget(view: Viewable, root: Any) -> None:
    """Undo `view.get_root`."""
    view._cleanup(root)
    state._views.pop(root.id, None)


def drop_javascript_objects() -> None:
    """Delete Panel's JavaScript objects, which are unused here and would break a snapshot."""
    for name in ("JSON", "XMLHttpRequest", "_dict_converter"):
        delattr(sys.modules["panel.io.pyodide"], name)
