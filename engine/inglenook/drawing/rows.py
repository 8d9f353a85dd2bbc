"""Tables of results that a notebook can show without pandas."""

from __future__ import annotations

import io
import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex, overload

from inglenook.markup import Html, bdi, h

Row = dict[str, Any]
_DRAWN = 30  # rows
_WIDEST = 160  # letters in a cell
_TALLY = "Showing {:,} of {:,} rows."
# A formula, a number, a date or a truth value, in the eyes of a spreadsheet.
_NOT_TEXT = r"(?i)\s*[=+\-@]|[\t\r]|[.$(]?\d[\d\s.,:/%e+)-]*$|(true|false)$"
# A spreadsheet that splits on semicolons or tabs ignores our quotes, and starts a cell at each.
_BEFORE_INNER_FORMULA = r'[;\t\r\n](?=[ "]*[=+\-@])'


class Rows(list[Row]):
    """A list of dicts. A notebook shows it as a table, and `pandas.DataFrame` accepts it."""

    @overload
    def __getitem__(self, at: SupportsIndex) -> Row: ...
    @overload
    def __getitem__(self, at: slice) -> Rows: ...
    def __getitem__(self, at: SupportsIndex | slice) -> Row | Rows:
        if isinstance(at, slice):
            return Rows(super().__getitem__(at))
        return super().__getitem__(at)

    def to_csv(self) -> str:
        """As CSV. An apostrophe guards any text that a spreadsheet would not keep as text."""
        import csv  # late, as no game needs it

        writer, names = csv.writer(text := io.StringIO()), columns(self)
        writer.writerow(map(_guarded, names))
        writer.writerows([_guarded(row.get(name)) for name in names] for row in self)
        return text.getvalue()

    def _repr_html_(self) -> Html:
        if not self:
            return h("p", "No rows.")
        names, drawn = [name for name in columns(self) if name != "link"], self[:_DRAWN]
        table = draw_table(names, ([row.get(name) for name in names] for row in drawn))
        return h("div", table, len(self) > _DRAWN and h("p", _TALLY.format(_DRAWN, len(self))))


def columns(rows: Iterable[Row]) -> list[str]:
    """Every key of these rows, in order of first appearance."""
    return list(dict.fromkeys(name for row in rows for name in row))


def flat(value: Any) -> Any:
    """The value as one cell: lists and dicts become JSON."""
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


def cell_text(value: object) -> str:
    """A cell as short text, with floats rounded to two places."""
    text = f"{value:z.2f}" if isinstance(value, float) else "" if value is None else str(value)
    return text if len(text) <= _WIDEST else f"{text[: _WIDEST - 1]}…"


def draw_table(head: Sequence[str], body: Iterable[Iterable[object]]) -> Html:
    """An HTML table with these column headings and rows of cells."""
    heads = h("tr", (h("th", bdi(name), scope="col") for name in head))
    lines = (h("tr", (h("td", bdi(cell_text(cell))) for cell in cells)) for cells in body)
    table = h("table", h("thead", heads), h("tbody", lines), style="table-layout:auto")
    return h("div", table, style="overflow-x:auto", tabindex=0)


def _guarded(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = re.sub(_BEFORE_INNER_FORMULA, r"\g<0>'", cell)
    return f"'{text}" if re.match(_NOT_TEXT, cell) else text
