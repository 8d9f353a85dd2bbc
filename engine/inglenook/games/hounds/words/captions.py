"""Captions for pictures and recaps, and the odds functions' error messages."""

from collections.abc import Iterable

from inglenook.basics.grammar import counted
from inglenook.game import Seat
from inglenook.games.hounds.state import Sheet

STEERING_FOR = "It might end like this: {}"
PLAYED_BY = "{}, played by {}"

RATING, MARKS, GAIN, OTHERS = (
    "A rating",
    "A count of marks",
    "A gain of marks",
    "The number of other pirates",
)
NOT_A_CARD = "{} is not a card: write rank then suit, as in As or Td."
NOT_A_SUIT = "A suit is s, h, d or c, not {}."
HELD_TWICE = "A hand cannot hold the same card twice."
NO_HAND_LEFT = "Too few cards are left to deal a hand of {}."
NO_CARD_LEFT = "No card is left to draw."
TOO_MANY_HANDS = "Too few cards are left for {} other pirates and the locker."
NO_CHALLENGE = "There is no challenge to weigh up."


def title(scene: int, over: bool) -> str:
    return ("The tale is told" if over else f"Scene {scene}") if scene else "In port"


def fate(sheet: Sheet) -> str:
    """How near the end a pirate is, in a few words."""
    if sheet.dead:
        return "Dead"
    if sheet.ashore:
        return "Left the crew"
    if sheet.scenes_left is None:
        return counted(sheet.marks, "mark") if sheet.marks else "No marks"
    if sheet.scenes_left:
        return f"Doomed: {counted(sheet.scenes_left, 'more scene')}"
    return "Doomed: last scene"


def holder(sheet: Sheet, seats: Iterable[Seat] = ()) -> str:
    """A pirate's player, and whether they are there in person."""
    if sheet.away:
        return f"{sheet.player} ({'sitting out' if sheet.away == 'out' else 'left'})"
    computer = any(seat.id == sheet.seat and seat.bot for seat in seats)
    return f"{sheet.player} (computer)" if computer else sheet.player


def standing(sheet: Sheet) -> str:
    """Who a player's pirate is, in one short sentence for a recap."""
    plight = ", dead" if sheet.dead else ", doomed" if sheet.doomed else ""
    return f"{sheet.player} is {sheet.name}{plight}."


def described(sheet: Sheet) -> str:
    return f"{sheet.name}, {sheet.position}. {fate(sheet)}."


def crew_described(crew: Iterable[Sheet]) -> str:
    return " ".join(["The crew and their lockers.", *map(described, crew)])
