"""The colours and layout helpers of labs. They follow the light or dark page around them."""

from typing import Any

import panel as pn
import param
from panel.custom import JSComponent

from inglenook_apps.kit import assets

# Each can be told from the others, on a light page and on a dark one.
COLOURS = ("#c9602c", "#3585bd", "#8a6cc4")
HATCHES = (" ", "/", ".")
LOSS_TO_GAIN = ("#e08148", "#eba678", "#f4ccb0", "#ece7df", "#bfdaec", "#8dbfe0", "#5ca3d2")
PLOT: dict[str, Any] = {
    "sizing_mode": "stretch_width",
    "min_border_right": 16,
    "tools": "hover",
    "toolbar_location": None,
    "background_fill_color": None,
    "border_fill_color": None,
    "outline_line_color": None,
}
LEGEND = ".bk-label { color: var(--lab-ink) !important; }"
SHEET = assets.read("labs/lab.css")


def words(html: str = "") -> pn.widgets.StaticText:
    """A widget for HTML from `markup.h`. A pane would ask a CDN for styles when updated."""
    return pn.widgets.StaticText(
        value=html, sizing_mode="stretch_width", margin=0, stylesheets=[SHEET]
    )


class Caption(JSComponent):
    """HTML that changes often. Updating a stock widget would lay out every plot again."""

    html = param.String()

    _esm = """
    export function render({ model, el }) {
      const show = () => (el.innerHTML = model.html);
      model.on("html", show);
      show();
    }
    """

    def __init__(self) -> None:
        super().__init__(sizing_mode="stretch_width", margin=0, stylesheets=[SHEET])  # type: ignore[no-untyped-call]


def grid(*parts: Any, least: int, gap: int = 24) -> pn.Column:
    """As many columns as fit, none narrower than `least` pixels."""
    styles = {
        "display": "grid",
        "grid-template-columns": f"repeat(auto-fit, minmax(min(100%, {least}px), 1fr))",
        "gap": f"8px {gap}px",
        "align-content": "start",
    }
    return pn.Column(*parts, styles=styles, sizing_mode="stretch_width", margin=0)


def card(*parts: Any) -> pn.Column:
    return pn.Column(
        *parts, css_classes=["card"], stylesheets=[SHEET], sizing_mode="stretch_width", margin=0
    )
