"""How a game's data draws itself in a notebook, without importing its own picture."""

from functools import singledispatch

from inglenook.markup import Html


@singledispatch
def portrait(thing: object) -> Html:
    """A game's `picture` module registers how each of its kinds is drawn."""
    raise NotImplementedError


class Drawable:
    __slots__ = ()

    def _repr_html_(self) -> Html:
        return portrait(self)
