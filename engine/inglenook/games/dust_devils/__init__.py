"""Dust Devils, by Matt Snyder: a western settled by poker hands. The first player deals."""

from operator import attrgetter

from inglenook.game import Game
from inglenook.games.dust_devils import asks, bots, imagining, manual, picture, rules, view
from inglenook.games.dust_devils.content import lists
from inglenook.games.dust_devils.rules import seats
from inglenook.games.dust_devils.rules.deal import PACK
from inglenook.games.dust_devils.state import MOST_SEATED, REVISION, Character, State
from inglenook.games.dust_devils.translatable import _
from inglenook.games.dust_devils.view import View
from inglenook.games.dust_devils.words import cues

__all__ = ["GAME", "Character", "View"]

GAME: Game[State, View] = Game(
    id="dust-devils",
    title="Dust Devils",
    start=rules.start,
    asks=asks.asks,
    apply=rules.apply,
    view=view.view,
    view_type=View,
    opening=rules.opening,
    players=(_("Dealer"), "Ada", "Boone"),
    least=2,
    most=MOST_SEATED,
    options=(*manual.OPTIONS, *lists.OPTIONS),
    rulings=manual.RULINGS,
    stacks={"deck": PACK},
    bots=bots.BOTS,
    allows=bots.allows,
    people_only=bots.people_only,
    seated=attrgetter("people"),
    rename=seats.rename,
    recap=view.recap,
    cues=cues.cues,
    sequel=lists.sequel,
    picture=picture.picture,
    outcome=view.outcome,
    score=view.score,
    imagine=imagining.imagine,
    offer_search=True,
    revision=REVISION,
    added={
        2: {"trait_cards": 1, "fold_cost": 1, "stake_pays": 2, "cards": "app"}
        | {option.name: option.usual() for option in lists.OPTIONS}
    },
    minutes=(120, 240),
    best_with=_("3 to 5"),
    blurb=manual.BLURB,
    credit=manual.CREDIT,
    content_note=manual.CONTENT_NOTE,
    how_to_play=manual.HOW_TO_PLAY,
    glossary=manual.GLOSSARY,
)
