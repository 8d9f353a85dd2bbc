"""The notebooks, the check on their exercises, and the figure that they plot on."""

from inglenook_apps.lessons.exercises import check
from inglenook_apps.lessons.plots import figure

__all__ = ["check", "figure"]
