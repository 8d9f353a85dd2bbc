"""The boards of the five games. Each is a subclass of `Board`, as a user's own would be."""

from inglenook_apps.drawing.lookup import emblem, guide_for

__all__ = ["emblem", "guide_for"]
