"""Replays a game with stand-ins for the words that the group hid or replaced.

Rules do not read free text, so the replay is the same game. Every view, ask and line that would
have quoted those words quotes their stand-ins, and no game has to know about edits.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from inglenook.asks import Move
from inglenook.basics.answers import Answers
from inglenook.basics.edits import Edits
from inglenook.basics.frozen import replace
from inglenook.basics.stand_ins import hidden_name
from inglenook.errors import BadSetup, IllegalMove
from inglenook.fields import Field, Pick, Picks, Text, check_fields
from inglenook.game import Game, Setup
from inglenook.lines import Drawn, Line, MoveLog
from inglenook.table import seat_names, seating
from inglenook.table.open_asks import NARRATE, TABLES_OWN, WORDS, OpenAsks, told_by_table
from inglenook.table.record import Record
from inglenook.table.steps import Step
from inglenook.table.withdrawn import Path, Place, Withdrawal, with_texts, withdrawn


class _Differs(Exception):
    """The replay is not the same game, so the rules read one of the withdrawn texts."""


class Retelling:
    """The record's `setup` and `steps` without the withdrawn words. `follow` keeps it current."""

    def __init__(self, record: Record) -> None:
        self.setup: Setup = record.setup
        self.steps: list[Step] = []
        self.edits = Edits()  # without the words of hidden paragraphs
        self.needed: list[str] = []  # withdrawn texts that stay, because the rules read them
        self._source: Edits | None = None
        self._followed: list[Step] = []  # the record's steps that `steps` were made from
        self._wanted: dict[Place, Withdrawal] = {}
        self._swaps: dict[int, dict[Path, str]] = {}  # stand-ins, by move
        self._stand_ins: dict[object, str] = {}  # by the words that they replace

    def follow(self, record: Record) -> bool:
        """Update to match the record. Returns True if the earlier steps did not change."""
        known = len(self._followed)
        grown = 0 < known <= len(record.steps) and record.steps[known - 1] is self._followed[-1]
        if record.edits is not self._source or not grown:
            self._source, self.edits = record.edits, record.edits.without_hidden_words()
            wanted = withdrawn(record)
            grown, self._wanted = grown and wanted == self._wanted, wanted
        if grown and (known == len(record.steps) or self._extend(record)):
            return True
        self.needed = []
        if not self._replay(record, self._wanted):
            safe: dict[Place, Withdrawal] = {}
            for place, each in self._wanted.items():
                if self._replay(record, safe | {place: each}):
                    safe[place] = each
                else:
                    self.needed.append(each.words)
            self._replay(record, safe)
        return False

    def _replay(self, record: Record, chosen: Mapping[Place, Withdrawal]) -> bool:
        self.setup, self.steps, self._followed, self._swaps = record.setup, [], [], {}
        self._stand_ins = dict(chosen.values())
        for (move, path), each in chosen.items():
            self._swaps.setdefault(move, {})[path] = each.stand_in
        return self._extend(record)

    def _extend(self, record: Record) -> bool:
        """Replay the steps that are new. Returns whether it is still the same game."""
        try:
            for step in record.steps[len(self.steps) :]:
                self.steps.append(self._retold(record, step))
                self._followed.append(step)
        except (BadSetup, IllegalMove, _Differs):
            return False
        game, replayed, real = record.game, self.steps[-1], record.steps[-1]
        return replayed.state is real.state or _standing(game, replayed) == _standing(game, real)

    def _retold(self, record: Record, step: Step) -> Step:
        game, swaps, move = record.game, self._swaps.get(step.number, {}), step.move
        if not swaps and (not move or self.steps[-1].state is self._followed[-1].state):
            return step
        if not move:
            options = _swapped(game.options, record.setup.options, swaps)
            self.setup = replace(record.setup, options=options)
            state, seats = game.start(self.setup), record.setup.seats
            told = game.opening(state)
            seats = game.seated(state) if game.seated else seats
        elif move.kind in TABLES_OWN:
            state, seats = self.steps[-1].state, self.steps[-1].seats
            if move.kind == NARRATE:
                move = replace(move, fields=_swapped((WORDS,), move.fields, swaps))
            told = told_by_table(move, self.steps[-1])
        else:
            move, state, told = self._played(record, move, swaps)
            seats = seating.seats_in(game, state, self.steps[-1].seats)
        told = seat_names.in_lines(told, seats)
        if self._gist(told) != self._gist(step.told):
            raise _Differs
        for event in record.events:
            if event.kind == "rename" and event.after == step.number:
                before, seats = seats, seating.renamed(seats, event.seat, event.to)
                state = seating.after_renames(game, state, before, seats)
        return replace(step, move=move, told=told, state=state)

    def _played(
        self, record: Record, move: Move, swaps: Mapping[Path, str]
    ) -> tuple[Move, Any, MoveLog]:
        game, last = record.game, self.steps[-1]
        ask, real = (
            OpenAsks(game, step.state, step.seats).find(move.seat, move.kind)
            for step in (last, self._followed[-1])
        )
        if not ask or not real:
            raise _Differs
        swaps = _offered_instead(real.fields, ask.fields, move.fields) | dict(swaps)
        move = replace(move, fields=_swapped(ask.fields, move.fields, swaps))
        try:
            return move, *game.apply(last.state, move)
        except IllegalMove:  # such as a correction from one stand-in to the same one
            unlike = dict.fromkeys(swaps, hidden_name(1000 + last.number))
            move = replace(move, fields=_swapped(ask.fields, move.fields, unlike))
            return move, *game.apply(last.state, move)

    def _gist(self, told: Iterable[Line | Drawn]) -> list[object]:
        """A move's result without its wording: its draws, its facts and its count of paragraphs."""
        return [
            [self._stand_ins.get(fact, fact) for fact in each.facts]
            if isinstance(each, Line)
            else each
            for each in told
            if not isinstance(each, Line) or (each.editable and not each.key) or each.facts
        ]


def _standing(game: Game[Any, Any], step: Step) -> list[object]:
    """The scores and the open choices, which replacing words must not change."""
    view = game.view(step.state, None)
    found: list[object] = [game.score(view, seat.id) for seat in step.seats] if game.score else []
    for ask in game.asks(step.state):
        picks = (field for field in ask.fields if isinstance(field, Pick | Picks))
        found += ask.seat, ask.kind, [each.value for field in picks for each in field.options]
    return found


def _offered_instead(
    real: Iterable[Field], retold: Iterable[Field], given: Answers
) -> dict[Path, str]:
    """For each default or suggestion that was accepted, what the replay offers in its place."""
    swaps: dict[Path, str] = {}
    for old, new in zip(real, retold, strict=False):
        if isinstance(old, Text) and isinstance(new, Text):
            was, now = ((f.default, *f.suggestions, *f.known) for f in (old, new))
            if (words := given[old.name]) in was[: len(now)] and words not in now:
                swaps[old.name,] = now[was.index(words)]
    return swaps


def _swapped(fields: Iterable[Field], given: Answers, swaps: Mapping[Path, str]) -> Answers:
    return check_fields(fields, with_texts(given, swaps))
