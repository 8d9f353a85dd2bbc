"""What one seat sees of a voyage."""

from dataclasses import fields
from operator import attrgetter

from inglenook.basics.frozen import frozen
from inglenook.games.wine_dark_sea.state import (
    Away,
    Character,
    Course,
    Orders,
    Phase,
    Player,
    Purse,
    State,
    Tally,
    Telling,
    Voyage,
)
from inglenook.games.wine_dark_sea.state.chart import Island
from inglenook.games.wine_dark_sea.state.conflict import Conflict, Save
from inglenook.games.wine_dark_sea.state.fate import Track
from inglenook.markup import Html
from inglenook.toolkit.drawable import Drawable, draw_object


@frozen
class FateGraph(Drawable):
    """Every character on both tracks. It draws itself in a notebook."""

    crew: tuple[Character, ...]


@frozen
class SeatView:
    seat: str
    name: str
    purse: Purse  # as it would be if the island ended now
    ordered: bool
    away: Away = ""


@frozen
class Pending:
    """Public parts of the state that only `imagine` needs, under the state's names."""

    revision: int
    players: tuple[Player, ...]
    charted: int
    enlisted: int
    met: int
    last_spender: tuple[str, str]
    overruled: str


_pending = attrgetter(*(each.name for each in fields(Pending)))


@frozen
class View(Voyage, Drawable):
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
    base_dice: int | None = None  # what each side starts from; None with the group's own system
    pending: Pending | None = None  # None only in a guest's copy from an earlier release

    @property
    def fate_graph(self) -> FateGraph:
        return FateGraph(self.crew)

    @property
    def forced(self) -> int:
        """How far the ship must sail now; 0 if it need not."""
        return self.course.distance if self.course and self.phase == "sail" else 0

    @property
    def charting(self) -> bool:
        """Whether the chart matters more just now than the Fate graph."""
        return not self.mapless and self.phase in ("sail", "over")

    def player(self, seat: str) -> SeatView:
        return {each.seat: each for each in self.players}[seat]

    def picture(self) -> Html:
        return draw_object(self)


def view(state: State, seat: str | None) -> View:
    hidden = state.phase == "spend" and state.sealed
    ordered = [orders.seat for orders in state.orders]
    players = [
        SeatView(each.seat, each.name, state.purse(each.seat), each.seat in ordered, each.away)
        for each in state.players
    ]
    return View(
        phase=state.phase,
        keeper=state.keeper,
        players=tuple(players),
        crew=state.crew,
        islands=state.islands,
        route=state.route,
        mapless=not state.rulings.flag("chart"),
        course=state.course(),
        summoned=state.summoned,
        base_dice=state.base_dice,
        sea=state.sea,
        episode=state.episode,
        conflict=state.conflict,
        earlier=state.earlier,
        save=state.save_due if state.phase == "save" else None,
        orders=tuple([each for each in state.orders if each.seat == seat])
        if hidden
        else state.orders,
        tellings=state.tellings,
        told=state.told,
        notes=state.notes if seat == state.keeper else "",
        tally=state.tally,
        ending=state.ending,
        pending=Pending(*_pending(state)),
    )


def outcome(seen: View) -> dict[str, str | float | None]:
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
        **{f"{each.seat}_score": score(seen, each.seat) for each in seen.players},
    }


def score(seen: View, seat: str) -> float:
    """How many of the seat's Mariners are still aboard."""
    return float(sum(each.player == seat for each in seen.aboard[1:]))
