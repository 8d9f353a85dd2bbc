"""The numbers that a table may set: play, help texts and odds all follow them."""

from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

import inglenook
from inglenook import IllegalMove, odds
from inglenook.cards import DECK
from inglenook.games.dance import Dancer, Position, Rules, payoff_matrix, resolve
from inglenook.games.hounds.state.values import best
from support import devils_tables as devils
from support import voyaging
from support.hounds_tables import facing


def test_a_hounds_failure_costs_what_the_table_chose_and_its_save_opens():
    rulings = {"failure_marks": 3, "doom_scenes": 1, "hand_size": 2, "calm": 3}
    table = facing("2h 2s", "Kc Qc", then="4d 3c", targets=["p1"], rulings=rulings)
    assert "Failing costs 3 marks" in table.frame("p1").ask("fail").help
    table.play("p1", "fail", hand="swap")
    view = inglenook.load(table.save()).frame("p1").view
    assert (view.pirate("p1").marks, view.pirate("p1").scenes_left, len(view.hand)) == (3, 1, 2)
    assert [table.game.score(view, seat) for seat in table.seats] == [-3, 0]


def test_a_hounds_betrayal_costs_what_the_table_chose():
    rulings = {"betrayal_marks": 4}
    table = facing("2h 2s 2d", "Kc Qc 3h", then="9d Kd", targets=["p1"], rulings=rulings)
    table.play("p1", "betray", suit="c")
    assert table.state.pirate("p1").marks == 4


@pytest.mark.parametrize("size", [2, 4, 5])
def test_hounds_odds_for_any_hand_agree_with_counting_every_hand(size):
    pool = Random(size).sample(DECK, 14)
    seen, hands = set(DECK) - set(pool), list(combinations(pool, size))
    counted = Fraction(sum(best(hand) >= 13 for hand in hands), len(hands))
    assert odds.hounds_pass(13, seen, hand_size=size) == counted


def test_hounds_odds_of_doom_follow_the_marks():
    sure = odds.hounds_betrayal_doom(1, "c", hand="Kc", others=0, betrayal_marks=3)
    assert sure == Fraction(12, 51)


def test_hounds_imagines_other_hands_afresh():
    table = inglenook.new("hounds", seed="imagine")
    worlds = [table.game.imagine(table.frame("p1"), Random(n)) for n in range(3)]
    assert len({world.pirate("p1").hand for world in (*worlds, table.state)}) == 1
    assert len({world.pirate("p2").hand for world in (*worlds, table.state)}) == 4


@pytest.mark.parametrize("hit", [2, 6])
def test_sea_odds_for_any_hit_agree_with_counting_every_roll(hit):
    rolls = list(product(range(1, 7), repeat=4))
    wins = sum(sum(face >= hit for face in roll[:3]) > (roll[3] >= hit) for roll in rolls)
    assert odds.wine_dark_sea_win(against=1, hit=hit) == Fraction(wins, len(rolls))


def test_the_sea_rolls_banks_and_recruits_by_the_tables_numbers():
    dice = {"dice": [3, 3, 3, 2, 2, 2]}
    table = voyaging.landed(stack=dice, dice="house", hit=3, bank=5, recruit_cost=6)
    table.play("p1", "conflict")
    table.play("p2", "roll")
    assert voyaging.seen(table).conflict.degree == 3
    table.play("p1", "meet")
    voyaging.bank(table, "p2", wanderlust=5)
    voyaging.bank(table, "p3", wanderlust=4)
    table.play("p1", "award")
    with pytest.raises(IllegalMove, match="takes 6 Wanderlust"):
        table.play("p3", "spend", recruit=["s1"])
    table.play("p2", "spend", recruit=["s1"])


def test_dust_devils_deals_folds_and_pays_by_the_tables_numbers():
    table = devils.table_of(chips=3, trait_cards=3, fold_cost=2)
    devils.deal(table, {"c1": "c2", "c2": "c1"}, c1={"trait": "use1"})
    assert table.state.conflict.part("c1").count == 10
    assert table.frame("p3").ask("fold").label == "Fold for 2 chips"
    devils.play(table, "c2", "fold")
    assert table.state.character("c2").chips == 1
    table = devils.showdown("As Ah", "2s 3h", chips=1, stakes={"c1": {"stake": 1}}, stake_pays=4)
    assert devils.run_to(table, "verdict").state.character("c1").chips == 4


@pytest.mark.parametrize("rewrites", [0, 2])
def test_dulse_gives_each_character_so_many_rewrites(rewrites):
    table = inglenook.selfplay("dulse", "house", rulings={"rewrites_each": rewrites})
    states = [table.step(at).state for at in range(table.move_count)]
    assert max(s.rewrites.count(seat) for s in states for seat in table.seats) == rewrites


def test_dulse_lets_a_verb_repeat_as_early_as_the_table_chose():
    table = inglenook.new("dulse", rulings={"different_verbs": 1})
    verb = table.state.wheel.unused[0]
    table.play("dulse", "pick", arrow="dulse-arras", verb=verb)
    table.play("arras", "pick", arrow="dulse-calla", verb=verb)
    assert table.state.wheel.verbs.count(verb) == 2


def test_a_touch_reaches_as_far_as_the_table_chose_in_play_and_in_the_search():
    far = Rules(touch_reach=5)
    assert resolve(Dancer(), Dancer(), 5, "touch", "jest", far).fates[0] == "hit"
    near, past = (payoff_matrix(Position(distance=d, rules=far))["touch", "jest"] for d in (5, 6))
    assert near > past


def test_dust_devils_odds_leave_out_the_jokers_asked_for():
    assert odds.devils_narrate("Ah", 1, jokers=0) == Fraction(50, 51)
    assert odds.devils_win("As Ah Ad Ac Ks", 4, jokers=0, trials=50) == 1
    with pytest.raises(ValueError, match="holds a joker"):
        odds.devils_win("X1 As", 2, jokers=0)
