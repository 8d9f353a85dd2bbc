"""The asks that make characters, filled in from the house lists."""

from collections.abc import Iterator
from functools import lru_cache

from inglenook.asks import Asks
from inglenook.basics.answers import Answers
from inglenook.fields import Field, Pick, Text
from inglenook.games.wine_dark_sea import prompts
from inglenook.games.wine_dark_sea.content import (
    KINDS,
    PLACES,
)
from inglenook.games.wine_dark_sea.prompts import next_unused, nth, numbered_name, suggested
from inglenook.games.wine_dark_sea.state import (
    JOINT,
    State,
)
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.words import asks as wording
from inglenook.games.wine_dark_sea.words.asks import ASKS
from inglenook.toolkit.typed_text import with_free_names

_GIFTS = 7  # before revision 3, Epithet prompts kept for Odysseus: six players' and the joint one


def muster(state: State) -> Asks:
    """What is still to be made before the ship can sail."""
    for number, player in enumerate(state.players):
        if not player.mustered:
            yield ASKS.ask(player.seat, "give", *_giving(state, number))
        elif player.unmade:
            yield ASKS.ask(player.seat, "mariner", *_creating(state, number))
    done = all(player.mustered and not player.unmade for player in state.players)
    if done and len(state.players) == 2 and all(t.owner != JOINT for t in state.odysseus.traits):
        for seat in state.seats:
            yield ASKS.ask(
                seat, "joint", *_gift_fields(state, _epithets_kept(state) - 1, 2), anyone=True
            )


def _epithets_kept(state: State) -> int:
    """How many Epithet prompts are kept for Odysseus. Two players give him a third together."""
    return _GIFTS if state.revision < 3 else max(3, len(state.players))


def _giving(state: State, number: int) -> tuple[Field, ...]:
    return *_gift_fields(state, number, number), wording.MARINERS


def _creating(state: State, number: int) -> tuple[Field, ...]:
    # Numbered by seat, so that another player's Mariner never changes this player's prompt.
    made = sum(mariner.player == state.players[number].seat for mariner in state.crew[1:])
    names, n = state.prompts.names, number + made * len(state.players)
    if state.revision < 3:
        at = _first_unused(state, names, n, "name")
        called = with_free_names(
            Text("name", _("Name"), numbered_name(names, at), 60), state.names(), ()
        )
        return mariner_fields(state, n, called, nth(names, at).text("profession"))
    row = prompts.person(state, n, n)
    called = with_free_names(
        Text("name", _("Name"), row.text("name"), 60), prompts.names_in_use(state)
    )
    return mariner_fields(state, n, called, row.text("profession"))


def _first_unused(state: State, rows: tuple[Answers, ...], number: int, column: str) -> int:
    """The place of the next prompt whose words nobody aboard has already."""
    if state.revision < 2:
        return number
    words = {text for each in state.crew for t in each.traits for text in (t.epithet, t.words)}
    return next_unused(rows, number, column, words | {each.name for each in state.crew})


def _dealt_epithet(state: State, number: int) -> tuple[Field, ...]:
    rows = state.prompts.epithets
    row = nth(rows, _first_unused(state, rows, number, "epithet"))
    return epithet_fields(row, state.rulings.flag("syllables"))


def _gift_fields(state: State, epithet: int, motivation: int) -> Iterator[Field]:
    rows = state.prompts.motivations
    reasons = suggested(rows, _first_unused(state, rows, motivation, "motivation"), "motivation")
    yield from _dealt_epithet(state, epithet)
    yield Text("motivation", _("Motivation"), reasons[0], suggestions=reasons)


def mariner_fields(state: State, number: int, name: Text, profession: str) -> tuple[Field, ...]:
    return (
        name,
        Text("profession", _("Profession"), profession, 60),
        *_dealt_epithet(state, _epithets_kept(state) + number),
    )


@lru_cache(maxsize=64)
def epithet_fields(row: Answers, by_syllables: bool) -> tuple[Field, ...]:
    """An Epithet and its traits, filled in from one prompt."""
    epithet = Text("epithet", _("Epithet"), row.text("epithet"), 60)
    if by_syllables:
        size = wording.SIZES[min(2, (row.number("syllables") - 1) // 3)].value
        return (
            epithet,
            Pick("syllables", _("Its syllables"), wording.SIZES, size),
            *(Text(place, wording.PLACE_LABELS[place][0], row.text(place), 60) for place in PLACES),
            Text("flaw", _("Disadvantage"), row.text("flaw"), 60),
        )
    fields: list[Field] = [epithet]
    for place, column in zip(PLACES, ("first", "second", "flaw"), strict=True):
        trait, kind = wording.PLACE_LABELS[place][1:]
        fields += [
            Text(place, trait, row.text(column), 60),
            Pick(
                f"{place}_is",
                kind,
                KINDS,
                KINDS[column == "flaw"].value,
            ),
        ]
    return tuple(fields)
