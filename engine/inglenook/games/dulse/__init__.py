"""Dulse, by Jason Morningstar: four lives, five events, two ideals."""

from inglenook.game import Game
from inglenook.games.dulse import asks, bots, imagining, manual, picture, rules, setup, view
from inglenook.games.dulse.sequel import sequel
from inglenook.games.dulse.state import Wheel
from inglenook.games.dulse.view import View
from inglenook.games.dulse.words import cues, story

__all__ = ["GAME", "View", "Wheel"]

GAME = Game(
    id="dulse",
    title="Dulse",
    start=setup.start,
    asks=asks.asks,
    apply=rules.apply,
    view=view.view,
    view_type=View,
    opening=story.opening,
    players=("Nora", "Emil", "Sunita", "Wes"),
    least=1,
    most=5,
    seats=setup.share_seats,
    options=manual.OPTIONS,
    rulings=manual.RULINGS,
    bots=bots.BOTS,
    allows=bots.allows,
    picture=picture.picture,
    outcome=view.outcome,
    score=view.score,
    imagine=imagining.imagine,
    rename=rules.rename,
    recap=view.recap,
    sequel=sequel,
    cues=cues.cues,
    revision=3,
    added={
        2: {"different_verbs": 8, "rewrites_each": 1, "own_events": manual.OWN_EVENTS.default},
        3: {"departed": ()},
    },
    minutes=(60, 240),
    best_with="4",
    blurb=manual.BLURB,
    credit=manual.CREDIT,
    content_note=manual.CONTENT_NOTE,
    how_to_play=manual.HOW_TO_PLAY,
    glossary=manual.GLOSSARY,
)
