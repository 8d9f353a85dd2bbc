"""Everything on and under the table. Nothing here grows as the game goes on."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from inglenook.chance import Deck
from inglenook.game import Setup
from inglenook.games.hounds.words import STOCK

HAND = 3
CALM = 5  # a twist of this value or less holds no challenge
SLOTS = 12
FAILURE_MARKS = 2
BETRAYAL_MARKS = 1
DOOM_SCENES = 3

Phase = Literal[
    "muster", "chart", "draw", "frame", "strike", "respond", "verdict", "death", "swap", "over"
]


@dataclass(frozen=True, slots=True)
class Pirate:
    seat: str
    name: str
    looks: str
    habit: str
    manner: str
    rank: int  # the row of the position table; 0 is the Captain
    hand: tuple[str, ...]
    shown: tuple[str, ...]  # cards still in hand that everyone saw when the position was settled
    marks: int = 0
    dies_by: int = 0  # once doomed, the last scene that they can live to see
    dead: bool = False
    last_words: str = ""


@dataclass(frozen=True, slots=True)
class Adventure:
    cards: tuple[str, ...]  # what the generator drew; none for a tale of the group's own
    synopsis: str
    endings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Response:
    seat: str
    cards: tuple[str, ...]
    result: Literal["passed", "covered", "failed"]
    betrayal: bool = False


@dataclass(frozen=True, slots=True)
class Check:
    """A draw against the locker. The thirteenth mark needs no card."""

    seat: str
    marks: int
    card: str | None
    doomed: bool


@dataclass(frozen=True, slots=True)
class Challenge:
    """A twist's challenge or a duel. Once settled it stays on show until the next one."""

    rating: int  # 0 until a duel's challenger has played
    targets: tuple[str, ...]
    queue: tuple[str, ...]  # who has yet to respond, in order
    volunteer: bool = False
    challenger: str | None = None  # only in a duel
    cards: tuple[str, ...] = ()  # the challenger's
    deadly: bool = False
    waited: tuple[str, ...] = ()
    responses: tuple[Response, ...] = ()
    checks: tuple[Check, ...] = ()

    @property
    def betrayers(self) -> tuple[str, ...]:
        return tuple(response.seat for response in self.responses if response.betrayal)

    @property
    def failed(self) -> tuple[str, ...]:
        """Who stands to take the marks, unless somebody covers them."""
        if any(response.result == "covered" for response in self.responses):
            return ()
        if self.volunteer and not self.queue and not self.responses:
            return self.targets
        return tuple(response.seat for response in self.responses if response.result == "failed")

    @property
    def coverable(self) -> bool:
        """Whether double the rating from the pirate in turn would save anybody else."""
        return not (self.volunteer or self.challenger) and bool(self.queue[1:] or self.failed)

    @property
    def unoffered(self) -> tuple[str, ...]:
        """Those after the pirate in turn who have not yet had the chance to cover."""
        return tuple(seat for seat in self.queue[1:] if seat not in self.waited and self.coverable)


@dataclass(frozen=True, slots=True)
class State:
    setup: Setup
    crew: tuple[Pirate, ...]  # one a seat: a new pirate takes the place of a dead one
    deck: Deck
    adventure: Adventure
    narrator: str
    discards: tuple[str, ...] = ()  # face up
    thrown: tuple[tuple[str, str], ...] = ()  # discards that lie face down: (seat, card)
    unsigned: tuple[str, ...] = ()  # seats still making a pirate
    charts: int = 1  # adventures drawn
    sailed: bool = False
    scene: int = 0
    twists: int = 0
    twist: str | None = None
    framing: bool = False  # the narrator has drawn and not yet told
    closing: bool = False  # a new scene waits for those whose time is up
    challenge: Challenge | None = None
    plans: tuple[tuple[str, str], ...] = ()  # what the failing chose early for their hands
    swaps: tuple[str, ...] = ()  # seats that failed and may still swap
    verdicts: tuple[tuple[str, str], ...] = ()  # (winner, loser) of a duel to the death
    slain: tuple[str, ...] = ()
    betrayals: int = 0
    deaths: int = 0
    recruits: int = 0
    said: tuple[int, ...] = (0,) * len(STOCK)  # how many of each list of stock phrases are used
    ending: str | None = None
    over: bool = False

    def pirate(self, seat: str) -> Pirate:
        return {pirate.seat: pirate for pirate in self.crew}[seat]

    def player(self, seat: str) -> str:
        return {each.id: each.name for each in self.setup.seats}[seat]

    def left_of(self, seat: str) -> tuple[str, ...]:
        """Every seat, going left from this one and ending with it."""
        seats = tuple(pirate.seat for pirate in self.crew)
        at = seats.index(seat) + 1
        return seats[at:] + seats[:at]

    def position(self, pirate: Pirate) -> str:
        return self.setup.options.rows("positions")[pirate.rank].text("title")

    @property
    def living(self) -> tuple[Pirate, ...]:
        return tuple(pirate for pirate in self.crew if not pirate.dead)

    @property
    def dying(self) -> tuple[str, ...]:
        """Who must die before anything else happens."""
        if not (self.slain or self.closing or self.ending is not None):
            return ()
        return tuple(p.seat for p in self.living if p.seat in self.slain or self._due(p))

    def _due(self, pirate: Pirate) -> bool:
        last_scene_ends = self.closing and pirate.dies_by <= self.scene
        return bool(pirate.dies_by) and (last_scene_ends or self.ending is not None)

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        if not self.sailed:
            return "muster" if self.unsigned else "chart"
        if self.challenge and self.challenge.queue:
            return "respond" if self.challenge.rating else "strike"
        if self.verdicts:
            return "verdict"
        if self.dying:
            return "death"
        if self.swaps:
            return "swap"
        return "frame" if self.framing else "draw"
