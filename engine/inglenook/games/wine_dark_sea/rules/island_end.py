"""The end of an island: points are awarded and spent, and those at a zero leave."""

from collections.abc import Iterable

from inglenook.asks import Move
from inglenook.basics.frozen import replace
from inglenook.games.wine_dark_sea.rules import narrating
from inglenook.games.wine_dark_sea.rules.spending import read_orders
from inglenook.games.wine_dark_sea.rules.turn import Turn
from inglenook.games.wine_dark_sea.state import Character, Shift, State, Telling
from inglenook.games.wine_dark_sea.state.fate import (
    NO_POINTS,
    ODYSSEUS,
    TRACKS,
    Omen,
    Points,
    Track,
)
from inglenook.games.wine_dark_sea.words import log, story

_EXITS: dict[tuple[Track, Omen], str] = {
    ("mortality", "here"): "stays-to-die",
    ("mortality", "now"): "leaves-to-die",
    ("mortality", "met"): "dies",
    ("wanderlust", "here"): "stays-to-settle",
    ("wanderlust", "now"): "leaves-to-settle",
    ("wanderlust", "met"): "settles",
}


def award(turn: Turn, move: Move) -> None:
    turn.tell(*log.awards(turn.state))
    turn.next_conflict(None)
    turn.set(phase="spend")


def spend(turn: Turn, move: Move) -> None:
    state, seats = turn.state, turn.state.after(turn.state.keeper)
    aboard = (each.id for each in state.aboard)
    orders = read_orders(move.seat, state.purse(move.seat), aboard, move.fields)
    turn.set(orders=tuple(sorted((*state.orders, orders), key=lambda o: seats.index(o.seat))))
    turn.tell(log.sealed(state.player(move.seat)) if state.sealed else log.ordered(state, orders))
    if not turn.state.spenders():
        _carry_out_orders(turn)


def after_shifts(character: Character, shifts: Iterable[Shift]) -> Character:
    """A character after all these shifts are added up. A Mariner is then held to the cap."""
    own = [shift for shift in shifts if shift.who == character.id]
    for track in TRACKS:
        fate = character.fate(track)
        for shift in own:
            if shift.track == track:
                fate = fate.moved(
                    shift.by * (shift.axis == "time"), shift.by * (shift.axis != "time")
                )
        character = character.at(track, fate if character.id == ODYSSEUS else fate.capped())
    return character


def _deciding_zero(mariner: Character) -> tuple[Track, Omen] | None:
    """The zero that removes a Mariner. Two zero axes come first, and then Mortality."""
    omens = [(track, mariner.fate(track).omen) for track in TRACKS]
    met = [pair for pair in omens if pair[1] == "met"]
    return next(iter(met or [pair for pair in omens if pair[1] != "clear"]), None)


def exit_of(mariner: Character) -> str:
    """How a Mariner leaves if the island ends now, or nothing if they sail on."""
    found = _deciding_zero(mariner)
    return _EXITS[found] if found else ""


def ending_of(odysseus: Character) -> str:
    """How the voyage ends if the island ends now, or blank if it goes on."""
    dead, home = (odysseus.fate(track).omen == "met" for track in TRACKS)
    return "both" if dead and home else "death" if dead else "settling" if home else ""


def _carry_out_orders(turn: Turn) -> None:
    """Apply everyone's orders at once, and queue the tellings that follow."""
    before = turn.state
    if before.sealed:
        turn.tell(*(log.ordered(before, orders) for orders in before.orders))
    shifts = [shift for orders in before.orders for shift in orders.shifts]
    for old in before.aboard:
        if (new := after_shifts(old, shifts)) is old:
            continue
        turn.set_character(new)
        moved = [track for track in TRACKS if new.fate(track) != old.fate(track)]
        turn.tell(*(log.moved(old, new, track, "orders") for track in moved))
    story.omen(turn, before.odysseus)
    for orders in before.orders:
        player = before.player(orders.seat)
        turn.set_player(player, bank=player.bank - orders.withdrawn + Points.one(orders.banked))
    turn.set(players=tuple([replace(player, earned=NO_POINTS) for player in turn.state.players]))
    turn.reset_forced_voyages()
    state = turn.state
    narrating.begin(turn, *_exits(before, state), *_recruits(state), *_ending(before, state))


def _who_lowered(before: State, state: State, who: str, track: Track) -> tuple[str, ...]:
    """The seats that lowered this track, unless their doing so changed nothing."""
    raises = (s for orders in state.orders for s in orders.shifts if s.by > 0)
    spared = after_shifts(before.character(who), raises)
    if spared.fate(track).omen == state.character(who).fate(track).omen:
        return ()
    return tuple(
        orders.seat
        for orders in state.orders
        if any((s.who, s.track) == (who, track) and s.by < 0 for s in orders.shifts)
    )


def _exits(before: State, state: State) -> Iterable[Telling]:
    for mariner in state.aboard[1:]:
        if found := _deciding_zero(mariner):
            # A zero that a conflict left, and that nobody changed, is the keeper's to tell.
            narrators = _who_lowered(before, state, mariner.id, found[0])
            yield Telling(mariner.id, mariner.name, exit_of(mariner), narrators or (state.keeper,))


def _recruits(state: State) -> Iterable[Telling]:
    for stranger in state.here.strangers:
        if payers := tuple(each.seat for each in state.orders if stranger.id in each.recruits):
            yield Telling(stranger.id, stranger.name, "recruit", payers)


def _ending(before: State, state: State) -> Iterable[Telling]:
    narrators: list[str] = []
    for track, spender in zip(TRACKS, state.last_spender, strict=True):
        if state.odysseus.fate(track).omen == "met":
            lowered = _who_lowered(before, state, ODYSSEUS, track) or (
                spender or state.odysseus.player,
            )
            narrators += lowered if state.sealed else lowered[-1:]
    if narrators:
        event = ending_of(state.odysseus)
        yield Telling(ODYSSEUS, state.odysseus.name, event, tuple(dict.fromkeys(narrators)))
