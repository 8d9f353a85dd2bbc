"""How long a voyage lasts, for each choice of house dice and starting Fate.

Usage: bench_wine_dark_sea.py [selfplay] [players] [level_sea] [tuning]
"""

import sys
from collections import Counter
from statistics import mean, median, quantiles

import inglenook

STYLES = ("random", "easy")
MOST_MOVES = 5000
HEADING = "Median islands (share of 5 to 9) in 100 voyages: random | easy"


def voyages(count, level, **setup):
    rows = []
    for n in range(count):
        seed = f"voyage-{n}"
        table = inglenook.selfplay(
            "wine-dark-sea", seed, level=level, max_moves=MOST_MOVES, **setup
        )
        if not table.over:
            sys.exit(f"{seed} ({level}, {setup}) did not end in {MOST_MOVES} moves")
        rows.append(table.game.outcome(table.frame().view))
    return rows


def usual(rows):
    return sum(5 <= row["islands"] <= 9 for row in rows) / len(rows)


def selfplay():
    rows = voyages(1000, "random")
    low, *_, high = quantiles([row["islands"] for row in rows], n=10)
    endings = dict(Counter(row["ending"] for row in rows))
    print(f"1,000 random voyages: {endings}, the middle 80% {low:g} to {high:g} islands")
    if usual(rows) <= 0.6:
        sys.exit("With the defaults, over 60% of voyages should last 5 to 9 islands")


def compare(count, **rulings):
    setup = {"players": list("ABCDEF"[:count]), "rulings": rulings}
    samples = [voyages(100, level, **setup) for level in STYLES]
    cells = (f"{median(r['islands'] for r in rows):g} ({usual(rows):.0%})" for rows in samples)
    print(f"  {count} players, {rulings or 'the defaults'}: {' | '.join(cells)}", flush=True)
    return samples


def players(**rulings):
    print(HEADING)
    tables = [compare(count, **rulings) for count in range(2, 7)]
    for level, samples in zip(STYLES, zip(*tables, strict=True), strict=True):
        rows = [row for sample in samples for row in sample]
        short = mean(row["islands"] < 5 for row in rows)
        lost = mean(row["mariners_lost"] for row in rows)
        print(
            f"  All {len(rows)} {level}: {short:.0%} shorter, {usual(rows):.0%} in range, "
            f"{1 - short - usual(rows):.0%} longer, {lost:.1f} Mariners lost"
        )


def level_sea():
    players(rising_sea=False)


def tuning():
    print(HEADING)
    for start in (3, 5):
        compare(3, odysseus_start=start)
    for dice in (2, 4):
        compare(3, base_dice=dice)
    for count in (4, 6):
        compare(count, large_table=False)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (selfplay, players, level_sea, tuning)}
    for name in sys.argv[1:] or parts:
        parts[name]()
