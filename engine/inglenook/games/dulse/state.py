"""Where a game of Dulse stands."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal

from inglenook.game import Setup
from inglenook.games.dulse.cast import DULSE, SEATS, parts
from inglenook.games.dulse.events import EVENTS
from inglenook.games.dulse.ideals import Outcome, band_of, chosen_ideals, chosen_outcomes
from inglenook.games.dulse.wheel import Wheel

Phase = Literal["wheel", "talk", "frame", "event", "tokens", "rewrite", "epilogue", "over"]


@dataclass(frozen=True)
class Character:
    seat: str
    name: str
    role: str
    tokens: tuple[int, int] = (0, 0)  # of the first ideal and of the second
    gone: bool = False  # dead or departed
    epilogue: str = ""


@dataclass(frozen=True)
class Scene:
    """An event that has been framed."""

    event: str
    framer: str
    answer: str = ""


@dataclass(frozen=True)
class Gift:
    """Who gets one seat's token of each ideal."""

    giver: str
    first_to: str
    second_to: str


@dataclass(frozen=True)
class Proposal:
    """A new verb for one of Dulse's arrows, until the partner replies."""

    arrow: str
    verb: str


@dataclass(frozen=True)
class State:
    cast: tuple[Character, ...]
    setting: str
    ideals: tuple[str, str]
    outcomes: tuple[Outcome, ...]
    wheel: Wheel
    sealed: bool
    pocketed: bool
    phase: Phase = "wheel"
    history: tuple[Wheel, ...] = ()  # the wheel as each event opened
    scenes: tuple[Scene, ...] = ()
    gifts: tuple[Gift, ...] = ()  # for the latest event
    settled: tuple[str, ...] = ()  # the seats that have used or passed up their rewrite
    proposal: Proposal | None = None

    def character(self, seat: str) -> Character:
        return self.cast[SEATS.index(seat)]

    def name(self, seat: str) -> str:
        return self.character(seat).name

    def with_character(self, seat: str, **changes: Any) -> State:
        cast = (replace(each, **changes) if each.seat == seat else each for each in self.cast)
        return replace(self, cast=tuple(cast))

    def with_tokens(self, seat: str, first: int, second: int) -> State:
        """The state after this character gains, or loses, so many of each ideal."""
        held = self.character(seat).tokens
        return self.with_character(seat, tokens=(held[0] + first, held[1] + second))

    def outcome(self, seat: str) -> Outcome:
        band = band_of(self.character(seat).tokens[0])
        return next(outcome for outcome in self.outcomes if outcome.band == band)

    @property
    def framers(self) -> tuple[str, ...]:
        """Who may frame the next event."""
        if len(self.scenes) in (0, len(EVENTS) - 1):
            return (DULSE,)
        done = {scene.framer for scene in self.scenes}
        return tuple(seat for seat in SEATS if seat not in done)


def start(setup: Setup) -> State:
    cast = parts(setup.options)
    return State(
        cast=tuple(Character(seat, *part) for seat, part in zip(SEATS, cast, strict=True)),
        setting=setup.options.text("setting"),
        ideals=chosen_ideals(setup.options),
        outcomes=chosen_outcomes(setup.options),
        wheel=Wheel(tuple(name for name, _ in cast)),
        sealed=setup.rulings.flag("sealed_tokens"),
        pocketed=setup.rulings.flag("pocketed_tokens"),
    )
