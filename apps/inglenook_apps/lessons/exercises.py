"""Checks a learner's answer. The right ones are worked out by the engine when asked for."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from math import comb, log, sqrt
from numbers import Real
from random import Random
from statistics import median
from typing import Any

import inglenook
from inglenook import odds
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.games.dance import Dancer, Matrix, Position, payoff_matrix, resolve
from inglenook.markup import h
from inglenook.table.bot_types import is_bot


@dataclass(frozen=True)
class Verdict:
    right: bool
    words: str

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return self.words

    def _repr_html_(self) -> str:
        edge = "#2e7d3a" if self.right else "#c77700"
        return h("p", self.words, style=f"padding:6px 12px;border-left:4px solid {edge}")


def check(exercise: str, answer: Any) -> Verdict:
    """Say whether an answer is right, with a hint if it is not."""
    if exercise not in _EXERCISES:
        raise ValueError(f"There is no exercise called {exercise!r}: {', '.join(_EXERCISES)}.")
    if answer is ...:
        return Verdict(False, "Put your answer in place of the three dots, and run this again.")
    is_right, hint = _EXERCISES[exercise]
    if verdict := is_right(answer):
        return Verdict(True, "✓ Right.")
    if isinstance(verdict, Verdict):  # it knows better than the general hint what went wrong
        hint = verdict.words
    if isinstance(answer, str) and re.fullmatch(r"[\s\d.,/%]+", answer):
        hint = "Write a number without quotes, and a chance from 0 to 1: 0.25, or 1 / 4."
    return Verdict(False, f"Not yet. {hint}")


def _near(right: Callable[[], Any]) -> Callable[[Any], bool]:
    """To two decimal places, so that an answer worked on paper counts."""
    return lambda answer: isinstance(answer, Real) and abs(float(answer) - right()) < 0.005


def _median(game: str, games: int, column: str, **more: Any) -> Any:
    return median(row[column] for row in inglenook.simulate(game, games, progress=False, **more))


def _is_safest(answer: Any) -> bool:
    spent = Dancer(will=0, calm=2, heat=6, balance=0)
    matrix = payoff_matrix(Position((spent, spent), distance=1, last=("jest", "jest")))
    worst = dict(zip(matrix.rows, map(min, matrix.values), strict=True))
    return worst.get(str(answer).lower()) == max(worst.values())


def _feints() -> float:
    game = Matrix(("feint", "strike"), ("block", "wait"), ((1, -1), (-2, 4)))
    return game.equilibrium().rows["feint"]


def _is_bold(game: Any) -> bool:
    if not isinstance(game, Game):
        return False
    for seed in range(10):
        table = inglenook.selfplay(game, seed, max_moves=2000)
        if not table.over:
            return False
        frames = [table.frame(seat, at) for at in range(table.move_count) for seat in table.seats]
        asked = [frame for frame in frames if frame.asks]
        if any(bool(f.ask("hold")) != (f.view.pot >= 10) for f in asked):
            return False
    return True


def _duel(bot: Any, rival: Any) -> Any:
    """The lesson's tournament of 40 games between "bot" and "rival"."""
    bots = {"bot": bot, "rival": rival}
    return inglenook.tournament("dance", bots, 40, seed="lesson", progress=False)


def _careless(frame: Frame[Any], rng: Random) -> Any:
    return rng.choice(frame.choices())


def _beats_careless(bot: Any) -> bool | Verdict:
    if isinstance(bot, str) or not is_bot(bot):
        return False
    duel = _duel(bot, _careless)
    if reasons := [row["reason"] for row in duel.matches if row["forfeit"] == "bot"]:
        return Verdict(False, f"Your bot forfeited {len(reasons)} of 40 games. {reasons[0]}")
    score = duel.matrix["bot", "rival"]
    return Verdict(score >= 0.75, f"Your bot never forfeited, but scored {score:.2f}, under 0.75.")


def _is_ucb1(pick: Any) -> bool | Verdict:
    if not callable(pick):
        return False
    rng = Random(0)
    for _ in range(100):
        visits = rng.sample(range(20), rng.randint(2, 5))
        means = [round(rng.random(), 2) if each else 0.0 for each in visits]
        bounds = [
            mean + sqrt(log(sum(visits)) / each) if each else float("inf")
            for mean, each in zip(means, visits, strict=True)
        ]
        right, call = bounds.index(max(bounds)), f"pick({means}, {visits})"
        try:
            picked = pick(means, visits)
        except Exception as error:
            return Verdict(False, f"{call} raised {error!r}.")
        if not isinstance(picked, Real) or picked != right:
            return Verdict(False, f"{call} should be {right}, not {picked!r}.")
    return True


def _is_hard_to_exploit(bot: Any) -> bool | Verdict:
    if not callable(bot):
        return False
    try:
        gain = inglenook.exploitability(bot, turns=2)
    except Exception as error:
        return Verdict(False, f"Your bot could not be measured: {error}")
    return Verdict(gain < 0.002, f"A best response gains {gain:.4f}, which is not under 0.002.")


_EXERCISES: dict[str, tuple[Callable[[Any], bool | Verdict], str]] = {
    "median bout": (
        _near(lambda: _median("dance", 200, "turns", seed="tour")),
        "Sort the rows' turns and take the middle one, or use statistics.median.",
    ),
    "heat after a jest": (
        _near(lambda: resolve(Dancer(), Dancer(), 2, "jest", "retreat").dancers[1].heat),
        "Both seats must move before the turn resolves. The second dancer is view.dancers[1].",
    ),
    "safest action": (_is_safest, "Name the row whose worst cell is highest, in quotes."),
    "lopsided mix": (
        _near(_feints),
        "Write what each column pays in terms of p, the chance of a feint, and set them equal.",
    ),
    "a joker in five": (
        _near(lambda: 1 - comb(52, 5) / comb(54, 5)),
        "Count the hands with no joker, and take their share away from 1.",
    ),
    "cards for a straight": (
        _near(lambda: next(n for n in range(5, 20) if odds.devils_at_least("straight", n) > 0.5)),
        "Count up from five cards until the chance passes a half.",
    ),
    "break-even betrayal": (
        _near(lambda: 1 / 2),
        "A betrayal always costs one mark, and two more with chance 1 − p.",
    ),
    "highest rating to betray": (
        _near(
            lambda: max(r for r in range(6, 40) if odds.hounds_betrayal(r, "c", "3c 4h 2d") > 0.5)
        ),
        "Keep counting past 13, to the last rating whose chance is above a half.",
    ),
    "happy by chance": (
        _near(lambda: sum(odds.dulse_epilogues()[band] for band in ("8-9", "1-2"))),
        "Add the chances of the two happy bands.",
    ),
    "shortest voyages": (
        _near(
            lambda: _median(
                "wine-dark-sea", 20, "islands", seed="lesson", rulings={"odysseus_start": 2}
            )
        ),
        'Pass seed="lesson" and rulings={"odysseus_start": 2}.',
    ),
    "pot to hold": (
        _near(lambda: sum(range(2, 7))),
        "Five faces add to the pot, and one loses all of it. When do they balance?",
    ),
    "bold pig": (
        _is_bold,
        "Give a Game that offers to hold when the pot is 10 or more, and only then.",
    ),
    "careless against easy": (
        _near(lambda: _duel(_careless, "easy").matrix["bot", "rival"]),
        'Pass games=40 and seed="lesson", and read the row of careless.',
    ),
    "beat careless": (
        _beats_careless,
        "Give the function itself, with no brackets or quotes: answer = move.",
    ),
    "a joker unseen": (
        _near(lambda: 1 - comb(47, 6) / comb(49, 6)),
        "You hold no joker, so both are among the 49 cards that you cannot see.",
    ),
    "pick by ucb1": (
        _is_ucb1,
        "Give the function itself, with no brackets or quotes: answer = pick.",
    ),
    "feint by regret": (
        _near(lambda: 0.5 / (0.5 + 2.5)),
        "Add up each action's regrets from both rounds, and keep those below 0 in the sum.",
    ),
    "hard to exploit": (
        _is_hard_to_exploit,
        "Give a function of (frame, rng), such as the one that learner(4) returns.",
    ),
}
