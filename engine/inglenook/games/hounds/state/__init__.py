"""The state of a game of Hounds, secrets included. It stays the same size as play goes on."""

from typing import Literal

from inglenook.basics.frozen import frozen
from inglenook.chance import Deck
from inglenook.game import Seat, Setup
from inglenook.games.hounds.translatable import pgettext
from inglenook.narrator import Memory
from inglenook.toolkit.drawable import Drawable

REVISION = 3
SLOTS = 12
MOST_PLAYERS = 8
UNRANKED = -1  # with real cards, until a pirate has shown enough to settle their position

Phase = Literal[
    "muster", "chart", "draw", "frame", "strike", "respond", "verdict", "death", "swap", "over",
    "show", "turn", "give", "check",  # the table waits to be told of real cards
]  # fmt: skip


@frozen
class Rules:
    """The numbers that a table may set, each under its ruling's name."""

    hand_size: int = 3
    calm: int = 5  # a twist of this value or less holds no challenge
    failure_marks: int = 2
    betrayal_marks: int = 1
    doom_scenes: int = 3


USUAL = Rules()


@frozen
class Pirate:
    """A player's character, with their hand and their locker."""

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
    ashore: bool = False  # written out alive, after their player left


@frozen
class Adventure:
    """What the group agreed that the story is about, and how it might end."""

    cards: tuple[str, ...]  # what the generator drew; none for a tale of the group's own
    synopsis: str
    endings: tuple[str, ...]
    # What the group typed for the story to call these. Blank takes the cards', if there are any.
    prize: str = ""
    place: str = ""
    rival: str = ""


@frozen
class Response:
    """How one pirate answered a challenge."""

    seat: str
    cards: tuple[str, ...]
    result: Literal["passed", "covered", "failed"]
    betrayal: bool = False


@frozen
class Check:
    """A draw against the locker. The thirteenth mark needs no card."""

    seat: str
    marks: int
    card: str | None
    doomed: bool


@frozen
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
    told: tuple[str, ...] = ()  # who wrote their own failure
    called: str = ""  # a betrayal's suit, while its real cards are being laid down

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
        """The pirates later in the queue who have not yet had the chance to cover."""
        return tuple(seat for seat in self.queue[1:] if seat not in self.waited and self.coverable)


@frozen
class State:
    """The whole game at one moment."""

    setup: Setup
    rules: Rules
    seats: tuple[Seat, ...]
    crew: tuple[Pirate, ...]  # one a seat: a new pirate takes the place of a dead one
    deck: Deck  # with real cards, those that nobody has shown are placeholders, in hands too
    adventure: Adventure
    narrator: str
    memory: Memory  # what the story's stock sentences can call back to
    marked: tuple[int, ...]  # by seat, the marks that all its pirates have taken
    discards: tuple[str, ...] = ()  # face up
    thrown: tuple[tuple[str, str], ...] = ()  # discards that lie face down: (seat, card)
    unsigned: tuple[str, ...] = ()  # seats still making a pirate
    charts: int = 1  # adventures drawn
    sailed: bool = False
    scene: int = 0
    twists: int = 0
    twist: str | None = None
    prompt: int = 0  # the twist's row of the twist deck
    heard: tuple[int, ...] = ()  # the rows that have been told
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
    departed: tuple[str, ...] = ()  # the names of the dead, from earlier games too
    ending: str | None = None
    ending_told: str = ""  # in the group's own words
    over: bool = False
    showing: tuple[str, int] | None = None  # who must show more real cards, and how many
    turning: bool = False  # the narrator is turning up a real card
    owed: tuple[tuple[str, int], ...] = ()  # (seat, marks) for each real locker card to come
    chores: tuple[str, ...] = ()  # what the last move left to do with the real cards

    @property
    def real(self) -> bool:
        """Whether the group plays with a real deck."""
        return self.setup.rulings.text("cards") == "real"

    def pirate(self, seat: str) -> Pirate:
        for each in self.crew:
            if each.seat == seat:
                return each
        raise KeyError(seat)

    def _seat(self, seat: str) -> Seat:
        for each in self.seats:
            if each.id == seat:
                return each
        raise KeyError(seat)

    def player(self, seat: str) -> str:
        return self._seat(seat).name

    def away(self, seat: str) -> str:
        return self._seat(seat).away

    def names(self, but: str) -> tuple[str, ...]:
        """What the survivors are called, leaving out one seat's pirate."""
        return tuple(pirate.name for pirate in self.survivors if pirate.seat != but)

    def left_of(self, seat: str) -> tuple[str, ...]:
        """Every seat in play, going left from this one and ending with it."""
        at = [each.id for each in self.seats].index(seat) + 1
        return tuple([each.id for each in self.seats[at:] + self.seats[:at] if not each.away])

    def position(self, pirate: Pirate) -> str:
        if pirate.rank == UNRANKED:
            return pgettext("position", "New hand")
        return self.setup.options.rows("positions")[pirate.rank].text("title")

    @property
    def survivors(self) -> tuple[Pirate, ...]:
        return tuple([pirate for pirate in self.crew if not (pirate.dead or pirate.ashore)])

    @property
    def living(self) -> tuple[Pirate, ...]:
        """The survivors whose players are at the table."""
        seats = self.seats
        return tuple([p for n, p in enumerate(self.crew) if not (p.dead or seats[n].away)])

    @property
    def givers(self) -> tuple[str, ...]:
        """Who must lay down cards if the pirate in turn betrays, from that pirate leftward."""
        assert self.challenge
        *others, seat = self.left_of(self.challenge.queue[0])
        return tuple(each for each in (seat, *others) if each not in self.challenge.betrayers)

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
        if self.showing:
            return "show"
        if not self.sailed:
            return "muster" if self.unsigned else "chart"
        if self.owed:
            return "check"
        if self.challenge and self.challenge.called:
            return "give"
        if self.challenge and self.challenge.queue:
            return "respond" if self.challenge.rating else "strike"
        if self.verdicts:
            return "verdict"
        if self.dying:
            return "death"
        if self.swaps:
            return "swap"
        if self.turning:
            return "turn"
        return "frame" if self.framing else "draw"


@frozen
class Twist:
    """The card that was drawn last, with its prompt."""

    card: str
    value: int
    title: str
    text: str


@frozen
class Sheet(Drawable):
    """A pirate, as one viewer knows them: what a sheet shows, and what a picture draws."""

    seat: str
    player: str
    name: str
    position: str
    looks: str
    habit: str
    manner: str
    marks: int
    scenes_left: int | None  # once doomed, how many more scenes they may see after this one
    dead: bool
    last_words: str
    cards: tuple[str, ...]  # those of their hand that the viewer knows
    hidden: int  # how many more they hold
    rank: int = 0
    shown: tuple[str, ...] = ()  # those of their cards that everyone knows
    away: str = ""  # as their player's Seat has it
    ashore: bool = False

    @property
    def doomed(self) -> bool:
        return self.scenes_left is not None
