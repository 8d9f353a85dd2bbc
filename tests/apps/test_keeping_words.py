"""Nothing that a player typed is lost without a way back."""

import json

import inglenook
from inglenook_apps.device.drafts import Drafts
from support.screens import Clicker
from support.toy_game import TOY


def test_suggest_keeps_each_thing_typed():
    screen = Clicker.at(inglenook.new(TOY)).click("Menu", "Correct or end")
    motto = screen.device.answer("p1/boast/1")
    assert "Put my words back" not in screen.click("Suggest: Motto", "Suggest: Motto").text
    screen.type("p1/boast/1", "motto", "First").click("Suggest: Motto", "Suggest: Motto")
    screen.type("p1/boast/1", "motto", "Second").click("Suggest: Motto", "Put my words back")
    assert motto.value("motto") == "Second"
    screen.click("Put my words back")
    assert motto.value("motto") == "First"


def test_filling_a_table_keeps_the_words_in_its_cells():
    drafts = Drafts()
    drafts.put("form", "traits/0/name", "Sly")
    drafts.fill("form", {"traits": [{"name": "Bold"}]})
    assert drafts.covered("form", "traits/0/name") == ["Sly"]


def test_there_is_one_narration_whoever_tells_it_and_undo_gives_it_back():
    table = inglenook.new(TOY)
    screen = Clicker.at(table).click("Narrate").type("p1/narrate/1", "text", "Rain fell")
    screen.send("narrate.speaker", value="p2").click("Add to the story")
    assert (table.frame().log[-1].by, table.frame().log[-1].text) == ("South", "Rain fell")
    assert "Rain fell</textarea>" in screen.click("Undo").html
    assert "Rain fell</textarea>" not in screen.click("Redo").html


def test_stored_narrations_of_several_tellers_are_all_kept():
    drafts = Drafts()
    drafts.restore({"p1/narrate/1": {"text": "One"}, "p2/narrate/3": {"text": "Two"}})
    assert set(drafts.of("p1/narrate/1")["text"].split()) == {"One", "Two"}


def test_a_groups_own_content_outlives_a_reset_and_a_long_game():
    screen = Clicker.of(TOY).type("set-up/options", "cheers/0/words", "Olé")
    screen.click("Keep or share", "Reset", "Reset", "Put our earlier", "Start game")
    for n in range(100):
        screen.type(f"p1/lay/{n}", "card", "As")
    screen.device.begin(inglenook.new(TOY))
    assert "Olé" in json.dumps(screen.device.set_up.options.values(), ensure_ascii=False)


def test_quick_start_keeps_names_and_levels():
    screen = Clicker.of(TOY).send("setup.player", at=0, column=0, value="Ann")
    table = screen.click("Quick start").device.table
    assert (table.setup.players, dict(table.bots)) == (("Ann", "South"), {"p2": "easy"})
    screen = Clicker.of(TOY).send("setup.player", at=1, column=0, value="Bo").click("Add a player")
    table = screen.send("setup.player", at=2, column=1, value="random").click("Quick").device.table
    assert dict(table.bots) == {"p3": "random"}


def test_play_again_keeps_the_names_of_an_opened_save():
    screen = Clicker.at(inglenook.new(TOY, ["Ann", "Bo"], bots={"p1": "random", "p2": "random"}))
    assert screen.click("Play again").device.set_up.people == [["Ann", "random"], ["Bo", "random"]]
