"""A game as data: a row for each move."""

from __future__ import annotations

from inglenook.drawing import story
from inglenook.drawing.rows import Rows, columns, flat
from inglenook.table.record import Record
from inglenook.table.seating import find_seat

_OWN = ("move", "seat", "name", "kind", "told")


def move_rows(record: Record) -> Rows:
    """A row for each move. Every row has every column, with None for fields that it lacks."""
    steps = [(step, step.move) for step in record.steps if step.move]
    fields = [
        {f"field_{name}" if name in _OWN else name: flat(v) for name, v in m.fields.plain().items()}
        for _, m in steps
    ]
    edits = {edit.paragraph: edit for edit in record.edits.paragraphs}
    blank = dict.fromkeys(columns(fields))
    return Rows(
        {
            "move": number,
            "seat": move.seat,
            "name": find_seat(step.seats, move.seat).name,
            "kind": move.kind,
            **(blank | given),
            "told": " ".join(line.text for line in story.with_edits(step.lines_for(None), edits)),
        }
        for number, ((step, move), given) in enumerate(zip(steps, fields, strict=True), 1)
    )
