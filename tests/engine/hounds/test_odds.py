"""The odds against icepool and enumeration, the coach, and the bots that use it."""

from fractions import Fraction
from itertools import combinations, permutations
from statistics import mean

import icepool
import pytest

import inglenook
from inglenook import odds
from inglenook.cards import DECK
from inglenook.games.hounds import advice
from inglenook.games.hounds.odds import unseen
from inglenook.games.hounds.state.values import total, value
from support.hounds_match import match, rate
from support.hounds_tables import facing

RATINGS = range(6, 14)


def percents(chances, digits=1):
    return [round(100 * float(chance), digits) for chance in chances]


def test_the_published_tables():
    passes, covers = map(odds.hounds_pass, RATINGS), map(odds.hounds_cover, RATINGS)
    assert percents(passes) == [96.7, 94.1, 90.3, 85.4, 78.9, 70.8, 60.7, 48.8]
    assert percents(covers) == [60.7, 34.3, 25.4, 17.8, 11.5, 6.7, 3.2, 1.2]
    assert percents((odds.hounds_doom(*[2] * n) for n in range(1, 6)), 0) == [15, 41, 68, 88, 97]
    assert percents((odds.hounds_doom(*[1] * n) for n in range(1, 6)), 0) == [8, 22, 40, 58, 74]
    assert odds.hounds_doom(1, marks=12) == 1
    assert float(mean(map(Fraction, map(odds.hounds_pass, RATINGS)))) == advice.fresh_hand()


def test_passing_agrees_with_icepool():
    deck = icepool.Deck([(suit, pips) for suit in range(4) for pips in range(1, 14)])
    reach = (
        deck.deal(3)
        .expand()
        .map(
            lambda hand: max(sum(p for s, p in hand if s == suit) for suit in range(4)), star=False
        )
    )
    for rating in (1, 9, 14, 36, 37):
        assert odds.hounds_pass(rating) == reach.probability(">=", rating)
    assert odds.hounds_pass(9).exact


def test_betrayal_agrees_with_icepool():
    unknown = icepool.Deck([*range(1, 14), *[0] * 39]).deal(12).sum()
    assert odds.hounds_betrayal(12) == unknown.probability(">=", 12)
    rest = icepool.Deck([1, 2, *range(4, 13), *[0] * 37]).deal(6).sum()
    found = odds.hounds_betrayal(12, "clubs", "3c Kh 2d", others=2, seen="Kc")
    assert found == rest.probability(">=", 9)


@pytest.mark.parametrize(("rating", "marks"), [(3, 0), (9, 0), (12, 2), (13, 5), (9, 10), (9, 12)])
def test_the_doom_of_a_betrayal_agrees_with_enumeration(rating, marks):
    pool, hand = ["Ac", "2c", "5c", "7c", "Qc", "2h", "4s", "8d", "Kh"], "3c Ah As"
    dooms = []
    for held in combinations(pool, 3):
        short = 3 + total(card for card in held if card[1] == "c") < rating
        for one, two in permutations(set(pool) - set(held), 2):
            dooms.append(value(one) <= marks + 1 or (short and value(two) <= marks + 3))
    seen = set(DECK) - set(pool)
    found = odds.hounds_betrayal_doom(rating, "c", hand, 1, seen, marks)
    assert found == Fraction(sum(dooms), len(dooms))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: odds.hounds_pass("9"), "rating is a whole number"),
        (lambda: odds.hounds_cover(0), "1 or more"),
        (lambda: odds.hounds_pass(9, DECK), "Too few cards"),
        (lambda: odds.hounds_betrayal(9, "cups"), "suit is"),
        (lambda: odds.hounds_betrayal(9, hand="1c"), "not a card"),
        (lambda: odds.hounds_betrayal(9, hand="2c 2c"), "twice"),
        (lambda: odds.hounds_betrayal(9, others=17), "Too few cards"),
        (lambda: odds.hounds_doom(2, marks=-1), "marks is a whole number"),
    ],
)
def test_bad_questions_name_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def prospects(*hands, **setup):
    return advice.prospects(facing(*hands, then="Qd", **setup).frame("p1").view, "p1")


def test_the_coach_counts_shown_cards_and_does_not_peek():
    rich, poor = prospects("3c 2h 2s", "Kh 9c 8c"), prospects("3c 2h 2s", "Kh 4d 4s")
    assert rich == poor
    assert (rich.safest.suit, rich.safest.known, rich.safest.passes) == ("h", 15, 1)
    assert (rich.failing, rich.safest.doom) == (Fraction(6, 47), Fraction(4, 47))
    peeked = prospects("3c 2h 2s", "Kh 9c 8c", rulings={"open_hands": True})
    assert [each.passes for each in peeked.betrayals] == [1, 0, 1, 0]


def test_the_outlook_of_one_kept_card_agrees_with_enumeration():
    view = facing("7c 2h 2s", "Kh 9c 8c", then="Qd").frame("p1").view
    pairs = combinations(unseen("7c", "2h", "2s", "Kh", "Qd"), 2)
    expected = mean(advice.readiness(("7c", *pair)) for pair in pairs)
    assert advice.outlook(view, ("7c",)) == pytest.approx(expected)


def test_strong_sheds_a_weak_card_and_betrays_when_it_pays():
    def move(*hands, then):
        frame = facing(*hands, then=then, targets=["p1"]).frame("p1")
        return inglenook.bot("hounds", "strong", 1).move(frame)

    assert move("7c Ac 2h", "Kh 9c 8c", then="7d") == ("respond", {"cards": ["7c", "Ac"]})
    assert move("3c 2h 2s", "Kh 9c 8c", then="Qd") == ("betray", {"suit": "h"})
    assert move("3c 2h 2s", "4d 3d 2d", then="Kd") == ("fail", {"hand": "swap"})


def test_better_bots_take_far_fewer_marks_than_random_play():
    random, easy, strong = (rate(match(level, 8)) for level in ("random", "easy", "strong"))
    assert max(easy, strong) < 0.6 * random
