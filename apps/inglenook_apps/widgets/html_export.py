"""Keeps boards visible in a notebook that is exported to HTML."""

from __future__ import annotations

import sys
from typing import Any

from inglenook_apps.kit import assets

_guarded = False
_guarding_cell: str | None = None


def running_cell() -> str | None:
    """The id of the notebook cell that is running, if the notebook says."""
    header = getattr(_ipython(), "parent_header", None) or {}
    cell: str | None = header.get("metadata", {}).get("cellId")
    return cell


def guard_export() -> None:
    """Put keep_bokeh.js in the first cell that makes a board, and again if it is run again."""
    global _guarded, _guarding_cell
    ipython, cell = _ipython(), running_cell()
    if hasattr(ipython, "kernel") and (not _guarded or (cell and cell == _guarding_cell)):
        _guarded, _guarding_cell = True, cell
        ipython.display_pub.publish({"application/javascript": assets.read("static/keep_bokeh.js")})


def _ipython() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
