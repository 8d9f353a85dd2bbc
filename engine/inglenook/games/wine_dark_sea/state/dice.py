"""The house dice: a stand-in, because the source gives none."""

from collections.abc import Iterable

FACES = range(1, 7)
HIT = 4  # the lowest face that usually hits
DICE_A_POINT = 2  # this much is the source's
BASE_DICE = 3
CALMEST, WILDEST = -2, 6


def pool(base: int, edge: int, points: int) -> int:
    """The dice that a side rolls. Disadvantages never take its last."""
    return max(1, base + edge + DICE_A_POINT * points)


def rising_sea(island: int) -> int:
    """The dice that the rising sea adds to the island's side, on this island of the voyage."""
    return min(WILDEST, CALMEST + max(0, island - 1))


def hits(faces: Iterable[int], hit: int) -> int:
    return len([face for face in faces if face >= hit])


def degree(margin: int) -> int:
    """From 0, a failure, to 3, a full success or a kill."""
    return min(3, max(0, margin))
