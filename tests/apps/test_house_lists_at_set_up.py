"""Editing and pasting a game's lists."""

import json

import pytest

from inglenook.asks import Ask
from inglenook.basics.catalogue import IDS
from inglenook.fields import Rows, Text, entries, use_of
from inglenook.games import find_game
from inglenook_apps.device.answer import Answer
from inglenook_apps.device.drafts import Drafts
from inglenook_apps.device.house_list import HouseList
from inglenook_apps.drawing.lookup import board_class
from support.screens import Clicker, controls_in


def pasted(game, label, text):
    return Clicker.of(game).click(label).write(text).click("Add these lines")


def chosen(screen, name):
    return screen.click("Start game").device.table.setup.options.plain()[name]


@pytest.mark.parametrize("game", [*map(find_game, IDS)], ids=IDS)
def test_every_list_opens_short_and_with_its_switches(game):
    screen = Clicker.of(game)
    shut = len(controls_in(screen.html))
    for field in (*game.options, *game.choices):
        if isinstance(field, Rows) and field.carried:
            assert field.label not in screen.text
        elif isinstance(field, Rows) and field.name not in board_class(game.id).featured:
            screen.send("lists.fold", key=field.name)
            assert 0 < len(controls_in(screen.html)) - shut <= 28
            assert ("Only ours" in screen.text) == (use_of(field) in game.options)
            screen.send("lists.fold", key=field.name)


def test_pasted_lines_become_entries_and_are_shown_first():
    lines = "- the Damp | 2 | swimming\n\nthe Late\t3\n"
    screen = pasted("wine-dark-sea", "Epithets", lines)
    assert "2 of ours" in screen.text
    assert screen.text.index("the Late") < screen.text.index("1 to 5 of")
    damp, late = chosen(screen, "epithets")[-2:]
    assert (damp["epithet"], damp["first"], late["syllables"]) == ("the Damp", "swimming", 3)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("the Damp\nthe Late | many", "Epithets: line 2. Syllables takes a whole number"),
        ("a|1|b|c|d|e|f", "line 1 has 7 parts, and an entry has 6 parts."),
        ("the Many\n" * 5000, "not 5,000"),
        (" \n", "Paste or type some entries first"),
    ],
    ids=["number", "parts", "lines", "blank"],
)
def test_a_bad_paste_adds_nothing_and_stays_in_its_box(text, refusal):
    screen = pasted("wine-dark-sea", "Epithets", text)
    assert refusal in screen.text
    assert text in screen.text
    assert "of ours" not in screen.text


def test_lines_pasted_into_a_fixed_table_replace_stock_entries_which_can_come_back():
    screen = (
        pasted("hounds", "The twist deck", "Goats | Many").write("Poet").click("Add these lines")
    )
    screen.send("lists.open", name="twists", at=0).click("Use the stock entry")
    poet = {"title": "Poet", "text": "The narrator says what happens."}
    stock = find_game("hounds").set_up().options.plain()["twists"]
    assert chosen(screen, "twists") == [stock[0], poet, *stock[2:]]


def test_a_draft_outlives_a_rewording_of_stock_entries():
    def islands(wording, drafts):
        columns = (Text("name", "Name"),)
        field = Rows("isles", "Isles", columns, 1, 9, entries("isle", columns, {"a": [wording]}))
        return HouseList(Answer(Ask("", "options", "", (field,), id="form"), drafts), field)

    before, after = Drafts(), Drafts()
    islands("Old Rock", before).paste("Ys")
    after.restore(json.loads(json.dumps(before.values)))
    found = islands("New Rock", after)
    assert ([cells["name"] for cells in found.rows], found.ours) == (["New Rock", "Ys"], [1])


def test_dance_names_what_each_element_bounds():
    screen = Clicker.of("dance").send("lists.fold", key="elements")
    assert "Earth (Will)" in screen.text


def test_a_removed_entry_can_be_put_back_and_a_blank_one_is_not_kept():
    screen = pasted("wine-dark-sea", "Islands", "Ys")
    screen.click("Ys").send("lists.remove", name="islands")
    assert "of ours" not in screen.text
    screen.click("Put it back", "Add one", "Done")
    assert chosen(screen, "islands")[-1]["name"] == "Ys"
