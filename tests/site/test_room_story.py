"""Guests edit the story, take over seats and join a game under way."""

from random import Random

import pytest

import inglenook
from inglenook.basics.catalogue import IDS
from inglenook.bots.playing import bot, play_until_over
from inglenook.fields import random_fields
from inglenook.games import find_game
from inglenook_site.page.rooms.host.newcomers import joining_ask
from support.room_pages import Pages


@pytest.fixture
def pages():
    return Pages()


def seated(pages, game="dance", players=("Ann", "Ben"), name="Ben"):
    table = inglenook.new(game, players, "room")
    table.play("p1", "narrate", text="The lamps are lit.")
    pages.open(game, table)
    return table, pages.seat(name, "Seat as Ben")


def test_a_guests_edit_reaches_everyone_once_though_its_answer_is_lost(pages):
    table, ben = seated(pages)
    cy = pages.seat("Cy", "Let them watch").click("Story")
    ben.click("Story", "Edit", "Add a paragraph").write("It rains.")
    pages.held = True
    ben.click("Save")
    while "It rains." not in table.story():
        pages.step()
    pages.held = False
    pages.drop(ben)
    assert "Your edit waits for the host." in ben.text
    pages.connect(ben)
    assert table.story().count("It rains.") == cy.text.count("It rains.") == 1
    assert "<textarea" not in ben.html
    cy.click("Edit", "It rains.", "Hide")
    assert "It rains." not in table.story()


def test_an_edit_that_crosses_an_undo_is_refused_and_its_words_are_kept(pages):
    table, ben = seated(pages)
    ben.click("Story", "Edit", "Ann: The lamps").write("Dusk.")
    pages.held = True
    ben.click("Save")
    table.undo()
    table.play("p1", "narrate", text="Another line.")
    pages.held = False
    pages.flow()
    assert "before your edit arrived" in ben.text
    assert "Dusk." in ben.text
    assert "Dusk." not in table.story()


def test_a_guest_plays_under_their_own_name_and_keeps_the_seat_in_the_sequel(pages):
    table, dee = seated(pages, name="Dee")
    pages.host.send("device.open_page", page="room").click("Rename to Dee")
    assert "Dee takes over from Ben." in dee.text
    dee.click("Menu", "Seats", "Someone else takes over").write("Ann").click("Take the seat")
    assert "Two players are called Ann" in dee.text
    dee.write("Deirdre").click("Take the seat")
    dee.screen.parts["room"].session.ask("name", seat="p1", name="Mallory")
    pages.flow()
    assert [seat.name for seat in table.frame().seats] == ["Ann", "Deirdre"]
    table.play("p1", "quit")
    pages.flow()
    dee.click("Back", "Story", "Edit", "Give it a title").write("Our bout").click("Save")
    assert "<h1><bdi>Our bout" in dee.stories[1]["page"]
    pages.host.click("Menu", "Play a sequel", "Begin the sequel")
    assert dee.click("Close").device.connection.seats == ("p2",)
    assert dee.device.public.moves == 0


@pytest.mark.parametrize("game", [game for game in IDS if find_game(game).seated])
def test_a_guest_joins_as_a_new_player_and_an_undo_of_that_leaves_them_watching(
    pages, game, caplog
):
    table = inglenook.new(game, ["Ann", "Ben", "Cy"], "room")
    players = {seat: bot(game, "easy", seat) for seat in table.seats}
    while not joining_ask(table):
        assert not table.over
        play_until_over(table, players, table.move_count + 1)
    pages.open(game, table)
    dee = pages.seat("Dee", "Add as a new player")
    [seat] = dee.device.connection.seats
    assert table.frame().name(seat) == "Dee"
    table.undo()
    pages.flow()
    assert dee.device.connection.seats == ()
    assert not caplog.records
    dee.send("device.open_page", page="room").click("Ask to join as a new player")
    pages.host.click("Add as a new player")
    assert dee.device.connection.seats == (seat,)
    while not (sit_out := dee.ask("sit_out")):  # the newcomer may have a character to make
        play_until_over(table, players, table.move_count + 1)
        pages.flow()
    dee.click("Menu", "Seats", sit_out.label)
    assert sit_out.id in dee.html
    dee.play("sit_out", **random_fields(sit_out.fields, Random(0)))
    assert "Sitting out" in dee.click("Menu", "Seats").text
