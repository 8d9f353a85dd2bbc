"""People come and go: names, changes of seat, chapters, the recap and the sequel."""

import json

import pytest

import inglenook
from inglenook import BadSave, BadSetup, Frame, IllegalMove, links
from inglenook.basics.names import same_name, shows_something
from support.toy_game import PARTY


@pytest.fixture
def table():
    return inglenook.new(PARTY, ["Ann", "Ben"], "party")


def trick(table):
    for seat in table.waiting:
        table.answer(seat, *table.frame(seat).choices()[0])


def log(table):
    return [line.text for line in table.frame().log]


def opens_the_same(table):
    for loaded in inglenook.load(table.save(), PARTY), links.load(links.fragment(table), PARTY):
        assert (loaded.save(), loaded.state) == (table.save(), table.state)
        assert all(loaded.frame(seat) == table.frame(seat) for seat in (None, *table.seats))
    return True


def test_names_that_read_alike_are_one():
    for one, other in ("Zoë", "ZOE\u0308"), ("A  B", "a\u00a0b"), ("Bo", "B\u200bo"), ("ß", "SS"):
        assert same_name(one, other)
    assert not same_name("Zoë", "Zoe")
    assert not any(map(shows_something, ("\u200b", "\u3164 ", "\u2800", "\u0301", "\ufe0f")))
    assert all(map(shows_something, ("🐙", "?", "שרה")))


@pytest.mark.parametrize(
    ("players", "words"),
    [
        (["p2", "Bo"], "own word for another seat"),
        (["Zoë", "zoe\u0308"], "Two players are called"),
        (["Bo", "\u200b"], "needs a name"),
    ],
)
def test_a_confusing_name_is_refused_but_an_old_save_that_has_it_opens(players, words):
    with pytest.raises(BadSetup, match=words):
        inglenook.new("dance", players)
    save = json.loads(inglenook.selfplay("dance", "names").save())
    old = inglenook.load(json.dumps(save | {"version": 1, "players": players}))
    assert inglenook.load(old.save()).sequel().setup.players == tuple(players)


def test_each_change_of_holder_is_logged_and_no_undo_takes_it_back(table):
    table.give("p1", "easy")
    table.give("p1", None)
    assert log(table) == []
    table.answer("p1", *table.frame("p1").choices()[0])
    for bot in "easy", "easy", None, "strong":
        table.give("ben", bot)
    changes = [
        "The computer (easy) plays for Ben.",
        "The computer gives the seat back to Ben.",
        "The computer (strong) plays for Ben.",
    ]
    assert (log(table)[1:], table.move_count) == (changes, 1)
    assert opens_the_same(table)
    table.undo()
    assert (log(table), table.bots) == (changes, {"p2": "strong"})
    assert opens_the_same(table)


def test_a_new_person_is_named_in_later_lines_only(table):
    trick(table)
    table.rename("Ben", "Cy")
    trick(table)
    assert [text.split()[0] for text in log(table) if "fox" in text] == ["Ann", "Ben", "Ann", "Cy"]
    assert "Cy takes over from Ben." in log(table)
    assert table.frame(at=1).name("p2") == "Ben"
    assert opens_the_same(table)
    before = table.save()
    table.undo(4)
    assert table.frame().name("p2") == table.state.seats[1].name == "Cy"
    assert opens_the_same(table)
    table.redo(4)
    assert table.save() == before
    for name in "ANN", "p1", " ", "x" * 61, 7:
        with pytest.raises(BadSetup):
            table.rename("p2", name)
    assert table.save() == before


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_every_game_renames_recaps_and_has_a_sequel(game):
    table = inglenook.selfplay(game, "again")
    seat = table.seats[1]
    table.rename(seat, "Newcomer")
    table.give(table.seats[0], "easy")
    table.play(seat, "narrate", text="word " * 500)
    assert table.frame().seats[1].players == ("Newcomer",)
    assert inglenook.load(table.save()).frame(seat) == table.frame(seat)
    assert 100 < len(table.recap().split()) <= 200
    assert "Newcomer" in table.recap()
    sequel = table.sequel()
    assert sequel.frame().seats[1].players == ("Newcomer",)
    assert (sequel.move_count, sequel.bots) == (0, table.bots)
    assert sequel.setup.rulings == table.setup.rulings


def test_players_join_sit_out_and_leave(table):
    for name in "ben", "p1", "":
        with pytest.raises(IllegalMove):
            table.play("p1", "join", name=name)
    table.play("p1", "join", name="Cy")
    table.give("Cy", "easy")
    assert table.seats == table.waiting == ("p1", "p2", "p3")
    assert table.frame("Cy", at=0).view.hand == ()
    table.play("p2", "sit_out")
    assert table.waiting == ("p1", "p3")
    assert "Ben (sitting out)" in table.recap()
    table.play("p2", "sit_in")
    table.play("p1", "leave")
    assert table.frame("p1").asides == ()
    assert opens_the_same(table)
    earlier = table.fork()
    earlier.undo(4)
    assert (earlier.seats, earlier.bots) == (("p1", "p2"), {})
    assert opens_the_same(earlier)
    with pytest.raises(BadSetup, match="finished game"):
        table.sequel()
    while not table.over:
        trick(table)
    sequel = table.sequel()
    assert (sequel.setup.players, sequel.bots) == (("Ben", "Cy"), {"p2": "easy"})
    assert sequel.setup.options["cheers"][0]["words"] == "Long live Ann"


def test_a_chapter_is_marked_once_and_the_recap_says_where_things_stand(table):
    table.play("p1", "narrate", text="The lamps are lit.")
    table.answer("p1", *table.frame("p1").choices()[0])
    table.end_chapter()
    table.end_chapter()
    assert [line.tag for line in table.frame().log].count("chapter") == 1
    assert opens_the_same(table)
    assert table.recap().split("\n\n") == [
        "At the table: Ann and Ben.",
        "Tricks left: 3.",
        "Ann: The lamps are lit.",
        "Ann plays.",
        "The table waits for Ben.",
    ]


def test_a_save_that_opens_in_part_keeps_its_people_and_its_words(table):
    trick(table)
    table.play("p1", "join", name="Cy")
    table.give("Cy", "easy")
    table.rename("p2", "Di")
    table.edit_story("add", text="Ours.")
    with pytest.raises(BadSave) as caught:
        inglenook.load(table.save().replace('"kind":"join"', '"kind":"jig"'), PARTY)
    assert caught.value.table.frame().name("p2") == "Di"
    assert "Ours." in caught.value.table.story()
    assert opens_the_same(caught.value.table)


@pytest.mark.parametrize("damage", [{"events": [7]}, {"edits": {"title": None}}])
def test_damage_beside_the_moves_costs_no_move(table, damage):
    trick(table)
    with pytest.raises(BadSave, match="are damaged") as caught:
        inglenook.load(json.dumps(json.loads(table.save()) | damage), PARTY)
    assert caught.value.table.moves == table.moves


def test_a_frame_from_before_a_field_was_added_still_decodes(table):
    table.play("p1", "narrate", text="Once.")
    old = json.loads(table.frame("p1").to_json())
    del old["edits"], old["seats"][0]["away"], old["log"][0]["stock"], old["log"][0]["id"]
    assert Frame.from_json(json.dumps(old), PARTY) == table.frame("p1")
