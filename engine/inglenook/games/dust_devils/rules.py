"""The order of play: each move goes to its rule, and the table runs on until someone must act."""

from __future__ import annotations

from collections.abc import Callable

from inglenook.asks import Move
from inglenook.chance import Deck
from inglenook.game import Setup
from inglenook.games.dust_devils import content, corrections, deal, harm, sheets, showdown
from inglenook.games.dust_devils.state import DEALER, State
from inglenook.games.dust_devils.turn import Turn
from inglenook.games.dust_devils.words import introduction
from inglenook.lines import Line, Told


def start(setup: Setup) -> State:
    seats = tuple(seat.id for seat in setup.seats)
    chips = setup.options.number("chips") if setup.options.text("length") == "one-shot" else 0
    turn = Turn(State(seats, setup.rulings, chips, Deck.new(setup, "deck", ()), pending=seats[1:]))
    if setup.options.text("characters") == "ready-made":
        for seat, sheet in zip(seats[1:], content.SHEETS, strict=False):
            sheets.bring_in(turn, seat, sheet, chips)
        sheets.bring_in(turn, DEALER, content.VILLAIN, 0)
        for name, cards in content.EXTRAS[:2]:
            sheets.bring_extra(turn, name, cards, 0)
        turn.set(phase="scene", pending=())
    return turn.state


def opening(state: State) -> Told:
    cast = [who for who in state.cast if who.scores]
    return (
        Line("Who rode in", "heading"),
        *(Line(introduction(who), facts=(who.id, *who.scores, who.chips)) for who in cast),
    )


def _move_on(turn: Turn, move: Move) -> None:
    turn.clear_table()
    # A player's retired character stays in view until another takes the seat.
    latest = {who.seat: who for who in turn.state.cast if who.seat != DEALER}
    cast = tuple(who for who in turn.state.cast if not who.retired or who is latest.get(who.seat))
    turn.set(phase="scene", cast=cast)


_RULES: dict[str, Callable[[Turn, Move], None]] = {
    "create": sheets.create,
    "extra": sheets.extra,
    "dismiss": sheets.dismiss,
    "session": sheets.session,
    "rate": sheets.rate,
    "recover": sheets.recover,
    "rest": sheets.rest,
    "conflict": deal.frame,
    "goal": deal.goal,
    "scores": deal.name_scores,
    "stake": deal.stake,
    "draw": deal.draw,
    "fold": deal.fold,
    "call": deal.call,
    "bid": showdown.bid,
    "pass": showdown.pass_bid,
    "verdict": showdown.verdict,
    "harm": harm.divide,
    "strike": harm.strike,
    "redeem": harm.redeem,
    "retire": harm.retire,
    "next": _move_on,
    "correct": corrections.correct,
    "call_off": corrections.call_off,
    "finish": corrections.finish,
}


def apply(state: State, move: Move) -> tuple[State, Told]:
    turn = Turn(state)
    _RULES[move.kind](turn, move)
    while True:
        phase = turn.state.phase
        _run_on(turn)
        if turn.state.phase == phase:
            return turn.state, tuple(turn.told)


def _run_on(turn: Turn) -> None:
    """Close the present phase if it waits for nobody."""
    state, parts = turn.state, turn.conflict.parts
    ready = not any(part.step for part in parts)
    match state.phase:
        case "sheets" | "devils" if not state.pending:
            turn.set(phase="scene")
        case "goals" if ready and any(part.scores for part in parts):
            turn.set(phase="scores")
        case "goals" if ready:
            deal.open_stakes(turn)
        case "stakes" if ready:
            deal.deal(turn)
        case "cards" if ready or sum(part.outcome != "folded" for part in parts) == 1:
            showdown.reveal(turn)
        case "auction" if not showdown.bidders(state):
            showdown.settle(turn)
        case "harm":
            harm.land_forced_blows(turn)
            if not any(blow.stage == "due" for blow in turn.conflict.blows):
                turn.set(phase="end")
        case "end" if not any(harm.ending(state, seat) for seat in state.seats):
            turn.set(
                phase="rest", pending=tuple(part.seat for part in parts if part.seat != DEALER)
            )
        case "rest":
            _rest(turn)


def _rest(turn: Turn) -> None:
    state = turn.state
    pending = (s for s in state.pending if not state.living(s) or sheets.can_recover(state, s))
    turn.set(pending=tuple(pending))
    if turn.state.pending:
        return
    if any(map(state.living, state.players)):
        turn.set(phase="after")
    else:
        turn.set(phase="over")
        turn.say("Every rider has met The End, and the dust settles.", "over")
