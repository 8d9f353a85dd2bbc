"""Which island and which name the house lists give next. Each is used before any comes again."""

from inglenook.basics.answers import Answers, Entry
from inglenook.games.wine_dark_sea.content import SISTER_ISLANDS, named, nth, unused
from inglenook.games.wine_dark_sea.state import State
from inglenook.games.wine_dark_sea.state.chart import Island, Stranger


def next_landfall(state: State) -> int:
    """The place in the list of the island for the next new landing."""
    return state.laps.index(min(state.laps))


def next_sighting(state: State) -> int | None:
    """The same for one that the ship only passes. The group's own are kept for landings."""
    rows = state.prompts.islands
    return next((n for n, lap in enumerate(state.laps) if not lap and type(rows[n]) is Entry), None)


def island(state: State, number: int) -> Island:
    """The island at this place in the list, with no id or spot yet."""
    rows = state.prompts.islands
    row = nth(rows, number)
    name, native = row.text("name"), Stranger("", row.text("native"), row.text("profession"))
    if state.revision < 3:
        return Island("", named(rows, number), (0, 0), row.text("sight"), native)
    if lap := state.laps[number]:
        way = SISTER_ISLANDS[(lap - 1) % len(SISTER_ISLANDS)]
        name = way.format(name if len(name) + len(way) <= 60 else name[: 60 - len(way)])
    lives_here = native.name and not lap and native.name not in spoken_for(state)
    return Island("", name, (0, 0), row.text("sight"), native if lives_here else None)


def spoken_for(state: State) -> tuple[str, ...]:
    """The names that a newcomer should not be offered."""
    return *state.names(), *state.named, *state.departed


def person(state: State, start: int, lap: int) -> Answers:
    """The first free name from `start` on. If none is free, the one that `lap` comes round to."""
    rows, taken = state.prompts.names, spoken_for(state)
    row = nth(rows, unused(rows, start, "name", taken))
    return nth(rows, lap) if row["name"] in taken else row
