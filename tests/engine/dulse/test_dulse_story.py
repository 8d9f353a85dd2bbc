import re

import inglenook
from dulse_example import act_out, begun, give_all
from inglenook.games.dulse import Wheel
from inglenook.games.dulse.wheel import VERBS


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
    assert "Once Arras envied Baston. Now Arras fears Baston." in table.story()
    assert "Once Dulse and Calla supported each other. Now they envy each other." in table.story()


def test_an_even_share_of_tokens_leaves_both_torn():
    table = act_out(begun(), "birth")
    for seat, first_to in zip(table.seats, ["arras", "baston"] * 2, strict=True):
        table.play(seat, "give", first_to=first_to)
    assert "Arras and Baston are torn between love and honor." in table.story()


def test_the_story_leaves_the_counting_to_the_log():
    story = inglenook.selfplay("dulse", "story").story().split("---")[0]
    assert "## Epilogues" in story
    assert not re.search(r"\d", story)


def test_a_fate_that_two_share_is_told_once():
    tables = (inglenook.selfplay("dulse", seed) for seed in range(5))
    stories = [(table.story(), table.frame().view.outcomes) for table in tables]
    assert any(", and fares like " in story for story, _ in stories)
    assert all(story.count(each.text) <= 1 for story, outcomes in stories for each in outcomes)
