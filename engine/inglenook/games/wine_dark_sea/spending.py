"""After an island: the awards, and each player's orders for their points."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from inglenook.answers import Answers
from inglenook.asks import Ask, Move
from inglenook.errors import IllegalMove
from inglenook.fields import Field, Number, Option, Pick, Picks
from inglenook.games.wine_dark_sea.fate import AXES, TRACKS, Points, Track
from inglenook.games.wine_dark_sea.state import BERTHS, Orders, Shift, State
from inglenook.lines import Line, Told

BANK = 3
RECRUIT = 2
AS_NEEDED = "as-needed"
_TRACKS = tuple(Option(track, track.title()) for track in TRACKS)


@dataclass(frozen=True)
class Purse:
    """What a player has to spend when an island ends."""

    earned: Points
    free: bool  # one more, of their choice
    bank: Points

    @property
    def new(self) -> int:
        return self.earned.total + self.free

    def most(self, track: Track) -> int:
        return self.earned.of(track) + self.free + self.bank.of(track)


def purse(state: State, seat: str) -> Purse:
    player, keeps = state.player(seat), seat == state.keeper
    earned = Points() if keeps and len(state.players) > 2 else player.earned
    return Purse(earned, not keeps, player.bank)


def end_ask(state: State) -> Ask:
    return Ask(
        state.keeper,
        "award",
        "End the island and award points",
        prompt="Is the island's story told?",
        help="Every other player gets a point of their choice, 1 Mortality if someone else used "
        "their Epithet, and 1 Wanderlust if someone else used their Motivation.",
    )


def award(state: State, move: Move) -> tuple[State, Told]:
    lines = [Line(f"The tale of {state.here.name} is told, and points are awarded.", "detail")]
    for player in state.players:
        if (held := purse(state, player.seat)).new:
            parts = ["1 Mortality for their Epithet"] * held.earned.mortality
            parts += ["1 Wanderlust for their Motivation"] * held.earned.wanderlust
            parts += ["1 point of their choice"] * held.free
            facts = (player.seat, held.earned.mortality, held.earned.wanderlust, int(held.free))
            lines.append(Line(f"{player.name} gets {', '.join(parts)}.", "detail", facts=facts))
    return replace(state.with_next_conflict(None), phase="spend"), tuple(lines)


def spenders(state: State) -> tuple[str, ...]:
    """Who has points and has not yet given orders, from the keeper's left."""
    done = [orders.seat for orders in state.orders]
    return tuple(
        seat
        for seat in state.after(state.keeper)
        if seat not in done and ((held := purse(state, seat)).new or held.bank.total)
    )


def sealed(state: State) -> bool:
    return state.rulings.text("spending") == "sealed"


def asks(state: State) -> tuple[Ask, ...]:
    secret = sealed(state)
    return tuple(
        Ask(
            seat,
            "spend",
            "Seal my orders" if secret else "Spend my points",
            _fields(state, purse(state, seat)),
            prompt="Whose fate do you move?",
            help="A point moves one axis of its own track by one, up or down, for anyone aboard. "
            "Two Wanderlust recruit a stranger. You may bank one new point, up to three in all. "
            "New points that you leave are discarded.",
            secret=secret,
        )
        for seat in spenders(state)[: None if secret else 1]
    )


def _fields(state: State, held: Purse) -> tuple[Field, ...]:
    fields: list[Field] = []
    if held.free:
        choices = (Option(AS_NEEDED, "Whichever I use"), *_TRACKS)
        fields.append(Pick("choice", "Your free point is", choices, AS_NEEDED))
    most = {track: f"at most {held.most(track)}" if held.most(track) else "no" for track in TRACKS}
    fields += [
        Number(
            f"{character.id}_{track}_{axis}",
            f"{character.name}: {track.title()} {axis}",
            -held.most(track),
            held.most(track),
            0,
            refusal=f"You have {most[track]} {track.title()} to spend.",
        )
        for character in state.aboard
        for track in TRACKS
        for axis in AXES
    ]
    taken = [] if sealed(state) else [who for each in state.orders for who in each.recruits]
    full = "Every oar is taken." * (len(state.aboard) > BERTHS)
    strangers = tuple(
        Option(
            each.id, each.name, each.profession, "Already recruited." if each.id in taken else full
        )
        for each in state.here.strangers
        if not each.gone
    )
    fields.append(Picks("recruit", f"Recruit, for {RECRUIT} Wanderlust each", strangers))
    fields.append(Pick("bank", "Bank a new point", (Option("none", "No"), *_TRACKS), "none"))
    return tuple(fields)


def read_orders(seat: str, held: Purse, aboard: Iterable[str], fields: Answers) -> Orders:
    """Orders from the answers to a spend, or IllegalMove if the purse cannot pay for them."""
    shifts = tuple(
        Shift(who, track, axis, by)
        for who in aboard
        for track in TRACKS
        for axis in AXES
        if (by := fields.number(f"{who}_{track}_{axis}"))
    )
    recruits, banked = fields.picks("recruit"), fields.text("bank")
    cost = Points(*(sum(abs(s.by) for s in shifts if s.track == track) for track in TRACKS))
    cost += Points(0, RECRUIT * len(recruits))
    choice = fields.text("choice") if held.free else ""
    ways, refusals = [], []
    for track in TRACKS if choice == AS_NEEDED else (choice,):
        try:
            ways.append(
                Orders(seat, track, shifts, recruits, banked, *_pay(held, track, cost, banked))
            )
        except IllegalMove as refusal:
            refusals.append(refusal)
    if not ways:
        # Explain by the reading that came closest: the free point where it was needed most.
        wanted = cost + Points.one(banked) - held.earned - held.bank
        raise refusals[-1 if wanted.wanderlust > wanted.mortality else 0]
    return min(ways, key=lambda orders: orders.withdrawn.total)


def _pay(held: Purse, choice: str, cost: Points, banked: str) -> tuple[Points, Points]:
    """What is withdrawn and what is discarded. New points are spent before banked ones."""
    new = held.earned + Points.one(choice)
    left = new - Points.one(banked)
    if min(left.mortality, left.wanderlust) < 0:
        raise IllegalMove(f"You have no new {banked.title()} point to bank.")
    withdrawn = Points(*(max(0, cost.of(track) - left.of(track)) for track in TRACKS))
    if any(withdrawn.of(track) > held.bank.of(track) for track in TRACKS):
        raise IllegalMove(
            f"That takes {cost + Points.one(banked)}, and you have {new + held.bank}."
        )
    if (held.bank - withdrawn + Points.one(banked)).total > BANK:
        raise IllegalMove(f"A bank holds at most {BANK} points.")
    return withdrawn, left + withdrawn - cost
