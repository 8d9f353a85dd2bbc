"""What one seat may know."""

from inglenook.basics.frozen import frozen
from inglenook.frame import Seat
from inglenook.games.dust_devils import words
from inglenook.games.dust_devils.state import (
    DEALER,
    Character,
    Conflict,
    Held,
    Phase,
    Results,
    State,
)
from inglenook.games.dust_devils.translatable import _
from inglenook.messages import listed
from inglenook.toolkit.drawable import Drawable


@frozen
class View(Drawable):
    phase: Phase
    session: int
    conflicts: int
    endings: int
    cast: tuple[Character, ...]
    conflict: Conflict  # with no parts between conflicts
    hands: tuple[Held, ...]  # this seat's own, or all with open hands
    scenes_used: tuple[int, ...] = ()  # of the house scenes
    results: tuple[Results, ...] = ()
    people: tuple[Seat, ...] = ()

    def character(self, who: str) -> Character:
        for each in self.cast:
            if each.id == who:
                return each
        raise KeyError(who)

    def hand(self, who: str) -> tuple[str, ...]:
        """The cards that this character holds, if this seat may see them."""
        return next((hand.cards for hand in self.hands if hand.id == who), ())


def view(state: State, seat: str | None) -> View:
    everyone = state.rulings.flag("open_hands")
    hands = tuple(h for h in state.hands if everyone or state.conflict.part(h.id).seat == seat)
    counts = state.session, state.conflicts, state.endings
    so_far = state.scenes_used, state.results, state.people
    return View(state.phase, *counts, state.cast, state.conflict, hands, *so_far)


def recap(seen: View) -> list[str]:
    """Who plays whom, for a group that comes back to the game."""
    names = {seat.id: seat.name for seat in seen.people if seat.id != DEALER}
    living = [who for who in seen.cast if not who.retired]
    others = listed([who.name for who in living if who.seat == DEALER])
    so_far = _("Session {number}, with {conflicts} so far.").format(
        number=seen.session, conflicts=words.conflicts(seen.conflicts)
    )
    return [
        so_far,
        *(words.played_by(who, names[who.seat]) for who in living if who.seat in names),
        others and _("The Dealer plays {names}.").format(names=others),
    ]


def outcome(seen: View) -> dict[str, float]:
    """The figures for a simulation's row."""
    return {
        "conflicts": seen.conflicts,
        "sessions": seen.session,
        "endings": seen.endings,
        "chips_left": sum(who.chips for who in seen.cast),
        **{f"{each.seat}_won": each.won for each in seen.results},
        **{f"{each.seat}_score": score(seen, each.seat) for each in seen.results},
    }


def score(seen: View, seat: str) -> float:
    """The share of their conflicts that the seat's characters won outright."""
    results = next(each for each in seen.results if each.seat == seat)
    return results.won / (results.played or 1)
