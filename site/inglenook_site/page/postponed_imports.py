"""Postpone importing NumPy and Jinja until something uses them.

That keeps 1.25 MB out of the first download. Panel and Bokeh import both libraries at their top
level, but a board makes no array and renders no template. So while Panel and Bokeh are imported,
`sys.modules` holds a `Placeholder` for each library. The first use of a placeholder after that
imports the real library.
"""

import importlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from operator import setitem
from typing import Any

_READ_BY_IMPORTS = ("__all__", "__path__", "__version__")


class PostponedLibrary:
    """A library that is imported at its first use.

    `modules` are its package and the submodules that others import. `isinstance_only` names its
    classes that the importers only pass to `isinstance`, which is false until it is loaded.
    """

    def __init__(
        self,
        *modules: str,
        isinstance_only: tuple[str, ...] = (),
        on_load: Callable[[], object] = lambda: None,
    ) -> None:
        self.modules, self.on_load = modules, on_load
        self.classes = {
            name: Placeholder(self, partial(self._real_class, name)) for name in isinstance_only
        }
        self.recording = self.loaded = False
        self.assignments: list[Callable[[], object]] = []
        self.importers: set[str] = set()

    @contextmanager
    def postponed(self) -> Iterator[None]:
        """Give placeholders to the modules imported in this block, and record what they do."""
        modules: Any = sys.modules
        for name in self.modules:
            modules[name] = Placeholder(self, partial(importlib.import_module, name))
        before, self.recording = set(modules), True
        yield
        self.importers, self.recording = modules.keys() - before, False

    def load(self) -> None:
        """Import the real library, and carry out the recorded assignments."""
        if self.loaded:
            return
        placeholders = {name: sys.modules.pop(name) for name in self.modules}
        try:
            importlib.import_module(self.modules[0])
        except Exception:  # its download failed: play goes on without it, and may try again
            sys.modules.update(placeholders)
            raise
        self.loaded = True
        self.on_load()
        for assignment in self.assignments:
            assignment()

    def assign(self, setter: Callable[..., object], *arguments: object) -> None:
        """Call `setattr` or `setitem` on the real objects: at the load if recording, else now."""
        if self.recording:
            self.assignments.append(lambda: setter(*map(resolve, arguments)))
        else:
            setter(*map(resolve, arguments))

    def _real_class(self, name: str) -> Any:
        return getattr(sys.modules[self.modules[0]], name)


class Placeholder:
    """Takes the place of a postponed library's module, or of any object that comes from it.

    While the library is recording, an attribute or a call gives another placeholder. Afterwards,
    either one loads the library and is passed on to the real object, which `make` returns.
    """

    _library: PostponedLibrary
    _make: Callable[[], Any]

    def __init__(self, library: PostponedLibrary, make: Callable[[], Any]) -> None:
        vars(self).update(_library=library, _make=cache(make))

    def __getattr__(self, name: str) -> Any:
        library = self._library
        if not library.loaded:
            if name.startswith("__") and (library.recording or name not in _READ_BY_IMPORTS):
                raise AttributeError(name)  # tools that inspect every object must not load it
            if library.recording:
                return Placeholder(library, lambda: getattr(resolve(self), name))
            # Any other module, such as a host's own game, may need the real class.
            if name in library.classes and _calling_module() in library.importers:
                return library.classes[name]
        return getattr(resolve(self), name)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        def call() -> Any:
            named = {key: resolve(value) for key, value in kwargs.items()}
            return resolve(self)(*map(resolve, args), **named)

        return Placeholder(self._library, call) if self._library.recording else call()

    def __setattr__(self, name: str, value: object) -> None:
        self._library.assign(setattr, self, name, value)

    def __setitem__(self, key: object, value: object) -> None:
        self._library.assign(setitem, self, key, value)

    def __instancecheck__(self, value: object) -> bool:
        return self._library.loaded and isinstance(value, resolve(self))

    def __mro_entries__(self, bases: object) -> tuple[type, ...]:
        """A class defined while recording goes without this base, so `on_load` must remake it."""
        return () if self._library.recording else (resolve(self),)


def resolve(value: Any) -> Any:
    """Return the real object for a placeholder, loading its library. Return others unchanged."""
    if not isinstance(value, Placeholder):
        return value
    value._library.load()
    return value._make()


def _calling_module() -> str:
    return str(sys._getframe(2).f_globals.get("__name__"))
