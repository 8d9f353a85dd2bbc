"""Decides which function, object or class in a handed-in file is its author's bot."""

from __future__ import annotations

from collections.abc import Callable
from dis import get_instructions
from functools import partial
from inspect import signature
from random import Random
from types import CodeType, FunctionType, ModuleType
from typing import Any

from inglenook.bots import playing
from inglenook.errors import IllegalMove
from inglenook.frame import Frame
from inglenook.game import Strategy
from inglenook.messages import listed
from inglenook.table.bot_types import is_bot


def find_bot(module: ModuleType) -> Strategy:
    """The bot of a file that has been run. IllegalMove says why if it has none, or several."""
    found = _candidates(module)
    if not found:
        raise IllegalMove("It has no function `move(frame, rng)`, and no object called `bot`.")
    (name, chosen), *others = found.items()
    if any(_core(each) is not _core(chosen) for _, each in others):
        raise IllegalMove(
            f"It is unclear which of {listed([f'`{name}`' for name in found])} should play. "
            "Call that one `move`, and call nothing else `move` or `bot`."
        )
    if isinstance(chosen, type):
        if not _accepts(chosen, 0):
            raise IllegalMove(f"Its class needs arguments. Add the line `bot = {name}(...)`.")
        chosen = chosen()
    play = getattr(chosen, "move", chosen)
    wants_rng = not _accepts(play, 1) if hasattr(chosen, "move") else _accepts(play, 2)
    return play if wants_rng else partial(_without_rng, play)


def _candidates(module: ModuleType) -> dict[str, Any]:
    """What might be the bot, by name. A bot of Inglenook's counts only if nothing else does."""
    names = vars(module)
    named = {name: names[name] for name in ("bot", "move") if _can_play(names.get(name))}
    if own := {name: each for name, each in named.items() if not _from_inglenook(each)}:
        return _without_helpers(own)
    defined = {
        name: each
        for name, each in names.items()
        if name[0] != "_" and _home(each) == module.__name__ and _can_play(each)
    }
    functions = {
        name: each
        for name, each in defined.items()
        if isinstance(each, FunctionType) and _accepts(each, 2)
    }
    movers = {name: each for name, each in defined.items() if _is_mover(each)}
    # An object stands for its class, which its author has already given arguments.
    made = {type(each) for each in movers.values()}
    movers = {
        n: each for n, each in movers.items() if not (isinstance(each, type) and each in made)
    }
    # A class that plays by some other method is no candidate, but its helpers are still helpers.
    classes = [each for each in names.values() if isinstance(each, type)]
    used = set().union(*(_globals_used(each) for each in classes if _home(each) == module.__name__))
    functions = {name: each for name, each in functions.items() if name not in used}
    if len(functions) > 1:  # one that calls another may be a test of it, so neither is preferred
        return functions | movers
    return _without_helpers(functions | movers) or named


def _without_helpers(found: dict[str, Any]) -> dict[str, Any]:
    """Drop each candidate that another one calls, such as a sparring partner."""
    used = set().union(*(_globals_used(each) - {name} for name, each in found.items()))
    return {name: each for name, each in found.items() if name not in used} or found


def _can_play(value: Any) -> bool:
    if isinstance(value, type):
        return _is_mover(value) and not _from_inglenook(value)
    if isinstance(value, str) or value is playing.bot or not is_bot(value):
        return False
    play = getattr(value, "move", value)
    return _accepts(play, 1) or _accepts(play, 2)


def _is_mover(value: Any) -> bool:
    """Whether it is an object, or a class of objects, with a `move` or `__call__` method."""
    kind = value if isinstance(value, type) else type(value)
    return any(isinstance(getattr(kind, name, None), FunctionType) for name in ("move", "__call__"))


def _core(value: Any) -> Any:
    """What really plays, inside a `Bot`, a `partial` or a bound method."""
    if isinstance(value, playing.Bot):
        return _core(value.plays)
    if isinstance(value, partial):
        return _core(value.func)
    return _core(value.__self__) if hasattr(value, "__func__") else value


def _home(value: Any) -> str:
    return str(getattr(value, "__module__", ""))


def _from_inglenook(value: Any) -> bool:
    core = _core(value)
    return isinstance(core, str) or _home(core).startswith("inglenook.")


def _accepts(function: Callable[..., Any], count: int) -> bool:
    try:
        signature(function).bind(*[None] * count)
    except (TypeError, ValueError):
        return False
    return True


def _globals_used(value: Any) -> set[str]:
    """The global names that a function, or the methods of a class or an object, read."""
    inner: list[Any]
    value = _core(value)
    if isinstance(value, FunctionType):
        value = value.__code__
    if isinstance(value, CodeType):
        read = {each.argval for each in get_instructions(value) if each.opname == "LOAD_GLOBAL"}
        inner = [each for each in value.co_consts if isinstance(each, CodeType)]
    else:
        kind = value if isinstance(value, type) else type(value)
        read, inner = set(), [each for each in vars(kind).values() if type(each) is FunctionType]
    return read.union(*map(_globals_used, inner))


def _without_rng(play: Callable[[Frame[Any]], Any], frame: Frame[Any], rng: Random) -> Any:
    return play(frame)
