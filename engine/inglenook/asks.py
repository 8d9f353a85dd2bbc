"""The moves that a seat may make now (asks), and the move that it makes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY
from typing import Any, Generic, TypeVar

from inglenook.basics.answers import Answers
from inglenook.basics.frozen import changed, frozen, replace
from inglenook.fields import Field

S = TypeVar("S")
LazyFields = Callable[[], Iterable[Field]]  # builds an ask's fields
_SETTINGS = frozenset({"secret", "aside", "anyone", "weight", "about"})


@frozen
class Ask:
    """One kind of move that one seat may make, and the fields that it must fill in.

    A seat has at most one ask of each kind.

    Args:
        seat: The id of the seat that is asked, such as "p1".
        kind: A word for the move, which comes back as `move.kind`. Saves hold it. The table keeps
            "narrate" and "end_early" for itself.
        label: The words on the button that makes the move, such as "Play these cards".
        fields: What the player fills in.
        prompt: The question that is put to the player.
        help: The rule behind this step, for the Help drawer.
        secret: Whether the ask or its answer is for this seat alone. A shared device is then handed
            to that player first. Other asks are answered in front of everyone.
        aside: Whether the move is only allowed, and the table does not wait for it.
        anyone: Whether one answer serves for all the seats that are asked. Bots leave it to people.
        weight: How often the random bot chooses it. An aside of weight 0 is a correction: no bot
            takes it, and it is offered in the menu.
        about: What it is about, such as the round. When this changes, a late answer is refused.
        id: Set by the table.
    """

    seat: str
    kind: str
    label: str
    fields: tuple[Field, ...] = ()
    _: KW_ONLY
    prompt: str = ""
    help: str = ""
    secret: bool = False
    aside: bool = False
    anyone: bool = False
    weight: float = 1.0
    about: str = ""
    id: str = ""

    def field(self, name: str) -> Field:
        """The field with this name, or KeyError."""
        for each in self.fields:
            if each.name == name:
                return each
        raise KeyError(name)


@frozen
class Move:
    """An answer whose fields the table has already checked against its ask.

    Attributes:
        seat: The id of the seat that moved.
        kind: The ask's kind.
        fields: The value of each field by its name, as in `move.fields["card"]`.
    """

    seat: str
    kind: str
    fields: Answers


def _slots(text: str) -> list[str]:
    return re.findall(r"\{(\w+)", text)


class _AskText:
    """The label, prompt and help of one kind of ask, which may have {blanks} to fill."""

    def __init__(self, kind: str, label: str, prompt: str = "", help: str = "") -> None:
        self.kind, self._blank = kind, Ask("", kind, label, prompt=prompt, help=help)
        words = {"label": label, "prompt": prompt, "help": help}
        self._templates = [
            (name, text, _slots(text)) for name, text in words.items() if "{" in text
        ]

    def ask(self, seat: str, fields: tuple[Field, ...], given: dict[str, Any]) -> Ask:
        changes = {"seat": seat, "fields": fields}
        for name, text, slots in self._templates:
            changes[name] = text.format(**{slot: given[slot] for slot in slots})
        for name in given:
            if name in _SETTINGS:
                changes[name] = given[name]
        return changed(self._blank, changes)


class LazyAsk:
    """An ask whose fields and text are built only if they are read.

    Loading Hounds takes a quarter longer without it. It can reach the whole state, so only the
    built-in bots are ever given one.
    """

    __slots__ = "about", "aside", "ask", "case", "form", "given", "kind", "seat"
    id = ""  # a Frame's asks get theirs from the table

    def __init__(self, seat: str, case: _AskText, form: LazyFields, given: dict[str, Any]) -> None:
        self.seat, self.kind = seat, case.kind
        self.aside: bool = given.get("aside", False)
        self.about: str = given.get("about", "")
        self.case, self.form, self.given = case, form, given
        self.ask: Ask | None = None

    # A built-in bot weighs all its asks, and reads the fields of the one that it chooses.
    @property
    def weight(self) -> float:
        weight: float = self.given.get("weight", 1.0)
        return weight

    @property
    def fields(self) -> tuple[Field, ...]:
        return built(self).fields

    def field(self, name: str) -> Field:
        return built(self).field(name)


class SharedAsk(LazyAsk):
    """A lazy ask that several seats share, so that it is built only once."""

    __slots__ = ("seats",)

    def __init__(
        self, seats: Sequence[str], case: _AskText, form: LazyFields, given: dict[str, Any]
    ) -> None:
        super().__init__("", case, form, given)
        self.seats = seats


Key = tuple[str, str]  # a seat and a kind of move
Asks = Iterable[Ask | LazyAsk]


def built(each: Ask | LazyAsk) -> Ask:
    """The Ask itself, which a lazy ask builds on first use."""
    if not isinstance(each, LazyAsk):
        return each
    if each.ask is None:
        each.ask = each.case.ask(each.seat, tuple(each.form()), each.given)
    return each.ask


def with_keys(asks: Asks) -> Iterator[tuple[Key, Ask | LazyAsk]]:
    """Each ask with its (seat, kind). A shared ask appears once for each of its seats."""
    for each in asks:
        for seat in each.seats if isinstance(each, SharedAsk) else (each.seat,):
            yield (seat, each.kind), each


@frozen
class SplitAsks(Generic[S]):
    """A game's `asks` in two parts, so that a table can skip the part that bots never use.

    Simulations take over half as long again when both parts are built after every move.
    """

    in_play: Callable[[S], Asks]  # empty once the game is over; never a shared ask
    for_people: Callable[[S], Asks]  # the asides of weight 0, such as corrections

    def __call__(self, state: S) -> tuple[Ask, ...]:
        in_play = tuple(self.in_play(state))
        keyed = with_keys((*in_play, *self.for_people(state)) if in_play else ())
        return tuple([replace(built(each), seat=seat) for (seat, _), each in keyed])


class Wording:
    """The text of a game's asks, from which it builds them.

    `texts` maps each kind to its label, and then optionally its prompt and help. A second
    wording of one kind is keyed with a colon, as in "give:wedding". Such a key is a `case`.
    """

    def __init__(self, texts: Mapping[str, tuple[str, ...]]) -> None:
        self._cases = {
            case: _AskText(case.partition(":")[0], *words) for case, words in texts.items()
        }

    @property
    def kinds(self) -> set[str]:
        """Every kind of move that it has words for."""
        return {case.kind for case in self._cases.values()}

    def ask(self, seat: str, case: str, *fields: Field, **given: Any) -> Ask:
        """An ask for this seat. `given` sets the Ask's attributes and fills its text's {blanks}."""
        return self._cases[case].ask(seat, fields, given)

    def lazy_ask(self, seat: str, case: str, form: LazyFields = tuple, **given: Any) -> LazyAsk:
        """Like `ask`, but `form` is called for the fields only if the ask is read."""
        return LazyAsk(seat, self._cases[case], form, given)

    def corrections(
        self, seats: Sequence[str], offered: Mapping[str, LazyFields], **given: Any
    ) -> list[SharedAsk]:
        """Asides that any of these seats may take and no bot does, from a form for each kind."""
        given = {"aside": True, "anyone": True, "weight": 0} | given
        return [SharedAsk(seats, self._cases[kind], form, given) for kind, form in offered.items()]
