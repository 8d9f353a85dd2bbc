"""The Game class, which defines a game's rules, and the checks on a table's set-up."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, is_dataclass, replace
from functools import cached_property
from operator import index
from random import Random
from typing import Any, Generic, Literal, SupportsIndex, TypeVar, final

from inglenook.asks import Ask, Move
from inglenook.basics import limits
from inglenook.basics.answers import Answers
from inglenook.basics.catalogue import SITE_GAMES, built_in, game_in, is_built_in
from inglenook.basics.frozen import frozen
from inglenook.basics.names import as_name, name_key, shows_something
from inglenook.cards import DECK, read_cards
from inglenook.errors import BadSetup, IllegalMove, as_int, brief, from_numpy
from inglenook.fields import Field, Text, check_fields, random_fields
from inglenook.frame import Frame
from inglenook.frame import Seat as Seat
from inglenook.lines import MoveLog
from inglenook.markup import Html
from inglenook.messages import (
    _,
    pgettext,
    reason,
)

S = TypeVar("S")
V = TypeVar("V")

Origin = Literal["source", "author", "reading", "house"]
ORIGINS: dict[Origin, str] = {
    "source": _("From the game's text"),
    "author": _("From another posting by its author"),
    "reading": _("Our reading of the text"),
    "house": _("House rule"),
}

Choice = tuple[str, dict[str, Any]]
Strategy = Callable[[Frame[Any], Random], Choice]
LEVELS = ("random", "easy", "strong")  # those that a game writes for itself
SEARCH = "search"  # the engine plays this level, in any game that has `imagine` and `score`
ALL_LEVELS = (*LEVELS, SEARCH)
LEVEL_NAMES = {
    "random": pgettext("computer's level", "random"),
    "easy": pgettext("computer's level", "easy"),
    "strong": pgettext("computer's level", "strong"),
    # Translators: a computer player that chooses its move by trying out many possible games.
    SEARCH: pgettext("computer's level", "search"),
}
PLAYER = Text("players", _("A player's name"), longest=limits.NAME)
_SAME_NAME = _("Two players are called {name}. Give each a different name.")
_NUMBERED_SEAT = re.compile(r"p[1-9][0-9]?")


def at_random(frame: Frame[Any], rng: Random) -> Choice:
    """The default bot: a random ask, by weight, with random values for its fields."""
    asks = [ask for ask in (*frame.asks, *frame.asides) if ask.weight > 0]
    if not asks:
        raise IllegalMove("This seat has no move that a bot would make.")
    ask = by_weight(asks, rng)
    return ask.kind, random_fields(ask.fields, rng)


def by_weight(asks: Sequence[Ask], rng: Random) -> Ask:
    """Pick an ask at random by its `weight`. Same result as `rng.choices`, but faster."""
    total = reached = 0.0
    for ask in asks:
        total += ask.weight
    point = rng.random() * total
    for ask in asks:
        reached += ask.weight
        if point < reached:
            break
    return ask


@final
@frozen
class Ruling:
    """A rule and where it comes from. With a `choice`, the table may set it under `name`."""

    name: str
    label: str
    text: str
    origin: Origin
    choice: Field | None = None


@frozen
class Setup:
    """The checked settings from which a game starts. `stack` holds any fixed cards or dice."""

    players: tuple[str, ...]
    seats: tuple[Seat, ...]
    seed: str
    options: Answers
    rulings: Answers
    stack: Answers
    revision: int


def seat_each(players: tuple[str, ...], options: Answers) -> tuple[Seat, ...]:
    """The default seating: one seat for each player, with the ids p1, p2 and so on."""
    return tuple(Seat(f"p{n}", name, (name,)) for n, name in enumerate(players, 1))


# These defaults are functions because a lambda cannot be pickled for a process pool.
def _no_opening(state: object) -> MoveLog:
    return ()


def _no_outcome(view: object) -> Mapping[str, str | float | None]:
    return {}


def _bots_welcome(options: Answers, rulings: Answers) -> str:
    return ""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Generic[S, V]):
    """The definition of a game: four pure functions, and optional settings and hooks.

    Args:
        id: A short permanent name, which saves and addresses use.
        title: The name that players see.
        start: Returns the first state, which is immutable and hashable.
        asks: Returns the moves that are open in a state, and none once the game is over.
        apply: Returns the next state and what the move adds to the log, or raises IllegalMove.
        view: Returns what a seat may know of a state. The seat is None for a spectator.
        least: The fewest players.
        most: The most players.
        options: The fields that a group fills in at set-up.
        rulings: The game's rules and their origins, some of which a group may change.
    """

    id: str
    title: str
    start: Callable[[Setup], S]
    asks: Callable[[S], tuple[Ask, ...]]
    apply: Callable[[S, Move], tuple[S, MoveLog]]
    view: Callable[[S, str | None], V]
    view_type: Any = Any  # what JSON is rebuilt as; by default, the opening view's type
    opening: Callable[[S], MoveLog] = _no_opening  # the log before the first move
    revision: int = 1  # raise it, and keep the old behaviour, when a save would play differently
    # By revision: the options and rulings that it brought, each with the value of games before it.
    added: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)
    players: tuple[str, ...] = (_("North"), _("South"))  # the default names
    least: int = 2
    most: int = 2
    seats: Callable[[tuple[str, ...], Answers], tuple[Seat, ...]] = seat_each
    options: tuple[Field, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    stacks: Mapping[str, Sequence[str | int]] = field(default_factory=dict)  # cards or faces
    bots: Mapping[str, Strategy] = field(default_factory=dict)  # by level
    offer_search: bool = False  # set-up lists the level "search" too
    picture: Callable[[Frame[V]], Html] | None = None  # standalone SVG, for notebooks and stories
    outcome: Callable[[V], Mapping[str, str | float | None]] = _no_outcome  # one flat row
    score: Callable[[V, str], float] | None = None  # a seat's result, from the spectator's view
    imagine: Callable[[Frame[V], Random], S] | None = None  # a state that fits what a seat knows
    # For rules that refuse more than the fields do: whether they would accept this awaited move.
    allows: Callable[[Frame[V], str, Answers], bool] | None = None
    seated: Callable[[S], tuple[Seat, ...]] | None = None  # the seats now, if players come and go
    rename: Callable[[S, Seat], S] | None = None  # this seat has a new name or new players
    recap: Callable[[V], Sequence[str]] | None = None  # who is who, and where things stand
    sequel: Callable[[S], Mapping[str, Any]] | None = None  # options that bring survivors along
    cues: Callable[[S], Sequence[str]] | None = None  # public questions for whoever must narrate
    # From the options and rulings: why the computer can take no seat. Blank if it can.
    people_only: Callable[[Answers, Answers], str] = _bots_welcome
    blurb: str = ""
    credit: str = ""
    content_note: str = ""
    how_to_play: tuple[tuple[str, str], ...] = ()  # (heading, paragraph)
    glossary: tuple[tuple[str, str], ...] = ()  # (term, meaning)
    minutes: tuple[int, int] | None = None  # how long a game takes, from and to
    best_with: str = ""  # how many players suit it best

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
        """Pickle a built-in game by its id, so that its tables can be sent to a process pool."""
        if is_built_in(self):
            return built_in, (self.id,)
        if (
            self.id in SITE_GAMES and game_in(SITE_GAMES[self.id]) is self
        ):  # a site's, which may hold lambdas
            return game_in, (SITE_GAMES[self.id],)
        return super().__reduce_ex__(protocol)

    def view_kind(self) -> Any:
        """The type that a view is rebuilt as from JSON."""
        if self.view_type is not Any:
            return self.view_type
        view = self.view(self.start(self.set_up()), None)
        return type(view) if isinstance(view, tuple) or is_dataclass(view) else Any

    def added_since(self, revision: int) -> dict[str, Any]:
        """The options and rulings newer than `revision`, with the values that older games use."""
        later = (values for since, values in self.added.items() if since > revision)
        return {name: value for values in later for name, value in values.items()}

    @property
    def choices(self) -> tuple[Field, ...]:
        """The rulings that a table may set."""
        return tuple(ruling.choice for ruling in self.rulings if ruling.choice)

    @property
    def levels(self) -> tuple[str, ...]:
        """The computer's levels that players are offered."""
        own = (level for level in LEVELS if level == "random" or level in self.bots)
        return (*own, SEARCH) if self.offer_search else tuple(own)

    @cached_property
    def usual_options(self) -> Answers:
        """The default value of every option."""
        return check_fields(self.options, {})

    @cached_property
    def usual_rulings(self) -> Answers:
        """The default value of every ruling that a table may set."""
        return check_fields(self.choices, {})

    def set_up(
        self,
        players: Sequence[str] | None = None,
        seed: str | int | None = None,
        options: Mapping[str, Any] | None = None,
        rulings: Mapping[str, Any] | None = None,
        stack: Mapping[str, Any] | None = None,
        revision: int | None = None,
    ) -> Setup:
        """Check the arguments of `inglenook.new` and fill in defaults, or raise BadSetup.

        Pass `revision` for a saved game. Its players' names were accepted once, so they may
        look alike.
        """
        self._check_places(options, rulings)
        try:
            names = self._names(self.players if players is None else players)
            names = tuple(map(as_name, names)) if revision is None else names
            seed = checked_seed(seed)
            chosen = self.usual_options if options is None else check_fields(self.options, options)
            ruled = self.usual_rulings if rulings is None else check_fields(self.choices, rulings)
        except IllegalMove as error:
            raise BadSetup(reason(error)) from None
        stacked = self._stack({} if stack is None else stack)
        seats = self.seats(names, chosen)
        joinable = self.seated is not None
        if revision is None and (fault := name_fault(names, seats, names, joinable=joinable)):
            raise BadSetup(fault)
        return Setup(names, seats, seed, chosen, ruled, stacked, revision or self.revision)

    def check_bots_may_play(self, setup: Setup) -> None:
        """Raise BadSetup if these settings need a person in every seat."""
        if why := self.people_only(setup.options, setup.rulings):
            raise BadSetup(why)

    def _check_places(self, options: object, rulings: object) -> None:
        """Raise BadSetup if an option was given as a ruling, or a ruling as an option."""
        places = ("options", options, self.options), ("rulings", rulings, self.choices)
        for (place, given, own), (other, _given, others) in places, places[::-1]:
            if isinstance(given, Mapping):
                for name in sorted({f.name for f in others} - {f.name for f in own}):
                    if name in given:
                        raise BadSetup(f"{name!r} belongs in {other}, not in {place}.")

    def _names(self, players: object) -> tuple[str, ...]:
        players = from_numpy(players)
        if not isinstance(players, list | tuple):
            raise BadSetup(f"The players are a list of names, not {brief(players)}.")
        if not self.least <= len(players) <= self.most:
            exact = _("{game} takes {most} players, not {given}.")
            ranged = _("{game} takes {least} to {most} players, not {given}.")
            why, given = exact if self.least == self.most else ranged, len(players)
            raise BadSetup(
                why.format(game=self.title, least=self.least, most=self.most, given=given)
            )
        name = replace(PLAYER, known=self.players)  # so that a default name follows the reader
        names = tuple(map(name.check, players))
        if not all(names):
            raise BadSetup(_("Every player needs a name."))
        for player in names:
            if names.count(player) > 1:
                raise BadSetup(_SAME_NAME.format(name=player))
        return names

    def _stack(self, stack: object) -> Answers:
        if not isinstance(stack, Mapping):
            raise BadSetup(f"A stack gives the first cards of each deck, not {brief(stack)}.")
        stacked = {}
        for name, given in stack.items():
            if name not in self.stacks:
                known = ", ".join(self.stacks) or "nothing"
                raise BadSetup(f"{self.title} can stack {known}, not {brief(name)}.")
            stacked[name] = _stacked(name, from_numpy(given), self.stacks[name])
        return Answers(stacked)


def _stacked(name: str, given: object, pool: Sequence[str | int]) -> list[str | int]:
    if isinstance(given, str):
        given = given.split()
    if not isinstance(given, list | tuple) or len(given) > limits.TEXT:
        raise BadSetup(f"The stack for {name} is a list of at most {limits.TEXT:,}.")
    if set(DECK) <= set(pool):
        try:
            read_cards([each for each in map(from_numpy, given) if each not in pool])
        except ValueError as error:
            raise BadSetup(f"In the stack for {name}, {error}.") from None
    written = {str(value): value for value in pool}  # dice are numbers
    words = [each if isinstance(each, str) else brief(as_int(each)) for each in given]
    for each, word in zip(given, words, strict=True):
        if word not in written:
            raise BadSetup(f"{brief(each)} is not in {name}.")
    return [written[word] for word in words]


def name_fault(
    new: Sequence[str], seats: Sequence[Seat], everyone: Sequence[str], *, joinable: bool = True
) -> str:
    """Why one of the `new` names is refused, or blank. `everyone` includes the new names."""
    keys = [name_key(name) for name in everyone]
    for name in new:
        if not shows_something(name):
            return _("Every player needs a name.")
        if keys.count(name_key(name)) > 1:
            return _SAME_NAME.format(name=name)
        # Seats are looked up by id first, so this name would open another player's hand.
        if _names_another_seat(name, seats, joinable):
            why = _("{name} is the table's own word for another seat. Choose a different name.")
            return why.format(name=name)
    return ""


def _names_another_seat(name: str, seats: Sequence[Seat], joinable: bool) -> bool:
    """Whether this is the id of somebody else's seat, or of one that a newcomer may get."""
    for seat in seats:
        if seat.id == name:
            return name not in seat.players
    numbered = [_NUMBERED_SEAT.fullmatch(each) for each in (name, seats[-1].id)]
    return joinable and all(numbered)


def checked_seed(seed: object) -> str:
    """The seed as text, or a new random seed if it is None or blank."""
    seed = from_numpy(seed)
    if isinstance(seed, SupportsIndex) and abs(index(seed)) < 10**200:
        seed = str(index(seed))
    if not isinstance(seed, str | None):
        raise BadSetup(f"A seed is text or a whole number, not {brief(seed)}.")
    try:
        # The system's source, as `secrets` uses: no state that a memory snapshot could freeze.
        return Text("seed", _("The seed")).check(seed or "") or os.urandom(16).hex()
    except IllegalMove as error:
        raise BadSetup(reason(error)) from None
