"""A player's orders for their points, and whether their purse can pay."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from inglenook.basics.answers import Answers
from inglenook.errors import IllegalMove
from inglenook.games.wine_dark_sea.state import Orders, Purse, Shift
from inglenook.games.wine_dark_sea.state.fate import AXES, TRACKS, Axis, Points, Track
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.games.wine_dark_sea.words.asks import REFUSALS
from inglenook.messages import reason


def read_orders(seat: str, held: Purse, aboard: Iterable[str], fields: Answers) -> Orders:
    """Orders from the answers to a spend, or IllegalMove if the purse cannot pay for them."""
    shifts = tuple(
        [Shift(*where, by) for who in aboard for name, where in _axes(who) if (by := fields[name])]
    )
    recruits, banked = fields.picks("recruit"), fields.text("bank")
    spent = {"mortality": 0, "wanderlust": held.recruit_cost * len(recruits)}
    for shift in shifts:
        spent[shift.track] += abs(shift.by)
    choice = fields.text("choice") if held.free else ""
    paid = _paid(held, choice, spent["mortality"], spent["wanderlust"], banked)
    if isinstance(paid, str):
        raise IllegalMove(paid)
    return Orders(seat, paid[0], shifts, recruits, banked, *paid[1:])


@lru_cache(maxsize=1024)
def _paid(
    held: Purse, choice: str, mortality: int, wanderlust: int, banked: str
) -> tuple[str, Points, Points] | str:
    """The free point's track, and the points withdrawn and discarded. Or else a refusal."""
    cost, ways, refusals = Points(mortality, wanderlust), [], []
    for track in TRACKS if choice == "as-needed" else (choice,):
        try:
            ways.append((track, *_pay(held, track, cost, banked)))
        except IllegalMove as refusal:
            refusals.append(reason(refusal))
    if not ways:
        # Explain by the reading that came closest: the free point where it was needed most.
        wanted = cost + Points.one(banked) - held.earned - held.bank
        return refusals[-1 if wanted.wanderlust > wanted.mortality else 0]
    return min(ways, key=lambda way: way[1].total)


@lru_cache(maxsize=128)
def _axes(who: str) -> list[tuple[str, tuple[str, Track, Axis]]]:
    """Each of a character's axes, after the name of its field."""
    return [("_".join(where), where) for where in product([who], TRACKS, AXES)]


def _pay(held: Purse, choice: str, cost: Points, banked: str) -> tuple[Points, Points]:
    """What is withdrawn and what is discarded. New points are spent before banked ones."""
    new = held.earned + Points.one(choice)
    left = new - Points.one(banked)
    if min(left.mortality, left.wanderlust) < 0:
        raise IllegalMove(REFUSALS["none_to_bank"].format(track=fates.TRACK_NAMES[banked]))
    short, bank = cost - left, held.bank
    withdrawn = Points(max(0, short.mortality), max(0, short.wanderlust))
    if withdrawn.mortality > bank.mortality or withdrawn.wanderlust > bank.wanderlust:
        price, funds = terms.holding(cost + Points.one(banked)), terms.holding(new + held.bank)
        raise IllegalMove(REFUSALS["too_dear"].format(price=price, funds=funds))
    if bank.total - withdrawn.total + Points.one(banked).total > held.room:
        raise IllegalMove(REFUSALS["bank_full"].format(points=terms.point_count(held.room)))
    return withdrawn, withdrawn - short
