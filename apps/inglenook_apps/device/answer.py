"""Reads and writes the draft answer to one ask."""

from typing import Any

from inglenook.asks import Ask
from inglenook.basics.answers import Answers, plain
from inglenook.basics.stock import find_text
from inglenook.errors import IllegalMove
from inglenook.fields import Field, Number, Pick, Picks, Rows, Split, Text, check_fields
from inglenook.messages import _
from inglenook_apps.device.drafts import Drafts


class Answer:
    """The values that a player has entered so far for one ask, with defaults for the rest."""

    def __init__(self, ask: Ask, drafts: Drafts) -> None:
        self.ask = ask
        self._drafts = drafts

    def value(self, name: str) -> Any:
        """A field's current value, unchecked, in the shape that `table.play` takes."""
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
            rows = field.current(value) if name in draft else value

            def cell(path: str, usual: Any) -> Any:
                return self.as_stock(path, draft.get(path, usual))

            return [
                {
                    c.name: cell(f"{name}/{n}/{c.name}", cells.get(c.name, c.usual()))
                    for c in field.columns
                }
                for n, cells in enumerate(rows)
            ]
        return self.as_stock(name, value)

    def as_stock(self, path: str, value: Any) -> Any:
        """The stock text that these words are, so that it follows the reader, or else `value`."""
        if type(value) is not str or not value:
            return value
        name, *rest = path.split("/")
        field = next((each for each in self.ask.fields if each.name == name), None)
        cells = []
        if isinstance(field, Rows) and rest:
            cells = [row.get(rest[-1], "") for row in field.default]
            field = next((each for each in field.columns if each.name == rest[-1]), None)
        if not isinstance(field, Text):
            return value
        return find_text(value, (field.default, *field.suggestions, *field.known, *cells)) or value

    def values(self) -> dict[str, Any]:
        return {field.name: self.value(field.name) for field in self.ask.fields}

    @property
    def typed(self) -> bool:
        """Whether the player has typed in any text field."""
        boxes = (field for field in self.ask.fields if isinstance(field, Text))
        return any(self.value(box.name).strip() not in ("", box.usual()) for box in boxes)

    def filled_in(self, /, **over: Any) -> dict[str, Any]:
        """The values. Raises IllegalMove, naming the field, if a choice or number is missing."""
        values = self.values() | over
        for field in self.ask.fields:
            _require(field, values[field.name])
        return values

    def checked(self) -> Answers | None:
        """The checked answer for a preview, or None if it is not legal yet."""
        try:
            return check_fields(self.ask.fields, self.values())
        except IllegalMove:
            return None

    def put(self, **values: Any) -> None:
        """Change the draft from an action."""
        for name, value in self._stored(values).items():
            self._drafts.put(self.ask.id, name, value)

    def replace(self, values: dict[str, Any]) -> None:
        """Start the draft afresh with these values."""
        self._drafts.replace(self.ask.id, self._stored(values))

    def _stored(self, values: dict[str, Any]) -> dict[str, Any]:
        """Stock entries are kept by id, so that a draft outlives their rewording."""
        lists = (f for f in self.ask.fields if isinstance(f, Rows) and f.name in values)
        return values | {field.name: field.stored(values[field.name]) for field in lists}


def _require(field: Field, value: Any) -> None:
    match field:
        case Number():
            _require_number(field.in_sentence, value)
        case Split():
            for share in field.shares:
                _require_number(share.label, value.get(share.value, 0))
        case Rows():
            for cells in value:
                for column in field.columns:
                    _require(column, cells.get(column.name, column.usual()))
        case Pick() if value in (None, ""):
            raise IllegalMove(_("{label}: choose one first.").format(label=field.in_sentence))


def _require_number(label: str, value: object) -> None:
    if not isinstance(value, int):
        raise IllegalMove(_("{label} needs a whole number.").format(label=label))
