"""Turns any game's frame into a fixed number of numbers, by feature hashing."""

from collections.abc import Iterator
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from inglenook import Frame
from inglenook.basics import codec

SIZE = 4096
_LONGEST_WORD = 40  # longer text is prose, which says nothing about the position


def known(frame: Frame[Any]) -> dict[str, Any]:
    """What a seat sees now, as JSON values. It reads the frame alone, so it holds no secret."""
    return {
        "seat": frame.seat,
        "waiting": list(frame.waiting),
        "asks": [ask.kind for ask in frame.asks],
        "view": codec.encode(frame.view),
    }


def features(frame: Frame[Any]) -> NDArray[np.float32]:
    """SIZE numbers. Each number and word of the frame is added at a place that its name fixes."""
    vector = np.zeros(SIZE, np.float32)
    for name, amount in _named_amounts(known(frame), ""):
        vector[crc32(name.encode()) % SIZE] += amount
    return vector


def _named_amounts(value: Any, path: str) -> Iterator[tuple[str, float]]:
    """Such as (".view.distance", 2) for a number, and (".view.last.0=jest", 1) for a word."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _named_amounts(item, f"{path}.{name}")
    elif isinstance(value, list):
        yield f"{path}.length", len(value)
        for place, item in enumerate(value):
            yield from _named_amounts(item, f"{path}.{place}")
            if isinstance(item, str):  # a card counts wherever it lies in the hand
                yield from _named_amounts(item, path)
    elif isinstance(value, str):
        if 0 < len(value) <= _LONGEST_WORD:
            yield f"{path}={value}", 1
    elif value:
        yield path, value
