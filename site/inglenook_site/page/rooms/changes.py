"""The difference between two JSON values, so that an update is as small as the move it reports."""

from typing import Any

# A change is [new value]; or {key: change}, for an object; or [how many items are kept,
# {index: change}, [items added]], for a list.


def between(old: Any, new: Any) -> Any:
    """The change that turns `old` into `new`."""
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return {key: between(old[key], new[key]) for key in new if _differs(old[key], new[key])}
    if isinstance(old, list) and isinstance(new, list) and old and new:
        pairs = enumerate(zip(old, new, strict=False))
        changed = {str(at): between(*pair) for at, pair in pairs if _differs(*pair)}
        return [min(len(old), len(new)), changed, new[len(old) :]]
    return [new]


def applied(old: Any, change: Any) -> Any:
    """A new value. Whatever has not changed is shared with `old`."""
    if isinstance(change, dict):
        return old | {key: applied(old[key], part) for key, part in change.items()}
    if len(change) == 1:
        return change[0]
    kept, changed, added = change
    new = old[:kept] + added
    for at, part in changed.items():
        new[int(at)] = applied(old[int(at)], part)
    return new


def _differs(old: Any, new: Any) -> bool:
    return old is not new and (type(old) is not type(new) or old != new)
