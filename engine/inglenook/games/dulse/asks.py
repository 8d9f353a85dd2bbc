"""The moves that each seat may make now, and their fields."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from inglenook.asks import Ask, Asks, LazyAsk, LazyFields, SplitAsks
from inglenook.basics import limits
from inglenook.basics.frozen import replace
from inglenook.fields import Field, Flag, Option, Pick, Picks, Text
from inglenook.games.dulse.content import DULSE, EVENTS, SEATS, VERBS, WEDDING, Event, receivers
from inglenook.games.dulse.content.feelings import FEELINGS
from inglenook.games.dulse.state import ARROWS, PICKERS, Phase, State, Wheel, ends, own_arrows
from inglenook.games.dulse.words import answers, refusals
from inglenook.games.dulse.words import asks as worded
from inglenook.games.dulse.words.asks import ASKS
from inglenook.toolkit.typed_text import correction_fields

_ANY_VERB = Pick("verb", worded.VERB, tuple(Option(verb, FEELINGS[verb].title) for verb in VERBS))
_NOTES = Text("notes", worded.NOTES, longest=limits.TEXT, long=True)
_ACCEPT = Flag("accept", worded.ACCEPT)


def _in_play(state: State) -> Asks:
    return () if state.phase == "over" else _AWAITED[state.phase](state)


def _pick(state: State) -> Asks:
    filled = state.wheel.filled
    case = "pick:ninth" if filled == len(ARROWS) - 1 else "pick"
    free, dulse = state.different_verbs + 1, state.name(DULSE)
    yield ASKS.ask(PICKERS[filled], case, *_pick_fields(state), free=free, dulse=dulse)


def _pick_fields(state: State) -> Iterator[Field]:
    wheel, different = state.wheel, state.different_verbs
    written = zip(ARROWS, wheel.verbs, strict=True)
    arrows = tuple([_arrow_to_fill(wheel.names, arrow, verb != "") for arrow, verb in written])
    last = ARROWS[wheel.verbs.index("")] if wheel.filled == len(ARROWS) - 1 else None
    yield Pick("arrow", worded.ARROW, arrows, last)
    used = wheel.verbs if wheel.filled < different else ()
    yield Pick("verb", worded.VERB, tuple([_verb(v, v in used, different) for v in VERBS]))


@lru_cache(maxsize=64)
def _arrow_to_fill(names: tuple[str, ...], arrow: str, taken: bool) -> Option:
    return Option(arrow, Wheel(names).label(arrow), barred=refusals.ARROW_TAKEN if taken else "")


@lru_cache(maxsize=64)
def _verb(verb: str, used: bool, different: int) -> Option:
    barred = refusals.VERB_USED.format(pick=different + 1) if used else ""
    return Option(verb, FEELINGS[verb].title, "", barred)


def _talk(state: State) -> Asks:
    return [ASKS.ask(seat, "begin", _NOTES, anyone=True) for seat in SEATS]


def _frame(state: State) -> Asks:
    case = "frame" if len(state.scenes) < len(EVENTS) - 1 else "frame:last"
    framers, dulse = state.framers, state.name(DULSE)
    event = _event_field(state.events, {scene.event for scene in state.scenes})
    for seat in framers:
        framer = Pick("framer", worded.FRAMER, _seat_options(state.wheel.names, framers), seat)
        yield ASKS.ask(seat, case, event, framer, dulse=dulse, anyone=len(framers) > 1)


def _event_field(events: tuple[Event, ...], played: set[str]) -> Pick:
    left = [key for key in EVENTS if key not in played]
    offered = [
        Option(key, event.title, event.question, refusals.EVENT_PLAYED if key in played else "")
        for key, event in zip(EVENTS, events, strict=True)
    ]
    return Pick("event", worded.EVENT, tuple(offered), None if left[1:] else left[0])


def _event(state: State) -> Asks:
    topic, dulse = state.event(state.scenes[-1].event).question, state.name(DULSE)
    ask = ASKS.ask(DULSE, "call", *_call_fields(state), topic=topic, dulse=dulse, anyone=True)
    return [replace(ask, seat=seat) for seat in SEATS]


def _call_fields(state: State) -> Iterator[Field]:
    names, event = state.wheel.names, state.event(state.scenes[-1].event)
    ideas, known = answers.ideas(state), answers.unlisted(event, names)
    yield Text(
        "answer", worded.ANSWER, longest=limits.TEXT, long=True, suggestions=ideas, known=known
    )
    so_far = tuple([each.seat for each in state.cast if each.gone])
    yield Picks(
        "gone", worded.GONE, _seat_options(names, SEATS), default=so_far, note=worded.GONE_NOTE
    )


def _tokens(state: State) -> Asks:
    given = [gift.giver for gift in state.gifts]
    event, names = state.scenes[-1].event, state.wheel.names
    return [_give(s, event, names, state.ideals, state.sealed) for s in SEATS if s not in given]


@lru_cache(maxsize=32)
def _give(
    seat: str, event: str, names: tuple[str, ...], ideals: tuple[str, str], sealed: bool
) -> Ask:
    (first, second), pair = ideals, _seat_options(names, receivers(event, seat))
    case = "give:wedding" if event == WEDDING else "give"
    first_to = Pick("first_to", worded.FIRST_TO.format(ideal=first), pair)
    topic = pair[1].label
    return ASKS.ask(seat, case, first_to, first=first, second=second, topic=topic, secret=sealed)


def _rewrite(state: State) -> Asks:
    busy: tuple[str, ...] = ()
    wheel, dulse, rewrites = state.wheel, state.name(DULSE), state.rewrites_each
    if proposal := state.proposal:
        busy, topic = ends(proposal.arrow), wheel.sentence(proposal.arrow, proposal.verb)
        yield ASKS.ask(busy[1], "reply", _ACCEPT, topic=topic, dulse=dulse)
    for seat in SEATS:
        if seat not in state.settled and seat not in busy:
            yield _rewrite_ask(seat, wheel, rewrites)
            yield _keep(seat, dulse, rewrites)


@lru_cache(maxsize=16)
def _rewrite_ask(seat: str, wheel: Wheel, rewrites: int) -> LazyAsk:
    kind = "propose" if seat == DULSE else "rewrite"
    form = partial(_rewrite_fields, wheel, own_arrows(seat))
    return ASKS.lazy_ask(
        seat, kind, form, dulse=wheel.name(DULSE), rewrites=worded.rewrites(rewrites)
    )


def _rewrite_fields(wheel: Wheel, arrows: tuple[str, ...]) -> tuple[Field, ...]:
    offered = tuple([_arrow(wheel.names, arrow, wheel[arrow]) for arrow in arrows])
    return Pick("arrow", worded.ARROW, offered), _ANY_VERB


@lru_cache(maxsize=256)
def _arrow(names: tuple[str, ...], arrow: str, verb: str) -> Option:
    return Option(arrow, Wheel(names).sentence(arrow, verb))


@lru_cache(maxsize=16)
def _keep(seat: str, dulse: str, rewrites: int) -> Ask:
    return ASKS.ask(seat, "keep", dulse=dulse, rewrites=worded.rewrites(rewrites))


def _epilogue(state: State) -> Asks:
    for each in state.cast:
        if not each.epilogue:
            yield _epilogue_ask(each.seat, each.name, each.gone, each.fate)


def _epilogue_ask(seat: str, name: str, gone: bool, usual: str) -> Ask:
    text = Text("text", worded.EPILOGUE, usual, limits.TEXT, long=True)
    return ASKS.ask(seat, "epilogue:gone" if gone else "epilogue", text, topic=name, about=usual)


def _corrections(state: State) -> Asks:
    if state.phase == "wheel":
        return ()
    offered: dict[str, LazyFields] = {"correct_arrow": lambda: _rewrite_fields(state.wheel, ARROWS)}
    # Whether a swap is accepted would tell what a pocket holds.
    swappable = state.revision < 2 or not state.totals_hidden
    if swappable and any(any(each.tokens) for each in state.cast):
        offered["correct_tokens"] = lambda: _swap_fields(state)
    return ASKS.corrections(
        SEATS, offered | {"reword": lambda: correction_fields(state.typed, long=True)}
    )


def _swap_fields(state: State) -> Iterator[Field]:
    people = _seat_options(state.wheel.names, SEATS)
    yield Pick("first_to", worded.SWAP[0].format(ideal=state.ideals[0]), people)
    yield Pick("second_to", worded.SWAP[1].format(ideal=state.ideals[1]), people)


@lru_cache(maxsize=32)
def _seat_options(names: tuple[str, ...], seats: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(Option(seat, names[SEATS.index(seat)]) for seat in seats)


_AWAITED: dict[Phase, Callable[[State], Asks]] = {
    "wheel": _pick,
    "talk": _talk,
    "frame": _frame,
    "event": _event,
    "tokens": _tokens,
    "rewrite": _rewrite,
    "epilogue": _epilogue,
}
asks = SplitAsks(_in_play, _corrections)
