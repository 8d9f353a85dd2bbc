"""Giving a seat to a bot, or taking it back."""

from __future__ import annotations

from collections.abc import Container

from inglenook.bots import LEVELS
from inglenook.markup import Content, Html, h, said
from inglenook_apps.parts.part import Part, entry


def who_plays(game_levels: Container[str], level: str, **attributes: object) -> Html:
    """A list that gives a seat to a person or to one of a game's bots."""
    levels = [each for each in LEVELS if each in (LEVELS[0], level) or each in game_levels]
    choices = (
        h("option", f"Computer: {each}" if each else "Person", value=each, selected=each == level)
        for each in ("", *levels)
    )
    return h("select", choices, **attributes)


class Seating(Part):
    prefix = "seats"
    title = "Seats"

    def menu(self) -> Content:
        hint = "Give a seat to the computer, or take one back"
        return self.shell.table and entry("Seats", hint, self.opens())

    def page(self) -> Content:
        table = self.shell.table
        return table and [
            h(
                "label",
                h("span", said(seat.name), cls="label"),
                who_plays(
                    table.game.bots, table.bots.get(seat.id, ""), **self.act("give", seat=seat.id)
                ),
            )
            for seat in table.setup.seats
        ]

    def on_give(self, seat: str, value: str) -> None:
        if self.shell.table:
            self.shell.table.give(seat, value or None)
