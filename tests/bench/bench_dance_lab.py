"""The CPU time of a slider's step in DANCE's lab, against the engine's own look ahead."""

import time
from random import Random
from statistics import median

from inglenook.games.dance import Dancer, Position, payoff_matrix
from inglenook_apps.boards.dance.lab_payoffs import quick_payoff_matrix

STEPS = 60
RANGES = [range(11), range(7), range(7), range(-4, 5)] * 2 + [range(7)]


def wander(walk):
    """New positions, each a step of one slider from the last."""
    sliders, seen = [*Dancer().stats * 2, 1], set()
    while len(seen) < STEPS:
        n = walk.randrange(len(sliders))
        if (value := sliders[n] + walk.choice((-1, 1))) in RANGES[n]:
            sliders[n] = value
            position = Position((Dancer(*sliders[:4]), Dancer(*sliders[4:8])), sliders[8])
            if position not in seen:
                seen.add(position)
                yield position


def main():
    times = {quick_payoff_matrix: [], payoff_matrix: []}
    for position in wander(Random("dance")):
        for look_ahead, taken in times.items():
            began = time.process_time()
            look_ahead(position, turns=3)
            taken.append(1000 * (time.process_time() - began))
    lab, engine = map(median, times.values())
    print(f"Three turns ahead: {lab:.1f} ms against {engine:.1f} ms, a ratio of {lab / engine:.2f}")


if __name__ == "__main__":
    main()
