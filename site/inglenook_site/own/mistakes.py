"""Report a mistake in someone's own files, with its file, line and cause."""

import _thread
import inspect
import os
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

TIMEOUT = 60  # seconds, to load a game or for bots to play it once


class Mistake(Exception):
    """An error in a user's file. Its message is "file, line N: cause"."""

    def __init__(self, path: Path | str, line: int | None, cause: str) -> None:
        with suppress(ValueError):  # on another drive
            relative = os.path.relpath(path)
            path = path if relative.startswith("..") else relative
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")


def mistake_in(function: object, path: Path, cause: str) -> Mistake:
    """Make a Mistake that points to the first line of one of a game's functions."""
    code = getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None
    if code is None:
        return Mistake(path, None, cause)
    return Mistake(code.co_filename, code.co_firstlineno, cause)


@contextmanager
def reporting_mistakes(path: Path, doing: str = "") -> Iterator[None]:
    """Turn any exception or endless loop in the user's code into a Mistake.

    `doing` is added to the message, to say what was going on.
    """
    timed_out = threading.Event()

    def interrupt() -> None:
        timed_out.set()
        _thread.interrupt_main()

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
        raise Mistake(*_error_location(error, path), cause) from None
    except SyntaxError as error:
        cause = f"{type(error).__name__}: {error.msg}"
        raise Mistake(error.filename or path, error.lineno, cause) from None
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}" + (f"\n{doing}" if doing else "")
        raise Mistake(*_error_location(error, path), cause) from None
    finally:
        timer.cancel()
        if was_ignored:
            signal.signal(signal.SIGINT, signal.SIG_IGN)


def _error_location(error: BaseException, path: Path) -> tuple[Path, int | None]:
    """Return the last line that ran in this file, or in one beside it."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if Path(frame.filename).parent == path.resolve().parent:
            return Path(frame.filename), frame.lineno
    return path, None
