"""The story is the group's own."""

import pytest

import inglenook
from inglenook import Frame, IllegalMove
from inglenook.drawing import story
from support.toy_game import PARTY


@pytest.fixture
def table():
    table = inglenook.new(PARTY, ["Ann", "Ben"], "edits")
    for text in "One", "Two", "Three":
        table.play("p1", "narrate", text=text)
    return table


def read(table, **how):
    """The story as a guest has it, once the game has been saved and opened."""
    frame = Frame.from_json(inglenook.load(table.save(), PARTY).frame().to_json(), PARTY)
    assert story.markdown(PARTY, frame) == table.story()
    return [line.text for line in story.edited(frame, **how)]


def find(table, text):
    lines = story.edited(table.frame_to_edit(), hidden=True)
    return next(line.id for line in lines if line.text == text)


def test_edits_change_the_story_and_not_the_game(table):
    before = table.state, table.moves
    table.edit_story("title", text="Our *night*")
    table.edit_story("rewrite", find(table, "One"), "First")
    table.edit_story("hide", find(table, "Two"))
    table.edit_story("add", find(table, "Two"), "B")
    table.edit_story("add", find(table, "Two"), "A")
    table.edit_story("add", find(table, "B"), "C")
    table.edit_story("add", "", "Top")
    table.edit_story("add", text="End")
    assert read(table) == ["Top", "First", "A", "B", "C", "Three", "End"]
    assert table.story().startswith("# Our \\*night\\*\n")
    assert (table.state, table.moves) == before
    table.edit_story("rewrite", find(table, "First"), "")
    table.edit_story("show", find(table, "Two"))
    table.edit_story("hide", find(table, "B"))
    assert read(table) == ["Top", "One", "Two", "A", "C", "Three", "End"]


def test_an_undo_keeps_earlier_edits_and_added_words_and_a_redo_brings_back_the_rest(table):
    table.edit_story("rewrite", find(table, "One"), "First")
    table.edit_story("rewrite", find(table, "Three"), "Third")
    table.edit_story("add", text="End")
    table.undo()
    assert read(table) == ["First", "Two", "End"]
    table.edit_story("hide", find(table, "Two"))
    other = table.fork()
    table.redo()
    assert read(table) == ["First", "Third", "End"]
    other.play("p1", "narrate", text="Anew")
    assert read(other) == ["First", "End", "Anew"]


def test_an_added_paragraph_keeps_its_place_through_an_undo_a_new_title_and_a_redo(table):
    table.edit_story("add", find(table, "Three"), "After three")
    table.edit_story("add", find(table, "Two"), "After two")
    table.undo(2)
    table.edit_story("title", text="Anew")
    assert read(table) == ["One", "After two", "After three"]
    table.redo(2)
    assert read(table) == ["One", "Two", "After two", "Three", "After three"]


def test_without_stock_lines_the_story_still_says_what_happened(table):
    table.answer("p1", *table.frame("p1").choices()[0])
    whole, _, footnote = table.story().partition("\n---\n")
    assert "Stock lines are in italics" in footnote
    assert table.story(stock=False) == whole.replace("*Ann grins like a fox.*", "Ann plays.")
    table.edit_story("rewrite", find(table, "Ann grins like a fox."), "Ann frowns.")
    assert read(table, stock=False)[-1] == "Ann frowns."


@pytest.mark.parametrize(
    "edit",
    [
        ("burn", "1.0"),
        ("hide", "9.0"),
        ("hide", None),
        ("add", None, " "),
        ("add", ["1.0"], "Words"),
        ("rewrite", "1.0", "x" * 10_001),
        ("title", None, "\ud800"),
    ],
)
def test_a_bad_edit_is_refused(table, edit):
    before = table.save()
    with pytest.raises(IllegalMove):
        table.edit_story(*edit)
    assert table.save() == before
