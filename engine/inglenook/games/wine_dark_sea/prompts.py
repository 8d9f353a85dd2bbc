"""Deals islands and names from the house lists. Each is used before any comes again."""

from collections.abc import Collection

from inglenook.basics.answers import Answers, Entry
from inglenook.games.wine_dark_sea.content import SISTER_ISLANDS
from inglenook.games.wine_dark_sea.state import State
from inglenook.games.wine_dark_sea.state.chart import Island, Stranger


def next_landfall(state: State) -> int:
    """The place in the list of the island for the next new landing."""
    return state.laps.index(min(state.laps))


def next_sighting(state: State) -> int | None:
    """The place in the list of an island to pass by. The group's own are kept for landings."""
    rows = state.prompts.islands
    return next((n for n, lap in enumerate(state.laps) if not lap and type(rows[n]) is Entry), None)


def island(state: State, number: int) -> Island:
    """The island at this place in the list, with no id or spot yet."""
    rows = state.prompts.islands
    row = nth(rows, number)
    name, native = row.text("name"), Stranger("", row.text("native"), row.text("profession"))
    if state.revision < 3:
        return Island("", numbered_name(rows, number), (0, 0), row.text("sight"), native)
    if lap := state.laps[number]:
        way = SISTER_ISLANDS[(lap - 1) % len(SISTER_ISLANDS)]
        name = way.format(name=name if len(name) + len(way) <= 60 else name[: 60 - len(way)])
    lives_here = native.name and not lap and native.name not in names_in_use(state)
    return Island("", name, (0, 0), row.text("sight"), native if lives_here else None)


def names_in_use(state: State) -> tuple[str, ...]:
    """The names that a newcomer should not be offered."""
    return *state.names(), *state.named, *state.departed


def person(state: State, start: int, lap: int) -> Answers:
    """The first free name from `start` on. If none is free, the one that `lap` comes round to."""
    rows, taken = state.prompts.names, names_in_use(state)
    row = nth(rows, next_unused(rows, start, "name", taken))
    return nth(rows, lap) if row["name"] in taken else row


def next_unused(rows: tuple[Answers, ...], number: int, column: str, used: Collection[str]) -> int:
    """This prompt's number, or the next whose words are not in use, if there is one."""
    onward = range(number, number + len(rows))
    return next((n for n in onward if nth(rows, n).text(column) not in used), number)


def nth(rows: tuple[Answers, ...], number: int) -> Answers:
    """The row at this place, going round the list as often as it takes."""
    return rows[number % len(rows)]


def numbered_name(rows: tuple[Answers, ...], number: int, column: str = "name") -> str:
    """Before revision 3: a prompt's name, numbered once the list has gone round."""
    name, lap = nth(rows, number).text(column), number // len(rows)
    return f"{name[:54]} {lap + 1}" if lap else name


def suggested(rows: tuple[Answers, ...], number: int, column: str) -> tuple[str, ...]:
    """One column of the four rows from this place on."""
    return tuple({rows[(number + n) % len(rows)][column]: None for n in range(4)})
