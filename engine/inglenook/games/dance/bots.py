"""The computer's dancers."""

from random import Random

from inglenook.fields import Pick
from inglenook.frame import Frame
from inglenook.game import LEVELS, Choice, Strategy
from inglenook.games.dance.advice import easy_mix, habit, impatience, strong_mix
from inglenook.games.dance.state import SEATS
from inglenook.games.dance.view import View
from inglenook.games.dance.words import STANDING

STOP_AFTER_TURNS = 300  # when two bots play, since some set-ups have no other ending


def _breaks_stalemate(frame: Frame[View], rng: Random) -> bool:
    """Whether to act at random now. Looking only one turn ahead can repeat for ever."""
    urge = impatience(frame.log)
    return bool(urge) and rng.random() < urge / 4


def _random_action(frame: Frame[View], rng: Random) -> str:
    """Any action that is not barred."""
    [actions] = frame.asks[0].fields
    assert isinstance(actions, Pick)
    legal = [option.value for option in actions.options if not option.barred]
    return legal[int(rng.random() * len(legal))]


def _offers_to_stop(frame: Frame[View]) -> bool:
    """Whether to offer to stop: once a turn in a very long bout with no person in it."""
    with_a_person = len({bool(seat.bot) for seat in frame.seats}) > 1
    return (
        frame.view.turns >= STOP_AFTER_TURNS and frame.log[-1].tag == STANDING and not with_a_person
    )


def _strategy(level: str) -> Strategy:
    def choose(frame: Frame[View], rng: Random) -> Choice:
        if frame.asks[0].kind == "answer_stop":
            return "answer_stop", {"agree": True}
        # `random` reads the view only in a very long bout, as building it takes time.
        if (level != "random" or frame.moves >= STOP_AFTER_TURNS) and _offers_to_stop(frame):
            return "offer_stop", {}
        if level == "random" or (level == "easy" and _breaks_stalemate(frame, rng)):
            return "dance", {"action": _random_action(frame, rng)}
        position, together = frame.view.position, frame.view.scene.together
        dancer = SEATS.index(frame.asks[0].seat)
        if level == "strong":
            urge, expected = impatience(frame.log), habit(frame.log, 1 - dancer)
            mix = strong_mix(position, dancer, together, urge, expected)
        else:
            mix = easy_mix(position, dancer, together)
        return "dance", {"action": rng.choices(list(mix), list(mix.values()))[0]}

    return choose


BOTS = {level: _strategy(level) for level in LEVELS}
