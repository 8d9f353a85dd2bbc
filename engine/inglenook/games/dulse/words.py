"""The lines of the log, and so the story."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from inglenook.games.dulse.cast import DULSE, SEATS
from inglenook.games.dulse.events import EVENTS
from inglenook.games.dulse.state import Gift, Proposal, State
from inglenook.games.dulse.wheel import ARROWS, Wheel, mutual
from inglenook.lines import Line, Told
from inglenook.story import listed

EPILOGUES: Told = (Line("Epilogues", "heading"),)


def amount(ideals: tuple[str, str], tokens: tuple[int, int]) -> str:
    """3 love and 1 honor; 4 love."""
    held = [f"{count} {ideal}" for count, ideal in zip(tokens, ideals, strict=True) if count]
    return listed(held) or "no tokens"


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
    spokes = " ".join(f"{wheel.sentence(arrow)}." for arrow in ARROWS[:3])
    rim = " ".join(
        f"{wheel.sentence(out)}, {'and' if wheel.mirrored(out) else 'while'} "
        f"{wheel.sentence(back)}."
        for out, back in zip(ARROWS[3::2], ARROWS[4::2], strict=True)
    )
    return Line(spokes), Line(rim)


def begun(notes: str) -> Told:
    return (Line(notes, "speech") if notes else Line("The story begins.", "detail"),)


def framed(state: State) -> Told:
    scene = state.scenes[-1]
    event = EVENTS[scene.event]
    featured = listed([state.name(seat) for seat in event.featured])
    return (
        Line(event.title, "heading", facts=(scene.event, scene.framer), tag="event"),
        Line(f"{state.name(scene.framer)} frames it, around {featured}.", "detail"),
        Line(f"{event.image} {event.question}"),
    )


def called(before: State, after: State) -> Told:
    scene = after.scenes[-1]
    lines = [Line(f"{EVENTS[scene.event].title} ends.", "detail")]
    if scene.answer:
        lines.append(Line(scene.answer, "speech", tag="answer"))
    for was, now in zip(before.cast, after.cast, strict=True):
        if was.gone != now.gone:
            change = "is gone, but not forgotten" if now.gone else "returns"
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
    return count, Line(_leanings(state, gains))


def _leanings(state: State, gains: Mapping[str, tuple[int, int]]) -> str:
    """What an event's tokens say about its characters, without the counting."""
    first, second = state.ideals
    groups: dict[str, list[str]] = {}
    for seat, (one, other) in gains.items():
        pull = f"drawn to {first if one > other else second}"
        way = f"torn between {first} and {second}" if one == other else pull
        groups.setdefault(way, []).append(state.name(seat))
    return " ".join(
        f"{listed(names)} {'are' if names[1:] else 'is'} {way}." for way, names in groups.items()
    )


def rewritten(before: Wheel, after: Wheel, arrow: str) -> Told:
    now = f"they {after[arrow]} each other" if mutual(arrow) else after.sentence(arrow)
    text = f"Once {before.recalled(arrow)}. Now {now}."
    line = Line(text, facts=(arrow, after[arrow]), tag="rewrite")
    if after.mirrored(arrow):
        note = "The feeling now runs both ways, which a rewrite may bring about."
        return line, Line(note, "detail")
    return (line,)


def kept(state: State, seat: str) -> Told:
    return (Line(f"{state.name(seat)} changes nothing.", "detail"),)


def proposed(state: State, proposal: Proposal) -> Told:
    sentence = state.wheel.sentence(proposal.arrow, proposal.verb)
    facts = proposal.arrow, proposal.verb
    return (Line(f"{state.name(DULSE)} proposes that {sentence}.", "detail", facts=facts),)


def declined(state: State, seat: str, arrow: str) -> Told:
    text = f"{state.name(seat)} declines: {state.wheel.sentence(arrow)} still."
    return (Line(text, "detail", facts=(arrow, state.wheel[arrow]), tag="declined"),)


def epilogue(state: State, seat: str) -> Told:
    character, outcome = state.character(seat), state.outcome(seat)
    held = f"{character.name} ends with {amount(state.ideals, character.tokens)}."
    count = Line(held, "detail", facts=(seat, *character.tokens, outcome.band), tag="epilogue")
    if character.epilogue != outcome.text:
        return count, Line(character.epilogue, "speech", by=character.name)
    verb = "is remembered as" if character.gone else "goes through life"
    title = outcome.title[0].lower() + outcome.title[1:]
    alike = [
        each.name for each in state.cast if each.seat != seat and each.epilogue == outcome.text
    ]
    if alike:
        return count, Line(f"{character.name} {verb} {title}, and fares like {listed(alike)}.")
    return count, Line(f"{character.name} {verb} {title}. {outcome.text}")


def corrected_arrow(wheel: Wheel, arrow: str) -> Told:
    text = f"The table corrects the wheel: {wheel.sentence(arrow)}."
    return (Line(text, "table", facts=(arrow, wheel[arrow])),)


def corrected_tokens(state: State, one: str, other: str) -> Told:
    first, second = state.ideals
    text = (
        f"The table corrects the tokens: {state.name(one)} swaps one {second} "
        f"for one of {state.name(other)}'s {first}."
    )
    return (Line(text, "table", facts=(one, other)),)
