"""Guesses a whole state from one seat's frame, so that a bot can look ahead."""

from random import Random

from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.cards import DECK
from inglenook.chance import Deck
from inglenook.frame import Frame
from inglenook.game import Setup
from inglenook.games.hounds.content.storylets import NARRATOR
from inglenook.games.hounds.state import (
    REVISION,
    Pirate,
    Sheet,
    State,
)
from inglenook.games.hounds.state.values import high_first
from inglenook.games.hounds.view import View

_AS_SEEN = (
    "scene",
    "twists",
    "challenge",
    "betrayals",
    "deaths",
    "ending",
    "ending_told",
    "chores",
)


def imagine(frame: Frame[View], rng: Random) -> State:
    """A state that fits the frame, with every card that the viewer cannot see dealt afresh."""
    seen, seed = frame.view, str(rng.getrandbits(64))
    assert seen.pending
    known = {*seen.discards, *(card for sheet in seen.crew for card in sheet.cards)}
    pool = [card for card in DECK if card not in known]
    rng.shuffle(pool)
    crew = tuple(_pirate(s, [pool.pop() for _ in range(s.hidden)], seen.scene) for s in seen.crew)
    others = [sheet.seat for sheet in seen.crew if sheet.seat != seen.seat]
    failing = seen.challenge.failed if seen.challenge and seen.challenge.queue else ()
    plans = {seat: rng.choice(("ask", "swap", "keep")) for seat in failing if seat in others}
    if seen.seat and seen.plan:
        plans[seen.seat] = seen.plan
    players = tuple(sheet.player for sheet in seen.crew)
    seats = tuple(replace(seat, bot="") for seat in frame.seats)
    return State(
        Setup(players, seats, seed, frame.options, frame.rulings, Answers(), REVISION),
        seen.rules,
        seats,
        crew,
        Deck(seed, "deck", cards=tuple(pool[: seen.deck])),
        seen.adventure,
        seen.narrator,
        NARRATOR.start(seed),
        seen.marked,
        discards=seen.discards,
        thrown=tuple((rng.choice(others), card) for card in pool[seen.deck :]),
        twist=seen.twist.card if seen.twist else None,
        plans=tuple(plans.items()),
        **{name: getattr(seen, name) for name in _AS_SEEN},
        **vars(seen.pending),
    )


def _pirate(sheet: Sheet, guessed: list[str], scene: int) -> Pirate:
    likeness = sheet.name, sheet.looks, sheet.habit, sheet.manner
    hand = high_first((*sheet.cards, *guessed))
    dies_by = 0 if sheet.scenes_left is None else scene + sheet.scenes_left
    fate = sheet.marks, dies_by, sheet.dead, sheet.last_words
    return Pirate(sheet.seat, *likeness, sheet.rank, hand, sheet.shown, *fate, ashore=sheet.ashore)
