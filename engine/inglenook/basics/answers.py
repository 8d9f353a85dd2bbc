"""Checked values for a set of fields."""

from __future__ import annotations

from collections.abc import ItemsView, Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any, NoReturn

_NESTED = dict, list, tuple
_FLAT = {str, int, bool}


class Answers(Mapping[str, Any]):
    """A frozen, hashable mapping with one typed reader for each kind of field."""

    __slots__ = ("_values",)

    def __init__(self, values: Mapping[str, Any] | Iterable[tuple[str, Any]] = ()) -> None:
        self._values = dict(values)
        for name, value in self._values.items():
            if isinstance(value, _NESTED):
                self._values[name] = _frozen(value)

    @classmethod
    def from_checked(cls, values: dict[str, Any]) -> Answers:
        """Wrap a new dict of immutable values, without copying or converting it."""
        answers = cls.__new__(cls)
        answers._values = values
        return answers

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def get(self, name: str, default: Any = None) -> Any:
        return self._values.get(name, default)

    def items(self) -> ItemsView[str, Any]:
        return self._values.items()

    def __eq__(self, other: object) -> bool:
        # Faster than Mapping's own comparison, which copies both sides.
        if type(other) is Answers or type(other) is Entry:
            return self._values == other._values
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)

    def _wrong_type(self, name: str, kind: type) -> NoReturn:
        raise TypeError(f"{name} holds {type(self[name]).__name__}, not {kind.__name__}")

    def text(self, name: str) -> str:
        """The value of a Text or a Pick."""
        value = self._values[name]
        return value if isinstance(value, str) else self._wrong_type(name, str)

    def number(self, name: str) -> int:
        """The value of a Number."""
        value = self._values[name]
        return value if isinstance(value, int) else self._wrong_type(name, int)

    def flag(self, name: str) -> bool:
        """The value of a Flag."""
        value = self._values[name]
        return value if isinstance(value, bool) else self._wrong_type(name, bool)

    def picks(self, name: str) -> tuple[str, ...]:
        """The values chosen in a Picks."""
        value = self._values[name]
        return value if isinstance(value, tuple) else self._wrong_type(name, tuple)

    def split(self, name: str) -> Mapping[str, int]:
        """The amount of each share of a Split."""
        value = self._values[name]
        return value if type(value) is Answers else self._wrong_type(name, Answers)

    def rows(self, name: str) -> tuple[Answers, ...]:
        """The rows of a Rows."""
        value = self._values[name]
        return value if isinstance(value, tuple) else self._wrong_type(name, tuple)

    def plain(self) -> dict[str, Any]:
        """The same values as dicts and lists, ready for JSON."""
        values = self._values.copy()
        for name, value in values.items():
            if type(value) not in _FLAT:
                values[name] = plain(value)
        return values


class Entry(Answers):
    """A row of a house list that comes with the game, and its permanent id."""

    __slots__ = ("id", "mark")

    def __init__(self, id: str, cells: Mapping[str, Any]) -> None:
        super().__init__(cells)
        self.id = id
        self.mark = ""  # its id and checksum as files hold them, cached by `stock`


# For a JSON encoder's `default`, which saves making a plain copy first.
answers_as_dict = attrgetter("_values")


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return Answers(value)
    if isinstance(value, list | tuple):
        return tuple([_frozen(item) for item in value])
    return value


def plain(value: Any) -> Any:
    """A field's value as dicts and lists, ready for JSON."""
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value.plain() if type(value) in (Answers, Entry) else value
