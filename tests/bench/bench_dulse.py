"""Seeded self-plays of Dulse: every game must end with ten tokens a character."""

import sys
from collections import Counter

import inglenook
from inglenook.games.dulse.content import HAPPY
from inglenook.odds import dulse_epilogues

RULINGS = {
    "open": {},
    "sealed": {"sealed_tokens": True},
    "pocketed": {"pocketed_tokens": True},
}


def play(games, level, rulings):
    bands, moves = Counter(), 0
    for seed in range(games):
        players = list("PQRST"[: seed % 5 + 1])
        table = inglenook.selfplay(
            "dulse", seed, players=players, rulings=rulings, level=level, max_moves=1000
        )
        view = table.frame().view
        if not table.over or [person.held for person in view.cast] != [10] * 4:
            sys.exit(f"Dulse, seed {seed}, {level}: the game did not end with ten tokens each")
        if sum(person.tokens[0] for person in view.cast) != 20:
            sys.exit(f"Dulse, seed {seed}, {level}: the ideals are not twenty each")
        bands.update(view.outcome(seat).band for seat in table.seats)
        moves += table.move_count
    return {band: count / (4 * games) for band, count in bands.items()}, moves / games


def main():
    shares, moves = play(1000, "random", {})
    print(f"Dulse: 1,000 random games ended with ten tokens a character, in {moves:.0f} moves each")
    for band, chance in dulse_epilogues().items():
        print(f"  band {band:>4}: played {shares.get(band, 0):6.1%}, exact {float(chance):6.1%}")
    for level in ("easy", "strong"):
        for name, rulings in RULINGS.items():
            shares, _ = play(100, level, rulings)
            happy = sum(shares.get(band, 0) for band in HAPPY)
            print(f"  {level}, {name}: {happy:.0%} happy ends in 100 games")


if __name__ == "__main__":
    main()
