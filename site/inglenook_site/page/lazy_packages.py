"""Import the big libraries one name at a time, which keeps 1.5 MB out of the first download.

`import panel` runs `panel/__init__.py`, which imports every widget, pane and template, and Bokeh
and NumPy do the same. A lazy package skips its `__init__` and starts empty. Reading a name from it
imports only the module that defines the name. An unknown name runs the real `__init__`.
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

# package -> name -> the module that holds it; written by builder/python/libraries.py
EXPORTS = Path(LIBRARY, "lazy-exports.json")

_exports: dict[str, dict[str, str]] = {}


class LazyPackage(ModuleType):
    """A package whose `__init__` has not run, and which imports each name when it is read."""

    def __getattr__(self, name: str) -> Any:
        source = _exports[self.__name__].get(name)
        if source == "":  # a submodule
            return importlib.import_module(f"{self.__name__}.{name}")
        if source:
            vars(self)[name] = value = getattr(importlib.import_module(source), name)
            return value
        if source is None and name.startswith("__") and name not in ("__all__", "__version__"):
            raise AttributeError(name)  # tools that walk sys.modules must not import everything
        loader: Any = self.__loader__
        self.__class__ = ModuleType  # type: ignore[assignment]
        loader.exec_module(self)
        return getattr(self, name)

    def __setattr__(self, name: str, value: object) -> None:
        # Importing the module panel.io.state must not hide the object panel.io.state.
        if not (isinstance(value, ModuleType) and _exports[self.__name__].get(name)):
            super().__setattr__(name, value)


class LazyImporter(Loader):
    """The import hook that creates a `LazyPackage` for each package in EXPORTS."""

    def find_spec(self, name: str, path: Any = None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in _exports else None
        if spec is not None:
            spec.loader_state, spec.loader = spec.loader, self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        spec: Any = module.__spec__
        module.__loader__ = spec.loader = spec.loader_state
        module.__class__ = LazyPackage


def install() -> None:
    _exports.update(json.loads(EXPORTS.read_bytes()))
    sys.meta_path.insert(0, LazyImporter())
