"""Characters, conflicts and the table. Only `Held`, the deck and the discards are secret."""

from typing import Literal

from inglenook.basics.answers import Answers
from inglenook.basics.frozen import frozen
from inglenook.chance import Deck
from inglenook.frame import Seat
from inglenook.games.dust_devils.content import Gone, House
from inglenook.narrator import Memory
from inglenook.toolkit.drawable import Drawable

REVISION = 3
DEALER = "p1"
SCORES = ("hand", "eye", "guts", "heart")
SUIT_OF = {"hand": "s", "eye": "d", "guts": "c", "heart": "h"}
SCORE_POINTS, MOST_IN_A_SCORE, ROLE_POINTS = 13, 5, 4
MOST_IN_DEALERS_CAST, MOST_SEATED, MOST_CARDS = 8, 7, 15

Phase = Literal[
    "sheets",  # players make their characters
    "scene",  # the Dealer frames a conflict
    "devils",  # a new session: players re-rate their Devils
    "goals",
    "scores",
    "stakes",
    "deal",  # the Dealer deals real cards
    "cards",  # the Draw, the Fold and the Call, each player at their own pace
    "show",  # the Call with real cards, which waits until nobody can fold
    "auction",
    "verdict",
    "harm",
    "end",  # characters at The End spend their last chips
    "rest",  # players may recover, or replace a retired character
    "after",  # the result lies on the table until someone moves on
    "over",
]
Step = Literal["goal", "stake", "draw", "call", ""]
Outcome = Literal["won", "mixed", "lost", "unopposed", "folded", ""]


@frozen
class Character(Drawable):
    """A sheet, or with no Scores one of the Dealer's extras, who is dealt a flat `cards`."""

    id: str
    seat: str
    name: str
    chips: int = 0
    cards: int = 0
    scores: tuple[int, ...] = ()  # in the order of SCORES
    unharmed: tuple[int, ...] = ()
    written: tuple[int, ...] = ()  # the Scores as first made, before any correction
    trait_cards: int = 1  # what a Trait that fits adds
    traits: tuple[str, ...] = ()
    past: str = ""
    present: str = ""
    past_points: int = 0
    present_points: int = 0
    devil: str = ""
    gloss: str = ""
    devil_rating: int = 0
    retired: bool = False
    written_out: bool = False  # retired because their player left, and not at The End

    def score(self, name: str) -> int:
        return self.scores[SCORES.index(name)]

    @property
    def wounds(self) -> list[str]:
        """The Scores that Harm has taken points from."""
        return [SCORES[n] for n, now in enumerate(self.scores) if now < self.unharmed[n]]

    def price(self, name: str) -> int:
        """The chips that one point of this Score costs, to recover or to Redeem."""
        return self.score(name) + 1


@frozen
class Part:
    """What everyone knows of one character's part in a conflict."""

    id: str
    seat: str
    name: str
    step: Step = "goal"  # what this character has yet to do
    goal: str = ""
    listed_goal: bool = False  # it is stock, and so starts with a verb
    against: tuple[str, ...] = ()
    scores: tuple[str, ...] = ()
    stake: int = 0
    spent: int = 0  # other chips paid out in this conflict, less those earned in it
    deal: tuple[tuple[str, int], ...] = ()  # (why, cards)
    swap: int = 0  # the cards that a role lets them change
    at_end: bool = False
    unbought: tuple[str, ...] = ()  # the Scores at 0 that brought The End
    count: int = 0  # cards held
    shown: tuple[str, ...] = ()  # from the Call on, each joker declared: X1=Ah
    outcome: Outcome = ""
    fate: str = ""  # of the goal: succeeds, partly or fails


@frozen
class Blow:
    """The Harm that one hand deals to one that it beat."""

    by: str
    to: str
    amount: int
    scores: tuple[str, ...]  # those that it may come off
    kicker: str = ""
    stage: Literal["optional", "due", "spared", "taken"] = "due"
    taken: tuple[tuple[str, int], ...] = ()


@frozen
class Conflict:
    """One scene's contest: who is in it, its Harm, and the auction for its narration."""

    scene: str
    parts: tuple[Part, ...]  # from the Dealer's left, the Dealer's own characters last
    ready_made: int | None = None  # which of the house scenes it is
    decks: int = 1
    blows: tuple[Blow, ...] = ()
    contenders: tuple[str, ...] = ()  # who may narrate
    high_card: str = ""
    narrator: str = ""  # a character, leading until the auction closes; "" for the Dealer
    bid: int = 0
    passed: tuple[str, ...] = ()

    def part(self, who: str) -> Part:
        for each in self.parts:
            if each.id == who:
                return each
        raise KeyError(who)

    def opponents(self, who: str) -> tuple[Part, ...]:
        """Those against this character who have not folded."""
        against = self.part(who).against
        return tuple([p for p in self.parts if p.id in against and p.outcome != "folded"])

    @property
    def narrator_seat(self) -> str:
        return self.part(self.narrator).seat if self.narrator else DEALER


NO_CONFLICT = Conflict("", ())


@frozen
class Results:
    """How often a seat's characters have been in a conflict, and have won it outright."""

    seat: str
    played: int = 0
    won: int = 0


@frozen
class Held:
    """A character's secret cards, and those chosen to show."""

    id: str
    cards: tuple[str, ...]
    chosen: tuple[str, ...] = ()


@frozen
class State:
    """A whole game of Dust Devils."""

    people: tuple[Seat, ...]  # everyone who has ever sat down
    rulings: Answers
    starting_chips: int
    deck: Deck
    revision: int
    house: House
    memory: Memory
    phase: Phase = "sheets"
    pending: tuple[str, ...] = ()  # the seats awaited, outside a conflict
    cast: tuple[Character, ...] = ()
    made: int = 0  # characters so far, which numbers the next
    gone: tuple[Gone, ...] = ()  # in the order that they left the story
    session: int = 1
    conflicts: int = 0
    endings: int = 0  # players' characters who have met The End
    scenes_used: tuple[int, ...] = ()  # of the house scenes
    results: tuple[Results, ...] = ()  # one a seat
    conflict: Conflict = NO_CONFLICT
    hands: tuple[Held, ...] = ()
    discards: tuple[str, ...] = ()

    def character(self, who: str) -> Character:
        for each in self.cast:
            if each.id == who:
                return each
        raise KeyError(who)

    def living(self, seat: str | None = None) -> tuple[Character, ...]:
        """The characters still in the story: one seat's, or all."""
        return tuple([c for c in self.cast if (seat is None or c.seat == seat) and not c.retired])

    def names(self, but: str = "") -> tuple[str, ...]:
        """What everyone in the story is called, leaving out one character."""
        return tuple([who.name for who in self.living() if who.id != but])

    def met(self) -> tuple[Gone, ...]:
        """Everyone whom the story has had: the longest gone first, and the living last."""
        return *self.gone, *(Gone(who.name, who.devil, who.traits) for who in self.living())

    def held(self, who: str) -> Held:
        for each in self.hands:
            if each.id == who:
                return each
        raise KeyError(who)

    def person(self, seat: str) -> Seat:
        return next(each for each in self.people if each.id == seat)

    @property
    def seated(self) -> tuple[str, ...]:
        """The seats of those who have not left, the Dealer's first."""
        return tuple([each.id for each in self.people if each.away != "left"])

    @property
    def players(self) -> tuple[str, ...]:
        """The seats of those who are playing now, but for the Dealer."""
        return tuple([each.id for each in self.people[1:] if not each.away])

    @property
    def available(self) -> tuple[Character, ...]:
        """The characters who can be in a conflict: those whose player is not sitting out."""
        away = [each.id for each in self.people if each.away]
        return tuple([who for who in self.living() if who.seat not in away])

    @property
    def real_cards(self) -> bool:
        return self.rulings.text("cards") == "real"
