"""People come and go, the table stops for tonight, and a finished game has a sequel."""

import os
from dataclasses import replace

import pytest

import inglenook
from inglenook_apps.device.drafts import NARRATION
from inglenook_apps.pages.saving.previously import BREAK
from inglenook_apps.widgets import Board
from inglenook_apps.widgets.notebook import play
from support.screens import Clicker
from support.toy_game import PARTY


@pytest.fixture
def table():
    return inglenook.new(PARTY, ["Ann", "Ben", "Cy"], "evening")


def test_a_friend_takes_over_and_the_screen_says_so(table):
    table.play("p1", "narrate", text="The lamps are lit.")
    screen = Clicker.at(table).click("Menu", "Seats", "Someone else takes over")
    assert "Two players are called Ben" in screen.write("Ben").click("Take the seat").text
    assert "Dee takes over from Ann." in screen.write("Dee").click("Take the seat").text
    assert "Take the seat" not in screen.text
    screen.send("seats.give", seat="p2", value="random")
    assert screen.device.notice.words == "The computer (random) plays for Ben."
    screen.send("device.play_again")
    assert screen.device.set_up.people == [["Dee", ""], ["Ben", "random"], ["Cy", ""]]


def test_players_join_sit_out_and_leave_on_the_seats_page(table):
    screen = Clicker.at(table).click("Menu", "Seats", "Bring a friend").write("Dee")
    screen.send("forms.play", form=table.frame("p1").ask("join").id, fields={})
    table.play("p2", "sit_out")
    table.play("p3", "leave")
    text = screen.click("Menu", "Seats").text
    assert all(words in text for words in ("Dee", "BenSitting out", "Come back", "CyHas left"))
    assert "Come back" not in screen.click("Menu", "Correct or end").text
    assert "p3" not in screen.device.connection.seats


def test_a_board_locked_to_a_seat_changes_only_that_seat(table):
    screen = Clicker(Board(table, seat="p2")).click("Menu", "Seats")
    assert screen.text.count("Someone else takes over") == 1
    screen.send("seats.give", seat="p1", value="random")
    screen.type("seats/p1", "name", "Eve").send("seats.rename", seat="p1")
    assert not table.record.events


def test_stopping_marks_one_chapter_and_its_save_opens_on_previously(table):
    table.play("p1", "narrate", text="The lamps are lit.")
    screen = Clicker.at(table).click("Menu", "Stop for tonight", "Menu", "Stop for tonight")
    assert "Chapter 1 ends here." in screen.text
    screen.click("Download a save", "Download as Markdown")
    save, story = (command["text"] for command in screen.browser_commands)
    assert story.count("End of chapter") == 1
    back = Clicker.of(PARTY)
    back.device.begin(inglenook.load(save, PARTY), {NARRATION: {"text": "Half a tho"}})
    assert back.device.page == "previously"
    assert all(paragraph in back.text for paragraph in table.recap().split("\n\n"))
    assert "Pass the device" in back.click("Play on").text


@pytest.mark.parametrize(("away", "page"), [(60, ""), (BREAK + 60, "previously")])
def test_an_autosave_that_has_lain_a_while_opens_on_previously(table, tmp_path, away, page):
    table.play("p1", "narrate", text="The lamps are lit.")
    (file := tmp_path / "game.json").write_text(table.save())
    os.utime(file, (then := file.stat().st_mtime - away, then))
    assert play(PARTY, autosave=file).device.page == page


def test_a_finished_game_offers_its_sequel_and_its_pack():
    table = inglenook.selfplay(PARTY, "end", players=["Ann", "Ben"], options={"rounds": 1})
    screen = Clicker.at(table).click("Menu", "Export a pack", "Back", "Sequel")
    assert inglenook.load_pack(PARTY, screen.browser_commands[0]["text"])["options"]["rounds"] == 1
    sequel = screen.click("Begin the sequel").device.table
    assert (sequel.move_count, sequel.setup.players) == (0, ("Ann", "Ben"))
    assert sequel.setup.options.plain()["cheers"] == [{"words": "Long live Ann"}]


@pytest.mark.parametrize("start", ["Quick start", "Start game"])
def test_set_up_says_when_the_computer_takes_no_seat(start):
    game = replace(PARTY, people_only=lambda _, rulings: "Too loud for it." * rulings["loud"])
    screen = Clicker.of(game).send("setup.player", at=1, column=1, value="random")
    screen.send("forms.set", form="set-up/rulings", path="loud", value=True)
    for step in (), (start, "Menu", "Seats"):
        assert "Too loud for it." in screen.click(*step).text
        assert "Computer:" not in screen.text
    assert not screen.device.table.bots
