"""The story that a save holds reads back in the same paragraphs."""

import json

import pytest

import inglenook
from inglenook.drawing import story
from inglenook.files import saved_story


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_paragraph_may_span_the_moves_of_a_save(game):
    table, bot = inglenook.new(game, seed="story"), inglenook.bot(game, seed=1)
    while not table.over and table.move_count < 30:
        table.answer(table.waiting[0], *bot.move(table.frame(table.waiting[0])))
    stored = saved_story.read(json.loads(table.save()))
    assert list(story.paragraphs(stored.lines)) == list(story.paragraphs(table.frame().log))
