"""The notebooks, and the check on their exercises."""

from inglenook_apps.lessons.exercises import check

__all__ = ["check"]
