"""Characters, conflicts and the table. Only `Held`, the deck and the discards are secret."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from inglenook.answers import Answers
from inglenook.chance import Deck

DEALER = "p1"
SCORES = ("hand", "eye", "guts", "heart")
SUIT_OF = {"hand": "s", "eye": "d", "guts": "c", "heart": "h"}
SCORE_POINTS, MOST_IN_A_SCORE, ROLE_POINTS = 13, 5, 4
MOST_IN_DEALERS_CAST = 8

Phase = Literal[
    "sheets",  # players make their characters
    "scene",  # the Dealer frames a conflict
    "devils",  # a new session: players re-rate their Devils
    "goals",
    "scores",
    "stakes",
    "cards",  # the Draw, the Fold and the Call, each player at their own pace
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


@dataclass(frozen=True, slots=True)
class Character:
    """A sheet, or with no Scores one of the Dealer's extras, who is dealt a flat `cards`."""

    id: str
    seat: str
    name: str
    chips: int = 0
    cards: int = 0
    scores: tuple[int, ...] = ()  # in the order of SCORES
    unharmed: tuple[int, ...] = ()
    traits: tuple[str, ...] = ()
    past: str = ""
    present: str = ""
    past_points: int = 0
    present_points: int = 0
    devil: str = ""
    gloss: str = ""
    devil_rating: int = 0
    retired: bool = False

    def score(self, name: str) -> int:
        return self.scores[SCORES.index(name)]

    def lost(self, name: str) -> int:
        """The points of this Score that Harm has taken."""
        return self.unharmed[SCORES.index(name)] - self.score(name)

    def _repr_html_(self) -> str:
        from inglenook.games.dust_devils.picture import draw_character

        return draw_character(self)


@dataclass(frozen=True, slots=True)
class Part:
    """What everyone knows of one character's part in a conflict."""

    id: str
    seat: str
    name: str
    step: Step = "goal"  # what this character has yet to do
    goal: str = ""
    against: tuple[str, ...] = ()
    scores: tuple[str, ...] = ()
    stake: int = 0
    spent: int = 0  # other chips paid out in this conflict, less those earned in it
    deal: tuple[tuple[str, int], ...] = ()  # (why, cards)
    swap: int = 0  # the cards that a role lets them change
    at_end: bool = False
    count: int = 0  # cards held
    shown: tuple[str, ...] = ()  # from the Call on, each joker declared: X1=Ah
    outcome: Outcome = ""
    fate: str = ""  # of the goal: succeeds, partly or fails


@dataclass(frozen=True, slots=True)
class Blow:
    """The Harm that one hand deals to one that it beat."""

    by: str
    to: str
    amount: int
    scores: tuple[str, ...]  # those that it may come off
    kicker: str = ""
    stage: Literal["optional", "due", "spared", "taken"] = "due"
    taken: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, slots=True)
class Conflict:
    scene: str
    parts: tuple[Part, ...]  # from the Dealer's left, the Dealer's own characters last
    decks: int = 1
    blows: tuple[Blow, ...] = ()
    contenders: tuple[str, ...] = ()  # who may narrate
    high_card: str = ""
    narrator: str = ""  # a character, leading until the auction closes; "" for the Dealer
    bid: int = 0
    passed: tuple[str, ...] = ()

    def part(self, who: str) -> Part:
        return next(part for part in self.parts if part.id == who)

    def opponents(self, who: str) -> tuple[Part, ...]:
        """Those against this character who have not folded."""
        against = self.part(who).against
        return tuple(p for p in self.parts if p.id in against and p.outcome != "folded")

    @property
    def narrator_seat(self) -> str:
        return self.part(self.narrator).seat if self.narrator else DEALER


NO_CONFLICT = Conflict("", ())


@dataclass(frozen=True, slots=True)
class Held:
    id: str
    cards: tuple[str, ...]
    chosen: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class State:
    seats: tuple[str, ...]
    rulings: Answers
    starting_chips: int
    deck: Deck
    phase: Phase = "sheets"
    pending: tuple[str, ...] = ()  # the seats awaited, outside a conflict
    cast: tuple[Character, ...] = ()
    made: int = 0  # characters so far, which numbers the next
    gone: tuple[str, ...] = ()  # ready-made characters in the order that they left the story
    session: int = 1
    conflicts: int = 0
    endings: int = 0  # players' characters who have met The End
    conflict: Conflict = NO_CONFLICT
    hands: tuple[Held, ...] = ()
    discards: tuple[str, ...] = ()

    def character(self, who: str) -> Character:
        return next(each for each in self.cast if each.id == who)

    def living(self, seat: str | None = None) -> tuple[Character, ...]:
        """The characters still in the story: one seat's, or all."""
        return tuple(c for c in self.cast if not c.retired and seat in (None, c.seat))

    def held(self, who: str) -> Held:
        return next(hand for hand in self.hands if hand.id == who)

    @property
    def players(self) -> tuple[str, ...]:
        return self.seats[1:]
