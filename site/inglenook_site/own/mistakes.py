"""A mistake in someone's own files, told by its file, line and cause."""

import _thread
import inspect
import os
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PATIENCE = 60  # seconds, to load a game or for bots to play it once


class Mistake(Exception):
    def __init__(self, path: Path | str, line: int | None, cause: str) -> None:
        with suppress(ValueError):  # on another drive
            near = os.path.relpath(path)
            path = path if near.startswith("..") else near
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")


def mistake_in(function: object, path: Path, cause: str) -> Mistake:
    """At the line where one of a game's functions starts."""
    code = getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None
    if code is None:
        return Mistake(path, None, cause)
    return Mistake(code.co_filename, code.co_firstlineno, cause)


@contextmanager
def blaming(path: Path, doing: str = "") -> Iterator[None]:
    """Whatever the code in `path` raises, or a loop that it never leaves, becomes a Mistake."""
    late = threading.Event()

    def interrupt() -> None:
        late.set()
        _thread.interrupt_main()

    # A job started in the background ignores interrupts, and would never leave the loop.
    in_main = threading.current_thread() is threading.main_thread()
    if deaf := in_main and signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(PATIENCE, interrupt)
    timer.start()
    try:
        yield
    except Mistake:
        raise
    except KeyboardInterrupt as error:
        if not late.is_set():
            raise
        cause = f"This was still running after {PATIENCE} seconds. Does a loop never end?"
        raise Mistake(*_place(error, path), cause) from None
    except SyntaxError as error:
        cause = f"{type(error).__name__}: {error.msg}"
        raise Mistake(error.filename or path, error.lineno, cause) from None
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}" + (f"\n{doing}" if doing else "")
        raise Mistake(*_place(error, path), cause) from None
    finally:
        timer.cancel()
        if deaf:
            signal.signal(signal.SIGINT, signal.SIG_IGN)


def _place(error: BaseException, path: Path) -> tuple[Path, int | None]:
    """The last line that ran in this file, or in one beside it."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if Path(frame.filename).parent == path.resolve().parent:
            return Path(frame.filename), frame.lineno
    return path, None
