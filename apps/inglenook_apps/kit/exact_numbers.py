"""Bokeh, and so Panel's tables, take a counted chance as the number that it is."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

_BOKEHS = "bokeh.core.serialization"


def teach_bokeh() -> None:
    """Now if Bokeh is loaded, or else when it is: what draws no plot should not wait for it."""
    if module := sys.modules.get(_BOKEHS):
        _register(module)
    else:
        sys.meta_path.insert(0, _AfterImport())


def _register(serialization: ModuleType) -> None:
    from fractions import Fraction

    from inglenook.basics.likelihood import Exact

    for kind in Exact, Fraction:  # a sum of chances is a plain Fraction
        serialization.Serializer.register(kind, lambda value, serializer: float(value))


class _AfterImport:
    """A finder and loader for one import, which hands the work to the usual ones."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name != _BOKEHS:
            return None
        sys.meta_path.remove(self)
        spec: Any = find_spec(name)
        self._loader, spec.loader = spec.loader, self
        return spec  # type: ignore[no-any-return]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        _register(module)
