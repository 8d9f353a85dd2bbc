"""Frozen dataclasses that are quick to define, to make and to change. A move makes many.

The standard ones set each field through a call that gets round their own `__setattr__`. These
keep their fields in slots, and are filled while they belong to a twin class that is not frozen.
"""

import dataclasses
from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def frozen(kind: type[T]) -> type[T]:
    """`@dataclass(frozen=True, slots=True)`, whose instances still have `vars`.

    Methods of the class's own are kept. Defaults are values, and there is no `__post_init__`.
    """
    kind.__doc__ = kind.__doc__ or kind.__name__  # or `dataclass` would describe another __init__
    # It compiles each method that it writes, which would slow the start in a browser.
    plain: Any = dataclasses.dataclass(frozen=True, init=False, repr=False, eq=False)(kind)
    fields = dataclasses.fields(plain)
    if hasattr(kind, "__post_init__") or any(callable(f.default_factory) for f in fields):
        raise TypeError(f"{kind.__name__} does more than set its fields, so it needs @dataclass.")
    inherited = {name for base in kind.__mro__[1:] for name in vars(base).get("__slots__", ())}
    slots = [f.name for f in fields if f.name not in inherited]
    dropped = {*_DROPPED, *(f.name for f in fields)}
    body = {name: value for name, value in vars(kind).items() if name not in dropped}
    body |= {"__slots__": slots, "__qualname__": kind.__qualname__, "__init__": _Initialiser()}
    methods = _METHODS | _comparing([f.name for f in fields if f.compare])
    slotted: type[T] = type(plain)(kind.__name__, kind.__bases__, methods | body)
    return slotted


def _values(self: Any) -> dict[str, Any]:
    return {f.name: getattr(self, f.name) for f in dataclasses.fields(self)}


def _comparing(names: list[str]) -> dict[str, Any]:
    values = attrgetter(*names or ["__class__"])

    def equal(self: object, other: object) -> object:
        return values(self) == values(other) if type(other) is type(self) else NotImplemented

    return {"__eq__": equal, "__hash__": lambda self: hash(values(self))}


def _shown(self: Any) -> str:
    shown = (f"{f.name}={getattr(self, f.name)!r}" for f in dataclasses.fields(self) if f.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _refuse(self: object, name: str, value: object = None) -> None:
    raise dataclasses.FrozenInstanceError(f"cannot change {name!r}")


def _restore(self: object, values: dict[str, Any]) -> None:
    for name, value in values.items():
        object.__setattr__(self, name, value)


_DROPPED = "__dict__", "__weakref__", "__setattr__", "__delattr__"
_METHODS: dict[str, Any] = {
    "__repr__": _shown,
    "__setattr__": _refuse,
    "__delattr__": _refuse,
    "__dict__": property(_values),
    "__getstate__": _values,
    "__setstate__": _restore,
}


class _ByClass(dict[type, Any]):
    """Made for each class when first wanted. A lookup is quicker than a cached call."""

    def __init__(self, make: Callable[[Any], object]) -> None:
        self._make = make

    def __missing__(self, kind: type) -> object:
        return self.setdefault(kind, self._make(kind))


def _thawed(kind: type) -> type:
    body = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    return type(kind)(kind.__name__, (kind,), body)


_THAWED = _ByClass(_thawed)

_INIT = """def __init__(self, {parameters}):
    _kind = _type(self)
    _become(self, _THAWED[_kind])
    {stores}
    self.__class__ = _kind"""


class _Initialiser:
    """Stands for a class's `__init__` until that is first wanted, and then compiles it."""

    def __set_name__(self, kind: Any, name: str) -> None:
        self._kind = kind

    def __get__(self, instance: object, owner: type | None = None) -> object:
        kind, fields = self._kind, dataclasses.fields(self._kind)
        defaults = {f.name: f.default for f in fields if f.default is not dataclasses.MISSING}
        written = {f: f"{f.name}={f.name}" if f.name in defaults else f.name for f in fields}
        placed = [text for f, text in written.items() if not f.kw_only]
        named = [text for f, text in written.items() if f.kw_only]
        parameters = ", ".join([*placed, "*", *named] if named else placed)
        stores = "; ".join(f"self.{f.name} = {f.name}" for f in fields)
        names = {"_type": type, "_become": vars(object)["__class__"].__set__, "_THAWED": _THAWED}
        source = _INIT.format(parameters=parameters, stores=stores)
        exec(source, names | {"__name__": kind.__module__}, defaults)
        kind.__init__ = compiled = defaults["__init__"]
        compiled.__qualname__ = f"{kind.__qualname__}.__init__"
        compiled.__annotations__ = {f.name: f.type for f in fields} | {"return": None}
        return compiled.__get__(instance, owner)


_CHANGE = """def change(old, changes):
    new = blank(thawed)
    {copies}
    try:
        for name in changes:
            setattr(new, name, changes[name])
    except AttributeError:
        return slowly(old, changes)  # which says what is wrong
    new.__class__ = kind
    return new"""


def _slowly(old: Any, changes: dict[str, Any]) -> Any:
    return dataclasses.replace(old, **changes)


def _changer(kind: Any) -> Any:
    if vars(kind).get("__setattr__") is not _refuse:
        return _slowly
    names = {"blank": object.__new__, "kind": kind, "thawed": _THAWED[kind], "slowly": _slowly}
    copies = "; ".join(f"new.{f.name} = old.{f.name}" for f in dataclasses.fields(kind))
    exec(_CHANGE.format(copies=copies), names)
    return names["change"]


_CHANGERS = _ByClass(_changer)


def changed(old: T, changes: dict[str, Any]) -> T:
    """`replace`, for changes that are in a dict already."""
    new: T = _CHANGERS[type(old)](old, changes)
    return new


if TYPE_CHECKING:  # so that mypy goes on checking each change against its field
    from dataclasses import replace as replace
else:

    def replace(old, /, **changes):
        """`dataclasses.replace`, several times as fast."""
        return _CHANGERS[type(old)](old, changes)
