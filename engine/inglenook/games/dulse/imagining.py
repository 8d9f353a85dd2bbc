"""Guesses a whole state from one seat's frame, so that a bot can look ahead."""

from random import Random

from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.frame import Frame
from inglenook.game import Setup
from inglenook.games.dulse.content import receivers
from inglenook.games.dulse.setup import start
from inglenook.games.dulse.state import Gift, State
from inglenook.games.dulse.view import View
from inglenook.games.dulse.words import answers, epilogues


def imagine(frame: Frame[View], rng: Random) -> State:
    """A state that fits the frame, with sealed gifts and pocketed tokens made up afresh."""
    seen, seed = frame.view, str(rng.getrandbits(64))
    assert seen.pending
    revision = seen.pending.revision
    new = start(Setup((), frame.seats, seed, frame.options, frame.rulings, Answers(), revision))
    cast = (
        replace(who, name=p.name, role=p.role, tokens=tokens, gone=p.gone, epilogue=p.epilogue)
        for who, p, tokens in zip(new.cast, seen.cast, _tokens(seen, rng), strict=True)
    )
    state = replace(
        new,
        cast=tuple(cast),
        ideals=seen.ideals,
        outcomes=seen.outcomes,
        events=seen.events,
        wheel=seen.wheel,
        phase=seen.phase,
        history=seen.history,
        scenes=seen.scenes,
        gifts=tuple([_gift(seen, giver, rng) for giver in seen.given]),
        proposal=seen.proposal,
        **vars(seen.pending),
    )
    state = replace(state, memory=answers.relearn(state))
    return epilogues.with_fates(state) if state.phase == "epilogue" else state


def _tokens(seen: View, rng: Random) -> list[tuple[int, int]]:
    """Everyone's tokens. Those in pockets are shared out so that the two ideals have as many."""
    each_ideal = sum(person.held for person in seen.cast) // 2
    known = [person.tokens for person in seen.cast if person.tokens]
    pool = [n for n in (0, 1) for _ in range(each_ideal - sum(tokens[n] for tokens in known))]
    rng.shuffle(pool)

    def guessed(held: int) -> tuple[int, int]:
        second = sum(pool.pop() for _ in range(held))
        return held - second, second

    return [person.tokens or guessed(person.held) for person in seen.cast]


def _gift(seen: View, giver: str, rng: Random) -> Gift:
    for gift in seen.gifts:
        if gift.giver == giver:
            return gift
    return Gift(giver, *rng.sample(receivers(seen.scenes[-1].event, giver), 2))
