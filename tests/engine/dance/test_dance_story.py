from itertools import groupby, product
from pathlib import Path

import pytest

import inglenook
from inglenook.games.dance import words
from inglenook.games.dance.content import SKINS
from inglenook.games.dance.content.storylets import NARRATOR
from support.stories import easy_games, repeated_share, slots_of, story_lines

SETUPS = [
    {"skin": skin, "mode": mode} for skin, mode in product(SKINS, ("contest", "collaboration"))
]
QUIET = ["breathe breathe", "jest jest"]


def played(*pairs, table=None, **options):
    table = table or inglenook.new("dance", ["Ann", "Bo"], "story", options=options)
    for pair in pairs:
        for seat, action in zip(table.seats, pair.split(), strict=True):
            table.play(seat, "dance", action=action)
    return table


def told(table):
    return {id for ids in table.state.memory.told for id in ids}


def keys(table):
    return [line.key for line in story_lines(table) if line.key]


def topic(id):
    return id.rpartition(".")[0]


@pytest.fixture(scope="module")
def bouts():
    return [
        inglenook.selfplay("dance", f"bout-{seed}", options=options)
        for options, seed in product(SETUPS, range(6))
    ]


def test_no_story_repeats_itself():
    assert max(map(repeated_share, easy_games("dance"))) <= 0.08


def test_a_run_of_quiet_turns_is_one_sentence():
    table = played(*QUIET * 10, "breathe breathe", "advance advance")
    _, _, first, lull, heading, clash, _ = story_lines(table)
    assert (first.facts[0], lull.key, heading.style, clash.facts[0]) == (1, "lull", "heading", 22)
    assert lull.text.count(".") == 1


def test_no_frict_is_passed_over_and_each_long_run_is_told():
    for table in easy_games("dance"):
        turns = [line for line in table.frame().log if line.tag == words.TURN]
        for line in turns:
            assert not (line.minor and table.step(2 * line.facts[0]).state.previous.frict)
        bare = table.story(stock=False)
        for minor, run in groupby(turns, lambda line: line.minor):
            numbers = [line.facts[0] for line in run]
            if minor and len(numbers) > 2:
                assert f"Turns {numbers[0]} to {numbers[-1]}: no Frict" in bare


@pytest.mark.parametrize("move", ["quit", "bow_out", "offer_stop"])
def test_quiet_turns_are_told_before_an_interruption(move):
    table = played(*QUIET * 3)
    assert keys(table) == []
    table.play("p1", move)
    assert keys(table) == ["lull"]
    assert "Turns 2 to 6: no Frict. Ann has 10 Will, and Bo has 10." in table.story(stock=False)


def test_a_rewritten_quiet_turn_joins_the_story():
    table = played(*QUIET * 2)
    line = next(line for line in table.frame().log if line.minor)
    table.edit_story("rewrite", line.id, "A dog runs between them.")
    assert "A dog runs between them." in table.story()


def test_a_comeback_is_a_turning_point_and_is_recalled():
    table = played()
    table.play("p1", "correct", p1_will=5, distance=1)
    played("touch jest", table=table)
    table.play("p1", "correct", p1_will=8, p2_will=4, p2_heat=0)
    played("jest touch", table=table)
    assert {"reversal.duel", "chapter.reversal.duel"} <= told(table)
    assert "The crowd had written Ann off." in table.story()
    table.play("p1", "correct", p2_will=0, p2_calm=0)
    played("breathe jest", table=table)
    assert "sure that Ann was beaten" in table.story()


def test_a_rally_is_told_though_its_turn_is_quiet():
    table = played(elements=[{"earth": 3}, {}])
    table.play("p1", "correct", p1_will=2, p1_calm=1, p1_heat=4)
    played("jest breathe", "breathe jest", "jest breathe", "breathe jest", table=table)
    assert keys(table) == ["chapter", "flagging-0", "lull", "rally-0"]


def test_the_ending_recalls_only_what_happened(bouts):
    recalled = 0
    for table in bouts:
        steps = map(table.step, range(2, table.move_count + 1, 2))
        touched = any(step.state.previous.frict for step in steps)
        lines = {line.key.partition("-")[0]: line for line in table.frame().log if line.key}
        untouched = [s.text for s in NARRATOR.storylets.values() if "untouched" in s.when]
        assert not (touched and any(text in table.story() for text in untouched))
        if "keepsake" in lines:
            recalled += 1
            assert lines["keepsake"].key[-1] == lines["contact"].key[-1]
    assert recalled >= 10


def test_nobody_acts_once_spent(bouts):
    for table in bouts:
        lines = story_lines(table)
        last = max(at for at, line in enumerate(lines) if line.tag == words.TURN)
        assert lines[last].facts[0] == table.state.turns
        assert {line.key.partition("-")[0] for line in lines[last + 1 :]} <= {
            "",
            "epilogue",
            "keepsake",
        }
        for at in range(table.move_count):
            assert all(dancer.will >= 0 for dancer in table.step(at).state.position.dancers)


def test_every_voice_has_every_topic_and_each_is_reached(bouts):
    storylets = NARRATOR.storylets.values()
    assert set().union(*map(slots_of, storylets)) == {"actor", "other"}
    voices = {}
    for each in storylets:
        voices.setdefault(each.when.split()[0], set()).add(topic(each.id))
    assert all(topics | {"keepsake"} == voices["duel"] for topics in voices.values())
    assert {f"deed.{fate}" for fate in words.FATES} < voices["duel"]
    tables = *bouts, *easy_games("dance"), played("evade evade"), played("jest breathe")
    reached = {topic(id) for table in tables for id in told(table)}
    # These are told without changing the memory, or are rare. Other tests reach them.
    elsewhere = ("title", "opening", "ending", "epilogue", "keepsake", "cue", "rally")
    assert [each for each in voices["duel"] - reached if not each.startswith(elsewhere)] == []


@pytest.mark.parametrize("options", SETUPS, ids=lambda options: "-".join(options.values()))
def test_each_voice_tells_each_ending(options):
    spent = {"p1_will": 0, "p1_calm": 0}
    closings = set()
    for numbers, actions in (
        (spent, "jest breathe"),
        (spent | {"p2_will": 0, "p2_calm": 0}, "jest jest"),
        ({"distance": 6}, "retreat jest"),
        ({"distance": 6}, "retreat retreat"),
    ):
        table = played(**options)
        table.play("p1", "correct", **numbers)
        closings.add(played(actions, table=table).step(-1).lines[4].text)
    assert len(closings - {""}) == 4


def test_cues_follow_a_turn_that_the_story_tells():
    table = played(skin="argument")
    assert table.frame().cues == ()
    cues = played("touch advance", table=table).frame().cues
    assert "Which word stung Bo the most?" in cues[:3]
    assert not any(cue in table.story() for cue in cues)
    table.play("p1", "dance", action="breathe")
    assert table.frame("p2").cues == cues
    table.play("p2", "dance", action="breathe")
    assert table.frame().cues == ()


def test_the_manuals_story_is_the_engines():
    page = (Path(__file__).parents[3] / "docs/games/dance-story.md").read_text(encoding="utf-8")
    table = inglenook.selfplay("dance", "manual", players=["Inez", "Tom"], level="easy")
    story = table.story()
    assert story[story.index("## ") : story.index("---")].strip() in page
