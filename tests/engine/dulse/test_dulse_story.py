import re

import pytest

import inglenook
from inglenook.games.dulse import Wheel
from inglenook.games.dulse.content import EVENTS, VERBS
from support.dulse_example import act_out, begun, give_all, play_events


def test_every_verb_has_its_past_tense():
    wheel = Wheel(tuple("ABCD"))
    past = [wheel.written("arras-calla", verb).recalled("arras-calla") for verb in VERBS]
    assert " ".join(each[2:-2] for each in past) == (
        "adored loathed desired deceived supported frustrated envied feared"
    )


def test_a_rewrite_is_told_as_then_and_now():
    table = give_all(act_out(begun(), "birth"))
    table.play("arras", "rewrite", arrow="arras-baston", verb="fear")
    table.play("calla", "rewrite", arrow="dulse-calla", verb="envy")
    assert "Once Arras envied Baston; now Arras fears Baston." in table.story()
    assert "Once Dulse and Calla supported each other; now they envy each other." in table.story()


def test_an_even_share_of_tokens_leaves_both_torn():
    table = act_out(begun(), "birth")
    for seat, first_to in zip(table.seats, ["arras", "baston"] * 2, strict=True):
        table.play(seat, "give", first_to=first_to)
    assert "Arras and Baston are torn between love and honor." in table.story()


def test_the_story_leaves_the_counting_to_the_log():
    story = inglenook.selfplay("dulse", "story").story().split("---")[0]
    assert "## Epilogues" in story
    assert not re.search(r"\d", story)


def test_each_epilogue_is_given_whole_even_when_two_share_it():
    table = inglenook.selfplay("dulse", "story")
    view, told = table.frame().view, table.story().partition("## Epilogues")[2]
    fates = [view.outcome(seat).text for seat in table.seats]
    assert len(set(fates)) < 4
    assert all(told.count(fate) == fates.count(fate) for fate in fates)


def test_the_story_asks_a_question_only_with_its_answer():
    table = begun()
    table.play("dulse", "frame", event="birth")
    assert "?" not in table.story()
    table.play("dulse", "call")
    assert "?" not in table.story() and "A child is born" in table.story()
    assert "What came of The Birth is told only aloud." in table.story(stock=False)
    table.undo()
    table.play("dulse", "call", answer="Baston.")
    assert "Who fathered the child?\n\n> Baston." in table.story(stock=False)


def test_the_story_says_how_the_dead_can_change_an_arrow():
    table = begun()
    table.play("dulse", "frame", event="killing")
    table.play("dulse", "call", gone=["arras"])
    give_all(table).play("arras", "rewrite", arrow="arras-baston", verb="fear")
    table.play("baston", "rewrite", arrow="baston-arras", verb="adore")
    story = table.story(stock=False)
    assert "With Arras gone, the past looks different: it seemed that Arras envied Baston" in story
    assert "now, even with Arras gone, Baston adores Arras." in story
    assert "So far: The Killing. Arras is gone. Arras holds 4 love." in table.recap()


def test_a_sequel_keeps_the_living_and_gives_the_dead_an_heir():
    tables = (inglenook.selfplay("dulse", seed) for seed in range(20))
    table = next(each for each in tables if any(p.gone for p in each.frame().view.cast))
    for was, now in zip(table.frame().view.cast, table.sequel().frame().view.cast, strict=True):
        assert (now.name == was.name) != was.gone
        assert now.role == (f"Heir to {was.name}" if was.gone else was.role)


def test_a_groups_own_event_takes_the_place_of_a_usual_one():
    own = [{}, {}, {"title": "The {Flood}", "question": "Who is left {0}?"}, {}, {}]
    table = play_events(begun(options={"own_events": own}), "birth")
    story = inglenook.load(table.save()).story()
    assert "## The {Flood}" in story and "Birth" not in story and "child is" not in story
    assert EVENTS["birth"].image not in story
    for row, why in ({"title": "Flood"}, "needs a question"), (own[2], "Two events are called"):
        with pytest.raises(inglenook.BadSetup, match=why):
            inglenook.new("dulse", options={"own_events": [row, *own[1:]]})
