"""Starts a game, sends each move to its rule, and advances the phase until someone must act."""

from collections.abc import Callable
from operator import attrgetter

from inglenook.asks import Move
from inglenook.chance import Deck
from inglenook.game import Setup
from inglenook.games.dust_devils.content import lists
from inglenook.games.dust_devils.rules import corrections, deal, harm, real, seats, sheets, showdown
from inglenook.games.dust_devils.rules.turn import Turn
from inglenook.games.dust_devils.state import DEALER, Results, State
from inglenook.games.dust_devils.words import log, story
from inglenook.lines import Line, MoveLog


def start(setup: Setup) -> State:
    chips = setup.options.number("chips") if setup.options.text("length") == "one-shot" else 0
    deck, house = Deck.new(setup, "deck", ()), lists.house(setup)
    memory = story.first_memory(setup.seed)
    turn = Turn(State(setup.seats, setup.rulings, chips, deck, setup.revision, house, memory))
    turn.set(results=tuple(map(Results, turn.state.seated)), gone=lists.ended(setup))
    for seat, sheet in lists.survivors(setup):
        sheets.add_character(turn, seat, sheet, 0 if seat == DEALER else chips)
    if setup.options.text("characters") == "ready-made":
        sheets.add_ready_made(turn)
    pending = tuple(seat for seat in turn.state.players if not turn.state.living(seat))
    turn.set(phase="sheets" if pending else "scene", pending=pending)
    return turn.state


def opening(state: State) -> MoveLog:
    return Line(log.OPENING, "heading"), *story.opening(state)


def _move_on(turn: Turn, move: Move) -> None:
    turn.clear_table()
    turn.drop_retired()
    turn.set(phase="scene")


_RULES: dict[str, Callable[[Turn, Move], None]] = {
    "create": sheets.create,
    "extra": sheets.extra,
    "dismiss": sheets.dismiss,
    "session": sheets.session,
    "rate": sheets.rate,
    "recover": sheets.recover,
    "rest": sheets.rest,
    "join": seats.join,
    "sit_out": seats.sit_out,
    "sit_in": seats.sit_in,
    "leave": seats.leave,
    "conflict": deal.start_conflict,
    "goal": deal.goal,
    "scores": deal.name_scores,
    "stake": deal.stake,
    "deal": real.dealt,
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
    "reword": corrections.reword,
    "call_off": corrections.call_off,
    "finish": corrections.finish,
}


def apply(state: State, move: Move) -> tuple[State, MoveLog]:
    turn = Turn(state)
    _RULES[move.kind](turn, move)
    while True:
        phase = turn.state.phase
        _advance_phase(turn)
        if turn.state.phase == phase:
            return turn.done()


_step = attrgetter("step")


def _advance_phase(turn: Turn) -> None:
    """Close the present phase if it waits for nobody."""
    state, parts = turn.state, turn.conflict.parts
    ready = not any(map(_step, parts))
    match state.phase:
        case "sheets" | "devils" if not state.pending:
            turn.set(phase="scene")
        case "goals" if ready and any(part.scores for part in parts):
            turn.set(phase="scores")
        case "goals" if ready:
            deal.open_stakes(turn)
        case "stakes" if ready:
            deal.deal(turn)
        case "cards" if sum(part.outcome != "folded" for part in parts) == 1:
            showdown.reveal(turn)
        case "cards" if ready and state.real_cards:
            real.open_call(turn)
        case "cards" | "show" if ready:
            showdown.reveal(turn)
        case "auction" if not showdown.bidders(state):
            showdown.settle(turn)
        case "harm":
            harm.apply_forced_harm(turn)
            if not any(blow.stage == "due" for blow in turn.conflict.blows):
                turn.set(phase="end")
        case "end" if not any(harm.ending(state, seat) for seat in state.seated):
            turn.set(phase="rest", pending=tuple(p.seat for p in parts if p.seat != DEALER))
        case "rest":
            _rest(turn)


def _rest(turn: Turn) -> None:
    state = turn.state
    pending = (s for s in state.pending if not state.living(s) or sheets.can_recover(state, s))
    turn.set(pending=tuple(pending))
    if turn.state.pending:
        return
    if any(who.seat != DEALER for who in state.living()):
        turn.set(phase="after")
    else:
        turn.set(phase="over")
        story.ending(turn, log.ALL_ENDED, "over")
