"""The one authority over a game in play."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, final

from inglenook import limits, record, story
from inglenook.asks import Ask, Move
from inglenook.bots import LEVELS
from inglenook.errors import BadSetup, IllegalMove, MalformedMove, shown, whole
from inglenook.fields import Text, check_fields
from inglenook.frame import Frame
from inglenook.game import Game, Setup
from inglenook.lines import Drawn, Line, Told

NARRATE = "narrate"
_WORDS = Text("text", "What happens?", longest=limits.TEXT, long=True)
_SAVE_MARGIN = 64_000  # room for the save's headings, its bots and one more rewind
_REWIND_BYTES = 160


@dataclass(frozen=True, slots=True)
class Step:
    """The table just after a move, or at the start."""

    move: Move | None
    told: Told
    state: Any
    serials: dict[tuple[str, str], int]  # how often each seat has been asked for each kind
    size: int  # of the save up to here

    @property
    def reveal(self) -> bool:
        return any(isinstance(each, Drawn) or each.reveal for each in self.told)


@final
class Table:
    """Owns the record and hands each seat its Frame. Make one with `inglenook.new` or `load`."""

    def __init__(self, game: Game[Any, Any], setup: Setup) -> None:
        self.game = game
        self.setup = setup
        self.seats = tuple(seat.id for seat in setup.seats)
        self._narration = {
            (seat, NARRATE): Ask(seat, NARRATE, "Add to the story", (_WORDS,), aside=True, weight=0)
            for seat in self.seats
        }
        self._seated = setup.seats  # with their bots
        state = game.start(setup)
        told = game.opening(state)
        self._asks = self._asks_in(state)
        chosen = [setup.players, setup.options.plain(), setup.rulings.plain(), setup.stack.plain()]
        size = _SAVE_MARGIN + len(record.compact([chosen, record.outcome(told)])) + _size(told)
        if size > limits.SAVE_BYTES:
            raise BadSetup("These options are too big to save.")
        self._steps = [Step(None, told, state, dict.fromkeys(self._asks, 1), size)]
        self._undone: list[Move] = []
        self._rewinds: dict[int, int] = {}  # after which move: how many moves were taken back
        self._bots: dict[str, str] = {}
        self._logs: dict[str | None, list[Line]] = {}
        self._watchers: list[Callable[[], object]] = []

    def __repr__(self) -> str:
        stage = "over" if self.over else "in play"
        return f"<Table: {self.game.title}, {len(self._steps) - 1} moves, {stage}>"

    def _repr_html_(self) -> str:
        return self.draw()

    def draw(self, seat: str | None = None) -> str:
        """The table as a notebook shows it. Name a seat to show that seat's secrets too."""
        from inglenook.pictures import draw_frame

        return draw_frame(self.game, self.frame(seat))

    @property
    def over(self) -> bool:
        return not self.waiting

    @property
    def waiting(self) -> tuple[str, ...]:
        """The seats whose move it is."""
        return self._waiting_in(self._asks)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far, sealed ones too."""
        return tuple(step.move for step in self._steps if step.move)

    @property
    def move_count(self) -> int:
        return len(self._steps) - 1

    @property
    def state(self) -> Any:
        """The whole state, secrets and all. Boards and bots get a Frame instead."""
        return self._steps[-1].state

    def step(self, at: int) -> Step:
        return self._steps[at]

    @property
    def bots(self) -> Mapping[str, str]:
        """The level of the bot at each seat that has one. A board lets them move."""
        return MappingProxyType(self._bots)

    @property
    def rewinds(self) -> Mapping[int, int]:
        return MappingProxyType(self._rewinds)

    def give(self, seat: str, bot: str | None) -> None:
        """Give a seat to a bot of this level, or with None back to its player."""
        try:
            seat = self._seat(seat)
        except MalformedMove as error:
            raise BadSetup(str(error)) from None
        if bot is None:
            self._bots.pop(seat, None)
        elif bot in LEVELS:
            self._bots[seat] = bot
        else:
            raise BadSetup(f"A bot's level is one of {', '.join(LEVELS)}, not {shown(bot)}.")
        self._seated = tuple(replace(s, bot=self._bots.get(s.id, "")) for s in self.setup.seats)
        self._changed()

    def frame(self, seat: str | None = None, at: int | None = None) -> Frame[Any]:
        """What a seat may know now, or after `at` moves. With no seat, what a spectator may."""
        seat = None if seat is None else self._seat(seat)
        at = self.move_count if at is None else _counted("at", at)
        if at == self.move_count:
            asks = self._asks
            if seat not in self._logs:
                self._logs[seat] = self._log_until(at, seat)
            log = self._logs[seat]
        elif 0 <= at < self.move_count:
            asks, log = self._asks_in(self._steps[at].state), self._log_until(at, seat)
        else:
            raise IndexError(f"there are {self.move_count} moves, so no move {at}")
        step = self._steps[at]
        own = [replace(ask, id=_id(ask, step)) for ask in asks.values() if ask.seat == seat]
        return Frame(
            game=self.game.id,
            seat=seat,
            seats=self._seated,
            view=self.game.view(step.state, seat),
            asks=tuple(ask for ask in own if not ask.aside),
            asides=tuple(ask for ask in own if ask.aside),
            log=tuple(log),
            waiting=self._waiting_in(asks),
            moves=at,
            options=self.setup.options,
            rulings=self.setup.rulings,
        )

    def play(self, seat: str, kind: str, /, *, ask: str | None = None, **fields: Any) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        self.answer(seat, kind, fields, ask)

    def answer(self, seat: object, kind: object, fields: object, ask: object = None) -> None:
        """`play` for values from outside, which may be of any type."""
        asked = self._asked(self._seat(seat), kind, ask)
        self._advance(Move(asked.seat, asked.kind, check_fields(asked.fields, fields)))
        self._undone.clear()
        self._changed()

    def reveals(self, moves: int = 1) -> bool:
        """Whether taking back this many moves would go past a draw, a roll or a reveal."""
        return any(step.reveal for step in self._steps[max(1, len(self._steps) - moves) :])

    def undo(self, moves: int = 1) -> None:
        """Take moves back. Chance does not change, and going past a reveal stays in the log."""
        moves = _counted("moves", moves)
        if not 1 <= moves <= self.move_count:
            raise IllegalMove(
                f"Cannot take back {moves} of {self.move_count} moves."
                if self.move_count
                else "There is no move to take back."
            )
        at = self.move_count - moves
        noted = moves if self.reveals(moves) else 0
        noted += sum(self._rewinds.pop(n) for n in list(self._rewinds) if n > at)
        self._undone += [step.move for step in reversed(self._steps[at + 1 :]) if step.move]
        self.cut(at)
        if noted:
            self.note_rewind(noted)
        self._changed()

    def cut(self, at: int) -> None:
        """Drop the moves after `at` without trace. For loading; players use `undo`."""
        del self._steps[at + 1 :]
        self._asks = self._asks_in(self.state)
        self._logs.clear()

    def note_rewind(self, moves: int) -> None:
        """Log a rewind at this point. For loading; players use `undo`."""
        self._rewinds[self.move_count] = self._rewinds.get(self.move_count, 0) + moves
        self._logs.clear()

    @property
    def undone(self) -> tuple[Move, ...]:
        """The moves that `redo` would make again, in order."""
        return tuple(reversed(self._undone))

    def redo(self, moves: int = 1) -> None:
        if not 1 <= _counted("moves", moves) <= len(self._undone):
            raise IllegalMove("There is no move to make again.")
        try:
            for _ in range(moves):
                self._advance(self._undone[-1])
                self._undone.pop()
        finally:
            self._changed()

    def fork(self) -> Table:
        """An independent copy for a what-if. The same cards and dice lie ahead of both."""
        twin = copy(self)
        twin._steps, twin._undone = list(self._steps), list(self._undone)
        twin._rewinds, twin._bots = dict(self._rewinds), dict(self._bots)
        twin._logs, twin._watchers = {}, []
        return twin

    def watch(self, callback: Callable[[], object]) -> Callable[[], None]:
        """Call back after each change. Returns the function that stops it."""
        if not callable(callback):
            raise TypeError(f"watch takes a function, not {shown(callback)}.")
        self._watchers.append(callback)
        return lambda: self._watchers.remove(callback) if callback in self._watchers else None

    def story(self) -> str:
        """The story so far in Markdown, from public facts only."""
        return story.markdown(self.game, self.frame())

    def save(self) -> str:
        """The whole record as JSON, secrets included."""
        from inglenook.saves import dump

        return dump(self)

    def _seat(self, seat: object) -> str:
        if isinstance(seat, str) and seat in self.seats:
            return seat
        for each in self.setup.seats:
            if each.name == seat:
                return each.id
        raise MalformedMove(f"{shown(seat)} is not a seat. The seats are {', '.join(self.seats)}.")

    def _name(self, seat: str) -> str:
        return self.setup.seats[self.seats.index(seat)].name

    def _asks_in(self, state: Any) -> dict[tuple[str, str], Ask]:
        asks = {(ask.seat, ask.kind): ask for ask in self.game.asks(state)}
        return asks | self._narration

    def _waiting_in(self, asks: dict[tuple[str, str], Ask]) -> tuple[str, ...]:
        asked = {ask.seat for ask in asks.values() if not ask.aside}
        return tuple(seat for seat in self.seats if seat in asked)

    def _asked(self, seat: str, kind: object, ask_id: object) -> Ask:
        if not isinstance(kind, str):
            raise MalformedMove(f"A kind of move is a word, not {shown(kind)}.")
        ask = self._asks.get((seat, kind))
        if ask and ask_id in (None, _id(ask, self._steps[-1])):
            return ask
        if self.over:
            raise IllegalMove("The game is over.")
        if ask_id is not None:
            raise IllegalMove("That has been answered already, or the table has moved on.")
        if seat not in self.waiting:
            names = ", ".join(map(self._name, self.waiting))
            raise IllegalMove(f"It is not {self._name(seat)}'s move. The table waits for {names}.")
        kinds = ", ".join(k for s, k in self._asks if s == seat)
        raise IllegalMove(f"{self._name(seat)} cannot {shown(kind)} now, only: {kinds}.")

    def _apply(self, move: Move) -> tuple[Any, Told]:
        if move.kind != NARRATE:
            return self.game.apply(self.state, move)
        if not (words := move.fields.text("text")):
            raise IllegalMove("Write something first.")
        return self.state, (Line(words, "speech", by=self._name(move.seat)),)

    def _advance(self, move: Move) -> None:
        if self.move_count >= limits.MOVES:
            raise IllegalMove(f"A game holds at most {limits.MOVES:,} moves. Start a new one.")
        last = self._steps[-1]
        state, told = self._apply(move)
        size = last.size + len(record.compact(record.entry(move, told))) + 4 + _size(told)
        if size + _REWIND_BYTES * len(self._rewinds) > limits.SAVE_BYTES:
            raise IllegalMove("This game has filled its 16 MB save. Start a new one.")
        asks = self._asks_in(state)
        serials = dict(last.serials)
        for key, ask in asks.items():
            before = self._asks.get(key)
            if not before or before.about != ask.about or key == (move.seat, move.kind):
                serials[key] = serials.get(key, 0) + 1
        self._steps.append(Step(move, told, state, serials, size))
        self._asks = asks
        for seat, log in self._logs.items():
            log += _heard(told, seat)

    def _log_until(self, at: int, seat: str | None) -> list[Line]:
        log: list[Line] = []
        for number, step in enumerate(self._steps[: at + 1]):
            log += _heard(step.told, seat)
            if moves := self._rewinds.get(number):
                count = "one move" if moves == 1 else f"{moves} moves"
                log.append(Line(f"The table agreed to take back {count}, past a reveal.", "table"))
        return log

    def _changed(self) -> None:
        for callback in tuple(self._watchers):
            callback()


def _counted(name: str, value: object) -> int:
    if (number := whole(value)) is None:
        raise MalformedMove(f"{name} takes a whole number, not {shown(value)}.")
    return number


def _id(ask: Ask, step: Step) -> str:
    # Counted for each seat and kind, so another seat's move leaves an open ask's id alone.
    return f"{ask.seat}/{ask.kind}/{step.serials[ask.seat, ask.kind]}"


def _heard(told: Told, seat: str | None) -> list[Line]:
    lines = (each for each in told if isinstance(each, Line))
    return [line for line in lines if line.audience is None or seat in line.audience]


def _size(told: Told) -> int:
    return sum(len(record.compact(text)) + 4 for text in story.paragraphs(_heard(told, None)))
