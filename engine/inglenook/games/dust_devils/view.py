"""What one seat may know."""

from __future__ import annotations

from dataclasses import dataclass

from inglenook.games.dust_devils.state import Character, Conflict, Held, Phase, State


@dataclass(frozen=True)
class View:
    phase: Phase
    session: int
    conflicts: int
    endings: int
    cast: tuple[Character, ...]
    conflict: Conflict  # with no parts between conflicts
    hands: tuple[Held, ...]  # this seat's own, or all with open hands

    def character(self, who: str) -> Character:
        return next(each for each in self.cast if each.id == who)

    def hand(self, who: str) -> tuple[str, ...]:
        """The cards that this character holds, if this seat may see them."""
        return next((hand.cards for hand in self.hands if hand.id == who), ())

    def _repr_html_(self) -> str:
        from inglenook.games.dust_devils.picture import draw_table

        return draw_table(self)


def view(state: State, seat: str | None) -> View:
    everyone = state.rulings.flag("open_hands")
    return View(
        phase=state.phase,
        session=state.session,
        conflicts=state.conflicts,
        endings=state.endings,
        cast=state.cast,
        conflict=state.conflict,
        hands=tuple(h for h in state.hands if everyone or state.conflict.part(h.id).seat == seat),
    )


def outcome(seen: View) -> dict[str, int]:
    return {
        "conflicts": seen.conflicts,
        "sessions": seen.session,
        "endings": seen.endings,
        "chips_left": sum(who.chips for who in seen.cast),
    }
