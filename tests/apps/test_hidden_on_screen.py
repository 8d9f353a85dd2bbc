"""No page shows words that were hidden or rewritten."""

import pytest

from inglenook import links
from inglenook.basics.catalogue import IDS
from inglenook_apps.pages.tv import TvContent, open_questions, tv
from support.marked import marked_table, markers, take_out
from support.screens import Clicker


@pytest.mark.parametrize("undone", [0, 5])
@pytest.mark.parametrize("game", IDS)
def test_the_board_the_log_the_printouts_and_the_tv_follow_the_edits(game, undone):
    table = marked_table(game)
    table.cut(table.move_count - undone)
    gone = take_out(table)
    screen = Clicker.at(table)
    pages = [screen.html, Clicker.at(links.load(links.fragment(table))).html]
    pages.append(tv(table.game, TvContent(table.frame(), open_questions(table))))
    pages.append(screen.click("Story").html)
    screen.click("Download as a web page", "Print the story", "Print character sheets")
    pages.append(screen.send("story.workings", value=True).html)
    pages += [command["text"] for command in screen.browser_commands]
    assert [markers(page) & gone for page in pages] == [set()] * 8
