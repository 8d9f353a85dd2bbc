"""What one seat may know."""

from __future__ import annotations

from dataclasses import dataclass

from inglenook.games.dulse.cast import SEATS
from inglenook.games.dulse.ideals import HAPPY, Outcome, band_of
from inglenook.games.dulse.state import Gift, Phase, Proposal, Scene, State
from inglenook.games.dulse.wheel import ARROWS, Wheel


@dataclass(frozen=True)
class Person:
    """A character as the viewer sees them."""

    seat: str
    name: str
    role: str
    held: int
    tokens: tuple[int, int] | None  # of each ideal; None while in another player's pocket
    gone: bool
    epilogue: str


@dataclass(frozen=True)
class View:
    phase: Phase
    cast: tuple[Person, ...]
    ideals: tuple[str, str]
    outcomes: tuple[Outcome, ...]
    wheel: Wheel
    history: tuple[Wheel, ...]  # the wheel as each event opened
    scenes: tuple[Scene, ...]
    given: tuple[str, ...]  # the seats that have given their tokens for the latest event
    gifts: tuple[Gift, ...]  # those of their gifts that the viewer has seen
    sealed: bool  # the gifts are not yet counted in anyone's tokens
    proposal: Proposal | None

    def _repr_html_(self) -> str:
        from inglenook.games.dulse.picture import draw_view

        return draw_view(self)

    def person(self, seat: str) -> Person:
        return self.cast[SEATS.index(seat)]

    def known_tokens(self, seat: str) -> tuple[int, int] | None:
        """A character's tokens, with the viewer's own sealed gift."""
        tokens = self.person(seat).tokens
        if tokens is None or not self.sealed:
            return tokens
        return (
            tokens[0] + sum(gift.first_to == seat for gift in self.gifts),
            tokens[1] + sum(gift.second_to == seat for gift in self.gifts),
        )

    def outcome(self, seat: str) -> Outcome | None:
        """The epilogue that the tokens point to, once the events are over."""
        tokens = self.person(seat).tokens
        if tokens is None or self.phase not in ("epilogue", "over"):
            return None
        return next(outcome for outcome in self.outcomes if outcome.band == band_of(tokens[0]))


def view(state: State, seat: str | None) -> View:
    pocketed = state.pocketed and state.phase not in ("epilogue", "over")
    sealed = state.sealed and state.phase == "tokens"
    return View(
        phase=state.phase,
        cast=tuple(
            Person(
                seat=each.seat,
                name=each.name,
                role=each.role,
                held=sum(each.tokens),
                tokens=None if pocketed and each.seat != seat else each.tokens,
                gone=each.gone,
                epilogue=each.epilogue,
            )
            for each in state.cast
        ),
        ideals=state.ideals,
        outcomes=state.outcomes,
        wheel=state.wheel,
        history=state.history,
        scenes=state.scenes,
        given=tuple(gift.giver for gift in state.gifts),
        gifts=tuple(gift for gift in state.gifts if not sealed or gift.giver == seat),
        sealed=sealed,
        proposal=state.proposal,
    )


def outcome(seen: View) -> dict[str, str | int | bool | None]:
    """One flat row for a simulation."""
    row: dict[str, str | int | bool | None] = {}
    bands = []
    for person in seen.cast:
        reached = seen.outcome(person.seat)
        bands.append(reached.band if reached else None)
        row[f"{person.seat}_first"] = person.tokens[0] if person.tokens else None
        row[f"{person.seat}_band"] = bands[-1]
    row["happy"] = sum(band in HAPPY for band in bands)
    row["events"] = " ".join(scene.event for scene in seen.scenes)
    opening = seen.history[0] if seen.history else seen.wheel
    row["arrows_changed"] = sum(opening[arrow] != seen.wheel[arrow] for arrow in ARROWS)
    return row
