"""Loads a save by replaying its moves, and stops at the first that turns out differently."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from inglenook.basics import codec, limits, stock
from inglenook.basics.catalogue import is_built_in
from inglenook.basics.edits import Edits
from inglenook.basics.frozen import replace
from inglenook.errors import BadSetup, IllegalMove, brief
from inglenook.fields import Field, Rows, Text
from inglenook.files import reading, saved_story
from inglenook.files.errors import BadSave
from inglenook.game import ALL_LEVELS, Game
from inglenook.games import find_game
from inglenook.messages import (
    _,
    joined,
    reason,
)
from inglenook.table import Table, changes, editing, identities, record, result, steps
from inglenook.table.events import Event

_SET_UP = {
    "game": str,
    "revision": int,
    "players": list,
    "seed": str,
    "options": dict,
    "rulings": dict,
    "stack": dict,
    "bots": dict,
    "own_bots": dict,
    "leave_out": list,
    "opening": dict,
    "rewinds": list,
    "events": list,
    "edits": dict,
}
# The members that each format brought, with their values in older saves.
_ADDED: dict[int, dict[str, Any]] = {
    2: {"own_bots": {}, "events": [], "edits": {}},
    3: {"leave_out": [], "checksum": None, "result": None},
}
UNCHECKED = object()  # the digest of a move in a short link, which has one for them all
_DAMAGED = _('This save\'s "{name}" is missing or damaged.')
_NO_CELL = _('This save\'s value for "{column}" in row {row} of "{name}" is missing.')
_NAMES = Text("who", _("A name"), longest=limits.TEXT)


def load(data: str | bytes, game: str | Game[Any, Any] | None = None) -> Table:
    """Replay a save's text or bytes, or raise BadSave. Pass `game` if it is your own."""
    return load_expanded(data, game, None)


def load_expanded(
    data: str | bytes,
    game: str | Game[Any, Any] | None,
    expand: Callable[[dict[str, Any], Game[Any, Any]], None] | None,
) -> Table:
    """Like `load`, but `expand` first puts back what a short link has left out of the save."""
    own = None if game is None else find_game(game)
    save, damage = reading.read(data, "save")
    reading.check_format(save, "save", record.VERSION, damage)
    for version, members in _ADDED.items():
        if save["version"] < version:
            save |= members
    if expand:
        with suppress(BadSetup):  # loading will name an unknown game
            expand(save, _game(save, own))
    try:
        return _load_document(save, damage, own)
    except BadSave as error:
        if not damage:  # a broken file has lost its story, which comes last
            error.saved_story = saved_story.read(save)
        with suppress(BadSetup):
            error.game = _game(save, own)
        raise


def _load_document(save: dict[str, Any], damage: str, own: Game[Any, Any] | None) -> Table:
    for name, kind in _SET_UP.items():
        if type(save.get(name)) is not kind:
            raise BadSave(
                _("{damage}, before its first move.").format(damage=damage)
                if damage
                else _DAMAGED.format(name=name)
            )
    moves = save.get("moves", [] if damage else None)
    if not isinstance(moves, list):
        raise BadSave(_DAMAGED.format(name="moves"))
    if len(moves) > limits.MOVES:
        raise BadSave(
            _("This save has {moves:,} moves, over the limit of {most:,}.").format(
                moves=len(moves), most=limits.MOVES
            )
        )
    identity, counts, retold = _about_copies(save)
    table = _set_up(save, own)
    table.record.checked = False
    rewinds = _rewinds(save["rewinds"])
    events, edits, lost = _events_and_edits(save)
    damage = damage and _("{damage}, after move {move}.").format(damage=damage, move=len(moves))
    try:
        fault = _replay(table, save, moves, events)
        _restore_extras(table, save, rewinds, events, edits, whole=not (fault or damage))
    except (BadSetup, IllegalMove) as error:
        raise BadSave(
            _("This save's seats or story edits are not valid. {reason}").format(
                reason=reason(error)
            )
        ) from None
    kept = table.record
    kept.checked, kept.identity = True, identity
    kept.changes = changes.with_older_switches(counts, kept.edits.paragraphs, kept.leave_out)
    kept.retold = frozenset(number for number in retold if 0 <= number <= table.move_count)
    if fault:
        number = table.move_count + 1
        raise BadSave(joined(" ", (fault, _cause(save, table.game))), number, table)
    if damage or lost:
        raise BadSave(damage or lost, len(moves) + 1, table)
    if difference := _difference(save, table):
        cause = _cause(save, table.game)
        raise BadSave(
            _("This save replays to a different game: {difference}. {cause}").format(
                difference=difference, cause=cause
            ),
            None,
            table,
        )
    return table


def _about_copies(save: dict[str, Any]) -> tuple[str, changes.Changes, list[int]]:
    """The members by which a game knows its copies. A save leaves out those that are empty."""
    identity, counts, retold = (
        save.get("identity", ""),
        save.get("changes", {}),
        save.get("retold", []),
    )
    sound = {
        "identity": identity == "" or identities.is_identity(identity),
        "changes": type(counts) is dict
        and all(type(n) is int and 0 < n < 10**12 for n in counts.values()),
        "retold": type(retold) is list and all(type(number) is int for number in retold),
    }
    for name in sound:
        if not sound[name]:
            raise BadSave(_DAMAGED.format(name=name))
    return identity, counts, retold


def _game(save: dict[str, Any], own: Game[Any, Any] | None) -> Game[Any, Any]:
    return own if own and own.id == save.get("game") else find_game(str(save.get("game")))


def _with_stock(save: dict[str, Any], values: object) -> Any:
    """Saved options, rulings or fields, with their stock texts marked."""
    return stock.read(values, ids=save["version"] >= 3)


def _difference(save: dict[str, Any], table: Table) -> str:
    """Describe how the replayed result differs from the saved one. Blank if they agree."""
    saved = save.get("result")
    if isinstance(saved, dict) and isinstance(saved.get("values"), dict):
        return joined("; ", result.differences(saved["values"], table.record.standing())[:3])
    if save["version"] < 3 and not is_built_in(table.game):  # only its story says how it went
        return saved_story.changed_number(save, table.record.log(table.move_count, None))
    return ""


def _cause(save: dict[str, Any], game: Game[Any, Any]) -> str:
    """Say whether the file or the rules have changed, using the save's checksums if it has any."""
    saved = save.get("result")
    if not isinstance(saved, dict) or not isinstance(save.get("moves"), list):
        return _(
            "The file was edited, or the rules of {game} have changed since it was saved."
        ).format(game=game.title)
    if "checksum" in saved:  # a link has none, since a changed link does not unpack
        if save.get("checksum") != result.checksum({name: save[name] for name in record.SET_UP}):
            return _("Its seed, players or options were changed after it was saved.")
        moves = sum(result.checksum(move, number) for number, move in enumerate(save["moves"], 1))
        if saved["checksum"] != (moves + result.checksum(saved.get("values"))) % 2**32:
            return _("Its moves or its result were changed after it was saved.")
    return _(
        "Its set-up and moves are as they were saved, so the rules of {game} have "
        "changed. Open it with the version of the game that it was played in."
    ).format(game=game.title)


def _set_up(save: dict[str, Any], own: Game[Any, Any] | None) -> Table:
    try:
        game = _game(save, own)
        if save["revision"] > game.revision:
            raise BadSave(
                _(
                    "This save uses newer rules of {game} (revision {revision}; this Inglenook has "
                    "{newest}). Update Inglenook to open it."
                ).format(game=game.title, revision=save["revision"], newest=game.revision)
            )
        if save["revision"] < 1 or not save["seed"].strip():
            raise BadSetup(_("It has no seed or no rules revision."))
        players, seed, stack = save["players"], save["seed"], save["stack"]
        later = game.added_since(save["revision"])
        options = _saved_choices(game.options, _with_stock(save, save["options"]), later)
        rulings = _saved_choices(game.choices, _with_stock(save, save["rulings"]), later)
        table = Table(game, game.set_up(players, seed, options, rulings, stack, save["revision"]))
    except BadSetup as error:
        raise BadSave(
            _("This save's set-up is not valid. {reason}").format(reason=reason(error))
        ) from None
    if steps.outcome(table.step(0).told) != save["opening"]:
        raise BadSave(
            _("This save's opening no longer matches. {cause}").format(cause=_cause(save, game))
        )
    return table


def _saved_choices(
    fields: tuple[Field, ...], saved: dict[str, Any], later: dict[str, Any]
) -> dict[str, Any]:
    """Check that the save has all its revision's choices, and fill in those added `later`."""
    for field in fields:
        name, value = field.name, saved.get(field.name)
        if name in later:
            if name in saved:
                raise BadSave(
                    _('This save sets "{name}", which its revision of the rules lacks.').format(
                        name=name
                    )
                )
        # A default would hide a lost line, and the game would go on under another rule.
        elif value is None:
            raise BadSave(_('This save\'s value for "{name}" is missing.').format(name=name))
        elif isinstance(field, Rows) and isinstance(value, list):
            for number, row in enumerate(value, 1):
                for column in field.columns:
                    lacking = isinstance(row, dict) and row.get(column.name) is None
                    if lacking and column.name not in field.added:
                        raise BadSave(_NO_CELL.format(column=column.name, row=number, name=name))
    return saved | {field.name: later[field.name] for field in fields if field.name in later}


def _rewinds(saved: list[Any]) -> dict[int, int]:
    for pair in saved:
        whole = isinstance(pair, list) and [type(n) for n in pair] == [int, int]
        if not whole or not 0 < pair[1] < 10**12:
            raise BadSave(
                _('This save\'s "rewinds" is damaged at {place}.').format(place=brief(pair))
            )
    return dict(saved)


def _events_and_edits(save: dict[str, Any]) -> tuple[deque[Event], Edits, str]:
    """The save's events and story edits, and a description of any damage to them."""
    if len(save["events"]) > limits.EVENTS:
        raise BadSave(
            _("This save has over {most:,} seat changes and chapters.").format(most=limits.EVENTS)
        )
    events: deque[Event] = deque()
    try:
        for saved in save["events"]:
            event = codec.decode(Event, saved)
            seat, who, to = map(_NAMES.check, (event.seat, event.who, event.to))
            events.append(replace(event, seat=seat, who=who, to=to))
        lost = ""
    except ValueError:
        lost = _("This save's seat changes and chapters are damaged.")
    try:
        return events, editing.checked(codec.decode(Edits, save["edits"])), lost
    except ValueError:
        return events, Edits(), _("This save's story edits are damaged.")


def _replay(table: Table, save: dict[str, Any], moves: list[Any], events: deque[Event]) -> str:
    """Make the moves, with the events between them. Returns the fault of the first bad move."""
    for saved in moves:
        while events and events[0].after <= table.move_count:
            _apply_event(table, events.popleft())
        if fault := _replay_move(table, save, saved):
            return fault
    return ""


def _apply_event(table: Table, event: Event) -> None:
    if event.kind == "rename" and not event.to:
        raise BadSetup(_("Every player needs a name."))
    table.record.add_event(event)
    table.resume_from(table.record)


def _restore_extras(
    table: Table,
    save: dict[str, Any],
    rewinds: dict[int, int],
    events: deque[Event],
    edits: Edits,
    *,
    whole: bool,
) -> None:
    """Restore the remaining events, the rewinds, the bots and the edits after a replay.

    `whole` is False if only some of the moves loaded.
    """
    for event in events:
        _apply_event(table, event)
    kept = table.record
    kept.rewinds = {at: moves for at, moves in rewinds.items() if 0 <= at <= table.move_count}
    for member, bots in ("bots", kept.levels), ("own_bots", kept.own_bots):
        for seat, name in save[member].items():
            if member == "bots" and name not in ALL_LEVELS:
                raise BadSetup(
                    _("A bot's level is one of {levels}, not {level}.").format(
                        levels=", ".join(ALL_LEVELS), level=brief(name)
                    )
                )
            if member == "bots":
                table.game.check_bots_may_play(table.setup)
            if whole or seat in table.seats:
                bots[table.frame(seat).seat or seat] = _NAMES.check(name)
    kept.set_leave_out(save["leave_out"])
    kept.set_edits(editing.fitted_to(edits, kept.story_ids()) if edits.paragraphs else edits)
    table.resume_from(kept)


def _replay_move(table: Table, save: dict[str, Any], saved: object) -> str:
    """Make a saved move. If it fails, leave the table as it was and return the reason."""
    place = {"move": table.move_count + 1, "moves": len(save["moves"])}
    if not isinstance(saved, dict) or not {"seat", "kind", "fields", "digest"} <= saved.keys():
        return _(
            "Move {move} of {moves} is damaged: it needs a seat, a kind, fields and a digest."
        ).format(**place)
    try:
        table.answer(saved["seat"], saved["kind"], _with_stock(save, saved["fields"]))
    except IllegalMove as error:
        return _("Move {move} of {moves} is not legal. {reason}").format(
            **place, reason=reason(error)
        )
    if saved["digest"] is UNCHECKED:
        return ""
    outcome = steps.outcome(table.step(-1).told)
    if outcome.get("chance") != saved.get("chance"):
        fault = _("Move {move} of {moves} draws or rolls differently from the record.")
    elif outcome["digest"] != saved["digest"]:
        fault = _("Move {move} of {moves} turns out differently from the record.")
    else:
        return ""
    table.cut(table.move_count - 1)
    return fault.format(**place)
