"""A sentence of advice for the errors that people most often make in a game's code."""

import inspect
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import FrozenInstanceError
from difflib import get_close_matches
from types import FrameType

ONE_NEEDS_A_COMMA = "A tuple of one needs a comma, as in (one,)."
_NEW_STATE = "A state never changes. Make a new one, as in replace(state, turn=1)."
_NEW_TUPLE = "A tuple never changes. Make a new one, as in (*old, new)."
_PARTS = "(Ask|Line|Drawn|Pick|Picks|Number|Split|Text|Flag|Rows|Ruling|Tip)"
_BY_MESSAGE = {
    r"'tuple' object (has no attribute '(append|remove|pop|extend)'|does not support)": _NEW_TUPLE,
    r"'Answers' object does not support": "Make a new mapping, as in Answers({**old, key: new}).",
    rf"'{_PARTS}' object is not iterable|must be an iterable, not {_PARTS}": ONE_NEEDS_A_COMMA,
    r"'str' object has no attribute 'choice'": "Each of `rulings` is a Ruling.",
    r"cannot draw \d+ of \d+ cards": "Add cards, deal fewer, or lower the game's `most`.",
    r"'Answers' object has no attribute": 'Read a field by its name, as in move.fields["name"].',
    r"'dict' object has no attribute": 'Read a dict by its key, as in view["name"].',
    r"cannot unpack non-iterable NoneType": "Does a function lack its return?",
}
_MAPPINGS = ("view", "fields", "options", "rulings")


def hint_for(error: BaseException, call: FrameType | None) -> str:
    """Advice on an error, given the user's last call that was running. It may be blank."""
    message = str(error)
    if isinstance(error, FrozenInstanceError):
        return _NEW_STATE
    for pattern, hint in _BY_MESSAGE.items():
        if re.search(pattern, message):
            return hint
    if call is None:
        return ""
    if isinstance(error, NameError):
        names = *call.f_locals, *call.f_globals, *call.f_builtins
        return _import_for(error.name or "") or _nearest(error.name, names)
    if isinstance(error, AttributeError):
        return _nearest(error.name, dir(error.obj))
    if isinstance(error, KeyError) and error.args:
        advice = "No key here, and no value for a {slot} in a text, has that name."
        return _nearest(error.args[0], _keys_in(call)) or advice
    if isinstance(error, ImportError) and (
        found := re.match(r"cannot import name '(\w+)", message)
    ):
        return _import_for(found[1]) or _nearest(found[1], dir(sys.modules.get(error.name or "")))
    if found := re.match(r"(\w+)\S* got an unexpected keyword argument '(\w+)'$", message):
        with suppress(KeyError, TypeError, ValueError):
            return _nearest(found[2], inspect.signature(call.f_globals[found[1]]).parameters)
    return ""


def _nearest(wrong: object, names: Iterable[object]) -> str:
    known = {name for name in names if isinstance(name, str) and name[:1] != "_"} - {wrong}
    close = get_close_matches(wrong, known, 1) if isinstance(wrong, str) else []
    return f"Did you mean {close[0]!r}?" if close else ""


def _keys_in(call: FrameType) -> list[object]:
    """The keys of the mappings that a function had at hand."""
    values = list(call.f_locals.values())
    values += [getattr(value, name, None) for value in values for name in _MAPPINGS]
    return [key for value in values if isinstance(value, Mapping) for key in value]


def _import_for(name: str) -> str:
    """The import that gives one of the names that a game is written with."""
    from inglenook import asks, chance, errors, fields, game, lines, lists, messages, narrator

    if name in ("dataclass", "replace"):
        return f"It comes from: from dataclasses import {name}"
    if name == "_":
        return "It comes from: from inglenook.messages import _"
    for module in asks, chance, errors, fields, game, lines, lists, messages, narrator:
        is_its_own = getattr(getattr(module, name, None), "__module__", "") == module.__name__
        if (is_its_own or (module, name) == (fields, "Stock")) and name != "options":
            return f"It comes from: from {module.__name__} import {name}"
    return ""
