"""Diff and patch for JSON values, so that an update carries only what changed."""

from typing import Any

# A change has one of four forms:
#   [value]                                  replaces the old value
#   {key: change}                            changes members of an object
#   [items kept, {index: change}, [added]]   changes a list in place
#   ["pick", [old index or [value], ...]]    rebuilds a list whose objects have shifted


def diff(old: Any, new: Any) -> Any:
    """The change that turns `old` into `new`."""
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return {key: diff(old[key], new[key]) for key in new if _differs(old[key], new[key])}
    if isinstance(old, list) and isinstance(new, list) and old and new:
        if picks := _picks(old, new):
            return ["pick", picks]
        pairs = enumerate(zip(old, new, strict=False))
        changed = {str(at): diff(*pair) for at, pair in pairs if _differs(*pair)}
        return [min(len(old), len(new)), changed, new[len(old) :]]
    return [new]


def patch(old: Any, change: Any) -> Any:
    """Apply a change and return the result. `old` is untouched, and shares what is unchanged."""
    if isinstance(change, dict):
        return old | {key: patch(old[key], part) for key, part in change.items()}
    if len(change) == 1:
        return change[0]
    if change[0] == "pick":
        return [old[pick] if isinstance(pick, int) else pick[0] for pick in change[1]]
    kept, changed, added = change
    new = old[:kept] + added
    for at, part in changed.items():
        new[int(at)] = patch(old[int(at)], part)
    return new


def _picks(old: list[Any], new: list[Any]) -> list[Any]:
    """`new` as indexes into `old` and [value]s, or nothing unless an object has changed place."""
    places = {repr(item): at for at, item in enumerate(old) if isinstance(item, dict)}
    picks = [places.get(repr(item), [item]) for item in new] if places else []
    moved = (at for at, pick in enumerate(picks) if isinstance(pick, int) and pick != at)
    return picks if any(old[at : at + 1] != [new[at]] for at in moved) else []


def _differs(old: Any, new: Any) -> bool:
    return old is not new and (type(old) is not type(new) or old != new)
