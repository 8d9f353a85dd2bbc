"""Panel boards for Inglenook's games."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from inglenook_apps.notebook import play

__all__ = ["play"]


def __getattr__(name: str) -> Any:
    # Late, so that the site builder can read a board's art without importing Panel.
    if name == "play":
        from inglenook_apps.notebook import play

        return play
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
