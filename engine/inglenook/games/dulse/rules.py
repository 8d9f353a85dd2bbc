"""What each move does."""

from collections.abc import Callable

from inglenook.asks import Move
from inglenook.basics import limits
from inglenook.basics.frozen import replace
from inglenook.errors import IllegalMove
from inglenook.game import Seat
from inglenook.games.dulse import words
from inglenook.games.dulse.content import DULSE, EVENTS, SEATS, receivers
from inglenook.games.dulse.state import ARROWS, Gift, Proposal, Scene, State
from inglenook.games.dulse.words import answers, epilogues, refusals, story
from inglenook.lines import MoveLog
from inglenook.toolkit.turn import replaced
from inglenook.toolkit.typed_text import apply_correction

Result = tuple[State, MoveLog]


def rename(state: State, seat: Seat) -> State:
    """Give a character the seat's new name."""
    state = state.with_character(seat.id, name=seat.name)
    return replace(state, wheel=replace(state.wheel, names=tuple(c.name for c in state.cast)))


def apply(state: State, move: Move) -> Result:
    return _MOVES[move.kind](state, move)


def _pick(state: State, move: Move) -> Result:
    arrow = move.fields.text("arrow")
    state = replace(state, wheel=state.wheel.written(arrow, move.fields.text("verb")))
    told = words.picked(state, move.seat, arrow)
    if state.wheel.filled < len(ARROWS):
        return state, told
    state, ties = story.wheel_filled(replace(state, phase="talk"))
    return state, told + ties


def _begin(state: State, move: Move) -> Result:
    return replace(state, phase="frame"), story.begun(move.fields.text("notes"))


def _frame(state: State, move: Move) -> Result:
    state = replace(
        state,
        phase="event",
        scenes=(*state.scenes, Scene(move.fields.text("event"), move.fields.text("framer"))),
        history=(*state.history, state.wheel),
        gifts=(),
    )
    return story.event_opened(state)


def _call(state: State, move: Move) -> Result:
    """End the event, with its answer and everyone who is gone by now."""
    scene = replace(state.scenes[-1], answer=move.fields.text("answer"))
    gone = move.fields.picks("gone")
    cast = tuple([replace(each, gone=each.seat in gone) for each in state.cast])
    after = replace(state, phase="tokens", scenes=(*state.scenes[:-1], scene), cast=cast)
    return story.event_ended(state, after)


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
        state = state.with_tokens((each.first_to, 1, 0), (each.second_to, 0, 1))
    told = words.given(state, shown)
    if not last:
        return state, told
    gains = _gains(state.gifts)
    pulls = {seat: None if a == b else int(a < b) for seat, (a, b) in gains.items()}
    cast = tuple([replace(c, pull=pulls[c.seat]) if c.seat in pulls else c for c in state.cast])
    state = replace(state, phase="rewrite", settled=(), rewrites=(), cast=cast)
    state, meaning = story.tokens_given(state, pulls)
    told += words.gained(state, gains) + meaning
    return _finish_rewrites(state, () if state.rewrites_each else SEATS, told)


def _gains(gifts: tuple[Gift, ...]) -> dict[str, tuple[int, int]]:
    """The tokens of each ideal that these gifts bring to each seat that gets any."""
    firsts, seconds = [gift.first_to for gift in gifts], [gift.second_to for gift in gifts]
    return {s: (firsts.count(s), seconds.count(s)) for s in SEATS if s in firsts + seconds}


def _new_verb(state: State, move: Move) -> tuple[str, str]:
    """The move's arrow and verb. The verb must differ from the one that is there."""
    arrow, verb = move.fields.text("arrow"), move.fields.text("verb")
    if state.wheel[arrow] == verb:
        raise IllegalMove(refusals.SAME_VERB.format(feeling=state.wheel.sentence(arrow)))
    return arrow, verb


def _rewritten(state: State, seat: str, arrow: str, verb: str) -> Result:
    wheel = state.wheel.written(arrow, verb)
    after = replace(state, wheel=wheel, rewrites=(*state.rewrites, seat))
    spent = after.rewrites.count(seat) == state.rewrites_each
    memory, told = story.arrow_rewritten(after, arrow, was=state.wheel[arrow])
    return _finish_rewrites(replace(after, memory=memory), (seat,) if spent else (), told)


def _finish_rewrites(state: State, seats: tuple[str, ...], told: MoveLog) -> Result:
    """Mark these seats as done with rewriting. When all are, the game moves on."""
    state = replace(state, settled=state.settled + seats)
    if len(state.settled) < len(SEATS):
        return state, told
    if len(state.scenes) < len(EVENTS):
        return replace(state, phase="frame"), told
    return epilogues.with_fates(replace(state, phase="epilogue")), told + story.EPILOGUES


def _rewrite(state: State, move: Move) -> Result:
    return _rewritten(state, move.seat, *_new_verb(state, move))


def _keep(state: State, move: Move) -> Result:
    return _finish_rewrites(state, (move.seat,), words.kept(state, move.seat))


def _propose(state: State, move: Move) -> Result:
    proposal = Proposal(*_new_verb(state, move))
    return replace(state, proposal=proposal), words.proposed(state, proposal)


def _reply(state: State, move: Move) -> Result:
    if not (proposal := state.proposal):
        raise IllegalMove(refusals.NO_PROPOSAL)
    state = replace(state, proposal=None)
    if move.fields.flag("accept"):
        return _rewritten(state, DULSE, proposal.arrow, proposal.verb)
    return state, words.declined(state, move.seat, proposal.arrow)


def _epilogue(state: State, move: Move) -> Result:
    state = state.with_character(move.seat, epilogue=move.fields.text("text"))
    if all(each.epilogue for each in state.cast):
        state = replace(state, phase="over")
    return state, epilogues.told(state, move.seat)


def _correct_arrow(state: State, move: Move) -> Result:
    arrow, verb = _new_verb(state, move)
    # The correction overrules whatever Dulse was proposing for that arrow.
    proposal = None if state.proposal and state.proposal.arrow == arrow else state.proposal
    state = replace(state, wheel=state.wheel.written(arrow, verb), proposal=proposal)
    return _refreshed(state), words.corrected_arrow(state.wheel, arrow)


def _correct_tokens(state: State, move: Move) -> Result:
    one, other = move.fields.text("first_to"), move.fields.text("second_to")
    if one == other:
        raise IllegalMove(refusals.SWAP_WITH_SELF)
    for seat, ideal in ((one, 1), (other, 0)):
        character = state.character(seat)
        if character.epilogue:
            raise IllegalMove(refusals.EPILOGUE_TOLD.format(name=character.name))
        if not character.tokens[ideal]:
            raise IllegalMove(
                refusals.NONE_TO_SWAP.format(name=character.name, ideal=state.ideals[ideal])
            )
    state = state.with_tokens((one, 1, -1), (other, -1, 1))
    return _refreshed(state), words.corrected_tokens(state, one, other)


def _reword(state: State, move: Move) -> Result:
    what, _, whose = move.fields.text("target").partition(":")
    now, line = apply_correction(
        state.typed, move.fields, limits.NAME if what == "role" else limits.TEXT
    )
    if what == "role":
        return state.with_character(whose, role=" ".join(now.split())), (line,)
    state = replace(state, scenes=replaced(state.scenes, "event", whose, answer=now))
    return _refreshed(replace(state, memory=answers.relearn(state))), (line,)


def _refreshed(state: State) -> State:
    """The state after a correction, with the offered epilogues brought up to date."""
    return epilogues.with_fates(state) if state.phase == "epilogue" else state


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
    "reword": _reword,
}
