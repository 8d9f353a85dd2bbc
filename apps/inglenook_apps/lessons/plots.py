"""The figure that the lessons plot on."""

from typing import Any

from bokeh import plotting


def figure(**options: Any) -> Any:
    """Bokeh's `figure`, as wide as its box. It has no tools, so a swipe scrolls the page."""
    fitted: dict[str, Any] = {
        "sizing_mode": "stretch_width",
        "height": 280,
        "tools": "",
        "toolbar_location": None,
    }
    return plotting.figure(**(fitted | options))
