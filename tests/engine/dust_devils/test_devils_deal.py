import pytest

from inglenook import IllegalMove
from support.devils_tables import (
    account_for_cards,
    deal,
    kinds,
    oppose,
    play,
    put,
    run_to,
    show,
    table_of,
)

DUEL = {"c1": "c2", "c2": "c1"}
BRAWL = {"c1": "c2 c3", "c2": "c1", "c3": "c1"}


@pytest.mark.parametrize(
    ("claims", "cards", "chips"),
    [
        ({}, 7, 1),
        ({"trait": "use1", "devil": "with", "buy": 1}, 11, 0),
        ({"devil": "against"}, 5, 2),
        ({"trait": "defy2"}, 7, 2),
        ({"trait": "defy1", "devil": "against"}, 5, 3),
        ({"stake": 1, "trait": "defy1", "buy": 1}, 8, 0),
    ],
)
def test_the_deal(claims, cards, chips):
    table = table_of(chips=1)
    deal(table, DUEL, c1=claims)
    assert len(table.frame("p2").view.hand("c1")) == cards
    assert sum(n for _, n in table.frame().view.conflict.part("c1").deal) == cards
    assert table.state.character("c1").chips == chips


def test_earned_chips_cannot_be_staked_and_staked_chips_cannot_be_spent():
    table = table_of(chips=1)
    oppose(table, DUEL)
    with pytest.raises(IllegalMove, match="1 chip to stake"):
        play(table, "c1", "stake", stake=2, trait="defy1")
    with pytest.raises(IllegalMove, match="1 chip short"):
        play(table, "c1", "stake", stake=1, buy=1)
    play(table, "c1", "stake", stake=1)
    play(table, "c2", "stake")
    assert kinds(table, "p2") == ["call"]


def test_opposition_is_mutual_and_the_dealer_settles_two_different_scores():
    table = table_of()
    table.play("p1", "conflict", cast=["c1", "c2", "c3"])
    for who, foe in ("c1", "c2"), ("c2", "c1"), ("c3", "c1"):
        play(table, who, "goal", against=[foe], scores=["hand", "eye"])
    assert [part.against for part in table.state.conflict.parts] == [("c2", "c3"), ("c1",), ("c1",)]
    for wrong in ["hand"], ["hand", "hand"], ["hand", "eye", "guts"]:
        with pytest.raises(IllegalMove):
            table.play("p1", "scores", c1=wrong)
    table.play("p1", "scores", c2=["heart", "guts"])
    assert [part.scores for part in table.state.conflict.parts][:2] == [
        ("hand", "eye"),
        ("guts", "heart"),
    ]


def test_resisting_the_devil_stops_at_no_cards_which_lose_to_any():
    table = table_of()
    put(table, "c1", hand=1, eye=1, devil=3)
    deal(table, DUEL, c1={"devil": "against"})
    assert table.state.held("c1").cards == ()
    show(table, "c1")
    show(table, "c2", table.state.held("c2").cards[-1])
    assert table.state.conflict.part("c1").outcome == "lost"


def test_one_chip_card_in_the_deal_and_one_in_the_draw_unless_the_table_allows_more():
    table = table_of(chips=6)
    oppose(table, DUEL)
    with pytest.raises(IllegalMove, match="At most 1 card"):
        play(table, "c1", "stake", buy=2)
    run_to(table, "cards")
    with pytest.raises(IllegalMove, match="At most 1 card"):
        play(table, "c1", "draw", buy=2)
    table = table_of(chips=6, chip_cards="many")
    deal(table, DUEL, c1={"buy": 3})
    play(table, "c1", "draw", buy=3)
    assert len(table.state.held("c1").cards) == 13


def test_a_role_swaps_up_to_its_value_and_a_chip_adds_a_card_with_no_role():
    table = table_of(chips=1)
    deal(table, DUEL, c1={"role": "past"})
    mine, theirs = table.state.held("c1").cards, table.state.held("c2").cards
    with pytest.raises(IllegalMove, match="at most 3 cards"):
        play(table, "c1", "draw", discard=mine[:4])
    with pytest.raises(IllegalMove, match="takes a role"):
        play(table, "c2", "draw", discard=theirs[:1])
    play(table, "c1", "draw", discard=mine[:2])
    play(table, "c2", "draw", buy=1)
    now = table.state.held("c1").cards
    assert (len(now), set(mine) - set(now)) == (7, set(mine[:2]))
    assert set(table.state.held("c2").cards) > set(theirs)


def test_a_player_calls_straight_after_drawing_so_the_device_is_held_once():
    table = table_of(chips=1)
    deal(table, DUEL)
    play(table, "c2", "draw")
    assert (kinds(table, "p2"), kinds(table, "p3")) == (["draw", "fold"], ["call", "fold"])


def test_a_fold_costs_a_chip_and_the_stake_and_leaves_the_other_unopposed():
    table = table_of(chips=5)
    deal(table, DUEL, c1={"stake": 3}, c2={"stake": 2})
    play(table, "c1", "fold")
    conflict = table.state.conflict
    assert [who.chips for who in table.state.cast] == [1, 5, 5]
    assert (conflict.narrator, conflict.blows, conflict.part("c2").shown) == ("c2", (), ())
    assert [part.fate for part in conflict.parts] == ["", "succeeds"]


def test_one_who_folds_neither_narrates_nor_bids_nor_takes_harm():
    table = table_of(chips=3)
    deal(table, BRAWL)
    play(table, "c3", "fold")
    run_to(table, "after")
    assert table.state.conflict.contenders == ("c1", "c2")
    assert table.state.character("c3").scores == (4, 3, 3, 3)


def test_hands_are_secret_from_the_dealer_too_unless_they_are_open():
    table = table_of()
    deal(table, DUEL)
    assert [len(table.frame(seat).view.hands) for seat in (None, "p1", "p2")] == [0, 0, 1]
    assert all(ask.secret for ask in table.frame("p2").asks)
    table = table_of(open_hands=True)
    deal(table, DUEL)
    assert len(table.frame().view.hands) == 2
    assert not any(ask.secret for ask in table.frame("p2").asks)


def test_a_deal_of_more_than_54_adds_a_deck_and_says_so():
    table = table_of(chips=20, chip_cards="many")
    deal(table, BRAWL, **{who: {"buy": 12} for who in BRAWL})
    assert any("2 decks" in line.text for line in table.frame().log)
    account_for_cards(table.state)
    run_to(table, "after")


def test_a_draw_from_an_empty_deck_reuses_discards_and_then_opens_another():
    table = table_of(chips=20, chip_cards="many")
    deal(table, BRAWL, **{who: {"buy": 11, "role": "past"} for who in BRAWL})
    hands = {who: table.state.held(who).cards for who in BRAWL}
    play(table, "c1", "draw", discard=hands["c1"][:3])
    assert table.state.held("c1").cards == hands["c1"]
    play(table, "c2", "fold")
    play(table, "c3", "draw", discard=hands["c3"][:2], buy=9)
    assert set(table.state.held("c3").cards) - set(hands["c3"]) < set(hands["c2"])
    assert table.state.conflict.decks == 1
    account_for_cards(table.state)
    table.undo(2)
    play(table, "c3", "draw", buy=1)
    assert table.state.conflict.decks == 2
    account_for_cards(table.state)


def test_a_hand_is_one_to_five_cards_and_a_short_one_may_have_to_be_played_whole():
    table = table_of()
    put(table, "c1", hand=1)
    deal(table, DUEL)
    for count in 0, 6:
        with pytest.raises(IllegalMove, match="one to five"):
            play(table, "c2", "call", cards=table.state.held("c2").cards[:count])
    show(table, "c1", table.state.held("c1").cards[0])
    table = table_of(short_hands_play_all=True)
    put(table, "c1", hand=1)
    deal(table, DUEL)
    with pytest.raises(IllegalMove, match="played whole"):
        show(table, "c1", table.state.held("c1").cards[0])
    show(table, "c2", table.state.held("c2").cards[0])
