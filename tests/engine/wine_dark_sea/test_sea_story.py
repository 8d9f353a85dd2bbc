import re
from pathlib import Path

import pytest

import inglenook
from inglenook.drawing import story
from inglenook.games.wine_dark_sea.content.islanders import LORE
from inglenook.games.wine_dark_sea.content.storylets import NARRATOR
from inglenook.games.wine_dark_sea.words import facts, terms
from support.stories import easy_games, repeated_share, slots_of
from support.voyaging import contest, landed, onward, put, reckon, seen


def last_facts(table, count=1):
    """The last lines of the story, without what the narrator made up."""
    return [line.text for line in story.edited(table.frame(), stock=False)][-count:]


def crewed():
    table = inglenook.new(
        "wine-dark-sea", ["Ann", "Bo"], "t", options={"crew": "own"}, rulings={"dice": "own"}
    )
    table.play("p1", "give", epithet="the Late", motivation="To go on.")
    table.play("p2", "give", epithet="Grey")
    table.play("p1", "mariner", name="Bion", profession="a king's son", epithet="Tall")
    table.play("p2", "mariner", name="Rhode", profession="cook", epithet="Quick")
    table.play("p1", "joint")
    table.play("p1", "sail", name="Gullstone")
    return table


def test_typed_articles_and_full_stops_are_not_doubled():
    table = crewed()
    table.play("p1", "meet", name="Arete", profession="the queen")
    for phrase in (
        "Bion (a king's son), called",
        "Rhode (cook),",
        "“To go on”.",
        "Arete (the queen).",
    ):
        assert phrase in table.story()


def test_a_track_at_zero_is_announced_as_the_end_whatever_the_other_demands():
    table = crewed()
    put(table, 0, 2)
    put(table, 0, 0, track="wanderlust")
    assert "the voyage ends here" in terms.course_sentence(seen(table).course)
    reckon(table)
    table.play("p2", "tell")
    assert last_facts(table) == [
        "At Gullstone, Odysseus lays down his oar for good. Bion and Rhode are left to tell of it."
    ]


@pytest.mark.parametrize(("result", "left"), [("cripples", ["s1", "s2"]), ("kills", ["s2"])])
def test_a_slain_stranger_neither_fights_again_nor_joins_the_crew(result, left):
    table = landed()
    table.play("p1", "meet")
    table.play("p1", "meet")
    contest(table, result, against="s1", stakes="combat")
    foes = [each.value for each in table.frame("p1").ask("conflict").field("against").options]
    assert [foe for foe in foes if foe.startswith("s")] == left
    table.play("p1", "award")
    assert [each.value for each in table.frame("p2").ask("spend").field("recruit").options] == left


@pytest.mark.parametrize(
    ("lost", "left"),
    [(["m1"], "Rhode is left"), (["m1", "m2"], "None of his Mariners is left")],
)
def test_the_ending_names_who_is_left(lost, left):
    table = crewed()
    for who in lost:
        table.play("p1", "condition", who=who, now="gone")
    put(table, 0, 0)
    reckon(table)
    table.play("p2", "tell")
    assert last_facts(table)[0].endswith(f"meets his death. {left} to tell of it.")


@pytest.mark.parametrize("dice", ["house", "own"])
def test_no_line_counts_to_zero_or_puts_one_in_the_plural(dice):
    for seed in range(3):
        table = inglenook.selfplay("wine-dark-sea", seed, rulings={"dice": dice})
        for line in table.frame().log:
            assert not re.search(r"[ +]0 (hits|bonus)|[ +-]1 (bonus dice|dice|hits)", line.text)


def test_the_recap_says_where_the_voyage_stands():
    table = crewed()
    table.rename("p2", "Dee")
    assert (
        "The ship lies at Gullstone. Ann keeps the island. Dee plays Odysseus: Mortality time 4, "
        "distance 4; Wanderlust time 4, distance 4. With him: Bion (Ann) and Rhode (Dee)."
    ) in table.recap()


@pytest.mark.parametrize("use", ["first", "only"])
def test_an_added_island_turns_up_in_every_voyage(use):
    stock = inglenook.new("wine-dark-sea").setup.options.plain()["islands"]
    options = {"islands": [*stock, {"name": "Goat Rock", "sight": "Goats"}], "islands_use": use}
    for seed in range(5):
        table = inglenook.new("wine-dark-sea", seed=seed, options=options)
        table.play("p1", "sail")
        assert "comes to Goat Rock. Goats." in table.story(stock=False)
        reckon(table)
        table.play("p2", "sail")
        assert (seen(table).here.name == "Goat Rock of the West") == (use == "only")


GAME = "wine-dark-sea"


def last_paragraph(table):
    return " ".join(line.text for line in story.in_paragraphs(story.edited(table.frame()))[-1])


def on_honey_rock():
    islands = inglenook.new(GAME).setup.options.rows("islands")
    options = {"islands": [row for row in islands if row["name"] == "Honey Rock"]}
    table = inglenook.new(GAME, seed="t", options=options, rulings={"dice": "own"})
    table.play("p1", "sail")
    return table


def test_a_typed_trouble_gets_the_bare_facts_and_a_typed_name_is_quoted_once():
    table = crewed()
    for _ in range(2):
        contest(table, "succeeds", {"traits": ["p1-first"]}, stakes="death", what="A thin path")
    assert last_paragraph(table) == (
        "A thin path. Odysseus makes the attempt, at the risk of death. Odysseus wins through."
    )
    assert table.story().count("“the Late”") == 2  # when it is given, and in the first roll


def test_each_of_two_in_the_crew_keeps_their_own_effort():
    table = crewed()
    table.play("p1", "conflict", who="m1", against="m2")
    table.play("p1", "roll", traits=["m1-first"])
    table.play("p2", "roll", traits=["m2-first"])
    table.play("p1", "result", result="fails")
    told = (
        "Bion contends with Rhode. .*Bion.*“Tall”.*Rhode.*“Quick”.* Rhode gets the better of Bion."
    )
    assert re.fullmatch(told, last_paragraph(table))


@pytest.mark.parametrize(
    ("result", "stakes", "peril", "instead"),
    [
        ("kills", "combat", "A terrible blow falls toward Odysseus.", "wounds Odysseus."),
        ("full", "captivity", "It seems that Odysseus must stay here.", "gives some ground."),
    ],
)
def test_the_story_never_takes_back_a_result_that_fate_undoes(result, stakes, peril, instead):
    table = crewed()
    contest(table, result, stakes=stakes, role="resisting")
    table.play("p2", "save")
    before, after = last_facts(table, 2)
    assert before == peril
    assert after.endswith(instead)


@pytest.mark.parametrize(
    ("by", "told"), [(-1, "both draw nearer."), (1, "draws nearer, but his last home recedes.")]
)
def test_both_of_his_ends_are_weighed_in_one_sentence(by, told):
    table = landed()
    reckon(table, p2={"odysseus_mortality_time": -1}, p3={"odysseus_wanderlust_time": by})
    assert last_facts(table)[0].endswith(told)


def test_without_stock_the_story_keeps_what_happened_and_what_was_typed():
    table = crewed()
    contest(table, "fails", {"traits": ["p1-first"]}, what="A wager is laid")
    contest(table, "full", what="The goat has the map")
    bare = table.story(stock=False)
    for kept in "comes to Gullstone.", "Odysseus fails.", "The goat has the map.":
        assert kept in bare
    for made_up in "wager", seen(table).here.sight:
        assert made_up in table.story()
        assert made_up not in bare


def test_an_islands_troubles_are_its_own():
    table = on_honey_rock()
    contest(table, "fails")
    assert "the queen bee" in last_paragraph(table)
    for _ in range(12):
        contest(table, "fails")
        assert re.search("queen bee|hive", last_paragraph(table))
    assert "harbour dues" not in table.story()
    for row in inglenook.new(GAME).setup.options.rows("islands"):
        id = facts.entry_of(row["sight"])
        assert id in LORE
        assert all(f"sea.troubles.{each}.{id}" in NARRATOR.storylets for each in terms.STAKES)


@pytest.mark.parametrize(("result", "again"), [("wounds", 1), ("cripples", 0), ("kills", 0)])
def test_a_foe_has_a_name_and_once_beaten_stays_beaten(result, again):
    table = on_honey_rock()
    contest(table, result, stakes="combat")
    assert seen(table).conflict.resisting.name == "Kentris"
    contest(table, "misses", stakes="combat")
    assert (seen(table).conflict.resisting.name == "Kentris") == again


def test_the_ending_recalls_the_voyage_by_todays_names():
    table = on_honey_rock()
    contest(table, "fails", who="m1", stakes="death")
    table.play("p1", "tell")
    contest(table, "full", who="m2")
    table.play("p1", "reword", target="m2:name", words="Zed")
    reckon(table)
    table.play("p2", "sail")
    put(table, 0, 0)
    reckon(table)
    table.play(table.waiting[0], "tell")
    ending = table.story().partition("The end of the voyage")[2]
    for recalled in "a law written in wax", seen(table).crew[1].name, "Zed at Honey Rock":
        assert recalled in ending


def test_stories_seldom_repeat_themselves_and_quote_each_reason_once():
    for table in easy_games(GAME):
        view, told = table.frame().view, table.story()
        people = (*view.crew, *(who for island in view.islands for who in island.strangers))
        names = [each.name for each in (*people, *view.islands)]
        assert repeated_share(table, names + [each.champion for each in LORE.values()]) <= 0.08
        assert not re.search(r"\b(a|the) foe\b|[{}]|\(“", told, re.IGNORECASE)
        assert all(told.count(t.words) == 1 for t in view.odysseus.traits if not t.epithet)


def test_nobody_acts_after_death_or_defeat():
    checked = 0
    for table in easy_games(GAME):
        out = set()
        for at in range(1, table.move_count + 1):
            step = table.step(at)
            state, conflict = step.state, step.state.conflict
            if step.move.kind == "conflict":
                assert not out & {side.name for side in conflict.sides}
                checked += bool(out)
            out |= {each.name for each in state.crew if each.gone}
            out |= {s.name for s in state.here.strangers if s.gone in ("killed", "taken")}
            fought = conflict and conflict.stakes == "combat" and terms.unnamed(conflict.resisting)
            if fought and (conflict.degree or 0) >= 2:
                out.add(conflict.resisting.name)
    assert checked


def test_every_topic_is_reached_and_every_slot_is_given(monkeypatch):
    given = {}

    def watched(method):
        def call(memory, topic, *holding, **slots):
            filled = (dict(memory.slots) | slots).items()
            given.setdefault(topic, set()).update(name for name, value in filled if value)
            return method(memory, topic, *holding, **slots)

        return call

    for name in "tell", "suggest":
        monkeypatch.setattr(NARRATOR, name, watched(getattr(NARRATOR, name)))
    for seed in range(25):
        table = inglenook.selfplay(GAME, seed, rulings={"rising_sea": seed % 2 == 0})
        for at in range(table.move_count):
            table.game.cues(table.step(at).state)
    table = crewed()
    contest(table, "full", {"traits": ["p1-first"]})
    contest(table, "full", {"traits": ["p1-motivation"]})
    for track in "mortality", "wanderlust":
        put(table, 0, 0, who="m1", track=track)
    put(table, 0, 0, who="m2", track="wanderlust")
    reckon(table)
    onward(table)
    reckon(table)
    onward(table, to="i1")
    for track in "mortality", "wanderlust":
        put(table, 0, 0, track=track)
    reckon(table)
    table.play(table.waiting[0], "tell")
    assert "Rhode" in next(line.text for line in table.frame().log if line.key == "reunion")
    for storylet in NARRATOR.storylets.values():
        assert slots_of(storylet) <= given[storylet.id.rpartition(".")[0]], storylet.id


def test_there_are_cues_just_when_someone_must_narrate():
    table = easy_games(GAME)[0]
    for at in range(table.move_count + 1):
        frame = table.frame(None, at)
        assert bool(frame.cues) == (frame.view.phase not in ("spend", "over"))
        assert all(cue.endswith("?") for cue in frame.cues)


def test_the_manual_shows_a_story_as_the_engine_tells_it():
    page = Path(__file__).parents[3] / "docs/games/wine-dark-sea-story.md"
    told = inglenook.selfplay(GAME, "story-3", level="easy").story()
    assert told.partition("\n\n")[2] in page.read_text(encoding="utf-8")


def test_a_name_that_only_a_bare_fact_holds_is_hidden_with_the_rest():
    table = on_honey_rock()
    table.play("p1", "meet", name="Zq1x")
    for _ in range(12):
        contest(table, "fails", against="s1")
    assert any("Zq1x" in line.plain and "Zq1x" not in line.text for line in table.frame().log)
    for line in story.edited(table.frame()):
        if "Zq1x" in line.text:
            table.edit_story("hide", line.id)
    assert "Zq1x" not in table.story(stock=False)


def test_a_joint_gift_has_no_verb_in_the_singular():
    for seed in range(8):
        told = inglenook.new(GAME, ["Ann", "Bo"], seed).story()
        assert not re.search(r"Ann and Bo \w+s\b(?<!his)", told)
