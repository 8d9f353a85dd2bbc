"""The chart. Islands lie on a honeycomb, so each has six neighbours and distances never change."""

from inglenook.basics.frozen import frozen

Spot = tuple[int, int]

HEADINGS: dict[str, Spot] = {
    "west": (-1, 0),
    "north-west": (0, -1),
    "south-west": (-1, 1),
    "north-east": (1, -1),
    "south-east": (0, 1),
    "east": (1, 0),
}


@frozen
class Stranger:
    """Someone whom Odysseus has dealt with, and who may be recruited."""

    id: str
    name: str
    profession: str
    gone: str = ""  # "recruited", "killed" or "taken"


@frozen
class Island:
    id: str
    name: str
    spot: Spot
    sight: str = ""
    native: Stranger | None = None  # a prompt for the keeper, not met yet
    strangers: tuple[Stranger, ...] = ()
    visits: int = 0
    episode: str = ""  # what has changed here while the ship is pinned
    unnamed: bool = False  # only sighted so far, so a landing names it


def distance(here: Spot, there: Spot) -> int:
    across, down = there[0] - here[0], there[1] - here[1]
    return max(abs(across), abs(down), abs(across + down))


def toward(here: Spot, heading: str, steps: int) -> Spot:
    """The spot that lies so many steps away on this heading."""
    across, down = HEADINGS[heading]
    return here[0] + across * steps, here[1] + down * steps
