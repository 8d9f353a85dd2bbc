"""Hounds of the Sea: a pirate adventure of twists, betrayals and doom, told with cards."""

from __future__ import annotations

from inglenook.cards import DECK
from inglenook.fields import Option, Pick
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.games.hounds import asks, bots, crew, rules, view
from inglenook.games.hounds.positions import POSITIONS
from inglenook.games.hounds.rulings import HOW_TO_PLAY, RULINGS
from inglenook.games.hounds.state import State
from inglenook.games.hounds.twists import TWISTS
from inglenook.games.hounds.view import View
from inglenook.markup import Html

__all__ = ["GAME", "View"]

_PIRATES = Pick(
    "pirates",
    "Pirates",
    (
        Option("ready", "Ready-made", "Anyone can still change theirs."),
        Option("own", "Make our own", "Each player fills in a sheet, with ideas on offer."),
    ),
    "ready",
)


def _picture(frame: Frame[View]) -> Html:
    from inglenook.games.hounds.picture import draw_view

    return draw_view(frame.view)


GAME: Game[State, View] = Game(
    id="hounds",
    title="Hounds of the Sea",
    start=crew.start,
    asks=asks.asks,
    apply=rules.apply,
    view=view.view,
    view_type=View,
    opening=crew.opening,
    players=("Ada", "Ben", "Cleo", "Dev"),
    least=2,
    most=8,
    options=(_PIRATES, POSITIONS, TWISTS),
    rulings=RULINGS,
    stacks={"deck": DECK},
    bots={"random": bots.random, "easy": bots.easy, "strong": bots.strong},
    picture=_picture,
    outcome=view.outcome,
    blurb="Spin a pirate yarn from a deck of cards. Meet each twist with what you hold, or betray "
    "your shipmates for theirs, and go out with a bang when the locker calls.",
    credit="Hounds of the Sea comes from the Merirosvopeli project of the Finnish Mekanismi wiki; "
    "its author is not known. The wording, twists and generators here are Inglenook's own.",
    content_note="Swashbuckling violence, drink, curses, betrayal between friends, and the deaths "
    "of the players' own characters, mostly played for laughs.",
    how_to_play=HOW_TO_PLAY,
)
