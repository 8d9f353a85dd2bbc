"""Packs: a group's house content and options, in a file of their own."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from inglenook.basics import stock
from inglenook.basics.grammar import full_stop
from inglenook.errors import BadSetup, brief
from inglenook.files import reading
from inglenook.files.errors import BadSave
from inglenook.game import Game
from inglenook.games import find_game
from inglenook.messages import (
    _,
    reason,
)

VERSION = 2
_MEMBERS = ("format", "version", "game", "options", "rulings")


def save_pack(
    game: str | Game[Any, Any],
    options: Mapping[str, Any] | None = None,
    rulings: Mapping[str, Any] | None = None,
) -> str:
    """The text of a pack with these `options` and `rulings`, and defaults for the rest."""
    found = find_game(game)
    setup = found.set_up(options=options, rulings=rulings)
    pack = {"format": "inglenook-pack", "version": VERSION, "game": found.id}
    chosen = {"options": stock.with_ids(setup.options), "rulings": stock.with_ids(setup.rulings)}
    return json.dumps(pack | chosen, indent=1) + "\n"


def load_pack(game: str | Game[Any, Any], data: str | bytes) -> dict[str, dict[str, Any]]:
    """Read a pack's text or bytes for `inglenook.new(game, **pack)`, or raise BadSave."""
    found = find_game(game)
    pack, damage = reading.read(data, "pack")
    reading.check_format(pack, "pack", VERSION, damage)
    if damage:
        raise BadSave(full_stop(damage))
    if pack.get("game") != found.id:
        raise BadSave(
            _("This pack is for {other}, not for {game}.").format(
                other=brief(pack.get("game")), game=repr(found.id)
            )
        )
    # A note is harmless, but a misplaced choice would quietly give way to its default.
    choices = {field.name for field in (*found.options, *found.choices)}
    for name, value in pack.items():
        if name not in _MEMBERS and (name in choices or isinstance(value, dict)):
            raise BadSave(
                _('This pack has {name}. Choices go in "options" or "rulings".').format(
                    name=brief(name)
                )
            )
    ids = pack["version"] >= 2
    options, rulings = (stock.read(pack.get(name), ids=ids) for name in ("options", "rulings"))
    try:
        setup = found.set_up(options=options, rulings=rulings)
    except BadSetup as error:
        raise BadSave(_("This pack is not valid. {reason}").format(reason=reason(error))) from None
    return {"options": setup.options.plain(), "rulings": setup.rulings.plain()}
