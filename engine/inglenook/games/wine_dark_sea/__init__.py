"""Wine Dark Sea: the last voyage of Odysseus."""

from inglenook.game import Game
from inglenook.games.wine_dark_sea import asks, bots, imagining, manual, picture, rules, view
from inglenook.games.wine_dark_sea.content import USES
from inglenook.games.wine_dark_sea.rules import characters, seating
from inglenook.games.wine_dark_sea.state import MOST_PLAYERS, State
from inglenook.games.wine_dark_sea.state.dice import FACES
from inglenook.games.wine_dark_sea.state.fate import Fate
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.view import View
from inglenook.games.wine_dark_sea.words.cues import cues
from inglenook.games.wine_dark_sea.words.recap import recap

__all__ = ["GAME", "Fate", "View"]


GAME: Game[State, View] = Game(
    id="wine-dark-sea",
    title=manual.TITLE,
    start=rules.start,
    opening=rules.opening,
    asks=asks.asks,
    apply=rules.apply,
    view=view.view,
    view_type=View,
    players=("Ada", "Ben", "Cal"),
    least=2,
    most=MOST_PLAYERS,
    options=manual.OPTIONS,
    rulings=manual.RULINGS,
    stacks={"dice": FACES},
    bots=bots.BOTS,
    allows=bots.allows,
    picture=picture.picture,
    outcome=view.outcome,
    score=view.score,
    imagine=imagining.imagine,
    seated=seating.seated,
    rename=seating.rename,
    recap=recap,
    cues=cues,
    sequel=characters.sequel,
    people_only=bots.people_only,
    revision=3,
    added={
        2: {"hit": 4, "bank": 3, "recruit_cost": 2, "shipmates": ()}
        | {use.name: "mixed" for use in USES},
        3: {"departed": ()},
    },
    minutes=(90, 180),
    best_with=_("3 or 4"),
    blurb=manual.BLURB,
    credit=manual.CREDIT,
    content_note=manual.CONTENT_NOTE,
    how_to_play=manual.HOW_TO_PLAY,
    glossary=manual.GLOSSARY,
)
