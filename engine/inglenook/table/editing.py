"""Changing the story. Each function returns new Edits, or raises IllegalMove."""

from __future__ import annotations

from collections.abc import Sequence

from inglenook.basics import limits
from inglenook.basics.edits import Edit, Edits
from inglenook.basics.frozen import replace
from inglenook.errors import IllegalMove, shown
from inglenook.fields import Pick, Text, options

_ACTION = Pick("action", "The edit", options("title", "rewrite", "hide", "show", "add"))
_TITLE = Text("text", "The title")
_WORDS = Text("text", "A paragraph", longest=limits.TEXT, long=True)


def edited(
    edits: Edits, lines: Sequence[str], action: object, paragraph: object, text: object
) -> Edits:
    """After one edit. `lines` holds the ids of the story's own lines, in order."""
    action = _ACTION.check(action)
    if action == "title":
        return replace(edits, title=_TITLE.check(text))
    if action == "add":
        return _added(edits, lines, paragraph, _WORDS.check(text))
    old = _found(edits, lines, paragraph)
    if action != "rewrite":
        new = replace(old, hidden=action == "hide")
    else:
        new = replace(old, text=_WORDS.check(text))
        if new.after is not None and not new.text:
            raise IllegalMove("Write something first, or hide the paragraph.")
    # An edit that is there already keeps its place.
    changed = {edit.paragraph: edit for edit in (*edits.paragraphs, new)}
    return replace(edits, paragraphs=tuple(e for e in changed.values() if e != Edit(e.paragraph)))


def _found(edits: Edits, lines: Sequence[str], paragraph: object) -> Edit:
    if isinstance(paragraph, str):
        edit = edits.of(str(paragraph))
        if edit.after is not None or paragraph in lines:
            return edit
    raise IllegalMove(f"The story has no paragraph {shown(paragraph)}. It may have been undone.")


def _added(edits: Edits, lines: Sequence[str], follows: object, text: str) -> Edits:
    if not text:
        raise IllegalMove("Write something first.")
    old = edits.paragraphs
    if follows is None:
        after, place = lines[-1] if lines else "", len(old)
    elif isinstance(follows, str) and not follows:
        after, place = "", 0
    elif (before := _found(edits, lines, follows)).after is None:
        after, place = before.paragraph, 0
    else:
        after, place = before.after, old.index(before) + 1
    used = {edit.paragraph for edit in old}
    name = next(name for n in range(len(old) + 1) if (name := f"a{n}") not in used)
    return replace(edits, paragraphs=(*old[:place], Edit(name, text, after=after), *old[place:]))


def within(edits: Edits, lines: Sequence[str]) -> Edits:
    """For a story cut back to these lines. Paragraphs added beyond them move up to its end."""
    there, last = {"", *lines}, lines[-1] if lines else ""
    kept = [e for e in edits.paragraphs if (e.paragraph if e.after is None else e.after) in there]
    beyond = [e for e in edits.paragraphs if e.after is not None and e.after not in there]
    return replace(edits, paragraphs=(*kept, *(replace(edit, after=last) for edit in beyond)))


def merged(edits: Edits, ahead: Edits, lines: Sequence[str]) -> Edits:
    """With the edits of undone lines, which are not among these, for a redo to bring back."""
    there = set(lines)
    undone = (e for e in ahead.paragraphs if e.after is None and e.paragraph not in there)
    return replace(edits, paragraphs=(*edits.paragraphs, *undone))


def checked(edits: Edits) -> Edits:
    """Edits from a file, held to the rules of typed text."""
    paragraphs = {e.paragraph: replace(e, text=_WORDS.check(e.text)) for e in edits.paragraphs}
    return Edits(_TITLE.check(edits.title), tuple(paragraphs.values()))
