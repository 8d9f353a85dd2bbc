"""What the story says, and what bots leave to people."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import inglenook
from inglenook.games.dust_devils import GAME
from inglenook.games.dust_devils.bots import MOST_CONFLICTS
from inglenook.games.dust_devils.content.storylets import NARRATOR
from inglenook.games.dust_devils.content.storylets.troubles import TOWNS
from inglenook.games.dust_devils.words import log
from support.devils_tables import deal, play, put, run_to, show, showdown, stacked, table_of
from support.stories import easy_games, repeated_share, slots_of, story_lines

DUEL = {"c1": "c2", "c2": "c1"}


def duel(goal=None, story="", scene=None):
    """Ann beats Bo, in the first scene of the town's trouble unless another is named."""
    table = table_of(stacked("As Ah", "Kd"))
    table.play("p1", "conflict", cast=list(DUEL), scene=scene)
    play(table, "c1", "goal", goal=goal, scores=["hand", "eye"])
    run_to(table, "cards")
    show(table, "c1", "As Ah")
    show(table, "c2", "Kd")
    play(run_to(table, "verdict"), "c1", "verdict", story=story)
    return run_to(table, "after")


def told_ids(table):
    return {id for topic in table.state.memory.told for id in topic}


def offered(table, kind, field, seat="p1"):
    return table.frame(seat).ask(kind).field(field)


@pytest.mark.parametrize("goal", ["To ride home!", "I want him gone.", "get {even}."])
def test_a_typed_goal_is_told_as_it_stands_and_no_outcome_contradicts_it(goal):
    table = duel(goal)
    assert f": {goal}" in table.story(stock=False)
    assert not [id for id in told_ids(table) if id.startswith("outcome.")]


def test_nothing_is_invented_about_a_conflict_that_the_narrator_wrote():
    lines = story_lines(duel(story="Bo slips on the soap."))
    after = lines[[line.text for line in lines].index("Ann succeeds.") :]
    assert [line.text for line in after[:3]] == [
        "Ann succeeds.",
        "Bo fails.",
        "Bo slips on the soap.",
    ]
    assert after[3].tag == "harm" and not any(line.stock for line in after)


def test_a_typed_scene_gets_no_town_and_its_goals_come_from_the_devil():
    table = table_of()
    table.play("p1", "conflict", cast=list(DUEL), scene="On the moon")
    assert offered(table, "goal", "goal", "p2").default.id.startswith("goal.calloway")
    table.play("p1", "finish")
    assert not [town for town in TOWNS.values() if town in table.story()]


def test_a_scene_follows_from_how_the_last_one_came_out():
    table = duel(scene="Torches outside the jail")
    table.play("p1", "next")
    table.play("p1", "conflict")
    assert "The judge arrives" in table.story()
    assert "The sheepherder has lived to stand trial" in table.story()


def test_a_story_has_one_town_no_poker_hands_and_no_scene_twice():
    for table in easy_games("dust-devils"):
        story, lines = table.story(), story_lines(table)
        titles = [line.text for line in lines if line.style == "heading"]
        assert len(set(titles)) == len(titles) > table.state.conflicts
        assert sum(town in story for town in TOWNS.values()) == 1
        assert not set("♠♥♦♣") & set(story)
        assert any("♠" in line.text for line in table.frame().log)


def test_few_runs_of_words_repeat():
    for table in easy_games("dust-devils"):
        assert repeated_share(table, [each.name for each in table.state.met()]) <= 0.08


def test_nobody_is_named_again_after_their_end_or_defeat():
    checked = 0
    for table in easy_games("dust-devils"):
        lines = story_lines(table)
        for gone in table.state.gone:
            named = [at for at, line in enumerate(lines) if gone.name in line.text]
            last_words = (log.EXTRA_GONE, log.RETIRED, log.DISMISSED)
            exits = {each.format(name=gone.name) for each in last_words}
            for at in named:
                if exits & {lines[at].text, lines[at].plain}:
                    checked += 1
                    assert at == named[-1], lines[named[-1]].text
    assert checked > 100


def test_every_slot_is_one_that_is_filled_and_every_topic_is_reached():
    slots = {"name", "town", "devil", "gloss", "past", "present", "trait", "trait1", "trait2"}
    slots |= {"goal", "foes", "rival", "by", "to", "winner", "loser"}
    assert set().union(*map(slots_of, NARRATOR.storylets.values())) == slots
    tables = [*easy_games("dust-devils"), *(inglenook.selfplay("dust-devils", n) for n in range(3))]
    reached = set().union(*map(told_ids, tables))
    for table in tables[:3]:
        states = (table.step(at).state for at in range(table.move_count))
        reached |= {cue.id.partition("+")[0] for state in states for cue in GAME.cues(state)}
    topics = [{id.rpartition(".")[0] for id in ids} for ids in (reached, NARRATOR.storylets)]
    assert topics[0] == topics[1]


def test_no_sentence_starts_with_words_that_may_be_in_lower_case():
    starts = re.compile(r"(^|\. )\{(devil|gloss|goal|past|present|trait)")
    assert not [each.id for each in NARRATOR.storylets.values() if starts.search(each.text)]


def test_cues_come_only_when_someone_must_narrate_and_stay_out_of_the_story():
    table = showdown("As Ah", "Kd")
    cues = run_to(table, "verdict").frame().cues
    assert "At what moment does Bo know that Ann has won?" in cues
    assert not [cue for cue in cues if cue in run_to(table, "after").story()]
    table = table_of()
    deal(table, DUEL)
    assert table.frame().cues == ()


def test_the_story_in_the_manual_is_what_the_engine_tells():
    page = (Path(__file__).parents[3] / "docs/games/dust-devils-story.md").read_text("utf-8")
    story = inglenook.selfplay("dust-devils", "story-8", level="easy").story()
    assert story[story.index("## Who rode in") : story.index("\n---")] in page


def test_the_end_is_not_near_for_one_who_is_at_it():
    table = table_of("2s 3h 4d As Ad Ah Ac")
    put(table, "c1", hand=0)
    deal(table, DUEL)
    show(table, "c1", "2s")
    show(table, "c2", "As Ad Ah Ac")
    put(table, "c1", eye=1, guts=1, heart=1)
    assert "Ann has no Eye, Guts or Heart left." in [
        line.text for line in run_to(table, "end").frame().log
    ]
    assert not [id for id in told_ids(table) if id.startswith("emptied.")]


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
    lines = showdown(*hands).frame().log
    assert [line.text for line in lines if line.tag == "outcome"][:2] == said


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
    assert any(said in line.text for line in table.frame().log)


def test_without_stock_the_story_keeps_the_results_and_the_typed_goals():
    story = duel("to ride home").story(stock=False)
    assert ": to ride home." in story and "Ann succeeds. Bo fails." in story
    assert not [town for town in TOWNS.values() if town in story]
