"""The state of a voyage: the crew, the players, the chart and the phase."""

from typing import Literal, Self

from inglenook.basics.answers import Answers
from inglenook.basics.frozen import frozen, replace
from inglenook.chance import Dice
from inglenook.games.wine_dark_sea.state.chart import Island, Stranger
from inglenook.games.wine_dark_sea.state.conflict import Conflict, Save
from inglenook.games.wine_dark_sea.state.dice import rising_sea
from inglenook.games.wine_dark_sea.state.fate import (
    NO_POINTS,
    TRACKS,
    Axis,
    Fate,
    Omen,
    Points,
    Track,
)
from inglenook.narrator import Memory
from inglenook.toolkit.drawable import Drawable
from inglenook.toolkit.typed_text import TypedTexts

JOINT = "joint"  # the owner of what two players gave together
_CALLED = ("name", "profession")
TRAIL = 12  # older points of a trail are in the log
BERTHS = 50  # for Mariners; a full ship takes no recruits
MOST_PLAYERS = 6
MOST_SEATS = 12  # a seat is never used again once its player has left

Phase = Literal[
    "muster", "sail", "island", "roll", "faces", "result", "save", "spend", "tell", "over"
]
Away = Literal["", "out", "left"]
Ending = Literal["death", "settling", "both"]


@frozen
class Trait:
    """Something that a roll can call on: one side of an Epithet, or a Motivation."""

    id: str
    words: str
    dice: int  # +1 or -1
    epithet: str = ""  # empty for a Motivation
    owner: str = ""  # the seat that gave it to Odysseus


@frozen
class Character(Drawable):
    """Odysseus or a Mariner."""

    id: str
    name: str
    profession: str
    player: str  # the seat that controls them now
    mortality: Fate
    wanderlust: Fate
    traits: tuple[Trait, ...] = ()
    hurt: str = ""  # wounded or crippled: a tag with no rule attached
    gone: str = ""  # how they left the voyage
    mortality_trail: tuple[Fate, ...] = ()  # earlier positions, oldest first
    wanderlust_trail: tuple[Fate, ...] = ()
    lent_by: str = ""  # the seat that played them until it sat out or left

    def fate(self, track: Track) -> Fate:
        return self.mortality if track == "mortality" else self.wanderlust

    def trail(self, track: Track) -> tuple[Fate, ...]:
        return self.mortality_trail if track == "mortality" else self.wanderlust_trail

    def at(self, track: Track, fate: Fate) -> Self:
        """This character with a new position on one track, and the old one added to its trail."""
        if fate == self.fate(track):
            return self
        trail = (*self.trail(track), self.fate(track))[-TRAIL:]
        if track == "mortality":
            return replace(self, mortality=fate, mortality_trail=trail)
        return replace(self, wanderlust=fate, wanderlust_trail=trail)

    @property
    def epithets(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(trait.epithet for trait in self.traits if trait.epithet))


@frozen
class Shift:
    """One change that a player orders to one axis of a character's Fate."""

    who: str
    track: Track
    axis: Axis
    by: int


@frozen
class Orders:
    """What one player does with their points after an island."""

    seat: str
    choice: str  # the track of the free point, if they had one
    shifts: tuple[Shift, ...]
    recruits: tuple[str, ...]
    banked: str
    withdrawn: Points
    discarded: Points


@frozen
class Purse:
    """What a player has to spend when an island ends."""

    earned: Points
    free: bool  # one more, of their choice
    bank: Points
    room: int = 3  # the points that a bank holds
    recruit_cost: int = 2

    @property
    def new(self) -> int:
        return self.earned.total + self.free

    def most(self, track: Track) -> int:
        """The most points that could be spent on this track."""
        return self.earned.of(track) + self.free + self.bank.of(track)


@frozen
class Player:
    seat: str
    name: str
    bank: Points = Points()
    earned: Points = Points()  # on this island, by others' use of their gifts
    mustered: bool = False
    unmade: int = 0  # Mariners still to create
    away: Away = ""


@frozen
class Telling:
    """An exit, a recruit or the ending, and the seats that narrate it."""

    who: str  # a character's id, or a stranger's for a recruit
    name: str
    event: str  # a key of fates.EXITS, "recruit", or an Ending
    narrators: tuple[str, ...]


@frozen
class Course:
    """What a zero on one of Odysseus's tracks does to the ship."""

    track: Track
    omen: Omen
    distance: int  # how far it must sail; 0 when it is pinned


@frozen
class Tally:
    """Counts of what has happened so far."""

    islands: int = 0  # every episode counts, a second one on the same shore too
    pinned: int = 0
    forced: int = 0
    conflicts: int = 0
    saves: int = 0
    recruits: int = 0
    lost: int = 0


@frozen
class Prompts:
    """The house lists, shuffled for this voyage."""

    islands: tuple[Answers, ...]
    epithets: tuple[Answers, ...]
    motivations: tuple[Answers, ...]
    names: tuple[Answers, ...]


class Voyage:
    """Lookups in the crew and the chart, shared by the State and the View."""

    __slots__ = ()
    crew: tuple[Character, ...]
    islands: tuple[Island, ...]
    route: tuple[str, ...]

    @property
    def odysseus(self) -> Character:
        return self.crew[0]

    @property
    def aboard(self) -> tuple[Character, ...]:
        return tuple([each for each in self.crew if not each.gone])

    @property
    def here(self) -> Island:
        for each in reversed(self.islands):
            if each.id == self.route[-1]:
                return each
        raise KeyError(self.route[-1])

    def names(self, but: str = "") -> tuple[str, ...]:
        """What everyone aboard or met on this shore is called, leaving out one of them."""
        people: tuple[Character | Stranger, ...] = (*self.crew, *self.here.strangers)
        return tuple([each.name for each in people if not each.gone and each.id != but])

    def character(self, who: str) -> Character:
        for each in self.crew:
            if each.id == who:
                return each
        raise KeyError(who)


@frozen
class State(Voyage):
    revision: int
    rulings: Answers
    prompts: Prompts
    ready_made: bool  # characters are dealt, and not written by their players
    dice: Dice
    memory: Memory
    players: tuple[Player, ...]
    keeper: str
    crew: tuple[Character, ...]  # Odysseus first
    islands: tuple[Island, ...]
    route: tuple[str, ...]  # the latest landfalls; the ship is at the last
    phase: Phase = "muster"
    tally: Tally = Tally()
    charted: int = 0  # these three number what is made, and pick the next prompt
    enlisted: int = 0
    met: int = 0
    laps: tuple[int, ...] = ()  # how often each island of the list has been charted
    named: tuple[str, ...] = ()  # what the latest Mariners and strangers were called
    departed: tuple[str, ...] = ()  # the names of the dead and the lost, from earlier voyages too
    troubles: tuple[str, ...] = ()  # on offer for the next conflict, one for each kind of stakes
    episode: int = 0  # conflicts on this island
    notes: str = ""  # the keeper's secret
    conflict: Conflict | None = None  # the current one, or the last on this island
    earlier: tuple[Conflict, ...] = ()  # the few before it on this island
    last_spender: tuple[str, str] = ("", "")  # of Odysseus's points in a conflict, by track
    orders: tuple[Orders, ...] = ()  # sealed while the phase is "spend"
    tellings: tuple[Telling, ...] = ()
    told: int = 0
    summoned: tuple[Track, ...] = ()  # tracks whose forced voyage has been made
    overruled: str = ""  # the track that the table chose to follow, or "free"
    ending: str = ""

    @property
    def seats(self) -> tuple[str, ...]:
        """Those who are playing now."""
        return tuple([player.seat for player in self.players if not player.away])

    @property
    def base_dice(self) -> int | None:
        """What each side starts from, or None where the group has a system of its own."""
        return None if self.rulings.text("dice") == "own" else self.rulings.number("base_dice")

    @property
    def sea(self) -> int | None:
        """The dice that the sea adds to the island's side, or None if it does not rise."""
        rises = self.base_dice and self.rulings.flag("rising_sea")
        return rising_sea(self.tally.islands) if rises else None

    @property
    def sealed(self) -> bool:
        """Whether orders stay secret until all are given."""
        return self.rulings.text("spending") == "sealed"

    @property
    def current_conflict(self) -> Conflict:
        assert self.conflict
        return self.conflict

    @property
    def save_due(self) -> Save | None:
        """The points that Odysseus must pay to escape this conflict's result, if any."""
        conflict = self.current_conflict
        points = self.odysseus.fate(conflict.threatened).points
        return None if conflict.degree is None else conflict.save_from(conflict.degree, points)

    @property
    def typed(self) -> TypedTexts:
        """The words that a correction can change."""
        here = self.here
        found = [(f"{here.id}:name", here.name, here.name)]
        people: tuple[Character | Stranger, ...] = (*self.aboard[1:], *here.strangers)
        for each in people:
            found += [
                (f"{each.id}:{w}", each.name, getattr(each, w)) for w in _CALLED if not each.gone
            ]
        for who in self.aboard:
            found += [(f"{who.id}:epithet:{n}", who.name, e) for n, e in enumerate(who.epithets)]
            found += [(f"{who.id}:trait:{t.id}", who.name, t.words) for t in who.traits]
        return tuple(found)

    def player(self, seat: str) -> Player:
        for each in self.players:
            if each.seat == seat:
                return each
        raise KeyError(seat)

    def after(self, seat: str) -> tuple[str, ...]:
        """Everyone who is playing, in turn, from the next seat round to this one."""
        at = [each.seat for each in self.players].index(seat) + 1
        return tuple([each.seat for each in self.players[at:] + self.players[:at] if not each.away])

    def courses(self) -> tuple[Course, ...]:
        """What each of Odysseus's tracks demands of the ship: an end first, and then Mortality."""
        found, odysseus = [], self.odysseus
        for track in TRACKS:
            fate = odysseus.fate(track)
            if fate.omen != "clear":
                called = fate.omen == "now" and track not in self.summoned
                found.append(Course(track, fate.omen, fate.distance if called else 0))
        return tuple(sorted(found, key=lambda each: each.omen != "met"))

    def course(self) -> Course | None:
        """The demand that the ship obeys, if there is one."""
        for each in self.courses():
            if self.overruled in ("", each.track):
                return each
        return None

    def purse(self, seat: str) -> Purse:
        """What this seat could spend if the island ended now."""
        player, keeps = self.player(seat), seat == self.keeper
        earned = NO_POINTS if player.away or (keeps and len(self.seats) > 2) else player.earned
        room, recruit_cost = self.rulings.number("bank"), self.rulings.number("recruit_cost")
        return Purse(earned, not (keeps or player.away), player.bank, room, recruit_cost)

    def spenders(self) -> tuple[str, ...]:
        """The seats that have points and have not given orders, from the keeper's left."""
        done = [orders.seat for orders in self.orders]
        due = [seat for seat in self.after(self.keeper) if seat not in done]
        return tuple([seat for seat in due if (held := self.purse(seat)).new or held.bank.total])
