"""A pirate's chances, worked out from a View so that they give away no secret."""

from fractions import Fraction
from functools import lru_cache

from inglenook.basics.frozen import frozen
from inglenook.games.hounds.odds import gamble, hounds_doom, meets, unseen
from inglenook.games.hounds.state import USUAL, Rules
from inglenook.games.hounds.state.values import RANKS, SUITS, best, plays, total
from inglenook.games.hounds.view import View
from inglenook.games.hounds.words.captions import NO_CHALLENGE


@frozen
class Betrayal:
    """The chances of a betrayal that calls for one suit."""

    suit: str
    known: int  # what the cards in sight add up to
    passes: Fraction
    doom: Fraction


@frozen
class Prospects:
    """The chances of failing and of each betrayal, for one pirate in one challenge."""

    failing: Fraction  # the risk of doom, which is nil for those who are doomed already
    betrayals: tuple[Betrayal, ...]
    deadly: bool  # failing puts the pirate's life in an opponent's hands
    rules: Rules

    @property
    def safest(self) -> Betrayal:
        return max(self.betrayals, key=lambda each: (each.passes, -each.doom, each.known))

    @property
    def betrayal_pays(self) -> bool:
        """Whether the best betrayal may save a life, or is likely to cost fewer marks."""
        if self.deadly:
            return self.safest.passes > 0
        return self.safest.passes * self.rules.failure_marks > self.rules.betrayal_marks


def _in_sight(view: View) -> tuple[str, ...]:
    return (*view.discards, *(card for sheet in view.crew for card in sheet.cards))


@lru_cache(maxsize=8)
def prospects(view: View, seat: str) -> Prospects:
    """Failing against betraying, for this seat in the open challenge."""
    challenge, pirate = view.challenge, view.pirate(seat)
    if challenge is None or not challenge.rating:
        raise ValueError(NO_CHALLENGE)
    seen, rules = _in_sight(view), view.rules
    pool, marks = unseen(*seen), pirate.marks
    givers = [sheet for sheet in view.living if sheet.seat not in challenge.betrayers]
    hidden = sum(sheet.hidden for sheet in givers)
    # A deck about to be reshuffled is no guide to the locker's cards, so a full one stands in.
    counted = view.deck >= 2
    betrayals = []
    for suit in SUITS:
        known = total(card for sheet in givers for card in sheet.cards if card[1] == suit)
        short, doom = gamble(pool, hidden, suit, challenge.rating - known, marks, rules)
        if not counted:
            doom = (1 - short) * hounds_doom(rules.betrayal_marks, marks=marks)
            doom += short * hounds_doom(rules.betrayal_marks, rules.failure_marks, marks=marks)
        betrayals.append(Betrayal(suit, known, 1 - short, Fraction(0) if pirate.doomed else doom))
    failing = hounds_doom(rules.failure_marks, marks=marks, seen=seen if counted else ())
    return Prospects(
        Fraction(0) if pirate.doomed else failing, tuple(betrayals), challenge.deadly, rules
    )


def ratings(rules: Rules) -> range:
    """The ratings that a twist's challenge can have."""
    return range(rules.calm + 1, len(RANKS) + 1)


def readiness(hand: tuple[str, ...], rules: Rules = USUAL) -> float:
    """The share of the ratings that this hand meets."""
    return sum(best(hand) >= rating for rating in ratings(rules)) / len(ratings(rules))


@lru_cache(maxsize=8)
def fresh_hand(rules: Rules = USUAL) -> float:
    """The readiness to expect of a new hand from a full deck."""
    return _expected(unseen(), (), rules)


def outlook(view: View, kept: tuple[str, ...]) -> float:
    """The readiness to expect after drawing back up from the unseen cards."""
    if not kept:
        return fresh_hand(view.rules)
    counted = view.deck >= view.rules.hand_size
    return _expected(unseen(*_in_sight(view) if counted else view.hand), kept, view.rules)


def _expected(pool: tuple[str, ...], kept: tuple[str, ...], rules: Rules) -> float:
    draws, each = rules.hand_size - len(kept), ratings(rules)
    return float(sum(meets(rating, pool, draws, kept) for rating in each) / len(each))


def thriftiest(view: View, hand: tuple[str, ...], need: int) -> tuple[str, ...]:
    """The play that reaches `need` and leaves the best hand for next time, if there is one."""
    enough = [play for play in plays(hand) if total(play) >= need]
    if len(enough) < 2:
        return enough[0] if enough else ()
    return max(enough, key=lambda play: outlook(view, tuple(c for c in hand if c not in play)))
