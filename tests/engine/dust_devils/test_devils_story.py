"""What the story says, and what bots leave to people."""

from dataclasses import replace

import pytest

import inglenook
from inglenook.games.dust_devils.bots import MOST_CONFLICTS
from support.devils_tables import deal, play, put, run_to, show, showdown, stacked, table_of

DUEL = {"c1": "c2", "c2": "c1"}


@pytest.mark.parametrize(
    ("goal", "stated", "settled"),
    [
        (None, "Up against Bo, Ann means to get water", "Ann manages to get water"),
        ("To ride home!", "Ann means to ride home!", "Ann manages to ride home!"),
        ("I want him gone", "The goal: I want him gone.", "Ann succeeds in the goal: I want him"),
    ],
)
def test_a_goal_reads_as_a_sentence_however_it_is_worded(goal, stated, settled):
    table = table_of(stacked("As Ah", "Kd"))
    table.play("p1", "conflict", cast=list(DUEL))
    play(table, "c1", "goal", goal=goal, scores=["hand", "eye"])
    story = run_to(table, "cards").story()
    assert stated in story
    show(table, "c1", "As Ah")
    show(table, "c2", "Kd")
    story = run_to(table, "after").story()
    assert settled in story
    assert "Bo is in no position to keep the well under lock and chain." in story


def test_the_end_is_not_near_for_one_who_is_at_it():
    table = table_of("2s 3h 4d As Ad Ah Ac")
    put(table, "c1", hand=0)
    deal(table, DUEL)
    show(table, "c1", "2s")
    show(table, "c2", "As Ad Ah Ac")
    put(table, "c1", eye=1, guts=1, heart=1)
    assert "Ann has no Eye, Guts or Heart left.\n" in run_to(table, "end").story()


def test_an_extra_whom_the_story_never_met_leaves_without_a_word():
    table = inglenook.new("dust-devils")
    table.play("p1", "dismiss", who="c5")
    assert "Odell" in table.frame().log[-1].text
    assert "Odell" not in table.story()


@pytest.mark.parametrize(("bots", "calls_it"), [("p1 p2 p3", True), ("p1 p3", False)])
def test_a_bot_ends_no_game_that_a_person_is_playing(bots, calls_it):
    frame = inglenook.new("dust-devils", bots=dict.fromkeys(bots.split(), "easy")).frame("p1")
    late = replace(frame, view=replace(frame.view, conflicts=MOST_CONFLICTS))
    assert (inglenook.bot("dust-devils", "easy", 1).move(late)[0] == "finish") == calls_it


@pytest.mark.parametrize(
    ("hands", "said"),
    [
        (("As", "Kd", "2c"), ["Ann beats Bo and Cy.", "Bo beats Cy, but loses to Ann."]),
        (("Ks", "Kd"), ["Ann is in a standoff with Bo.", "Bo is in a standoff with Ann."]),
    ],
)
def test_the_log_says_who_beat_whom(hands, said):
    log = showdown(*hands).frame().log
    assert [line.text for line in log if line.tag == "outcome"][:2] == said


@pytest.mark.parametrize(
    ("swapped", "buy", "said"),
    [(0, 0, "draws no cards"), (0, 1, "buys 1 card"), (2, 1, "swaps 2 cards and buys 1 card")],
)
def test_the_log_says_what_was_drawn(swapped, buy, said):
    table = table_of(chips=1)
    deal(table, DUEL, c1={"role": "past"})
    play(table, "c1", "draw", discard=table.state.held("c1").cards[:swapped], buy=buy)
    assert table.frame().log[-1].text == f"Ann {said}."


def test_a_bot_does_not_narrate_two_opposed_goals_as_both_won():
    chain = {"c1": "c2", "c2": "c1 c3", "c3": "c2"}
    frame = showdown("Ks Kh", "As", "2c", against=chain).frame("p3")
    assert inglenook.bot("dust-devils", "easy", 1).move(frame)[1]["goal_c2"] == "partly"


@pytest.mark.parametrize(
    ("joker", "said"), [("best", "A♣, Joker as an ace)"), ("Ah", "an ace counting as hearts")]
)
def test_a_joker_is_never_named_as_a_card_that_lies_beside_it(joker, said):
    table = table_of(stacked("Ac X1", "Kd"))
    deal(table, DUEL)
    show(table, "c1", "Ac X1", X1=joker)
    show(table, "c2", "Kd")
    assert said in table.story()


def test_without_stock_the_story_keeps_the_results_and_the_typed_goals():
    table = table_of(stacked("As Ah", "Kd"))
    table.play("p1", "conflict", cast=list(DUEL))
    play(table, "c1", "goal", goal="to ride home", scores=["hand", "eye"])
    run_to(table, "cards")
    show(table, "c1", "As Ah")
    show(table, "c2", "Kd")
    story = run_to(table, "after").story(stock=False)
    assert "Ann manages to ride home.\n\nBo fails.\n" in story
    assert "well under" not in story and "Cinder" not in story
