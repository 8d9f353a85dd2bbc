"""What each move does."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from inglenook.asks import Move
from inglenook.errors import IllegalMove
from inglenook.games.dulse import words
from inglenook.games.dulse.cast import DULSE, SEATS
from inglenook.games.dulse.events import EVENTS, receivers
from inglenook.games.dulse.state import Gift, Proposal, Scene, State
from inglenook.games.dulse.wheel import ARROWS
from inglenook.lines import Told

Result = tuple[State, Told]


def apply(state: State, move: Move) -> Result:
    return _MOVES[move.kind](state, move)


def _pick(state: State, move: Move) -> Result:
    arrow = move.fields.text("arrow")
    state = replace(state, wheel=state.wheel.written(arrow, move.fields.text("verb")))
    told = words.picked(state, move.seat, arrow)
    if state.wheel.filled < len(ARROWS):
        return state, told
    return replace(state, phase="talk"), told + words.situation(state.wheel)


def _begin(state: State, move: Move) -> Result:
    return replace(state, phase="frame"), words.begun(move.fields.text("notes"))


def _frame(state: State, move: Move) -> Result:
    state = replace(
        state,
        phase="event",
        scenes=(*state.scenes, Scene(move.fields.text("event"), move.fields.text("framer"))),
        history=(*state.history, state.wheel),
        gifts=(),
    )
    return state, words.framed(state)


def _call(state: State, move: Move) -> Result:
    scene = replace(state.scenes[-1], answer=move.fields.text("answer"))
    cast = tuple(replace(each, gone=each.seat in move.fields.picks("gone")) for each in state.cast)
    after = replace(state, phase="tokens", scenes=(*state.scenes[:-1], scene), cast=cast)
    return after, words.called(state, after)


def _give(state: State, move: Move) -> Result:
    one, other = receivers(state.scenes[-1].event, move.seat)
    first_to = move.fields.text("first_to")
    gift = Gift(move.seat, first_to, other if first_to == one else one)
    state = replace(state, gifts=(*state.gifts, gift))
    last = len(state.gifts) == len(SEATS)
    if state.sealed and not last:
        return state, words.sealed(state, gift)
    shown = state.gifts if state.sealed else (gift,)
    for each in shown:
        state = state.with_tokens(each.first_to, 1, 0).with_tokens(each.second_to, 0, 1)
    told = words.given(state, shown)
    if not last:
        return state, told
    return replace(state, phase="rewrite", settled=()), told + words.gained(state)


def _new_verb(state: State, move: Move) -> tuple[str, str]:
    arrow, verb = move.fields.text("arrow"), move.fields.text("verb")
    if state.wheel[arrow] == verb:
        raise IllegalMove(f"{state.wheel.sentence(arrow)} already. Choose another verb.")
    return arrow, verb


def _rewritten(state: State, seat: str, arrow: str, verb: str) -> Result:
    wheel = state.wheel.written(arrow, verb)
    return _settled(replace(state, wheel=wheel), seat, words.rewritten(state.wheel, wheel, arrow))


def _settled(state: State, seat: str, told: Told) -> Result:
    state = replace(state, settled=(*state.settled, seat))
    if len(state.settled) < len(SEATS):
        return state, told
    if len(state.scenes) < len(EVENTS):
        return replace(state, phase="frame"), told
    return replace(state, phase="epilogue"), told + words.EPILOGUES


def _rewrite(state: State, move: Move) -> Result:
    return _rewritten(state, move.seat, *_new_verb(state, move))


def _keep(state: State, move: Move) -> Result:
    return _settled(state, move.seat, words.kept(state, move.seat))


def _propose(state: State, move: Move) -> Result:
    proposal = Proposal(*_new_verb(state, move))
    return replace(state, proposal=proposal), words.proposed(state, proposal)


def _reply(state: State, move: Move) -> Result:
    if not (proposal := state.proposal):
        raise IllegalMove("Nothing has been proposed.")
    state = replace(state, proposal=None)
    if move.fields.flag("accept"):
        return _rewritten(state, DULSE, proposal.arrow, proposal.verb)
    return state, words.declined(state, move.seat, proposal.arrow)


def _epilogue(state: State, move: Move) -> Result:
    state = state.with_character(move.seat, epilogue=move.fields.text("text"))
    if all(each.epilogue for each in state.cast):
        state = replace(state, phase="over")
    return state, words.epilogue(state, move.seat)


def _correct_arrow(state: State, move: Move) -> Result:
    arrow, verb = _new_verb(state, move)
    # The correction overrules whatever Dulse was proposing for that arrow.
    proposal = None if state.proposal and state.proposal.arrow == arrow else state.proposal
    state = replace(state, wheel=state.wheel.written(arrow, verb), proposal=proposal)
    return state, words.corrected_arrow(state.wheel, arrow)


def _correct_tokens(state: State, move: Move) -> Result:
    one, other = move.fields.text("first_to"), move.fields.text("second_to")
    if one == other:
        raise IllegalMove("A swap takes two different characters.")
    for seat, ideal in ((one, 1), (other, 0)):
        character = state.character(seat)
        if character.epilogue:
            raise IllegalMove(f"{character.name}'s epilogue is told. Take it back first.")
        if not character.tokens[ideal]:
            raise IllegalMove(f"{character.name} has no {state.ideals[ideal]} to swap.")
    state = state.with_tokens(one, 1, -1).with_tokens(other, -1, 1)
    return state, words.corrected_tokens(state, one, other)


_MOVES: dict[str, Callable[[State, Move], Result]] = {
    "pick": _pick,
    "begin": _begin,
    "frame": _frame,
    "call": _call,
    "give": _give,
    "rewrite": _rewrite,
    "keep": _keep,
    "propose": _propose,
    "reply": _reply,
    "epilogue": _epilogue,
    "correct_arrow": _correct_arrow,
    "correct_tokens": _correct_tokens,
}
