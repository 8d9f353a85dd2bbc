"""Open a game's lab, move each of its controls, and run its comparison."""

import asyncio
from typing import Any

from bokeh.document import Document
from panel.widgets.base import Widget

from inglenook import Frame
from inglenook_apps.labs.layout import Lab
from inglenook_site.own.board_trial import board_class, raising_logged_errors
from inglenook_site.own.game_files import GameFile
from inglenook_site.own.mistakes import mistake_in, reporting_mistakes


def explore(file: GameFile, frame: Frame[Any]) -> int:
    """Try the lab from the lobby and from this frame, and return how many settings were tried."""
    make, tried = board_class(file).lab, 0
    doing = "This was met in the lab."
    with reporting_mistakes(file.path, doing, make), raising_logged_errors() as check:
        for start in frame, None:
            if not isinstance(lab := make(file.game, start), Lab):
                raise mistake_in(make, file.path, f"lab must return a Lab, not {lab!r:.80}.")
            root: Any = lab
            root.get_root(Document())
        for widget in root.select(Widget):
            for value in _settings_of(widget):
                widget.value = value
                tried += 1
        if simulation := lab.simulation:
            simulation.games.value = 2
            asyncio.run(simulation.run())
            for measure in simulation.measures:
                simulation.measure.value = measure
        check()
    return tried


def _settings_of(widget: Any) -> list[object]:
    """A control's extremes, and then the value that it has now."""
    if isinstance(now := widget.value, bool) and not hasattr(widget, "clicks"):
        return [not now, now]
    if (choices := getattr(widget, "values", None)) and now in choices:
        return [choices[0], choices[-1], now]
    ends = [getattr(widget, end, None) for end in ("start", "end")]
    return [*ends, now] if all(isinstance(each, int | float) for each in (*ends, now)) else []
