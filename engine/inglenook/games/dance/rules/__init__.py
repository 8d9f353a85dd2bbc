"""Starting a bout, and what each move does to it."""

from collections.abc import Callable
from functools import lru_cache

from inglenook.asks import Move
from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.errors import BadSetup, IllegalMove
from inglenook.game import Seat, Setup
from inglenook.games.dance import words
from inglenook.games.dance.rules.turn import play_turn
from inglenook.games.dance.state import (
    ELEMENTS,
    SEATS,
    STATS,
    Dancer,
    Ending,
    Position,
    Rules,
    Scene,
    State,
)
from inglenook.games.dance.words import refusals, story
from inglenook.games.dance.words.asks import PARTING
from inglenook.lines import Line, MoveLog

Result = tuple[State, MoveLog]


# Games with equal rules share one Rules object, which makes cache look-ups quicker.
_shared_rules = lru_cache(maxsize=8)(Rules)


def _starting_dancer(row: Answers) -> Dancer:
    earth, air, fire, water = (row.number(element) for element in ELEMENTS)
    return Dancer(earth, air, 0, 0, earth, air, fire, water)


def start(setup: Setup) -> State:
    options = setup.options
    small, medium, large = (options.number(size) for size in ("small", "medium", "large"))
    rules = _shared_rules(small, medium, large, **setup.rulings)
    distance = options.number("distance")
    if rules.flight and distance > rules.max_distance:
        raise BadSetup(refusals.TOO_FAR.format(distance=distance, most=rules.max_distance))
    first, second = map(_starting_dancer, options.rows("elements"))
    names = setup.seats[0].name, setup.seats[1].name
    scene = Scene(names, options.text("skin"), options.text("mode"), options.text("context"))
    position = Position((first, second), distance, rules=rules)
    return State(scene, position, story.first_memory(scene, setup.seed))


def opening(state: State) -> MoveLog:
    return *story.opening(state.scene), words.standing(state)


def rename(state: State, seat: Seat) -> State:
    first, second = state.scene.names
    names = (seat.name, second) if seat.id == SEATS[0] else (first, seat.name)
    return replace(state, scene=replace(state.scene, names=names))


def _end(state: State, ending: Ending, *before: Line) -> Result:
    ended = replace(state, sealed=("", ""), stopper=None, ending=ending)
    return ended, (*before, *story.closing(state, ending))


def _dance(state: State, who: int, fields: Answers) -> Result:
    """Seal one dancer's action, and play the turn once both have chosen."""
    action = fields.text("action")
    sealed = (state.sealed[0], action) if who else (action, state.sealed[1])
    if not all(sealed):
        return replace(state, sealed=sealed), ()
    before = state.position
    turn = play_turn(before, *sealed)
    position = Position(turn.dancers, turn.distance, sealed, before.rules)
    told, memory, lull = story.tell_turn(state, turn)
    state = State(state.scene, position, memory, state.turns + 1, turn, lull=lull)
    lines = (*told, words.standing(state))
    return _end(state, turn.ending, *lines) if turn.ending else (state, lines)


def _quit(state: State, who: int, fields: Answers) -> Result:
    return _end(state, Ending("quit", (who,)))


def _bow_out(state: State, who: int, fields: Answers) -> Result:
    said = fields.text("message")
    parting = Line(said, "speech", by=state.scene.names[who], stock=said == PARTING.default)
    return _end(state, Ending("quit", (who,)), parting)


def _offer_stop(state: State, who: int, fields: Answers) -> Result:
    return replace(state, stopper=who), (words.offered(state.scene, who),)


def _answer_stop(state: State, who: int, fields: Answers) -> Result:
    if fields.flag("agree"):
        return _end(state, Ending("stopped", (0, 1)))
    return replace(state, stopper=None), (words.declined(state.scene, who),)


def _correct(state: State, who: int, fields: Answers) -> Result:
    before = state.position
    first, second = (
        replace(dancer, **{stat: fields.number(f"{seat}_{stat}") for stat in STATS})
        for seat, dancer in zip(SEATS, before.dancers, strict=True)
    )
    after = replace(before, dancers=(first, second), distance=fields.number("distance"))
    if after == before:
        raise IllegalMove(refusals.UNCHANGED)
    state = replace(state, position=after, previous=None, sealed=("", ""))
    return state, (words.corrected(state.scene, who, before, after), words.standing(state))


_INTERRUPTIONS: dict[str, Callable[[State, int, Answers], Result]] = {
    "quit": _quit,
    "bow_out": _bow_out,
    "offer_stop": _offer_stop,
    "answer_stop": _answer_stop,
    "correct": _correct,
}


def apply(state: State, move: Move) -> Result:
    who = SEATS.index(move.seat)
    if move.kind == "dance":
        return _dance(state, who, move.fields)
    state, lull = story.end_lull(state)
    state, told = _INTERRUPTIONS[move.kind](state, who, move.fields)
    return state, (*lull, *told)
