"""The bots. `easy` and `strong` differ only in how they meet a challenge."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.frame import Frame, Seat
from inglenook.game import Choice, Strategy, at_random
from inglenook.games.hounds.content.sayings import QUARRELS
from inglenook.games.hounds.state import Challenge
from inglenook.games.hounds.state.values import SUITS, best, by_suit, plays, total
from inglenook.games.hounds.view import View

_Respond = Callable[[Frame[View], Challenge, Random], Choice]


def allows(frame: Frame[View], kind: str, fields: Answers) -> bool:
    """Whether a play fits in a real hand, which holds only so many unseen cards."""
    view, ask = frame.view, frame.ask(kind)
    if not (view.real and ask and view.challenge and kind in ("respond", "strike")):
        return True
    sheet = view.pirate(ask.seat)
    return len(set(fields.picks("cards")) - set(sheet.shown)) <= sheet.hidden


def _mixed(seats: Sequence[Seat]) -> bool:
    """Whether people and bots play together."""
    return len({not seat.bot for seat in seats if seat.away != "left"}) > 1


def _may_end(frame: Frame[View]) -> bool:
    """Whether a bot may call the finale: late in the game, and with no person playing."""
    finale = frame.ask("finale")
    return bool(finale and finale.weight and not _mixed(frame.seats))


def _person_may_cover(frame: Frame[View]) -> bool:
    """Whether this bot should wait, because it cannot cover and a person still might."""
    challenge, bots = frame.view.challenge, {seat.id for seat in frame.seats if seat.bot}
    if not challenge or not frame.ask("wait") or frame.seat not in bots:
        return False
    return not bots.issuperset(challenge.unoffered) and best(frame.view.hand) < 2 * challenge.rating


def random(frame: Frame[View], rng: Random) -> Choice:
    if not _mixed(frame.seats):
        return at_random(frame, rng)
    if _person_may_cover(frame):
        return "wait", {}
    asides = tuple(ask for ask in frame.asides if ask.kind != "finale")
    return at_random(replace(frame, asides=asides), rng)


def _by_instinct(frame: Frame[View], challenge: Challenge, rng: Random) -> Choice:
    """Pass with the smallest total that will do, or else toss a coin between the other two."""
    hand = frame.view.hand
    for need in _aims(challenge):
        for play in plays(hand):
            if total(play) >= need:
                return "respond", {"cards": list(play)}
    if challenge.volunteer and challenge.queue[1:]:
        return "wait", {}
    if rng.random() < 0.5:
        return "fail", {"hand": "swap"}
    suits = by_suit(hand)
    return "betray", {"suit": max(SUITS, key=lambda suit: total(suits.get(suit, ())))}


def _by_the_odds(frame: Frame[View], challenge: Challenge, rng: Random) -> Choice:
    """Keep the best hand for next time, wait for cover, and betray when it saves marks."""
    from inglenook.games.hounds import advice

    view = frame.view
    for need in _aims(challenge):
        if play := advice.thriftiest(view, view.hand, need):
            return "respond", {"cards": list(play)}
    if (wait := frame.ask("wait")) and wait.weight and challenge.queue[1:]:
        return "wait", {}
    prospects = advice.prospects(view, challenge.queue[0])
    if prospects.betrayal_pays:
        return "betray", {"suit": prospects.safest.suit}
    poor = advice.readiness(view.hand, view.rules) < advice.fresh_hand(view.rules)
    return "fail", {"hand": "swap" if poor else "keep"}


def _aims(challenge: Challenge) -> tuple[int, ...]:
    """The totals worth reaching, the best first."""
    return (2 * challenge.rating, challenge.rating) if challenge.coverable else (challenge.rating,)


def _move(respond: _Respond, frame: Frame[View], rng: Random) -> Choice:
    view, ask = frame.view, frame.asks[0]
    if ask.kind == "respond" and view.challenge:
        return ("wait", {}) if _person_may_cover(frame) else respond(frame, view.challenge, rng)
    if ask.kind == "strike":
        return "strike", {"cards": list(plays(view.hand)[-1])}
    if ask.kind == "swap":
        return "swap", {"swap": best(view.hand) < 4 * view.rules.hand_size}
    if ask.kind == "verdict":
        return "verdict", {"kill": rng.random() < 0.5}
    if ask.kind == "aim":
        living = [sheet.seat for sheet in view.living]
        [mode] = rng.choices(("one", "all", "any"), (4, 4, 2))
        targets = [rng.choice(living)] if mode == "one" else living
        return "aim", {"targets": targets, "volunteer": mode == "any"}
    if ask.kind == "draw":
        return _between_twists(frame, ask.seat, rng)
    return ask.kind, {}


def _between_twists(frame: Frame[View], seat: str, rng: Random) -> Choice:
    view = frame.view
    if frame.ask("join"):
        return "join", {}
    if frame.ask("die") and view.pirate(seat).scenes_left in (0, 1) and rng.random() < 0.5:
        return "die", {}
    if _may_end(frame) and rng.random() < 0.4:
        return "finale", {"ending": rng.choice(("first", "second")[: len(view.adventure.endings)])}
    just_fought = view.challenge and view.challenge.challenger
    if frame.ask("duel") and not just_fought and rng.random() < 0.08:
        others = [sheet.seat for sheet in view.living if sheet.seat != seat]
        return "duel", {"targets": [rng.choice(others)], "words": rng.choice(QUARRELS)}
    return "draw", {"new_scene": rng.random() < 0.3}


BOTS: dict[str, Strategy] = {
    "random": random,
    "easy": partial(_move, _by_instinct),
    "strong": partial(_move, _by_the_odds),
}
