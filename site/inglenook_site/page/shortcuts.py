"""Two pieces of work that Panel and Bokeh do as they are imported, and that play can do without."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partialmethod
from typing import Any

TEMPLATES = "/lib/python3.14/templates"


def cache_templates() -> None:
    """Give every Jinja environment a bytecode cache. The builder fills it."""
    import jinja2

    environment: Any = jinja2.Environment
    cache = jinja2.FileSystemBytecodeCache(TEMPLATES)
    environment.__init__ = partialmethod(environment.__init__, bytecode_cache=cache)


@contextmanager
def without_signatures() -> Iterator[None]:
    """Bokeh writes out each model's signature, for help(). Like docstrings, we leave them out."""
    from bokeh.model import Model

    model: Any = Model
    real = vars(Model)["parameters"]
    model.parameters = classmethod(lambda cls: [])
    try:
        yield
    finally:
        model.parameters = real
