"""Draws playing cards as SVG."""

from collections.abc import Iterable

from inglenook import cards
from inglenook.markup import Html, h, svg

_drawn: dict[str | None, Html] = {}


def card(which: str | None) -> Html:
    """One card, or with None its back. CSS sizes it by --card-width."""
    face = which and which[:2]
    if face not in _drawn:
        label = cards.spoken(face) if face else "face-down card"
        _drawn[face] = svg(
            cards.WIDTH, cards.HEIGHT, label, cards.face(face), cls="card", data_card=face
        )
    return _drawn[face]


def spread(shown: Iterable[str | None], cls: str = "") -> Html:
    """Cards in a row. `cls` may be "small", or "small fanned" to overlap them."""
    return h("div", map(card, shown), cls=("cards", cls))
