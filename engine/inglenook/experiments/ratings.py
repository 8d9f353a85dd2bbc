"""Estimates each bot's score against the whole field, when it has met only some of it."""

from __future__ import annotations

from collections.abc import Mapping
from math import fsum, sqrt

from inglenook.experiments.intervals import average, t_quantile

_ROUNDS = 500
_SETTLED = 1e-9


def ratings(scores: Mapping[str, Mapping[str, float]]) -> dict[str, tuple[float, float | None]]:
    """Each bot's rating, and the 95% margin that comes of the rivals it did not meet.

    `scores[a][b]` is a's average against b. It is fitted, by ridge regression, as a's strength plus
    what b concedes. A rating averages the scores that were played and those that are predicted.
    """
    strength, concedes = dict.fromkeys(scores, 0.0), dict.fromkeys(scores, 0.0)
    for _ in range(_ROUNDS):
        before = strength
        strength = {a: average([s - concedes[b] for b, s in scores[a].items()]) for a in scores}
        # One more rival, to whom it conceded the usual, keeps a few odd results from ruling.
        concedes = {
            b: average([0, *(scores[a][b] - strength[a] for a in scores[b])]) for b in scores
        }
        if all(abs(strength[a] - before[a]) < _SETTLED for a in scores):
            break
    misfit = {
        a: fsum((s - strength[a] - concedes[b]) ** 2 for b, s in scores[a].items()) for a in scores
    }
    freedom = {a: len(scores[a]) - 2 for a in scores}  # each bot brings two fitted numbers
    typical = fsum(misfit.values()) / max(1, sum(freedom.values()))

    def rating(a: str) -> tuple[float, float | None]:
        value = average([scores[a].get(b, strength[a] + concedes[b]) for b in scores if b != a])
        if not (unmet := 1 - len(scores[a]) / (len(scores) - 1)):
            return value, 0
        if freedom[a] < 1:
            return value, None
        # A few rivals may fit well by luck, so no bot is taken to fit better than is typical.
        variance = max(typical, misfit[a] / freedom[a])
        return value, t_quantile(len(scores[a])) * sqrt(variance * unmet / len(scores[a]))

    return {a: rating(a) for a in scores}
