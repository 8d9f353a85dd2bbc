"""Puts the items of two lists in one order, which is the same on every device."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

T = TypeVar("T")


def woven(ours: Iterable[T], theirs: Iterable[T], rank: Callable[[T], Any]) -> list[T]:
    """Each item once, with both lists' own orders kept. Where they leave a choice, `rank` decides.

    Always taking the lower of the two next items gives one result for any number of lists,
    whichever two are woven first.
    """
    first, second = deque(ours), deque(theirs)
    shared = set(first) & set(second)
    found: dict[T, None] = {}
    while heads := [side[0] for side in (first, second) if side]:
        # An item that both lists have waits until it is next in both.
        found[min(heads, key=lambda item: (item in shared, rank(item)))] = None
        for side in first, second:
            while side and side[0] in found:
                side.popleft()
    return list(found)
