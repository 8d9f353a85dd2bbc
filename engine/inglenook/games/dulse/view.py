"""What one seat may know."""

from inglenook.basics.frozen import frozen
from inglenook.games.dulse.content import EVENTS, HAPPY, SEATS, Event, Outcome, band_of
from inglenook.games.dulse.state import (
    ARROWS,
    Character,
    Gift,
    Phase,
    Proposal,
    Scene,
    State,
    Wheel,
)
from inglenook.games.dulse.translatable import _
from inglenook.games.dulse.words import holds, stated
from inglenook.messages import listed
from inglenook.toolkit.drawable import Drawable


@frozen
class Person:
    """A character as the viewer sees them."""

    seat: str
    name: str
    role: str
    held: int
    tokens: tuple[int, int] | None  # of each ideal; None while in another player's pocket
    gone: bool
    epilogue: str


@frozen
class Pending:
    """Public parts of the state that only `imagine` needs, under the state's names."""

    revision: int
    settled: tuple[str, ...]
    rewrites: tuple[str, ...]


@frozen
class View(Drawable):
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
    events: tuple[Event, ...] = tuple(EVENTS.values())
    pending: Pending | None = None  # None only in a guest's copy from an earlier release

    def person(self, seat: str) -> Person:
        return self.cast[SEATS.index(seat)]

    def event(self, key: str) -> Event:
        return self.events[list(EVENTS).index(key)]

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
        band = band_of(tokens[0])
        return next(outcome for outcome in self.outcomes if outcome.band == band)


def view(state: State, seat: str | None) -> View:
    sealed, hidden = state.sealed and state.phase == "tokens", state.totals_hidden
    return View(
        phase=state.phase,
        cast=tuple([_person(each, hidden and each.seat != seat) for each in state.cast]),
        ideals=state.ideals,
        outcomes=state.outcomes,
        events=state.events,
        wheel=state.wheel,
        history=state.history,
        scenes=state.scenes,
        given=tuple([gift.giver for gift in state.gifts]),
        gifts=tuple([gift for gift in state.gifts if gift.giver == seat])
        if sealed
        else state.gifts,
        sealed=sealed,
        proposal=state.proposal,
        pending=Pending(state.revision, state.settled, state.rewrites),
    )


def _person(who: Character, pocketed: bool) -> Person:
    tokens = None if pocketed else who.tokens
    return Person(who.seat, who.name, who.role, sum(who.tokens), tokens, who.gone, who.epilogue)


def recap(seen: View) -> list[str]:
    """Where things stand, for players who come back to a game."""
    if not seen.scenes:
        return [stated(seen.wheel, arrow) for arrow in ARROWS if seen.wheel[arrow]]
    titles = listed([seen.event(scene.event).title for scene in seen.scenes])
    return [
        _("So far: {events}.").format(events=titles),
        *(_("{name} is gone.").format(name=person.name) for person in seen.cast if person.gone),
        *(holds(p.name, seen.ideals, p.tokens) for p in seen.cast if p.held and p.tokens),
    ]


def outcome(seen: View) -> dict[str, str | float | None]:
    """One flat row for a simulation."""
    row: dict[str, str | float | None] = {}
    bands = []
    for person in seen.cast:
        reached = seen.outcome(person.seat)
        bands.append(reached.band if reached else None)
        row[f"{person.seat}_first"] = person.tokens[0] if person.tokens else None
        row[f"{person.seat}_band"] = bands[-1]
        row[f"{person.seat}_score"] = score(seen, person.seat)
    row["happy"] = sum(band in HAPPY for band in bands)
    row["events"] = " ".join(scene.event for scene in seen.scenes)
    opening = seen.history[0] if seen.history else seen.wheel
    row["arrows_changed"] = sum(opening[arrow] != seen.wheel[arrow] for arrow in ARROWS)
    return row


def score(seen: View, seat: str) -> float:
    """1 if the character's tokens point to a happy end, and 0 if not."""
    reached = seen.outcome(seat)
    return float(bool(reached and reached.band in HAPPY))
