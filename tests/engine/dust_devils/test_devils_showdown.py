from dataclasses import replace

import pytest

from inglenook import IllegalMove
from inglenook.games.dust_devils import GAME, advice
from support.devils_tables import deal, kinds, play, put, run_to, show, showdown, stacked, table_of

DUEL = {"c1": "c2", "c2": "c1"}
CHAIN = {"c1": "c2", "c2": "c1 c3", "c3": "c2"}


def outcomes(table):
    return [part.outcome for part in table.state.conflict.parts]


@pytest.mark.parametrize(
    ("winner", "loser", "amount", "scores"),
    [
        ("As", "3c", 1, "hand"),
        ("8h 8d Ac", "3c", 1, "eye heart"),
        ("9s 9h 7s 7d Ac", "3c", 2, "hand eye heart"),
        ("9s 9h 7s 7d Ac", "9d 9c 7h 7c Kd", 2, "hand eye guts heart"),
        ("Ks Kh Ad", "Kc Kd Qs", 1, "hand eye heart"),
        ("9s 7s 5s 4s 2s", "3c", 3, "hand"),
        ("9c 8c 7c 6c 5c", "3c", 5, "guts"),
        ("9c 9d 9h X1 X2", "3c", 5, "eye guts heart"),
    ],
)
def test_harm_comes_from_the_category_and_the_suits_that_count(winner, loser, amount, scores):
    [blow] = showdown(winner, loser).state.conflict.blows
    assert (blow.to, blow.amount, blow.scores) == ("c2", amount, tuple(scores.split()))


def test_the_harm_table_can_be_edited():
    table = run_to(showdown("As", "3c", harm=[{"harm": 2}] * 10), "after")
    assert table.state.character("c2").scores == (2, 3, 3, 3)


def test_two_pair_over_a_flush_to_show_the_ace():
    hand, rulings = ("Ac", "9s", "9h", "7s", "7d", "5s", "4s", "2s"), GAME.set_up().rulings
    best, high = advice.strongest(hand), advice.for_narration(hand, rulings)
    assert (best.category, advice.high_card(best, rulings), best.suits()) == ("flush", "9s", "s")
    assert (str(high), high.suits()) == ("9s 9h 7s 7d Ac", "shd")


def test_a_declared_joker_sets_the_suit_for_harm():
    table = table_of(stacked("Ks X1", "3c"))
    deal(table, DUEL)
    show(table, "c1", "Ks X1", X1="Kc")
    show(table, "c2", "3c")
    assert table.state.conflict.blows[0].scores == ("hand", "guts")


def test_the_victim_divides_harm_among_the_suits_that_count():
    table = run_to(showdown("9s 9h 7s 7d", "3c"), "harm")
    for wrong in {"guts": 2}, {"hand": 1}, {"hand": 2, "eye": 1}:
        with pytest.raises(IllegalMove, match="exactly 2 Harm on Hand, Eye or Heart"):
            play(table, "c2", "harm", harm=wrong)
    play(table, "c2", "harm", harm={"heart": 2})
    assert table.state.character("c2").scores == (4, 3, 3, 1)


def test_harm_skips_empty_scores_and_the_excess_is_lost():
    table = showdown("9s 9h 9d 2s 2h", "3c")
    put(table, "c2", hand=0, eye=1, heart=2)
    run_to(table, "after")
    assert table.state.character("c2").scores == (0, 0, 3, 0)
    assert not table.state.character("c2").retired
    assert "harm" not in [move.kind for move in table.moves]


@pytest.mark.parametrize(
    ("hands", "rulings", "narrator"),
    [
        (("Ah Kh", "As"), {}, "c2"),
        (("Kd", "Kc"), {}, "c1"),
        (("Kd", "Kh"), {}, "c2"),
        (("9s 9h", "Tc"), {}, "c2"),
        (("Ac 2s 3h 4d 5c", "Ks"), {}, "c1"),
        (("X1", "2c"), {}, "c2"),
        (("X1", "X2"), {}, "c1"),
        (("X1", "Ah"), {"joker_narrates": "declared"}, "c1"),
        (("X1 3c", "Ah"), {"joker_narrates": "declared"}, "c2"),
        (("As", "X1"), {"joker_narrates": "declared"}, "c1"),
        (("As", "X1 3c"), {"joker_narrates": "top"}, "c2"),
    ],
)
def test_the_highest_card_shown_narrates(hands, rulings, narrator):
    assert showdown(*hands, **rulings).state.conflict.narrator == narrator


@pytest.mark.parametrize(
    ("ruling", "card"), [("never", "Kh"), ("declared", "X1=As"), ("top", "X1=9d")]
)
def test_the_suggestion_for_narration_follows_the_joker_ruling(ruling, card):
    rulings = GAME.set_up(rulings={"joker_narrates": ruling}).rulings
    rank = advice.for_narration(("X1", "Kh", "9d", "9c", "4s", "4c"), rulings)
    assert advice.high_card(rank, rulings) == card


def test_a_stake_of_3_from_5_leaves_8_5_or_2():
    stakes = {who: {"stake": 3} for who in CHAIN}
    table = run_to(
        showdown("Ks Kh", "Qs Qh", "Js", against=CHAIN, chips=5, stakes=stakes), "verdict"
    )
    assert outcomes(table) == ["won", "mixed", "lost"]
    assert [who.chips for who in table.state.cast] == [8, 5, 2]


def test_several_can_win_and_each_ones_harm_lands_in_full():
    table = run_to(showdown("Ks", "2h", "Qs", against=CHAIN), "after")
    assert outcomes(table) == ["won", "lost", "won"]
    assert table.state.character("c2").scores == (2, 3, 3, 3)


def test_the_narrator_decides_only_what_is_open():
    table = showdown("Ks Kh", "Qs Qh", "As", against=CHAIN)
    [ask] = table.frame("p4").asks
    assert [field.name for field in ask.fields] == ["goal_c2", "goal_c3", "harm_c2_c3", "story"]
    with pytest.raises(IllegalMove, match="partial success at most"):
        table.play("p4", "verdict", goal_c3="succeeds")
    table.play("p4", "verdict", goal_c2="fails", goal_c3="partly", harm_c2_c3=False)
    run_to(table, "after")
    assert [part.fate for part in table.state.conflict.parts] == ["succeeds", "fails", "partly"]
    assert [sum(who.scores) for who in table.state.cast] == [13, 12, 13]


def test_tied_hands_are_a_standoff_unless_suits_break_ties():
    stakes = {"c1": {"stake": 1}}
    table = showdown("Kd 9c", "Kh 9s", chips=1, stakes=stakes)
    assert (outcomes(table), table.state.conflict.blows) == (["mixed", "mixed"], ())
    assert table.state.character("c1").chips == 1
    assert outcomes(showdown("Kd 9c", "Kh 9s", ties="suit")) == ["lost", "won"]


def test_the_auction_beats_the_high_card_and_only_its_winner_pays():
    table = showdown("As", "Kh", "Qd", chips=3)
    assert table.waiting == ("p3", "p4")
    with pytest.raises(IllegalMove, match="at least 1"):
        table.play("p3", "bid", chips=0)
    table.play("p4", "pass")
    table.play("p3", "bid", chips=1)
    assert table.waiting == ("p2", "p4")
    late = table.frame("p2").ask("bid").id
    table.play("p4", "bid", chips=2)
    with pytest.raises(IllegalMove, match="moved on"):
        table.play("p2", "bid", ask=late, chips=3)
    table.play("p2", "pass")
    table.play("p3", "pass")
    assert kinds(table, "p4") == ["verdict"]
    assert [who.chips for who in table.state.cast] == [3, 3, 1]


def test_the_dealer_narrates_when_nobody_shows_a_card():
    table = table_of()
    for who in DUEL:
        put(table, who, hand=1, eye=1)
    deal(table, DUEL, c1={"devil": "against"}, c2={"devil": "against"})
    run_to(table, "verdict")
    assert kinds(table, "p1") == ["verdict"]


def test_unplayed_cards_stay_hidden_after_the_call():
    table = showdown("As", "Kh")
    seen = table.frame("p3").view
    assert (seen.conflict.part("c1").shown, seen.hand("c1")) == (("As",), ())
    assert replace(seen, hands=()) == table.frame().view
