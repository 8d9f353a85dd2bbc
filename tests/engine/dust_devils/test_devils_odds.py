from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

import pytest

from inglenook import odds, poker
from inglenook.cards import DECK, JOKERS
from inglenook.games.dust_devils import advice
from support.devils_tables import duel

PACK = poker.parse([*DECK, *JOKERS])


def category(cards):
    return poker.CATEGORIES[poker.strength(cards) >> 20]


def test_five_plain_cards_give_the_textbook_counts():
    counts = [share * comb(52, 5) for share in odds.devils_categories(5, jokers=0).values()]
    assert counts == [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40, 0]


@pytest.mark.parametrize("size", [1, 2, 3])
def test_small_hands_agree_with_enumeration(size):
    counted = Counter(map(category, combinations(PACK, size)))
    shares = {name: Fraction(counted[name], comb(54, size)) for name in poker.CATEGORIES}
    assert odds.devils_categories(size) == shares


@pytest.mark.parametrize("size", [7, 12, 20])
def test_big_hands_agree_with_sampling(size):
    rng, trials = Random(size), 8000
    counted = Counter(category(rng.sample(PACK, size)) for _ in range(trials))
    shares = odds.devils_categories(size)
    assert sum(shares.values()) == 1
    for name, share in shares.items():
        assert share.exact
        assert abs(counted[name] - share * trials) <= 4 * (share * trials) ** 0.5


def test_a_straight_or_better_by_hand_size():
    chances = [odds.devils_at_least("straight", size) for size in (5, 6, 7, 8, 10, 12)]
    assert [round(1000 * chance) for chance in chances] == [21, 86, 212, 383, 715, 920]
    assert odds.devils_at_least("five of a kind", 54) == 1


def test_one_card_against_one_agrees_with_enumeration():
    pairs = [(a, b) for n, a in enumerate(PACK) for m, b in enumerate(PACK) if n != m]
    share = sum(poker.strength([a]) > poker.strength([b]) for a, b in pairs) / len(pairs)
    low, high = odds.devils_win(1, 1).interval
    assert low < share < high


def test_narration_is_exact_when_all_play_for_it():
    assert odds.devils_narrate(8, [6, 7]) == Fraction(8, 21)
    rest = advice.unseen(["Kh", "2c"])
    below = [card for card in rest if card[0] != "A" and card != "Ks"]
    assert odds.devils_narrate("Kh 2c", 2) == Fraction(comb(len(below), 2), comb(len(rest), 2))
    assert odds.devils_narrate("As 2c", [9, 9]) == 1


def test_narration_has_a_price():
    hand = "9s 7s 5s 4s 2s 9h 7d Ac"
    flush, pairs = (odds.devils_win(hand, 7, play=p, trials=300) for p in ("strongest", "narrate"))
    assert flush.interval[0] > pairs.interval[1]
    assert odds.devils_narrate(hand, 7) > 10 * odds.devils_narrate(hand, 7, play="strongest")
    assert not odds.devils_narrate(7, 7, others="strongest", trials=20).exact


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: odds.devils_categories(0), "from 1 to 54"),
        (lambda: odds.devils_categories(5, jokers=3), "jokers"),
        (lambda: odds.devils_at_least("royal", 5), "not one of"),
        (lambda: odds.devils_win(30, 30), "cards dealt"),
        (lambda: odds.devils_win(5, []), "opponents"),
        (lambda: odds.devils_win(5, 5, play="bluff"), "way to play"),
        (lambda: odds.devils_win(5, 5, trials=0), "trials"),
    ],
)
def test_bad_questions_are_named(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask()


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_thinking_bots_win_most_duels_against_random(level):
    results = Counter(duel(level, "random", seed) for seed in range(60))
    assert results["won"] > 3 * results["lost"]
