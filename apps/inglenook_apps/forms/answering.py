"""Keeps the drafts as players fill in forms, and makes their moves."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from inglenook.basics.phrases import counted
from inglenook.cards import is_joker, spoken
from inglenook.errors import IllegalMove
from inglenook.fields import Option, Pick, Picks, Rows
from inglenook_apps.device.answer import Answer
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import Act, Actor, act, action, bind

_RANK = "#rank"  # after a field's name, the draft's path for a card that still lacks its suit


class Answering(Actor):
    prefix = "forms"

    def __init__(self, device: Device) -> None:
        self.device = device

    @action
    def on_set(self, value: Any, form: str, path: str) -> None:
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
        found = Bindings(self.device.answer(form).ask, self.device.drafts)
        if is_joker(rank):
            found.enter(name, rank)
        else:
            found.put(**{name + _RANK: rank})

    @action
    def on_suit(self, form: str, name: str, suit: str) -> None:
        # The rank is read here, so that two quick taps count before the page has caught up.
        found = Bindings(self.device.answer(form).ask, self.device.drafts)
        if not (rank := found.rank(name)):
            raise IllegalMove("Tap the card's rank first, then its suit.")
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
        found = self.device.answer(form)
        self.device.submit(found.ask, found.filled_in(**fields))


class Bindings(Answer):
    """An answer, with the actions that change it."""

    def sets(self, values: Mapping[str, Any]) -> Act:
        """An action that changes the draft: button("Suggest", form.sets({"cards": best}))."""
        return act(Answering.on_fill, form=self.ask.id, values=dict(values))

    def covered(self, path: str) -> list[str]:
        """The typed words that a suggestion has written over, oldest first."""
        return self._drafts.covered(self.ask.id, path)

    def binds(self, path: str) -> Act:
        """For an input of your own, whose value is the field's."""
        return bind(Answering.on_set, form=self.ask.id, path=path)

    def toggles(self, name: str, item: str) -> Act:
        """An action that adds one option to a Picks field, or takes it away."""
        return act(Answering.on_toggle, form=self.ask.id, name=name, item=item)

    def picks(self, name: str) -> Picks:
        if not isinstance(field := self.ask.field(name), Picks):
            raise TypeError(f"{name} is not a Picks field")
        return field

    def rank(self, name: str) -> str:
        """The first tap of a real card that is being entered, or nothing."""
        return str(self._drafts.of(self.ask.id).get(name + _RANK, ""))

    def copy_of(self, name: str, face: str) -> Option:
        """The option for a card such as As, or X for a joker. It is barred if no copy is left."""
        chosen = self.value(name)
        copies = [each for each in self.picks(name).options if each.value.startswith(face)]
        left = [each for each in copies if each.value not in chosen]
        why = "is entered already" if copies else "is not in this deck"
        lacking = Option(face, face, barred=f"The {spoken(face)} {why}.")
        return min(left, key=lambda each: bool(each.barred), default=lacking)

    def enter(self, name: str, face: str) -> None:
        """Add a real card. Where there is room for only one, it replaces the one before."""
        most, chosen, copy = self.picks(name).most, self.value(name), self.copy_of(name, face)
        if copy.barred:
            raise IllegalMove(copy.barred)
        if most == 1:
            chosen = []
        if len(chosen) == most:
            raise IllegalMove(f"That is {counted(most, 'card')} already. Tap one to take it back.")
        self.put(**{name: [*chosen, copy.value], name + _RANK: ""})

    def plays(self, /, **fields: Any) -> Act:
        """An action that makes the move at once, with these fields over the draft."""
        return self.submits(**fields) | {"data_once": True}

    def submits(self, /, **fields: Any) -> Act:
        """The action of a <form>."""
        return act(Answering.on_play, form=self.ask.id, fields=fields)
