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
    """A rule and where it comes from. The rules page lists it.

    Args:
        name: Its key in `setup.rulings`. Give its `choice` the same name.
        label: A few words that name the rule.
        text: The rule itself.
        origin: The game's text ("source"), its author elsewhere ("author"), your "reading" of the
            text, or a "house" rule.
        choice: A field with a default, if a group may change the rule. Set-up then offers it, and
            the lab compares its settings.
    """

    name: str
    label: str
    text: str
    origin: Origin
    choice: Field | None = None


@frozen
class Setup:
    """The checked settings from which a game starts. `start` is given one.

    Attributes:
        players: The players' names.
        seats: The seats, each with its `id` and `name`.
        seed: Decides every shuffle and roll.
        options: The value of each option by its name, as in `setup.options["rounds"]`.
        rulings: The value of each ruling that has a choice.
        stack: Any cards or dice that were fixed in advance. `Deck` and `Dice` see to them.
        revision: The revision of the rules that this game began with.
    """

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
        id: Its name in addresses and saves: a to z, digits and hyphens. Never change it.
        title: The name that players see.
        start: `start(setup)` returns the first state, which is frozen and hashable.
        asks: `asks(state)` returns the moves that are open, and none once the game is over.
        apply: `apply(state, move)` returns the next state and a tuple of `Line` and `Drawn`. It
            may raise `IllegalMove`.
        view: `view(state, seat)` returns what a seat may know. A spectator's seat is None.
        view_type: The type that a view is rebuilt as from JSON. By default, the first view's
            dataclass.
        opening: `opening(state)` returns the lines and draws before the first move.
        revision: Raise it, and keep the old behaviour, when a save would play differently.
        added: By revision, the options and rulings that it brought, each with the value that
            games before it use.
        players: The default names.
        least: The fewest players.
        most: The most players.
        seats: `seats(players, options)` returns a `Seat` for each place, where players share seats
            or hold several. By default each player has one, with the ids p1, p2 and so on.
        options: The fields that a group fills in at set-up, each with a default.
        rulings: The game's rules and their origins, some of which a group may change.
        stacks: By the name of a `Deck` or `Dice`, the cards or faces that `new(stack=…)` may fix.
        bots: By level ("random", "easy" or "strong"), a function `(frame, rng)` that returns
            `(kind, fields)`. A level that is left out plays at random.
        offer_search: Whether set-up also lists the level "search", which needs `imagine` and
            `score`.
        picture: `picture(frame)` returns an SVG that stands alone, for the board, the TV and the
            story.
        outcome: `outcome(view)` returns a flat dict: a game's row in `simulate`. The default lab
            averages its numbers.
        score: `score(view, seat)` returns how well a seat has done, from the spectator's view.
            More is better. The default board ends with these.
        imagine: `imagine(frame, rng)` returns a state that agrees with what a seat knows, for
            bots that look ahead.
        allows: `allows(frame, kind, fields)` says whether a move would be accepted. Write it if
            `apply` refuses moves that the fields allow, so that `frame.choices()` leaves them out.
        seated: `seated(state)` returns the seats as they are now. Write it, and `rename`, if
            players can come and go.
        rename: `rename(state, seat)` returns the state after a seat's name or players have
            changed. Write it if your state holds names.
        recap: `recap(view)` returns sentences on who is who and where things stand, from the
            spectator's view. The first 60 words are used.
        sequel: `sequel(state)` returns options that replace this game's in its sequel, such as a
            cast of survivors. The game may have been ended early.
        cues: `cues(state)` returns public questions for whoever must narrate, the best first.
        people_only: `people_only(options, rulings)` returns why the computer can take no seat, as
            with real cards, or "" if it can.
        blurb: A sentence or two for its card in the lobby.
        credit: Who made it, for set-up and the credits page.
        content_note: What the group should know before it starts.
        how_to_play: Pairs of a heading and a paragraph.
        glossary: Pairs of a term and its meaning, which a tap on the term shows.
        minutes: How long a game takes, such as `(10, 20)`.
        best_with: How many players suit it best, such as "3 or 4".
    """

    id: str
    title: str
    start: Callable[[Setup], S]
    asks: Callable[[S], tuple[Ask, ...]]
    apply: Callable[[S, Move], tuple[S, MoveLog]]
    view: Callable[[S, str | None], V]
    view_type: Any = Any
    opening: Callable[[S], MoveLog] = _no_opening
    revision: int = 1
    added: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)
    players: tuple[str, ...] = (_("North"), _("South"))
    least: int = 2
    most: int = 2
    seats: Callable[[tuple[str, ...], Answers], tuple[Seat, ...]] = seat_each
    options: tuple[Field, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    stacks: Mapping[str, Sequence[str | int]] = field(default_factory=dict)
    bots: Mapping[str, Strategy] = field(default_factory=dict)
    offer_search: bool = False
    picture: Callable[[Frame[V]], Html] | None = None
    outcome: Callable[[V], Mapping[str, str | float | None]] = _no_outcome
    score: Callable[[V, str], float] | None = None
    imagine: Callable[[Frame[V], Random], S] | None = None
    allows: Callable[[Frame[V], str, Answers], bool] | None = None
    seated: Callable[[S], tuple[Seat, ...]] | None = None
    rename: Callable[[S, Seat], S] | None = None
    recap: Callable[[V], Sequence[str]] | None = None
    sequel: Callable[[S], Mapping[str, Any]] | None = None
    cues: Callable[[S], Sequence[str]] | None = None
    people_only: Callable[[Answers, Answers], str] = _bots_welcome
    blurb: str = ""
    credit: str = ""
    content_note: str = ""
    how_to_play: tuple[tuple[str, str], ...] = ()
    glossary: tuple[tuple[str, str], ...] = ()
    minutes: tuple[int, int] | None = None
    best_with: str = ""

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
        """Pickle a game by where it is found, so that its tables can go to a process pool."""
        if is_built_in(self):
            return built_in, (self.id,)
        if (module := SITE_GAMES.get(self.id)) and game_in(module) is self:
            return game_in, (module,)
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
