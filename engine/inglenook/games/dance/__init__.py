"""DANCE: two dancers, six actions, chosen in secret and played together."""

from __future__ import annotations

from inglenook.game import Game
from inglenook.games.dance import asks, bots, manual, moves, picture, state
from inglenook.games.dance.lookahead import payoff_matrix
from inglenook.games.dance.matrix import Equilibrium, Matrix
from inglenook.games.dance.state import ACTIONS, SEATS, Dancer, Position, Rules, State, Turn, View
from inglenook.games.dance.turn import resolve

__all__ = [
    "ACTIONS",
    "GAME",
    "Dancer",
    "Equilibrium",
    "Matrix",
    "Position",
    "Rules",
    "Turn",
    "View",
    "payoff_matrix",
    "resolve",
]


def _outcome(view: View) -> dict[str, str | int | bool | None]:
    ending = view.ending
    won = ending and ending.kind == "exhausted" and not view.scene.together
    return {
        "ending": ending.kind if ending else None,
        "winner": SEATS[1 - ending.who[0]] if ending and won else None,
        "turns": view.turns,
        "p1_will": view.dancers[0].will,
        "p2_will": view.dancers[1].will,
    }


GAME: Game[State, View] = Game(
    id="dance",
    title="DANCE",
    start=moves.start,
    asks=asks.asks,
    apply=moves.apply,
    view=state.view,
    view_type=View,
    opening=moves.opening,
    options=manual.OPTIONS,
    rulings=manual.RULINGS,
    bots=bots.BOTS,
    picture=picture.picture,
    outcome=_outcome,
    blurb="A duel, an argument or a courtship for two. Choose in secret, move together, and "
    "see whose Will gives out.",
    credit="DANCE is by an unknown author. These rules follow its manual, in our own words.",
    content_note="Conflict between two people: a bloodless sword fight, a quarrel or a gentle "
    "courtship, as you choose. The wording is fit for a classroom.",
    how_to_play=manual.HOW_TO_PLAY,
)
