"""DANCE's bots over many seeded bouts. Give a count for a smaller run: bench_dance.py 100."""

import sys
import time
from collections import Counter
from itertools import cycle, permutations
from random import Random
from statistics import mean, quantiles

import inglenook
from inglenook.games.dance import ACTIONS, payoff_matrix

TURNS = 200


def player(level, seed):
    if level == "alternating":
        actions = cycle(Random(seed).choice(list(permutations(ACTIONS, 2))))
        return lambda frame: ("dance", {"action": next(actions)})
    if level != "equilibrium":
        return inglenook.bot("dance", level, seed).move
    rng = Random(seed)

    def one_turn_equilibrium(frame):
        mix = payoff_matrix(frame.view, int(frame.seat == "p2")).equilibrium().rows
        return "dance", {"action": rng.choices(list(mix), list(mix.values()))[0]}

    return one_turn_equilibrium


def match(level, rival, bouts, mode="contest"):
    """Prints and returns how the bouts ended for `level`, which changes seats each bout."""
    ends, lengths, thinking = Counter(), [], []
    for n in range(bouts):
        table = inglenook.new("dance", seed=f"bench-{n}", options={"mode": mode})
        own, other = table.seats[n % 2], table.seats[1 - n % 2]
        move, reply = player(level, f"own-{n}"), player(rival, f"other-{n}")
        while not table.over and table.move_count < 2 * TURNS:
            frame, began = table.frame(own), time.process_time()
            choice = move(frame)
            thinking.append(time.process_time() - began)
            table.answer(own, *choice)
            table.answer(other, *reply(table.frame(other)))
        row = table.game.outcome(table.frame().view)
        ends[{own: "won", other: "lost"}.get(row["winner"], row["ending"] or "unfinished")] += 1
        lengths.append(row["turns"])
    tenths = quantiles(lengths, n=10)
    print(
        f"{level} with {rival}, {mode}: {dict(ends.most_common())}; "
        f"median {tenths[4]:.0f} turns ({tenths[0]:.0f} to {tenths[8]:.0f}, 10th to 90th centile); "
        f"a move {1000 * mean(thinking):.1f} ms, at worst {1000 * max(thinking):.0f}",
        flush=True,
    )
    return ends


def main(bouts):
    print(f"DANCE, {bouts} bouts a match, stopped at {TURNS} turns")
    chance = match("random", "random", bouts)
    match("easy", "random", bouts)
    match("easy", "equilibrium", bouts)
    steered = [match(level, "random", bouts, "collaboration") for level in ("easy", "strong")]
    against_random, against_easy = match("strong", "random", bouts), match("strong", "easy", bouts)
    against_habit = match("strong", "alternating", bouts)
    won, lost = against_easy["won"], against_easy["lost"]
    targets = {
        "random play always ends": not chance["unfinished"],
        "strong wins 98% against random": against_random["won"] >= 0.98 * bouts,
        "strong wins three bouts from easy for each one lost": won >= 3 * lost,
        "half of those bouts are decided": won + lost >= bouts / 2,
        "alternating two actions never stalls strong": not against_habit["unfinished"],
        "a collaboration is steered": all(ends["both"] > 5 * chance["both"] for ends in steered),
    }
    for target, met in targets.items():
        print("met:   " if met else "MISSED:", target)
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000))
