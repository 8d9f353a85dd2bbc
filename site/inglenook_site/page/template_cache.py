"""Panel and Bokeh compile their Jinja templates at import. The builder does that for them."""

from functools import partialmethod
from typing import Any


def cache_templates(library: str) -> None:
    import jinja2

    environment: Any = jinja2.Environment
    cache = jinja2.FileSystemBytecodeCache(f"{library}/templates")
    environment.__init__ = partialmethod(environment.__init__, bytecode_cache=cache)
