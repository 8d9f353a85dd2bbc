"""What a seat may do now, and its answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY
from typing import Any, Generic, TypeVar

from inglenook.basics.answers import Answers
from inglenook.basics.frozen import changed, frozen, replace
from inglenook.fields import Field

S = TypeVar("S")
Form = Callable[[], Iterable[Field]]  # makes an ask's fields
_SETTINGS = frozenset({"secret", "aside", "anyone", "weight", "about"})


@frozen
class Ask:
    """One kind of move open to one seat. A seat has at most one ask of each kind."""

    seat: str
    kind: str
    label: str  # the button that makes the move: "Play these cards"
    fields: tuple[Field, ...] = ()
    _: KW_ONLY
    prompt: str = ""  # the question put to the player
    help: str = ""  # the rule behind this step, for a newcomer
    secret: bool = False  # the ask or its answer is for this seat's eyes only
    aside: bool = False  # allowed, but the table is not waiting for it
    anyone: bool = False  # one answer serves all who are asked; bots leave it to people
    weight: float = 1.0  # how often the random bot takes it; 0 for quitting and corrections
    about: str = ""  # when this changes the ask is a new one, so late answers to the old fail
    id: str = ""  # set by the table

    def field(self, name: str) -> Field:
        for each in self.fields:
            if each.name == name:
                return each
        raise KeyError(name)


@frozen
class Move:
    """An answer whose fields the table has already checked against its ask."""

    seat: str
    kind: str
    fields: Answers


class _Case:
    """One way of putting a kind of ask."""

    def __init__(self, kind: str, label: str, prompt: str = "", help: str = "") -> None:
        self.kind, self._blank = kind, Ask("", kind, label, prompt=prompt, help=help)
        words = {"label": label, "prompt": prompt, "help": help}
        self._gapped = [(name, text) for name, text in words.items() if "{" in text]

    def ask(self, seat: str, fields: tuple[Field, ...], given: dict[str, Any]) -> Ask:
        changes = {"seat": seat, "fields": fields}
        for name, text in self._gapped:
            changes[name] = text.format_map(given)
        for name in given:
            if name in _SETTINGS:
                changes[name] = given[name]
        return changed(self._blank, changes)


class Offer:
    """An ask in outline. Most are never read, so its fields and words wait until it is `made`.

    It may hold the state, and so goes into no Frame.
    """

    __slots__ = "about", "aside", "ask", "case", "form", "given", "kind", "seat"

    def __init__(self, seat: str, case: _Case, form: Form, given: dict[str, Any]) -> None:
        self.seat, self.kind = seat, case.kind
        self.aside: bool = given.get("aside", False)
        self.about: str = given.get("about", "")
        self.case, self.form, self.given = case, form, given
        self.ask: Ask | None = None


class Shared(Offer):
    """The same offer to several seats. Its ask is made once, with no seat."""

    __slots__ = ("seats",)

    def __init__(
        self, seats: Sequence[str], case: _Case, form: Form, given: dict[str, Any]
    ) -> None:
        super().__init__("", case, form, given)
        self.seats = seats


Key = tuple[str, str]  # a seat and a kind of move
Offers = Iterable[Ask | Offer]


def made(offer: Ask | Offer) -> Ask:
    if not isinstance(offer, Offer):
        return offer
    if offer.ask is None:
        offer.ask = offer.case.ask(offer.seat, tuple(offer.form()), offer.given)
    return offer.ask


def with_keys(offers: Offers) -> Iterator[tuple[Key, Ask | Offer]]:
    for offer in offers:
        for seat in offer.seats if isinstance(offer, Shared) else (offer.seat,):
            yield (seat, offer.kind), offer


@frozen
class Asking(Generic[S]):
    """A game's `asks`, in two parts, so that a table can put off what nobody has asked to see."""

    in_play: Callable[[S], Offers]  # nothing when the game is over, and nothing Shared
    for_people: Callable[[S], Offers]  # until then, the asides of weight 0, such as corrections

    def __call__(self, state: S) -> tuple[Ask, ...]:
        in_play = tuple(self.in_play(state))
        offers = with_keys((*in_play, *self.for_people(state)) if in_play else ())
        return tuple([replace(made(offer), seat=seat) for (seat, _), offer in offers])


class Wording:
    """How a game puts its asks: by kind, the label and then any prompt and help.

    A case of a kind that reads differently follows a colon, as in "give:wedding".
    """

    def __init__(self, texts: Mapping[str, tuple[str, ...]]) -> None:
        self._cases = {case: _Case(case.partition(":")[0], *words) for case, words in texts.items()}

    def ask(self, seat: str, case: str, *fields: Field, **given: Any) -> Ask:
        """Other keywords than the Ask's own fill the {blanks} in its words."""
        return self._cases[case].ask(seat, fields, given)

    def offer(self, seat: str, case: str, form: Form = tuple, **given: Any) -> Offer:
        """The same, for an ask that is seldom read."""
        return Offer(seat, self._cases[case], form, given)

    def corrections(
        self, seats: Sequence[str], offered: Mapping[str, Form], **given: Any
    ) -> list[Shared]:
        """These kinds with their forms, for every seat. The table waits for none of them."""
        given = {"aside": True, "anyone": True, "weight": 0} | given
        return [Shared(seats, self._cases[kind], form, given) for kind, form in offered.items()]
