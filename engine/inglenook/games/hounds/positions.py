"""Crew positions, from the opening hands."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from inglenook.answers import Answers
from inglenook.fields import Rows, Text
from inglenook.games.hounds.values import high_first, value

_TABLE = {
    "King or queen": "Captain",
    "Jack": "First Mate",
    "10": "Bosun",
    "9": "Navigator",
    "8": "Gunner",
    "7": "Carpenter",
    "6": "Cook",
    "5 or less": "Cabin Hand",
}
LAST = len(_TABLE) - 1

POSITIONS = Rows(
    "positions",
    "Crew positions",
    (Text("title", "Position", default="Deckhand", longest=40),),
    len(_TABLE),
    len(_TABLE),
    default=tuple(Answers({"title": title}) for title in _TABLE.values()),
    row_labels=tuple(_TABLE),
    note="House content, by a pirate's highest card. A position changes no rule.",
)


def _row(high: int) -> int:
    return min(LAST, max(0, 12 - high))


def muster(hands: Sequence[Sequence[str]]) -> list[tuple[int, tuple[str, ...]]]:
    """For each hand, its row of the table and the cards that it had to show to get there."""
    ordered = [high_first(hand) for hand in hands]
    values = [tuple(map(value, hand)) for hand in ordered]
    rows = [_row(hand[0]) for hand in values]
    showing = [1] * len(hands)
    claims = [(second, third, high) for high, second, third in values]

    def contest(rivals: list[int]) -> list[int]:
        top = max(claims[n] for n in rivals)
        level = [n for n in rivals if claims[n][0] == top[0]]
        if len(rivals) > 1:
            for n in rivals:
                showing[n] = max(showing[n], 3 if n in level and len(level) > 1 else 2)
        return [n for n in rivals if claims[n] == top]

    if 0 not in rows:
        highest = max(values)[0]
        for n in contest([n for n, hand in enumerate(values) if hand[0] == highest]):
            rows[n] = 0
    for row in range(LAST):
        if rivals := [n for n, at in enumerate(rows) if at == row]:
            for n in set(rivals) - set(contest(rivals)):
                rows[n] += 1
    return [(rows[n], hand[: showing[n]]) for n, hand in enumerate(ordered)]


def berth(hand: Sequence[str], taken: Collection[int]) -> int:
    """A latecomer's row: the first free one, going down from their highest card's."""
    start = _row(max(map(value, hand)))
    return next((row for row in range(start, LAST) if row not in taken), LAST)
