"""The log's lines that are no part of the story: picks, gifts, proposals and corrections."""

from collections.abc import Mapping, Sequence

from inglenook.games.dulse.content import DULSE
from inglenook.games.dulse.state import ARROWS, Gift, Proposal, State, Wheel
from inglenook.lines import Line, MoveLog
from inglenook.messages import listed

HEIR = "Heir to {}"  # the role of a newcomer in a sequel


def amount(ideals: tuple[str, str], tokens: tuple[int, int]) -> str:
    """Tokens in words, such as "3 love and 1 honor"."""
    held = [f"{count} {ideal}" for count, ideal in zip(tokens, ideals, strict=True) if count]
    return listed(held) or "no tokens"


def describe(wheel: Wheel) -> str:
    """The wheel in words, for a screen reader."""
    written = [f"{wheel.sentence(arrow)}." for arrow in ARROWS if wheel[arrow]]
    return " ".join(["The relationship wheel.", *(written or ["It is empty."])])


def holds(name: str, ideals: tuple[str, str], tokens: tuple[int, int]) -> str:
    return f"{name} holds {amount(ideals, tokens)}."


def picked(state: State, seat: str, arrow: str) -> MoveLog:
    text = f"{state.name(seat)} writes on the wheel: {state.wheel.sentence(arrow)}."
    return (Line(text, "detail", facts=(arrow, state.wheel[arrow]), tag="pick"),)


def sealed(state: State, gift: Gift) -> MoveLog:
    return (Line(f"{state.name(gift.giver)} has chosen in secret.", "detail"),)


def given(state: State, gifts: Sequence[Gift]) -> MoveLog:
    return tuple(
        Line(
            _gift(state, gift),
            "detail",
            facts=(gift.giver, gift.first_to, gift.second_to),
            reveal=state.sealed,
            tag="gift",
        )
        for gift in gifts
    )


def _gift(state: State, gift: Gift) -> str:
    first, second = state.ideals
    giver, one, other = map(state.name, (gift.giver, gift.first_to, gift.second_to))
    if gift.giver == gift.first_to:
        return f"{giver} keeps {first} and gives {second} to {other}."
    if gift.giver == gift.second_to:
        return f"{giver} keeps {second} and gives {first} to {one}."
    return f"{giver} gives {first} to {one} and {second} to {other}."


def gained(state: State, gains: Mapping[str, tuple[int, int]]) -> MoveLog:
    """The tokens that each featured character got from this event."""
    counts = [f"{state.name(s)} gains {amount(state.ideals, gain)}." for s, gain in gains.items()]
    facts = tuple([fact for seat, gain in gains.items() for fact in (seat, *gain)])
    return (Line(" ".join(counts), "detail", facts=facts, tag="tokens"),)


def kept(state: State, seat: str) -> MoveLog:
    return (Line(f"{state.name(seat)} changes nothing.", "detail"),)


def proposed(state: State, proposal: Proposal) -> MoveLog:
    feeling = state.wheel.sentence(proposal.arrow, proposal.verb)
    facts = proposal.arrow, proposal.verb
    text = f"{state.name(DULSE)} proposes that {feeling}."
    return (Line(text, "detail", facts=facts, tag="proposed"),)


def declined(state: State, seat: str, arrow: str) -> MoveLog:
    text = f"{state.name(seat)} declines: {state.wheel.sentence(arrow)} still."
    return (Line(text, "detail", facts=(arrow, state.wheel[arrow]), tag="declined"),)


def corrected_arrow(wheel: Wheel, arrow: str) -> MoveLog:
    text = f"The table corrects the wheel: {wheel.sentence(arrow)}."
    return (Line(text, "table", facts=(arrow, wheel[arrow])),)


def corrected_tokens(state: State, one: str, other: str) -> MoveLog:
    first, second = state.ideals
    text = (
        f"The table corrects the tokens: {state.name(one)} gives {state.name(other)} "
        f"one {second}, and takes one {first} in exchange."
    )
    return (Line(text, "table", facts=(one, other)),)
