import json
import pickle
import sys
from base64 import b64encode
from copy import copy, deepcopy
from types import SimpleNamespace

import panel as pn
import pytest
from bokeh.document import Document
from panel.widgets import WidgetBase

import inglenook
from inglenook.basics.catalogue import SITE_GAMES
from inglenook_apps import play, widgets
from support.screens import Clicker
from support.toy_game import TOY

STACK = {"deck": "As Ks Qs 2h 3h 4h"}


def heard(board, name="value"):
    """The move count that a watcher finds at each call."""
    counts = []
    board.param.watch(lambda event: counts.append((board.moves, board.value.move_count)), name)
    return counts


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_play_gives_the_games_own_widget(game):
    board = play(game)
    name = game.title().replace("-", "") + "Board"
    assert type(board) is getattr(widgets, name)
    assert isinstance(board, WidgetBase)
    assert type(board)().value.game.id == board.table.game.id == game


def test_play_takes_what_new_takes():
    board = play("hounds", players=["Ann", "Bo"], seed="demo", bots={"p2": "easy"})
    setup = board.value.setup
    assert (setup.players, setup.seed, dict(board.value.bots)) == (
        ("Ann", "Bo"),
        "demo",
        {"p2": "easy"},
    )
    assert "Quick start" not in board.html
    with pytest.raises(inglenook.BadSetup, match="takes no seed"):
        play(board.value, seed="other")


@pytest.mark.parametrize("name", ["value", "frame", "moves"])
def test_watchers_fire_once_for_each_move_and_undo(name):
    board = play(TOY, stack=STACK)
    counts = heard(board, name)
    Clicker(board).click("I am North", "Menu", "Back", "As")
    board.value.play("p2", "lay", card="2h")
    board.value.undo()
    assert counts == [(1, 1), (2, 2), (1, 1)]


def test_every_board_of_a_table_hears_each_of_a_bots_moves():
    table = inglenook.new(TOY, stack=STACK, bots={"p2": "random"})
    counts = [heard(play(table)), heard(play(table))]
    table.play("p1", "lay", card="As")
    assert counts == [[(2, 2), (3, 3)]] * 2


def test_watchers_outlive_quick_start_and_play_again():
    board = play(TOY)
    tables = []
    pn.bind(tables.append, board, watch=True)
    clicker = Clicker(board).click("Start game")
    assert tables == [board.value]
    board.value = inglenook.selfplay(TOY)
    assert len(tables) == 2 and board.over and board.frame.over
    clicker.click("Play again", "Start game")
    assert len(set(tables)) == len(tables) == 4 and not board.over
    board.value.play("p1", "narrate", text="Once")
    assert tables[3:] == [board.value] * 2


@pytest.mark.parametrize("name", ["frame", "moves", "over"])
def test_what_the_table_decides_cannot_be_set(name):
    board = play(inglenook.selfplay(TOY))
    with pytest.raises(TypeError, match="cannot be modified"):
        setattr(board, name, getattr(play(TOY), name))


def test_a_board_with_a_seat_shows_and_moves_for_it_alone():
    table = inglenook.new(TOY, stack=STACK)
    north, south = (Clicker(play(table, seat=seat)) for seat in ("p1", "South"))
    assert south.board.frame == table.frame("p2")
    assert "2h" in south.text and "As" not in south.html and "Pass the device" not in south.text
    south.send("device.take", seat="p1").send("forms.play", form="p1/lay/1", fields={"card": "As"})
    assert table.move_count == 0 and "As" not in south.html
    north.click("As")
    south.send("history.undo").send("saves.download").send("device.leave").click("2h", "Menu")
    assert "As takes the trick" in north.text
    assert south.browser_commands == [] and "save" not in south.text
    with pytest.raises(inglenook.BadSetup, match="not a seat"):
        play(table, seat="East")


def test_no_secret_goes_to_the_browser():
    board = play(TOY, seed="hush-hush", stack=STACK)
    document = Document()
    document.add_root(board.get_root(document))
    sent = json.dumps(document.to_json(deferred=False))
    assert "Pass the device" in sent
    assert "hush-hush" not in sent and "Ks" not in sent


def test_a_disabled_board_follows_but_takes_no_click_and_moves_no_bot():
    board = play(TOY, stack=STACK, bots={"p2": "random"}, disabled=True)
    board._on_message("forms.play", {"form": "p1/lay/1", "fields": {"card": "As"}}, "click")
    board.value.play("p1", "narrate", text="From a cell")
    assert board.moves == 1 and "From a cell" in board.html
    board.disabled = False
    assert board.moves == 2


def test_a_closed_board_lets_go():
    table = inglenook.new(TOY, stack=STACK, bots={"p2": "random"})
    board = play(table)
    board.close()
    table.play("p1", "lay", card="As")
    assert (board.moves, table.move_count) == (1, 2)


def test_a_watcher_that_raises_stops_neither_board_nor_autosave(tmp_path, caplog):
    board = play(TOY, stack=STACK, autosave=tmp_path / "game.json")
    board.param.watch(lambda event: 1 / 0, "value")
    assert "Pass the device to South" in Clicker(board).click("I am North", "As").text
    assert (tmp_path / "game.json").read_text() == board.value.save()
    assert "ZeroDivisionError" in caplog.text


def test_a_closed_board_stays_closed():
    board = play(TOY, stack=STACK)
    table = board.value
    board.close()
    board.disabled = False
    board._on_message("forms.play", {"form": "p1/narrate/1", "fields": {"text": "Late"}}, "click")
    with pytest.raises(inglenook.BadSetup, match="closed"):
        board.value = inglenook.new(TOY)
    assert board.value is table and table.move_count == 0


def test_a_refused_value_leaves_the_table_in_play():
    table = inglenook.new("hounds", players=["Ann", "Bo", "Cy"])
    board = play(table, seat="Cy")
    with pytest.raises(inglenook.BadSetup, match="not a seat"):
        board.value = inglenook.new("dance")
    board.value = None
    assert board.value is table


def test_a_clone_is_another_board_at_the_same_table():
    board = play(TOY, stack=STACK, height=300)
    twin = board.clone(seat="p2", width=400)
    assert pn.panel(twin) is twin and twin.value is board.value
    assert (twin.height, twin.width, twin.frame) == (300, 400, board.value.frame("p2"))
    assert "2h" in Clicker(twin).text and "2h" not in Clicker(board).text
    assert "Quick start" in play("dance").clone().html


def test_panels_dark_theme_counts_even_if_it_is_chosen_later():
    board = play(TOY)
    with pn.config.set(theme="dark"):
        assert board.get_root(Document()).data.scheme == "dark"
    assert board.get_root(Document()).data.scheme == ""


def test_a_tables_watcher_that_raises_stops_neither_board_nor_autosave(tmp_path):
    table = inglenook.new(TOY, stack=STACK)
    table.watch(lambda: 1 / 0)
    board = play(table, autosave=tmp_path / "game.json")
    assert "Pass the device to South" in Clicker(board).click("I am North", "As").text
    assert (tmp_path / "game.json").read_text() == table.save()


@pytest.mark.parametrize("twin", [copy, deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_of_a_boards_table_is_free_of_the_board(twin, tmp_path):
    board = play("dance", bots={"p2": "easy"}, autosave=tmp_path / "game.json")
    other, before = twin(board.value), board.value.save()
    assert other.save() == before
    other.play("p1", "dance", action="advance")
    assert other.move_count == board.moves + 1
    assert (tmp_path / "game.json").read_text() == board.value.save() == before


def test_an_own_games_save_brings_its_board_to_another_games_screen(monkeypatch):
    class ToyBoard(widgets.Board):
        style = ".toy {}"

        def draw_picture(self, frame):
            return "Drawn by its own board"

    monkeypatch.setitem(sys.modules, "toy_file", SimpleNamespace(GAME=TOY, BOARD=ToyBoard))
    monkeypatch.setitem(SITE_GAMES, TOY.id, "toy_file")
    board = play("dance")
    Clicker(board).send("saves.open", value=b64encode(inglenook.new(TOY).save().encode()).decode())
    assert "Drawn by its own board" in board.html
    assert ToyBoard.style in board.css
    board.value = inglenook.new("dance")
    assert ToyBoard.style not in board.css


def test_a_subclass_of_one_of_our_boards_changes_a_part_and_keeps_the_rest():
    class Captioned(widgets.DanceBoard):
        style = ".caption {}"

        def draw_picture(self, frame):
            return "Our own caption", super().draw_picture(frame)

    board, usual = Captioned(inglenook.new("dance")), play(inglenook.new("dance"))
    assert "Our own caption" in board.html and "Our own caption" not in usual.html
    assert Captioned.style in board.css and widgets.DanceBoard.style in board.css


def test_a_users_board_can_bring_sheets_a_coach_and_its_own_quick_start():
    class Full(widgets.Board):
        game = TOY
        quick_start_note = "Just the two of us."

        def draw_details(self, frame):
            return "Things to look up"

        def coach_for(self, frame):
            return lambda: "Even odds"

    screen = Clicker(Full())
    assert "Just the two of us." in screen.text
    assert "Things to look up" in screen.click("Quick start", "Sheets").text
    assert "Even odds" in screen.click("Coach").text
