"""The strength of the best five cards, against treys on the same parsed hands."""

import sys
from itertools import combinations, pairwise
from random import Random
from statistics import median
from time import process_time

from treys import Card, Evaluator

from inglenook import poker
from inglenook.cards import DECK

ROUNDS = 5
TARGETS = {7: (3000, 1), 15: (60, 20)}  # cards: (hands, the least speed-up)
TREYS = Evaluator()


def treys_best(cards):
    if len(cards) <= 7:
        return TREYS.evaluate(cards, [])
    # Its fastest way through a bigger hand: the five-card look-up on every five.
    return min(map(TREYS._five, combinations(cards, 5)))


def timed(function, hands):
    start = process_time()
    scores = [function(hand) for hand in hands]
    return (process_time() - start) / len(hands), scores


def compare(size, count, target):
    rng = Random(size)
    hands = [rng.sample(DECK, size) for _ in range(count)]
    parsed = [poker.parse(hand) for hand in hands]
    theirs = [[Card.new(card) for card in hand] for hand in hands]
    rounds = []
    for _ in range(ROUNDS):
        (our_time, ours), (their_time, scores) = (
            timed(poker.strength, parsed),
            timed(treys_best, theirs),
        )
        rounds.append((their_time / our_time, our_time, their_time))
    ratios, our_times, their_times = zip(*rounds, strict=True)
    print(
        f"{size} cards: {median(our_times) * 1e6:.1f} µs against treys' "
        f"{median(their_times) * 1e6:.1f} µs, {median(ratios):.1f} times as fast "
        f"({min(ratios):.1f} to {max(ratios):.1f}; target {target})"
    )
    pairs = sorted(set(zip(ours, scores, strict=True)))
    agree = all(a[0] < b[0] and a[1] > b[1] for a, b in pairwise(pairs))
    if not agree:
        print("The two put these hands in different orders.")
    return agree and median(ratios) >= target


if __name__ == "__main__":
    met = [compare(size, *target) for size, target in TARGETS.items()]
    sys.exit(0 if all(met) else 1)
