"""Cards on the table, and a hand to choose from by touch or by keyboard."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from inglenook import cards
from inglenook.fields import Picks
from inglenook.markup import Content, Html, h, svg
from inglenook_apps.forms import Form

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


def hand(
    form: Form,
    name: str,
    *,
    only: Iterable[str] | None = None,
    marks: Mapping[str, Content] | None = None,
    legend: Content = None,
) -> Html:
    """The options of a Picks field as cards to lift. `only` shows some, in that order."""
    field = form.ask.field(name)
    if not isinstance(field, Picks):
        raise TypeError(f"{name} is not a Picks field")
    chosen = form.value(name)
    barred = {option.value: bool(option.barred) for option in field.options}

    def held(which: str) -> Html:
        tick = h(
            "input",
            type="checkbox",
            value=which,
            checked=which in chosen,
            disabled=barred.get(which, True),
            **form.toggles(name, which),
        )
        mark = marks and marks.get(which)
        return h("label", tick, card(which), mark and h("small", mark), cls="held", data_key=which)

    shown = h("div", map(held, barred if only is None else only), cls="cards")
    return h("fieldset", h("legend", legend or field.label), shown, cls="hand")
