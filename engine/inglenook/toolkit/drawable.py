"""Lets a game's data draw itself in a notebook, without importing the game's `picture` module."""

from functools import singledispatch

from inglenook.markup import Html


@singledispatch
def draw_object(thing: object) -> Html:
    """Draw an object. A game's `picture` module registers a function for each of its classes."""
    raise NotImplementedError


class Drawable:
    """A base class for objects that a notebook draws with `draw_object`."""

    __slots__ = ()

    def _repr_html_(self) -> Html:
        return draw_object(self)
