"""The computer's dancers."""

from random import Random

from inglenook.fields import Pick
from inglenook.frame import Frame
from inglenook.game import LEVELS, Choice, Sparing, Strategy
from inglenook.games.dance.advice import easy_mix, habit, impatience, strong_mix
from inglenook.games.dance.state import SEATS
from inglenook.games.dance.view import View
from inglenook.games.dance.words import STANDING

WEARY = 300  # turns, after which a bot with no person to play against offers to stop


def _restless(frame: Frame[View], rng: Random) -> bool:
    """Looking one turn ahead can go round for ever, so a stalemate calls for a whim."""
    urge = impatience(frame.log)
    return bool(urge) and rng.random() < urge / 4


def _whim(frame: Frame[View], rng: Random) -> str:
    """Any action that is not barred."""
    [actions] = frame.asks[0].fields
    assert isinstance(actions, Pick)
    legal = [option.value for option in actions.options if not option.barred]
    return legal[int(rng.random() * len(legal))]


def _weary(frame: Frame[View]) -> bool:
    """Once a turn, and not again straight after a refusal."""
    with_a_person = len({bool(seat.bot) for seat in frame.seats}) > 1
    return frame.view.turns >= WEARY and frame.log[-1].tag == STANDING and not with_a_person


def _strategy(level: str) -> Strategy:
    def choose(frame: Frame[View], rng: Random) -> Choice:
        if frame.asks[0].kind == "answer_stop":
            return "answer_stop", {"agree": True}
        if (level != "random" or frame.moves >= WEARY) and _weary(frame):
            return "offer_stop", {}
        if level == "random" or (level == "easy" and _restless(frame, rng)):
            return "dance", {"action": _whim(frame, rng)}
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
BOTS["random"] = Sparing(BOTS["random"], looks=lambda frame: frame.moves >= WEARY)
