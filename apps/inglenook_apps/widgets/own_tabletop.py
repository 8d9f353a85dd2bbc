"""The tabletop of someone's own game, which leaves its picture and controls to a Board."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Protocol

from inglenook import Frame, Game
from inglenook.asks import Ask
from inglenook.fields import Pick, Picks
from inglenook.markup import Content, h, said
from inglenook_apps.boards.tabletop import Tabletop
from inglenook_apps.device.drafts import Drafts
from inglenook_apps.forms.form import Form
from inglenook_apps.forms.hand import hand
from inglenook_apps.kit.elements import button, row
from inglenook_apps.kit.facts import are_cards
from inglenook_apps.kit.playing_cards import card


class Artist(Protocol):
    def draw_picture(self, frame: Frame[Any]) -> Content: ...
    def draw_controls(self, frame: Frame[Any], ask: Ask) -> Content: ...


class OwnTabletop(Tabletop[Any]):
    def __init__(self, game: Game[Any, Any], drafts: Drafts, artist: Artist) -> None:
        super().__init__(game, drafts)
        self._artist = artist

    @cached_property
    def hands(self) -> bool:
        setup = self.game.set_up()
        state = self.game.start(setup)
        return any(self.game.view(state, s.id) != self.game.view(state, None) for s in setup.seats)

    def scene(self) -> Content:
        return self._artist.draw_picture(self.frame)

    def controls(self, ask: Ask) -> Content:
        return self._artist.draw_controls(self.frame, ask)

    def ending(self) -> Content:
        if not self.game.score:
            return None
        scores = [(self.game.score(self.view, seat.id), seat.name) for seat in self.frame.seats]
        scores.sort(key=lambda each: -each[0])
        places = (
            h("li", said(name), h("span", f"{score:g}"), cls=(score == scores[0][0] and "best",))
            for score, name in scores
        )
        return h("ol", places, cls="standings", aria_label="Scores")


def usual_controls(form: Form, cls: str) -> Content:
    """The default form, in which a lone choice among playing cards is made from their faces."""
    match form.ask.fields:
        case [Pick() as pick] if _plain_cards(pick):
            cards = (
                button(
                    card(option.value),
                    form.plays(**{pick.name: option.value}),
                    "playing-card",
                    aria_label=option.label,
                    aria_disabled=bool(option.barred) or None,
                    data_main=bool(cls) and not form.ask.aside,
                )
                for option in pick.options
            )
            return form.wrap(form.prompt() or h("p", pick.label, cls="prompt"), row(cards))
        case [Picks() as picks] if _plain_cards(picks):
            return form.wrap(form.prompt(), hand(form, picks.name), row(form.submit(cls=cls)))
    return form.whole(cls)


def _plain_cards(field: Pick | Picks) -> bool:
    """A card's face has no room for a note."""
    return are_cards([o.value for o in field.options]) and not any(o.note for o in field.options)
