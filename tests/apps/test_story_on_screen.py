"""Cues, the running story, and paragraphs that are made of several lines."""

import re

import pytest

import inglenook
from inglenook.drawing import story
from inglenook_apps.device.story_drafts import Part
from inglenook_apps.pages.story.printouts import story_page
from inglenook_apps.pages.story.rewriting import changes
from inglenook_apps.pages.tv import TvContent, tv
from support.screens import Clicker


def played(game, until):
    table, bot = inglenook.new(game, seed="story"), inglenook.bot(game, seed=1)
    while not until(table.frame()):
        table.answer(table.waiting[0], *bot.move(table.frame(table.waiting[0])))
    return table


def longest_paragraph(frame):
    return max(story.in_paragraphs(story.edited(frame)), key=len, default=[])


def words_in(html):
    return re.sub("<[^>]*>", "", html).replace("&#x27;", "'").replace("&#39;", "'")


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_one_cue_shows_at_a_time_and_none_enters_the_story(game):
    table = played(game, lambda frame: len(frame.cues) > 1)
    screen, frame, save = Clicker.at(table), table.frame(), table.save()
    first, second, *_ = frame.cues
    assert first in screen.text
    assert second not in screen.text
    assert second in screen.click("Another question").text
    assert first not in screen.text
    assert screen.click("Narrate").text.count(second) == 1
    on_tv = TvContent(frame, cue=screen.device.connection.cue(frame))
    assert second in words_in(tv(table.game, on_tv))
    assert table.save() == save


def test_a_beat_is_one_paragraph_and_is_edited_as_one():
    table = played("hounds", lambda frame: len(longest_paragraph(frame)) > 2)
    first, *middle, last = lines = longest_paragraph(table.frame())
    whole, screen = " ".join(line.text for line in lines), Clicker.at(table)
    assert whole in screen.text
    assert whole in screen.click("Story").text
    assert whole in words_in(story_page(table.game, table.frame()))

    table.edit_story("rewrite", last.id, "Rain fell.")
    kept = " ".join([*(line.text for line in middle), "Rain fell."])
    screen.click("Edit", first.text).write(f"Dawn came. {kept}").click("Save")
    assert {edit.paragraph: edit.text for edit in table.frame().edits.paragraphs} == {
        first.id: "Dawn came.",
        last.id: "Rain fell.",
    }
    screen.click("Dawn came.", "Hide")
    assert not {line.id for line in lines} & {line.id for line in story.edited(table.frame())}
    assert f"Dawn came. {kept}" in screen.click("Dawn came.", "Show it", "Done").text


@pytest.mark.parametrize(
    ("text", "edits"),
    [
        ("A. New. C.", [("rewrite", "b", "New.")]),
        ("B. C.", [("hide", "a", "")]),
        ("A. B.", [("hide", "c", "")]),
        ("A. B. C. D.", [("rewrite", "c", "C. D.")]),
        ("New.", [("rewrite", "a", "New."), ("hide", "b", ""), ("hide", "c", "")]),
        (" ", [("hide", "a", ""), ("hide", "b", ""), ("hide", "c", "")]),
    ],
)
def test_a_rewrite_touches_only_the_lines_that_changed(text, edits):
    parts = [Part(id, f"{id.upper()}.", f"{id.upper()}.") for id in "abc"]
    assert changes(parts, text) == edits


def test_the_running_story_holds_only_the_end_of_a_long_game():
    table = played("hounds", lambda frame: len(frame.log) > 160)
    _, first, *_, last = story.edited(table.frame())
    running = words_in(Clicker.at(table).html.partition('class="running"')[2])
    assert last.text in running
    assert first.text not in running


def test_a_long_result_does_not_keep_a_players_words_off_the_tv():
    table = inglenook.selfplay("dance", seed="driftwood-lantern-4")
    table.play("p1", "narrate", text="The kraken hums a lullaby")
    content = TvContent(table.frame(), invitation="a code")
    assert "The kraken hums" in words_in(tv(table.game, content, board=Clicker.at(table).drawing))


def test_the_tv_says_what_each_dancer_chose():
    table = played("dance", lambda frame: frame.moves == 2)
    turn = next(line for line in table.frame().log if line.reveal)
    shown = tv(table.game, TvContent(table.frame()), board=Clicker.at(table).drawing)
    assert turn.plain in words_in(shown)
