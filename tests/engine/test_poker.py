from collections import Counter
from itertools import combinations, permutations, product
from random import Random

import numpy as np
import pytest
from treys import Card, Evaluator

from inglenook import poker
from inglenook.cards import DECK, JOKERS, RANKS

LADDER = [
    ("high card", "As Kh Td 7c 2s", "ace high"),
    ("pair", "6s 6h 4d 3c 2s", "a pair of sixes"),
    ("two pair", "3s 3h 2d 2c 4s", "two pair, threes and twos"),
    ("three of a kind", "2s 2h 2d 3c 4s", "three twos"),
    ("straight", "As 2h 3d 4c 5s", "a straight, five high"),
    ("flush", "7s 5s 4s 3s 2s", "a flush, seven high"),
    ("full house", "2s 2h 2d 3c 3s", "a full house, twos over threes"),
    ("four of a kind", "2s 2h 2d 2c 3s", "four twos"),
    ("straight flush", "As Ks Qs Js Ts", "a straight flush, ace high"),
    ("five of a kind", "2s 2h 2d 2c X1", "five twos"),
]


def by_the_book(cards):
    """Up to five plain cards ranked the slow, obvious way, as a comparable tuple."""
    counts = Counter(RANKS.index(card[0]) + 2 for card in cards)
    values = sorted(counts.elements(), key=lambda value: (counts[value], value), reverse=True)
    values = [5, 4, 3, 2, 1] if values == [14, 5, 4, 3, 2] else values
    flush = len(counts) == 5 and len({card[1] for card in cards}) == 1
    straight = len(counts) == 5 and values[0] - values[4] == 4
    shape = tuple(n for n in sorted(counts.values(), reverse=True) if n > 1)
    groups = {(): 0, (2,): 1, (2, 2): 2, (3,): 3, (3, 2): 6, (4,): 7, (5,): 9}[shape]
    return max(groups, 4 * straight, 5 * flush, 8 * (straight and flush)), values


def substituted(cards):
    plain = [card for card in cards if card[0] != "X"]
    # A suit matters only for a flush, so the jokers need try just the first card's suit.
    faces = [rank + (plain[0][1] if plain else "s") for rank in RANKS]
    faces = DECK if len(cards) - len(plain) == 1 else faces
    swaps = product(faces, repeat=len(cards) - len(plain))
    return max(by_the_book([*plain, *swap]) for swap in swaps)


def test_the_categories_climb_in_order_however_the_cards_lie():
    assert tuple(category for category, _, _ in LADDER) == poker.CATEGORIES
    ranks = [poker.rank(cards) for _, cards, _ in LADDER]
    assert all(low < high for low, high in combinations(ranks, 2))
    for (category, cards, name), rank in zip(LADDER, ranks, strict=True):
        assert (rank.category, rank.name) == (category, name)
        assert {str(poker.rank(order)) for order in permutations(cards.split())} == {str(rank)}


def test_it_agrees_with_treys_without_jokers():
    rng, treys, pairs = Random(1), Evaluator(), set()
    short_decks = [DECK, DECK[:26], [card for card in DECK if card[0] in "A23456"]]
    for size, deck, _ in product((5, 6, 7), short_decks, range(300)):
        cards = rng.sample(deck, size)
        pairs.add((poker.best(cards).strength, treys.evaluate(list(map(Card.new, cards)), [])))
    theirs = [score for _, score in sorted(pairs)]
    assert theirs == sorted(set(theirs), reverse=True)
    assert len({ours for ours, _ in pairs}) == len(pairs)


def test_jokers_agree_with_trying_every_substitution():
    rng = Random(2)
    for size, jokers, deck, _ in product(range(1, 6), (1, 2), (DECK, DECK[:15]), range(15)):
        cards = [*JOKERS[:jokers], *rng.sample(deck, 4)][:size]
        rank = poker.rank(cards)
        assert by_the_book(rank.plays_as) == substituted(cards)
        assert poker.CATEGORIES[substituted(cards)[0]] == rank.category
        assert poker.rank(str(rank)) == rank
        assert sorted(rank.cards) == sorted(cards)


@pytest.mark.parametrize("decks", [1, 2])
def test_the_best_five_agree_with_trying_every_five(decks):
    rng = Random(3)
    whole = [card + "'" * n for card in (*DECK, *JOKERS) for n in range(decks)]
    pools = whole, [c for c in whole if c[0] in "XA2345K"], [c for c in whole if c[1] in "sh12"]
    for size, pool, _ in product((6, 8, 11, 15), pools, range(8)):
        cards = rng.sample(pool, size)
        parsed = poker.parse(cards)
        fives = [(poker.strength(five), five) for five in combinations(parsed, 5)]
        found = poker.best(cards)
        assert found.strength == max(fives)[0] == poker.rank(str(found)).strength
        assert set(found.cards) <= set(cards)
        for card, bit in zip(cards[:6], parsed, strict=False):
            kept = poker.best(cards, keep=card)
            assert card in kept.cards
            assert kept.strength == max(each for each, five in fives if bit in five)


def test_short_hands():
    assert poker.rank("As Ks Qs Js").category == "high card"
    assert poker.rank("Ks Kh") < poker.rank("Kd Kc 2s") < poker.rank("As Ah")
    assert poker.rank("X1").name == "ace high"
    assert poker.rank("X1 X2").name == "a pair of aces"
    assert poker.strength([]) == 0


def test_an_ace_is_high_or_low_but_does_not_wrap():
    assert poker.rank("As 2h 3d 4c 5s") < poker.rank("2h 3d 4c 5s 6s")
    assert poker.rank("Qs Kh Ad 2c 3s").category == "high card"


def test_a_flush_has_five_different_ranks():
    assert poker.rank("As Ks 9s 4s X1").plays_as == ("As", "Ks", "Qs", "9s", "4s")
    assert poker.rank("As Ks 9s 4s X1=As").category == "pair"
    assert poker.rank("As Ks 9s 4s As'").category == "pair"


def test_a_declared_joker_brings_its_suit():
    assert poker.rank("Kh X1 2c").suits() == "h"
    assert poker.rank("Kh X1=Kd 2c").suits() == "hd"
    assert poker.rank("Kh X1=3d 2c").category == "high card"


@pytest.mark.parametrize(
    ("winner", "loser", "kicker", "suits"),
    [
        ("Ks Kh Ad", "Kc Kd Qs", "Ad", "shd"),
        ("Ks Kh Ad", "Qc Qd As", None, "sh"),
        ("Ks Kh Ad 9c", "Kc Kd As 8s", "9c", "shc"),
        ("Ks Kh 2d", "Kc Kd", "2d", "shd"),
        ("As Qh 9d", "Ah Qs 8d", "9d", "sd"),
        ("As Qh 9d", "Kh Qs 8d", None, "s"),
        ("9s 9h 7s 7d Ac", "9d 9c 7h 7c Kc", "Ac", "shdc"),
        ("9s 9h 7s 7d Ac", "9d 9c 6h 6c Kc", None, "shd"),
        ("9s 7s 5s 4s 3s", "9h 7h 5h 4h 2h", None, "s"),
        ("Ks Kh Ad", "Kc Kd As", None, "sh"),
    ],
)
def test_only_the_deciding_kicker_counts(winner, loser, kicker, suits):
    winner, loser = poker.rank(winner), poker.rank(loser)
    assert (winner.kicker(loser), winner.suits(loser)) == (kicker, suits)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("", "one to five"),
        ("As Ks Qs Js Ts 9s", "one to five"),
        ("As As", "twice"),
        ("X1 X1=As", "twice"),
        ("1s", "not a card"),
        ("X3", "not a card"),
        ("As=Kd", "not a card"),
        ("X1=X2", "not a card"),
        ([7], "not a card"),
    ],
)
def test_bad_cards_are_named(cards, cause):
    with pytest.raises(ValueError, match=cause):
        poker.rank(cards)


@pytest.mark.parametrize("call", [poker.rank, poker.best, poker.parse])
@pytest.mark.parametrize(
    ("cards", "advice"),
    [("10h", "write Th$"), ("AS", "write As$"), ("q♦", "write Qd$"), (None, "a string such as")],
)
def test_a_near_miss_is_told_how_to_write_it(call, cards, advice):
    with pytest.raises(ValueError, match=advice):
        call(cards)


def test_strength_refuses_cards_that_were_not_parsed():
    with pytest.raises(ValueError, match="`parse`"):
        poker.strength(["As", "Kh"])


def test_every_function_takes_numpy_arrays_and_their_items():
    cards = ["Ac", "Kc", "X1", "Ad", "2s"]
    parsed, hand = np.array(poker.parse(np.array(cards))), poker.rank(cards)
    for given in parsed, list(parsed), iter(parsed), parsed.astype(np.uint64):
        assert repr(poker.strength(given)) == repr(hand.strength)
    assert poker.rank(np.array(cards)) == poker.best(np.array(cards), np.array(cards)[0]) == hand


def test_a_hand_draws_itself():
    assert "ace of spades, joker" in poker.rank("As X1")._repr_html_()
