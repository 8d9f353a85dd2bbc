"""Stock content: the texts and list entries that come with a game, each known by its id.

In play a stock text is a string in today's wording. A file holds its id too, so that rewording
it changes no game.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, Self
from zlib import crc32

from inglenook.basics.answers import Answers, Entry
from inglenook.languages import ENGLISH, current_language, translate, translated
from inglenook.messages import Message, Source

_TEXT_ID, _ENTRY_ID = "@stock", "@entry"
_LONGEST_ID, _DEEPEST = 400, 4
_SCALARS = {str, int, bool}


class Stock(Message):
    """A text that comes with a game. Its id never changes, and its wording may.

    It is a string, made with `Stock(id, text)`. A move that takes it holds the Stock itself, and
    `format` keeps it stock. `was=` gives its wording in saves made before it had an id, if that
    differs.
    """

    __slots__ = ("_was",)
    DOMAIN = "stock"  # no catalogue has this name, so all are searched for the id

    _was: str

    def __new__(cls, id: str, text: str, was: str = "") -> Self:
        made = cls.of(Source(text, "", id, cls.DOMAIN))
        made._was = was
        return made

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        return self.source.context, str(self)

    @property
    def id(self) -> str:
        """Its id, followed by those of any stock texts that fill its slots."""
        if not self.arguments:
            return self.source.context
        parts = [each.id for each in self.arguments.values() if type(each) is Stock]
        return "+".join([self.source.context, *parts])

    def filled(self, english: str, arguments: Mapping[str, Any]) -> Self:
        made = Message.filled(self, english, arguments)
        made._was = self._was
        return made

    def with_words(self, translation: str) -> Stock:
        return Stock(self.id, translation)  # so that a move which takes it is still stock

    def before_ids(self) -> str:
        """The wording that this text has in old files, which hold no ids."""
        old = self._was or str(_released().get(self.source.context, self.source.text))
        if not self.arguments:
            return old
        # Old wordings may have numbered their slots.
        slots = {name: _before_ids(each) for name, each in self.arguments.items()}
        return old.format(*slots.values(), **slots)


class Verbatim(str):
    """A player's text from a file. It is never taken for a stock text that reads the same."""


class Unmarked(str):
    """Text from an old file with no ids. It is stock if it matches the wording of that time."""


def numbered(prefix: str, *texts: str) -> tuple[Stock, ...]:
    """Stock texts with the ids "prefix.1", "prefix.2" and so on. Add new ones only at the end."""
    return tuple(Stock(f"{prefix}.{n}", text) for n, text in enumerate(texts, 1))


def find_text(value: str, offered: Sequence[str]) -> Message | None:
    """The stock text in `offered` that `value` refers to, or None."""
    kind = type(value)
    for each in offered:
        if type(each) is Message and value == each:  # it has no id, so a file holds its English
            return each
        if type(each) is not Stock or kind is Verbatim:
            continue
        if type(value) is Stock:
            if value.id == each.id:
                return each
        elif value == (each.before_ids() if kind is Unmarked else each):
            return each
    if kind is str and current_language() != ENGLISH:  # a form gives back the words that it showed
        shown = (each for each in offered if isinstance(each, Message))
        return next((each for each in shown if translate(each) == value), None)
    return None


def met_by_rewording(one: str, other: str) -> bool:
    """Whether one is stock and the other a player's saved text, so they match only by chance."""
    return {type(one), type(other)} == {Stock, Verbatim}


def find_entry(row: Mapping[str, Any], entries: Iterable[Answers]) -> Entry | None:
    """The stock entry that a row refers to, in its current wording. None for a custom row."""
    if type(row) is Entry:
        return row
    cells = without_id(row)
    known = [each for each in entries if type(each) is Entry]
    if isinstance(mark := row.get(_ENTRY_ID), str):
        id, _, check = mark.rpartition("#")
        if check != _checksum(cells) or len(id) > _LONGEST_ID:
            return None  # somebody has edited it
        found = next((each for each in known if each.id == id), Entry(id, cells))
    else:
        kinds = set(map(type, cells.values()))
        if Verbatim in kinds:
            return None
        matches_cells = _matches_old_wording if Unmarked in kinds else _matches_now
        matches = [each for each in known if matches_cells(each, cells)]
        if not matches:
            return None
        found = matches[0]
    # A game goes on with the numbers that it was saved with.
    words = {name: cell for name, cell in found.items() if type(cell) is Stock}
    return Entry(found.id, {**found, **cells, **words})


def without_id(row: Mapping[str, Any]) -> dict[str, Any]:
    """The row's cells, without its entry id."""
    return {name: cell for name, cell in row.items() if name != _ENTRY_ID}


def with_ids(value: Any) -> Any:
    """Options, rulings or a move's fields as JSON values, with ids on the stock content."""
    kind = type(value)
    if kind in _SCALARS:
        return value
    if kind is Stock:
        return {_TEXT_ID: value.id, "text": str(value)}
    if kind is Entry:
        value.mark = value.mark or f"{value.id}#{_checksum(value)}"
        return dict(value.items()) | {_ENTRY_ID: value.mark}
    if kind is Answers or isinstance(value, Mapping):
        return {k: v if type(v) in _SCALARS else with_ids(v) for k, v in value.items()}
    if isinstance(value, (tuple, list)):
        return [with_ids(each) for each in value]
    return value


def read(value: Any, *, ids: bool, depth: int = 0) -> Any:
    """Mark a file's texts as Stock, Verbatim or Unmarked. `ids` is False for an old file."""
    if isinstance(value, str):
        return Verbatim(value) if ids else Unmarked(value)
    if depth > _DEEPEST:
        return value  # no field takes it
    if isinstance(value, list):
        return [read(each, ids=ids, depth=depth + 1) for each in value]
    if not isinstance(value, dict):
        return value
    id, text = value.get(_TEXT_ID), value.get("text")
    if isinstance(id, str) and isinstance(text, str) and len(id) <= _LONGEST_ID:
        return Stock(id, text)
    return {name: read(each, ids=ids, depth=depth + 1) for name, each in value.items()}


def _matches_now(entry: Entry, cells: dict[str, Any]) -> bool:
    if entry.items() == cells.items():
        return True
    return current_language() != ENGLISH and translated(dict(entry.items())) == cells


def _matches_old_wording(entry: Entry, cells: dict[str, Any]) -> bool:
    """Whether these cells from an old file match the entry. Newer columns may be missing."""
    return all(
        name in entry and cell == _released().get(f"{entry.id}.{name}", _before_ids(entry[name]))
        for name, cell in cells.items()
    )


def _before_ids(value: object) -> object:
    return value.before_ids() if type(value) is Stock else value


def _checksum(cells: Mapping[str, Any]) -> str:
    """A checksum of a row, which shows whether somebody edited the entry in a pack."""
    return f"{crc32(json.dumps(dict(cells), sort_keys=True, default=str).encode()):08x}"


@cache
def _released() -> dict[str, str | int]:
    """The built-in stock content by id, as old files worded it. Never edit that JSON file."""
    from importlib.resources import files  # slow to import, and only old files need it

    return dict(json.loads(files(__package__).joinpath("released_stock.json").read_bytes()))
