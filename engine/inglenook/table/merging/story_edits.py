"""Combines two copies' story edits, and their lists of what to leave out."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from inglenook.basics.edits import Edit, Edits
from inglenook.basics.frozen import replace
from inglenook.table import changes, editing
from inglenook.table.changes import Changes
from inglenook.table.merging.weaving import woven
from inglenook.table.record import Record


class Edited(NamedTuple):
    """One copy's edits and counts, by the ids that their lines have in the merged game."""

    edits: Edits
    counts: Changes
    moves: int

    @classmethod
    def of(cls, record: Record, new_id: Callable[[str], str]) -> Edited:
        moved = (
            replace(edit, paragraph=new_id(edit.paragraph), after=edit.after and new_id(edit.after))
            for edit in record.edits.paragraphs
        )
        counts = changes.with_paragraphs(record.changes, new_id)
        return cls(Edits(record.edits.title, tuple(moved)), counts, len(record.steps))

    def rank(self, name: str, text: str) -> tuple[int, bool, int, str]:
        """Sorts a text after those that it replaces."""
        count = self.counts.get(name, 0)
        # A link blanks a hidden text without changing it. An old file has only its length to show.
        return count, bool(text), 0 if count else self.moves, text


def merged(ours: Edited, theirs: Edited, lines: list[str]) -> Edits:
    """Both copies' edits of a story with these lines. Of two rewrites, the later one stands."""
    sides = ours, theirs
    on = changes.switches_on(changes.combined(ours.counts, theirs.counts))
    hidden = set(on.values())
    by_id = [{edit.paragraph: edit for edit in side.edits.paragraphs} for side in sides]
    hiding = [{on[use] for use in side.counts if use in on} for side in sides]
    place = {line: number for number, line in enumerate(lines)}

    def one(paragraph: str) -> Edit:
        name, hide = f"text {paragraph}", f"hide {paragraph}"
        both = [edits.get(paragraph, Edit(paragraph)) for edits in by_id]
        ranks = [side.rank(name, edit.text) for side, edit in zip(sides, both, strict=True)]
        later = both[ranks.index(max(ranks))]
        if hide in hidden and both[0].hidden and not both[0].text and ranks[0][0] >= ranks[1][0]:
            later = both[0]  # an older copy does not bring hidden words back
        made = [
            edit.made
            for edit, hides in zip(both, hiding, strict=True)
            if edit.made is not None and (hide in hides or (edit.text and edit.text == later.text))
        ]
        # Only an undo moves an added paragraph, and only backwards.
        afters = [edit.after for edit in both if edit.after is not None]
        after = min(afters, key=lambda line: place.get(line, -1), default=None)
        return Edit(
            paragraph, later.text, hide in hidden, after, min(made, default=None), later.quotes
        )

    found = {paragraph: one(paragraph) for paragraph in by_id[0] | by_id[1]}
    kept = [edit for edit in found.values() if edit.after is None and (edit.text or edit.hidden)]
    added: dict[str, tuple[list[str], list[str]]] = {}
    for side, edits in enumerate(by_id):
        for paragraph in edits:
            if (after := found[paragraph].after) is not None:
                added.setdefault(after, ([], []))[side].append(paragraph)
    for after in added:  # a new paragraph goes straight after the one it was added to
        kept += map(found.__getitem__, woven(*added[after], rank=_newest_first))
    title = max(side.rank(changes.TITLE, side.edits.title) for side in sides)[-1]
    return editing.fitted_to(Edits(title, tuple(kept)), lines)


def topics(ours: tuple[str, ...], theirs: tuple[str, ...], counts: Changes) -> tuple[str, ...]:
    """What either copy leaves out, unless that was taken off the list since."""
    on = set(changes.switches_on(counts).values())
    kept = {words for words in (*ours, *theirs) if changes.topic(words) in on}
    whole = (each for each in (ours, theirs) if set(each) == kept)
    return min(whole, default=tuple(sorted(kept)))


def _newest_first(paragraph: str) -> tuple[int, str]:
    return -editing.number_of(paragraph), paragraph
