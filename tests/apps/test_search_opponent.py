"""The level "search" at a screen: where it is offered, and how it thinks between clicks."""

import pytest

import inglenook
from inglenook.bots.playing import next_bot_move
from inglenook_apps.device import connection
from support.screens import Clicker


@pytest.fixture
def thinking(monkeypatch):
    """A screen whose search has made one playout, and the calls that it has left for later."""
    monkeypatch.setattr(connection, "_THINKING_TIME", 0)
    table, later = inglenook.new("dance", seed="think", options={"distance": 0}), []
    table.play("p1", "dance", action="touch")
    screen = Clicker.at(table)
    screen.device.connection.later = later.append
    screen.device.connection.give("p2", "search")
    assert (table.move_count, len(later)) == (1, 1)
    return screen, table, later


def test_it_thinks_in_steps_and_makes_the_same_move(thinking):
    screen, table, later = thinking
    expected = next_bot_move(table)
    assert "Let the computer play on" not in screen.text
    while table.move_count == 1:
        later.pop()()
    move = table.moves[1]
    assert (move.seat, move.kind, move.fields.plain()) == expected
    assert screen.frame.moves == 2


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda here: here.pause(True),
        lambda here: here.table.undo(),
        lambda here: here.give("p2", None),
        lambda here: here.close(),
    ],
    ids=["pause", "undo", "take the seat", "close"],
)
def test_an_interruption_ends_the_search_without_a_move(thinking, interrupt):
    screen, table, later = thinking
    here = screen.device.connection
    interrupt(here)
    later.pop()()
    assert (later, here.thinking) == ([], False)
    assert all(move.seat == "p1" for move in table.moves)


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_set_up_offers_it_only_where_it_beats_easy(game):
    screen = Clicker.of(game)
    assert ("Computer: search" in screen.text) == (game in ("hounds", "dust-devils"))
    assert "spoil the tale" not in screen.text


def test_choosing_it_says_that_it_may_spoil_the_tale():
    screen = Clicker.of("hounds")
    screen.send("setup.player", at=1, column=1, value="search")
    assert "may spoil the tale" in screen.text
