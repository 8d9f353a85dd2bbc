"""Import a library only when something uses it.

Panel and Bokeh import NumPy and Jinja at once, but a board makes no array and renders no template.
They get a stand-in, which notes what they do to it while they are imported. Its first use after
that imports the real library, and does those things.
"""

import importlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from operator import setitem
from typing import Any

_FOR_IMPORTS = ("__all__", "__path__", "__version__")


class Library:
    """`checked` names the classes that are given to `isinstance`, which needs no import."""

    def __init__(self, *modules: str, arrived: Callable[[], object], checked: tuple[str, ...] = ()):
        self.modules, self.arrived = modules, arrived
        self.classes = {name: StandIn(self, partial(self._find, name)) for name in checked}
        self.noting = self.here = False
        self.changes: list[Callable[[], object]] = []
        self.importers: set[str] = set()

    @contextmanager
    def postponed(self) -> Iterator[None]:
        modules: Any = sys.modules
        for name in self.modules:
            modules[name] = StandIn(self, partial(importlib.import_module, name))
        before, self.noting = set(modules), True
        yield
        self.importers, self.noting = modules.keys() - before, False

    def arrive(self) -> None:
        if self.here:
            return
        stand_ins = {name: sys.modules.pop(name) for name in self.modules}
        try:
            importlib.import_module(self.modules[0])
        except Exception:  # its download failed: play goes on without it, and may try again
            sys.modules.update(stand_ins)
            raise
        self.here = True
        self.arrived()
        for change in self.changes:
            change()

    def change(self, do: Callable[..., object], *values: object) -> None:
        if self.noting:
            self.changes.append(lambda: do(*map(real, values)))
        else:
            do(*map(real, values))

    def _find(self, name: str) -> Any:
        return getattr(sys.modules[self.modules[0]], name)


class StandIn:
    """For a module, a name in it, or what a call gives."""

    _library: Library
    _make: Callable[[], Any]

    def __init__(self, library: Library, make: Callable[[], Any]) -> None:
        vars(self).update(_library=library, _make=cache(make))

    def __getattr__(self, name: str) -> Any:
        library = self._library
        if not library.here:
            if name.startswith("__") and (library.noting or name not in _FOR_IMPORTS):
                raise AttributeError(name)  # tools that look at every object must not wake it
            if library.noting:
                return StandIn(library, lambda: getattr(real(self), name))
            # Other modules may want more of a class than to check for it.
            if name in library.classes and _caller() in library.importers:
                return library.classes[name]
        return getattr(real(self), name)

    def __call__(self, *args: Any, **named: Any) -> Any:
        def call() -> Any:
            return real(self)(*map(real, args), **{key: real(each) for key, each in named.items()})

        return StandIn(self._library, call) if self._library.noting else call()

    def __setattr__(self, name: str, value: object) -> None:
        self._library.change(setattr, self, name, value)

    def __setitem__(self, key: object, value: object) -> None:
        self._library.change(setitem, self, key, value)

    def __instancecheck__(self, value: object) -> bool:
        return self._library.here and isinstance(value, real(self))

    def __mro_entries__(self, bases: object) -> tuple[type, ...]:
        return () if self._library.noting else (real(self),)


def real(value: Any) -> Any:
    if not isinstance(value, StandIn):
        return value
    value._library.arrive()
    return value._make()


def _caller() -> str:
    return str(sys._getframe(2).f_globals.get("__name__"))
