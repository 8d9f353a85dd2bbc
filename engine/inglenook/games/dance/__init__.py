"""DANCE: two dancers, six actions, chosen in secret and played together."""

from inglenook.game import Game
from inglenook.games.dance import asks, bots, imagining, manual, picture, rules, view
from inglenook.games.dance.odds import payoff_matrix
from inglenook.games.dance.odds.matrix import Equilibrium, Matrix
from inglenook.games.dance.rules.turn import resolve
from inglenook.games.dance.state import ACTIONS, Dancer, Position, Rules, Turn
from inglenook.games.dance.view import View
from inglenook.games.dance.words.cues import cues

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


GAME = Game(
    id="dance",
    title="DANCE",
    start=rules.start,
    asks=asks.asks,
    apply=rules.apply,
    view=view.view,
    view_type=View,
    opening=rules.opening,
    options=manual.OPTIONS,
    rulings=manual.RULINGS,
    bots=bots.BOTS,
    picture=picture.picture,
    outcome=view.outcome,
    score=view.score,
    imagine=imagining.imagine,
    rename=rules.rename,
    recap=view.recap,
    cues=cues,
    revision=2,
    added={2: {"touch_reach": 1}},
    minutes=(5, 15),
    best_with="2",
    blurb=manual.BLURB,
    credit=manual.CREDIT,
    content_note=manual.CONTENT_NOTE,
    how_to_play=manual.HOW_TO_PLAY,
    glossary=manual.GLOSSARY,
)
