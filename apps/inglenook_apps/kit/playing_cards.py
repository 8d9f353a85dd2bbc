"""Draws playing cards as SVG."""

from collections.abc import Iterable

from inglenook import cards
from inglenook.markup import Html, h, svg
from inglenook.messages import _
from inglenook_apps.kit.language import cached_drawing


def card(which: str | None) -> Html:
    """One card, or with None its back. CSS sizes it by --card-width."""
    return _card(which and which[:2])


@cached_drawing
def _card(face: str | None) -> Html:
    label = cards.spoken(face) if face else _("face-down card")
    return svg(cards.WIDTH, cards.HEIGHT, label, cards.face(face), cls="card", data_card=face)


def spread(shown: Iterable[str | None], cls: str = "") -> Html:
    """Cards in a row. `cls` may be "small", or "small fanned" to overlap them."""
    return h("div", map(card, shown), cls=("cards", cls))
