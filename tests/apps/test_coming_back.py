"""Coming back to a shared device shows nobody's hand, and a pause tells nothing of the scene."""

import re

import pytest

import inglenook
from inglenook import links
from inglenook.basics.catalogue import IDS
from support.screens import Clicker


def holding(game):
    table, bot = inglenook.new(game, seed="back"), inglenook.bot(game, seed="back")
    screen = Clicker.at(table)
    while not (table.move_count and screen.device.hand_over.wanted):
        seat = table.waiting[0]
        table.answer(seat, *bot.move(table.frame(seat)))
    assert "data-held" in screen.click("I am").html
    return screen


@pytest.mark.parametrize("game", ["hounds", "dust-devils", "dance"])
@pytest.mark.parametrize(
    "way",
    [
        ["Stop for tonight", "Pick the game up again", "Play on"],
        ["Stop for tonight", "Back"],
        ["Previously", "Play on"],
        ["Seats", "Back"],
        ["Open a save", "Back"],
    ],
    ids=" > ".join,
)
def test_a_page_for_the_whole_table_ends_in_a_hand_over(game, way):
    screen = holding(game).click("Menu", *way)
    assert screen.device.frame.seat is None
    assert "Pass the device" in screen.text


@pytest.mark.parametrize("way", [["Menu", "Back"], ["Menu", "Rules", "Back"], ["Help", "Close"]])
def test_looking_something_up_keeps_the_hand(way):
    assert holding("hounds").click(*way).device.frame.seat


@pytest.mark.parametrize("start", ["Start game", "Quick start"])
@pytest.mark.parametrize("carry", [inglenook.Table.save, links.fragment], ids=["save", "link"])
def test_what_to_leave_out_travels_with_the_game(start, carry):
    first = Clicker.of("dulse").type("set-up/leave-out", "text", "Spiders\nDrowning").click(start)
    other = Clicker.at(links.load(carry(first.device.table)))
    assert "We agreed to leave outSpidersDrowning" in other.click("Pause").text
    other.click("Everyone is ready").send("device.play_again")
    assert "Leaving out: Spiders and Drowning" in other.text


@pytest.mark.parametrize("game", IDS)
def test_nothing_is_announced_during_a_pause(game):
    def announced(screen):
        return re.search(r"data-announce[^>]*>(.*?)</div>", screen.html, re.S)[1]

    screen = Clicker.at(inglenook.new(game)).click("Pause")
    reloaded = Clicker.of(game)
    reloaded.device.begin(inglenook.load(screen.device.table.save()), screen.device.drafts.values)
    assert announced(screen) == announced(reloaded) == ""
    assert announced(reloaded.click("Everyone is ready"))
