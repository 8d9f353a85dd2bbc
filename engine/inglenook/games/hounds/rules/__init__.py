"""What each move does."""

from collections.abc import Callable

from inglenook.asks import Move
from inglenook.games.hounds.rules import (
    challenges,
    company,
    corrections,
    crew,
    locker,
    positions,
    scenes,
)
from inglenook.games.hounds.rules.company import rename
from inglenook.games.hounds.rules.crew import opening, sequel, start
from inglenook.games.hounds.rules.turn import Turn
from inglenook.games.hounds.state import State
from inglenook.lines import MoveLog

__all__ = ["apply", "opening", "rename", "sequel", "start"]

_MOVES: dict[str, Callable[[Turn, Move], None]] = {
    "sign": crew.sign,
    "redraw": crew.redraw,
    "sail": crew.sail,
    "draw": scenes.draw,
    "tell": scenes.frame,
    "aim": scenes.frame,
    "respond": challenges.respond,
    "betray": challenges.betray,
    "fail": challenges.fail,
    "wait": challenges.wait,
    "swap": challenges.swap,
    "duel": challenges.duel,
    "strike": challenges.strike,
    "verdict": challenges.verdict,
    "die": locker.die,
    "join": crew.join,
    "finale": scenes.finale,
    "show": positions.show,
    "turn": scenes.turn_twist,
    "give": challenges.give,
    "check": locker.check,
    "invite": company.invite,
    "sit_out": company.sit_out,
    "sit_in": company.sit_in,
    "leave": company.leave,
    "write_out": company.write_out,
    "shuffle": corrections.shuffle,
    "amend": corrections.amend,
    "correct": corrections.correct,
    "hand_on": corrections.hand_on,
    "call_off": corrections.call_off,
}


def apply(state: State, move: Move) -> tuple[State, MoveLog]:
    turn = Turn(state)
    if state.chores:
        turn.set(chores=())
    _MOVES[move.kind](turn, move)
    scenes.advance(turn)
    if (turn.state.turning or turn.state.owed) and not turn.state.deck:
        turn.reshuffle()  # a real card is about to be turned up
    return turn.done()
