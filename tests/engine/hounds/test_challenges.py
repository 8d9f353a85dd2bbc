"""Twists, responses, cover, betrayal and duels."""

import pytest

import inglenook
from inglenook import IllegalMove
from inglenook.bots.playing import next_bot_move
from inglenook.game import LEVELS
from support.hounds_tables import check_state, dealt, facing

LOW = "2h 2s 2d"


def marks(table):
    return [pirate.marks for pirate in table.state.crew]


def kinds(table, seat):
    return [ask.kind for ask in table.frame(seat).asks]


@pytest.mark.parametrize(("card", "rating"), [("Ac", None), ("5c", None), ("6c", 6), ("Kc", 13)])
def test_a_twist_above_five_is_a_challenge(card, rating):
    table = dealt("Ks 9s 3s", LOW, then=card)
    table.play("p1", "sail")
    table.play("p2", "draw")
    assert kinds(table, "p2") == ["aim" if rating else "tell"]
    table.play("p2", kinds(table, "p2")[0])
    view = table.frame().view
    assert (view.challenge and view.challenge.rating, view.narrator) == (rating, "p1")


@pytest.mark.parametrize(
    ("hand", "twist", "cards"),
    [("4c 5c 5h", "9c", "4c 5c"), ("9d 3h 3s", "9c", "9d"), ("2c 7c Ac", "Th", "2c 7c Ac")],
)
def test_one_suit_of_any_kind_passes_and_is_replaced(hand, twist, cards):
    table = facing(hand, LOW, then=twist, targets=["p1"])
    table.play("p1", "respond", cards=cards.split())
    assert (marks(table), table.state.phase) == ([0, 0], "draw")
    assert set(hand.split()) - set(table.frame("p1").view.hand) == set(cards.split())
    check_state(table.state)


def test_mixed_suits_are_refused_in_the_games_words():
    table = facing("4c 5c 5h", LOW, then="9c")
    before = table.save()
    with pytest.raises(IllegalMove, match="a response must be all one suit"):
        table.play("p1", "respond", cards=["4c", "5h"])
    with pytest.raises(IllegalMove, match="not on offer"):
        table.play("p1", "respond", cards=["Kc"])
    with pytest.raises(IllegalMove, match="not Bo's move"):
        table.play("p2", "fail")
    assert table.save() == before


def test_a_short_play_fails_and_spends_nothing():
    table = facing("4c 5c 5h", LOW, then="9c Kd", targets=["p1"])
    table.play("p1", "respond", cards=["4c"])
    assert (marks(table), table.state.pirate("p1").hand) == ([2, 0], ("5c", "5h", "4c"))


@pytest.mark.parametrize(
    ("cards", "cover", "phase"),
    [(["Kc", "Ac"], True, "draw"), (["Kc"], True, "respond"), (["Kc", "Ac"], False, "respond")],
)
def test_double_covers_everyone_if_the_player_wishes(cards, cover, phase):
    table = facing("Kc Ac 3h", LOW, then="7d")
    table.play("p1", "respond", cards=cards, cover=cover)
    assert table.state.phase == phase


def test_a_late_cover_saves_those_who_failed():
    table = facing(LOW, "Kc Ac 3h", then="7d")
    table.play("p1", "fail", hand="swap")
    table.play("p2", "respond", cards=["Kc", "Ac"])
    assert (marks(table), table.state.pirate("p1").hand) == ([0, 0], ("2d", "2h", "2s"))


def test_cover_is_offered_round_before_anyone_must_spend_cards():
    table = facing("8h 3s 3d", LOW, "Kc Ac 3h", then="7d")
    table.play("p1", "wait")
    table.play("p2", "wait")
    uncovered = table.fork()
    table.play("p3", "respond", cards=["Kc", "Ac"])
    assert (table.state.phase, table.state.pirate("p1").hand[0]) == ("draw", "8h")
    uncovered.play("p3", "respond", cards=["Kc"])
    assert kinds(uncovered, "p1") == ["respond", "betray", "fail"]


def test_once_all_have_declined_to_cover_they_answer_left_from_the_narrator():
    table = facing("8h 3s 3d", LOW, "Kc Ac 3h", then="7d")
    for seat in table.seats:
        table.play(seat, "wait")
    for seat in table.seats:
        assert kinds(table, seat) == ["respond", "betray", "fail"]
        table.play(seat, "fail")
    assert marks(table) == [2, 2, 2]


@pytest.mark.parametrize("level", LEVELS)
def test_bots_spend_nothing_until_a_person_has_had_the_offer_to_cover(level):
    table = facing("8h 3s 3d", LOW, "Kc Ac 3h", then="7d", bots={"p1": level, "p2": level})
    while move := next_bot_move(table):
        table.answer(*move)
    assert (table.waiting, table.state.challenge.responses) == (("p3",), ())


def test_several_targets_pass_or_fail_apart_and_marks_come_last():
    table = facing(LOW, "3h 3s 3d", "Kc Ac 4h", then="9d Qs Qd", targets=["p3", "p1"])
    table.play("p1", "fail", hand="keep")
    assert (marks(table), table.waiting) == ([0, 0, 0], ("p3",))
    table.play("p3", "respond", cards=["Kc"])
    assert (marks(table), table.state.phase) == ([2, 0, 0], "draw")


def test_one_volunteer_settles_it_and_with_none_all_fail():
    table = facing(LOW, "9h 3s 3d", "4c Ac 4h", then="9d Ks Kd Kh", volunteer=True)
    table.play("p1", "wait")
    brave, unlucky = table.fork(), table.fork()
    brave.play("p2", "respond", cards=["9h"])
    unlucky.play("p2", "fail")
    table.play("p2", "wait")
    table.play("p3", "wait")
    assert [marks(t) for t in (brave, unlucky, table)] == [[0, 0, 0], [0, 2, 0], [2, 2, 2]]
    assert table.waiting == table.seats


@pytest.mark.parametrize("early", [True, False])
def test_the_swap_comes_after_the_lockers_card_and_lies_face_down(early):
    table = facing(LOW, "Kc Ac 3h", then="9d Qs 8c 7c 6c", targets=["p1"])
    table.play("p1", "fail", hand="swap" if early else "ask")
    if not early:
        table.play("p1", "swap", swap=True)
    assert table.state.challenge.checks[0].card == "Qs"
    assert table.state.pirate("p1").hand == ("8c", "7c", "6c")
    assert table.frame("p2").view.discards == ("9d", "Qs", "2d")
    assert table.frame("p1").view.discards == ("9d", "Qs", "2d", "2h", "2s")


def test_betrayal_takes_the_suit_from_everyone_and_all_refill():
    table = facing("3c 2h 2s", "4c 3h 3s", "6c 4h 4s", then="Qd Ks", targets=["p1"])
    table.play("p1", "betray", suit="c")
    [response] = table.state.challenge.responses
    assert (response.cards, response.result) == (("3c", "4c", "6c"), "passed")
    assert marks(table) == [1, 0, 0]
    check_state(table.state)


def test_a_short_betrayal_costs_one_mark_then_two_and_the_cards():
    table = facing("3c 2h 2s", "4c 3h 3s", then="Qd Ks 5d 6d Kh", targets=["p1"])
    table.play("p1", "betray", suit="c")
    assert [(c.marks, c.card) for c in table.state.challenge.checks] == [(1, "Ks"), (3, "Kh")]
    assert {"3c", "4c"} <= set(table.state.discards)
    assert kinds(table, "p1") == ["swap"]


def test_earlier_betrayers_give_nothing_in_that_challenge_only():
    then = "9d Ks Td 8d Kh 7s 7h Jh Kd"
    table = facing("3c 2h 2s", "4d 3h 3s", "6c 4h 4s", then=then, targets=["p1", "p2"])
    table.play("p1", "betray", suit="c")
    table.play("p2", "betray", suit="d")
    assert table.state.challenge.responses[1].cards == ("4d", "8d")
    table.play("p1", "draw")
    table.play("p1", "aim", targets=["p2"])
    table.play("p2", "betray", suit="d")
    assert table.state.challenge.responses[0].cards == ("Td",)


@pytest.mark.parametrize(("cover", "phase"), [(True, "draw"), (False, "respond")])
def test_a_betrayal_may_cover(cover, phase):
    table = facing("9c 2h 2s", "5c 3h 3s", then="7d Ks")
    table.play("p1", "betray", suit="c", cover=cover)
    assert table.state.phase == phase


def duelling(*hands, cards, then="", deadly=False, **setup):
    """p1 has struck at everyone else."""
    table = dealt(*hands, then=f"Ad {then}", **setup)
    table.play("p1", "sail", narrator="p1")
    table.play("p1", "draw")
    table.play("p1", "tell")
    table.play("p1", "duel", targets=list(table.seats[1:]), deadly=deadly)
    table.play("p1", "strike", cards=cards.split())
    return table


@pytest.mark.parametrize(("ruling", "after"), [("responder", [0, 0]), ("loser", [2, 0])])
def test_the_responder_wins_a_tie(ruling, after):
    table = duelling("8c 3h 3s", "8h 2s 2d", cards="8c", rulings={"duel_marks": ruling})
    table.play("p2", "respond", cards=["8h"])
    assert marks(table) == after
    assert not table.state.verdicts


@pytest.mark.parametrize(("cards", "rating"), [("2c", 2), ("Kc Qc 2c", 27)])
def test_any_duel_rating_counts(cards, rating):
    table = duelling("Kc Qc 2c", LOW, cards=cards)
    table.play("p2", "fail")
    assert (table.state.challenge.rating, marks(table)) == (rating, [0, 2])


def test_the_challenger_gives_to_a_betrayal():
    table = duelling("8c Kh 3s", LOW, cards="8c", then="4d Ks")
    table.play("p2", "betray", suit="h")
    assert table.state.challenge.responses[0].cards == ("2h", "Kh")


def test_in_a_deadly_duel_among_three_each_winner_may_kill():
    table = duelling("4c 3h 3s", "Kh 4s 4d", LOW, cards="4c", then="5d 6d Ks", deadly=True)
    table.play("p2", "respond", cards=["Kh"])
    assert table.waiting == ("p3",), "nobody covers in a duel"
    table.play("p3", "fail")
    table.play("p1", "verdict", kill=False)
    table.play("p2", "verdict", kill=True)
    table.play("p1", "die", last_words="Bother.")
    assert [pirate.dead for pirate in table.state.crew] == [True, False, False]
    assert kinds(table, "p3") == ["swap"]
    assert "Bother." in table.story()


def test_the_story_names_the_volunteer():
    table = facing(LOW, "9h 3s 3d", then="9d", volunteer=True)
    table.play("p1", "wait")
    table.play("p2", "betray", suit="c")
    name = table.state.pirate("p2").name
    assert f"{name} betrays the crew." in table.story(stock=False)
    assert "No clubs are laid down." in [line.text for line in table.frame().log]


@pytest.mark.parametrize(("deadly", "kind"), [(False, "fail"), (True, "betray")])
def test_the_strong_bot_takes_a_long_chance_only_for_its_life(deadly, kind):
    table = duelling("Kc 9c 3s", LOW, cards="Kc 9c", deadly=deadly)
    assert inglenook.bot("hounds", "strong", 1).move(table.frame("p2"))[0] == kind
