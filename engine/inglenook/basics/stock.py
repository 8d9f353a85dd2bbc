"""Stock content: the texts and list entries that come with a game, each known by its id.

In play a stock text is a string in today's wording. A file holds its id too, so that rewording
it changes no game.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Self
from zlib import crc32

from inglenook.basics.answers import Answers, Entry

_TEXT_ID, _ENTRY_ID = "@stock", "@entry"
_LONGEST_ID, _DEEPEST = 400, 4


class Stock(str):
    """A text that comes with a game. Its id never changes, and its wording may.

    `was` is its wording in saves made before it had an id, if that differs.
    """

    id: str
    _was: str
    _filled: tuple[Stock, tuple[object, ...], dict[str, object]] | None = None

    def __new__(cls, id: str, text: str, was: str = "") -> Self:
        made = super().__new__(cls, text)
        made.id, made._was = id, was
        return made

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        return self.id, str(self)

    def format(self, *args: object, **named: object) -> Stock:
        """The text with its blanks filled, which is still stock."""
        parts = [each.id for each in (*args, *named.values()) if type(each) is Stock]
        made = Stock("+".join([self.id, *parts]), str.format(self, *args, **named))
        made._filled = self, args, named
        return made

    def before_ids(self) -> str:
        """Its wording in files that hold no ids."""
        if not self._filled:
            return self._was or str(_released().get(self.id, self))
        template, args, named = self._filled
        old = {name: _before_ids(each) for name, each in named.items()}
        return template.before_ids().format(*map(_before_ids, args), **old)


class Verbatim(str):
    """A player's words from a file. They stay theirs, even if a stock text now reads the same."""


class Unmarked(str):
    """Words from a file that holds no ids. They are stock if a stock text read so then."""


def numbered(prefix: str, *texts: str) -> tuple[Stock, ...]:
    """Stock texts whose ids are their places. Add new ones at the end."""
    return tuple(Stock(f"{prefix}.{n}", text) for n, text in enumerate(texts, 1))


def find_text(value: str, offered: Iterable[str]) -> Stock | None:
    """The stock text among these that a value stands for."""
    kind = type(value)
    for each in () if kind is Verbatim else offered:
        if type(each) is not Stock:
            continue
        if type(value) is Stock:
            if value.id == each.id:
                return each
        elif value == (each.before_ids() if kind is Unmarked else each):
            return each
    return None


def met_by_rewording(one: str, other: str) -> bool:
    """Whether these can read alike only because a stock text was reworded after a save."""
    return {type(one), type(other)} == {Stock, Verbatim}


def find_entry(row: Mapping[str, Any], entries: Iterable[Answers]) -> Entry | None:
    """The stock entry that a row stands for, in today's words. None for a group's own row."""
    if type(row) is Entry:
        return row
    cells = without_id(row)
    known = [each for each in entries if type(each) is Entry]
    if isinstance(mark := row.get(_ENTRY_ID), str):
        id, _, check = mark.rpartition("#")
        if check != _check(cells) or len(id) > _LONGEST_ID:
            return None  # somebody has edited it
        found = next((each for each in known if each.id == id), Entry(id, cells))
    else:
        kinds = set(map(type, cells.values()))
        if Verbatim in kinds:
            return None
        reads_so = _read_so if Unmarked in kinds else _reads_so
        matches = [each for each in known if reads_so(each, cells)]
        if not matches:
            return None
        found = matches[0]
    # A game goes on with the numbers that it was saved with.
    words = {name: cell for name, cell in found.items() if type(cell) is Stock}
    return Entry(found.id, {**found, **cells, **words})


def without_id(row: Mapping[str, Any]) -> dict[str, Any]:
    return {name: cell for name, cell in row.items() if name != _ENTRY_ID}


def written(value: Any) -> Any:
    """Options, rulings or a move's fields as JSON values, with an id on all that is stock."""
    if type(value) is Stock:
        return {_TEXT_ID: value.id, "text": str(value)}
    if type(value) is Entry:
        return {**value, _ENTRY_ID: f"{value.id}#{_check(value)}"}
    if isinstance(value, str | int):
        return value
    if isinstance(value, tuple | list):
        return [written(each) for each in value]
    if isinstance(value, Mapping):
        return {name: written(each) for name, each in value.items()}
    return value


def read(value: Any, *, ids: bool, depth: int = 0) -> Any:
    """What a file holds, ready for its fields to check. Without `ids`, a file older than those."""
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


def _reads_so(entry: Entry, cells: dict[str, Any]) -> bool:
    return entry.items() == cells.items()


def _read_so(entry: Entry, cells: dict[str, Any]) -> bool:
    """Whether a file without ids had this entry so. It lacks any column that came later."""
    return all(
        name in entry and cell == _released().get(f"{entry.id}.{name}", _before_ids(entry[name]))
        for name, cell in cells.items()
    )


def _before_ids(value: object) -> object:
    return value.before_ids() if type(value) is Stock else value


def _check(cells: Mapping[str, Any]) -> str:
    """Packs are edited by hand, and an entry that was changed is the group's own."""
    return f"{crc32(json.dumps(dict(cells), sort_keys=True, default=str).encode()):08x}"


@cache
def _released() -> dict[str, str | int]:
    """Our five games' stock content, by id, as releases without ids wrote it. Never edited."""
    from importlib.resources import files  # slow to import, and only old files need it

    return dict(json.loads(files(__package__).joinpath("released_stock.json").read_bytes()))
