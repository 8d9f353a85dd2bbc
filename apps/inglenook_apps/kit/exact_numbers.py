"""Lets Bokeh, and so Panel's tables, take exact chances as numbers."""

from fractions import Fraction

from bokeh.core.serialization import Serializer

from inglenook.basics.likelihood import Exact


def register_with_bokeh() -> None:
    for kind in Exact, Fraction:  # a sum of chances is a plain Fraction
        Serializer.register(kind, lambda value, serializer: float(value))
