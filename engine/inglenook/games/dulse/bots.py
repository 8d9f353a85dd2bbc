"""Bots. They differ only in how they give their tokens."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from inglenook.bots import at_random
from inglenook.game import Choice
from inglenook.games.dulse.cast import SEATS
from inglenook.games.dulse.events import KILLING, receivers
from inglenook.games.dulse.ideals import HAPPY
from inglenook.games.dulse.view import View
from inglenook.games.dulse.wheel import VERBS

if TYPE_CHECKING:
    from fractions import Fraction
    from random import Random

    from inglenook.frame import Frame


def aimless(frame: Frame[View], rng: Random) -> Choice:
    """Any legal move, but nobody dies outside the Killing."""
    kind, fields = at_random(frame, rng)
    view = frame.view
    if kind in ("rewrite", "propose"):
        fields["verb"] = rng.choice([v for v in VERBS if v != view.wheel[fields["arrow"]]])
    elif kind == "frame":
        fields["framer"] = frame.seat
    elif kind == "call":
        living = [person for person in view.cast if not person.gone]
        fields["gone"] = [person.seat for person in view.cast if person.gone]
        if view.scenes[-1].event == KILLING and living and rng.random() < 0.5:
            victim = rng.choice(living)
            fields = {"answer": f"{victim.name} dies.", "gone": [*fields["gone"], victim.seat]}
    return kind, fields


def selfish(frame: Frame[View], rng: Random) -> Choice:
    """Gives so as to bring its own character a happy end."""
    return _steering(frame, rng, (frame.seat,))


def generous(frame: Frame[View], rng: Random) -> Choice:
    """Gives so as to bring the table as many happy ends as it can."""
    return _steering(frame, rng, SEATS)


def _steering(frame: Frame[View], rng: Random, cared_for: Sequence[str | None]) -> Choice:
    if not (ask := frame.ask("give")):
        return aimless(frame, rng)
    view = frame.view
    one, other = receivers(view.scenes[-1].event, ask.seat)

    def hope(first_to: str, second_to: str) -> Fraction | int:
        gains = ((first_to, 1, 0), (second_to, 0, 1))
        return sum(_happiness(view, *gain) for gain in gains if gain[0] in cared_for)

    hopes = {one: hope(one, other), other: hope(other, one)}
    best = [seat for seat in hopes if hopes[seat] == max(hopes.values())]
    return "give", {"first_to": rng.choice(best)}


def _happiness(view: View, seat: str, first: int, second: int) -> Fraction | int:
    from inglenook.games.dulse.odds import dulse_epilogues

    if (tokens := view.known_tokens(seat)) is None:
        return 0
    chances = dulse_epilogues(tokens[0] + first, tokens[1] + second)
    return sum(chances[band] for band in HAPPY)
