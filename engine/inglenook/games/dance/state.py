"""The dancers, the rules in force, and where a bout stands."""

from typing import Literal

from inglenook.basics.frozen import frozen
from inglenook.narrator import Memory
from inglenook.toolkit.drawable import Drawable

Stats = tuple[int, int, int, int]

ACTIONS = ("advance", "retreat", "touch", "evade", "breathe", "jest")
_LEGAL_AFTER = {last: tuple(action for action in ACTIONS if action != last) for last in ACTIONS}
STATS = ("will", "calm", "heat", "balance")
ELEMENTS = ("earth", "air", "fire", "water")
SEATS = ("p1", "p2")
LEANS = {
    "advance_back": {"advance": -1, "retreat": 1},
    "advance_forward": {"advance": 1, "retreat": -1},
    "both_back": {"advance": -1, "retreat": -1},
}


@frozen
class Dancer(Drawable):
    """Four stats that change, and the four elements that bound them."""

    will: int = 10
    calm: int = 6
    heat: int = 0
    balance: int = 0
    earth: int = 10
    air: int = 6
    fire: int = 6
    water: int = 4

    @property
    def stats(self) -> Stats:
        return self.will, self.calm, self.heat, self.balance

    @property
    def elements(self) -> Stats:
        return self.earth, self.air, self.fire, self.water


@frozen
class Rules:
    """The three strengths and the rulings that a table may change."""

    small: int = 1
    medium: int = 2
    large: int = 4
    spent_at_zero: bool = False
    lean: str = "advance_back"
    fricts_stack: bool = False
    retreat_escapes: bool = False
    cold_breath_hurts: bool = True
    flight: bool = True
    max_distance: int = 6
    touch_reach: int = 1

    @property
    def least_will(self) -> int:
        """The least Will that a dancer can go on with."""
        return 1 if self.spent_at_zero else 0

    def leaning(self, action: str) -> int:
        """How an Advance or a Retreat shifts Balance."""
        return LEANS[self.lean][action] * self.small


@frozen
class Change:
    """One change to a stat in a turn, with its cause."""

    cause: str
    stat: str
    amount: int


@frozen
class Ending:
    """How a bout ended."""

    kind: Literal["exhausted", "both", "flight", "quit", "stopped"]
    who: tuple[int, ...]  # the dancers, 0 and 1, who are spent, fled or left


@frozen
class Turn(Drawable):
    """The result of one pair of actions."""

    dancers: tuple[Dancer, Dancer]
    distance: int
    distance_before: int
    actions: tuple[str, str]
    fates: tuple[str, str]  # how each action went, such as "hit" or "miss"
    frict: bool
    changes: tuple[tuple[Change, ...], tuple[Change, ...]]  # they add up to each dancer's change
    ending: Ending | None


@frozen
class Position(Drawable):
    """Everything that the next turn depends on. All of it is public."""

    dancers: tuple[Dancer, Dancer] = (Dancer(), Dancer())
    distance: int = 2
    last: tuple[str, str] = ("", "")  # each dancer's last action, which is barred this turn
    rules: Rules = Rules()

    def legal(self, dancer: int) -> tuple[str, ...]:
        """The actions that this dancer may take now."""
        return _LEGAL_AFTER.get(self.last[dancer], ACTIONS)


@frozen
class Scene:
    """Who dances, and what the dance stands for."""

    names: tuple[str, str]
    skin: str
    mode: str
    context: str

    @property
    def together(self) -> bool:
        return self.mode == "collaboration"


@frozen
class Lull:
    """A run of quiet turns that the story has not told yet."""

    start: Position
    turns: int = 0
    jests: int = 0


@frozen
class State:
    """A whole bout, with its secrets."""

    scene: Scene
    position: Position
    memory: Memory
    turns: int = 0
    previous: Turn | None = None
    sealed: tuple[str, str] = ("", "")  # actions that are chosen but not yet played: secret
    stopper: int | None = None  # who has offered to stop, until the other answers
    ending: Ending | None = None
    lull: Lull | None = None
