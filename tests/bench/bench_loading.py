"""Loading and showing a save of 20,000 moves against one of 2,000, in time and in memory."""

import gc
import tracemalloc
from statistics import median
from time import process_time

import inglenook
from support.long_game import long_hounds

SIZES = (2_000, 20_000)
ROUNDS = 3
MOST = 12


def opened(save):
    """The first frame is part of it, as that counts the asks and numbers the lines of the past."""
    inglenook.load(save).frame("p1")


def seconds(save):
    gc.collect()
    start = process_time()
    opened(save)
    return process_time() - start


def peak_megabytes(save):
    gc.collect()
    tracemalloc.start()
    opened(save)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def report(measure, short, long, unit):
    verdict = "met" if long / short <= MOST else "MISSED"
    result = f"**{long / short:.1f}×**, {long:.2f} against {short:.2f} {unit}"
    print(f"| Loading 20,000 moves against 2,000, {measure} | {result} | {MOST}×: {verdict} |")


def main():
    saves = [long_hounds(moves).save() for moves in SIZES]
    gc.freeze()  # the games that made the saves are no part of loading them
    rounds = [[seconds(save) for save in saves] for _ in range(ROUNDS)]
    report("time", *map(median, zip(*rounds, strict=True)), "s")
    report("memory", *map(peak_megabytes, saves), "MB")


if __name__ == "__main__":
    main()
