"""A place at the table."""

from typing import Literal

from inglenook.basics.frozen import frozen


@frozen
class Seat:
    """A place at the table, and who plays it.

    Args:
        id: What asks, moves and views call it, such as "p1".
        name: What players call it.
        players: The people who may act for it.
        bot: In a frame, the level or the name of the bot that holds it.
        away: "out" if its player sits out for now, and "left" if they have gone.
    """

    id: str
    name: str
    players: tuple[str, ...]
    bot: str = ""
    away: Literal["", "out", "left"] = ""
