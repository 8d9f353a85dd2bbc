from dataclasses import replace
from itertools import product

import pytest

import inglenook
from inglenook import BadSetup, IllegalMove
from inglenook.basics.answers import Answers
from inglenook.games.dance import ACTIONS, Dancer, Position, resolve
from inglenook.games.dance.state import SEATS
from support.contract import Contract

UNEVEN = [{"earth": 14, "air": 3, "fire": 9, "water": 1}, {"earth": 7, "air": 8, "fire": 0}]


class TestContract(Contract):
    game = "dance"
    kinds = frozenset({"dance"})
    never = frozenset({"offer_stop", "bow_out", "quit", "correct"})
    options_at_extremes = Answers({"distance": 1})
    setups = (
        {"options": {"skin": "argument", "mode": "collaboration", "elements": UNEVEN}},
        {"options": {"skin": "own", "context": "Chess", "small": 2, "large": 5, "distance": 0}},
        {"rulings": {"spent_at_zero": True, "lean": "both_back", "flight": False}},
        {"rulings": {"fricts_stack": True, "retreat_escapes": True, "max_distance": 3}},
        {"rulings": {"cold_breath_hurts": False, "lean": "advance_forward"}},
    )

    def other_secrets(self, state, seat):
        for who, action in product((0, 1), ACTIONS):
            if state.sealed[who] and SEATS[who] != seat:
                yield replace(state, sealed=("", action) if who else (action, ""))

    def sealed(self, ask):
        return ask.kind == "dance"

    def check(self, state):
        assert not all(state.sealed)
        for dancer in state.position.dancers:
            assert state.ending or state.position.rules.least_will <= dancer.will <= dancer.earth


def turn(table, first, second):
    table.play("p1", "dance", action=first)
    table.play("p2", "dance", action=second)
    return table.frame().view


def test_a_choice_is_sealed_until_both_are_in():
    table = inglenook.new("dance")
    table.play("p2", "dance", action="advance")
    assert [table.frame(seat).view.choice for seat in (None, "p1", "p2")] == ["", "", "advance"]
    assert table.frame().view.distance == 2 and not table.reveals()
    with pytest.raises(IllegalMove, match="not South's move"):
        table.play("p2", "dance", action="jest")
    table.play("p1", "dance", action="touch")
    view = table.frame().view
    assert view.dancers == (Dancer(10, 4, 0, 0), Dancer(10, 5, 2, -1))
    assert view.distance == 1 and table.reveals()


def test_no_action_twice_running():
    table = inglenook.new("dance")
    turn(table, "jest", "breathe")
    with pytest.raises(IllegalMove, match="cannot Jest twice running"):
        table.play("p1", "dance", action="jest")
    turn(table, "breathe", "jest")
    assert turn(table, "jest", "breathe").turns == 3


def test_the_log_itemises_a_turn():
    table = inglenook.new("dance")
    turn(table, "touch", "advance")
    assert [line.text for line in table.frame().log[-3:-1]] == [
        "North's Touch lands. Touch: Calm −2.",
        "South's Advance makes no contact. Advance: Calm −1, Balance −1. "
        "Frict, equal balance: Heat +2.",
    ]


def test_set_up_edits_the_elements():
    view = inglenook.new("dance", options={"elements": UNEVEN, "distance": 5}).frame().view
    assert view.dancers == (Dancer(14, 3, 0, 0, 14, 3, 9, 1), Dancer(7, 8, 0, 0, 7, 8, 0, 4))
    assert view.distance == 5
    with pytest.raises(BadSetup, match="Water"):
        inglenook.new("dance", options={"elements": [{"water": 0}, {}]})
    with pytest.raises(BadSetup, match="cannot start 7 apart"):
        inglenook.new("dance", options={"distance": 7})


def test_a_flight_is_a_draw_that_names_who_fled():
    table = inglenook.new("dance", options={"distance": 6})
    view = turn(table, "breathe", "retreat")
    assert table.over and "A Flight by South: a draw." in table.story()
    assert table.game.outcome(view)["winner"] is None


@pytest.mark.parametrize(("mode", "winner"), [("contest", "p2"), ("collaboration", None)])
def test_only_a_contest_has_a_winner(mode, winner):
    table = inglenook.new("dance", options={"mode": mode})
    table.play("p1", "correct", p1_will=0, p1_calm=0)
    row = table.game.outcome(turn(table, "jest", "breathe"))
    assert (row["ending"], row["winner"]) == ("exhausted", winner)


def test_both_ways_to_quit_keep_a_sealed_action_secret():
    table = inglenook.new("dance")
    table.play("p1", "dance", action="jest")
    parting = table.fork()
    table.play("p2", "quit")
    parting.play("p1", "bow_out", message="My bus is here.")
    assert table.over and "South leaves the dance." in table.story()
    assert parting.over and "My bus is here." in parting.story()
    assert "jest" not in table.frame().to_json() + parting.frame("p2").to_json()


def test_stopping_takes_both():
    table = inglenook.new("dance")
    table.play("p1", "dance", action="jest")
    table.play("p1", "offer_stop")
    assert table.waiting == ("p2",)
    table.play("p2", "answer_stop", agree=False)
    table.play("p2", "dance", action="breathe")
    assert table.frame().view.last == ("jest", "breathe")
    table.play("p2", "offer_stop")
    for level in ("random", "easy", "strong"):
        choice = inglenook.bot("dance", level).move(table.frame("p1"))
        assert choice == ("answer_stop", {"agree": True})
    table.answer("p1", *choice)
    assert table.over and inglenook.load(table.save()).state.ending.kind == "stopped"


def test_a_correction_is_logged_and_reopens_the_choice():
    table = inglenook.new("dance")
    table.play("p1", "dance", action="jest")
    with pytest.raises(IllegalMove, match="at least one number"):
        table.play("p2", "correct")
    with pytest.raises(IllegalMove, match="from 0 to 6"):
        table.play("p2", "correct", p2_heat=7)
    table.play("p2", "correct", p2_heat=3, distance=0)
    assert table.waiting == SEATS and table.frame().view.dancers[1].heat == 3
    assert "South's Heat from 0 to 3; the Distance from 2 to 0" in table.story()


def test_a_story_without_stock_gives_each_turn_and_its_cost():
    table = inglenook.new("dance", options={"elements": [{"air": 1}, {}]})
    table.play("p1", "dance", action="touch")
    table.play("p2", "dance", action="advance")
    table.play("p2", "bow_out")
    assert table.story(stock=False).split("\n\n")[3:6] == [
        "North and South begin a contest.",
        "Turn 1: North hits (−1 Will), South advances.",
        "South leaves the dance.",
    ]


def test_a_newcomer_dances_under_their_own_name():
    table = inglenook.new("dance")
    table.rename("p2", "Cy")
    table.play("p1", "dance", action="touch")
    table.play("Cy", "dance", action="advance")
    assert "Cy" in next(line.text for line in table.frame().log if line.tag == "turn")
    assert "Cy: Will 10, Calm 5, Heat 2, Balance −1." in table.recap()


def test_your_own_words_title_the_story_and_braces_stay_text():
    options = {"skin": "own", "context": "Haggling over a {goat}"}
    story = inglenook.selfplay("dance", "1", players=["{b}", "{0}"], options=options).story()
    assert "## Haggling over a {goat}" in story and "{b} and {0} face each other" in story


def test_the_parts_draw_themselves():
    assert "Will 3, Calm 6, Heat 0, Balance −2" in Dancer(will=3, balance=-2)._repr_html_()
    assert "Distance 5" in Position(distance=5)._repr_html_()
    assert "Heat 2" in resolve(Dancer(), Dancer(), 1, "touch", "touch")._repr_html_()
    table = inglenook.new("dance", ["<b>Ann", "Bo"])
    before = table.frame("p1").view._repr_html_()
    table.play("p1", "dance", action="jest")
    assert table.frame("p1").view._repr_html_() == before and "&lt;b&gt;Ann" in before


def test_everyone_sees_who_has_chosen():
    table = inglenook.new("dance")
    table.play("p2", "dance", action="jest")
    assert table.frame().view.ready == (False, True)


def test_a_correction_clears_the_last_turn_and_cannot_leave_a_dancer_spent():
    table = inglenook.new("dance", rulings={"spent_at_zero": True})
    turn(table, "jest", "jest")
    with pytest.raises(IllegalMove, match="from 1 to 10"):
        table.play("p1", "correct", p1_will=0)
    table.play("p1", "correct", p1_will=1)
    assert table.frame().view.previous is None


def test_one_offer_to_stop_is_open_at_a_time():
    table = inglenook.new("dance")
    table.play("p1", "offer_stop")
    assert [table.frame(seat).ask("offer_stop") for seat in SEATS] == [None, None]


@pytest.mark.parametrize(("mode", "scores"), [("contest", [0, 1]), ("collaboration", [0, 0])])
def test_quitting_loses(mode, scores):
    table = inglenook.new("dance", options={"mode": mode})
    table.play("p1", "quit")
    assert [table.game.score(table.frame().view, seat) for seat in SEATS] == scores
