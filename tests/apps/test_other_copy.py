"""Opening another copy of the game in play."""

from base64 import b64encode

import pytest

import inglenook
from inglenook import links
from support.screens import Clicker


@pytest.fixture
def table():
    table = inglenook.new("dance", ["Ada", "Ben"])
    table.play("p1", "narrate", text="Both agree.")
    return table


def opened(screen, other):
    return screen.send("saves.open", value=b64encode(links.fragment(other).encode()).decode())


def test_a_newer_copy_brings_the_game_up_to_date_and_an_older_one_says_so(table):
    screen, old, new = Clicker.at(table), table.fork(), table.fork()
    new.play("p2", "narrate", text="News.")
    assert "Brought in 1 new move." in opened(screen, new).text
    assert "up to date already" in opened(screen, new).text
    assert "That is an older copy of this game" in opened(screen, old).text
    assert (screen.device.table, table.save()) == (table, new.save())
    screen.click("Open it separately")
    assert screen.device.table.moves == old.moves
    assert not screen.device.table.same_game(table)


@pytest.mark.parametrize(
    ("choice", "stands", "aside"), [("Keep", "Mine", "Yours"), ("Take", "Yours", "Mine")]
)
def test_a_fork_shows_both_ways_and_keeps_the_other(table, choice, stands, aside):
    other = table.fork()
    table.play("p1", "narrate", text="Mine <b>")
    other.play("p1", "narrate", text="Yours")
    other.play("p2", "dance", action="jest")
    other.play("p2", "narrate", text="Regretted")
    other.edit_story("hide", other.frame().log[-1].id)
    before, screen = table.save(), Clicker.at(table)
    text = opened(screen, other).text
    assert all(words in text for words in ("Mine <b>", "Yours", "Ben made a secret choice"))
    assert not any(words in screen.html for words in ("Jest", "Regretted"))
    assert "gone two ways" in screen.click("Back").text
    assert table.save() == before
    screen.click("Choose", choice)
    kept = inglenook.load(screen.browser_commands[-1]["text"])
    assert (stands in table.story(), aside in table.story(), aside in kept.story()) == (1, 0, 1)
    assert "gone two ways" not in screen.text


def test_an_old_link_does_not_bring_undone_moves_back(table):
    old, screen = table.fork(), Clicker.at(table).click("Undo")
    assert "were taken back" in opened(screen, old).text
    assert table.move_count == 0
