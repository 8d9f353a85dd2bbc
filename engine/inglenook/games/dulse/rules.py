"""Setting the table, and what each move does."""

from collections.abc import Callable

from inglenook.asks import Move
from inglenook.basics import limits
from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.basics.names import same_name
from inglenook.errors import BadSetup, IllegalMove
from inglenook.game import Seat, Setup
from inglenook.games.dulse import content, words
from inglenook.games.dulse.content import DULSE, EVENTS, SEATS, Event, Outcome, receivers
from inglenook.games.dulse.state import ARROWS, Character, Gift, Proposal, Scene, State, Wheel
from inglenook.games.dulse.words import refusals
from inglenook.lines import Told
from inglenook.toolkit.turn import replaced
from inglenook.toolkit.typed_text import check_name, reworded

Result = tuple[State, Told]
opening = words.opening


def start(setup: Setup) -> State:
    cast = _parts(setup.options)
    if setup.revision >= 2:
        _check_names([name for name, _ in cast], _chosen_ideals(setup.options))
    return State(
        cast=tuple(Character(seat, *part) for seat, part in zip(SEATS, cast, strict=True)),
        setting=setup.options.text("setting"),
        ideals=_chosen_ideals(setup.options),
        outcomes=_chosen_outcomes(setup.options),
        events=_chosen_events(setup.options),
        wheel=Wheel(tuple(name for name, _ in cast)),
        sealed=setup.rulings.flag("sealed_tokens"),
        pocketed=setup.rulings.flag("pocketed_tokens"),
        different_verbs=setup.rulings.number("different_verbs"),
        rewrites_each=setup.rulings.number("rewrites_each"),
        revision=setup.revision,
        departed=tuple(row.text("name") for row in setup.options.rows("departed")),
    )


def _check_names(names: list[str], ideals: tuple[str, str]) -> None:
    for at, name in enumerate(names):
        check_name(name, names[:at], BadSetup)
    for ideal in ideals:
        check_name(ideal, (), BadSetup)
    if same_name(*ideals):
        raise BadSetup(refusals.SAME_IDEAL.format(ideals[0]))


def _parts(options: Answers) -> tuple[content.Part, ...]:
    """The chosen cast, with the group's own names and roles written over it."""
    chosen = content.CASTS[options.text("cast")][1]
    return tuple(
        (own.text("name") or name, own.text("role") or role)
        for (name, role), own in zip(chosen, options.rows("own_cast"), strict=True)
    )


def share_seats(players: tuple[str, ...], options: Answers) -> tuple[Seat, ...]:
    names = [name for name, _ in _parts(options)]
    for name in names:
        if names.count(name) > 1:
            raise BadSetup(refusals.SAME_NAME.format(name))
    return tuple(map(Seat, SEATS, names, _holders(players, options)))


def _holders(players: tuple[str, ...], options: Answers) -> list[tuple[str, ...]]:
    holders: list[tuple[str, ...]] = [(player,) for player in players[:4]]
    shared = SEATS.index(options.text("shared"))
    match len(players):
        case 1:
            return holders * 4
        case 2:
            # This way round, each pair event has one character from each player.
            return holders + holders[::-1]
        case 3:
            spare = {"first": players[:1], "second": players[1:2], "third": players[2:]}
            holders.insert(shared, spare.get(options.text("spare"), players))
        case 5:
            holders[shared] += players[4:]
    return holders


def _chosen_ideals(options: Answers) -> tuple[str, str]:
    usual = options.text("ideals").split("-")
    rows = options.rows("own_ideals")
    first, second = (row.text("name") or name for row, name in zip(rows, usual, strict=True))
    if first.casefold() == second.casefold():
        raise BadSetup(refusals.SAME_IDEAL.format(first))
    return first, second


def _chosen_outcomes(options: Answers) -> tuple[Outcome, ...]:
    first, second = _chosen_ideals(options)
    fates = content.FATES.get((first.casefold(), second.casefold()), content.ANY_FATES)
    texts = (row.text("text") for row in options.rows("own_outcomes"))
    return tuple(
        Outcome(band, title.format(first, second), own or fate.format(first, second), bool(own))
        for band, title, fate, own in zip(content.BANDS, content.TITLES, fates, texts, strict=True)
    )


def _chosen_events(options: Answers) -> tuple[Event, ...]:
    events = tuple(map(_written_over, EVENTS.values(), options.rows("own_events")))
    for at, event in enumerate(events):
        if any(same_name(event.title, other.title) for other in events[:at]):
            raise BadSetup(refusals.SAME_TITLE.format(event.title))
    return events


def _written_over(usual: Event, own: Answers) -> Event:
    title, question, image = own.text("title"), own.text("question"), own.text("image")
    if title and title != usual.title:
        # Another event altogether, which the usual image and ideas would not fit.
        if not question:
            raise BadSetup(refusals.NO_QUESTION.format(title))
        return Event(title, usual.featured, image, question, (), "")
    event = replace(usual, image=image or usual.image)
    return replace(event, question=question, answers=(), upshot="") if question else event


def rename(state: State, seat: Seat) -> State:
    """A seat keeps its character's name, unless that was its player's name too."""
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
    gone = move.fields.picks("gone")
    cast = tuple([replace(each, gone=each.seat in gone) for each in state.cast])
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
        state = state.with_tokens((each.first_to, 1, 0), (each.second_to, 0, 1))
    told = words.given(state, shown)
    if not last:
        return state, told
    state = replace(state, phase="rewrite", settled=(), rewrites=())
    return _settled(state, () if state.rewrites_each else SEATS, told + words.gained(state))


def _new_verb(state: State, move: Move) -> tuple[str, str]:
    arrow, verb = move.fields.text("arrow"), move.fields.text("verb")
    if state.wheel[arrow] == verb:
        raise IllegalMove(refusals.SAME_VERB.format(state.wheel.sentence(arrow)))
    return arrow, verb


def _rewritten(state: State, seat: str, arrow: str, verb: str) -> Result:
    wheel = state.wheel.written(arrow, verb)
    after = replace(state, wheel=wheel, rewrites=(*state.rewrites, seat))
    spent = after.rewrites.count(seat) == state.rewrites_each
    return _settled(after, (seat,) * spent, words.rewritten(state, wheel, arrow))


def _settled(state: State, seats: tuple[str, ...], told: Told) -> Result:
    state = replace(state, settled=state.settled + seats)
    if len(state.settled) < len(SEATS):
        return state, told
    if len(state.scenes) < len(EVENTS):
        return replace(state, phase="frame"), told
    return replace(state, phase="epilogue"), told + words.EPILOGUES


def _rewrite(state: State, move: Move) -> Result:
    return _rewritten(state, move.seat, *_new_verb(state, move))


def _keep(state: State, move: Move) -> Result:
    return _settled(state, (move.seat,), words.kept(state, move.seat))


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
    text = move.fields.text("text")
    # A blank arrives as the field's default, so this is the only sign that a fate was accepted.
    fates = tuple(outcome.band for outcome in state.outcomes if outcome.text == text)
    state = state.with_character(move.seat, epilogue=text, fates=fates)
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
        raise IllegalMove(refusals.SWAP_WITH_SELF)
    for seat, ideal in ((one, 1), (other, 0)):
        character = state.character(seat)
        if character.epilogue:
            raise IllegalMove(refusals.EPILOGUE_TOLD.format(character.name))
        if not character.tokens[ideal]:
            raise IllegalMove(refusals.NONE_TO_SWAP.format(character.name, state.ideals[ideal]))
    state = state.with_tokens((one, 1, -1), (other, -1, 1))
    return state, words.corrected_tokens(state, one, other)


def _reword(state: State, move: Move) -> Result:
    what, _, whose = move.fields.text("target").partition(":")
    now, line = reworded(state.typed, move.fields, limits.NAME if what == "role" else limits.TEXT)
    if what == "role":
        return state.with_character(whose, role=" ".join(now.split())), (line,)
    return replace(state, scenes=replaced(state.scenes, "event", whose, answer=now)), (line,)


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
