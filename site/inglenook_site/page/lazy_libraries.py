"""Import the big libraries a name at a time.

`import panel` runs `panel/__init__.py`, which imports every widget, pane and template; Bokeh and
NumPy do the like. A deferred package starts empty. A name asked of it comes from the module that
defines it, and a name with no known home runs the package's real `__init__`.
"""

import importlib
import json
import sys
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from inglenook_site.page.python_version import LIBRARY

# package -> name -> the module that holds it; written by builder/libraries.py
HOMES = Path(LIBRARY, "deferred.json")

_homes: dict[str, dict[str, str]] = {}


class Deferred(ModuleType):
    def __getattr__(self, name: str) -> Any:
        home = _homes[self.__name__].get(name)
        if home == "":  # a submodule
            return importlib.import_module(f"{self.__name__}.{name}")
        if home:
            vars(self)[name] = value = getattr(importlib.import_module(home), name)
            return value
        if home is None and name.startswith("__") and name not in ("__all__", "__version__"):
            raise AttributeError(name)  # tools that walk sys.modules must not wake everything
        loader: Any = self.__loader__
        self.__class__ = ModuleType  # type: ignore[assignment]
        loader.exec_module(self)
        return getattr(self, name)

    def __setattr__(self, name: str, value: object) -> None:
        # Importing the module panel.io.state must not hide the object panel.io.state.
        if not (isinstance(value, ModuleType) and _homes[self.__name__].get(name)):
            super().__setattr__(name, value)


class Deferrer(Loader):
    """The finder and the loader of deferred packages."""

    def find_spec(self, name: str, path: Any = None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in _homes else None
        if spec is not None:
            spec.loader_state, spec.loader = spec.loader, self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        spec: Any = module.__spec__
        module.__loader__ = spec.loader = spec.loader_state
        module.__class__ = Deferred


def install() -> None:
    _homes.update(json.loads(HOMES.read_bytes()))
    sys.meta_path.insert(0, Deferrer())
