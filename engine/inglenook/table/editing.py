"""Applies edits to the story: its title, and hidden, rewritten and added paragraphs."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence

from inglenook.basics import limits
from inglenook.basics.edits import Edit, Edits
from inglenook.basics.frozen import replace
from inglenook.errors import IllegalMove, brief
from inglenook.fields import Pick, Text, options
from inglenook.lines import Line
from inglenook.messages import _
from inglenook.table.changes import token
from inglenook.table.withdrawn import quoted_in_translation

_ACTION = Pick("action", "The edit", options("title", "rewrite", "hide", "show", "add"))
_TITLE = Text("text", _("The title"))
_WORDS = Text("text", _("A paragraph"), longest=limits.TEXT, long=True)
Swap = tuple[Edit | None, Edit | None]  # one paragraph's edit, before and after
Store = Callable[[Edits, Swap], None]  # keeps the new edits, or refuses them


class Editor:
    """Makes edits between two moves. It indexes the story once, so that each edit is cheap."""

    def __init__(self, edits: Edits, log: Sequence[Line]) -> None:
        self._told = {line.id: line.text for line in log if line.id}
        lines = list(self._told)
        self.edits, self.lines, self._moves = edits, set(lines), _last_move(lines)
        self._last = lines[-1] if lines else ""
        self._by_id = {edit.paragraph: edit for edit in edits.paragraphs}
        self._order = list(self._by_id)
        added = (number_of(e.paragraph) for e in edits.paragraphs if e.after is not None)
        self._added = max(added, default=-1)

    def edit(self, action: object, paragraph: object, text: object, store: Store) -> None:
        """Make one edit, or raise IllegalMove and change nothing."""
        action = _ACTION.check(action)
        if action == "title":
            edits = replace(self.edits, title=_TITLE.check(text))
            store(edits, (None, None))
            self.edits = edits
        elif action == "add":
            self._add(paragraph, _WORDS.check(text), store)
        elif action == "rewrite":
            old, words = self._found(paragraph), _WORDS.check(text)
            quotes = quoted_in_translation(self._told.get(old.paragraph, ""), words)
            new = replace(old, text=words, quotes=quotes)
            if new.after is not None and not new.text:
                raise IllegalMove(_("Write something first, or hide the paragraph."))
            self._change(new, store)
        else:
            self._change(replace(self._found(paragraph), hidden=action == "hide"), store)

    def _found(self, paragraph: object) -> Edit:
        if isinstance(paragraph, str):
            edit = self._by_id.get(paragraph) or Edit(str(paragraph), made=self._moves)
            if edit.after is not None or paragraph in self.lines:
                return edit
        raise IllegalMove(
            _("The story has no paragraph {id}. It may have been undone.").format(
                id=brief(paragraph)
            )
        )

    def _change(self, new: Edit, store: Store) -> None:
        old = self._by_id.get(new.paragraph)
        place = self._order.index(old.paragraph) if old else self._first_at(_place(new))
        needed = new.text or new.hidden or new.after is not None
        self._swap(place, old, new if needed else None, store)

    def _add(self, follows: object, text: str, store: Store) -> None:
        if not text:
            raise IllegalMove(_("Write something first."))
        if follows is None:
            after = self._last
            place = bisect_right(self.edits.paragraphs, (True, after), key=_place)
        elif isinstance(follows, str) and not follows:
            after, place = "", self._first_at((True, ""))
        elif (before := self._found(follows)).after is None:
            after, place = before.paragraph, self._first_at((True, before.paragraph))
        else:
            after, place = before.after, self._order.index(before.paragraph) + 1
        self._added += 1
        name = f"a{self._added}-{token()}"  # another copy of the game may reach this number too
        self._swap(place, None, Edit(name, text, after=after), store)

    def _first_at(self, place: tuple[bool, str]) -> int:
        return bisect_left(self.edits.paragraphs, place, key=_place)

    def _swap(self, place: int, old: Edit | None, new: Edit | None, store: Store) -> None:
        before, end, put = self.edits.paragraphs, place + bool(old), (new,) if new else ()
        edits = replace(self.edits, paragraphs=before[:place] + put + before[end:])
        store(edits, (old, new))
        if old:
            del self._by_id[old.paragraph]
        self._by_id |= {edit.paragraph: edit for edit in put}
        self._order[place:end] = [edit.paragraph for edit in put]
        self.edits = edits


def _place(edit: Edit) -> tuple[bool, str]:
    return (False, edit.paragraph) if edit.after is None else (True, edit.after)


def _in_order(edits: Iterable[Edit]) -> tuple[Edit, ...]:
    """Edits are kept by their place, so that copies agree whichever edit each had first."""
    return tuple(sorted(edits, key=_place))


def number_of(paragraph: str) -> int:
    """How many paragraphs had been added before the one with this id."""
    number = paragraph[1:10].partition("-")[0]
    return int(number) if number.isdecimal() else 0


def _last_move(lines: Sequence[str]) -> int:
    """The number of the last move that told one of these lines."""
    return next((int(line.partition(".")[0]) for line in reversed(lines) if "." in line), 0)


def fitted_to(edits: Edits, lines: Sequence[str]) -> Edits:
    """Fit edits to a story cut back to these `lines`. Later added paragraphs move to its end."""
    there, last = {"", *lines}, lines[-1] if lines else ""
    moves = _last_move(lines)
    kept = [
        replace(e, made=e.made and min(e.made, moves))
        for e in edits.paragraphs
        if (e.paragraph if e.after is None else e.after) in there
    ]
    beyond = [e for e in edits.paragraphs if e.after is not None and e.after not in there]
    beyond.sort(key=lambda edit: _told_at(edit.after or ""))
    return replace(edits, paragraphs=_in_order([*kept, *(replace(e, after=last) for e in beyond)]))


def _told_at(line: str) -> list[tuple[int, str]]:
    """Sorts the ids of lines, such as "9.1" and "10.0", in the order of play."""
    return [(len(number), number) for number in line.lstrip("r").split(".")]


def merged(edits: Edits, ahead: Edits, lines: set[str]) -> Edits:
    """Combine the current `edits` with those from before an undo (`ahead`), for a redo.

    Undone lines get their edits back, and added paragraphs return to their places.
    """
    places = {e.paragraph: e.after for e in ahead.paragraphs if e.after is not None}
    placed = (replace(e, after=places.get(e.paragraph, e.after)) for e in edits.paragraphs)
    undone = (e for e in ahead.paragraphs if e.after is None and e.paragraph not in lines)
    return replace(edits, paragraphs=_in_order([*placed, *undone]))


def checked(edits: Edits) -> Edits:
    """Check the text of edits from a file, as if it had been typed."""
    paragraphs = {e.paragraph: replace(e, text=_WORDS.check(e.text)) for e in edits.paragraphs}
    return Edits(_TITLE.check(edits.title), tuple(paragraphs.values()))
