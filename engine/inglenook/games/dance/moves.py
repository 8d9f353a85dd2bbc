"""Starting a bout, and what each move does to it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from inglenook.answers import Answers
from inglenook.asks import Move
from inglenook.errors import BadSetup, IllegalMove
from inglenook.game import Setup
from inglenook.games.dance import words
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
from inglenook.games.dance.turn import play_turn
from inglenook.lines import Line, Told

Result = tuple[State, Told]


def _fresh(row: Answers) -> Dancer:
    earth, air, fire, water = (row.number(element) for element in ELEMENTS)
    return Dancer(earth, air, 0, 0, earth, air, fire, water)


def start(setup: Setup) -> State:
    options = setup.options
    small, medium, large = (options.number(size) for size in ("small", "medium", "large"))
    rules = Rules(small, medium, large, **setup.rulings)
    distance = options.number("distance")
    if rules.flight and distance > rules.max_distance:
        raise BadSetup(
            f"The dancers cannot start {distance} apart: "
            f"the greatest Distance before a Flight is {rules.max_distance}."
        )
    first, second = map(_fresh, options.rows("elements"))
    names = setup.seats[0].name, setup.seats[1].name
    scene = Scene(names, options.text("skin"), options.text("mode"), options.text("context"))
    return State(scene, Position((first, second), distance, rules=rules))


def opening(state: State) -> Told:
    return *words.opening(state.scene), words.standing(state)


def _end(state: State, ending: Ending, *before: Line) -> Result:
    ended = replace(state, sealed=("", ""), stopper=None, ending=ending)
    return ended, (*before, *words.closing(state.scene, ending))


def _dance(state: State, who: int, fields: Answers) -> Result:
    action = fields.text("action")
    sealed = (state.sealed[0], action) if who else (action, state.sealed[1])
    if not all(sealed):
        return replace(state, sealed=sealed), ()
    before = state.position
    turn = play_turn(before, *sealed)
    position = Position(turn.dancers, turn.distance, sealed, before.rules)
    state = State(state.scene, position, state.turns + 1, turn)
    lines = (*words.told(state.scene, state.turns, before.dancers, turn), words.standing(state))
    return _end(state, turn.ending, *lines) if turn.ending else (state, lines)


def _quit(state: State, who: int, fields: Answers) -> Result:
    return _end(state, Ending("quit", (who,)))


def _bow_out(state: State, who: int, fields: Answers) -> Result:
    parting = Line(fields.text("message"), "speech", by=state.scene.names[who])
    return _end(state, Ending("quit", (who,)), parting)


def _offer_stop(state: State, who: int, fields: Answers) -> Result:
    line = Line(f"{state.scene.names[who]} offers to stop.", "table", facts=("offer", who))
    return replace(state, stopper=who), (line,)


def _answer_stop(state: State, who: int, fields: Answers) -> Result:
    if fields.flag("agree"):
        return _end(state, Ending("stopped", (0, 1)))
    line = Line(f"{state.scene.names[who]} would rather go on.", "table", facts=("go on", who))
    return replace(state, stopper=None), (line,)


def _correct(state: State, who: int, fields: Answers) -> Result:
    before, names = state.position, state.scene.names
    dancers, notes = [], []
    for seat, name, dancer in zip(SEATS, names, before.dancers, strict=True):
        stats = {stat: fields.number(f"{seat}_{stat}") for stat in STATS}
        dancers.append(replace(dancer, **stats))
        notes += [
            f"{name}'s {stat.title()} from {was} to {stats[stat]}"
            for stat, was in zip(STATS, dancer.stats, strict=True)
            if stats[stat] != was
        ]
    if (distance := fields.number("distance")) != before.distance:
        notes.append(f"the Distance from {before.distance} to {distance}")
    if not notes:
        raise IllegalMove("Change at least one number to make a correction.")
    position = replace(before, dancers=(dancers[0], dancers[1]), distance=distance)
    state = replace(state, position=position, previous=None, sealed=("", ""))
    line = Line(f"{names[who]} corrects the table: {'; '.join(notes)}.", "table")
    return state, (line, words.standing(state))


_MOVES: dict[str, Callable[[State, int, Answers], Result]] = {
    "dance": _dance,
    "quit": _quit,
    "bow_out": _bow_out,
    "offer_stop": _offer_stop,
    "answer_stop": _answer_stop,
    "correct": _correct,
}


def apply(state: State, move: Move) -> Result:
    return _MOVES[move.kind](state, SEATS.index(move.seat), move.fields)
