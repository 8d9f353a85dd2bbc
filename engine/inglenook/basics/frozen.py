"""Faster versions of `@dataclass(frozen=True)` and `dataclasses.replace`.

Simulations take about 1.5 times as long with the standard ones, which set each field through
`object.__setattr__`. Here an instance is filled while it belongs to a mutable subclass, and
then switches to its frozen class. As in `dataclasses`, the methods are generated with `exec`.
"""

import dataclasses
from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def frozen(kind: type[T]) -> type[T]:
    """Like `@dataclass(frozen=True, slots=True)`, but `vars` still works on instances.

    `default_factory` is not supported.
    """
    kind.__doc__ = kind.__doc__ or kind.__name__  # or `dataclass` builds one, slowly and wrongly
    # `dataclass` only lists the fields here. Compiling its methods would slow down imports.
    plain: Any = dataclasses.dataclass(frozen=True, init=False, repr=False, eq=False)(kind)
    fields = dataclasses.fields(plain)
    if any(callable(f.default_factory) for f in fields):
        raise TypeError(f"{kind.__name__} has a default_factory, so it needs @dataclass.")
    inherited = {name for base in kind.__mro__[1:] for name in vars(base).get("__slots__", ())}
    slots = [f.name for f in fields if f.name not in inherited]
    dropped = {*_DROPPED, *(f.name for f in fields)}
    body = {name: value for name, value in vars(kind).items() if name not in dropped}
    body |= {"__slots__": slots, "__qualname__": kind.__qualname__, "__init__": _LazyInit()}
    methods = _METHODS | _eq_and_hash([f.name for f in fields if f.compare])
    slotted: type[T] = type(plain)(kind.__name__, kind.__bases__, methods | body)
    return slotted


def _values(self: Any) -> dict[str, Any]:
    return {f.name: getattr(self, f.name) for f in dataclasses.fields(self)}


def _eq_and_hash(names: list[str]) -> dict[str, Any]:
    values = attrgetter(*names or ["__class__"])

    def equal(self: object, other: object) -> object:
        return values(self) == values(other) if type(other) is type(self) else NotImplemented

    return {"__eq__": equal, "__hash__": lambda self: hash(values(self))}


def _repr(self: Any) -> str:
    shown = (f"{f.name}={getattr(self, f.name)!r}" for f in dataclasses.fields(self) if f.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _refuse(self: object, name: str, value: object = None) -> None:
    raise dataclasses.FrozenInstanceError(f"cannot change {name!r}")


def _set_state(self: object, values: dict[str, Any]) -> None:
    for name, value in values.items():
        object.__setattr__(self, name, value)


_DROPPED = "__dict__", "__weakref__", "__setattr__", "__delattr__"
_METHODS: dict[str, Any] = {
    "__repr__": _repr,
    "__setattr__": _refuse,
    "__delattr__": _refuse,
    "__dict__": property(_values),
    "__getstate__": _values,
    "__setstate__": _set_state,
}


class _ClassCache(dict[type, Any]):
    """A cache with a value for each class. A dict lookup is faster than `functools.cache`."""

    def __init__(self, make: Callable[[Any], object]) -> None:
        self._make = make

    def __missing__(self, kind: type) -> object:
        return self.setdefault(kind, self._make(kind))


def _mutable_subclass(kind: type) -> type:
    """A subclass with the same slots, whose attributes can be set."""
    body = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    return type(kind)(kind.__name__, (kind,), body)


_MUTABLE = _ClassCache(_mutable_subclass)

_INIT = """def __init__(self, {parameters}):
    _kind = _type(self)
    _set_class(self, _MUTABLE[_kind])
    {stores}
    self.__class__ = _kind"""


class _LazyInit:
    """Compiles a class's `__init__` on first use, so that importing a game stays fast."""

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
        stores += "; self.__post_init__()" * hasattr(kind, "__post_init__")
        names = {
            "_type": type,
            "_set_class": vars(object)["__class__"].__set__,
            "_MUTABLE": _MUTABLE,
        }
        source = _INIT.format(parameters=parameters, stores=stores)
        exec(source, names | {"__name__": kind.__module__}, defaults)
        kind.__init__ = compiled = defaults["__init__"]
        compiled.__qualname__ = f"{kind.__qualname__}.__init__"
        compiled.__annotations__ = {f.name: f.type for f in fields} | {"return": None}
        return compiled.__get__(instance, owner)


_REPLACE = """def change(old, changes):
    new = blank(mutable)
    {copies}
    try:
        for name in changes:
            setattr(new, name, changes[name])
    except AttributeError:
        return standard(old, changes)  # raises the usual error for an unknown field
    new.__class__ = kind
    return new"""


def _standard_replace(old: Any, changes: dict[str, Any]) -> Any:
    return dataclasses.replace(old, **changes)


def _compile_replace(kind: Any) -> Any:
    """Compile the function that copies an instance of this class with some fields changed."""
    if vars(kind).get("__setattr__") is not _refuse:
        return _standard_replace
    names = {
        "blank": object.__new__,
        "kind": kind,
        "mutable": _MUTABLE[kind],
        "standard": _standard_replace,
    }
    copies = "; ".join(f"new.{f.name} = old.{f.name}" for f in dataclasses.fields(kind))
    exec(_REPLACE.format(copies=copies), names)
    return names["change"]


_REPLACERS = _ClassCache(_compile_replace)


def changed(old: T, changes: dict[str, Any]) -> T:
    """Like `replace`, but takes the changes as a dict."""
    new: T = _REPLACERS[type(old)](old, changes)
    return new


if TYPE_CHECKING:  # so that mypy goes on checking each change against its field
    from dataclasses import replace as replace
else:

    def replace(old, /, **changes):
        """`dataclasses.replace`, several times as fast."""
        return _REPLACERS[type(old)](old, changes)
