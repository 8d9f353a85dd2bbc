"""Which rule answers which move, and who is asked in each phase."""

from __future__ import annotations

from collections.abc import Callable

from inglenook.asks import Ask, Move
from inglenook.games.wine_dark_sea import (
    aftermath,
    conflict,
    corrections,
    muster,
    partings,
    reckoning,
    spending,
    voyage,
)
from inglenook.games.wine_dark_sea.state import Phase, State
from inglenook.lines import Told

_ASKS: dict[Phase, Callable[[State], tuple[Ask, ...]]] = {
    "muster": muster.asks,
    "sail": voyage.asks,
    "island": lambda state: (
        conflict.frame_ask(state),
        voyage.meet_ask(state),
        spending.end_ask(state),
        voyage.notes_ask(state),
    ),
    "roll": lambda state: conflict.roll_asks(state, aftermath.in_hand(state)),
    "result": lambda state: conflict.result_asks(state, aftermath.in_hand(state)),
    "save": aftermath.save_asks,
    "spend": spending.asks,
    "tell": partings.asks,
    "over": lambda state: (),
}
_MOVES: dict[str, Callable[[State, Move], tuple[State, Told]]] = {
    "give": muster.give,
    "joint": muster.give,
    "mariner": muster.create,
    "sail": voyage.sail,
    "linger": voyage.linger,
    "meet": voyage.meet,
    "notes": voyage.note,
    "conflict": conflict.frame,
    "roll": conflict.roll,
    "result": conflict.enter_result,
    "save": aftermath.save,
    "award": spending.award,
    "spend": reckoning.spend,
    "tell": partings.tell,
    "welcome": partings.welcome,
    "assign": corrections.assign,
    "correct": corrections.correct,
    "condition": corrections.condition,
    "points": corrections.points,
    "overrule": corrections.overrule,
}


def asks(state: State) -> tuple[Ask, ...]:
    return (*_ASKS[state.phase](state), *corrections.asks(state))


def apply(state: State, move: Move) -> tuple[State, Told]:
    return _MOVES[move.kind](state, move)
