"""Find out which line of a game's code makes an Ask or a Line."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType
from typing import Any
from unittest.mock import patch

from inglenook.asks import Ask
from inglenook.lines import Drawn, Line


@contextmanager
def noting_callers(note: Callable[[object, FrameType], object]) -> Iterator[None]:
    """Inside this block, `note` gets each new Ask, Line and Drawn, and the call that makes it."""

    def noting(make: Callable[..., None]) -> Callable[..., None]:
        def made(new: object, *given: Any, **named: Any) -> None:
            note(new, sys._getframe(1))
            make(new, *given, **named)

        return made

    with ExitStack() as patches:
        for kind in Ask, Line, Drawn:
            patches.enter_context(patch.object(kind, "__init__", noting(kind.__init__)))
        yield
