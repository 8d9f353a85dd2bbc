"""A real deck: the table counts the cards, and hears only of those that are shown."""

import pytest

import inglenook
from inglenook import IllegalMove
from inglenook.errors import BadSetup
from support.devils_tables import account_for_chips, deal, kinds, play, put, run_to, table_of

DUEL = {"c1": "c2", "c2": "c1"}


def dealt(chips=0, **claims):
    table = table_of(chips=chips, cards="real")
    deal(table, DUEL, c1=claims)
    table.play("p1", "deal")
    return table


def test_entered_hands_are_ranked_and_give_the_narrator_and_the_harm():
    table = dealt()
    play(table, "c1", "call", cards=["Ks", "X1", "2d"])
    play(table, "c2", "call", cards=["Ah"])
    assert table.state.conflict.narrator == "c2"
    assert run_to(table, "after").state.character("c2").scores == (3, 3, 3, 3)
    assert "Ann shows a pair of kings (K♠, Joker as a king, 2♦)." in [
        line.text for line in table.frame().log
    ]


def test_nobody_shows_while_anyone_may_draw_or_fold():
    table = dealt(chips=1, role="past")
    with pytest.raises(IllegalMove, match="swaps at most 3 cards"):
        play(table, "c1", "draw", swap=4)
    play(table, "c1", "draw", swap=2, buy=1)
    assert (kinds(table, "p2"), kinds(table, "p3")) == ([], ["draw", "fold"])
    play(table, "c2", "draw")
    assert (kinds(table, "p3"), table.state.conflict.part("c1").count) == (["call"], 8)


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("As", "The ace of spades is in the hand that Bo showed"),
        ("2c 2c", "twice"),
        ("2c 3c 4c", "enter 1 to 2 cards"),
        ("2c'", "not on offer"),
    ],
)
def test_an_impossible_hand_is_refused_and_undo_mends_a_slip(cards, reason):
    table = table_of(cards="real")
    put(table, "c1", hand=1, eye=1)
    deal(table, DUEL)
    table.play("p1", "deal")
    play(table, "c2", "call", cards=["As"])
    with pytest.raises(IllegalMove, match=reason):
        play(table, "c1", "call", cards=cards.split())
    table.undo()
    play(table, "c1", "call", cards=["As"])


def test_a_whole_game_has_no_secret_and_no_chance_and_is_saved():
    table = inglenook.new("dust-devils", list("DABCEFG"), "real", rulings={"cards": "real"})
    bots = {seat: inglenook.bot("dust-devils", seed=seat) for seat in table.seats}
    while not table.over and table.move_count < 5000:
        frame = table.frame(table.waiting[0])
        assert not any(ask.secret for ask in frame.asks)
        table.answer(frame.seat, *bots[frame.seat].move(frame))
    assert table.over
    assert not any(table.step(at).reveal for at in range(table.move_count + 1))
    account_for_chips(table)
    assert inglenook.load(table.save()).frame() == table.frame()


def test_the_computer_takes_no_seat():
    with pytest.raises(BadSetup, match="cannot hold real cards"):
        inglenook.new("dust-devils", rulings={"cards": "real"}, bots={"p1": "easy"})
