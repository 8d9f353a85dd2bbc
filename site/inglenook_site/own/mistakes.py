"""Report a mistake in someone's own files, with its file, line and cause."""

import _thread
import inspect
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from traceback import walk_tb
from types import FrameType

from inglenook_site.own.hints import hint_for

TIMEOUT = 60  # seconds, to load a game or for bots to play it once


class Mistake(Exception):
    """An error in a user's file. Its message is "file, line N: cause", and `source` that line."""

    def __init__(self, path: Path | str, line: int | None, cause: str) -> None:
        self.source = ""
        if line:
            with suppress(OSError, IndexError):
                text = Path(path).read_bytes().splitlines()[line - 1]
                self.source = text.decode(errors="replace").strip()
        super().__init__(f"{place(path, line)}: {cause}")


def place(path: Path | str, line: int | None = None) -> str:
    """A file's name as its user would type it here, and the line."""
    with suppress(ValueError):  # on another drive
        relative = os.path.relpath(path)
        path = path if relative.startswith("..") else relative
    return f"{path}, line {line}" if line else str(path)


def mistake_in(function: object, path: Path, cause: str) -> Mistake:
    """Make a Mistake that points to the first line of one of a game's functions."""
    while isinstance(function, partial):
        function = function.func
    code = getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None
    if code is None:
        return Mistake(path, None, cause)
    return Mistake(code.co_filename, code.co_firstlineno, cause)


@contextmanager
def reporting_mistakes(path: Path, doing: str = "", blame: object = None) -> Iterator[None]:
    """Turn any exception or endless loop in the user's code into a Mistake.

    `doing` is added to the message, to say what was going on. If none of the user's lines was
    running, the Mistake points to the function `blame`.
    """
    timed_out = threading.Event()

    def interrupt() -> None:
        timed_out.set()
        _thread.interrupt_main()

    def mistake(error: BaseException, cause: str) -> Mistake:
        cause += f"\n{doing}" if doing else ""
        if calls := _own_calls(error, path):
            return Mistake(calls[-1][0].f_code.co_filename, calls[-1][1], cause)
        return mistake_in(blame, path, cause)

    # A job started in the background ignores interrupts, and would never leave the loop.
    in_main = threading.current_thread() is threading.main_thread()
    if was_ignored := in_main and signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(TIMEOUT, interrupt)
    timer.start()
    try:
        yield
    except Mistake:
        raise
    except KeyboardInterrupt as error:
        if not timed_out.is_set():
            raise
        cause = f"This was still running after {TIMEOUT} seconds. Does a loop never end?"
        raise mistake(error, cause) from None
    except SyntaxError as error:
        cause = f"{type(error).__name__}: {error.msg}"
        raise Mistake(error.filename or path, error.lineno, cause) from None
    except (Exception, SystemExit) as error:
        first = error.__cause__ or error  # a bot's error comes wrapped
        if isinstance(first, Mistake):
            raise first from None
        first = first if _own_calls(first, path) else error
        calls = _own_calls(first, path)
        cause = f"{type(first).__name__}: {first}"
        if hint := hint_for(first, calls[-1][0] if calls else None):
            cause = f"{cause.rstrip('.')}. {hint}"
        raise mistake(first, cause) from None
    finally:
        timer.cancel()
        if was_ignored:
            signal.signal(signal.SIGINT, signal.SIG_IGN)


def is_own(file: str, path: Path) -> bool:
    """Whether a file is the game's at `path`, one beside it, or any in its package."""
    folder = path.resolve().parent
    if path.name == "__init__.py":
        return folder in Path(file).parents or Path(file).parent == folder.parent
    return Path(file).parent == folder


def _own_calls(error: BaseException, path: Path) -> list[tuple[FrameType, int]]:
    """The user's calls that were running, each with its line."""
    calls = walk_tb(error.__traceback__)
    return [(call, line) for call, line in calls if is_own(call.f_code.co_filename, path)]
