"""An ordinary Panel widget, or a few, for each kind of field."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

import panel as pn

from inglenook.basics import limits
from inglenook.fields import Field, Flag, Number, Option, Pick, Picks, Rows, Split, Text
from inglenook.languages import current_language, translate
from inglenook.markup import h
from inglenook.messages import _, joined
from inglenook_apps.kit.language import in_this_language, widget_text
from inglenook_apps.kit.slider_names import SliderNames

F = TypeVar("F")
WIDE: dict[str, Any] = {"sizing_mode": "stretch_width"}
_WRAP = "label, .bk-input-group { white-space: normal; }"


def caption() -> pn.widgets.StaticText:
    """A widget for a line of text. A pane would ask a CDN for styles when updated."""
    return pn.widgets.StaticText(value="", margin=(0, 10), **WIDE)


def caption_html(strong: str, small: str = "", role: str | None = None) -> str:
    """A caption's value, escaped so that neither the browser nor Bokeh reads it as markup."""
    html = h("div", h("b", strong), " ", h("small", small), role=role, lang=current_language())
    return str(html).replace("$", "$<wbr>").replace("\\", "\\<wbr>")


def _arrange(layout: pn.Column, objects: list[Any]) -> None:
    if layout.objects != objects:
        layout.objects = objects


class Control(ABC, Generic[F]):
    """The widgets for one field. They are made once, and updated for each ask."""

    def __init__(self) -> None:
        self.caption = caption()
        self.layout = pn.Column(self.caption, **WIDE)

    @abstractmethod
    def fit(self, field: F) -> None:
        """Show this field's options, and keep the current answer if it is still allowed."""

    @abstractmethod
    def put(self, value: Any) -> None: ...

    @abstractmethod
    def get(self) -> Any: ...

    def renew(self, usual: Any) -> None:
        """Called when a new ask replaces one that was not answered here."""
        self.put(usual)

    def title(self, label: str, *notes: str) -> None:
        self.caption.value = caption_html(label, " ".join(map(translate, notes)))


class PickControl(Control[Pick]):
    def __init__(self) -> None:
        super().__init__()
        self._radios = pn.widgets.RadioBoxGroup(stylesheets=[_WRAP], **WIDE)
        self.layout.append(self._radios)

    def fit(self, field: Pick) -> None:
        chosen, offered = self.get(), _labelled(field.options)
        self.title(field.label, field.note)
        self._radios.param.update(label=widget_text(field.label), options=offered)
        self.put(chosen if chosen in offered.values() else field.usual())

    def put(self, value: str | None) -> None:
        self._radios.value = value

    def get(self) -> Any:
        return self._radios.value


class PicksControl(Control[Picks]):
    def __init__(self) -> None:
        super().__init__()
        self._boxes = pn.widgets.CheckBoxGroup(stylesheets=[_WRAP], **WIDE)
        self._order: list[str] = []  # as they were ticked, which a game may care about
        self._boxes.param.watch(self._ticked, "value")
        self.layout.append(self._boxes)

    def fit(self, field: Picks) -> None:
        most = len(field.options) if field.most is None else field.most
        self.title(field.label, _how_many(field.least, most), field.note)
        self._boxes.param.update(label=widget_text(field.label), options=_labelled(field.options))

    def put(self, value: Iterable[str]) -> None:
        self._order = list(value)
        self._boxes.value = list(value)

    def get(self) -> list[str]:
        return self._order

    def _ticked(self, event: Any) -> None:
        self._order = [each for each in dict.fromkeys(self._order + event.new) if each in event.new]


class NumberControl(Control[Number]):
    def __init__(self) -> None:
        super().__init__()
        # Its name is in the caption, since Bokeh may read a slider's own as mathematics and HTML.
        self.slider = pn.widgets.IntSlider(**WIDE)
        self._names = SliderNames()
        self._low = 0
        self.layout.extend([self.slider, self._names])

    def fit(self, field: Number) -> None:
        self.title(field.label, field.note)
        self._names.untitled, self._low = widget_text(field.label), field.low
        self.slider.param.update(
            start=field.low,
            end=max(field.high, field.low + 1),  # Bokeh refuses a slider of no length
            value=min(max(self.get(), field.low), field.high),
            disabled=field.low == field.high,
        )

    def put(self, value: int | None) -> None:
        self.slider.value = self._low if value is None else value

    def get(self) -> Any:
        return self.slider.value


class FlagControl(Control[Flag]):
    def __init__(self) -> None:
        super().__init__()
        # A group of one, since Bokeh's lone check box has no name for a screen reader.
        self._box = pn.widgets.CheckBoxGroup(stylesheets=[_WRAP], **WIDE)
        self.layout.insert(0, self._box)

    def fit(self, field: Flag) -> None:
        self._box.param.update(
            label=widget_text(field.label), options={widget_text(field.label): True}
        )
        self.title("", field.note)

    def put(self, value: bool) -> None:
        self._box.value = [True] if value else []

    def get(self) -> bool:
        return bool(self._box.value)


class TextControl(Control[Text]):
    def __init__(self, long: bool) -> None:
        super().__init__()
        kind = pn.widgets.TextAreaInput if long else pn.widgets.TextInput
        # Far past any limit, so that a long paste is refused in words and not cut short.
        self._box = kind(max_length=100 * limits.TEXT, **WIDE)
        self._box.link(self._box, value="value_input")
        self._given = self._shown = ""  # the text put in, which may be stock, and its translation
        self.layout.insert(0, self._box)

    def fit(self, field: Text) -> None:
        self._box.param.update(
            label=widget_text(field.label), placeholder=widget_text(field.default)
        )
        ideas = joined(" · ", field.suggestions[:3])
        self.title("", field.note, ideas and _("Ideas: {ideas}").format(ideas=ideas))

    def put(self, value: str) -> None:
        self._given = "" if widget_text(value) == self._box.placeholder else value
        self._shown = widget_text(self._given)
        self._box.param.update(value=self._shown, value_input=self._shown)

    def get(self) -> Any:
        return self._given if self._box.value_input == self._shown else self._box.value_input

    def renew(self, usual: str) -> None:
        if self.get() == self._given:
            self.put(usual)


class Fieldset(Control[Iterable[Field]]):
    """Several fields, whose value is a dict by name."""

    def __init__(self) -> None:
        super().__init__()
        self._made: dict[tuple[str, type, bool], Control[Any]] = {}
        self._shown: list[tuple[Field, Control[Any]]] = []

    def fit(self, field: Iterable[Field]) -> None:
        self._shown = [(each, self._fitted(each)) for each in field]
        _arrange(self.layout, [self.caption, *(control.layout for _, control in self._shown)])

    def put(self, value: Mapping[str, Any]) -> None:
        for field, control in self._shown:
            control.put(value.get(field.name, field.usual()))

    def get(self) -> dict[str, Any]:
        return {field.name: control.get() for field, control in self._shown}

    def renew(self, usual: Mapping[str, Any]) -> None:
        for field, control in self._shown:
            control.renew(usual.get(field.name, field.usual()))

    def _fitted(self, field: Field) -> Control[Any]:
        long = isinstance(field, Text) and field.long
        key = field.name, type(field), long
        if new := key not in self._made:
            self._made[key] = TextControl(long) if isinstance(field, Text) else _KINDS[key[1]]()
        self._made[key].fit(field)
        if new:
            self._made[key].put(field.usual())
        return self._made[key]


class SplitControl(Control[Split]):
    def __init__(self) -> None:
        super().__init__()
        self._shares = Fieldset()
        self.layout.append(self._shares.layout)

    def fit(self, field: Split) -> None:
        bound = _("Share out exactly {total}.") if field.exact else _("Share out at most {total}.")
        self.title(field.label, bound.format(total=field.total), field.note)
        self._shares.fit(Number(s.value, s.label, s.low, s.high) for s in field.shares)

    def put(self, value: Mapping[str, int]) -> None:
        self._shares.put(value)

    def get(self) -> dict[str, Any]:
        return self._shares.get()


class RowsControl(Control[Rows]):
    """Rows with a slider for their number. Extra rows are only hidden, and keep their text."""

    def __init__(self) -> None:
        super().__init__()
        self._field = Rows("", "", (), 0, 0)
        self._count = NumberControl()
        self._rows: list[Fieldset] = []
        self._count.slider.param.watch(in_this_language(lambda event: self._show_rows()), "value")

    def fit(self, field: Rows) -> None:
        self._field = field
        self.title(field.label, field.note)
        self._count.fit(Number("rows", _("How many"), field.least, field.most))
        self._count.layout.visible = field.least < field.most
        self._show_rows()

    def put(self, value: list[Mapping[str, Any]]) -> None:
        self._count.put(max(len(value), self._field.least))
        for number, row in enumerate(self._rows):
            row.put(value[number] if number < len(value) else {})

    def get(self) -> list[dict[str, Any]]:
        return [row.get() for row in self._rows[: self._count.get()]]

    def renew(self, usual: list[Mapping[str, Any]]) -> None:
        self._count.put(max(len(usual), self._count.get()))
        for row, cells in zip(self._rows, usual, strict=False):
            row.renew(cells)

    def _show_rows(self) -> None:
        count, labels = self._count.get(), dict(enumerate(self._field.row_labels))
        self._rows += [Fieldset() for _ in range(len(self._rows), count)]
        for number, row in enumerate(self._rows[:count]):
            row.fit(self._field.columns)
            row.title(labels.get(number, _("Row {n}").format(n=number + 1)))
        rows = (row.layout for row in self._rows[:count])
        _arrange(self.layout, [self.caption, self._count.layout, *rows])


_KINDS: dict[type, Callable[[], Control[Any]]] = {
    Pick: PickControl,
    Picks: PicksControl,
    Number: NumberControl,
    Flag: FlagControl,
    Split: SplitControl,
    Rows: RowsControl,
}


def _labelled(options: Iterable[Option]) -> dict[str, str]:
    """Options by unique label, as Panel needs. A barred option's label says why."""
    labelled: dict[str, str] = {}
    for option in options:
        label, note = widget_text(option.label), widget_text(option.barred or option.note)
        label = f"{label} ({note})" if note else label
        labelled[f"{label} [{option.value}]" if label in labelled else label] = option.value
    return labelled


def _how_many(least: int, most: int) -> str:
    words = _("Choose {least} to {most}.") if least else _("Choose up to {most}.")
    return (_("Choose {most}.") if least == most else words).format(least=least, most=most)
