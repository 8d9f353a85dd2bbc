"""The engine's codec for a value that is much like the last one: only what differs is redone."""

from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from inglenook.basics import codec


def encode(value: Any, old: Any, old_data: Any) -> Any:
    """`codec.encode(value)`, sharing what it can with `old_data`, which encodes `old`."""
    if type(value) is type(old):
        if value is old or value == old:
            return old_data
        if is_dataclass(value):
            return {
                name: encode(getattr(value, name), getattr(old, name), data)
                for name, data in old_data.items()
            }
        if isinstance(value, tuple):
            return [*map(encode, value, old, old_data), *map(codec.encode, value[len(old) :])]
    return codec.encode(value)


def decode(kind: Any, data: Any, old: Any, old_data: Any) -> Any:
    """`codec.decode(kind, data)`, sharing what it can with `old`, which `old_data` encodes."""
    if data is old_data:
        return old
    if is_dataclass(old) and isinstance(data, dict) and data.keys() == old_data.keys():
        same: Any = type(old)
        with suppress(ValueError):  # it is another member of a union
            parts = {
                name: decode(hint, data[name], getattr(old, name), old_data[name])
                for name, hint in _hints(same).items()
            }
            return same(**parts)
    elif isinstance(data, list) and get_origin(kind) is tuple and get_args(kind)[-1] is ...:
        item = get_args(kind)[0]
        known = (decode(item, *each) for each in zip(data, old, old_data, strict=False))
        return (*known, *(codec.decode(item, each) for each in data[len(old) :]))
    return codec.decode(kind, data)


@cache
def _hints(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}
