"""Who may do what now."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache

from inglenook import limits
from inglenook.asks import Ask
from inglenook.fields import Flag, Option, Pick, Picks, Text, options
from inglenook.games.dulse.cast import DULSE, SEATS
from inglenook.games.dulse.events import EVENTS, WEDDING, receivers
from inglenook.games.dulse.state import Phase, State
from inglenook.games.dulse.wheel import ARROWS, PICKERS, VERBS, Wheel, ends, own_arrows

_ANY_VERB = Pick("verb", "The verb", options(*VERBS))
_REWRITING = (
    "After each event you may give one of your own character's three arrows any verb. "
    "A tie with {0} binds both, and the other player has the last word on it."
)


def asks(state: State) -> tuple[Ask, ...]:
    if state.phase == "over":
        return ()
    return (*_AWAITED[state.phase](state), *_corrections(state))


def _pick(state: State) -> Iterator[Ask]:
    wheel = state.wheel
    ninth = not wheel.unused
    taken = "That arrow has its verb already."
    used = "Each verb is used once. Only the ninth pick repeats one."
    arrows = tuple(Option(a, wheel.label(a), barred=taken if wheel[a] else "") for a in ARROWS)
    verbs = tuple(
        Option(verb, verb.title(), barred="" if ninth or verb in wheel.unused else used)
        for verb in VERBS
    )
    last = ARROWS[wheel.verbs.index("")] if ninth else None
    yield Ask(
        PICKERS[wheel.filled],
        "pick",
        "Write it on the wheel",
        (Pick("arrow", "The arrow", arrows, last), Pick("verb", "The verb", verbs)),
        prompt="Repeat any verb on the last arrow." if ninth else "Give an empty arrow a verb.",
        help="Take turns to fill any empty arrow, even one between other people's characters. "
        "The first eight picks use each verb once, and the ninth repeats one. "
        f"The three spokes are mutual: {state.name(DULSE)} and the other feel the same.",
    )


def _talk(state: State) -> Iterator[Ask]:
    notes = Text("notes", "Anything to remember?", longest=limits.TEXT, long=True)
    for seat in SEATS:
        yield Ask(
            seat,
            "begin",
            "Begin the story",
            (notes,),
            prompt="Talk over what the wheel means.",
            help="These four have known each other since childhood. Agree on what lies behind "
            "the verbs, and on what is about to give way. Nobody else in the story gets a name.",
            anyone=True,
        )


def _frame(state: State) -> Iterator[Ask]:
    played = {scene.event for scene in state.scenes}
    left = [key for key in EVENTS if key not in played]
    events = tuple(
        Option(key, event.title, event.question, "Each event happens once." * (key in played))
        for key, event in EVENTS.items()
    )
    event = Pick("event", "The event", events, None if left[1:] else left[0])
    framers = _people(state.wheel.names, state.framers)
    for seat in state.framers:
        yield Ask(
            seat,
            "frame",
            "Frame this event",
            (event, Pick("framer", "Who frames it?", framers, seat)),
            prompt="Choose an event to frame." if left[1:] else "Frame the last event.",
            help=f"{state.name(DULSE)} frames the first event and the last. The other three "
            "frame one each, in any order. The framer sets the scene, and everyone joins in.",
            anyone=len(state.framers) > 1,
        )


def _event(state: State) -> Iterator[Ask]:
    event = EVENTS[state.scenes[-1].event]
    ideas = tuple(answer.format(*state.wheel.names) for answer in event.answers)
    fields = (
        Text("answer", "The answer", longest=limits.TEXT, long=True, suggestions=ideas),
        Picks(
            "gone",
            "Who is dead or gone by now?",
            _people(state.wheel.names, SEATS),
            default=tuple(each.seat for each in state.cast if each.gone),
            note="They still frame, give and receive, and may return as a ghost or a memory.",
        ),
    )
    for seat in SEATS:
        yield Ask(
            seat,
            "call",
            "End the event",
            fields,
            prompt="Play the scene aloud until its question has an answer.",
            help="There are no dice. When you disagree, choose together what reveals most, and "
            "favour the four over extras, the featured characters over the rest, and "
            f"{state.name(DULSE)} over all. Once the answer is clear anyone may end the event, "
            "but there is no hurry.",
            anyone=True,
        )


def _tokens(state: State) -> Iterator[Ask]:
    event = state.scenes[-1].event
    first, second = state.ideals
    given = {gift.giver for gift in state.gifts}
    for seat in SEATS:
        if seat in given:
            continue
        pair = receivers(event, seat)
        if event == WEDDING:
            prompt = f"Keep one token and pass the other to {state.name(pair[1])}."
            rule = "After the Wedding each player keeps one ideal and passes the other on."
        else:
            prompt = f"Who showed {first}, and who {second}?"
            rule = "Each player gives one ideal to each featured character, their own included."
        yield Ask(
            seat,
            "give",
            "Give the tokens",
            (Pick("first_to", f"Who gets {first}?", _people(state.wheel.names, pair)),),
            prompt=prompt,
            help=f"{rule} The choice is free. Each character ends with ten tokens, which decide "
            "the epilogue: eight or nine of one ideal is the only happy end.",
            secret=state.sealed,
        )


def _rewrite(state: State) -> Iterator[Ask]:
    busy: tuple[str, ...] = ()
    if proposal := state.proposal:
        busy = ends(proposal.arrow)
        yield Ask(
            busy[1],
            "reply",
            "Reply",
            (Flag("accept", "Accept the change"),),
            prompt=f"Is it true that {state.wheel.sentence(proposal.arrow, proposal.verb)}?",
            help="You have the last word. Accepting does not use up your own rewrite, and if "
            f"you decline, {state.name(DULSE)} may propose something else.",
        )
    rule = _REWRITING.format(state.name(DULSE))
    for seat in SEATS:
        if seat in state.settled or seat in busy:
            continue
        fields = (_arrows(state.wheel, own_arrows(seat)), _ANY_VERB)
        kind, label = ("propose", "Propose it") if seat == DULSE else ("rewrite", "Rewrite it")
        prompt = "Has the event changed a relationship?"
        yield Ask(seat, kind, label, fields, prompt=prompt, help=rule)
        yield Ask(seat, "keep", "No change", prompt=prompt, help=rule)


def _epilogue(state: State) -> Iterator[Ask]:
    for each in state.cast:
        if each.epilogue:
            continue
        usual = state.outcome(each.seat).text
        yield Ask(
            each.seat,
            "epilogue",
            "Finish the epilogue",
            (Text("text", "In your own words", usual, limits.TEXT, long=True),),
            prompt=f"What does {each.name} leave behind?"
            if each.gone
            else f"What becomes of {each.name}?",
            help="Tell it as a monologue, a short scene or a summary. The tokens are only a "
            "guide: if the fate is wrong for this character, tell another.",
            about=usual,
        )


def _corrections(state: State) -> tuple[Ask, ...]:
    if state.phase == "wheel":
        return ()
    return _correcting(state.wheel, state.ideals, any(any(each.tokens) for each in state.cast))


@lru_cache(maxsize=8)
def _correcting(wheel: Wheel, ideals: tuple[str, str], dealt: bool) -> tuple[Ask, ...]:
    arrow = (_arrows(wheel, ARROWS), _ANY_VERB)
    found = [("correct_arrow", "Correct an arrow", arrow)]
    if dealt:
        people = _people(wheel.names, SEATS)
        swap = (
            Pick("first_to", f"Who should have one more {ideals[0]}?", people),
            Pick("second_to", f"Who should have one more {ideals[1]} in exchange?", people),
        )
        found.append(("correct_tokens", "Swap two characters' tokens", swap))
    return tuple(
        Ask(seat, *each, aside=True, anyone=True, weight=0) for each in found for seat in SEATS
    )


def _arrows(wheel: Wheel, arrows: tuple[str, ...]) -> Pick:
    return Pick("arrow", "The arrow", tuple(Option(a, wheel.sentence(a)) for a in arrows))


def _people(names: tuple[str, ...], seats: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(Option(seat, names[SEATS.index(seat)]) for seat in seats)


_AWAITED: dict[Phase, Callable[[State], Iterator[Ask]]] = {
    "wheel": _pick,
    "talk": _talk,
    "frame": _frame,
    "event": _event,
    "tokens": _tokens,
    "rewrite": _rewrite,
    "epilogue": _epilogue,
}
