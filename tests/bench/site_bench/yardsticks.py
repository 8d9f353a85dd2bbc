"""Runs in the site's worker: the least that Panel can do for a click, and for a slider."""

import panel as pn
import param
from panel.custom import JSComponent

from inglenook_site.page import bus, stage


class Counter(JSComponent):
    clicks = param.Integer()

    _esm = """
    export function render({ model }) {
      const button = document.createElement("button");
      const show = () => (button.textContent = model.clicks);
      button.onclick = () => model.send_msg({});
      model.on("clicks", show);
      show();
      return button;
    }
    """

    def _handle_msg(self, data):
        self.clicks += 1


def line():
    from bokeh.plotting import figure  # late, as a board's page has no plots

    xs = list(range(11))
    plot = figure(width=400, height=300, y_range=(0, 100))
    source = plot.line(xs, xs).data_source
    slope = pn.widgets.IntSlider(label="Slope", end=10, value=1)
    pn.bind(lambda by: source.data.update(y=[by * x for x in xs]), slope, watch=True)
    return pn.Column(slope, plot)


def show(view):
    """In a document of its own, linked to the page as a board's or a lab's is."""
    bus.handle("yardstick.patch")(stage.Mirror(view, "yardstick").apply)
