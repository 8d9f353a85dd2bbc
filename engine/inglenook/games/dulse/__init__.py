"""Dulse, by Jason Morningstar: four lives, five events, two ideals."""

from inglenook.fields import Number, Text
from inglenook.game import Game
from inglenook.games.dulse import about, asks, bots, cast, ideals, picture, rules, view, words
from inglenook.games.dulse.state import start
from inglenook.games.dulse.view import View
from inglenook.games.dulse.wheel import Wheel

__all__ = ["GAME", "View", "Wheel"]

GAME = Game(
    id="dulse",
    title="Dulse",
    start=start,
    asks=asks.asks,
    apply=rules.apply,
    view=view.view,
    view_type=View,
    opening=words.opening,
    players=("North", "East", "South", "West"),
    least=1,
    most=5,
    seats=cast.share_seats,
    options=(
        cast.CAST,
        ideals.IDEALS,
        Text("setting", "Where and when?", longest=600, note="Any setting works."),
        Number("minutes", "Minutes an event", 0, 60, 0, note="A gentle timer. 0 leaves it off."),
        cast.SHARED,
        cast.SPARE,
        cast.OWN_CAST,
        ideals.OWN_IDEALS,
        ideals.OWN_OUTCOMES,
    ),
    rulings=about.RULINGS,
    bots={"random": bots.aimless, "easy": bots.selfish, "strong": bots.generous},
    picture=picture.picture,
    outcome=view.outcome,
    blurb="Four lifelong friends, five events that change them, and a choice between love and "
    "honor. A story told aloud, with no dice and no winner.",
    credit=about.CREDIT,
    content_note="The story includes a killing, a childbirth and a betrayal, and may touch on "
    "desire and cruelty between friends. Agree first on what to leave out.",
    how_to_play=about.HOW_TO_PLAY,
)
