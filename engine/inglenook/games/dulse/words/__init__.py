"""The lines of the log, and so the story."""

from collections.abc import Mapping, Sequence

from inglenook.basics.phrases import listed, possessive, sentence
from inglenook.fields import Stock
from inglenook.games.dulse.content import DULSE, EVENTS, SEATS, TORN, past
from inglenook.games.dulse.state import (
    ARROWS,
    RIM,
    SPOKES,
    Gift,
    Proposal,
    State,
    Wheel,
    ends,
    mutual,
    own_arrows,
)
from inglenook.lines import Line, Told

KILLED = Stock("dulse.killed", "{} dies.")  # a bot's answer to the Killing
HEIR = "Heir to {}"  # the role of a newcomer in a sequel
EPILOGUES: Told = (Line("Epilogues", "heading"),)


def amount(ideals: tuple[str, str], tokens: tuple[int, int]) -> str:
    """3 love and 1 honor; 4 love."""
    held = [f"{count} {ideal}" for count, ideal in zip(tokens, ideals, strict=True) if count]
    return listed(held) or "no tokens"


def describe(wheel: Wheel) -> str:
    written = [f"{wheel.sentence(arrow)}." for arrow in ARROWS if wheel[arrow]]
    return " ".join(["The relationship wheel.", *(written or ["It is empty."])])


def holds(name: str, ideals: tuple[str, str], tokens: tuple[int, int]) -> str:
    return f"{name} holds {amount(ideals, tokens)}."


def opening(state: State) -> Told:
    cast = listed([f"{each.name} ({each.role})" for each in state.cast])
    first, second = state.ideals
    return (
        Line("Four lives", "heading"),
        *([Line(state.setting, "speech")] if state.setting else []),
        Line(
            f"{cast} have known each other since childhood. "
            f"Each will have to choose between {first} and {second}."
        ),
    )


def picked(state: State, seat: str, arrow: str) -> Told:
    text = f"{state.name(seat)} writes on the wheel: {state.wheel.sentence(arrow)}."
    return (Line(text, "detail", facts=(arrow, state.wheel[arrow]), tag="pick"),)


def situation(wheel: Wheel) -> Told:
    spokes = " ".join(f"{wheel.sentence(arrow)}." for arrow in SPOKES)
    rim = " ".join(
        f"{wheel.sentence(out)}, {'and' if wheel.mirrored(out) else 'while'} "
        f"{wheel.sentence(back)}."
        for out, back in zip(RIM[::2], RIM[1::2], strict=True)
    )
    return Line(spokes), Line(rim)


def begun(notes: str) -> Told:
    return (Line(notes, "speech") if notes else Line("The story begins.", "detail", tag="begun"),)


def framed(state: State) -> Told:
    scene = state.scenes[-1]
    event = state.event(scene.event)
    featured = listed([state.name(seat) for seat in event.featured])
    stock = event.image == EVENTS[scene.event].image
    return (
        Line(event.title, "heading", facts=(scene.event, scene.framer), tag="event"),
        Line(f"{state.name(scene.framer)} frames it, around {featured}.", "detail", tag="framer"),
        *([Line(event.image, stock=stock)] if event.image else []),
        Line(event.question, "detail"),  # the story asks it only once it has an answer
    )


def called(before: State, after: State) -> Told:
    scene = after.scenes[-1]
    event, usual = after.event(scene.event), EVENTS[scene.event]
    lines = [Line(f"{event.title} ends.", "detail")]
    if scene.answer:
        # A typed answer keeps its question, which it would make no sense without.
        stock = isinstance(scene.answer, Stock)
        question = Line(event.question, stock=stock and event.question == usual.question)
        lines += question, Line(scene.answer, "speech", tag="answer", stock=stock)
    else:
        plain = f"What came of {event.title} is told only aloud."
        lines.append(Line(event.upshot, stock=True, plain=plain) if event.upshot else Line(plain))
    for was, now in zip(before.cast, after.cast, strict=True):
        if was.gone != now.gone:
            change = "is gone, and lives on only in memory" if now.gone else "returns"
            lines.append(Line(f"{now.name} {change}.", facts=(now.seat, int(now.gone))))
    return tuple(lines)


def sealed(state: State, gift: Gift) -> Told:
    return (Line(f"{state.name(gift.giver)} has chosen in secret.", "detail"),)


def given(state: State, gifts: Sequence[Gift]) -> Told:
    return tuple(
        Line(
            f"{state.name(gift.giver)} {_gift(state, gift)}.",
            "detail",
            facts=(gift.giver, gift.first_to, gift.second_to),
            reveal=state.sealed,
            tag="gift",
        )
        for gift in gifts
    )


def _gift(state: State, gift: Gift) -> str:
    first, second = state.ideals
    if gift.giver == gift.first_to:
        return f"keeps {first} and gives {second} to {state.name(gift.second_to)}"
    if gift.giver == gift.second_to:
        return f"keeps {second} and gives {first} to {state.name(gift.first_to)}"
    one, other = state.name(gift.first_to), state.name(gift.second_to)
    return f"gives {first} to {one} and {second} to {other}"


def gained(state: State) -> Told:
    firsts = [gift.first_to for gift in state.gifts]
    seconds = [gift.second_to for gift in state.gifts]
    gains = {s: (firsts.count(s), seconds.count(s)) for s in SEATS if s in firsts + seconds}
    clauses = (
        f"{state.name(seat)} {'with' if n else 'comes away with'} {amount(state.ideals, gain)}"
        for n, (seat, gain) in enumerate(gains.items())
    )
    facts = tuple(fact for seat, gain in gains.items() for fact in (seat, *gain))
    count = Line("; ".join(clauses) + ".", "detail", facts=facts, tag="tokens")
    return count, Line(_leanings(state, gains), tag="leanings")


def _leanings(state: State, gains: Mapping[str, tuple[int, int]]) -> str:
    """What an event's tokens say about its characters, without the counting."""
    first, second = state.ideals
    groups: dict[str, list[str]] = {}
    for seat, (one, other) in gains.items():
        pull = f"drawn to {first if one > other else second}"
        way = f"torn between {first} and {second}" if one == other else pull
        way = f"remembered as {way}" if state.character(seat).gone else way
        groups.setdefault(way, []).append(state.name(seat))
    clauses = (
        f"{listed(names)} {'are' if names[1:] else 'is'} {way}" for way, names in groups.items()
    )
    return f"After {state.event(state.scenes[-1].event).title}, {'; '.join(clauses)}."


def _change(state: State, after: Wheel, arrow: str) -> str:
    once = state.wheel.recalled(arrow)
    gone = [seat for seat in ends(arrow) if state.character(seat).gone]
    names = listed([state.name(seat) for seat in gone])
    if any(arrow in own_arrows(seat) for seat in gone):
        # The dead feel nothing new, but the living can learn what they felt.
        then = f"they {past(after[arrow])} each other" if mutual(arrow) else after.recalled(arrow)
        truth = f"it seemed that {once}, but in truth {then}"
        return f"With {names} gone, the past looks different: {truth}."
    now = f"they {after[arrow]} each other" if mutual(arrow) else after.sentence(arrow)
    return f"Once {once}; now{f', even with {names} gone,' if gone else ''} {now}."


def rewritten(state: State, after: Wheel, arrow: str) -> Told:
    line = Line(_change(state, after, arrow), facts=(arrow, after[arrow]), tag="rewrite")
    if after.mirrored(arrow):
        note = "The feeling now runs both ways, which a rewrite may bring about."
        return line, Line(note, "detail")
    return (line,)


def kept(state: State, seat: str) -> Told:
    return (Line(f"{state.name(seat)} changes nothing.", "detail"),)


def proposed(state: State, proposal: Proposal) -> Told:
    feeling = state.wheel.sentence(proposal.arrow, proposal.verb)
    facts = proposal.arrow, proposal.verb
    text = f"{state.name(DULSE)} proposes that {feeling}."
    return (Line(text, "detail", facts=facts, tag="proposed"),)


def declined(state: State, seat: str, arrow: str) -> Told:
    text = f"{state.name(seat)} declines: {state.wheel.sentence(arrow)} still."
    return (Line(text, "detail", facts=(arrow, state.wheel[arrow]), tag="declined"),)


def epilogue(state: State, seat: str) -> Told:
    character, outcome = state.character(seat), state.outcome(seat)
    held = f"{character.name} ends with {amount(state.ideals, character.tokens)}."
    count = Line(held, "detail", facts=(seat, *character.tokens, outcome.band), tag="epilogue")
    if outcome.band not in character.fates:
        return count, Line(character.epilogue, "speech", by=character.name)
    verb = "is remembered as" if character.gone else "goes through life"
    title = outcome.title[0].lower() + outcome.title[1:]
    if outcome.title == TORN:  # said of someone who was killed, the title reads as the cause
        title = f"torn between {listed(state.ideals)}"
    alike = any(each.seat != seat and outcome.band in each.fates for each in state.cast)
    plain = f"{character.name}{', too,' if alike else ''} {verb} {title}."
    # Two may share a fate, but each has a feeling of their own to end on.
    arrow = own_arrows(seat)[-1]
    bygone = any(state.character(each).gone for each in ends(arrow))
    last = state.wheel.recalled(arrow) if bygone else state.wheel.sentence(arrow)
    unlived = " This is the life that might have been." if character.gone else ""
    text = f"{plain}{unlived} {sentence(outcome.text)} To the last, {last}."
    return count, Line(text) if outcome.ours else Line(text, stock=True, plain=plain)


def corrected_arrow(wheel: Wheel, arrow: str) -> Told:
    text = f"The table corrects the wheel: {wheel.sentence(arrow)}."
    return (Line(text, "table", facts=(arrow, wheel[arrow])),)


def corrected_tokens(state: State, one: str, other: str) -> Told:
    first, second = state.ideals
    text = (
        f"The table corrects the tokens: {state.name(one)} swaps one {second} "
        f"for one of {possessive(state.name(other), opens=False)} {first}."
    )
    return (Line(text, "table", facts=(one, other)),)
