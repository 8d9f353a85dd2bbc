"""Screens of a game that its players ended before its rules did."""

import pytest

import inglenook
from inglenook.lines import Line
from inglenook_apps import play
from inglenook_apps.pages.play.what_happened import log_line
from inglenook_apps.pages.story.printouts import story_page
from inglenook_apps.pages.tv import TvContent, tv
from support.screens import Clicker


@pytest.mark.parametrize("game", ["dulse", "hounds", "wine-dark-sea"])
def test_every_screen_draws_whenever_the_game_is_ended(game):
    whole = inglenook.selfplay(game, "screens", max_moves=45)
    for at in range(0, whole.move_count, 9):
        table = whole.fork()
        table.cut(at)
        screen = Clicker(play(table)).click("Menu", "Correct or end", "End the game here")
        assert "The players end the game here." in screen.text
        screen.click("Sheets", "Help", "Read the story")
        assert "The game is over" in tv(table.game, TvContent(table.frame()), "", screen.drawing)
        assert "The players end the game here." in story_page(table.game, table.frame())


def test_only_a_heading_with_no_end_of_its_own_is_given_a_full_stop():
    headings = "Scene 2", "How did you first meet her?", "“Run!”"
    marked = ["unstopped" in log_line(Line(text, "heading"), 0, ()) for text in headings]
    assert marked == [True, False, False]
