from itertools import product
from random import Random

import pytest

from inglenook import MalformedMove
from inglenook.games.dance import ACTIONS, Dancer, Rules, resolve
from inglenook.games.dance.rules.turn import frict_heat, totals
from inglenook.games.dance.state import Ending

FRESH = (10, 6, 0, 0)


def after(distance, actions, first=FRESH, second=FRESH, **rules):
    turn = resolve(Dancer(*first), Dancer(*second), distance, *actions.split(), Rules(**rules))
    return turn.dancers[0].stats, turn.dancers[1].stats, turn.distance


@pytest.mark.parametrize(
    ("distance", "actions", "before", "expected"),
    [
        (1, "touch retreat", (), ((10, 4, 0, 0), (10, 5, 0, 1), 2)),
        (2, "touch advance", (), ((10, 4, 0, 0), (10, 5, 2, -1), 1)),
        (1, "touch advance", (), ((10, 4, 2, 0), (10, 5, 2, -1), 0)),
        (1, "advance advance", (), ((10, 5, 2, -1), (10, 5, 2, -1), 0)),
        (1, "advance evade", (), ((10, 5, 0, -1), (10, 6, 0, 0), 0)),
        (1, "touch touch", (), ((10, 4, 2, 0), (10, 4, 2, 0), 1)),
        (1, "jest retreat", (), ((10, 4, 0, 0), (10, 5, 3, 2), 2)),
        (1, "jest evade", (), ((10, 4, 0, 0), (10, 4, 3, 1), 1)),
        (1, "jest breathe", (), ((10, 4, 0, 0), (10, 6, 0, 0), 1)),
        (3, "evade evade", (), ((10, 4, 0, 0), (10, 4, 0, 0), 3)),
        (0, "advance retreat", (), ((10, 5, 2, 0), (10, 5, 2, 1), 0)),
        (3, "breathe retreat", [(5, 0, 3, -2)], ((6, 6, 2, -1), (10, 5, 0, 1), 4)),
        (3, "breathe retreat", [(5, 0, 0, 0)], ((5, 6, 0, 0), (10, 5, 0, 1), 4)),
        (1, "breathe touch", [(5, 0, 3, -2)], ((4, 4, 6, -3), (10, 4, 0, 0), 1)),
        (1, "advance jest", [(8, 6, 1, 2), (10, 6, 3, 0)], ((6, 5, 6, 1), (10, 4, 4, 0), 0)),
    ],
)
def test_worked_examples(distance, actions, before, expected):
    assert after(distance, actions, *before) == expected


def test_a_shortfall_of_calm_comes_off_will():
    assert after(3, "touch evade", (10, 1, 0, 0))[0] == (9, 0, 0, 0)


def test_balance_spills_either_way():
    assert after(3, "retreat jest", (10, 6, 0, 4))[0] == (8, 5, 3, 4)
    assert after(3, "advance evade", (10, 6, 0, -4))[0] == (9, 5, 0, -4)


@pytest.mark.parametrize(("balance", "water"), [(1, 11), (-2, 21)])
def test_better_balance_is_a_share_of_water(balance, water):
    better, worse = Dancer(balance=balance, water=water), Dancer(balance=1, water=10)
    assert (frict_heat(better, worse, Rules()), frict_heat(worse, better, Rules())) == (1, 4)
    assert [dancer.heat for dancer in resolve(better, worse, 0, "advance", "advance").dancers] == [
        1,
        4,
    ]


def test_a_touch_never_heats_its_actor_but_may_shake_them():
    assert after(1, "touch breathe", (5, 6, 0, 0), (10, 6, 2, 0))[0] == (5, 4, 0, -1)


def test_evade_pays_only_when_something_would_have_connected():
    assert after(1, "evade touch", (10, 3, 0, 0))[:2] == ((10, 4, 0, 0), (10, 4, 0, 0))
    assert after(2, "evade touch", (10, 3, 0, 0))[0] == (10, 1, 0, 0)
    assert after(2, "evade advance", (10, 3, 0, 0))[0] == (10, 1, 0, 0)


def test_contact_alone_makes_no_frict_and_a_miss_interrupts_nothing():
    assert not resolve(Dancer(), Dancer(), 0, "jest", "breathe").frict
    assert after(2, "breathe touch", (5, 0, 2, 0))[0] == (6, 6, 1, 0)


def test_strengths_are_adjustable_and_breathing_stops_at_the_centre():
    assert after(3, "breathe evade", (5, 0, 4, 1), small=3, medium=5)[:2] == (
        (8, 6, 1, 0),
        (10, 1, 0, 0),
    )
    assert after(1, "breathe touch", (10, 0, 0, 1), large=5)[0] == (10, 5, 5, 1)


@pytest.mark.parametrize(
    ("lean", "balances"),
    [("advance_back", (-1, 1)), ("advance_forward", (1, -1)), ("both_back", (-1, -1))],
)
def test_lean(lean, balances):
    first, second, _ = after(3, "advance retreat", lean=lean)
    assert (first[3], second[3]) == balances


def test_fricts_may_stack():
    assert after(1, "touch advance", fricts_stack=True)[:2] == ((10, 4, 2, 0), (10, 5, 4, -1))
    assert after(1, "touch touch", (9, 6, 0, 0), fricts_stack=True)[0] == (9, 4, 2, -2)


def test_a_retreat_may_escape_a_push():
    assert after(0, "advance retreat", retreat_escapes=True) == ((10, 5, 0, 0), (10, 5, 0, 1), 1)


def test_a_cold_breath_may_be_harmless():
    assert after(3, "breathe evade", (5, 0, 0, 0), cold_breath_hurts=False)[0] == (6, 6, 0, 0)


def test_endings():
    low, last = Dancer(will=1, calm=0), Dancer(will=0, calm=0)
    assert resolve(low, Dancer(), 3, "retreat", "evade").ending is None
    at_zero = resolve(low, Dancer(), 3, "retreat", "evade", Rules(spent_at_zero=True))
    assert at_zero.ending == Ending("exhausted", (0,))
    assert resolve(last, last, 3, "jest", "jest").ending == Ending("both", (0, 1))
    assert resolve(low, low, 5, "retreat", "breathe").ending is None
    assert resolve(low, low, 6, "breathe", "retreat").ending == Ending("flight", (1,))
    assert resolve(low, low, 5, "retreat", "retreat").ending == Ending("flight", (0, 1))
    assert resolve(low, low, 6, "retreat", "retreat", Rules(flight=False)).ending is None
    assert resolve(last, low, 6, "retreat", "retreat").ending == Ending("exhausted", (0,))


def test_nonsense_is_named():
    with pytest.raises(MalformedMove, match="'waltz' is not an action"):
        resolve(Dancer(), Dancer(), 1, "touch", "waltz")
    with pytest.raises(MalformedMove, match="Distance is a whole number, 0 or more"):
        resolve(Dancer(), Dancer(), -1, "touch", "jest")


def test_seats_are_symmetric_bounds_hold_and_the_account_adds_up(any_position):
    rng = Random(1)
    for _ in range(100):
        position = any_position(rng)
        first, second = position.dancers
        for one, two in product(ACTIONS, repeat=2):
            turn = resolve(first, second, position.distance, one, two, position.rules)
            mirror = resolve(second, first, position.distance, two, one, position.rules)
            assert (mirror.dancers[::-1], mirror.distance) == (turn.dancers, turn.distance)
            for was, now, account in zip(position.dancers, turn.dancers, turn.changes, strict=True):
                assert now.will <= now.earth and abs(now.balance) <= now.water
                assert 0 <= now.calm <= now.air and 0 <= now.heat <= now.fire
                assert tuple(map(sum, zip(was.stats, totals(account), strict=True))) == now.stats


def test_an_advance_is_a_clash_on_arriving_and_a_push_in_contact():
    fates = [resolve(Dancer(), Dancer(), gap, "advance", "jest").fates[0] for gap in (2, 1, 0)]
    assert fates == ["step", "clash", "push"]
