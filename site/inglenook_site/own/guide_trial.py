"""Follow a game's guide, as a lone learner and as a group."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any
from unittest.mock import patch

import inglenook
from inglenook import IllegalMove, Table
from inglenook_apps.device import guide as guides
from inglenook_apps.device.guide import Card, Guide, Tip
from inglenook_site.own import trial
from inglenook_site.own.game_files import GameFile
from inglenook_site.own.mistakes import mistake_in, reporting_mistakes

_MOST_MOVES = 500


def follow(file: GameFile, guide: Guide[Any], played: Iterable[Table]) -> int:
    """Play guided rounds, and return how many tips they showed. `played` has whole games."""
    game, shown = file.game, set[int]()
    with reporting_mistakes(file.path, "This was met in a guided round.", guide.done):
        for parts, kind in (guide.cards, Card), (guide.tips, Tip):
            if not all(isinstance(each, kind) for each in parts):
                cause = f"Each of a guide's {kind.__name__.lower()}s is a {kind.__name__}(...)."
                raise mistake_in(guide.done, file.path, cause)
        groups = (trial.players_of(file, count) for count in {game.least, game.most})
        with patch.object(guides, "new_seed", lambda: "guide"):
            tables = [guide.table(game, [(name, "") for name in names]) for names in groups]
            tables.append(guide.table_for_one(game, game.players[guide.alone]))
        for table in tables:
            shown |= _play_round(guide, table)
            if not guide.finished(table.frame()):
                cause = f"The guided round was not done after {_MOST_MOVES} moves."
                raise mistake_in(guide.done, file.path, cause)
    fields = _fields_by_kind([*tables, *played])
    for tip in guide.tips:
        if cause := _tip_fault(tip, fields):
            raise mistake_in(tip.when, file.path, cause)
    return len(shown)


def _play_round(guide: Guide[Any], table: Table) -> set[int]:
    """Take the guide's suggestions, or else a bot's move. Returns the `id` of each tip shown."""
    bot, shown = inglenook.bot(table.game, seed="guide"), set[int]()
    while table.move_count < _MOST_MOVES and not guide.finished(table.frame()):
        for each in trial.frames(table):
            shown.update(map(id, guide.tips_for(each)))
        frame = table.frame(table.waiting[0])
        own, suggested = bot.move(frame), guide.move(frame)
        if suggested:
            kind, values = suggested
            with suppress(IllegalMove):
                table.answer(frame.seat, kind, (own[1] if own[0] == kind else {}) | values)
                continue
        table.answer(frame.seat, *own)
    return shown


def _fields_by_kind(tables: list[Table]) -> dict[str, set[str]]:
    """The names of the fields of each kind of ask that came up."""
    fields = defaultdict[str, set[str]](set)
    for table in tables:
        for step in table.record.steps[:_MOST_MOVES]:
            for ask in table.game.asks(step.state):
                fields[ask.kind].update(field.name for field in ask.fields)
    return fields


def _tip_fault(tip: Tip[Any], fields: dict[str, set[str]]) -> str:
    """Say why a tip could never show or point, which no error would reveal."""
    if not (kinds := [kind for kind in fields if kind in tip.kinds]):
        return f"A tip is about {tip.kinds!r}, but the kinds of ask are {', '.join(fields)}."
    known = {name for kind in kinds for name in fields[kind]}
    named = {tip.field, *(tip.answer if isinstance(tip.answer, Mapping) else ())}
    if unknown := named - known - {""}:
        listed = ", ".join(sorted(known)) or "none"
        return f"A tip names the field {min(unknown)!r}, but those of its ask are: {listed}."
    return ""
