"""A voyage as it stands."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

from inglenook.answers import Answers
from inglenook.chance import Dice
from inglenook.games.wine_dark_sea.dice import sea
from inglenook.games.wine_dark_sea.fate import Axis, Fate, Omen, Points, Track
from inglenook.games.wine_dark_sea.sea_chart import Island

ODYSSEUS = "odysseus"
ISLAND = "island"  # the side of a conflict that the keeper plays
JOINT = "joint"  # the owner of what two players gave together
TRAIL = 12  # older points of a trail are in the log
BERTHS = 50  # for Mariners; a full ship takes no recruits
_ROLLS = 4  # of an island's earlier conflicts, kept for the board
_REMEMBERED = 12  # departed Mariners kept in the state; the log has them all

Phase = Literal["muster", "sail", "island", "roll", "result", "save", "spend", "tell", "over"]
Stakes = Literal["passing", "death", "captivity", "combat"]
Ending = Literal["death", "settling", "both"]


@dataclass(frozen=True)
class Trait:
    """Something that a roll can call on: one side of an Epithet, or a Motivation."""

    id: str
    words: str
    dice: int  # +1 or -1
    epithet: str = ""  # empty for a Motivation
    owner: str = ""  # the seat that gave it to Odysseus


@dataclass(frozen=True)
class Character:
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

    def fate(self, track: Track) -> Fate:
        return self.mortality if track == "mortality" else self.wanderlust

    def trail(self, track: Track) -> tuple[Fate, ...]:
        return self.mortality_trail if track == "mortality" else self.wanderlust_trail

    def at(self, track: Track, fate: Fate) -> Character:
        if fate == self.fate(track):
            return self
        trail = (*self.trail(track), self.fate(track))[-TRAIL:]
        if track == "mortality":
            return replace(self, mortality=fate, mortality_trail=trail)
        return replace(self, wanderlust=fate, wanderlust_trail=trail)

    @property
    def epithets(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(trait.epithet for trait in self.traits if trait.epithet))

    def _repr_html_(self) -> str:
        from inglenook.games.wine_dark_sea.picture import fate_picture

        return fate_picture((self,))


@dataclass(frozen=True)
class Side:
    """One side of a conflict."""

    who: str  # a character's id, or ISLAND
    name: str
    edge: int = 0  # dice from traits, or from the island's strength and the sea
    spent: int = 0
    ready: bool = False
    faces: tuple[int, ...] = ()
    stranger: str = ""  # the id of whoever stands for the island, if anyone does
    efforts: tuple[str, ...] = ()  # what they called on, kept to be told with the result


@dataclass(frozen=True)
class Conflict:
    what: str
    stakes: Stakes
    risks: tuple[Track, ...]  # the tracks that may be spent
    active: Side
    resisting: Side
    degree: int | None = None  # 0 to 3, once it is known
    saved: int = 0  # the points that Fate took to save Odysseus

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.active, self.resisting


@dataclass(frozen=True)
class Shift:
    who: str
    track: Track
    axis: Axis
    by: int


@dataclass(frozen=True)
class Orders:
    """What one player does with their points after an island."""

    seat: str
    choice: str  # the track of the free point, if they had one
    shifts: tuple[Shift, ...]
    recruits: tuple[str, ...]
    banked: str
    withdrawn: Points
    discarded: Points


@dataclass(frozen=True)
class Player:
    seat: str
    name: str
    bank: Points = field(default_factory=Points)
    earned: Points = field(default_factory=Points)  # on this island, by others' use of their gifts
    mustered: bool = False
    unmade: int = 0  # Mariners still to create


@dataclass(frozen=True)
class Telling:
    """A turn of fate, and who narrates it."""

    who: str  # a character's id, or a stranger's for a recruit
    name: str
    event: str  # a key of words.EXITS, "recruit", or an Ending
    narrators: tuple[str, ...]


@dataclass(frozen=True)
class Course:
    """What a zero on one of Odysseus's tracks does to the ship."""

    track: Track
    omen: Omen
    distance: int  # how far it must sail; 0 when it is pinned


@dataclass(frozen=True)
class Tally:
    islands: int = 0  # every episode counts, a second one on the same shore too
    pinned: int = 0
    forced: int = 0
    conflicts: int = 0
    saves: int = 0
    recruits: int = 0
    lost: int = 0


@dataclass(frozen=True)
class Prompts:
    """The house content in this voyage's order."""

    islands: tuple[Answers, ...]
    epithets: tuple[Answers, ...]
    motivations: tuple[Answers, ...]
    names: tuple[Answers, ...]


@dataclass(frozen=True)
class State:
    rulings: Answers
    prompts: Prompts
    dice: Dice
    players: tuple[Player, ...]
    keeper: str
    crew: tuple[Character, ...]  # Odysseus first
    islands: tuple[Island, ...]
    route: tuple[str, ...]  # the latest landfalls; the ship is at the last
    phase: Phase = "muster"
    tally: Tally = field(default_factory=Tally)
    charted: int = 0  # these three number what is made, and pick the next prompt
    enlisted: int = 0
    met: int = 0
    episode: int = 0  # conflicts on this island
    notes: str = ""  # the keeper's secret
    conflict: Conflict | None = None  # the one in hand, or the last on this island
    earlier: tuple[Conflict, ...] = ()  # the few before it on this island
    last_spender: tuple[str, str] = ("", "")  # of Odysseus's points in a conflict, by track
    orders: tuple[Orders, ...] = ()  # sealed while the phase is "spend"
    tellings: tuple[Telling, ...] = ()
    told: int = 0
    summoned: tuple[Track, ...] = ()  # tracks whose forced voyage has been made
    overruled: str = ""  # the track that the table chose to follow, or "free"
    ending: str = ""

    @property
    def odysseus(self) -> Character:
        return self.crew[0]

    @property
    def aboard(self) -> tuple[Character, ...]:
        return tuple(each for each in self.crew if not each.gone)

    @property
    def here(self) -> Island:
        return next(island for island in self.islands if island.id == self.route[-1])

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(player.seat for player in self.players)

    @property
    def sea(self) -> int | None:
        """The dice that the sea adds to the island's side, or None if it does not rise."""
        rises = self.rulings.text("dice") == "house" and self.rulings.flag("rising_sea")
        return sea(self.tally.islands) if rises else None

    def player(self, seat: str) -> Player:
        return self.players[self.seats.index(seat)]

    def after(self, seat: str) -> tuple[str, ...]:
        """Every seat in turn, from the next one round to this one."""
        at = self.seats.index(seat) + 1
        return self.seats[at:] + self.seats[:at]

    def character(self, who: str) -> Character:
        return next(each for each in self.crew if each.id == who)

    def with_character(self, new: Character) -> State:
        return replace(self, crew=tuple(new if old.id == new.id else old for old in self.crew))

    def with_player(self, new: Player) -> State:
        players = tuple(new if old.seat == new.seat else old for old in self.players)
        return replace(self, players=players)

    def with_island(self, new: Island) -> State:
        islands = tuple(new if old.id == new.id else old for old in self.islands)
        return replace(self, islands=islands)

    def with_next_conflict(self, new: Conflict | None) -> State:
        earlier = (*self.earlier, self.conflict)[-_ROLLS:] if self.conflict else self.earlier
        return replace(self, conflict=new, earlier=earlier)

    def with_stranger(self, who: str, gone: str) -> State:
        people = tuple(replace(s, gone=gone) if s.id == who else s for s in self.here.strangers)
        return self.with_island(replace(self.here, strangers=people))

    def with_gone(self, who: str, gone: str) -> State:
        """Mark how a Mariner left, and forget others who left before if there are too many."""
        state = self.with_character(replace(self.character(who), gone=gone))
        earlier = [each.id for each in state.crew if each.gone and each.id != who]
        forgotten = earlier[: 1 - _REMEMBERED]
        return replace(state, crew=tuple(c for c in state.crew if c.id not in forgotten))
