"""Suggestions for a hand, from its own cards alone: for the hand picker, the coach and the bots."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from inglenook import poker
from inglenook.basics.answers import Answers
from inglenook.cards import RANKS, SUITS, is_joker
from inglenook.games.dust_devils.rules.deal import pack
from inglenook.games.dust_devils.rules.showdown import height
from inglenook.poker.counting import STRAIGHT, bits

_RUNS = tuple(("A" + RANKS)[low : low + 5] for low in range(10))


@lru_cache(maxsize=32)
def strongest(hand: tuple[str, ...]) -> poker.Rank:
    return poker.best(hand)


@lru_cache(maxsize=32)
def for_narration(hand: tuple[str, ...], rulings: Answers) -> poker.Rank:
    """The strongest five that show the hand's highest card."""
    top = max(hand, key=lambda card: (height(card, rulings), not is_joker(card)))
    if is_joker(top) and rulings.text("joker_narrates") == "declared":
        return poker.best([f"{top}=As" if card == top else card for card in hand], f"{top}=As")
    return poker.best(hand, keep=top)


def call_fields(rank: poker.Rank) -> dict[str, Any]:
    """The fields of the `call` move that shows exactly this hand."""
    pairs = zip(rank.cards, rank.plays_as, strict=True)
    return {"cards": list(rank.cards)} | {card: face for card, face in pairs if card[0] == "X"}


def high_card(rank: poker.Rank, rulings: Answers) -> str:
    """The card of this hand that counts for narration."""
    return max(str(rank).split(), key=lambda card: height(card, rulings))


def unseen(hand: Sequence[str], decks: int = 1) -> list[str]:
    """The cards that may be anywhere else, for all that this hand's owner knows."""
    return [card for n in range(decks) for card in pack(n) if card not in hand]


def spare_cards(hand: tuple[str, ...], most: int) -> tuple[str, ...]:
    """The lowest cards that add nothing to the combination. Hands are held highest first."""
    needed = strongest(hand).combination if hand else ()
    return _lowest(hand, most, lambda card: card not in needed)


def _lowest(hand: tuple[str, ...], most: int, spare: Callable[[str], bool]) -> tuple[str, ...]:
    return tuple(card for card in reversed(hand) if not is_joker(card) and spare(card))[:most]


@lru_cache(maxsize=8)
def best_discards(hand: tuple[str, ...], most: int, trials: int = 60) -> tuple[str, ...]:
    """Try chasing groups, a flush and a straight against the same sampled draws."""
    if not hand or not most:
        return ()
    suit = max(SUITS, key=lambda suit: sum(card[1] == suit for card in hand))
    ranks = Counter(card[0] for card in hand)
    run = max(reversed(_RUNS), key=lambda run: sum(rank in ranks for rank in run))
    links = {card[0]: card for card in hand if card[0] in run}.values()
    plans = [
        spare_cards(hand, most),
        _lowest(hand, most, lambda card: ranks[card[0]] == 1),
        _lowest(hand, most, lambda card: card[1] != suit),
        _lowest(hand, most, lambda card: card not in links),
    ]
    rng, deck = Random(" ".join(hand)), bits(unseen(hand))
    draws = [rng.sample(deck, min(most, len(deck))) for _ in range(trials)]

    def promise(thrown: tuple[str, ...]) -> int:
        kept = bits(card for card in hand if card not in thrown)
        strengths = (poker.strength(kept + draw[: len(thrown)]) for draw in draws)
        # Reaching a straight is worth a step more: it is where most big hands land.
        return sum(each + ((each >> 20 >= STRAIGHT) << 20) for each in strengths)

    return max(dict.fromkeys(plans), key=promise)
