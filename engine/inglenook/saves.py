"""Saves: the record as versioned JSON. Loading replays it and stops at the first difference."""

from __future__ import annotations

from typing import Any

from inglenook import documents, limits, record, story
from inglenook.errors import BadSave, BadSetup, IllegalMove, shown
from inglenook.fields import Field, Rows
from inglenook.game import Game
from inglenook.games import find_game
from inglenook.table import Table

VERSION = 1
_SET_UP = {
    "game": str,
    "revision": int,
    "players": list,
    "seed": str,
    "options": dict,
    "rulings": dict,
    "stack": dict,
    "bots": dict,
    "opening": dict,
    "rewinds": list,
}


def heading(table: Table) -> dict[str, Any]:
    """Everything in a save but its moves and its story."""
    setup = table.setup
    # An old game keeps its revision, and is saved with that revision's choices alone.
    later = table.game.added_since(setup.revision)
    options, rulings = (
        {name: value for name, value in chosen.plain().items() if name not in later}
        for chosen in (setup.options, setup.rulings)
    )
    return {
        "format": "inglenook-save",
        "version": VERSION,
        "game": table.game.id,
        "revision": setup.revision,
        "players": list(setup.players),
        "seed": setup.seed,
        "options": options,
        "rulings": rulings,
        "stack": setup.stack.plain(),
        "bots": dict(sorted(table.bots.items())),
        "opening": record.outcome(table.step(0).told),
        "rewinds": [list(rewind) for rewind in sorted(table.rewinds.items())],
    }


def entries(table: Table, start: int = 0) -> list[dict[str, Any]]:
    """The moves after the first `start`, as a save holds them."""
    steps = map(table.step, range(start + 1, table.move_count + 1))
    return [record.entry(step.move, step.told) for step in steps if step.move]


def dump(table: Table) -> str:
    # The set-up comes first and each move has a line, so a file cut short keeps its early moves.
    members = [f'"{name}":{record.compact(value)}' for name, value in heading(table).items()]
    for name, items in ("moves", entries(table)), ("story", story.paragraphs(table.frame().log)):
        members.append(f'"{name}":[\n' + ",\n".join(map(record.compact, items)) + "\n]")
    return "{\n" + ",\n".join(members) + "\n}\n"


def load(data: str | bytes, game: str | Game[Any, Any] | None = None) -> Table:
    """Replay a save, or raise BadSave. Pass `game` to open a save of a game of your own."""
    own = None if game is None else find_game(game)
    save, damage = documents.read(data, "save")
    documents.check_format(save, "save", VERSION, damage)
    for name, kind in _SET_UP.items():
        if type(save.get(name)) is not kind:
            raise BadSave(
                f"{damage}, before its first move."
                if damage
                else f'This save\'s "{name}" is missing or damaged.'
            )
    moves = save.get("moves", [] if damage else None)
    if not isinstance(moves, list):
        raise BadSave('This save\'s "moves" is missing or damaged.')
    if len(moves) > limits.MOVES:
        raise BadSave(f"This save has {len(moves):,} moves, over the limit of {limits.MOVES:,}.")
    table = _set_up(save, own)
    _replay(table, moves, _rewinds(save["rewinds"]))
    if damage:
        raise BadSave(f"{damage}, after move {len(moves)}.", len(moves) + 1, table)
    return table


def _set_up(save: dict[str, Any], own: Game[Any, Any] | None) -> Table:
    try:
        game = own if own and own.id == save["game"] else find_game(save["game"])
        if save["revision"] > game.revision:
            raise BadSave(
                f"This save uses newer rules of {game.title} (revision {save['revision']}; this "
                f"Inglenook has {game.revision}). Update Inglenook to open it."
            )
        if save["revision"] < 1 or not save["seed"].strip():
            raise BadSetup("It has no seed or no rules revision.")
        players, seed, stack = save["players"], save["seed"], save["stack"]
        later = game.added_since(save["revision"])
        options = _chosen(game.options, save["options"], later)
        rulings = _chosen(game.choices, save["rulings"], later)
        table = Table(game, game.set_up(players, seed, options, rulings, stack, save["revision"]))
        for seat, level in save["bots"].items():
            table.give(seat, level)
    except BadSetup as error:
        raise BadSave(f"This save's set-up is not valid. {error}") from None
    if record.outcome(table.step(0).told) != save["opening"]:
        raise BadSave("This save's seed or options were changed: its opening no longer matches.")
    return table


def _chosen(
    fields: tuple[Field, ...], saved: dict[str, Any], later: dict[str, Any]
) -> dict[str, Any]:
    """Exactly the choices of the save's own revision, and the old values of those added `later`."""
    for field in fields:
        name, value = field.name, saved.get(field.name)
        if name in later:
            if name in saved:
                raise BadSave(f'This save sets "{name}", which its revision of the rules lacks.')
        # A default would hide a lost line, and the game would go on under another rule.
        elif value is None:
            raise BadSave(f'This save\'s value for "{name}" is missing.')
        elif isinstance(field, Rows) and isinstance(value, list):
            for number, row in enumerate(value, 1):
                for column in field.columns:
                    if isinstance(row, dict) and row.get(column.name) is None:
                        where = f'"{column.name}" in row {number} of "{name}"'
                        raise BadSave(f"This save's value for {where} is missing.")
    return saved | {field.name: later[field.name] for field in fields if field.name in later}


def _rewinds(saved: list[Any]) -> dict[int, int]:
    for pair in saved:
        whole = isinstance(pair, list) and [type(n) for n in pair] == [int, int]
        if not whole or not 0 < pair[1] < 10**12:
            raise BadSave(f'This save\'s "rewinds" is damaged at {shown(pair)}.')
    return dict(saved)


def _replay(table: Table, moves: list[Any], rewinds: dict[int, int]) -> None:
    if 0 in rewinds:
        table.note_rewind(rewinds[0])
    for number, saved in enumerate(moves, 1):
        if fault := _fault(table, saved):
            raise BadSave(f"Move {number} of {len(moves)} {fault}", number, table)
        if number in rewinds:
            table.note_rewind(rewinds[number])


def _fault(table: Table, saved: object) -> str:
    """Make a saved move, or say why not and leave the table as it was."""
    if not isinstance(saved, dict) or not {"seat", "kind", "fields", "digest"} <= saved.keys():
        return "is damaged: it needs a seat, a kind, fields and a digest."
    try:
        table.answer(saved["seat"], saved["kind"], saved["fields"])
    except IllegalMove as error:
        return f"is not legal. {error}"
    outcome = record.outcome(table.step(-1).told)
    if outcome.get("chance") != saved.get("chance"):
        fault = "draws or rolls differently from the record: the seed or a move was changed."
    elif outcome["digest"] != saved["digest"]:
        fault = "turns out differently from the record: it, an earlier move or a rule was changed."
    else:
        return ""
    table.cut(table.move_count - 1)
    return fault
