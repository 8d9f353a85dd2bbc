"""`plot` and `dataframe`, which show results in a notebook."""

from importlib import import_module
from typing import Any

import panel as pn

from inglenook.errors import BadSetup, brief
from inglenook.experiments.standings import HeadToHead, Tournament
from inglenook_apps.labs.style import SHEET
from inglenook_apps.results import figures
from inglenook_apps.widgets.notebook import load_panel


class Plot(pn.Column):
    """A Panel layout that holds a Bokeh `figure`, in the colours of the page around it."""

    def __init__(self, figure: Any) -> None:
        picture = pn.pane.Bokeh(figure, sizing_mode="stretch_width", margin=0)
        looks = {"css_classes": ["lab"], "stylesheets": [SHEET], "max_width": 720}
        super().__init__(picture, sizing_mode="stretch_width", margin=0, **looks)
        if pn.config.theme == "dark":  # Panel's bare dark theme sets no text colour
            self.styles = {"--lab-ink": "var(--background-text-color, #efe6d8)"}
        self.figure = figure


def plot(results: Any) -> Plot:
    """Plot a tournament's standings or its matrix, a payoff matrix, or a comparison."""
    results = results.standings if isinstance(results, Tournament) else results
    if _is_matrix(results):
        title = "Head to head" if isinstance(results, HeadToHead) else "Payoffs"
        figure = figures.matrix_figure(results, title)
    elif _has_columns(results, "column", "difference", "low", "high"):
        figure = figures.comparison_figure(results)
    elif _has_columns(results, "bot", "score", "low", "high", "forfeits"):
        figure = figures.standings_figure(results)
    else:
        raise BadSetup(f"plot takes standings, a matrix or a comparison, not {brief(results)}.")
    load_panel()
    return Plot(figure)


def dataframe(results: Any) -> Any:
    """A matrix with its labels, or a list of rows, as a pandas DataFrame."""
    try:
        pandas = import_module("pandas")
    except ModuleNotFoundError as error:  # as in the browser
        advice = "dataframe needs pandas, which is not installed here. Rows have to_csv()."
        raise ModuleNotFoundError(advice, name="pandas") from error
    if _is_matrix(results):
        return pandas.DataFrame(results.values, results.rows, results.columns, dtype=float)
    return pandas.DataFrame(results.standings if isinstance(results, Tournament) else results)


def _is_matrix(results: object) -> bool:
    return all(hasattr(results, name) for name in ("rows", "columns", "values"))


def _has_columns(rows: object, *names: str) -> bool:
    first = rows[0] if isinstance(rows, list) and rows else None
    return isinstance(first, dict) and first.keys() >= set(names)
