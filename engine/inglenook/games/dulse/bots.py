"""Bots. They differ only in how they give their tokens."""

from collections.abc import Sequence
from random import Random

from inglenook.basics.answers import Answers
from inglenook.frame import Frame
from inglenook.game import Choice, Strategy, at_random
from inglenook.games.dulse.advice import best_gifts
from inglenook.games.dulse.content import KILLING, SEATS, VERBS
from inglenook.games.dulse.view import View
from inglenook.games.dulse.words.answers import death


def allows(frame: Frame[View], kind: str, fields: Answers) -> bool:
    """Whether a move is legal beyond its fields: a rewrite must change the verb."""
    return kind not in ("rewrite", "propose") or frame.view.wheel[fields["arrow"]] != fields["verb"]


def aimless(frame: Frame[View], rng: Random) -> Choice:
    """Any legal move, but nobody dies outside the Killing."""
    kind, fields = at_random(frame, rng)
    if kind in ("rewrite", "propose"):
        now = frame.view.wheel[fields["arrow"]]
        fields["verb"] = rng.choice([verb for verb in VERBS if verb != now])
    elif kind == "frame":
        fields["framer"] = frame.seat
    elif kind == "call":
        view = frame.view
        living = [person for person in view.cast if not person.gone]
        fields["gone"] = [person.seat for person in view.cast if person.gone]
        killing = view.scenes[-1].event == KILLING and view.event(KILLING).usual_question
        if killing and living and rng.random() < 0.5:
            victim = rng.choice(living)
            answer = death(victim.seat, victim.name)
            fields = {"answer": answer, "gone": [*fields["gone"], victim.seat]}
    return kind, fields


def selfish(frame: Frame[View], rng: Random) -> Choice:
    """Gives so as to bring its own character a happy end."""
    return _steering(frame, rng, (frame.seat,))


def generous(frame: Frame[View], rng: Random) -> Choice:
    """Gives so as to bring the table as many happy ends as it can."""
    return _steering(frame, rng, SEATS)


def _steering(frame: Frame[View], rng: Random, cared_for: Sequence[str | None]) -> Choice:
    """Gives the tokens that most help these seats, and otherwise moves at random."""
    if not (ask := frame.ask("give")):
        return aimless(frame, rng)
    return "give", {"first_to": rng.choice(best_gifts(frame.view, ask.seat, cared_for))}


BOTS: dict[str, Strategy] = {
    "random": aimless,
    "easy": selfish,
    "strong": generous,
}
