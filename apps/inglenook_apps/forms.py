"""The controls for one ask. A board may use the whole form, single fields or only the actions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from inglenook.answers import Answers, plain
from inglenook.asks import Ask
from inglenook.errors import IllegalMove
from inglenook.fields import Field, Pick, Picks, Rows, Split, check_fields
from inglenook.markup import Content, Html, h, join
from inglenook_apps import inputs
from inglenook_apps.controls import Act, act, button, row
from inglenook_apps.drafts import Drafts


class Form:
    def __init__(self, ask: Ask, drafts: Drafts) -> None:
        self.ask = ask
        self._drafts = drafts

    def value(self, name: str) -> Any:
        """A field as it stands, unchecked, in the shape that `table.play` takes."""
        field, draft = self.ask.field(name), self._drafts.of(self.ask.id)
        value = draft.get(name, plain(field.usual()))
        if isinstance(field, Pick | Picks):
            # An undo can bring an ask back with other options than its draft was made for.
            offered = {option.value for option in field.options if not option.barred}
            if isinstance(field, Picks):
                return [item for item in value if item in offered]
            return value if value in offered else field.usual()
        if isinstance(field, Split):
            return {
                share.value: draft.get(f"{name}/{share.value}", value.get(share.value, share.low))
                for share in field.shares
            }
        if isinstance(field, Rows):
            return [
                {
                    column.name: draft.get(
                        f"{name}/{n}/{column.name}", cells.get(column.name, column.usual())
                    )
                    for column in field.columns
                }
                for n, cells in enumerate(value)
            ]
        return value

    def values(self) -> dict[str, Any]:
        return {field.name: self.value(field.name) for field in self.ask.fields}

    def checked(self) -> Answers | None:
        """The whole answer if it is legal as it stands, for a preview."""
        try:
            return check_fields(self.ask.fields, self.values())
        except IllegalMove:
            return None

    def put(self, **values: Any) -> None:
        """Change the draft from a handler."""
        for name, value in values.items():
            self._drafts.put(self.ask.id, name, value)

    def sets(self, values: Mapping[str, Any]) -> Act:
        """An action that changes the draft: button("Suggest", form.sets({"cards": best}))."""
        return act("forms.fill", form=self.ask.id, values=dict(values))

    def binds(self, path: str) -> Act:
        """For an input of your own, whose value is the field's."""
        return act("forms.set", form=self.ask.id, path=path)

    def toggles(self, name: str, item: str) -> Act:
        """An action that adds one option to a Picks field, or takes it away."""
        return act("forms.toggle", form=self.ask.id, name=name, item=item)

    def plays(self, /, **fields: Any) -> Act:
        """An action that makes the move at once, with these fields over the draft."""
        return act("forms.play", form=self.ask.id, fields=fields) | {"data_once": True}

    def field(self, name: str) -> Html:
        """The default control for one field."""
        return inputs.control(self, self.ask.field(name), name, self.value(name))

    def fields(self, *, but: tuple[str, ...] = ()) -> Html:
        return join(self.field(field.name) for field in self.ask.fields if field.name not in but)

    def submit(self, label: Content = None, cls: str = "primary") -> Html:
        """The button that makes the move. Put it inside `wrap`."""
        return h(
            "button", label or self.ask.label, type="submit", cls=("button", cls), data_once=True
        )

    def wrap(self, *children: Content, cls: str = "") -> Html:
        """The <form>: Enter or its submit button makes the move."""
        play = act("forms.play", form=self.ask.id, fields={})
        return h(
            "form", *children, cls=("stack", cls), data_key=self.ask.id, novalidate=True, **play
        )

    def prompt(self) -> Content:
        return self.ask.prompt and h("p", self.ask.prompt, cls="prompt")

    def whole(self, cls: str = "primary") -> Html:
        """The default form. A lone short Pick becomes a row of buttons: one tap, one move."""
        if lone := _lone_pick(self.ask.fields):
            choices = (
                button(
                    inputs.option_label(option),
                    self.plays(**{lone.name: option.value}),
                    "choice",
                    aria_disabled=bool(option.barred) or None,
                )
                for option in lone.options
            )
            title = self.prompt() or h("p", self.ask.label, cls="prompt")
            return self.wrap(title, row(choices, cls="choices"))
        return self.wrap(self.prompt(), self.fields(), row(self.submit(cls=cls)))


def _lone_pick(fields: tuple[Field, ...]) -> Pick | None:
    if len(fields) == 1 and isinstance(pick := fields[0], Pick):
        return pick if len(pick.options) <= inputs.FEW else None
    return None
