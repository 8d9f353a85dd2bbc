import re

import pytest

import inglenook
from inglenook.games.wine_dark_sea.words import terms
from support.voyaging import contest, landed, put, reckon, seen


def last_paragraphs(table, count=1):
    return [line.text for line in table.frame().log if line.in_story][-count:]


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
        "Bion, a king's son, called",
        "Rhode the cook,",
        "“To go on”.",
        "Arete, the queen.",
    ):
        assert phrase in table.story()


def test_a_roll_is_told_in_one_sentence():
    table = crewed()
    roll = {"traits": ["p1-first", "p2-first", "p1-motivation"], "mortality_time": 1}
    contest(table, "succeeds", roll, stakes="death", what="The path is narrow")
    assert last_paragraphs(table, 2) == [
        "The path is narrow. Odysseus steps forward, and a life hangs on it.",
        "Odysseus trusts to the names “the Late” and “Grey”, remembers why he sails "
        "(“To go on”), defies death, and wins through.",
    ]


def test_each_of_two_in_the_crew_keeps_their_own_efforts():
    table = crewed()
    table.play("p1", "conflict", who="m1", against="m2")
    table.play("p1", "roll", traits=["m1-first"])
    table.play("p2", "roll", traits=["m2-first"])
    table.play("p1", "result", result="fails")
    assert last_paragraphs(table) == [
        "Bion trusts to the name “Tall”. "
        "Rhode trusts to the name “Quick”, and gets the better of Bion."
    ]


@pytest.mark.parametrize(
    ("result", "stakes", "peril", "instead"),
    [
        ("kills", "combat", "A killing blow falls toward Odysseus.", "The foe wounds Odysseus."),
        ("full", "captivity", "It seems that Odysseus must stay here.", "gives some ground."),
    ],
)
def test_the_story_never_takes_back_a_result_that_fate_undoes(result, stakes, peril, instead):
    table = crewed()
    contest(table, result, stakes=stakes, role="resisting")
    table.play("p2", "save")
    before, after = last_paragraphs(table, 2)
    assert before == peril
    assert after.endswith(instead)


def test_a_track_at_zero_is_announced_as_the_end_whatever_the_other_demands():
    table = crewed()
    put(table, 0, 2)
    put(table, 0, 0, track="wanderlust")
    assert "the voyage ends here" in terms.course_sentence(seen(table).course)
    reckon(table)
    table.play("p2", "tell")
    assert last_paragraphs(table) == [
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


def test_an_effort_that_comes_to_nothing_is_told_with_but():
    table = crewed()
    contest(table, "fails", {"traits": ["p1-first"]})
    assert last_paragraphs(table) == ["Odysseus trusts to the name “the Late”, but fails."]
    contest(table, "fails", {"traits": ["p1-first"]}, role="resisting")
    assert last_paragraphs(table) == ["Odysseus leans on the name “the Late”, and holds firm."]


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
    assert last_paragraphs(table)[0].endswith(f"meets his death. {left} to tell of it.")


@pytest.mark.parametrize("dice", ["house", "own"])
def test_no_line_counts_to_zero_or_puts_one_in_the_plural(dice):
    for seed in range(3):
        table = inglenook.selfplay("wine-dark-sea", seed, rulings={"dice": dice})
        for line in table.frame().log:
            assert not re.search(r"[ +]0 (hits|bonus)|[ +-]1 (bonus dice|dice|hits)", line.text)


@pytest.mark.parametrize(
    ("by", "told"),
    [
        (-1, "his death and his last home draw nearer."),
        (1, "his death draws nearer, but his last home recedes."),
    ],
)
def test_both_of_his_ends_are_weighed_in_one_breath(by, told):
    table = landed()
    reckon(table, p2={"odysseus_mortality_time": -1}, p3={"odysseus_wanderlust_time": by})
    assert last_paragraphs(table)[0].endswith(f"the Fates weigh Odysseus: {told}")


def test_without_stock_the_story_keeps_what_happened_and_what_was_typed():
    table = crewed()
    contest(table, "fails", {"traits": ["p1-first"]}, what="A wager is laid")
    contest(table, "full", what="The goat has the map")
    bare = table.story(stock=False)
    for kept in "comes to Gullstone.\n", "\nOdysseus fails.", "The goat has the map.":
        assert kept in bare
    for made_up in "wager", "trusts", seen(table).here.sight:
        assert made_up in table.story()
        assert made_up not in bare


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
