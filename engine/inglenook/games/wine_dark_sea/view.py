"""What one seat sees of a voyage."""

from __future__ import annotations

from dataclasses import dataclass

from inglenook.games.wine_dark_sea import aftermath, spending, voyage
from inglenook.games.wine_dark_sea.aftermath import Save
from inglenook.games.wine_dark_sea.fate import Track
from inglenook.games.wine_dark_sea.sea_chart import Island
from inglenook.games.wine_dark_sea.spending import Purse
from inglenook.games.wine_dark_sea.state import (
    Character,
    Conflict,
    Course,
    Orders,
    Phase,
    State,
    Tally,
    Telling,
)


@dataclass(frozen=True)
class FateGraph:
    """Every character on both tracks. It draws itself in a notebook."""

    crew: tuple[Character, ...]

    def _repr_html_(self) -> str:
        from inglenook.games.wine_dark_sea.picture import fate_picture

        return fate_picture(self.crew)


@dataclass(frozen=True)
class SeatView:
    seat: str
    name: str
    purse: Purse  # as it would be if the island ended now
    ordered: bool


@dataclass(frozen=True)
class View:
    phase: Phase
    keeper: str
    players: tuple[SeatView, ...]
    crew: tuple[Character, ...]  # Odysseus first; those who have left are marked `gone`
    islands: tuple[Island, ...]
    route: tuple[str, ...]
    mapless: bool
    course: Course | None  # what Odysseus's zeros demand of the ship, as things stand
    summoned: tuple[Track, ...]  # tracks whose forced voyage has been made
    sea: int | None  # the dice that it adds to the island's side here; None if it does not rise
    episode: int  # conflicts on this island
    conflict: Conflict | None
    earlier: tuple[Conflict, ...]  # the few before it on this island
    save: Save | None
    orders: tuple[Orders, ...]  # the open ones, and this seat's own
    tellings: tuple[Telling, ...]
    told: int
    notes: str  # for the keeper alone
    tally: Tally
    ending: str

    @property
    def odysseus(self) -> Character:
        return self.crew[0]

    @property
    def aboard(self) -> tuple[Character, ...]:
        return tuple(each for each in self.crew if not each.gone)

    @property
    def here(self) -> Island:
        return next(island for island in self.islands if island.id == self.route[-1])

    @property
    def fate_graph(self) -> FateGraph:
        return FateGraph(self.crew)

    def character(self, who: str) -> Character:
        return {each.id: each for each in self.crew}[who]

    def player(self, seat: str) -> SeatView:
        return {each.seat: each for each in self.players}[seat]

    def _repr_html_(self) -> str:
        from inglenook.games.wine_dark_sea.picture import voyage_picture

        return voyage_picture(self)


def seen_by(state: State, seat: str | None) -> View:
    hidden = state.phase == "spend" and spending.sealed(state)
    ordered = [orders.seat for orders in state.orders]
    return View(
        phase=state.phase,
        keeper=state.keeper,
        players=tuple(
            SeatView(each.seat, each.name, spending.purse(state, each.seat), each.seat in ordered)
            for each in state.players
        ),
        crew=state.crew,
        islands=state.islands,
        route=state.route,
        mapless=not state.rulings.flag("chart"),
        course=voyage.course(state),
        summoned=state.summoned,
        sea=state.sea,
        episode=state.episode,
        conflict=state.conflict,
        earlier=state.earlier,
        save=aftermath.owed(state) if state.phase == "save" else None,
        orders=tuple(each for each in state.orders if not hidden or each.seat == seat),
        tellings=state.tellings,
        told=state.told,
        notes=state.notes if seat == state.keeper else "",
        tally=state.tally,
        ending=state.ending,
    )


def outcome(seen: View) -> dict[str, str | int | bool | None]:
    tally = seen.tally
    return {
        "ending": seen.ending or None,
        "islands": tally.islands,
        "pinned": tally.pinned,
        "forced_voyages": tally.forced,
        "conflicts": tally.conflicts,
        "saves": tally.saves,
        "recruits": tally.recruits,
        "mariners_lost": tally.lost,
        "mortality": seen.odysseus.mortality.score,
        "wanderlust": seen.odysseus.wanderlust.score,
    }
