"""The scripts, styles and art that ship beside the code."""

from __future__ import annotations

from functools import cache
from importlib.resources import files


@cache
def read(path: str) -> str:
    """A file by its path within this package, such as "static/shell.css"."""
    return files("inglenook_apps").joinpath(path).read_text(encoding="utf-8")
