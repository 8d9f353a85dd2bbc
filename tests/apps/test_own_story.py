"""The Story drawer: edits, words that are never lost, and stock lines."""

import re

import pytest

import inglenook
from inglenook_apps.device.story_drafts import StoryDrafts
from support.screens import Clicker
from support.toy_game import PARTY

GRIN = "Ann grins like a fox."


@pytest.fixture
def table():
    table = inglenook.new(PARTY, ["Ann", "Ben"], "story")
    table.answer("p1", *table.frame("p1").choices()[0])
    return table


@pytest.fixture
def screen(table):
    return Clicker.at(table).click("Story", "Edit")


def drawer(screen):
    return screen.html.partition('"drawer-story"')[2].partition('"dock"')[0]


def boxes(screen):
    return [writing.text for writing in StoryDrafts(screen.device.drafts).open.values()]


def test_the_story_is_titled_rewritten_added_to_and_hidden(table, screen):
    screen.click("Give it a title").write("<i>Ours</i>").click("Save")
    screen.click(GRIN).write("Ann scowls.").click("Save")
    screen.click("Ann scowls.", "Add below").write("It rains.").click("Save")
    screen.click("Add an opening").write("Once.").click("Save", "Once.", "Hide")
    screen.click("Add a paragraph").write("The end.").click("Save")
    assert "Once. Added Hidden" in screen.text
    screen.click("Done", "Download as Markdown", "Download as a web page")
    for text in drawer(screen), *(command["text"] for command in screen.browser_commands):
        assert text.index("&lt;i&gt;Ours") < text.index("Ann scowls.") < text.index("It rains.")
        assert text.index("It rains.") < text.index("The end.")
        assert "Once." not in text
        assert GRIN not in text
    assert GRIN not in screen.send("story.workings", value=True).text


def test_a_paragraph_rewritten_to_nothing_is_hidden(table, screen):
    screen.click(GRIN).write(" ").click("Save")
    assert f"{GRIN} Hidden" in screen.text
    assert GRIN not in screen.click("Done").text + table.story()


def test_each_change_has_a_way_back(table, screen):
    screen.click(GRIN).write("First.").click("Save", "First.").write("Second.").click("Cancel")
    assert boxes(screen.click("First.", "Earlier words")) == ["Second."]
    assert boxes(screen.click("Earlier words")) == ["First."]
    screen.click("Original words", "Save", GRIN, "Hide", GRIN, "Show it")
    assert not table.frame().edits.paragraphs


def test_half_typed_words_outlast_other_boxes_a_reload_and_the_undo_of_their_paragraph(screen):
    screen.click(GRIN).write("Half a tho").click("Add a paragraph", "Done", "Close")
    table, again = inglenook.load(screen.device.table.save(), PARTY), Clicker.of(PARTY)
    again.device.begin(table, screen.device.drafts.values)
    assert "Half a tho" in again.click("Story").text
    table.undo()
    table.answer("p2", *table.frame("p2").choices()[0])  # its line has the same id
    assert "Its paragraph was undone" in again.text
    again.click("Save")
    assert "Ben grins like a fox." in table.story()
    assert table.story(stock=False).endswith("Half a tho\n")


def test_a_refused_edit_stays_in_its_box(screen):
    screen.click("Add a paragraph").write("x" * 10_001).click("Save")
    assert "over the limit of 10,000" in screen.text
    assert boxes(screen) == ["x" * 10_001]


def test_one_switch_leaves_stock_lines_out_of_the_page_and_every_export(table):
    screen = Clicker.at(table).click("Story", "Download as a web page")
    for page in drawer(screen), screen.browser_commands.pop()["text"]:
        assert re.search(f'stock"[^>]*>{GRIN}', page)
    screen.send("story.plain", value=True)
    screen.click("Download as Markdown", "Download as a web page", "Print the story")
    for text in drawer(screen), *(command["text"] for command in screen.browser_commands):
        assert "Ann plays." in text
        assert GRIN not in text


def test_editing_the_story_of_a_table_of_bots_does_not_set_them_playing():
    table = inglenook.new(PARTY, options={"rounds": 999}, bots={"p1": "random", "p2": "random"})
    screen = Clicker.at(table)
    moves = table.move_count
    screen.click("Story", "Edit", "Give it a title").write("Idle").click("Save")
    assert (table.move_count, table.frame().edits.title) == (moves, "Idle")
