"""Guesses a whole state from one seat's frame, so that a bot can look ahead."""

from random import Random

from inglenook.frame import Frame
from inglenook.games.dance.state import SEATS, State
from inglenook.games.dance.view import View
from inglenook.games.dance.words import story


def imagine(frame: Frame[View], rng: Random) -> State:
    """A state that fits the frame: an action that the viewer cannot see is any legal one."""
    seen = frame.view
    first, second = (
        seen.choice if seat == frame.seat else rng.choice(seen.legal(who)) * seen.ready[who]
        for who, seat in enumerate(SEATS)
    )
    sealed = first, second
    memory = story.first_memory(seen.scene)
    return State(
        seen.scene,
        seen.position,
        memory,
        seen.turns,
        seen.previous,
        sealed,
        seen.stopper,
        seen.ending,
    )
