"""Checked values for a set of fields."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

T = TypeVar("T")


class Answers(Mapping[str, Any]):
    """A frozen, hashable mapping with one typed reader for each kind of field."""

    __slots__ = ("_values",)

    def __init__(self, values: Mapping[str, Any] | Iterable[tuple[str, Any]] = ()) -> None:
        self._values = {name: _frozen(value) for name, value in dict(values).items()}

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)

    def _read(self, name: str, kind: type[T]) -> T:
        value = self._values[name]
        if not isinstance(value, kind):
            raise TypeError(f"{name} holds {type(value).__name__}, not {kind.__name__}")
        return value

    def text(self, name: str) -> str:
        """The value of a Text or a Pick."""
        return self._read(name, str)

    def number(self, name: str) -> int:
        return self._read(name, int)

    def flag(self, name: str) -> bool:
        return self._read(name, bool)

    def picks(self, name: str) -> tuple[str, ...]:
        return self._read(name, tuple)

    def split(self, name: str) -> Mapping[str, int]:
        return self._read(name, Answers)

    def rows(self, name: str) -> tuple[Answers, ...]:
        return self._read(name, tuple)

    def plain(self) -> dict[str, Any]:
        """The same values as dicts and lists, ready for JSON."""
        return {name: plain(value) for name, value in self._values.items()}


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return Answers(value)
    if isinstance(value, list | tuple):
        return tuple(_frozen(item) for item in value)
    return value


def plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value.plain() if type(value) is Answers else value
