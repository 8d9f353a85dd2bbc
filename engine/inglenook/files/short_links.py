"""Link format 2, which leaves out of a save whatever the game itself can put back."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from inglenook.basics import stock
from inglenook.basics.answers import Entry
from inglenook.basics.catalogue import is_built_in
from inglenook.fields import Rows
from inglenook.files import saves
from inglenook.files.errors import BadSave
from inglenook.game import Game
from inglenook.messages import _
from inglenook.table import Table, result
from inglenook.table.record import Record
from inglenook.table.steps import outcome

_ID = "@"  # in a stock entry, in place of its words


def shortened(record: Record) -> dict[str, Any]:
    """The save with one digest for all its moves, and with no words for its stock entries."""
    save = record.for_link()
    chosen = {"options": record.setup.options, "rulings": record.setup.rulings}
    for part, name, entries in _house_lists(record.game, save):
        rows = zip(chosen[part][name], save[part][name], strict=True)
        save[part][name] = [
            {_ID: row.id} | {k: cell for k, cell in row.items() if type(cell) is not stock.Stock}
            if type(row) is Entry and row.id in entries
            else written
            for row, written in rows
        ]
    moves = [[move["seat"], move["kind"], move["fields"]] for move in save.pop("moves")]
    if is_built_in(record.game):  # its moves' facts say as much
        save["result"] = None
    return save | {"digest": _digest(record), "moves": moves}


def load(data: str | bytes, game: str | Game[Any, Any] | None) -> Table:
    """Like `inglenook.load`, for the JSON of what `shortened` gives."""
    digests = []

    def expand(save: dict[str, Any], found: Game[Any, Any]) -> None:
        digests.append(save.get("digest"))
        for part, name, entries in _house_lists(found, save):
            save[part][name] = [_whole_row(row, entries) for row in save[part][name]]
        if isinstance(save.get("moves"), list):
            save["moves"] = list(map(_whole_move, save["moves"]))

    table = saves.load_expanded(data, game, expand)
    if digests != [_digest(table.record)]:
        why = _("This link replays to a different game. Update Inglenook on every device.")
        raise BadSave(why, None, table)
    return table


def _digest(record: Record) -> int:
    return result.checksum([outcome(step.told) for step in record.steps])


def _house_lists(
    game: Game[Any, Any], save: dict[str, Any]
) -> Iterator[tuple[str, str, dict[str, Entry]]]:
    """Where the save has each of the game's lists, and that list's stock entries by id."""
    for part, fields in ("options", game.options), ("rulings", game.choices):
        given = save.get(part)
        for field in fields if isinstance(given, dict) else ():
            if isinstance(field, Rows) and isinstance(save[part].get(field.name), list):
                yield part, field.name, {e.id: e for e in field.default if type(e) is Entry}


def _whole_row(row: Any, entries: dict[str, Entry]) -> Any:
    if not isinstance(row, dict) or _ID not in row:
        return row
    id = str(row.pop(_ID))
    if id not in entries:
        raise BadSave(_("This link uses content that this Inglenook lacks. Update it to open it."))
    return stock.with_ids(Entry(id, {**entries[id], **row}))


def _whole_move(move: Any) -> Any:
    if not isinstance(move, list) or len(move) != 3:
        return None
    return dict(zip(("seat", "kind", "fields"), move, strict=True), digest=saves.UNCHECKED)
