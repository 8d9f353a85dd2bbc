"""The reveal: orders are netted, and each zero takes its due."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from inglenook.asks import Move
from inglenook.games.wine_dark_sea import partings, spending, words
from inglenook.games.wine_dark_sea.fate import AXES, TRACKS, Points, Track, doom
from inglenook.games.wine_dark_sea.state import ODYSSEUS, Character, Orders, Shift, State, Telling
from inglenook.lines import Line, Told
from inglenook.story import listed


def spend(state: State, move: Move) -> tuple[State, Told]:
    held, aboard = spending.purse(state, move.seat), (each.id for each in state.aboard)
    orders = spending.read_orders(move.seat, held, aboard, move.fields)
    turn = state.after(state.keeper)
    given = sorted((*state.orders, orders), key=lambda each: turn.index(each.seat))
    state = replace(state, orders=tuple(given))
    if spending.sealed(state):
        name = state.player(move.seat).name
        lines = [Line(f"{name} has sealed their orders.", "detail", facts=(move.seat,))]
    else:
        lines = [_orders_line(state, orders)]
    if spending.spenders(state):
        return state, tuple(lines)
    if spending.sealed(state):
        lines += [replace(_orders_line(state, each), reveal=True) for each in given]
    state, more = _reckoned(state)
    return state, (*lines, *more)


def netted(character: Character, shifts: Iterable[Shift]) -> Character:
    """A character after these shifts have added and cancelled, and then met the cap."""
    own = [shift for shift in shifts if shift.who == character.id]
    for track in TRACKS:
        by = (sum(s.by for s in own if (s.track, s.axis) == (track, axis)) for axis in AXES)
        fate = character.fate(track).moved(*by)
        character = character.at(track, fate if character.id == ODYSSEUS else fate.capped())
    return character


def exit_of(mariner: Character) -> str:
    """How a Mariner leaves if the island ends now, or nothing if they sail on."""
    found = doom(mariner.mortality, mariner.wanderlust)
    return words.EXIT_OF[found] if found else ""


def ending_of(odysseus: Character) -> str:
    dead, home = (odysseus.fate(track).omen == "met" for track in TRACKS)
    return "both" if dead and home else "death" if dead else "settling" if home else ""


def _reckoned(before: State) -> tuple[State, Told]:
    state, lines = before, []
    shifts = [shift for orders in state.orders for shift in orders.shifts]
    for old in before.aboard:
        new = netted(old, shifts)
        state = state.with_character(new)
        moved = [track for track in TRACKS if new.fate(track) != old.fate(track)]
        lines += [words.fate_line(old, new, track, "the players' points") for track in moved]
    lines += _drift(before.odysseus, state.odysseus)
    for orders in state.orders:
        player = state.player(orders.seat)
        bank = player.bank - orders.withdrawn + Points.one(orders.banked)
        state = state.with_player(replace(player, bank=bank))
    state = replace(
        state,
        players=tuple(replace(player, earned=Points()) for player in state.players),
        summoned=tuple(track for track in state.summoned if state.odysseus.fate(track).time <= 0),
    )
    tellings = (*_exits(before, state), *_recruits(state), *_ending(before, state))
    state, more = partings.begin(state, tellings)
    return state, (*lines, *more)


def _drift(old: Character, new: Character) -> list[Line]:
    changes = [
        f"his {end} {'draws nearer' if change < 0 else 'recedes'}"
        for track, end in zip(TRACKS, ("death", "last home"), strict=True)
        if (change := new.fate(track).score - old.fate(track).score)
    ]
    return [Line(f"The Fates weigh Odysseus, and {listed(changes)}.")] if changes else []


def _causers(before: State, state: State, who: str, track: Track) -> tuple[str, ...]:
    """Who lowered this track, unless it would have meant the same without them."""
    raises = (s for orders in state.orders for s in orders.shifts if s.by > 0)
    spared = netted(before.character(who), raises)
    if spared.fate(track).omen == state.character(who).fate(track).omen:
        return ()
    return tuple(
        orders.seat
        for orders in state.orders
        if any((s.who, s.track) == (who, track) and s.by < 0 for s in orders.shifts)
    )


def _exits(before: State, state: State) -> Iterable[Telling]:
    for mariner in state.aboard[1:]:
        if found := doom(mariner.mortality, mariner.wanderlust):
            # A zero that a conflict left, and that nobody changed, is the keeper's to tell.
            narrators = _causers(before, state, mariner.id, found[0])
            yield Telling(mariner.id, mariner.name, exit_of(mariner), narrators or (state.keeper,))


def _recruits(state: State) -> Iterable[Telling]:
    for stranger in state.here.strangers:
        if payers := tuple(each.seat for each in state.orders if stranger.id in each.recruits):
            yield Telling(stranger.id, stranger.name, "recruit", payers)


def _ending(before: State, state: State) -> Iterable[Telling]:
    narrators: list[str] = []
    for track, spender in zip(TRACKS, state.last_spender, strict=True):
        if state.odysseus.fate(track).omen == "met":
            lowered = _causers(before, state, ODYSSEUS, track) or (
                spender or state.odysseus.player,
            )
            narrators += lowered if spending.sealed(state) else lowered[-1:]
    if narrators:
        event = ending_of(state.odysseus)
        yield Telling(ODYSSEUS, state.odysseus.name, event, tuple(dict.fromkeys(narrators)))


def _orders_line(state: State, orders: Orders) -> Line:
    deeds = words.deeds(orders, state.crew, state.here)
    facts = [part for s in orders.shifts for part in (s.who, s.track, s.axis, str(s.by))]
    return Line(
        f"{state.player(orders.seat).name} {deeds}.",
        "detail",
        facts=(orders.seat, orders.choice, orders.banked, *orders.recruits, *facts),
        tag="orders",
    )
