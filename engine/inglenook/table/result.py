"""The public numbers of a game. A save keeps them, to detect a replay that ends differently."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Any
from zlib import crc32

from inglenook.basics.answers import answers_as_dict
from inglenook.basics.catalogue import is_built_in
from inglenook.game import Game
from inglenook.messages import (
    _,
)

_MOST_NUMBERS = 500
_CANONICAL = json.JSONEncoder(sort_keys=True, check_circular=False, default=answers_as_dict)
Value = float | str


def checksum(value: object, start: int = 0) -> int:
    """A CRC of a JSON value, which ignores indentation and the order of keys."""
    return crc32(_CANONICAL.encode(value).encode(), start)


def standing(game: Game[Any, Any], state: Any, seats: Sequence[str]) -> dict[str, Value]:
    """The public numbers and seat ids in a state, by name. Text is left out, as it may change."""
    view = game.view(state, None)
    parts: dict[str, object] = {"over": all(ask.aside for ask in game.asks(state))}
    try:
        parts["score"] = {seat: game.score(view, seat) for seat in seats if game.score}
        parts["outcome"] = game.outcome(view)
    except Exception:  # they may be written for finished games alone, and a save must not fail
        parts.pop("outcome", None)
    if not is_built_in(game):  # built-in games are checked by their `facts` instead
        parts["view"] = view
    found = (each for name, part in parts.items() for each in _values(name, part, seats))
    return dict(islice(found, _MOST_NUMBERS))


def _values(name: str, value: Any, seats: Sequence[str]) -> Iterator[tuple[str, Value]]:
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _values(f"{name}.{key}", item, seats)
    elif isinstance(value, tuple | list):
        for at, item in enumerate(value):
            yield from _values(f"{name}[{at}]", item, seats)
    elif isinstance(value, int | float | Fraction):
        if -(2**53) < value < 2**53:
            # Rounded, since the last digits of a float differ between machines.
            number = value if isinstance(value, int) else float(f"{float(value):.9g}")
            yield name, int(number) if isinstance(number, float) and number.is_integer() else number
    elif isinstance(value, str) and value in seats:
        yield name, value


def for_save(values: Mapping[str, Value]) -> dict[str, Value]:
    """The values keyed by a checksum of each name, since a name may contain hidden words."""
    return {_key(name): value for name, value in values.items()}


def differences(saved: Mapping[str, object], values: Mapping[str, Value]) -> list[str]:
    """Describe each value that differs from the `saved` one. Unpaired values are ignored."""
    return [
        _("{name} was {old} and is now {new}").format(
            name=name, old=repr(saved[_key(name)])[:30], new=repr(value)
        )
        for name, value in values.items()
        if saved.get(_key(name), value) != value
    ]


@lru_cache(maxsize=1024)  # every game of a simulation has the same names
def _key(name: str) -> str:
    return f"{checksum(name):x}"
