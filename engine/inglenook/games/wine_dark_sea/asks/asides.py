"""Moves that nobody waits for: the keeper's notes, corrections, and joining or leaving."""

from collections.abc import Iterable, Iterator
from functools import partial

from inglenook.asks import Asks, LazyFields
from inglenook.fields import Field, Flag, Number, Option, Pick
from inglenook.games.wine_dark_sea.state import (
    MOST_PLAYERS,
    MOST_SEATS,
    Character,
    Course,
    State,
)
from inglenook.games.wine_dark_sea.state.chart import Stranger
from inglenook.games.wine_dark_sea.state.fate import AXES, ODYSSEUS, TRACKS
from inglenook.games.wine_dark_sea.translatable import _, pgettext
from inglenook.games.wine_dark_sea.words import asks as wording
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.games.wine_dark_sea.words.asks import ASKS, LABELS
from inglenook.toolkit.typed_text import correction_fields

_FATE: tuple[Field, ...] = (
    Pick("track", _("Track"), wording.TRACK_OPTIONS, TRACKS[0]),
    *(Number(axis, fates.AXIS_LABELS[axis], -9, 20, 2) for axis in AXES),
)
_CONDITION = Pick(
    "now",
    _("Is now"),
    (
        Option("unhurt", _("Unhurt")),
        Option("wounded", _("Wounded")),
        Option("crippled", _("Crippled")),
        Option("gone", _("Gone")),
    ),
    "unhurt",
)
People = tuple[Option, ...]


def for_people(state: State) -> Asks:
    if state.phase == "island":
        form = partial(_noting, state.revision)
        yield ASKS.lazy_ask(state.keeper, "notes", form, secret=True, aside=True, weight=0)
    yield from _corrections(state)
    yield from _comings_and_goings(state)


def _noting(revision: int) -> tuple[Field, ...]:
    return wording.NOTES, Flag("replace", LABELS["replace"], revision < 2)


def _named(people: Iterable[Character | Stranger]) -> People:
    return tuple([Option(each.id, each.name) for each in people])


def _players(state: State, *away: str) -> People:
    return tuple(Option(each.seat, each.name) for each in state.players if each.away in away)


def _comings_and_goings(state: State) -> Asks:
    """Joining and leaving, between islands. Anyone may answer for a player who has gone."""
    if state.phase != "sail" or state.revision < 2:
        return ()
    playing, resting, left = (_players(state, away) for away in ("", "out", "left"))
    spare = playing if len(playing) > 2 else ()
    whom = {"sit_out": spare, "sit_in": resting, "leave": (*spare, *resting)}
    offered: dict[str, LazyFields] = {}
    if len(playing) + len(resting) < MOST_PLAYERS and len(state.players) < MOST_SEATS:
        offered["join"] = lambda: (wording.NEWCOMER,)
    offered |= {kind: partial(_which_player, each) for kind, each in whom.items() if each}
    gone = [each.value for each in left]
    if orphans := _named(each for each in state.aboard if each.lent_by in gone):
        who = Pick("who", _("Who"), orphans, orphans[0].value)
        offered["write_out"] = lambda: (who, wording.OWN_WORDS)
    return ASKS.corrections([each.value for each in (*playing, *resting)], offered)


def _which_player(players: People) -> Iterator[Field]:
    yield Pick("player", _("Who"), players)


def _corrections(state: State) -> Asks:
    if state.phase not in ("sail", "island", "roll"):
        return ()
    offered: dict[str, LazyFields] = {"assign": lambda: _handing_over(state)}
    if state.phase != "roll":
        offered |= {
            "correct": lambda: (Pick("who", _("Whose"), _named(state.aboard), ODYSSEUS), *_FATE),
            "condition": lambda: (Pick("who", _("Who"), _named(state.crew), ODYSSEUS), _CONDITION),
            "points": lambda: _points(state),
            "reword": lambda: correction_fields(state.typed),
        }
    if state.phase == "sail" and (demands := state.courses()):
        offered["overrule"] = lambda: _overruling(demands)
    return ASKS.corrections(state.seats, offered)


def _handing_over(state: State) -> Iterator[Field]:
    roles = *_named(state.aboard), Option("keeper", _("The island"))
    yield Pick("role", _("Hand over"), roles, ODYSSEUS)
    yield Pick("to", pgettext("hand over", "To"), _players(state, ""))


def _points(state: State) -> tuple[Field, ...]:
    room = state.rulings.number("bank")
    banked = (
        Number(track, _("Banked {track}").format(track=fates.TRACK_NAMES[track]), 0, room, 0)
        for track in TRACKS
    )
    return Pick("player", _("Whose"), _players(state, "")), *banked, *wording.EARNED


def _overruling(demands: tuple[Course, ...]) -> Iterator[Field]:
    ways = [Option(c.track, fates.TRACK_NAMES[c.track], terms.course_sentence(c)) for c in demands]
    yield Pick("follow", _("Follow"), (*ways, wording.FREELY), ways[0].value)
