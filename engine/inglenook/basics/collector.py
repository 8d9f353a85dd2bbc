"""A rest for the garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def resting() -> Iterator[None]:
    """For many moves in a row. Each step is kept and holds no cycle, so a search finds nothing."""
    if not gc.isenabled():  # whoever stopped it, perhaps in another thread, starts it again
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
