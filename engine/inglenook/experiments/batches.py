"""Runs many games, in this process or on an executor, and reports progress."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from inglenook.errors import BadSetup
from inglenook.game import checked_seed

if TYPE_CHECKING:
    from concurrent.futures import Executor

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = bool | Callable[[int, int], object]
_BATCHES = 100  # enough to share out the work and move the bar, few enough to be cheap to send


def run_jobs(
    play: Callable[[Job], Result],
    jobs: Sequence[Job],
    executor: Executor | None,
    progress: Progress,
) -> Iterator[Result]:
    """Call `play` on each job, in batches, and yield the results in the jobs' order."""
    if executor is not None and not hasattr(executor, "submit"):
        raise BadSetup(f"executor takes a pool, such as ProcessPoolExecutor(), not {executor!r}.")
    size, done = max(1, len(jobs) // _BATCHES), 0
    batches = [partial(_run_batch, play, jobs[at : at + size]) for at in range(0, len(jobs), size)]
    report = reporter(progress)
    futures = [] if executor is None else [executor.submit(batch) for batch in batches]
    try:
        for results in [future.result for future in futures] or batches:
            yield from (batch := results())
            report(done := done + len(batch), len(jobs))
    finally:
        # After an error or an interrupt, do not leave the pool busy with games nobody wants.
        for future in futures:
            future.cancel()


def reporter(progress: Progress) -> Callable[[int, int], object]:
    """The function to call with (done, games)."""
    if callable(progress):
        return progress
    return _draw_progress_bar if progress else lambda done, games: None


def announce(text: str, progress: Progress) -> None:
    """Print the text where the progress bar is drawn, if one is."""
    if progress is True:
        _print(text)


def announced_seed(seed: object, progress: Progress) -> str:
    """The seed as text. One that had to be drawn is printed where the progress bar is drawn."""
    checked = checked_seed(seed)
    if not str("" if seed is None else seed).strip():
        announce(f"The seed is {checked}. Give it again to repeat these games.\n", progress)
    return checked


def _run_batch(play: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    return [play(job) for job in jobs]


def _draw_progress_bar(done: int, games: int) -> None:
    filled = 25 * done // games
    line = f"\r{'#' * filled}{'.' * (25 - filled)} {done:,} of {games:,} games"
    _print(f"{line}\n" if done == games else line)


def _print(text: str) -> None:
    # Notebooks show standard error as a warning. Elsewhere, standard output may be piped to a file.
    in_notebook = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    stream = sys.stdout if in_notebook else sys.stderr
    print(text, end="", file=stream, flush=True)
