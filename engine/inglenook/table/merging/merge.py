"""Works out the game that two copies make together, on a table of its own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from inglenook.basics.frozen import replace
from inglenook.errors import BadSetup, Diverged, IllegalMove
from inglenook.fields import check_fields
from inglenook.lines import Drawn
from inglenook.messages import _
from inglenook.table import changes
from inglenook.table.events import Event
from inglenook.table.merging import story_edits, words
from inglenook.table.merging.positions import same_position
from inglenook.table.merging.weaving import woven
from inglenook.table.open_asks import NARRATE
from inglenook.table.withdrawn import Path, with_texts

if TYPE_CHECKING:
    from inglenook.table.table import Table

_SET_UP = ""  # stands among the names of the moves for what comes before them
_Texts = Mapping[str, Mapping[Path, str]]  # by the name of their move


def same_set_up(table: Table, other: Table) -> bool:
    """Whether two tables with one identity have one set-up, which a derived one cannot promise."""
    ours, theirs = table.record, other.record
    if ours.imagined or theirs.imagined or table.game.id != other.game.id:
        return False
    if replace(ours.setup, options=theirs.setup.options, seats=theirs.setup.seats) != theirs.setup:
        return False
    found = words.differences(ours, 0, theirs.setup.options)
    return found is not None and (not found or 0 in ours.retold | theirs.retold)


class _Copy:
    """One of the two copies, with its moves and events named as the other would name them."""

    def __init__(self, table: Table) -> None:
        self.table, self.record = table, table.record
        self.names = [_SET_UP, *changes.move_names(self.record.steps)]
        self.number = {name: number for number, name in enumerate(self.names)}
        self.moves = dict(zip(self.names[1:], table.moves, strict=True))
        self.retold = {self.names[number] for number in self.record.retold}
        seen: Counter[tuple[str, ...]] = Counter()
        self.events = {}
        for event in self.record.events:  # without its place, which an undo may change
            what = event.kind, event.seat, event.to, event.who
            seen[what] += 1
            self.events[*what, seen[what]] = event

    def undos(self, name: str) -> int:
        return self.record.changes.get(f"undo {name}", 0)

    def took_back(self, other: _Copy) -> bool:
        """Whether `other` has a move that this copy has undone, and does not know of that."""
        lacking = [name for name in other.moves if name not in self.moves]
        if lacking and not any(name.startswith("undo ") for name in self.record.changes):
            now = self.table.move_count  # an old file tells only of an undo past a reveal
            return self.record.rewinds.get(now, 0) > other.record.rewinds.get(now, 0)
        return any(self.undos(name) > other.undos(name) for name in lacking)

    def bot(self, seat: str) -> tuple[int, int, str, str]:
        """Who plays a seat, after how often that has changed."""
        record = self.record
        gives = sum(event.kind == "give" and event.seat == seat for event in record.events)
        early = record.changes.get(f"bot {seat}", 0)
        return gives, early, record.levels.get(seat, ""), record.own_bots.get(seat, "")


class Merge:
    """Two copies of one game. `result` is what they make together, and changes neither."""

    def __init__(self, table: Table, other: Table) -> None:
        if not table.same_game(other):
            raise BadSetup(
                _("That is another game, and not a copy of this one. Nothing has changed.")
            )
        self._ours, self._theirs = self._sides = _Copy(table), _Copy(other)
        ours, theirs = self._sides
        self._differences = {
            name: self._compare(name) for name in ours.names if name in theirs.number
        }
        alike = (
            name == their_name and self._differences[name] is not None
            for name, their_name in zip(ours.moves, theirs.moves, strict=False)
        )
        self.common = len(list(takewhile(bool, alike)))  # moves, from the start
        self._moves = theirs.moves | ours.moves
        # Narration goes first, so that it stays beside what it told of.
        order = woven(ours.moves, theirs.moves, lambda n: (self._moves[n].kind != NARRATE, n))
        self._order = [_SET_UP, *order]
        self._number = {name: number for number, name in enumerate(self._order)}
        self._events = self._merged_events()

    def result(self) -> Table:
        """The merged game, or raise Diverged."""
        ours, theirs = self._sides
        if None in self._differences.values() or ours.took_back(theirs) or theirs.took_back(ours):
            raise self._fork()
        offered = {
            name: truer
            for name in ours.retold & theirs.number.keys()
            if (
                truer := words.truer(
                    self._differences[name] or {}, first_hand=name not in theirs.retold
                )
            )
        }
        merged = self._table_with(offered)
        if (shown := self._still_shown(merged, offered)) != offered:
            merged = self._table_with(shown)
        restored = {n for n in shown if n not in theirs.retold and shown[n] == offered[n]}
        retold = (ours.retold - restored) | (theirs.retold - ours.number.keys())
        merged.record.retold = frozenset(self._number[name] for name in retold)
        self._check_other_orders(merged)
        return merged

    def _fork(self) -> Diverged:
        ours, theirs = (side.table.moves[self.common :] for side in self._sides)
        return Diverged(self.common, ours, theirs)

    def _compare(self, name: str) -> words.Differences | None:
        """The stand-ins by which a move differs in the two copies. None if it is another move."""
        ours, theirs = self._sides
        if name and ours.moves[name].kind != theirs.moves[name].kind:
            return None
        their_answers = words.answers_at(theirs.record, theirs.number[name])
        found = words.differences(ours.record, ours.number[name], their_answers)
        retold = name in ours.retold or name in theirs.retold
        return None if found and not (retold and ours.undos(name) == theirs.undos(name)) else found

    def _place(self, side: _Copy, after: int) -> int:
        """The number in the merged game of one copy's move."""
        return self._number[side.names[after]]

    def _merged_events(self) -> dict[tuple[str | int, ...], Event]:
        found: dict[tuple[str | int, ...], Event] = {}
        for side in self._sides:
            for name, event in side.events.items():
                after = self._place(side, event.after)
                found[name] = replace(
                    event, after=min(after, found[name].after if name in found else after)
                )
        ours, theirs = (side.events for side in self._sides)
        order = woven(ours, theirs, lambda name: (found[name].after, name))
        return {name: found[name] for name in sorted(order, key=lambda name: found[name].after)}

    def _table_with(self, texts: _Texts) -> Table:
        """The merged game, with these texts in place of our stand-ins."""
        merged = self._played(self._order, texts)
        record = merged.record
        for side in self._sides:
            self._check_answers(side, merged)
            for after, moves in side.record.rewinds.items():
                place = self._place(side, after)
                record.rewinds[place] = max(moves, record.rewinds.get(place, 0))
        for seat in merged.seats:
            *_counts, level, own = max(side.bot(seat) for side in self._sides)
            record.levels |= {seat: level} if level else {}
            record.own_bots |= {seat: own} if own else {}
        ours, theirs = map(self._edited, self._sides)
        record.changes = changes.combined(ours.counts, theirs.counts)
        record.set_edits(story_edits.merged(ours, theirs, record.story_ids()))
        lists = self._ours.record.leave_out, self._theirs.record.leave_out
        record.set_leave_out(story_edits.topics(*lists, record.changes))
        return merged

    def _edited(self, side: _Copy) -> story_edits.Edited:
        places = {name: number for number, name in enumerate(self._events)}
        moved = {f"e{number}": f"e{places[name]}" for number, name in enumerate(side.events)}
        moved |= {f"r{after}": f"r{self._place(side, after)}" for after in side.record.rewinds}
        numbers = {str(number): self._number[name] for name, number in side.number.items()}

        def new_id(line: str) -> str:
            move, dot, rest = line.partition(".")
            return f"{numbers.get(move, move)}.{rest}" if dot else moved.get(line, line)

        return story_edits.Edited.of(side.record, new_id)

    def _played(self, order: Sequence[str], texts: _Texts) -> Table:
        """A table after these moves and all the events. Our steps are reused as far as they fit."""
        ours, events = self._ours, list(self._events.values())
        at = _alike([name for name in ours.names if name not in texts], order) - 1
        known = _alike(ours.record.events, events)
        # A step holds the renames that follow it, so it can gain events but never lose them.
        at = min(
            [
                at,
                *(e.after - 1 for e in ours.record.events[known:]),
                *(e.after for e in events[known:]),
            ]
        )
        try:
            if at < 0:
                options = with_texts(ours.table.setup.options, texts.get(_SET_UP, {}))
                setup = replace(
                    ours.table.setup, options=check_fields(ours.table.game.options, options)
                )
                table, known = type(ours.table)(ours.table.game, setup), 0
                table.record.identity, table.record.checked = ours.record.identity, False
            else:
                table, known = ours.table.fork(), sum(event.after <= at for event in events[:known])
                table.resume_from(ours.record.beginning(at, known))
            self._play_on(table, order, texts, events[known:])
        except (BadSetup, IllegalMove):
            raise self._fork() from None
        return table

    def _play_on(
        self, table: Table, order: Sequence[str], texts: _Texts, events: list[Event]
    ) -> None:
        for name in (*order[table.move_count + 1 :], None):
            while events and events[0].after <= table.move_count:
                table.record.add_event(events.pop(0))
                table.resume_from(table.record)
            if name:
                move = self._moves[name]
                fields = with_texts(move.fields, texts[name]) if name in texts else move.fields
                table.answer(move.seat, move.kind, fields)

    def _still_shown(self, merged: Table, offered: _Texts) -> _Texts:
        """The offered texts as the merged story shows them, without those that it still hides."""
        shown = {}
        for name, paths in offered.items():
            shared, number = merged.shared, self._number[name]
            now = words.texts(words.fields_at(shared, number), words.answers_at(shared, number))
            kept = {path: now.get(path, text) for path, text in paths.items()}
            shown[name] = {
                path: text for path, text in kept.items() if not words.has_stand_in(text)
            }
        return {name: paths for name, paths in shown.items() if paths}

    def _check_answers(self, side: _Copy, merged: Table) -> None:
        """Raise Diverged if a move that has changed its place is not what its player saw."""
        edited = {edit.paragraph for edit in side.record.edits.paragraphs}
        for number in range(_alike(side.names, self._order), len(side.names)):
            place = self._place(side, number)
            was, now = side.table.step(number), merged.step(place)
            if side.table.ask_answered(number) != merged.ask_answered(place):
                raise self._fork()
            drawn, drawn_now = ([e for e in s.told if isinstance(e, Drawn)] for s in (was, now))
            # An edit must go on meaning the same line, or hidden words would show again.
            lines = {(e.id.partition(".")[2], e.style, e.by) for e in now.lines}
            lost = any(
                e.id in edited and (e.id.partition(".")[2], e.style, e.by) not in lines
                for e in was.lines
            )
            if lost or drawn != drawn_now[: len(drawn)]:
                raise self._fork()

    def _check_other_orders(self, merged: Table) -> None:
        """Raise Diverged if it would matter whose new moves came first."""
        if any(len(side.names) == len(self._order) for side in self._sides):
            return
        for first, second in self._sides, self._sides[::-1]:
            order = list(dict.fromkeys([*first.names, *second.names]))
            if order != self._order and not same_position(
                merged.record, self._played(order, {}).record
            ):
                raise self._fork()


def _alike(one: Iterable[object], other: Iterable[object]) -> int:
    """How many items, from the start, are the same in both."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
