"""Turns a handed-in notebook into a Python file that defines its bot."""

from __future__ import annotations

import ast
import json
import re

from inglenook.experiments.hand_ins.archives import BadHandIn

_MAGIC = re.compile(r"(?m)^([ \t]*)(?:%%?[a-z]|![a-z]).*")
_EXPERIMENTS = {"tournament", "simulate", "compare", "selfplay"}
_DISPLAYS = {"inglenook_apps", "matplotlib", "panel", "bokeh", "IPython", "piplite", "micropip"}


def notebook_source(name: str, data: bytes) -> str:
    """The code cells, less the statements that run experiments or show their results.

    A bot's file runs again for every game, and the notebook's own tournaments must not.
    """
    try:
        cells = [c for c in json.loads(data)["cells"] if c["cell_type"] == "code"]
        sources = ["".join(cell["source"]) for cell in cells]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BadHandIn(f"{name} is damaged, or is not a notebook.") from None
    dropped: set[str] = set()  # the names that the dropped statements would have defined
    return "".join(
        f"# Code cell {number}\n{_kept(source, dropped)}\n"
        for number, source in enumerate(sources, 1)
    )


def _kept(cell: str, dropped: set[str]) -> str:
    try:
        statements = ast.parse(cell)
    except (SyntaxError, ValueError, RecursionError):
        cell = _MAGIC.sub(r"\1pass", cell)
        try:
            statements = ast.parse(cell)
        except (SyntaxError, ValueError, RecursionError):
            # A broken cell never ran. If it is the bot's, its author needs to see the error.
            return cell if re.search(r"def move\b", cell) else ""
    lines = cell.split("\n")
    for statement in statements.body:
        if _is_dropped(statement, dropped):
            for at in range(statement.lineno - 1, statement.end_lineno or 0):
                lines[at] = f"# {lines[at]}"
    return "\n".join(lines)


def _is_dropped(statement: ast.stmt, dropped: set[str]) -> bool:
    """Whether to drop this statement. Brings `dropped` up to date with what it defines."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        dropped.discard(statement.name)
        return False
    if isinstance(statement, ast.Import | ast.ImportFrom):
        modules = [getattr(statement, "module", None) or each.name for each in statement.names]
        drop = all(module.partition(".")[0] in _DISPLAYS for module in modules)
        for each in statement.names:
            if drop or each.name in _EXPERIMENTS:
                dropped.add(each.asname or each.name.partition(".")[0])
        return drop
    nodes = list(ast.walk(statement))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    stored = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    drop = (
        isinstance(statement, ast.Assert)
        or any(isinstance(node, ast.Await) for node in nodes)
        or any(isinstance(node, ast.Attribute) and node.attr in _EXPERIMENTS for node in nodes)
        or any(name.id in {*dropped, "display"} for name in names if isinstance(name.ctx, ast.Load))
    )
    (dropped.update if drop else dropped.difference_update)(stored)
    return drop
