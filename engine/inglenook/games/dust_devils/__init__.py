"""Dust Devils, by Matt Snyder: a western settled by poker hands. The first player deals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from inglenook.bots import LEVELS
from inglenook.game import Choice, Game, Strategy
from inglenook.games.dust_devils import about, rules
from inglenook.games.dust_devils.asks import asks as _asks
from inglenook.games.dust_devils.deal import PACK
from inglenook.games.dust_devils.picture import draw_table
from inglenook.games.dust_devils.state import Character, State
from inglenook.games.dust_devils.view import View, outcome
from inglenook.games.dust_devils.view import view as _view

if TYPE_CHECKING:
    from random import Random

    from inglenook.frame import Frame

__all__ = ["GAME", "Character", "View"]


def _bot(level: str) -> Strategy:
    def move(frame: Frame[View], rng: Random) -> Choice:
        from inglenook.games.dust_devils.bots import choose

        return choose(frame, rng, level)

    return move


GAME: Game[State, View] = Game(
    id="dust-devils",
    title="Dust Devils",
    start=rules.start,
    asks=_asks,
    apply=rules.apply,
    view=_view,
    view_type=View,
    opening=rules.opening,
    players=("Dealer", "Ada", "Boone"),
    least=2,
    most=7,
    options=about.OPTIONS,
    rulings=about.RULINGS,
    stacks={"deck": PACK},
    bots={level: _bot(level) for level in LEVELS},
    picture=lambda frame: draw_table(frame.view),
    outcome=outcome,
    blurb="A western about the worst in you. Poker settles every showdown, but the highest card "
    "tells the tale.",
    credit=about.CREDIT,
    content_note="Gunfights, mob violence, death, and characters at their worst. Poker is played "
    "for story chips, never money.",
    how_to_play=about.HOW_TO_PLAY,
)
