"""Dust Devils' odds: what a Deal makes, and the chance to win or to narrate, with no Draw."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from math import comb
from random import Random
from typing import Any, Literal, TypeVar

from inglenook import poker
from inglenook.basics.answers import Answers
from inglenook.basics.likelihood import Estimate, Exact
from inglenook.basics.ranges import checked_int
from inglenook.cards import JOKERS, is_joker
from inglenook.errors import brief
from inglenook.games.dust_devils import advice
from inglenook.games.dust_devils.odds import tally
from inglenook.games.dust_devils.rules.showdown import height
from inglenook.games.dust_devils.words import refusals
from inglenook.poker.counting import bits, read

T = TypeVar("T")
Play = Literal["strongest", "narrate"]
Cards = int | str | Sequence[str]
Sizes = int | Sequence[int]
_Measure = Callable[[tuple[str, ...], Play], Any]
_USUAL = Answers({"joker_narrates": "never"})


def devils_at_least(category: str, cards: int, jokers: int = 2) -> Exact:
    """The chance that the best five of this many cards make the category or a better one."""
    if category not in poker.CATEGORIES:
        known = ", ".join(poker.CATEGORIES)
        raise ValueError(refusals.CATEGORY.format(given=brief(category), known=known))
    jokers = checked_int("jokers", jokers, 0, 2)
    cards = checked_int("cards", cards, 1, 52 + jokers)
    weaker = sum(
        comb(jokers, held) * tally.weaker(poker.CATEGORIES.index(category), cards - held, held)
        for held in range(min(jokers, cards) + 1)
    )
    hands = comb(52 + jokers, cards)
    return Exact(hands - weaker, hands)


def devils_categories(cards: int, jokers: int = 2) -> dict[str, Exact]:
    """The chance of each category as the best five of this many cards."""
    tails = [*(devils_at_least(category, cards, jokers) for category in poker.CATEGORIES), Exact(0)]
    return {name: Exact(tails[n] - tails[n + 1]) for n, name in enumerate(poker.CATEGORIES)}


def devils_win(
    cards: Cards,
    against: Sizes,
    *,
    play: Play = "strongest",
    others: Play = "strongest",
    trials: int = 2000,
    seed: str | int = 0,
    jokers: int = 2,
) -> Estimate:
    """The chance to beat every opponent. `cards` is a hand or its size; `against` their sizes."""
    return _chance(_strength, cards, against, play, others, trials, seed, jokers)


def devils_narrate(
    cards: Cards,
    against: Sizes,
    *,
    play: Play = "narrate",
    others: Play = "narrate",
    trials: int = 2000,
    seed: str | int = 0,
    jokers: int = 2,
) -> Exact | Estimate:
    """The chance to show the highest card. It is exact when everyone plays for narration."""
    hand, size, sizes, deck = _table(cards, against, jokers)
    if play == others == "narrate" and not hand:
        # The highest card dealt is as likely to be in one place as in another.
        return Exact(size, size + sum(sizes))
    if others == "narrate" and hand and play in _PLAYS:
        top = advice.high_card(_PLAYS[play](hand), _USUAL)
        if not is_joker(top):
            return none_higher(top, deck, sum(sizes), _USUAL)
    return _chance(_height, cards, against, play, others, trials, seed, jokers)


def none_higher(card: str, unseen: Sequence[str], held: int, rulings: Answers) -> Exact:
    """The chance that none of `held` unseen cards can outrank this one for narration."""
    mark, held = height(card, rulings), min(held, len(unseen))
    harmless = sum(height(other, rulings) <= mark for other in unseen)
    return Exact(comb(harmless, held), comb(len(unseen), held))


@lru_cache(maxsize=8)
def rival_strengths(
    hand: tuple[str, ...], sizes: tuple[int, ...], decks: int = 1, trials: int = 200
) -> list[int]:
    """The best of the opponents' hands in each of some deals of the cards not in `hand`."""
    rng, deck = Random(" ".join(hand)), bits(advice.unseen(hand, decks))
    deals = (_dealt(rng.sample(deck, min(sum(sizes), len(deck))), sizes) for _ in range(trials))
    return [max(map(poker.strength, hands), default=0) for hands in deals]


def beats(strength: int, rivals: Sequence[int]) -> Estimate:
    """How often a hand of this strength beats the sampled rivals."""
    return Estimate(sum(strength > rival for rival in rivals), len(rivals))


def _dealt(cards: Sequence[T], sizes: Sequence[int]) -> Iterator[Sequence[T]]:
    start = 0
    for size in sizes:
        yield cards[start : start + size]
        start += size


_PLAYS: dict[str, Callable[[tuple[str, ...]], poker.Rank]] = {
    "strongest": advice.strongest,
    "narrate": partial(advice.for_narration, rulings=_USUAL),
}


def _strength(hand: tuple[str, ...], play: Play) -> int:
    return poker.strength(bits(hand)) if play == "strongest" else _PLAYS[play](hand).strength


def _height(hand: tuple[str, ...], play: Play) -> tuple[int, int, int]:
    return height(advice.high_card(_PLAYS[play](hand), _USUAL), _USUAL)


def _table(
    cards: Cards, against: Sizes, jokers: int
) -> tuple[tuple[str, ...], int, list[int], list[str]]:
    """Check the arguments. Returns the hand, its size, the others' sizes and the deck left."""
    hand = read(cards) if isinstance(cards, str | Sequence) else ()
    if any(len(card) > 2 for card in hand):
        raise ValueError(refusals.ONE_DECK)
    jokers = checked_int("jokers", jokers, 0, 2)
    given = list(against) if isinstance(against, Iterable) else [against]
    checked_int(refusals.OPPONENTS, len(given), 1, 53)
    own = len(hand) if isinstance(cards, Sequence) else cards
    size, *sizes = (checked_int(refusals.HAND_SIZE, each, 1, 53) for each in (own, *given))
    checked_int(refusals.DEALT, size + sum(sizes), 2, 52 + jokers)
    left_out = JOKERS[jokers:]
    if any(card in left_out for card in hand):
        raise ValueError(refusals.JOKER_LEFT_OUT.format(jokers=jokers))
    return hand, size, sizes, [card for card in advice.unseen(hand) if card not in left_out]


def _chance(
    by: _Measure,
    cards: Cards,
    against: Sizes,
    play: Play,
    others: Play,
    trials: int,
    seed: object,
    jokers: int,
) -> Estimate:
    """How often, in sampled deals, this hand measures above all the others."""
    hand, size, sizes, deck = _table(cards, against, jokers)
    checked_int("trials", trials, 1, 10**9)
    for way in play, others:
        if way not in _PLAYS:
            raise ValueError(refusals.WAY.format(given=brief(way)))
    rng, sizes = Random(str(seed)), [size - len(hand), *sizes]
    wins = 0
    for _ in range(trials):
        mine, *theirs = map(tuple, _dealt(rng.sample(deck, sum(sizes)), sizes))
        wins += by(hand + mine, play) > max(by(h, others) for h in theirs)
    return Estimate(wins, trials)
