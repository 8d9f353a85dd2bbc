"""The screen during a game: its terms, its drawers and the computer's pace."""

from dataclasses import replace

import inglenook
from inglenook.markup import bdi, h
from inglenook_apps.kit.glossary_links import explained
from support.screens import Clicker, controls_in
from support.toy_game import TOY


def test_only_the_first_plain_use_of_a_term_is_linked():
    page = h("p", bdi("trick"), h("button", "trick"), "<b> tricky Tricks & trick", title="trick")
    linked = explained(page, ("trick", "amp"), lambda term: {"data_act": term})
    link = '<span class="term" role="link" tabindex="0" data-act="trick">Tricks</span>'
    assert linked == page.replace("Tricks", link)


def test_a_term_explains_itself_and_is_listed_under_help():
    game = replace(TOY, glossary=(("trick", "One card from each player."),))
    screen = Clicker.at(inglenook.new(game, bots={"p2": "random"}, stack={"deck": "As"}))
    sent = [action for _, action in controls_in(screen.click("As").html)]
    assert ["play.explain", {"term": "trick"}] in sent
    assert "Trick: One card from each" in screen.send("play.explain", term="trick").text
    assert "trickOne card from each" in screen.click("Help").text


def test_a_drawer_with_nothing_to_offer_has_no_tab():
    screen = Clicker.at(inglenook.new(TOY))
    assert "StoryNarrateHelp" in screen.text
    assert screen.send("device.open_page", page="coach").device.page == ""


def test_the_computers_moves_are_made_at_once_and_shown_one_at_a_time():
    table = inglenook.new("dulse", seed=1, bots=dict.fromkeys(("arras", "baston", "calla"), "easy"))
    screen = Clicker.at(table).send("pace.set", value=True)
    table.play("dulse", "pick", arrow="dulse-arras", verb="loathe")
    made, shown = table.move_count, []
    while "The computer is playing" in screen.text:
        shown.append(screen.frame.moves)
        assert not screen.frame.asks
        screen.click("Next")
    assert shown == list(range(1, made))
    assert table.move_count == screen.frame.moves == made
    assert "your move" in screen.click("Undo", "Redo", "Skip").text


def test_pause_shows_what_the_group_leaves_out():
    screen = Clicker.of(TOY).click("Anything to leave out?")
    screen.type("set-up/leave-out", "text", "Spiders\n\n<b>Drowning").click("Start game", "Pause")
    assert "<li><bdi>Spiders</bdi></li><li><bdi>&lt;b&gt;Drowning</bdi></li>" in screen.html


def test_the_numbers_in_the_rules_wait_behind_one_control():
    screen = Clicker.of("dance").click("Options", "Rulings")
    assert 'type="number"' not in screen.html.partition("fold-rulings")[2]
    assert 'type="number"' in screen.click("House rules").html.partition("fold-house-rules")[2]
