"""A pirate's prospects, worked out from a View, so from nothing that its viewer may not know."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from inglenook.games.hounds.odds import gamble, hounds_doom, unseen
from inglenook.games.hounds.state import BETRAYAL_MARKS, CALM, FAILURE_MARKS, HAND
from inglenook.games.hounds.values import RANKS, SUITS, best, plays, total, value
from inglenook.games.hounds.view import View

_RATINGS = len(RANKS) - CALM
FRESH_HAND = 0.78  # the share of challenges that a new hand meets: hounds_pass over 6 to 13


@dataclass(frozen=True)
class Betrayal:
    suit: str
    known: int  # what the cards in sight add up to
    passes: Fraction
    doom: Fraction


@dataclass(frozen=True)
class Prospects:
    failing: Fraction  # the risk of doom, which is nil for those who are doomed already
    betrayals: tuple[Betrayal, ...]
    deadly: bool  # failing puts the pirate's life in an opponent's hands

    @property
    def safest(self) -> Betrayal:
        return max(self.betrayals, key=lambda each: (each.passes, -each.doom, each.known))

    @property
    def betrayal_pays(self) -> bool:
        """Whether the best betrayal may save a life, or is likely to cost fewer marks."""
        if self.deadly:
            return self.safest.passes > 0
        return self.safest.passes * FAILURE_MARKS > BETRAYAL_MARKS


def _in_sight(view: View) -> tuple[str, ...]:
    return (*view.discards, *(card for sheet in view.crew for card in sheet.cards))


@lru_cache(maxsize=8)
def prospects(view: View, seat: str) -> Prospects:
    """Failing against betraying, for this seat in the open challenge."""
    challenge, pirate = view.challenge, view.pirate(seat)
    if challenge is None or not challenge.rating:
        raise ValueError("There is no challenge to weigh up.")
    seen = _in_sight(view)
    pool, marks = unseen(*seen), pirate.marks
    givers = [sheet for sheet in view.crew if sheet.seat not in challenge.betrayers]
    hidden = sum(sheet.hidden for sheet in givers)
    # A deck about to be reshuffled is no guide to the locker's cards, so a full one stands in.
    counted = view.deck >= 2
    betrayals = []
    for suit in SUITS:
        known = total(card for sheet in givers for card in sheet.cards if card[1] == suit)
        short, doom = gamble(pool, hidden, suit, challenge.rating - known, marks)
        if not counted:
            doom = (1 - short) * hounds_doom(BETRAYAL_MARKS, marks=marks)
            doom += short * hounds_doom(BETRAYAL_MARKS, FAILURE_MARKS, marks=marks)
        betrayals.append(Betrayal(suit, known, 1 - short, Fraction(0) if pirate.doomed else doom))
    failing = hounds_doom(FAILURE_MARKS, marks=marks, seen=seen if counted else ())
    return Prospects(Fraction(0) if pirate.doomed else failing, tuple(betrayals), challenge.deadly)


def readiness(hand: tuple[str, ...]) -> float:
    """The share of the ratings from 6 to 13 that this hand meets."""
    return min(_RATINGS, max(0, best(hand) - CALM)) / _RATINGS


def outlook(view: View, kept: tuple[str, ...]) -> float:
    """The readiness to expect after drawing back up to three from the unseen cards."""
    pool = unseen(*_in_sight(view)) if view.deck >= HAND else unseen(*view.hand)
    if not kept:
        return FRESH_HAND
    if len(kept) == HAND - 1:
        return sum(readiness((*kept, card)) for card in pool) / len(pool)
    # One card kept and two to come: the pairs are too many to build hands from one by one.
    [own] = kept
    drawn = [(card[1], value(card)) for card in pool]
    met = pairs = 0
    for n, (suit, pips) in enumerate(drawn):
        pips += value(own) * (suit == own[1])
        for other, more in drawn[:n]:
            more += pips if other == suit else value(own) * (other == own[1])
            met += min(_RATINGS, max(0, value(own) - CALM, pips - CALM, more - CALM))
            pairs += 1
    return met / pairs / _RATINGS


def thriftiest(view: View, hand: tuple[str, ...], need: int) -> tuple[str, ...]:
    """The play that reaches `need` and leaves the best hand for next time, if there is one."""
    enough = [play for play in plays(hand) if total(play) >= need]
    if len(enough) < 2:
        return enough[0] if enough else ()
    return max(enough, key=lambda play: outlook(view, tuple(c for c in hand if c not in play)))
