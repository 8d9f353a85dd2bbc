"""A lab's page: its controls, its charts and its simulation."""

from collections.abc import Callable, Sequence
from typing import Any

import panel as pn

from inglenook.languages import current_language
from inglenook.markup import h
from inglenook_apps.kit.language import language_attributes
from inglenook_apps.kit.slider_names import SliderNames
from inglenook_apps.labs.simulation import Simulation
from inglenook_apps.labs.style import SHEET, card, grid, words


class Lab(pn.Column):
    """A lab's page.

    Args:
        title: Its heading.
        question: A sentence on what it can answer.
        controls: Panel widgets, such as sliders.
        charts: Each is a `Bars`, a `HeatMap`, or anything else that Panel can show.
        draw: Updates the charts. Bind it to the controls with `pn.bind(…, watch=True)`. It is
            called once at the start.
        simulation: The comparison of two settings of a ruling, below the charts.
    """

    def __init__(
        self,
        title: str,
        question: str,
        controls: Sequence[Any] = (),
        charts: Sequence[pn.viewable.Viewer] = (),
        draw: Callable[..., object] | None = None,
        simulation: Simulation | None = None,
    ) -> None:
        cards = [card(grid(*controls, least=130, gap=16))] if controls else []
        cards += map(card, charts)
        super().__init__(
            words(
                h("h1", title, lang=current_language()) + h("p", question, lang=current_language())
            ),
            *([grid(*cards, least=320, gap=16)] if cards else ()),
            *([simulation] if simulation else ()),
            SliderNames(),
            styles={"direction": language_attributes()["dir"]},
            css_classes=["lab"],
            stylesheets=[SHEET],
            sizing_mode="stretch_width",
        )
        self.charts, self.simulation = charts, simulation
        for widget in self.select(pn.widgets.Widget):  # type: ignore[no-untyped-call,unused-ignore]
            widget.param.update(width=None, sizing_mode="stretch_width", margin=0)
            widget.stylesheets = [SHEET]
        if draw:
            draw()


def group(title: str, *controls: Any) -> pn.Column:
    """Controls that belong together, one above another."""
    heading = words(h("h3", title))
    return pn.Column(heading, *controls, sizing_mode="stretch_width", margin=0)
