"""The Table, which checks and applies every move of a game in play."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from copy import copy
from functools import partial
from types import MappingProxyType
from typing import Any, Literal, final

from inglenook.asks import Ask, Key, Move
from inglenook.basics.edits import Edits
from inglenook.basics.frozen import replace
from inglenook.drawing import story
from inglenook.drawing.recap import recap
from inglenook.drawing.rows import Rows
from inglenook.drawing.snapshot import draw_frame
from inglenook.errors import BadSetup, Diverged, IllegalMove, MalformedMove, as_int, brief
from inglenook.fields import check_fields
from inglenook.frame import Frame
from inglenook.game import Game, Setup
from inglenook.languages import current_language, reading_in, translated
from inglenook.lines import Line
from inglenook.messages import (
    _,
    listed,
)
from inglenook.table import changes, editing, identities, sealed_moves, seat_names, seating, sequels
from inglenook.table.ask_ids import AskCounter, Serials, ask_id
from inglenook.table.bot_types import AnyBot, bot_name
from inglenook.table.events import Event
from inglenook.table.move_rows import move_rows
from inglenook.table.open_asks import END_EARLY, TABLES_OWN, OpenAsks, told_by_table
from inglenook.table.record import Record
from inglenook.table.retelling import Retelling
from inglenook.table.sizes import Size
from inglenook.table.steps import Step
from inglenook.table.watchers import Watchers


@final
class Table:
    """A game in play. Make one with `inglenook.new` or `inglenook.load`.

    Wherever a method takes a `seat`, it accepts the seat's id or its name.
    """

    def __init__(self, game: Game[Any, Any], setup: Setup, imagined: Any = None) -> None:
        self.game = game
        self.setup = setup
        state = game.start(setup) if imagined is None else imagined
        seats = game.seated(state) if game.seated else setup.seats
        told = seat_names.in_lines(game.opening(state), seats) if imagined is None else ()
        self.open_asks = OpenAsks(game, state, seats)
        self._ask_counter = AskCounter(game)
        first = Step(0, None, told, state, seats, False)
        self.record = Record(game, setup, [first], imagined=imagined is not None)
        self._before_undo: Record | None = None  # kept for as long as redo is possible
        self._own_bots: dict[str, AnyBot] = {}  # the caller's bots; a record has only their names
        self._logs: dict[str | None, list[Line]] = {}
        self._retelling: Retelling | None = None
        self._editor: editing.Editor | None = None  # cached until the story's lines change
        self._watchers = Watchers()

    def __getstate__(self) -> dict[str, Any]:
        """Give copies and pickles their own record, and no watchers."""
        return vars(self) | {
            "record": self.record.copy(),
            "_before_undo": self._before_undo and self._before_undo.copy(),
            "_ask_counter": self._ask_counter.before(),
            "_own_bots": {**self._own_bots},
            "_logs": {},
            "_retelling": None,
            "_editor": None,
            "_watchers": Watchers(),
        }

    def __deepcopy__(self, memo: object) -> Table:
        return self.fork()

    def __repr__(self) -> str:
        stage = "over" if self.over else "in play"
        return f"<Table: {self.game.title}, {len(self.record.steps) - 1} moves, {stage}>"

    def _repr_html_(self) -> str:
        return self.draw()

    def draw(self, seat: str | None = None, *, language: str | None = None) -> str:
        """The table as a notebook shows it. Name a seat to show that seat's secrets too."""
        with _in(language):
            return draw_frame(self.game, self.frame(seat))

    @property
    def identity(self) -> str:
        """What all copies of this game share. It tells nothing of the seed."""
        return self.record.identity or identities.derived_identity(self.game.id, self.setup)

    @property
    def seats(self) -> tuple[str, ...]:
        """The ids of the seats."""
        return tuple(seat.id for seat in self.step(-1).seats)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return not self.waiting

    @property
    def waiting(self) -> tuple[str, ...]:
        """The seats whose move it is."""
        return self.open_asks.waiting

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far, sealed ones too."""
        return tuple(step.move for step in self.record.steps if step.move)

    @property
    def move_count(self) -> int:
        """How many moves have been made."""
        return len(self.record.steps) - 1

    @property
    def state(self) -> Any:
        """The whole state, secrets and all. Boards and bots get a Frame instead."""
        return self.record.steps[-1].state

    def step(self, at: int) -> Step:
        """The table after `at` moves. 0 is the start, and -1 is now."""
        return self.record.steps[at]

    @property
    def shared(self) -> Record:
        """The record as it is safe to share, without the words that were hidden or replaced."""
        record = self.record
        if not record.edits.paragraphs:
            return record
        retold = self._retelling = self._retelling or Retelling(record)
        if not retold.follow(record):
            self._logs.clear()
        return replace(record, setup=retold.setup, steps=retold.steps, edits=retold.edits)

    @property
    def words_the_rules_need(self) -> tuple[str, ...]:
        """Hidden or replaced words that `shared` still holds, because the rules read them."""
        edited = self.shared is not self.record
        return tuple(self._retelling.needed) if edited and self._retelling else ()

    @property
    def bots(self) -> Mapping[str, str]:
        """The level or the name of the bot at each seat that has one. A board lets them move."""
        own = self.record.own_bots
        named = {seat: own[seat] for seat in self._own_bots if seat in own}
        return MappingProxyType(self.record.levels | named)

    def bot_at(self, seat: str) -> AnyBot:
        """The level, function or object that plays this seat, which must be in `bots`."""
        return self.record.levels.get(seat) or self._own_bots[seat]

    @property
    def rewinds(self) -> Mapping[int, int]:
        """For each undo past a reveal: {the move it went back to: the moves taken back}."""
        return MappingProxyType(self.record.rewinds)

    @property
    def leave_out(self) -> tuple[str, ...]:
        """What the group would rather not have in its story. Saves, links and sequels keep it."""
        return self.record.leave_out

    @leave_out.setter
    def leave_out(self, topics: Iterable[str]) -> None:
        """Topics that the group wants kept out of its story. Saves, links and sequels keep them."""
        before = set(self.leave_out)
        self.record.set_leave_out(topics)
        if self._before_undo:
            self._before_undo.set_leave_out(self.record.leave_out)
        for words in before.symmetric_difference(self.leave_out):
            self._note(
                changes.switched(self.record.changes, changes.topic(words), words not in before)
            )
        self._watchers.notify()

    @property
    def by_post(self) -> bool:
        """Whether its players each have a copy, and take turns by sending links."""
        return changes.POST in self.record.changes

    def play_by_post(self) -> None:
        """Mark this as a game by post, in every copy that it reaches."""
        self._note({changes.POST: 1})
        self._watchers.notify()

    @property
    def paused(self) -> bool:
        """The pause signal of a game by post. Saves and links carry it, and the rules ignore it."""
        return changes.PAUSE in changes.switches_on(self.record.changes).values()

    @paused.setter
    def paused(self, paused: bool) -> None:
        if paused != self.paused:
            self._note(changes.switched(self.record.changes, changes.PAUSE, paused))
            self._watchers.notify()

    def give(self, seat: str, bot: AnyBot | None) -> None:
        """Let `bot` play a seat: a level, a function or an object. None gives it back."""
        given = seating.find_seat_to_change(self.step(-1).seats, seat)
        name = "" if bot is None else bot_name(bot)
        if bot is not None:
            self.game.check_bots_may_play(self.setup)
        if self.move_count and name != self.bots.get(given.id, ""):
            self._add_event(Event(self.move_count, "give", given.id, listed(given.players), name))
        elif self.record.identity and name != self.bots.get(given.id, ""):
            self._note(changes.counted(self.record.changes, f"bot {given.id}"))
        for record in self._records():
            record.levels.pop(given.id, None)
            record.own_bots.pop(given.id, None)
            if bot is not None:
                (record.levels if isinstance(bot, str) else record.own_bots)[given.id] = name
        self._own_bots.pop(given.id, None)
        if not isinstance(bot, str | None):
            self._own_bots[given.id] = bot
        self._watchers.notify()

    def rename(self, seat: str, name: str) -> None:
        """Put a new person in a seat, or raise BadSetup. Earlier lines keep the old name."""
        taken = seating.find_seat_to_change(self.step(-1).seats, seat)
        name = seating.checked_newcomer(self.step(-1).seats, taken, name)
        if taken.players != (name,):
            event = Event(self.move_count, "rename", taken.id, listed(taken.players), name)
            self.record.add_event(event)
            self._before_undo = None  # the new player cannot redo the old one's moves
            self.resume_from(self.record)
            self._watchers.notify()

    def end_chapter(self) -> None:
        """Mark the end of a chapter in the story. Does nothing if this move already has one."""
        ends = [event.after for event in self.record.events if event.kind == "chapter"]
        if self.move_count not in ends:
            self._add_event(Event(self.move_count, "chapter", to=str(len(ends) + 1)))
            self._watchers.notify()

    def frame(
        self, seat: str | None = None, at: int | None = None, *, language: str | None = None
    ) -> Frame[Any]:
        """What a seat may know now, or after `at` moves. With no seat, what a spectator may.

        With a `language`, its text is translated. What players typed stays as it is.
        """
        if language is not None:
            with reading_in(language):
                return translated(self.frame(seat, at)).bound_to(self.game)
        seat = None if seat is None else self._seat(seat)
        now = self.move_count
        at = now if at is None else _checked_int("at", at)
        if not 0 <= at <= now:
            raise IndexError(f"there are {now} moves, so no move {at}")
        record = self.shared
        step = record.steps[at]
        as_played = at == now and step.state is self.state
        asks = self.open_asks if as_played else self._asks_after(step)
        if at < now or (log := self._logs.get(seat)) is None:
            edits = {edit.paragraph: edit for edit in record.edits.paragraphs}
            log = story.with_edits(record.log(at, seat), edits)
            if at == now:
                self._logs[seat] = log
        seated = at == now or any(
            each.id == seat for each in step.seats
        )  # False if it joined later
        awaited, asides = ((), ()) if seat is None else asks.for_seat(seat, self._ask_ids(at))
        return Frame(
            game=self.game.id,
            seat=seat,
            seats=seating.with_bots(step.seats, tuple(self.bots.items())),
            view=self.game.view(step.state, seat if seated else None),
            asks=awaited,
            asides=asides,
            log=tuple(log),
            waiting=asks.waiting,
            moves=at,
            options=record.setup.options,
            rulings=self.setup.rulings,
            edits=record.edits,
            cues=tuple(self.game.cues(step.state)) if self.game.cues and asks.waiting else (),
        ).bound_to(self.game)

    def play(self, seat: str, kind: str, /, *, ask: str | None = None, **fields: Any) -> None:
        """Make a move, or raise IllegalMove and change nothing.

        Args:
            seat: The seat that moves.
            kind: The kind of one of its open asks.
            ask: That ask's id. If given, the move is refused once the ask has been replaced.
            fields: A value for each of the ask's fields. Those left out take their defaults.
        """
        self.answer(seat, kind, fields, ask)

    def answer(self, seat: object, kind: object, fields: object, ask: object = None) -> None:
        """Like `play`, but takes the fields as a dict. Arguments of any type are safely refused."""
        mover = seating.find_seat(self.record.steps[-1].seats, seat)
        if not isinstance(kind, str):
            raise MalformedMove(f"A kind of move is a word, not {brief(kind)}.")
        if ask is not None and not isinstance(ask, str):
            raise MalformedMove(f"An ask's id is text, not {brief(ask)}.")
        asked = self.open_asks.find(mover.id, kind)
        if not asked or (
            ask is not None and ask != self._ask_ids(self.move_count)((mover.id, kind))
        ):
            raise self.open_asks.refusal(mover, kind, by_id=ask is not None)
        self._apply_move(asked, Move(asked.seat, asked.kind, check_fields(asked.fields, fields)))
        self._before_undo = None
        self._watchers.notify()

    def reveals(self, moves: int = 1) -> bool:
        """Whether taking back this many moves would go past a draw, a roll or a reveal."""
        return any(step.reveal for step in self.record.steps[self._first_of_last(moves) :])

    def fair_undo(self, moves: int = 1) -> int:
        """How many moves to undo, at least `moves`, so that no revealed choice is secret again."""
        first = sealed_moves.first_exposed(
            self.record.steps, self._first_of_last(moves), self._serials
        )
        return self.move_count + 1 - first

    def unsealing(self, seat: str) -> int:
        """How many moves to undo for this seat to change its secret choice. 0 if it has none."""
        return sealed_moves.moves_since_sealed(self.record.steps, self._seat(seat), self.open_asks)

    def undo(self, moves: int = 1) -> None:
        """Take back so many `moves`, or raise IllegalMove.

        The same cards and dice will come up again, and the log notes an undo past a reveal.
        """
        moves = _checked_int("moves", moves)
        if not 1 <= moves <= self.move_count:
            raise IllegalMove(
                _("Cannot take back {asked} of {made} moves.").format(
                    asked=brief(moves), made=self.move_count
                )
                if self.move_count
                else _("There is no move to take back.")
            )
        self._go_to(self._before_undo or self.record, self.move_count - moves)

    @property
    def undone(self) -> tuple[Move, ...]:
        """The moves that `redo` would make again, in order."""
        ahead = self._before_undo.steps[self.move_count + 1 :] if self._before_undo else []
        return tuple(step.move for step in ahead if step.move)

    def redo(self, moves: int = 1) -> None:
        """Make undone moves again. The log no longer says that they were taken back."""
        moves = _checked_int("moves", moves)
        if not self._before_undo or not 1 <= moves <= len(self.undone):
            raise IllegalMove(_("There is no move to make again."))
        self._go_to(self._before_undo, self.move_count + moves)

    def cut(self, at: int) -> None:
        """Drop the moves after `at`, with no note in the log and no redo. Players use `undo`."""
        self._before_undo = None
        self.resume_from(self.record.until(at, noted=False))

    def resume_from(self, record: Record) -> None:
        """Continue from this record, after it has changed other than by a move."""
        self.record = record
        self.open_asks = self._asks_after(self.step(-1))
        self._ask_counter = self._ask_counter.before(self.move_count)
        self._logs.clear()
        self._editor = None

    def fork(self) -> Table:
        """An independent copy, for trying moves out. Both will draw the same cards and dice."""
        return copy(self)

    def separate(self) -> Table:
        """Like `fork`, but the copy is a game of its own, which no longer merges with this one."""
        table = self.fork()
        for record in table._records():
            record.identity = identities.new_identity()
        return table

    def same_game(self, other: Table) -> bool:
        """Whether `other` is a copy of this game, however far either has got."""
        if self.identity != _checked_table(other).identity:
            return False
        from inglenook.table.merging.merge import same_set_up  # late, to start sooner

        return same_set_up(self, other)

    def merge(self, other: Table) -> bool:
        """Bring in another copy's moves, seat changes and story edits. True if any were new.

        Raises Diverged if the copies have gone different ways, as after an undo, and BadSetup if
        `other` is another game. Nothing changes then.
        """
        from inglenook.table.merging.merge import Merge

        merged = Merge(self, _checked_table(other)).result()
        now, then = ((t.setup, t.moves, t.record.settings_snapshot()) for t in (merged, self))
        if now != then:
            self._become(merged)
        return now != then

    def ahead_of(self, other: Table) -> bool:
        """Whether this copy has anything that `other` lacks. Raises as `merge` does."""
        try:
            return _checked_table(other).fork().merge(self)
        except Diverged as fork:
            raise Diverged(fork.at, fork.theirs, fork.ours) from None

    def settle(self, other: Table, keep: Literal["ours", "theirs"]) -> Table:
        """End a fork by saying whose moves stand. Returns the other side, as a separate game.

        Seat changes, hidden paragraphs and what to leave out are kept from both.
        """
        from inglenook.table.merging.forks import outcomes

        if keep not in ("ours", "theirs"):
            raise BadSetup(f'keep is "ours" or "theirs", not {brief(keep)}.')
        _common, ours, theirs = outcomes(self, _checked_table(other))
        kept, dropped = (ours, theirs) if keep == "ours" else (theirs, ours)
        self._become(kept)
        return dropped.separate()

    def ask_answered(self, at: int) -> str:
        """The id of the ask that move number `at` answered."""
        move = self.step(at).move
        return self._ask_ids(at - 1)((move.seat, move.kind)) if move else ""

    def sequel(self, seed: str | int | None = None) -> Table:
        """Start the next game, with this finished one's players, bots, content and rulings."""
        if not self.over:
            raise BadSetup(_("A sequel follows a finished game."))
        seats = self.step(-1).seats
        table = sequels.start_next(self.shared, seats, seed, Table)
        table.leave_out = self.leave_out
        for seat, name in sequels.taken_over(seats, table.step(0).seats):
            table.rename(seat, name)
        for before, seat in sequels.successors(seats, table.step(0).seats):
            if before in self.bots:
                table.give(seat, self.bot_at(before))
        table.record.identity = identities.new_identity()
        if self.by_post:
            table.play_by_post()
        return table

    def watch(self, callback: Callable[[], object], *, last: bool = False) -> Callable[[], None]:
        """Call `callback` after each change. Returns a function that stops the calls.

        Pass `last=True` if the callback makes moves, so that other watchers see each move in
        turn.
        """
        return self._watchers.add(callback, last)

    def story(self, *, stock: bool = True, language: str | None = None) -> str:
        """The public story so far in Markdown, as edited. `stock=False` leaves out stock prose."""
        with _in(language):
            return story.markdown(self.game, self.frame(), stock=stock)

    def edit_story(self, action: str, paragraph: str | None = None, text: str = "") -> None:
        """Edit the story, or raise IllegalMove.

        Args:
            action: "title", "rewrite", "hide", "show" or "add".
            paragraph: The id of a line. "add" puts its text after that line, or with None at
                the end.
            text: The new title or paragraph. A blank rewrite restores the game's own words.
        """
        record = self.record
        editor = self._editor or editing.Editor(record.edits, record.log(self.move_count, None))
        self._editor = editor

        def store(edits: Edits, swap: editing.Swap) -> None:
            if self._before_undo:
                self._before_undo.set_edits(
                    editing.merged(edits, self._before_undo.edits, editor.lines)
                )
            titled = edits.title != record.edits.title
            record.set_edits(edits, swap)
            if titled:
                self._note(changes.counted(record.changes, changes.TITLE))
            self._note(changes.after_edit(record.changes, *swap))

        editor.edit(action, paragraph, text, store)
        self._logs.clear()
        self._watchers.notify()

    def frame_to_edit(self) -> Frame[Any]:
        """The spectator's Frame with the original text of edited paragraphs, for an editor."""
        frame, edits = self.frame(), self.record.edits
        edited = {edit.paragraph for edit in edits.paragraphs}
        told = {line.id: line for line in self.record.log(frame.moves, None) if line.id in edited}
        return replace(frame, log=tuple(told.get(line.id, line) for line in frame.log), edits=edits)

    def recap(self, *, language: str | None = None) -> str:
        """At most 200 words of plain text, from public facts, for a group that comes back."""
        with _in(language):
            return "\n\n".join(recap(self.game, self.frame()))

    def score(self, seat: str) -> float:
        """How well a seat has done so far, by the game's own measure."""
        if not self.game.score:
            raise BadSetup(f"{self.game.title} has no `score`.")
        return self.game.score(self.game.view(self.state, None), self._seat(seat))

    def rows(self) -> Rows:
        """A row for each move, sealed ones too."""
        return move_rows(self.shared)

    def save(self) -> str:
        """The whole record as JSON, with secrets and the words that edits took out."""
        edited = story.edited(self.frame()) if self.record.edits.paragraphs else None
        return self.record.dump(edited)

    def _records(self) -> list[Record]:
        """The current record, and the one that a redo would restore, if any."""
        return [self.record, self._before_undo] if self._before_undo else [self.record]

    def _note(self, counts: changes.Changes) -> None:
        for record in self._records():
            record.changes |= counts

    def _become(self, merged: Table) -> None:
        merged.record.check_room(Size())
        merged.record.checked = True
        self.setup, self._ask_counter = merged.setup, merged._ask_counter
        self._before_undo = self._retelling = None
        self.resume_from(merged.record)
        self._watchers.notify()

    def _add_event(self, event: Event) -> None:
        for record in reversed(self._records()):  # the fuller first, in case there is no room
            record.add_event(event)
        self._logs.clear()
        self._editor = None

    def _go_to(self, furthest: Record, at: int) -> None:
        self._before_undo = furthest if at < len(furthest.steps) - 1 else None
        self.resume_from(furthest.until(at))
        self._watchers.notify()

    def _first_of_last(self, moves: int) -> int:
        """The number of the first among the last `moves` moves."""
        return max(1, self.move_count + 1 - max(0, _checked_int("moves", moves)))

    def _seat(self, seat: object) -> str:
        return seating.find_seat(self.step(-1).seats, seat).id

    def _asks_after(self, step: Step) -> OpenAsks:
        return OpenAsks(self.game, step.state, step.seats, step.ended)

    def _serials(self, at: int) -> Serials:
        return self._ask_counter.serials(self.record.steps, at, self.open_asks)

    def _ask_ids(self, at: int) -> Callable[[Key], str]:
        return partial(ask_id, self._serials(at))

    def _apply_move(self, asked: Ask, move: Move) -> None:
        game, last = self.game, self.record.steps[-1]
        if move.kind in TABLES_OWN:
            state, told = last.state, told_by_table(move, last)
        else:
            state, told = game.apply(last.state, move)
        seats = seating.seats_in(game, state, last.seats)
        if self.record.checked and (marked := seating.with_names_quoted(move, last.seats, seats)):
            self._apply_move(asked, marked)
            return
        told, secret = seat_names.in_lines(told, seats), asked.secret and not asked.aside
        ended = last.ended or move.kind == END_EARLY
        asks = OpenAsks(game, state, seats, ended)
        step = Step(last.number + 1, move, told, state, seats, secret, ended)
        self.record.add_step(step)
        self.open_asks, self._editor = asks, None
        if self._logs:
            step = self.shared.steps[-1]
        for seat, log in self._logs.items():
            log += step.lines_for(seat)


def _in(language: str | None) -> AbstractContextManager[None]:
    """Read in this language, or with None in that of the screen being drawn, if there is one."""
    return reading_in(current_language() if language is None else language)


def _checked_table(other: object) -> Table:
    if not isinstance(other, Table):
        raise BadSetup(f"A copy is a Table, from inglenook.load or links.load, not {brief(other)}.")
    return other


def _checked_int(name: str, value: object) -> int:
    if (number := as_int(value)) is None:
        raise MalformedMove(f"{name} takes a whole number, not {brief(value)}.")
    return number
