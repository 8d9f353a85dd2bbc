"""A board beside a plot that follows it.

Run it with `panel serve examples/dashboard.py`. Each visitor gets a game of their own.
"""

import panel as pn
from bokeh.plotting import figure

from inglenook_apps import controls, play

WRAP = ":host { flex-wrap: wrap; min-width: 0 !important; }"  # one column on a phone

board = play("dance", players=["Ann", "Bo"], bots={"p2": "easy"}, min_width=340)


def plot_distance(table):
    moves = list(range(table.move_count + 1))
    distances = [table.frame(at=move).view.distance for move in moves]
    plot = figure(
        title="How far apart they stand",
        x_axis_label="Move",
        y_axis_label="Distance",
        tooltips=[("Move", "@x"), ("Distance", "@y")],
        toolbar_location=None,
        width=320,
        height=240,
    )
    plot.line(moves, distances, line_width=2, color="#a8431f")
    plot.scatter(moves, distances, size=7, color="#a8431f")
    return plot


count = pn.bind("### Moves so far: {}".format, board.param.moves)
beside = pn.Column(count, pn.bind(plot_distance, board), controls(board, "p1"), width=340)
page = pn.Row(board, beside, stylesheets=[WRAP], sizing_mode="stretch_width")
page.servable("DANCE")
