"""Dust Devils' odds: what a Deal makes, and the chance to win or to narrate, with no Draw."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import comb
from random import Random
from typing import Literal, TypeVar

from inglenook import poker
from inglenook.answers import Answers
from inglenook.cards import is_joker
from inglenook.errors import shown, whole
from inglenook.games.dust_devils import advice, tally
from inglenook.games.dust_devils.showdown import height
from inglenook.likelihood import Estimate, Exact
from inglenook.poker.counting import bits, read

T = TypeVar("T")
Play = Literal["strongest", "narrate"]
Cards = int | str | Sequence[str]
_USUAL = Answers({"joker_narrates": "never"})


def devils_at_least(category: str, cards: int, jokers: int = 2) -> Exact:
    """The chance that the best five of this many cards make the category or a better one."""
    if category not in poker.CATEGORIES:
        raise ValueError(f"{shown(category)} is not one of: {', '.join(poker.CATEGORIES)}")
    jokers = _check("jokers", jokers, 0, 2)
    cards = _check("cards", cards, 1, 52 + jokers)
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
    against: int | Sequence[int],
    *,
    play: Play = "strongest",
    others: Play = "strongest",
    trials: int = 2000,
    seed: str | int = 0,
) -> Estimate:
    """The chance to beat every opponent. `cards` is a hand or its size; `against` their sizes."""
    deals = _deals(cards, against, play, others, trials, seed)
    wins = (
        _strength(mine, play) > max(_strength(h, others) for h in rest) for mine, *rest in deals
    )
    return Estimate(sum(wins), trials)


def devils_narrate(
    cards: Cards,
    against: int | Sequence[int],
    *,
    play: Play = "narrate",
    others: Play = "narrate",
    trials: int = 2000,
    seed: str | int = 0,
) -> Exact | Estimate:
    """The chance to show the highest card. It is exact when everyone plays for narration."""
    hand, size, sizes = _table(cards, against)
    if play == others == "narrate" and not hand:
        # The highest card dealt is as likely to be in one place as in another.
        return Exact(size, size + sum(sizes))
    if others == "narrate" and hand and play in _PLAYS:
        top = advice.high_card(_PLAYS[play](hand), _USUAL)
        if not is_joker(top):
            return none_higher(top, advice.unseen(hand), sum(sizes), _USUAL)

    deals = _deals(cards, against, play, others, trials, seed)
    wins = (_height(mine, play) > max(_height(h, others) for h in rest) for mine, *rest in deals)
    return Estimate(sum(wins), trials)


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
    return Estimate(sum(strength > rival for rival in rivals), len(rivals))


def _dealt(cards: Sequence[T], sizes: Sequence[int]) -> Iterator[Sequence[T]]:
    start = 0
    for size in sizes:
        yield cards[start : start + size]
        start += size


def _for_narration(hand: tuple[str, ...]) -> poker.Rank:
    return advice.for_narration(hand, _USUAL)


_PLAYS: dict[str, Callable[[tuple[str, ...]], poker.Rank]] = {
    "strongest": advice.strongest,
    "narrate": _for_narration,
}


def _strength(hand: tuple[str, ...], play: Play) -> int:
    return poker.strength(bits(hand)) if play == "strongest" else _for_narration(hand).strength


def _height(hand: tuple[str, ...], play: Play) -> tuple[int, int, int]:
    return height(advice.high_card(_PLAYS[play](hand), _USUAL), _USUAL)


def _check(name: str, value: object, low: int, high: int) -> int:
    if (number := whole(value)) is None or not low <= number <= high:
        raise ValueError(f"{name} is a whole number from {low} to {high:,}, not {shown(value)}")
    return number


def _table(cards: Cards, against: int | Sequence[int]) -> tuple[tuple[str, ...], int, list[int]]:
    hand = read(cards) if isinstance(cards, str | Sequence) else ()
    if any(len(card) > 2 for card in hand):
        raise ValueError("these odds are for one deck, with jokers not yet declared")
    given = list(against) if isinstance(against, Iterable) else [against]
    _check("the number of opponents", len(given), 1, 53)
    own = len(hand) if isinstance(cards, Sequence) else cards
    size, *sizes = (_check("a hand's size", each, 1, 53) for each in (own, *given))
    _check("the number of cards dealt", size + sum(sizes), 2, 54)
    return hand, size, sizes


def _deals(
    cards: Cards, against: int | Sequence[int], play: Play, others: Play, trials: int, seed: object
) -> Iterator[list[tuple[str, ...]]]:
    hand, size, sizes = _table(cards, against)
    _check("trials", trials, 1, 10**9)
    for way in play, others:
        if way not in _PLAYS:
            raise ValueError(f'a way to play is "strongest" or "narrate", not {shown(way)}')
    rng, deck, sizes = Random(str(seed)), advice.unseen(hand), [size - len(hand), *sizes]
    for _ in range(trials):
        mine, *theirs = map(tuple, _dealt(rng.sample(deck, sum(sizes)), sizes))
        yield [hand + mine, *theirs]
