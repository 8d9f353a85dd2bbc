"""Cards and prompts with ids, so that rewording them or adding to them breaks no save."""

from __future__ import annotations

from collections.abc import Mapping

from inglenook.basics.answers import Answers, Entry
from inglenook.errors import BadSetup
from inglenook.fields import Rows, Text, entries
from inglenook.game import Setup

_COLUMN, _LONGEST, _MOST = "text", 500, 1_000


def stock_list(name: str, label: str, texts: Mapping[str, str], *, least: int = 1) -> Rows:
    """A list of cards or prompts, to put among a game's `options`.

    A save holds the list that its game began with, by id. So you can reword, add and remove
    entries, and old saves still open. A group can edit the list at set-up.

    Args:
        name: The option's name, which never changes.
        label: What set-up calls the list.
        texts: The words of each entry, by an id that never changes.
        least: The fewest entries with which the game can be played.
    """
    if not isinstance(texts, Mapping):
        raise TypeError(f'Give each of the {name} an id, as in {{"key": "a brass key"}}.')
    if len(texts) < least:
        raise ValueError(f"{name} needs at least {least} entries, and has {len(texts)}.")
    columns = (Text(_COLUMN, label, longest=_LONGEST),)
    rows = entries(name, columns, {id: (text,) for id, text in texts.items()})
    return Rows(name, label, columns, least, _MOST, rows)


def texts_by_id(setup: Setup, stock: Rows) -> Mapping[str, str]:
    """The entries of a `stock_list` that this game plays with, as a frozen {id: text}.

    Keep it in the state, and shuffle its ids with `Deck.new(setup, name, texts)`. An entry that
    the group wrote has "#" and its place as its id.

    Args:
        setup: What `start` was given.
        stock: The list, which must be among the game's `options`.
    """
    if stock.name not in setup.options:
        raise BadSetup(f"Put the list {stock.name!r} among the game's options.")
    texts: dict[str, str] = {}
    for place, row in enumerate(setup.options.rows(stock.name), 1):
        id = row.id.removeprefix(f"{stock.name}.") if isinstance(row, Entry) else ""
        texts[id if id and id not in texts else f"#{place}"] = row.text(_COLUMN)
    return Answers(texts)
