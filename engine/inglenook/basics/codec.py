"""Converts frozen dataclasses to JSON values and back, guided by their annotations."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from fractions import Fraction
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from inglenook.basics.answers import Answers
from inglenook.errors import brief


def encode(value: Any) -> Any:
    """The value as dicts, lists and scalars. Raises TypeError for what JSON cannot hold."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list | frozenset):
        return [encode(item) for item in value]
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, Answers | dict):
        return {name: encode(item) for name, item in value.items()}
    raise TypeError(f"a view cannot hold {type(value).__name__}")


@cache
def _hints(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    return {name: hints[name] for name in names}


@cache
def _required_fields(kind: Any) -> frozenset[str]:
    return frozenset(f.name for f in fields(kind) if f.default is f.default_factory is MISSING)


def fits(kind: Any, data: dict[str, Any]) -> bool:
    """Whether `data` has this dataclass's fields. Those with defaults may be missing."""
    return _required_fields(kind) <= data.keys() <= _hints(kind).keys()


def _has_same_fields(kind: Any, data: Any) -> bool:
    named = bool(is_dataclass(kind)) and isinstance(data, dict)
    return named and data.keys() == _hints(kind).keys()


def decode(kind: Any, data: Any) -> Any:
    """Rebuild a value of this type, or raise ValueError."""
    if kind is Any or type(data) is kind or (kind is str and isinstance(data, str)):
        return data
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        # Dataclasses in a union are told apart by the names of their fields.
        for member in [each for each in arguments if _has_same_fields(each, data)] or arguments:
            try:
                return decode(member, data)
            except ValueError:
                continue
    elif origin is Literal:
        if data in arguments:
            return data
    elif origin is tuple:
        if isinstance(data, list):
            kinds = arguments[:1] * len(data) if arguments[-1] is ... else arguments
            return tuple(decode(*pair) for pair in zip(kinds, data, strict=True))
    elif origin is list and isinstance(data, list):
        return [decode(arguments[0], item) for item in data]
    elif origin is frozenset and isinstance(data, list):
        return frozenset(decode(arguments[0], item) for item in data)
    elif origin in (dict, Mapping) and isinstance(data, dict):
        return {name: decode(arguments[1], item) for name, item in data.items()}
    elif kind is tuple and isinstance(data, list):
        return tuple(decode(tuple if isinstance(item, list) else Any, item) for item in data)
    elif isinstance(kind, type):
        return _instance(kind, data)
    raise ValueError(f"{brief(data)} does not fit {kind}")


def _instance(kind: Any, data: Any) -> Any:
    if is_dataclass(kind) and isinstance(kind, type):
        hints = _hints(kind)
        if isinstance(data, dict) and fits(kind, data):
            return kind(**{name: decode(hints[name], item) for name, item in data.items()})
    elif hasattr(kind, "_fields") and isinstance(data, list):
        return kind(*(decode(*pair) for pair in zip(_hints(kind).values(), data, strict=True)))
    elif issubclass(kind, Enum) or (kind, type(data)) in _WIDENED:
        return kind(data)
    raise ValueError(f"{brief(data)} does not fit {kind.__name__}")


_WIDENED = {(Answers, dict), (Fraction, str), (float, int)}
