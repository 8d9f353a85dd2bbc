"""Thirty bots in their own processes, against the same in one process, and on two jobs."""

from compileall import compile_dir
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import inglenook

BOTS, GAMES = 30, 4
MOST, LEAST_ON_TWO = 5, 1.6
SOURCE = "def move(frame, rng):\n    return rng.choice(frame.choices())\n"


def move(frame, rng):
    return rng.choice(frame.choices())


def timed(bots, executor=None):
    start = perf_counter()
    result = inglenook.tournament(
        "dance", bots, GAMES, seed="bench", executor=executor, progress=False
    )
    return perf_counter() - start, result.matches


def verdict(met):
    return "met" if met else "MISSED"


def main():
    compile_dir(Path(inglenook.__file__).parent, quiet=1)  # as installing does
    names = [f"bot{n:02}" for n in range(BOTS)]
    with TemporaryDirectory() as folder:
        for name in names:
            Path(folder, f"{name}.py").write_text(SOURCE)
        together, matches = timed(dict.fromkeys(names, move))
        apart, apart_matches = timed(folder)
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:  # as `--jobs 2` does
            on_two, two_matches = timed(folder, pool)
    assert matches == apart_matches == two_matches
    cost, gain = apart / together, apart / on_two
    print(
        f"| {BOTS} bots in their own processes, against one process | **{cost:.2f}×** the time, "
        f"{apart:.1f} against {together:.1f} s for {len(matches)} games "
        f"| at most {MOST}×: {verdict(cost <= MOST)} |"
    )
    print(
        f"| The same on two jobs | **{gain:.2f}×** as fast, {on_two:.1f} s "
        f"| at least {LEAST_ON_TWO}×: {verdict(gain >= LEAST_ON_TWO)} |"
    )


if __name__ == "__main__":
    main()
