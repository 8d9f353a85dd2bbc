"""The log's lines that are no part of the story: picks, gifts, proposals and corrections."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from inglenook.basics.silence import is_silent
from inglenook.games.dulse.content import DULSE
from inglenook.games.dulse.state import ARROWS, Gift, Proposal, State, Wheel
from inglenook.games.dulse.translatable import _
from inglenook.lines import Line, MoveLog
from inglenook.messages import joined, layout, listed

HEIR = _("Heir to {name}")  # the role of a newcomer in a sequel


@lru_cache(maxsize=256)
def amount(ideals: tuple[str, str], tokens: tuple[int, int]) -> str:
    """Tokens in words, such as "3 love and 1 honor"."""
    held = [
        _("{count} {ideal}").format(count=count, ideal=ideal)
        for count, ideal in zip(tokens, ideals, strict=True)
        if count
    ]
    return listed(held) or _("no tokens")


def stated(wheel: Wheel, arrow: str) -> str:
    """What an arrow says, as a whole sentence."""
    return layout("{feeling}.").format(feeling=wheel.sentence(arrow))


def describe(wheel: Wheel) -> str:
    """The wheel in words, for a screen reader."""
    written = [stated(wheel, arrow) for arrow in ARROWS if wheel[arrow]]
    return joined(" ", [_("The relationship wheel."), *(written or [_("It is empty.")])])


def holds(name: str, ideals: tuple[str, str], tokens: tuple[int, int]) -> str:
    return _("{name} holds {tokens}.").format(name=name, tokens=amount(ideals, tokens))


def picked(state: State, seat: str, arrow: str) -> MoveLog:
    facts = arrow, state.wheel[arrow]
    if is_silent():
        return (Line("", facts=facts),)
    text = _("{name} writes on the [[wheel]]: {feeling}.").format(
        name=state.name(seat), feeling=state.wheel.sentence(arrow)
    )
    return (Line(text, "detail", facts=facts, tag="pick"),)


def sealed(state: State, gift: Gift) -> MoveLog:
    return (Line(_("{name} has chosen in secret.").format(name=state.name(gift.giver)), "detail"),)


def given(state: State, gifts: Sequence[Gift]) -> MoveLog:
    return tuple(
        Line(
            _gift(state.wheel.names, state.ideals, gift),
            "detail",
            facts=(gift.giver, gift.first_to, gift.second_to),
            reveal=state.sealed,
            tag="gift",
        )
        for gift in gifts
    )


@lru_cache(maxsize=128)
def _gift(names: tuple[str, ...], ideals: tuple[str, str], gift: Gift) -> str:
    first, second = ideals
    giver, one, other = map(Wheel(names).name, (gift.giver, gift.first_to, gift.second_to))
    if gift.giver == gift.first_to:
        text = _("{giver} keeps {first} and gives {second} to {other}.")
    elif gift.giver == gift.second_to:
        text = _("{giver} keeps {second} and gives {first} to {one}.")
    else:
        text = _("{giver} gives {first} to {one} and {second} to {other}.")
    return text.format(giver=giver, one=one, other=other, first=first, second=second)


def gained(state: State, gains: Mapping[str, tuple[int, int]]) -> MoveLog:
    """The tokens that each featured character got from this event."""
    facts = tuple([fact for seat, gain in gains.items() for fact in (seat, *gain)])
    if is_silent():
        return (Line("", facts=facts),)
    counts = [
        _("{name} gains {tokens}.").format(name=state.name(s), tokens=amount(state.ideals, gain))
        for s, gain in gains.items()
    ]
    return (Line(joined(" ", counts), "detail", facts=facts, tag="tokens"),)


def kept(state: State, seat: str) -> MoveLog:
    if is_silent():
        return ()
    return (Line(_("{name} changes nothing.").format(name=state.name(seat)), "detail"),)


def proposed(state: State, proposal: Proposal) -> MoveLog:
    feeling = state.wheel.sentence(proposal.arrow, proposal.verb)
    facts = proposal.arrow, proposal.verb
    text = _("{name} proposes that {feeling}.").format(name=state.name(DULSE), feeling=feeling)
    return (Line(text, "detail", facts=facts, tag="proposed"),)


def declined(state: State, seat: str, arrow: str) -> MoveLog:
    text = _("{name} declines: {feeling} still.").format(
        name=state.name(seat), feeling=state.wheel.sentence(arrow)
    )
    return (Line(text, "detail", facts=(arrow, state.wheel[arrow]), tag="declined"),)


def corrected_arrow(wheel: Wheel, arrow: str) -> MoveLog:
    text = _("The table corrects the wheel: {feeling}.").format(feeling=wheel.sentence(arrow))
    return (Line(text, "table", facts=(arrow, wheel[arrow])),)


def corrected_tokens(state: State, one: str, other: str) -> MoveLog:
    first, second = state.ideals
    text = _(
        "The table corrects the tokens: {one} gives {other} one {second}, and takes "
        "one {first} in exchange."
    ).format(one=state.name(one), other=state.name(other), first=first, second=second)
    return (Line(text, "table", facts=(one, other)),)
