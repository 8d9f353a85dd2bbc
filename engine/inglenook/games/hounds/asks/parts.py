"""Fields and helpers that several asks share."""

from functools import lru_cache
from typing import Any

from inglenook.asks import Ask
from inglenook.fields import Field, Option, Text
from inglenook.games.hounds.content.pirates import Likeness, generated
from inglenook.games.hounds.state import Rules, State
from inglenook.games.hounds.words import asks as words
from inglenook.toolkit.typed_text import with_free_names

# Most asks come again and again, so they are cached on plain values such as these.
Names = tuple[tuple[str, str], ...]  # (seat, name)

_IDEAS = 8  # suggestions for each line of a pirate's sheet


@lru_cache(maxsize=512)
def worded(rules: Rules, seat: str, case: str, *fields: Field, **given: Any) -> Ask:
    """An ask whose wording has this table's house rules filled in."""
    return words.ASKS.ask(seat, case, *fields, **given, **words.numbers(rules))


def players(state: State) -> Names:
    return tuple([(seat.id, seat.name) for seat in state.seats if not seat.away])


def living(state: State) -> Names:
    return tuple([(pirate.seat, pirate.name) for pirate in state.living])


@lru_cache(maxsize=16)
def offered(names: Names) -> tuple[Option, ...]:
    return tuple(Option(seat, name) for seat, name in names)


def recruit_sheet(state: State, seat: str) -> tuple[Text, ...]:
    return sheet(
        state.setup.seed,
        len(state.setup.seats) + 2 + state.recruits,
        state.names(seat) + state.departed,
    )


@lru_cache(maxsize=64)
def sheet(
    seed: str, number: int, taken: tuple[str, ...], usual: tuple[str, ...] = ()
) -> tuple[Text, ...]:
    """The fields of a pirate's sheet, with suggestions. The name avoids those `taken`."""
    ideas = [generated(seed, number * _IDEAS + n) for n in range(_IDEAS)]
    columns = zip(
        Likeness._fields, words.SHEET, usual or ideas[0], zip(*ideas, strict=True), strict=True
    )
    called, *features = (
        Text(name, label, default, 60 if name == "name" else 200, suggestions=suggestions)
        for name, label, default, suggestions in columns
    )
    return with_free_names(called, taken), *features
