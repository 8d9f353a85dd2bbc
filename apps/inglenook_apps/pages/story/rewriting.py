"""Turns the rewrite of a whole paragraph into edits of the lines that it is made of."""

from collections.abc import Sequence

from inglenook_apps.device.story_drafts import Part

Change = tuple[str, str, str]  # the arguments of `Table.edit_story`


def changes(parts: Sequence[Part], text: str) -> list[Change]:
    """The edits that make these lines read as `text`.

    Unchanged lines at either end are left alone. The first of the others takes the new words,
    and the rest are hidden.
    """
    if text.strip() and text == " ".join(part.original for part in parts):
        return [("rewrite", part.id, "") for part in parts]
    left, words = list(parts), text.strip()
    while len(left) > 1 and f"{words} ".startswith(f"{left[0].text} "):
        words = words.removeprefix(left.pop(0).text).lstrip()
    while len(left) > 1 and f" {words}".endswith(f" {left[-1].text}"):
        words = words.removesuffix(left.pop().text).rstrip()
    first, *rest = left
    own = ("rewrite", first.id, "" if words == first.original else words)
    return [own if words else ("hide", first.id, ""), *(("hide", part.id, "") for part in rest)]
