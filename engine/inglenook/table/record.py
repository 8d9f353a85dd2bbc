"""The record of everything that has happened at a table, and how it is written as a save."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from inglenook.basics import codec, limits, stock
from inglenook.basics.edits import Edit, Edits
from inglenook.basics.frozen import replace
from inglenook.errors import BadSetup, IllegalMove
from inglenook.fields import Text
from inglenook.game import Game, Setup
from inglenook.lines import Line
from inglenook.messages import (
    _,
    reason,
)
from inglenook.table import changes, editing, result, seating
from inglenook.table.changes import Changes
from inglenook.table.events import Event, rewind_line
from inglenook.table.sizes import Size
from inglenook.table.steps import Step, compact, entry, outcome, written

VERSION = 3  # of the save format
SET_UP = "players", "seed", "options", "rulings", "stack"  # the members that a checksum covers
# Kept free for what is not measured: the members' names, the bots, the result, one more rewind.
_RESERVE = Size(64_000, 8_000)
_TOPICS = Text("leave_out", _("What to leave out"), longest=limits.TEXT, long=True)


@dataclass
class Record:
    """A table's set-up, moves, events and edits. Only its Table and `load` change it."""

    game: Game[Any, Any]
    setup: Setup
    steps: list[Step]
    levels: dict[str, str] = field(default_factory=dict)  # of our bots, by seat
    own_bots: dict[str, str] = field(default_factory=dict)  # the names of the caller's, by seat
    rewinds: dict[int, int] = field(default_factory=dict)  # after which move: how many taken back
    events: list[Event] = field(default_factory=list)
    edits: Edits = field(default_factory=Edits)
    leave_out: tuple[str, ...] = ()  # topics that the group wants kept out of its story
    identity: str = ""  # blank in a simulation, and in a file from before there were identities
    changes: Changes = field(default_factory=dict)
    # The moves that came in a link with stand-ins for some of their words. 0 is the options.
    retold: frozenset[int] = frozenset()
    imagined: bool = False  # made by `imagine`, so it cannot be replayed from its seed
    # Whether to check the save's size and new players' names. It is off during a load, so that
    # any save still opens, and in a simulation, which is never saved.
    checked: bool = True
    _sizes: list[Size] = field(default_factory=list)  # of the save up to each measured step
    _other_size: Size = field(default_factory=Size)  # of the events, edits and `leave_out`

    def copy(self) -> Record:
        """A copy whose lists and dicts are its own. The steps themselves are shared."""
        parts = "steps", "levels", "own_bots", "rewinds", "events", "changes", "_sizes"
        return replace(self, **{name: getattr(self, name).copy() for name in parts})

    def until(self, at: int, *, noted: bool = True) -> Record:
        """A copy without the moves after `at`.

        Renames and chapter marks are kept, and move back to `at`. If `noted`, going back past a
        reveal is recorded as a rewind, and other copies of the game will learn of the undo.
        """
        past, dropped = self.copy(), self.steps[at + 1 :]
        del past.steps[at + 1 :], past._sizes[at + 1 :]
        taken = len(dropped) if any(step.reveal for step in dropped) else 0
        taken += sum(past.rewinds.pop(n) for n in self.rewinds if n > at)
        if noted and taken:
            past.rewinds[at] = past.rewinds.get(at, 0) + taken
        if noted:
            undos = (f"undo {name}" for name in changes.move_names(self.steps)[at:])
            past.changes |= changes.counted(self.changes, *undos)
        past.retold = frozenset(number for number in self.retold if number <= at)
        for number, event in enumerate(self.events):
            if event.after > at:
                past.events[number] = replace(event, after=at)
                past._reseat(event)
        if (past.rewinds, past.events) != (self.rewinds, self.events):
            # Caches compare steps by identity, so a new object makes them rebuild the log.
            past.steps[at] = replace(past.steps[at])
        there = {seat.id for seat in past.steps[at].seats}
        for bots in past.levels, past.own_bots:
            for seat in bots.keys() - there:
                del bots[seat]
        if past.edits.paragraphs:
            past.edits = editing.fitted_to(past.edits, past.story_ids())
            freed = _size_of_edits(self.edits).plus(_size_of_edits(past.edits), -1)
            past._other_size = past._other_size.plus(freed, -1)
        if self.changes:  # new lines will take the ids of those that were dropped
            ids = {*past.story_ids(), *(edit.paragraph for edit in past.edits.paragraphs)}
            past.changes = changes.with_paragraphs(
                past.changes, lambda id: id if id in ids else None
            )
        return past

    def beginning(self, moves: int, events: int) -> Record:
        """A record of only the first moves and events, whose size is not checked."""
        steps, first = self.steps[: moves + 1], self.events[:events]
        start = Record(self.game, self.setup, steps, events=first, identity=self.identity)
        start.checked, start._sizes = False, self._sizes[: moves + 1]
        for event in first:
            start._grow(_size_of_event(event))
        return start

    def add_step(self, step: Step) -> None:
        """Append a move, or raise IllegalMove if the save has no room for it."""
        if len(self.steps) > limits.MOVES:
            raise IllegalMove(
                _("A game holds at most {most:,} moves. Start a new one.").format(most=limits.MOVES)
            )
        if self.checked and not self.imagined:
            seating.check_newcomers(self.steps[-1].seats, step.seats)
            size = Size.of(step.entry, step.story)
            self.check_room(size)
            self._sizes.append(self._sizes[-1].plus(size))
        self.steps.append(step)

    def add_event(self, event: Event) -> None:
        """Append an event after the last move, ignoring its own `after`."""
        if len(self.events) >= limits.EVENTS:
            raise IllegalMove(
                _("A game holds at most {most:,} seat changes and chapters.").format(
                    most=limits.EVENTS
                )
            )
        event = replace(event, after=len(self.steps) - 1)
        self._grow(_size_of_event(event))
        self._reseat(event)
        self.events.append(event)

    def set_edits(self, edits: Edits, swap: tuple[Edit | None, Edit | None] | None = None) -> None:
        """Replace the story's edits, or raise IllegalMove if the save has no room for them.

        If one paragraph changed, pass its old and new edit as `swap`, so that only it is
        measured.
        """
        if len(edits.paragraphs) > limits.EDITS:
            raise IllegalMove(
                _("A story holds at most {most:,} edited paragraphs.").format(most=limits.EDITS)
            )
        old, new = self.edits, edits
        if swap:
            old = Edits(old.title, tuple(filter(None, swap[:1])))
            new = Edits(new.title, tuple(filter(None, swap[1:])))
        self._grow(_size_of_edits(new).plus(_size_of_edits(old), -1))
        self.edits = edits

    def set_leave_out(self, topics: Iterable[str]) -> None:
        """Store each line that is not blank as a topic, or raise BadSetup."""
        given = [topics] if isinstance(topics, str) else topics
        try:
            lines = _TOPICS.check("\n".join(map(_TOPICS.check, given))).splitlines()
            kept = tuple(filter(None, map(str.strip, lines)))
            self._grow(Size.of(compact(kept)).plus(Size.of(compact(self.leave_out)), -1))
        except IllegalMove as error:
            raise BadSetup(reason(error)) from None
        self.leave_out = kept

    def size(self) -> Size:
        """The size of the save, with a reserve for its small members."""
        if not self._sizes:
            first = self.steps[0]
            opening = compact([self._set_up(), outcome(first.told)])
            self._sizes.append(_RESERVE.plus(Size.of(opening, first.story)))
        for step in self.steps[len(self._sizes) :]:
            self._sizes.append(self._sizes[-1].plus(Size.of(step.entry, step.story)))
        size = self._sizes[-1].plus(self._other_size).plus(_REWIND, len(self.rewinds))
        return size.plus(_CHANGE, len(self.changes))

    def check_room(self, more: Size) -> None:
        """Raise IllegalMove unless the save has room for this much more."""
        if not self.size().plus(more).fits:
            raise IllegalMove(_("This game has filled its 16 MB save. Start a new one."))

    def moves_that_fit(self) -> int:
        """How many of the moves a save has room for."""
        others = self.size().plus(self._sizes[-1], -1)
        return sum(size.plus(others).fits for size in self._sizes[1:])

    def log(self, at: int, seat: str | None) -> list[Line]:
        """The log that this seat could read after `at` moves."""
        between, log = self.lines_between_moves(), []
        for number, step in enumerate(self.steps[: at + 1]):
            log += step.lines_for(seat)
            log += between.get(number, ())
        return log

    def lines_between_moves(self) -> Mapping[int, list[Line]]:
        """The log lines of events and rewinds, by the number of the move that they follow."""
        lines: dict[int, list[Line]] = {}
        for number, event in enumerate(self.events):
            lines.setdefault(event.after, []).append(event.line(number))
        for after, moves in self.rewinds.items():
            lines.setdefault(after, []).append(rewind_line(after, moves))
        return lines

    def story_ids(self) -> list[str]:
        """The ids of the lines that the group can edit, in order."""
        return [line.id for line in self.log(len(self.steps), None) if line.id]

    def heading(self) -> dict[str, Any]:
        """Everything in a save but its moves and its story, for `compact` to write."""
        return self.settings() | self.ending()

    def for_link(self) -> dict[str, Any]:
        """The save without its story, and without checksums, since a link has one of its own."""
        moves = [entry(step.move, step.told) for step in self.steps if step.move]
        values = result.for_save(self.standing())
        return self.settings(checksum=False) | {"moves": moves, "result": {"values": values}}

    def settings(self, *, checksum: bool = True) -> dict[str, Any]:
        """The members of the save's heading that moves do not change."""
        if self.imagined:
            raise BadSetup("An imagined table has no past, so it cannot be saved.")
        set_up = self._set_up()
        return {
            "format": "inglenook-save",
            "version": VERSION,
            "game": self.game.id,
            **({"identity": self.identity} if self.identity else {}),
            "revision": self.setup.revision,
            **set_up,
            "checksum": result.checksum(set_up) if checksum else None,
            "bots": dict(sorted(self.levels.items())),
            "own_bots": dict(sorted(self.own_bots.items())),
            "leave_out": list(self.leave_out),
            "opening": outcome(self.steps[0].told),
            "rewinds": [list(rewind) for rewind in sorted(self.rewinds.items())],
            "events": codec.encode(self.events),
            "edits": codec.encode(self.edits),
            **({"changes": dict(sorted(self.changes.items()))} if self.changes else {}),
            **({"retold": sorted(self.retold)} if self.retold else {}),
        }

    def ending(self) -> dict[str, Any]:
        """The member of the save's heading that changes with each move: its result."""
        values = result.for_save(self.standing())
        total = sum([step.checksum for step in self.steps], result.checksum(values))
        return {"result": {"checksum": total % 2**32, "values": values}}

    def standing(self) -> dict[str, result.Value]:
        """The public numbers of the last state, by name."""
        last = self.steps[-1]
        return result.standing(self.game, last.state, [seat.id for seat in last.seats])

    def settings_snapshot(self) -> object:
        """A snapshot of the settings that change in play, cheap to compare."""
        bots = {**self.levels}, {**self.own_bots}
        copies = self.identity, {**self.changes}, self.retold
        return bots, {**self.rewinds}, [*self.events], self.edits, self.leave_out, copies

    def stories(self, edited: Iterable[Line] | None = None) -> list[str]:
        """Each step's part of the save's story. `edited` is the story, if the group changed it."""
        if edited is None:
            told = [step.story for step in self.steps]
            for after, lines in self.lines_between_moves().items():
                told[after] = ",\n".join(filter(None, (told[after], written(lines))))
            return told
        by_step: list[list[Line]] = [[] for _ in self.steps]
        at = 0
        for line in edited:
            number, dot, _ = line.id.partition(".")  # only the lines of moves have a dot
            at = int(number) if dot else at
            by_step[at].append(line)
        return list(map(written, by_step))

    def dump(self, edited: Iterable[Line] | None = None) -> str:
        """The text of the save. `edited` is the story, if the group changed it."""
        # The set-up comes first and each move has a line, so a cut file keeps its early moves.
        moves = ",\n".join([step.entry for step in self.steps[1:]])
        story = ",\n".join(filter(None, self.stories(edited)))
        game = f'{{\n{members(self.heading())},\n"moves":[\n{moves}\n],\n"story":[\n'
        save = f"{game}{story}\n]\n}}\n"
        # A full game's story can outgrow its room when it is reworded. The game must still open.
        return save if len(save) <= limits.SAVE_BYTES else f"{game}\n]\n}}\n"

    def _set_up(self) -> dict[str, Any]:
        setup = self.setup
        # An old game keeps its revision, and is saved with that revision's choices alone.
        later = self.game.added_since(setup.revision)
        options, rulings = (
            {name: stock.with_ids(value) for name, value in chosen.items() if name not in later}
            for chosen in (setup.options, setup.rulings)
        )
        values = list(setup.players), setup.seed, options, rulings, setup.stack.plain()
        return dict(zip(SET_UP, values, strict=True))

    def _reseat(self, event: Event) -> None:
        if event.kind == "rename":
            step = self.steps[-1]
            seats = seating.renamed(step.seats, event.seat, event.to)
            state = seating.after_renames(self.game, step.state, step.seats, seats)
            self.steps[-1] = replace(step, seats=seats, state=state)

    def _grow(self, more: Size) -> None:
        if self.checked and not self.imagined and max(more) > 0:
            self.check_room(more)
        self._other_size = self._other_size.plus(more)


def members(values: Mapping[str, Any]) -> str:
    """These values as members of a JSON object, one on each line."""
    return ",\n".join(f'"{name}":{compact(value)}' for name, value in values.items())


def _size_of_event(event: Event) -> Size:
    return Size.of(compact(codec.encode(event)), written([event.line(0)]))


def _size_of_edits(edits: Edits) -> Size:
    """The room that edits take. Their text is in the save twice: as edits and in the story."""
    lines = [Line(edit.text, "speech") for edit in edits.paragraphs if edit.text]
    each = map(compact, codec.encode(edits.paragraphs))
    return Size.of(compact(edits.title), *each, written(lines))


_CHANGE = Size(48, 2)  # a name and its count
_REWIND = Size.of(compact([limits.MOVES, 10**12]), written([rewind_line(0, 10**12)]))
