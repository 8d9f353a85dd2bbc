"""One of a game's lists at set-up: the stock entries, the group's own, and pasted lines."""

import re
from typing import Any

from inglenook.asks import Ask
from inglenook.basics.answers import Answers
from inglenook.errors import IllegalMove
from inglenook.fields import Field, Flag, Number, Pick, Rows, Text, check_fields
from inglenook.languages import translate
from inglenook.messages import _, joined, ngettext, reason
from inglenook_apps.device.answer import Answer

_BULLET = re.compile(r"^[-*•] +")
_BETWEEN = re.compile(r"[|\t]")

Cells = dict[str, Any]


class HouseList:
    """Edits one list of content in the set-up drafts."""

    def __init__(self, answer: Answer, field: Rows) -> None:
        self._answer, self.field = answer, field
        self.fixed = field.least == field.most  # rows can be replaced, not added or removed
        self.rows: list[Cells] = answer.value(field.name)
        ours = field.custom_rows(map(Answers, self.rows))
        self.ours = [at for at, cells in enumerate(self.rows) if Answers(cells) in ours]

    @property
    def blank(self) -> Cells:
        columns = self.field.columns
        first: Cells = {c.name: c.options[0].value for c in columns if isinstance(c, Pick)}
        first |= {c.name: c.low for c in columns if isinstance(c, Number)}
        usual = {c.name: "" if isinstance(c, Text) else c.usual() for c in columns}
        return first | {name: value for name, value in usual.items() if value is not None}

    def drop_blanks(self) -> None:
        """Take out the entries that were added and never filled in."""
        kept = [cells for cells in self.rows if cells != self.blank]
        if self.field.least <= len(kept) < len(self.rows):
            self._put(kept)

    def add(self) -> int:
        """Add a blank entry, and return its index."""
        self._make_room(1)
        self._put([*self.rows, self.blank])
        return len(self.rows) - 1

    def remove(self, at: int) -> None:
        """Remove an entry. In a list of fixed length, the stock entry comes back instead."""
        if at < len(self.rows) and (self.fixed or len(self.rows) > self.field.least):
            stock = [cells.plain() for cells in self.field.default[at : at + 1] if self.fixed]
            self._put([*self.rows[:at], *stock, *self.rows[at + 1 :]])

    def paste(self, text: str) -> int:
        """Add an entry for each line, or raise IllegalMove and add none. Returns how many."""
        lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
        if not lines:
            raise IllegalMove(_("Paste or type some entries first, one on each line."))
        self._make_room(len(lines))
        entries = [self._read(number, line) for number, line in lines]
        if self.fixed:
            slots = (at for at in range(len(self.rows)) if at not in self.ours)
            written = dict(zip(slots, entries, strict=False))
            self._put([written.get(at, cells) for at, cells in enumerate(self.rows)])
        else:
            self._put([*self.rows, *entries])
        return len(entries)

    def _make_room(self, wanted: int) -> None:
        room = self.field.most - len(self.ours if self.fixed else self.rows)
        if wanted > room:
            full = ngettext(
                "{label}: there is room for {n} more entry, not {wanted:,}.",
                "{label}: there is room for {n} more entries, not {wanted:,}.",
                room,
            )
            raise IllegalMove(full.format(label=self.field.label, n=room, wanted=wanted))

    def _read(self, number: int, line: str) -> Cells:
        columns, where = self.field.columns, {"label": self.field.label, "line": number}
        parts = [part.strip() for part in _BETWEEN.split(_BULLET.sub("", line.strip(" ")).rstrip())]
        if len(parts) > len(columns):
            long = ngettext(
                "{label}: line {line} has {given} parts, and an entry has {n} part.",
                "{label}: line {line} has {given} parts, and an entry has {n} parts.",
                len(columns),
            )
            raise IllegalMove(long.format(**where, given=len(parts), n=len(columns)))
        given = {c.name: _cell(c, part) for c, part in zip(columns, parts, strict=False) if part}
        try:
            return check_fields(columns, self.blank | given).plain()
        except IllegalMove as error:
            why = _("{label}: line {line}. {reason}").format(**where, reason=reason(error))
            raise IllegalMove(why) from None

    def _put(self, rows: list[Cells]) -> None:
        self.rows = rows
        self._answer.put(**{self.field.name: rows})


def paste_box(field: Rows) -> Ask:
    """The form in which lines are pasted for this list."""
    parts = joined(" | ", (column.label for column in field.columns))
    how = (
        _("One entry on each line: {parts}.").format(parts=parts),
        _("All but the first part may be left out.") if field.columns[1:] else "",
        _("Each replaces the next stock entry.") if field.least == field.most else "",
    )
    lines = Text("lines", _("Paste a list"), long=True, note=joined(" ", how))
    return Ask("", "paste", "", (lines,), id=f"set-up/paste-{field.name}")


def _cell(column: Field, text: str) -> object:
    """Parse pasted text as a column's value. Bad text is returned for the column to refuse."""
    match column:
        case Number() if re.fullmatch(r"-?[0-9]{1,9}", text):
            return int(text)
        case Flag():
            return True if _reads(text, _("yes")) else False if _reads(text, _("no")) else text
        case Pick():
            return next((o.value for o in column.options if _reads(text, o.label)), text)
    return text


def _reads(text: str, label: str) -> bool:
    """Whether this text is the label, in English or in the reader's language."""
    return text.casefold() in (label.casefold(), translate(label).casefold())
