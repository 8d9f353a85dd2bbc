import pytest

from inglenook import IllegalMove
from support.devils_tables import deal, kinds, oppose, play, put, run_to, show, table_of

DUEL = {"c1": "c2", "c2": "c1"}


def at_the_end(chips=0, stake=0):
    """c1 has no Hand left, and beats c2's ace with a pair."""
    table = table_of("2s 2h 3d As", chips)
    put(table, "c1", hand=0)
    deal(table, DUEL, c1={"stake": stake})
    return table


def test_the_end_comes_on_using_an_empty_score_not_on_emptying_it():
    table = table_of()
    put(table, "c1", guts=0)
    deal(table, DUEL)
    assert not table.state.conflict.part("c1").at_end
    part = at_the_end().state.conflict.part("c1")
    assert (part.at_end, part.count) == (True, 3)


def test_at_the_end_nobody_folds_and_nobody_outbids():
    table = at_the_end(chips=3)
    assert kinds(table, "p2") == ["draw"]
    show(table, "c1", "2s 2h")
    show(table, "c2", "As")
    assert (table.waiting, kinds(table, "p2")) == (("p2",), ["verdict"])


def test_among_several_at_the_end_the_usual_rules_decide():
    table = table_of("2s 2h 3d Ks Kd 4c As", chips=1)
    for who in DUEL:
        put(table, who, hand=0)
    deal(table, {"c1": "c2", "c2": "c3", "c3": "c1"})
    for who, cards in ("c1", "2s"), ("c2", "Ks"), ("c3", "As"):
        show(table, who, cards)
    assert (table.state.conflict.narrator, table.waiting) == ("c2", ("p2",))


def test_chips_delay_the_end_each_time_and_outside_the_limit():
    table = table_of(chips=4)
    put(table, "c1", hand=0)
    deal(table, DUEL, c1={"delay": 2, "buy": 1})
    part, who = table.state.conflict.part("c1"), table.state.character("c1")
    assert (part.at_end, part.count, who.chips, who.score("hand")) == (False, 6, 1, 0)
    run_to(table, "scene")
    deal(table, DUEL)
    assert table.state.conflict.part("c1").at_end


def test_two_empty_scores_take_a_card_each():
    table = table_of(chips=2)
    put(table, "c1", hand=0, eye=0)
    oppose(table, DUEL)
    with pytest.raises(IllegalMove, match="a card for each"):
        play(table, "c1", "stake", delay=1)
    play(table, "c1", "stake", delay=2)
    assert not table.state.conflict.part("c1").at_end


def test_the_last_chips_harm_and_redeem_anyone_after_stakes_settle():
    table = at_the_end(chips=3, stake=3)
    put(table, "c3", guts=0)
    show(table, "c1", "2s 2h")
    show(table, "c2", "As")
    run_to(table, "end")
    assert table.state.character("c1").chips == 6
    for left in 5, 3:
        play(table, "c1", "redeem", target="c3:guts")
        assert table.state.character("c1").chips == left
    with pytest.raises(IllegalMove, match="not on offer"):
        play(table, "c1", "redeem", target="c1:hand")
    put(table, "c2", heart=2)
    with pytest.raises(IllegalMove, match="only 2 Heart left"):
        play(table, "c1", "strike", target="c2:heart", points=3)
    play(table, "c1", "strike", target="c2:heart", points=2)
    play(table, "c1", "retire", story="Tell them I tried.")
    scores = [table.state.character(who).score(s) for who, s in (("c3", "guts"), ("c2", "heart"))]
    assert (scores, table.state.character("c1").retired) == ([2, 0], True)
    assert "Tell them I tried." in table.story()


def test_a_retired_characters_player_may_make_another_now_or_later():
    table = run_to(at_the_end(), "rest")
    assert kinds(table, "p2") == ["create", "rest"]
    run_to(table, "scene")
    table.play("p2", "create", name="The kid")
    assert [who.name for who in table.state.living("p2")] == ["The kid"]


def test_the_game_ends_when_every_player_has_met_the_end():
    table = table_of()
    for who in "c1", "c2", "c3":
        put(table, who, hand=0)
    deal(table, {"c1": "c2", "c2": "c3", "c3": "c1"})
    run_to(table, "over", "after")
    assert (table.over, table.state.endings) == (True, 3)


def test_the_end_still_narrates_when_nobody_there_has_a_card():
    table = table_of()
    for who in DUEL:
        put(table, who, hand=0, eye=0)
    deal(table, DUEL)
    run_to(table, "verdict")
    assert table.waiting == ("p2",)
    assert "Ann narrates, at The End." in [line.text for line in table.frame().log]


def test_a_score_corrected_before_the_deal_counts():
    table = table_of()
    put(table, "c1", hand=0)
    oppose(table, DUEL)
    play(table, "c1", "stake", trait="use1")
    put(table, "c1", hand=2)
    play(table, "c2", "stake")
    part = table.state.conflict.part("c1")
    assert (part.count, part.at_end) == (6, False)


def test_the_last_acts_start_from_a_foe_to_harm_and_a_friend_to_redeem():
    table = table_of("2s 2h 3d As", chips=4)
    put(table, "c1", hand=0)
    for who in "c2", "c3":
        put(table, who, guts=1)
    against_c3 = table.fork()
    deal(against_c3, {"c1": "c3", "c3": "c1"})
    deal(table, DUEL)
    for each, foe, friend in (table, "c2", "c3"), (against_c3, "c3", "c2"):
        frame = run_to(each, "end").frame("p2")
        usual = [frame.ask(kind).field("target").default[:2] for kind in ("strike", "redeem")]
        assert usual == [foe, friend]


def test_a_game_called_during_the_end_does_not_let_the_character_ride_on():
    table = run_to(at_the_end(), "verdict")
    table.play("p1", "finish")
    assert (table.state.character("c1").retired, table.state.endings) == (True, 1)
