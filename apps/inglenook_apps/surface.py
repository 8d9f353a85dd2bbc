"""The one Panel component on the page. Python writes HTML; the browser morphs it into place."""

from __future__ import annotations

from typing import Any

import param
from panel.custom import JSComponent
from panel.viewable import Child

from inglenook_apps import assets


class Surface(JSComponent):
    html = param.String()
    css = param.String()
    chart = Child(default=None, allow_None=True)

    _esm = "".join(assets.read(f"static/{name}.js") for name in ("abridge", "morph", "surface"))
    _render_policy = "manual"  # a new chart must not rebuild the page around it

    def __init__(self) -> None:
        super().__init__(sizing_mode="stretch_width", margin=0)  # type: ignore[no-untyped-call]
        self._design = None  # type: ignore[assignment]

    def _process_param_change(self, params: dict[str, Any]) -> dict[str, Any]:
        # Panel's own stylesheets and theme go unused here, and it would ask a CDN for them.
        wanted = {name: value for name, value in params.items() if name != "stylesheets"}
        return dict(super()._process_param_change(wanted))  # type: ignore[no-untyped-call]

    def tell(self, do: str, **details: Any) -> None:
        """Have the browser do what only it can: "download", "print" or "copy"."""
        self._send_msg({"do": do, **details})
