"""Captions for pictures and recaps, and the odds functions' error messages."""

from collections.abc import Iterable

from inglenook.game import Seat
from inglenook.games.hounds.state import Sheet
from inglenook.games.hounds.translatable import _, ngettext
from inglenook.messages import joined, layout

STEERING_FOR = _("It might end like this: {ending}")
PLAYED_BY = _("{position}, played by {player}")
FEATURES = _("Looks"), _("Habit"), _("Manner")

# For programmers, so not translated.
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


def marks(n: int) -> str:
    return ngettext("{n} mark", "{n} marks", n).format(n=n)


def title(scene: int, over: bool) -> str:
    if not scene:
        return _("In port")
    return _("The tale is told") if over else _("Scene {number}").format(number=scene)


def fate(sheet: Sheet) -> str:
    """How near the end a pirate is, in a few words."""
    if sheet.dead:
        return _("Dead")
    if sheet.ashore:
        return _("Left the crew")
    if sheet.scenes_left is None:
        return marks(sheet.marks) if sheet.marks else _("No marks")
    if n := sheet.scenes_left:
        return ngettext("Doomed: {n} more scene", "Doomed: {n} more scenes", n).format(n=n)
    return _("Doomed: last scene")


def holder(sheet: Sheet, seats: Iterable[Seat] = ()) -> str:
    """A pirate's player, and whether they are there in person."""
    if sheet.away:
        text = _("{player} (sitting out)") if sheet.away == "out" else _("{player} (left)")
        return text.format(player=sheet.player)
    computer = any(seat.id == sheet.seat and seat.bot for seat in seats)
    return _("{player} (computer)").format(player=sheet.player) if computer else sheet.player


def standing(sheet: Sheet) -> str:
    """Who a player's pirate is, in one short sentence for a recap."""
    living = _("{player} is {name}, doomed.") if sheet.doomed else _("{player} is {name}.")
    text = _("{player} is {name}, dead.") if sheet.dead else living
    return text.format(player=sheet.player, name=sheet.name)


def described(sheet: Sheet) -> str:
    text = layout("{name}, {position}. {fate}.")
    return text.format(name=sheet.name, position=sheet.position, fate=fate(sheet))


def crew_described(crew: Iterable[Sheet]) -> str:
    return joined(" ", [_("The crew and their lockers."), *map(described, crew)])
