"""The dancers, the rules in force, and where a bout stands."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

ACTIONS = ("advance", "retreat", "touch", "evade", "breathe", "jest")
STATS = ("will", "calm", "heat", "balance")
ELEMENTS = ("earth", "air", "fire", "water")
SEATS = ("p1", "p2")
LEANS = {
    "advance_back": {"advance": -1, "retreat": 1},
    "advance_forward": {"advance": 1, "retreat": -1},
    "both_back": {"advance": -1, "retreat": -1},
}


@dataclass(frozen=True, slots=True)
class Dancer:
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
    def stats(self) -> tuple[int, int, int, int]:
        return self.will, self.calm, self.heat, self.balance

    @property
    def elements(self) -> tuple[int, int, int, int]:
        return self.earth, self.air, self.fire, self.water

    def _repr_html_(self) -> str:
        from inglenook.games.dance.picture import draw_dancer

        return draw_dancer(self)


@dataclass(frozen=True, slots=True)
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

    @property
    def least_will(self) -> int:
        """The least Will that a dancer can go on with."""
        return 1 if self.spent_at_zero else 0


@dataclass(frozen=True, slots=True)
class Change:
    """One item in the account of a turn."""

    cause: str
    stat: str
    amount: int


@dataclass(frozen=True, slots=True)
class Ending:
    kind: Literal["exhausted", "both", "flight", "quit", "stopped"]
    who: tuple[int, ...]  # the dancers, 0 and 1, who are spent, fled or left


@dataclass(frozen=True, slots=True)
class Turn:
    """What came of one pair of actions."""

    dancers: tuple[Dancer, Dancer]
    distance: int
    distance_before: int
    actions: tuple[str, str]
    fates: tuple[str, str]  # how each action went
    frict: bool
    changes: tuple[tuple[Change, ...], tuple[Change, ...]]  # they add up to each dancer's change
    ending: Ending | None

    def _repr_html_(self) -> str:
        from inglenook.games.dance.picture import draw_position

        return draw_position(Position(self.dancers, self.distance, self.actions), turn=self)


@dataclass(frozen=True)
class Position:
    """All that matters to what happens next. Every part of it is public."""

    dancers: tuple[Dancer, Dancer] = (Dancer(), Dancer())
    distance: int = 2
    last: tuple[str, str] = ("", "")  # each dancer's last action, which is barred this turn
    rules: Rules = Rules()

    def legal(self, dancer: int) -> tuple[str, ...]:
        return tuple(action for action in ACTIONS if action != self.last[dancer])

    def _repr_html_(self) -> str:
        from inglenook.games.dance.picture import draw_position

        return draw_position(self)


@dataclass(frozen=True)
class Scene:
    """Who dances, and what the dance stands for."""

    names: tuple[str, str]
    skin: str
    mode: str
    context: str

    @property
    def together(self) -> bool:
        return self.mode == "collaboration"


@dataclass(frozen=True, slots=True)
class State:
    scene: Scene
    position: Position
    turns: int = 0
    previous: Turn | None = None
    sealed: tuple[str, str] = ("", "")  # the only secret
    stopper: int | None = None  # who has offered to stop, until the other answers
    ending: Ending | None = None


@dataclass(frozen=True, kw_only=True)
class View(Position):
    scene: Scene
    turns: int
    previous: Turn | None
    ready: tuple[bool, bool]  # who has chosen
    choice: str  # the viewer's own sealed action
    stopper: int | None
    ending: Ending | None

    @property
    def position(self) -> Position:
        return Position(self.dancers, self.distance, self.last, self.rules)

    def _repr_html_(self) -> str:
        from inglenook.games.dance.picture import draw_position

        return draw_position(self, self.scene.names, self.previous)


def view(state: State, seat: str | None) -> View:
    position = state.position
    return View(
        position.dancers,
        position.distance,
        position.last,
        position.rules,
        scene=state.scene,
        turns=state.turns,
        previous=state.previous,
        ready=(bool(state.sealed[0]), bool(state.sealed[1])),
        choice="" if seat is None else state.sealed[SEATS.index(seat)],
        stopper=state.stopper,
        ending=state.ending,
    )
