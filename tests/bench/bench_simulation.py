"""`simulate` with random bots, against the release, and on two processes against one."""

import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import starmap
from operator import truediv
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory
from time import perf_counter

import inglenook

ROOT = Path(__file__).parents[2]
RELEASE = "f948b59"
GAMES = {"dance": 200, "dulse": 100, "dust-devils": 20, "hounds": 40, "wine-dark-sea": 40}
ROUNDS = 5
POOLED = "hounds", 300
LEAST, LEAST_POOLED = 0.9, 1.8

# Both engines run this. The games that are timed are new to it, so no cache has seen them.
TIMER = """
import sys, time, inglenook
game, games = sys.argv[1], int(sys.argv[2])
inglenook.simulate(game, 1, seed="warm", progress=False)
start = time.process_time()
rows = inglenook.simulate(game, games, progress=False)
print(sum(row["moves"] for row in rows) / (time.process_time() - start))
"""


def moves_a_second(engine, game):
    command = [sys.executable, "-c", TIMER, game, str(GAMES[game])]
    return float(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(engine)}))


def against(released, game):
    """The median of paired rounds, since a machine's pace drifts."""
    engines = ROOT / "engine", released
    rounds = [[moves_a_second(engine, game) for engine in engines] for _ in range(ROUNDS)]
    now, then = map(median, zip(*rounds, strict=True))
    ratio = median(starmap(truediv, rounds))
    result = f"**{ratio:.2f}×**, {now:,.0f} against {then:,.0f} moves a second"
    print(f"| Simulating {inglenook.GAMES[game].title} | {result} |  |")
    return ratio


def seconds_on(processes):
    start = perf_counter()
    with ProcessPoolExecutor(processes) as pool:
        inglenook.simulate(*POOLED, executor=pool, progress=False)
    return perf_counter() - start


def report(measure, ratio, least):
    verdict = "met" if ratio >= least else "MISSED"
    print(f"| {measure} | **{ratio:.2f}×** | at least {least}×: {verdict} |")


def main():
    archive = subprocess.check_output(["git", "archive", RELEASE, "engine"], cwd=ROOT)
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        ratios = [against(Path(folder, "engine"), game) for game in GAMES]
    report(f"Simulating against {RELEASE}, geometric mean", geometric_mean(ratios), LEAST)
    gain = median(seconds_on(1) / seconds_on(2) for _ in range(ROUNDS))
    report("Simulating on two processes against one", gain, LEAST_POOLED)


if __name__ == "__main__":
    main()
