"""Tells how each of two copies of a game goes on from where they part, in public lines only."""

from __future__ import annotations

from inglenook.drawing import story
from inglenook.drawing.direction import rtl_names
from inglenook.lines import Line
from inglenook.markup import Content, h
from inglenook.messages import _, layout, ngettext
from inglenook.table import Table
from inglenook.table.merging.forks import has_undone, outcomes
from inglenook_apps.kit.elements import note
from inglenook_apps.pages.play.what_happened import log_line

_SHOWN = 4  # moves; the first are where the two differ


def continuations(table: Table, other: Table) -> tuple[int, Content, Content]:
    """How many moves the copies share, and what comes next in ours and in theirs."""
    common, ours, theirs = outcomes(table, other)  # both have whatever either has hidden
    later = h("p", _("Here the other copy's moves were taken back, or decided against."))
    return (
        common,
        (has_undone(table, other, common) and later, _told(ours, common)),
        (has_undone(other, table, common) and later, _told(theirs, common)),
    )


def _told(table: Table, common: int) -> Content:
    if table.move_count == common:
        return note(_("It has no further moves."))
    last = min(table.move_count, common + _SHOWN)
    lines = [line for at in range(common + 1, last + 1) for line in public_lines(table, at)]
    names, more = rtl_names(table.frame()), table.move_count - last
    return (
        h("ul", (log_line(line, n, names) for n, line in enumerate(lines)), cls="tale"),
        more > 0
        and note(ngettext("And {n} more move.", "And {n} more moves.", more).format(n=more)),
    )


def public_lines(table: Table, at: int) -> list[Line]:
    """What everyone may know of a move: its story, or else its arithmetic, or else who made it."""
    record = table.shared
    step, edits = record.steps[at], {edit.paragraph: edit for edit in record.edits.paragraphs}
    lines = story.with_edits(step.lines_for(None), edits)
    if lines or not step.move:
        return [line for line in lines if line.style != "detail"] or lines
    frame = table.frame(step.move.seat, at - 1)
    ask, name = frame.ask(step.move.kind), frame.name(step.move.seat)
    if ask and not ask.secret:
        return [Line(layout("{name}: {move}").format(name=name, move=ask.label), "table")]
    return [Line(_("{name} made a secret choice.").format(name=name), "table")]
