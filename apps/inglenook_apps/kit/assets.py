"""The scripts, styles and art that ship beside the code."""

from __future__ import annotations

from functools import cache
from importlib.resources import files

_SCRIPTS = ("idiomorph.min", "redrawing", "belonging", "fitting", "pacing", "reading", "surface")


@cache
def read(path: str) -> str:
    """A file by its path within this package, such as "static/shell.css"."""
    return files("inglenook_apps").joinpath(path).read_text(encoding="utf-8")


def script() -> str:
    """The one module that runs a board in the browser."""
    return "\n".join(read(f"static/{name}.js") for name in _SCRIPTS)
