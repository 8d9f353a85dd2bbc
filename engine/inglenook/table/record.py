"""All that has happened at a table, and the save that holds it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from inglenook.basics import codec, limits
from inglenook.basics.edits import Edits
from inglenook.basics.frozen import replace
from inglenook.errors import BadSetup, IllegalMove
from inglenook.game import Game, Setup
from inglenook.lines import Line
from inglenook.table import editing, seating
from inglenook.table.events import Event, rewind_line
from inglenook.table.steps import Step as Step
from inglenook.table.steps import compact as compact
from inglenook.table.steps import entry as entry
from inglenook.table.steps import outcome, written

VERSION = 2  # of the save format
_REWIND_BYTES = 160


@dataclass
class Record:
    """Only its Table changes it, or `load` while it builds that table."""

    game: Game[Any, Any]
    setup: Setup
    steps: list[Step]
    levels: dict[str, str] = field(default_factory=dict)  # of our bots, by seat
    own_bots: dict[str, str] = field(default_factory=dict)  # the names of the caller's, by seat
    rewinds: dict[int, int] = field(default_factory=dict)  # after which move: how many taken back
    events: list[Event] = field(default_factory=list)
    edits: Edits = field(default_factory=Edits)
    imagined: bool = False  # it began from a guess, which no seed would give again
    _event_bytes: int = 0
    _edit_bytes: int = 0

    def copy(self) -> Record:
        parts = "steps", "levels", "own_bots", "rewinds", "events"
        return replace(self, **{name: getattr(self, name).copy() for name in parts})

    def until(self, at: int, *, noted: bool = True) -> Record:
        """A copy without the moves after `at`. What was no move stays, and moves up to there."""
        past, dropped = self.copy(), self.steps[at + 1 :]
        del past.steps[at + 1 :]
        taken = len(dropped) if any(step.reveal for step in dropped) else 0
        taken += sum(past.rewinds.pop(n) for n in self.rewinds if n > at)
        if noted and taken:
            past.rewinds[at] = past.rewinds.get(at, 0) + taken
        for number, event in enumerate(self.events):
            if event.after > at:
                past.events[number] = replace(event, after=at)
                past._reseat(event)
        if (past.rewinds, past.events) != (self.rewinds, self.events):
            # Whoever follows the log by its steps must see that this one's lines have changed.
            past.steps[at] = replace(past.steps[at])
        there = {seat.id for seat in past.steps[at].seats}
        for bots in past.levels, past.own_bots:
            for seat in bots.keys() - there:
                del bots[seat]
        if past.edits.paragraphs:
            past.edits = editing.within(past.edits, past.story_ids())
        return past

    def add_step(self, step: Step) -> None:
        if len(self.steps) > limits.MOVES:
            raise IllegalMove(f"A game holds at most {limits.MOVES:,} moves. Start a new one.")
        if step.size + self._beside() > limits.SAVE_BYTES:
            step = replace(step, size=self._make_room(_written_size(step)))
        self.steps.append(step)

    def add_event(self, event: Event) -> None:
        """After the last move, whenever the event itself says that it was."""
        if len(self.events) >= limits.EVENTS:
            raise IllegalMove(f"A game holds at most {limits.EVENTS:,} seat changes and chapters.")
        size = len(compact(codec.encode(event))) + len(written([event.line(0)])) + 16
        self._make_room(size)
        self._reseat(event)
        self.events.append(replace(event, after=len(self.steps) - 1))
        self._event_bytes += size

    def set_edits(self, edits: Edits) -> None:
        if len(edits.paragraphs) > limits.EDITS:
            raise IllegalMove(f"A story holds at most {limits.EDITS:,} edited paragraphs.")
        # With room for each to move to a line with a longer id.
        size = len(compact(codec.encode(edits))) + 12 * len(edits.paragraphs)
        self._make_room(size - self._edit_bytes)
        self.edits, self._edit_bytes = edits, size

    def log(self, at: int, seat: str | None) -> list[Line]:
        """What this seat had read after so many moves."""
        between, log = self.between(), []
        for number, step in enumerate(self.steps[: at + 1]):
            log += step.heard(seat)
            log += between.get(number, ())
        return log

    def between(self) -> Mapping[int, list[Line]]:
        """The lines that no move told, by the move that they follow."""
        lines: dict[int, list[Line]] = {}
        for number, event in enumerate(self.events):
            lines.setdefault(event.after, []).append(event.line(number))
        for after, moves in self.rewinds.items():
            lines.setdefault(after, []).append(rewind_line(after, moves))
        return lines

    def story_ids(self) -> list[str]:
        return [line.id for line in self.log(len(self.steps), None) if line.id]

    def heading(self) -> dict[str, Any]:
        """Everything in a save but its moves and its story, for `compact` to write."""
        if self.imagined:
            raise BadSetup("An imagined table has no past, so it cannot be saved.")
        setup = self.setup
        # An old game keeps its revision, and is saved with that revision's choices alone.
        later = self.game.added_since(setup.revision)
        options, rulings = (
            {name: value for name, value in chosen.items() if name not in later}
            for chosen in (setup.options, setup.rulings)
        )
        return {
            "format": "inglenook-save",
            "version": VERSION,
            "game": self.game.id,
            "revision": setup.revision,
            "players": list(setup.players),
            "seed": setup.seed,
            "options": options,
            "rulings": rulings,
            "stack": setup.stack.plain(),
            "bots": dict(sorted(self.levels.items())),
            "own_bots": dict(sorted(self.own_bots.items())),
            "opening": outcome(self.steps[0].told),
            "rewinds": [list(rewind) for rewind in sorted(self.rewinds.items())],
            "events": codec.encode(self.events),
            "edits": codec.encode(self.edits),
        }

    def changeable(self) -> object:
        """A snapshot of the parts of the heading that change in play, cheap to compare."""
        return {**self.levels}, {**self.own_bots}, {**self.rewinds}, [*self.events], self.edits

    def entries(self) -> list[dict[str, Any]]:
        return [entry(step.move, step.told) for step in self.steps if step.move]

    def dump(self) -> str:
        # The set-up comes first and each move has a line, so a cut file keeps its early moves.
        heading = "".join(f'"{name}":{compact(value)},\n' for name, value in self.heading().items())
        moves = ",\n".join([step.entry for step in self.steps[1:]])
        told = [step.story for step in self.steps]
        for after, lines in sorted(self.between().items(), reverse=True):
            told.insert(after + 1, written(lines))
        story = ",\n".join(filter(None, told))
        return f'{{\n{heading}"moves":[\n{moves}\n],\n"story":[\n{story}\n]\n}}\n'

    def _reseat(self, event: Event) -> None:
        if event.kind == "rename":
            step = self.steps[-1]
            seats = seating.renamed(step.seats, event.seat, event.to)
            state = seating.told_of(self.game, step.state, step.seats, seats)
            self.steps[-1] = replace(step, seats=seats, state=state)

    def _beside(self) -> int:
        return self._event_bytes + self._edit_bytes + _REWIND_BYTES * len(self.rewinds)

    def _make_room(self, more: int) -> int:
        """The size of the moves with so much more, or IllegalMove. Near the limit it is exact."""
        room, size = limits.SAVE_BYTES - self._beside(), self.steps[-1].size + more
        if more > 0 and size > room:
            size = self.steps[0].size + sum(map(_written_size, self.steps[1:])) + more
            if size > room:
                raise IllegalMove("This game has filled its 16 MB save. Start a new one.")
        return size


def _written_size(step: Step) -> int:
    return len(step.entry) + len(step.story) + 4
