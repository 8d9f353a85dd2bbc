"""The house dice: a stand-in, because the source gives none."""

from __future__ import annotations

from collections.abc import Iterable

HIT = 4
DICE_A_POINT = 2  # this much is the source's
BASE_DICE = 3
CALMEST, WILDEST = -2, 6


def pool(base: int, edge: int, points: int) -> int:
    """The dice that a side rolls. Disadvantages never take its last."""
    return max(1, base + edge + DICE_A_POINT * points)


def sea(island: int) -> int:
    """The dice that the rising sea adds to the island's side, on this island of the voyage."""
    return min(WILDEST, CALMEST + max(0, island - 1))


def hits(faces: Iterable[int]) -> int:
    return sum(face >= HIT for face in faces)


def degree(margin: int) -> int:
    """From 0, a failure, to 3, a full success or a kill."""
    return min(3, max(0, margin))
