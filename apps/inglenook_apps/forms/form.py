"""The controls for one ask. A board may use the whole form, single fields or only the actions."""

from __future__ import annotations

from inglenook.fields import Field, Pick
from inglenook.markup import Content, Html, h, join
from inglenook_apps.forms import inputs
from inglenook_apps.forms.form_actions import BoundAnswer
from inglenook_apps.kit.elements import button, row


class Form(BoundAnswer):
    """Draws the controls for one ask. A board gets one from `self.form(ask)`."""

    def field(self, name: str) -> Html:
        """The default control for one field."""
        return inputs.control(self, self.ask.field(name), name, self.value(name))

    def fields(self, *, but: tuple[str, ...] = ()) -> Html:
        """The default controls for all the fields, `but` those named."""
        return join(self.field(field.name) for field in self.ask.fields if field.name not in but)

    def submit(self, label: Content = None, cls: str = "primary") -> Html:
        """The button that makes the move. Put it inside `wrap`."""
        marks = {"data_once": True, "data_main": "primary" in cls and not self.ask.aside}
        return h("button", label or self.ask.label, type="submit", cls=("button", cls), **marks)

    def wrap(self, *children: Content, cls: str = "") -> Html:
        """The `<form>`: Enter or its submit button makes the move."""
        return h(
            "form",
            *children,
            cls=("stack", cls),
            data_key=self.ask.id,
            novalidate=True,
            **self.submits(),
        )

    def prompt(self) -> Content:
        """The ask's question, if it has one."""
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
                    data_main=bool(cls) and not self.ask.aside,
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
