"""Tells Griffe, which reads docstrings for the manual, that `@frozen` makes a dataclass."""

from typing import Any

import griffe


class FrozenClasses(griffe.Extension):
    """Without this, the manual would show none of such a class's arguments."""

    def on_class_instance(self, *, cls: griffe.Class, **more: Any) -> None:
        if any(each.callable_path == "inglenook.basics.frozen.frozen" for each in cls.decorators):
            dataclass = griffe.ExprName("dataclasses.dataclass")
            cls.decorators.append(griffe.Decorator(dataclass, lineno=None, endlineno=None))
