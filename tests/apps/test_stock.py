import panel as pn
import pytest
from bokeh.document import Document

import inglenook
from inglenook.fields import Flag, Number, Pick, Picks, Rows, Split, Text
from inglenook_apps import controls, play
from support.toy_game import TOY

STACK = {"deck": "As Ks Qs 2h 3h 4h"}


def widgets(view):
    others = pn.widgets.StaticText | pn.widgets.Toggle
    return [each for each in view.select(pn.widgets.Widget) if not isinstance(each, others)]


def named(view, label):
    return next(each for each in widgets(view) if each.label == label)


def words(view):
    return " ".join(text.value for text in view.select(pn.widgets.StaticText))


def press(view, label):
    named(view, label).clicks += 1


def fill(inputs, field, value):
    """Set the next widgets of the iterator `inputs`, as someone who wants this value would."""
    match field:
        case Split():
            for share in field.shares:
                next(inputs).value = value[share.value]
        case Picks():
            boxes = next(inputs)
            boxes.value = []
            boxes.value = list(value)
        case Flag():
            next(inputs).value = [True] if value else []
        case Pick() | Number() | Text():
            next(inputs).value = value
        case Rows():
            raise AssertionError("no game's bots are asked for rows")


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_every_game_can_be_finished_by_stock_widgets(game):
    played = min((inglenook.selfplay(game, seed) for seed in "abcdef"), key=lambda t: t.move_count)
    table = inglenook.new(game, seed=played.setup.seed)
    views = {seat: controls(table, seat) for seat in table.seats}
    for move in played.moves:
        form = views[move.seat]._forms[move.kind].layout
        inputs = iter(widgets(form))
        for field in table.frame(move.seat).ask(move.kind).fields:
            fill(inputs, field, move.fields[field.name])
        next(inputs).clicks += 1
        assert table.moves[-1] == move, words(form)
    assert table.over and "The game is over." in words(views[move.seat])
    assert views[move.seat].get_root(Document()).children


def test_the_tables_bots_reply():
    table = inglenook.new(TOY, stack=STACK, bots={"p2": "random"})
    view = controls(table, "p1")
    named(view, "Card").value = "As"
    press(view, "Lay")
    assert [move.seat for move in table.moves] == ["p2", "p1", "p2"]


def test_all_seven_kinds_of_field_reach_the_table():
    table = inglenook.new(TOY)
    view = controls(table, "North")
    luck, left, right, crew = view.select(pn.widgets.IntSlider)
    luck.value, left.value, right.value, crew.value = 3, 2, 0, 2
    named(view, "Tools").value = ["map"]
    named(view, "Tools").value = ["rope", "map"]
    named(view, "Mood").value, named(view, "Bold").value = "wild", [True]
    named(view, "Name").value_input = "Ned"
    crew.value = 0
    crew.value = 1
    press(view, "Boast")
    assert table.moves[0].fields.plain() == {
        "mood": "wild",
        "tools": ["map", "rope"],
        "luck": 3,
        "coins": {"left": 2, "right": 0},
        "motto": "Onward",
        "bold": True,
        "crew": [{"name": "Ned", "age": 30}],
    }
    assert (named(view, "Mood").value, luck.value, crew.value) == (None, 1, 0)


def test_they_follow_in_place_and_keep_half_typed_text():
    table = inglenook.new(TOY, stack=STACK)
    view = controls(table, "p1")
    before, story = widgets(view), named(view, "What happens?")
    story.value_input = "Once upon a"
    table.play("p1", "lay", card="As")
    assert "Waiting for South." in words(view) and not named(view, "Lay").visible
    table.play("p1", "narrate", text="From a cell")
    table.play("p2", "lay", card="2h")
    assert widgets(view) == before and "As" not in named(view, "Card").values
    assert story.value_input == "Once upon a"
    press(view, "Add to the story")
    assert table.frame().log[-1].text == "Once upon a" and story.value_input == ""


def test_a_refusal_is_in_words_and_loses_nothing():
    table = inglenook.new(TOY)
    view = controls(table, "p1")
    press(view, "Lay")
    assert "Card: nothing is chosen yet." in words(view)
    named(view, "Mood").value, named(view, "Motto").value = "sad", "Mine"
    press(view, "Boast")
    assert "Not today." in words(view)
    assert (table.move_count, named(view, "Motto").value) == (0, "Mine")


def test_a_players_name_stays_text():
    view = controls(inglenook.new(TOY, players=["<img src=x>", "Bo"]), "p1")
    assert "&lt;img" in words(view) and "<img" not in words(view)


def test_given_a_board_they_follow_it_to_its_next_game_until_closed():
    board = play(TOY)
    view = controls(board, "p1")
    first, board.value = board.value, inglenook.new(TOY, stack=STACK)
    assert named(view, "Card").values == ["As", "Ks", "Qs"]
    view.close()
    board.value.play("p1", "lay", card="As")
    first.give("p2", "random")
    assert named(view, "Lay").disabled and "Your move" in words(view) and first.move_count == 0


@pytest.mark.parametrize("seat", ["East", None])
def test_they_need_a_seat(seat):
    with pytest.raises(inglenook.BadSetup, match="not a seat"):
        controls(inglenook.new(TOY), seat)
