"""Hounds of the Sea: a pirate adventure of twists, betrayals and doom, told with cards."""

from operator import attrgetter

from inglenook.cards import DECK
from inglenook.game import Game
from inglenook.games.hounds import asks, bots, imagining, manual, picture, rules, view
from inglenook.games.hounds.state import MOST_PLAYERS, REVISION, State
from inglenook.games.hounds.translatable import _
from inglenook.games.hounds.view import View
from inglenook.games.hounds.words.cues import cues

__all__ = ["GAME", "View"]

GAME: Game[State, View] = Game(
    id="hounds",
    title=manual.TITLE,
    start=rules.start,
    asks=asks.asks,
    apply=rules.apply,
    view=view.view,
    view_type=View,
    opening=rules.opening,
    players=("Ada", "Ben", "Cleo", "Dev"),
    least=2,
    most=MOST_PLAYERS,
    options=manual.OPTIONS,
    rulings=manual.RULINGS,
    stacks={"deck": DECK},
    bots=bots.BOTS,
    offer_search=True,
    allows=bots.allows,
    picture=picture.picture,
    outcome=view.outcome,
    score=view.score,
    imagine=imagining.imagine,
    seated=attrgetter("seats"),
    rename=rules.rename,
    recap=view.recap,
    sequel=rules.sequel,
    cues=cues,
    people_only=manual.people_only,
    revision=REVISION,
    added={
        2: {"failure_marks": 2, "betrayal_marks": 1, "hand_size": 3, "calm": 5, "doom_scenes": 3}
        | {"cards": "app", "twists_use": "mixed", "veterans": ()},
        3: {"departed": ()},
    },
    minutes=(60, 120),
    best_with=_("3 to 6"),
    blurb=manual.BLURB,
    credit=manual.CREDIT,
    content_note=manual.CONTENT_NOTE,
    how_to_play=manual.HOW_TO_PLAY,
    glossary=manual.GLOSSARY,
)
