"""How to play, where each rule comes from, and the options in force."""

from __future__ import annotations

from typing import Any

from inglenook.basics.answers import Answers
from inglenook.fields import Field, Flag, Pick, Picks, Rows, Split
from inglenook.game import ORIGINS, Ruling
from inglenook.markup import Content, Html, h
from inglenook.messages import _, joined, layout, pgettext
from inglenook_apps.kit.elements import badge, box, data_table, note
from inglenook_apps.pages.screen_part import ScreenPart, entry


class RulesPage(ScreenPart):
    prefix = "rules"
    title = _("Rules")

    def menu(self) -> Content:
        return entry(_("Rules"), _("How to play, and the options in force"), self.opens())

    def page(self) -> Content:
        game, public = self.device.game, self.device.public
        chosen = public or game.set_up()
        options = [
            h("li", h("strong", field.label), self._value(field, chosen.options))
            for field in game.options
        ]
        rulings = [self._ruling(ruling, chosen.rulings) for ruling in game.rulings]
        return (
            [h("div", h("h3", title), h("p", words)) for title, words in game.how_to_play],
            game.content_note
            and h("p", h("strong", _("Content note."), " "), game.content_note, cls="caution"),
            options
            and box(
                _("Options in force") if public else _("Options"), h("ul", options, cls="rules")
            ),
            rulings and box(_("Each rule and its origin"), h("ul", rulings, cls="rules")),
            note(game.credit),
        )

    def _ruling(self, ruling: Ruling, values: Answers) -> Html:
        return h(
            "li",
            h("strong", ruling.label),
            " ",
            badge(ORIGINS[ruling.origin], ruling.origin),
            h("p", ruling.text),
            ruling.choice is not None and self._value(ruling.choice, values),
        )

    def _value(self, field: Field, values: Answers) -> Content:
        value = values[field.name]
        if isinstance(field, Rows):
            if field.carried and not value:
                return None
            return self.fold(field.name, field.label, lambda: _rows(field, value))
        changed = field.usual() is not None and value != field.check(field.usual())
        label = (field.label, ": ") if field in self.device.game.choices else ""
        return h("p", label, h("b", _worded(field, value)), changed and (" ", badge(_("changed"))))


def _rows(field: Rows, rows: tuple[Answers, ...]) -> Html:
    labels = [*field.row_labels, *map(str, range(len(field.row_labels) + 1, len(rows) + 1))]
    body = (
        [label, *(_worded(column, cells[column.name]) for column in field.columns)]
        for label, cells in zip(labels, rows, strict=False)
    )
    return data_table(field.label, [_("Row"), *(column.label for column in field.columns)], body)


def _worded(field: Field, value: Any) -> str:
    if isinstance(field, Flag):
        return _("yes") if value else _("no")
    if isinstance(field, Pick | Picks):
        labels = {option.value: option.label for option in field.options}
        return joined(
            ", ", (labels[each] for each in ([value] if isinstance(field, Pick) else value))
        )
    if isinstance(field, Split):
        amount = layout("{label} {n}")
        return joined(", ", (amount.format(label=s.label, n=value[s.value]) for s in field.shares))
    return (value if isinstance(value, str) else str(value)) or pgettext("no value", "none")
