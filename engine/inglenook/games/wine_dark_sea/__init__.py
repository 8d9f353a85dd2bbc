"""Wine Dark Sea: the last voyage of Odysseus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from inglenook.game import Game
from inglenook.games.wine_dark_sea import bots, muster, prompts, rulebook, rules
from inglenook.games.wine_dark_sea.fate import Fate
from inglenook.games.wine_dark_sea.state import State
from inglenook.games.wine_dark_sea.view import View, outcome, seen_by

if TYPE_CHECKING:
    from inglenook.frame import Frame
    from inglenook.markup import Html

__all__ = ["GAME", "Fate", "View"]


def _picture(frame: Frame[View]) -> Html:
    from inglenook.games.wine_dark_sea.picture import voyage_picture

    return voyage_picture(frame.view)


GAME: Game[State, View] = Game(
    id="wine-dark-sea",
    title="Wine Dark Sea",
    start=muster.start,
    opening=muster.opening,
    asks=rules.asks,
    apply=rules.apply,
    view=seen_by,
    view_type=View,
    players=("Alpha", "Beta", "Gamma"),
    least=2,
    most=6,
    options=prompts.OPTIONS,
    rulings=rulebook.RULINGS,
    stacks={"dice": range(1, 7)},
    bots={"random": bots.by_whim, "easy": bots.with_care},
    picture=_picture,
    outcome=outcome,
    blurb="Tell the last voyage of Odysseus, island by island. Every escape draws his fate "
    "closer, and you decide together whether he dies or finds a home.",
    credit="Wine Dark Sea is by redivider, who posted its drafts on the Forge forum in 2005. "
    "The dice, the chart and the prompts are Inglenook's house additions.",
    content_note="Death, old age, violence, captivity and enslavement, and companions left "
    "behind. Players can doom one another's characters.",
    how_to_play=rulebook.HOW_TO_PLAY,
)
