"""The story that the narrator tells, and its cues."""

import json
import re
from pathlib import Path
from random import Random

import pytest

import inglenook
from inglenook.basics.stock import Stock
from inglenook.files import saved_story
from inglenook.games.hounds.content.adventures import subjects
from inglenook.games.hounds.content.storylets import NARRATOR
from inglenook.games.hounds.content.twists import CARDS, TWISTS
from inglenook.games.hounds.state.values import value
from support.hounds_tables import PLAYERS, carelessly, dealt, facing
from support.stories import easy_games, repeated_share, slots_of, story_lines

ANY_SUIT = {"h": "Kh", "s": "Ks", "c": "Kc", "d": "Kd"}
LOW = "2h 2s 2d"


def told(table):
    """The ids of the storylets in the story, in order."""
    texts = (line.text for line in table.frame().log if isinstance(line.text, Stock))
    return [id for text in texts if (id := text.id.partition("+")[0]) in NARRATOR.storylets]


def scenes(table):
    found = []
    for line in story_lines(table):
        if line.tag in ("scene", "finale"):
            found.append("")
        elif found:
            found[-1] += f" {line.text}"
    return found


def test_few_runs_of_words_repeat():
    for table in easy_games("hounds"):
        state = table.state
        names = [*state.departed, *(pirate.name for pirate in state.crew)]
        assert repeated_share(table, [*names, *subjects(state.adventure).values()]) <= 0.08


def test_most_scenes_name_the_prize_the_place_or_the_rival():
    for table in easy_games("hounds"):
        names = subjects(table.state.adventure).values()
        naming = [any(name in scene for name in names) for scene in scenes(table)]
        assert sum(naming) >= 0.6 * len(naming)


def test_the_crew_set_out_arrive_and_find_the_prize_and_the_rival_returns():
    for table in easy_games("hounds"):
        whens = [NARRATOR.storylets[id].when for id in told(table) if id.startswith("scene.")]
        stages = [when.split()[0] for when in whens if " new-stage" in when]
        assert stages == ["trail", "place", "prize"]
        rival = subjects(table.state.adventure)["rival"]
        assert sum(rival in scene for scene in scenes(table)) >= 2
        headings = [line.text for line in story_lines(table) if line.tag == "scene"]
        assert all(re.fullmatch(r"Scene \d+: \w.+", heading) for heading in headings)


@pytest.mark.parametrize("suit", ANY_SUIT)
def test_a_response_answers_its_twist_by_its_suit(suit):
    veterans = [{"name": "Plain Jane", "habit": "Naps"}]
    hand, options = f"{ANY_SUIT[suit]} 3h 3s", {"veterans": veterans}
    table = facing(hand, LOW, then="9s", targets=["p1"], options=options)
    table.play("p1", "respond", cards=[ANY_SUIT[suit]])
    assert told(table)[-1] == f"pass.{suit}.9s"


def test_every_challenge_has_an_answer_in_every_suit_and_a_failure():
    topics = "pass.h", "pass.s", "pass.c", "pass.d", "fail"
    for card in CARDS:
        for topic in topics if value(card) > 5 else ("calm",):
            assert NARRATOR.storylets[f"{topic}.{card}"].when == card


def test_a_pirates_habit_shows_in_their_own_answers():
    habits = 0
    for table in easy_games("hounds"):
        for at, move in enumerate(table.moves, 1):
            for line in table.step(at).lines:
                if isinstance(line.text, Stock) and ".habit-" in line.text.id:
                    storylet = NARRATOR.storylets[line.text.id.partition("+")[0]]
                    assert table.step(at).state.pirate(move.seat).habit.id in storylet.when.split()
                    habits += 1
    assert habits >= 40


def betrayed():
    table = facing(LOW, "Kc Qc 3h", then="9d Kd Ks Kh Ah", targets=["p1"])
    table.play("p1", "betray", suit="c")
    return table, *(pirate.name for pirate in table.state.crew)


def test_a_betrayal_is_remembered_in_the_cues_the_next_scene_and_the_finale():
    table, traitor, victim = betrayed()
    assert f"What does {victim} say to {traitor} now?" in table.frame().cues[:2]
    table.play(table.state.narrator, "draw", new_scene=True)
    [aftermath] = (line.text for line in story_lines(table) if line.key == "aftermath")
    assert traitor in aftermath
    assert victim in aftermath
    table.play("p1", "finale")
    assert {"verse.traitor", "verse.bribe"} & set(told(table))
    assert "verse.wronged" in told(table)


def test_a_new_pirate_inherits_no_grudge():
    table, *_ = betrayed()
    table.play("p1", "correct", pirate="p1", marks=13)
    table.play("p1", "die")
    table.play("p1", "join", name="Fresh Fish")
    table.play("p1", "finale")
    assert "verse.late" in told(table)
    assert not {"verse.traitor", "verse.bribe", "verse.wronged"} & set(told(table))


@pytest.mark.parametrize(("seed", "cards"), list(enumerate(["app", "real", "app", "app"])))
def test_nobody_acts_after_death_and_no_sentence_is_missing(seed, cards):
    table = inglenook.new("hounds", PLAYERS[: 3 + seed], seed, rulings={"cards": cards})
    gone = set()
    for _ in carelessly(table, Random(seed), 250):
        for line in table.step(-1).lines:
            assert line.text
            mourning = line.key in ("aftermath", "ballad-end")
            assert mourning or not any(name in line.text for name in gone), line.text
        gone |= {pirate.name for pirate in table.state.crew if pirate.dead or pirate.ashore}
        assert bool(table.frame().cues) == (
            table.state.phase in ("draw", "frame", "strike", "respond", "death")
        )
    assert gone


def test_every_topic_is_reached_and_every_slot_is_one_that_gets_filled():
    tables = [*easy_games("hounds"), *(inglenook.selfplay("hounds", seed) for seed in range(6))]
    nobody = facing(LOW, "Kc Qc 3h", then="9d", volunteer=True)
    nobody.play("p1", "wait")
    nobody.play("p2", "wait")
    used = {id for table in (*tables, nobody) for id in told(table)}
    for table in tables[:8]:
        states = (table.step(at).state for at in range(table.move_count))
        used |= {cue.id.partition("+")[0] for state in states for cue in table.game.cues(state)}

    def slots(ids):
        found = {}
        for id in ids:
            found.setdefault(id.rpartition(".")[0], set()).update(slots_of(NARRATOR.storylets[id]))
        return found

    filled, wanted = slots(used), slots(NARRATOR.storylets)
    assert wanted.keys() - filled.keys() == {"title"}  # a title is told within its heading
    lacking = {(topic, slot) for topic in filled for slot in wanted[topic] - filled[topic]}
    assert lacking == {("returns", "title")}  # for the group's own twists


def test_no_sentence_begins_with_a_slot_that_may_be_in_lower_case():
    lower = r"(^|[.?!] )\{(prize|place|rival|trouble|feat|mishap)\}"
    assert not [each.id for each in NARRATOR.storylets.values() if re.search(lower, each.text)]


def test_the_groups_own_prize_place_and_rival_fill_the_story():
    table = dealt("Ks 9s 2s", "9h 7h 6h")
    own = {"prize": "Aunt Vi's teapot", "place": "Hull", "rival": "the Post Office"}
    table.play("p1", "sail", synopsis="Get it back.", **own)
    table.play("p2", "draw")
    assert any(name in scenes(table)[0] for name in own.values())
    assert all(name in table.story(stock=False) for name in own.values())


def test_the_cards_names_stay_out_of_the_groups_own_adventure():
    table = dealt("Ks 9s 2s", "9h 7h 6h", then="Ah")
    names = subjects(table.state.adventure).values()
    table.play("p1", "sail", synopsis="Find the cat.", ending="Purring.", two_endings=False)
    table.play("p2", "draw")
    table.play("p2", "tell")
    table.play("p1", "finale")
    assert not any(name in table.story() for name in names)


def test_the_groups_own_twist_gets_no_house_answer():
    twists = [row.plain() | {"text": "It rains."} for row in TWISTS.default]
    table = facing("Kh 3h 3s", LOW, then="9s", targets=["p1"], options={"twists": twists})
    table.play("p1", "respond", cards=["Kh"])
    assert NARRATOR.storylets[told(table)[-1]].when == "!people !peril"


def test_the_narrator_does_not_talk_over_a_player():
    table = facing("Kh 3h 3s", LOW, then="9s 4d Ah", targets=["p1"])
    before = told(table)
    table.play("p1", "respond", cards=["Kh"], words="I sail us all home.")
    table.play("p1", "draw", new_scene=True)
    table.play("p1", "tell", words="We have tea.")
    table.play("p1", "finale", words="And so to bed.")
    assert told(table) == before


def test_the_manuals_story_is_the_engines():
    page = (Path(__file__).parents[3] / "docs/games/hounds-story.md").read_text(encoding="utf-8")
    code = re.search(r"```python\n(.*?)```", page, re.DOTALL)
    exec(code[1], names := {})
    assert page.endswith(names["story"].partition("\n\n")[2])


def test_a_paragraph_of_stock_and_plain_sentences_reads_back_from_a_save():
    table, *_ = betrayed()
    table.play("p1", "finale")
    saved = saved_story.read(json.loads(table.save())).lines
    assert [(s.text, s.stock) for s in saved] == [(s.text, s.stock) for s in story_lines(table)]
