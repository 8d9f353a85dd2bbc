"""A hand of cards to choose from by touch or by keyboard."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from inglenook.markup import Content, Html, h
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.playing_cards import card


def hand(
    form: Form,
    name: str,
    *,
    only: Iterable[str] | None = None,
    marks: Mapping[str, Content] | None = None,
    legend: Content = None,
) -> Html:
    """The options of a Picks field as cards to select. `only` shows some, in that order."""
    field = form.picks(name)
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
