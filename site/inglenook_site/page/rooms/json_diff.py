"""Diff and patch for JSON values, so that an update carries only what changed."""

from typing import Any

# A change has one of three forms:
#   [value]                                  replaces the old value
#   {key: change}                            changes members of an object
#   [items kept, {index: change}, [added]]   changes a list


def diff(old: Any, new: Any) -> Any:
    """The change that turns `old` into `new`."""
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return {key: diff(old[key], new[key]) for key in new if _differs(old[key], new[key])}
    if isinstance(old, list) and isinstance(new, list) and old and new:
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
    kept, changed, added = change
    new = old[:kept] + added
    for at, part in changed.items():
        new[int(at)] = patch(old[int(at)], part)
    return new


def _differs(old: Any, new: Any) -> bool:
    return old is not new and (type(old) is not type(new) or old != new)
