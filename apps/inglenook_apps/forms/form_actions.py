"""The actions behind every form: they update the drafts and submit moves."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from inglenook.cards import is_joker, spoken
from inglenook.errors import IllegalMove
from inglenook.fields import Option, Pick, Picks, Rows
from inglenook.languages import ENGLISH, current_language
from inglenook.messages import _, ngettext, pgettext
from inglenook_apps.device.answer import Answer
from inglenook_apps.device.device import Device
from inglenook_apps.device.drafts import RANK
from inglenook_apps.kit.actions import Act, HasActions, act, action, bind

_RANK_NAMES = {
    "T": "10",
    "J": pgettext("rank", "jack"),
    "Q": pgettext("rank", "queen"),
    "K": pgettext("rank", "king"),
    "A": pgettext("rank", "ace"),
    "X": pgettext("rank", "joker"),
}


def spoken_rank(rank: str) -> str:
    return _RANK_NAMES.get(rank, rank)


class FormActions(HasActions):
    """Handles what the page sends when a player changes or submits a form."""

    prefix = "forms"

    def __init__(self, device: Device, sent_first: Callable[[str], tuple[str, ...]]) -> None:
        """`sent_first` looks a move's kind up in `Board.sent_first`."""
        self.device, self._sent_first = device, sent_first

    @action
    def on_set(self, value: Any, form: str, path: str) -> None:
        if current_language() != ENGLISH:  # a box sends back the translation that it showed
            with suppress(IllegalMove):
                value = self.device.answer(form).as_stock(path, value)
        self.device.drafts.put(form, path, value)

    @action
    def on_fill(self, form: str, values: dict[str, Any]) -> None:
        self.device.drafts.fill(form, values)

    @action
    def on_toggle(self, form: str, name: str, item: str, value: bool | None = None) -> None:
        found = self.device.answer(form)
        field, chosen = found.ask.field(name), found.value(name)
        others = [each for each in chosen if each != item]
        if value is False or (value is None and item in chosen):
            found.put(**{name: others})
        else:
            single = isinstance(field, Picks) and field.most == 1
            found.put(**{name: [item] if single else [*others, item]})

    @action
    def on_rank(self, form: str, name: str, rank: str) -> None:
        found = BoundAnswer(self.device.answer(form).ask, self.device.drafts)
        if rank and is_joker(rank):
            found.enter(name, rank)
        else:
            if rank:
                found.make_room(name)
            found.put(**{name + RANK: rank})

    @action
    def on_suit(self, form: str, name: str, suit: str) -> None:
        # The rank is read here, so that two quick taps count before the page has caught up.
        found = BoundAnswer(self.device.answer(form).ask, self.device.drafts)
        found.make_room(name)
        if not (rank := found.rank(name)):
            raise IllegalMove(_("Tap the card's rank first, then its suit."))
        found.enter(name, rank + suit)

    @action
    def on_step(self, form: str, path: str, by: int, low: int, high: int) -> None:
        # Counted here, so that quick taps add up even before the page has caught up.
        name, *rest = path.split("/")
        value = self.device.answer(form).value(name)
        for key in rest:
            value = value[int(key) if isinstance(value, list) else key]
        stepped = value + by if isinstance(value, int) else low
        self.device.drafts.put(form, path, min(high, max(low, stepped)))

    @action
    def on_add_row(self, form: str, name: str) -> None:
        found = self.device.answer(form)
        if isinstance(field := found.ask.field(name), Rows):
            cells = {c.name: c.options[0].value for c in field.columns if isinstance(c, Pick)}
            cells |= {c.name: usual for c in field.columns if (usual := c.usual()) is not None}  # type: ignore[misc]
            found.put(**{name: [*found.value(name), cells]})

    @action
    def on_remove_row(self, form: str, name: str, at: int) -> None:
        found = self.device.answer(form)
        found.put(**{name: [cells for n, cells in enumerate(found.value(name)) if n != at]})

    @action
    def on_play(self, form: str, fields: dict[str, Any]) -> None:
        found = BoundAnswer(self.device.answer(form).ask, self.device.drafts)
        for field in found.ask.fields:
            found.insist_on_suit(field.name)
        values = found.filled_in(**fields)
        if first := next(self._typed(self._sent_first(found.ask.kind)), None):
            self.device.submit(first.ask, first.filled_in(), lambda: self.on_play(form, fields))
        else:
            self.device.submit(found.ask, values)

    @action
    def on_play_full(self, form: str, name: str, otherwise: str) -> None:
        """Make the move only if a field of real cards is full. `otherwise` says how to go on."""
        found = BoundAnswer(self.device.answer(form).ask, self.device.drafts)
        found.insist_on_suit(name)
        if (count := len(found.value(name))) < (most := found.picks(name).most or 0):
            short = ngettext(
                "That is {given} of {n} card. {advice}",
                "That is {given} of {n} cards. {advice}",
                most,
            )
            raise IllegalMove(short.format(given=count, n=most, advice=otherwise))
        self.on_play(form, {})

    def _typed(self, kinds: tuple[str, ...]) -> Iterator[Answer]:
        """The unsent answers of these kinds that people at this device have typed in."""
        if kinds and (hand_over := self.device.hand_over):
            for frame in map(hand_over.own, hand_over.seats):
                for ask in *frame.asks, *frame.asides:
                    if ask.kind in kinds and (answer := Answer(ask, self.device.drafts)).typed:
                        yield answer


class BoundAnswer(Answer):
    """A draft answer, with methods that make the attributes for its buttons and inputs."""

    def sets(self, values: Mapping[str, Any]) -> Act:
        """An action that changes the draft: button("Suggest", form.sets({"cards": best}))."""
        return act(FormActions.on_fill, form=self.ask.id, values=dict(values))

    def covered(self, path: str) -> list[str]:
        """The typed texts that a suggestion has overwritten, oldest first."""
        return self._drafts.covered(self.ask.id, path)

    def binds(self, path: str) -> Act:
        """The attributes that bind an input of your own to a field."""
        return bind(FormActions.on_set, form=self.ask.id, path=path)

    def toggles(self, name: str, item: str) -> Act:
        """An action that adds one option to a Picks field, or takes it away."""
        return act(FormActions.on_toggle, form=self.ask.id, name=name, item=item)

    def picks(self, name: str) -> Picks:
        if not isinstance(field := self.ask.field(name), Picks):
            raise TypeError(f"{name} is not a Picks field")
        return field

    def rank(self, name: str) -> str:
        """The first tap of a real card that is being entered, or nothing."""
        return str(self._drafts.of(self.ask.id).get(name + RANK, ""))

    def insist_on_suit(self, name: str) -> None:
        if rank := self.rank(name):
            why = _("The {rank} has no suit yet. Tap its suit, or take the {rank} back.")
            raise IllegalMove(why.format(rank=spoken_rank(rank)))

    def make_room(self, name: str) -> list[str]:
        """The real cards that stay when one more is added. A lone card is replaced."""
        most, chosen = self.picks(name).most, list(self.value(name))
        if most != 1 and len(chosen) == most:
            full = ngettext(
                "That is {n} card already. Tap one to take it back.",
                "That is {n} cards already. Tap one to take it back.",
                len(chosen),
            )
            raise IllegalMove(full.format(n=most))
        return [] if most == 1 else chosen

    def copy_of(self, name: str, face: str) -> Option:
        """The option for a card such as As, or X for a joker. It is barred if no copy is left."""
        chosen = self.value(name)
        copies = [each for each in self.picks(name).options if each.value.startswith(face)]
        left = [each for each in copies if each.value not in chosen]
        why = (
            _("The {card} is entered already.") if copies else _("The {card} is not in this deck.")
        )
        lacking = Option(face, face, barred=why.format(card=spoken(face)))
        return min(left, key=lambda each: bool(each.barred), default=lacking)

    def enter(self, name: str, face: str) -> None:
        """Add a real card."""
        if (copy := self.copy_of(name, face)).barred:
            raise IllegalMove(copy.barred)
        self.put(**{name: [*self.make_room(name), copy.value], name + RANK: ""})

    def plays(self, /, **fields: Any) -> Act:
        """An action that makes the move at once, with these fields over the draft."""
        return self.submits(**fields) | {"data_once": True}

    def submits(self, /, **fields: Any) -> Act:
        """The action of a <form>."""
        return act(FormActions.on_play, form=self.ask.id, fields=fields)
