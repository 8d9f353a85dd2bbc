"""Guesses a whole state from one seat's frame, so that a bot can look ahead."""

from random import Random

from inglenook.basics.answers import Answers
from inglenook.chance import Deck
from inglenook.frame import Frame
from inglenook.game import Setup
from inglenook.games.dust_devils import advice
from inglenook.games.dust_devils.content import lists
from inglenook.games.dust_devils.rules import deal
from inglenook.games.dust_devils.state import REVISION, Held, Part, State
from inglenook.games.dust_devils.view import View
from inglenook.games.dust_devils.words import story


def imagine(frame: Frame[View], rng: Random) -> State:
    """A state that fits the frame, with every card that the viewer cannot see dealt afresh."""
    seen, seed = frame.view, str(rng.getrandbits(64))
    setup = Setup((), seen.people, seed, frame.options, frame.rulings, Answers(), REVISION)
    hands, unseen = _hands(seen, frame.rulings.text("cards") == "real", rng)
    ids = [who.id for who in seen.cast] + [part.id for part in seen.conflict.parts]
    return State(
        seen.people,
        frame.rulings,
        frame.options.number("chips") if frame.options.text("length") == "one-shot" else 0,
        Deck(seed, "deck", cards=unseen),
        REVISION,
        lists.house(setup),
        story.first_memory(seed),
        phase=seen.phase,
        pending=frame.waiting if seen.phase in ("sheets", "devils", "rest") else (),
        cast=seen.cast,
        made=max([int(id[1:]) for id in ids], default=0),
        session=seen.session,
        conflicts=seen.conflicts,
        endings=seen.endings,
        scenes_used=seen.scenes_used,
        results=seen.results,
        conflict=seen.conflict,
        hands=hands,
    )


def _hands(seen: View, real: bool, rng: Random) -> tuple[tuple[Held, ...], tuple[str, ...]]:
    """Everyone's hands and the deck. Views hold no discards, so those are back in the deck."""
    parts, known = seen.conflict.parts, {hand.id: hand for hand in seen.hands}
    dealt = known or seen.phase in ("deal", "cards") or any(p.count or p.outcome for p in parts)
    if not dealt:
        return (), ()
    in_sight = {card for part in parts for card in (*seen.hand(part.id), *_face_up(part))}
    pool = [c for n in range(seen.conflict.decks) for c in deal.pack(n) if c not in in_sight]
    rng.shuffle(pool)

    def guessed(part: Part) -> Held:
        if real:
            return Held(part.id, (), part.shown)
        hidden = [pool.pop() for _ in range(part.count - len(part.shown))]
        cards = deal.in_rank_order((*_face_up(part), *hidden))
        if seen.phase != "cards" or part.step or not cards:
            return Held(part.id, cards, part.shown)
        call = advice.call_fields(advice.strongest(cards))  # they have chosen, presumably well
        return Held(part.id, cards, deal.declared(call["cards"], call))

    hands = tuple([known.get(part.id) or guessed(part) for part in parts])
    return hands, tuple(pool)


def _face_up(part: Part) -> list[str]:
    return [card.partition("=")[0] for card in part.shown]
