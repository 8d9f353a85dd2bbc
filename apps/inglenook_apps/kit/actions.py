"""Links controls on the page to Python methods. mypy checks each name and argument."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec

P = ParamSpec("P")
Act = dict[str, Any]  # attributes: h("g", **act(...))
_compact = json.JSONEncoder(separators=(",", ":")).encode


@dataclass(slots=True)
class Action(Generic[P]):
    """A method that the page may call. Pass it to `act` or `bind` to make a control."""

    run: Callable[..., None]
    name: str
    parameters: tuple[str, ...]

    def __get__(self, actor: object, owner: type[HasActions]) -> Action[P]:
        return Action(partial(self.run, actor), f"{owner.prefix}.{self.name}", self.parameters)

    def __call__(self, /, *args: P.args, **arguments: P.kwargs) -> None:
        self.run(*args, **arguments)


def action(method: Callable[Concatenate[Any, P], None]) -> Action[P]:
    """A decorator that lets the page call a method, which may change the board's attributes.

    An IllegalMove, BadSetup or BadSave is shown to the player.
    """
    code = method.__code__
    return Action(method, code.co_name.removeprefix("on_"), code.co_varnames[1 : code.co_argcount])


def act(does: Action[P], /, *values: P.args, **named: P.kwargs) -> Act:
    """The attributes that make a button call an action: `act(self.on_flip, card="Qh")`."""
    return _sends(does.name, dict(zip(does.parameters, values, strict=False), **named))


def bind(does: Action[Concatenate[Any, P]], /, *values: P.args, **named: P.kwargs) -> Act:
    """The attributes that make an input call this action, with its new `value` first."""
    return _sends(does.name, dict(zip(does.parameters[1:], values, strict=False), **named))


def _sends(name: str, arguments: dict[str, object]) -> Act:
    return {"data_act": _compact([name, arguments])}


class HasActions:
    """The base of every class with `@action` methods. The page calls them as `prefix.name`."""

    prefix: ClassVar[str]
    actions: ClassVar[dict[str, Callable[..., None]]] = {}

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        own = (each for each in vars(cls).values() if isinstance(each, Action))
        cls.actions = cls.actions | {each.name: each.run for each in own}
