"""A game: four pure functions, and what a table must know to set it up."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import index
from typing import TYPE_CHECKING, Any, Generic, Literal, SupportsIndex, TypeVar, final

from inglenook import limits
from inglenook.answers import Answers
from inglenook.asks import Ask, Move
from inglenook.errors import BadSetup, IllegalMove, shown
from inglenook.fields import Field, Text, check_fields
from inglenook.lines import Told

if TYPE_CHECKING:
    from random import Random

    from inglenook.frame import Frame
    from inglenook.markup import Html

S = TypeVar("S")
V = TypeVar("V")

Origin = Literal["source", "author", "reading", "house"]
ORIGINS: dict[Origin, str] = {
    "source": "From the game's text",
    "author": "From another posting by its author",
    "reading": "Our reading of the text",
    "house": "House rule",
}

Choice = tuple[str, dict[str, Any]]
Strategy = Callable[["Frame[Any]", "Random"], Choice]


@final
@dataclass(frozen=True)
class Ruling:
    """A rule and where it comes from. With a `choice`, the table may set it under `name`."""

    name: str
    label: str
    text: str
    origin: Origin
    choice: Field | None = None


@dataclass(frozen=True)
class Seat:
    id: str
    name: str
    players: tuple[str, ...]  # the people who may act for it
    bot: str = ""  # the level of the bot that holds it


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]
    seats: tuple[Seat, ...]
    seed: str
    options: Answers
    rulings: Answers
    stack: Answers
    revision: int


def seat_each(players: tuple[str, ...], options: Answers) -> tuple[Seat, ...]:
    return tuple(Seat(f"p{n}", name, (name,)) for n, name in enumerate(players, 1))


# Named, as a lambda cannot be sent to a process pool.
def _no_opening(state: object) -> Told:
    return ()


def _no_outcome(view: object) -> Mapping[str, str | int | bool | None]:
    return {}


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Generic[S, V]):
    id: str
    title: str
    start: Callable[[Setup], S]
    asks: Callable[[S], tuple[Ask, ...]]
    apply: Callable[[S, Move], tuple[S, Told]]
    view: Callable[[S, str | None], V]
    view_type: Any = Any  # lets a Frame be rebuilt from JSON
    opening: Callable[[S], Told] = _no_opening  # the log before the first move
    revision: int = 1  # raise it, and keep the old behaviour, when a save would play differently
    # By revision: the options and rulings that it brought, each with the value of games before it.
    added: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)
    players: tuple[str, ...] = ("North", "South")  # the default names
    least: int = 2
    most: int = 2
    seats: Callable[[tuple[str, ...], Answers], tuple[Seat, ...]] = seat_each
    options: tuple[Field, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    stacks: Mapping[str, Sequence[str | int]] = field(default_factory=dict)  # cards or faces
    bots: Mapping[str, Strategy] = field(default_factory=dict)  # by level
    picture: Callable[[Frame[V]], Html] | None = None  # standalone SVG, for notebooks and stories
    outcome: Callable[[V], Mapping[str, str | int | bool | None]] = _no_outcome  # one flat row
    blurb: str = ""
    credit: str = ""
    content_note: str = ""
    how_to_play: tuple[tuple[str, str], ...] = ()  # (heading, paragraph)

    def __post_init__(self) -> None:
        names = {each.name for each in (*self.options, *self.choices)}
        for revision, values in self.added.items():
            if not 1 < revision <= self.revision:
                raise ValueError(f"`added` names revision {revision}. Raise `revision` to match.")
            if unknown := values.keys() - names:
                raise ValueError(f"`added` names {min(unknown)!r}, which is no option or ruling.")

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """Our own games are pickled by id, so that they and their tables can cross to a pool."""
        from inglenook.games import GAMES, find_game

        if GAMES.get(self.id) is self:
            return find_game, (self.id,)
        return super().__reduce_ex__(protocol)

    def added_since(self, revision: int) -> dict[str, Any]:
        """The choices that a game of this revision never had, with the values that it plays by."""
        later = (values for since, values in self.added.items() if since > revision)
        return {name: value for values in later for name, value in values.items()}

    @property
    def choices(self) -> tuple[Field, ...]:
        """The rulings that a table may set."""
        return tuple(ruling.choice for ruling in self.rulings if ruling.choice)

    def set_up(
        self,
        players: Sequence[str] | None = None,
        seed: str | int | None = None,
        options: Mapping[str, Any] | None = None,
        rulings: Mapping[str, Any] | None = None,
        stack: Mapping[str, Any] | None = None,
        revision: int | None = None,
    ) -> Setup:
        """Check a table's choices and fill in the rest, or raise BadSetup."""
        self._check_places(options, rulings)
        try:
            names = self._names(self.players if players is None else players)
            seed = checked_seed(seed)
            chosen = check_fields(self.options, {} if options is None else options)
            ruled = check_fields(self.choices, {} if rulings is None else rulings)
        except IllegalMove as error:
            raise BadSetup(str(error)) from None
        stacked = self._stack({} if stack is None else stack)
        seats = self.seats(names, chosen)
        return Setup(names, seats, seed, chosen, ruled, stacked, revision or self.revision)

    def _check_places(self, options: object, rulings: object) -> None:
        """Nothing in a choice's name says whether it is an option or a ruling."""
        places = ("options", options, self.options), ("rulings", rulings, self.choices)
        for (place, given, own), (other, _, others) in places, places[::-1]:
            if isinstance(given, Mapping):
                for name in sorted({f.name for f in others} - {f.name for f in own}):
                    if name in given:
                        raise BadSetup(f"{name!r} belongs in {other}, not in {place}.")

    def _names(self, players: object) -> tuple[str, ...]:
        if not isinstance(players, list | tuple):
            raise BadSetup(f"The players are a list of names, not {shown(players)}.")
        if not self.least <= len(players) <= self.most:
            count = self.least if self.least == self.most else f"{self.least} to {self.most}"
            raise BadSetup(f"{self.title} takes {count} players, not {len(players)}.")
        name = Text("players", "A player's name", longest=limits.NAME)
        names = tuple(name.check(player) for player in players)
        if not all(names):
            raise BadSetup("Every player needs a name.")
        for player in names:
            if names.count(player) > 1:
                raise BadSetup(f"Two players are called {player}. Give each a different name.")
        return names

    def _stack(self, stack: object) -> Answers:
        if not isinstance(stack, Mapping):
            raise BadSetup(f"A stack gives the first cards of each deck, not {shown(stack)}.")
        stacked = {}
        for name, given in stack.items():
            if name not in self.stacks:
                known = ", ".join(self.stacks) or "nothing"
                raise BadSetup(f"{self.title} can stack {known}, not {shown(name)}.")
            values = given
            if isinstance(given, str):
                written = {str(value): value for value in self.stacks[name]}  # dice are numbers
                values = [written.get(word, word) for word in given.split()]
            if not isinstance(values, list | tuple) or len(values) > limits.TEXT:
                raise BadSetup(f"The stack for {name} is a list of at most {limits.TEXT:,}.")
            for value in values:
                if type(value) not in (str, int) or value not in self.stacks[name]:
                    raise BadSetup(f"{shown(value)} is not in {name}.")
            stacked[name] = values
        return Answers(stacked)


def checked_seed(seed: object) -> str:
    """A seed as text. With none, or a blank one, a fresh seed."""
    if isinstance(seed, SupportsIndex):
        seed = str(index(seed))
    if not isinstance(seed, str | None):
        raise BadSetup(f"A seed is text or a whole number, not {shown(seed)}.")
    try:
        # The system's source, as `secrets` uses: no state that a memory snapshot could freeze.
        return Text("seed", "The seed").check(seed or "") or os.urandom(16).hex()
    except IllegalMove as error:
        raise BadSetup(str(error)) from None
