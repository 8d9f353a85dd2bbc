"""Runs in Pyodide at build time: starts the lessons' kernel, and prints the files read."""

import contextlib
import importlib
import json
import sys
from collections.abc import Callable

CELL = """
import panel as pn
from bokeh.plotting import figure

pn.extension()
chart = figure()
chart.line([0, 1], [0, 1], legend_label="line")
pn.Row(pn.widgets.IntSlider(), pn.bind(lambda: chart)).get_root()
"""


def rehearse(preloaded: list[str], wanted: list[str], opened: Callable[[], str]) -> None:
    sys.path.append("/work/site-packages")
    for module in preloaded:
        importlib.import_module(module)
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__  # the kernel takes them over
    for module in wanted:
        with contextlib.suppress(ImportError):  # some are only for JupyterLab
            importlib.import_module(module)
    shell = sys.modules["pyodide_kernel"].ipython_shell
    shell.send_comm = lambda *message: None
    shell.kernel._parent_header = {}
    shell.run_cell(CELL).raise_error()
    print(json.dumps(opened().splitlines()))
