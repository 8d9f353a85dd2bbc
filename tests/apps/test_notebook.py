import os
from concurrent.futures import ThreadPoolExecutor

import pytest

import inglenook
from inglenook_apps import play
from inglenook_apps.device.autosave_file import AutosaveFile
from support.screens import Clicker
from support.toy_game import TOY


def lay(table, seat):
    table.play(seat, "lay", card=table.frame(seat).view.hand[0])


def test_a_cell_can_start_the_game_from_set_up():
    board = play(TOY)
    screen = Clicker(board)
    assert "Quick start" in screen.text
    lay(board.table, "p1")
    assert "Pass the device to South" in screen.text


def test_two_boards_do_not_interfere():
    first, second = play(TOY), play(TOY)
    Clicker(first).click("Quick start")
    assert (first.table.move_count, second.table.move_count) == (1, 0)
    assert "Quick start" in Clicker(second).text


def test_autosave_resumes_the_game_and_its_half_typed_text(tmp_path):
    path = tmp_path / "game.json"
    board = play(TOY, autosave=path)
    Clicker(board).click("Start game").type("p2/narrate/1", "text", "Once upon a")
    lay(board.table, "p1")
    again = play(TOY, autosave=path)
    assert again.table.save() == board.table.save() == path.read_text()
    assert "Once upon a" in Clicker(again).text
    assert [each.name for each in tmp_path.glob("game*")] == ["game.json"]


def test_autosave_sets_another_game_aside(tmp_path):
    path = tmp_path / "game.json"
    old = inglenook.selfplay(TOY, "old").save()
    path.write_text(old)
    board = play(TOY, autosave=path)
    Clicker(board).click("Play again", "Start game")
    assert (tmp_path / "game-1.json").read_text() == old
    assert path.read_text() == board.table.save()


@pytest.mark.parametrize("held", ["my essay", inglenook.new("dance").save()], ids=["text", "dance"])
def test_autosave_refuses_a_file_that_is_not_this_game(tmp_path, held):
    path = tmp_path / "game.json"
    path.write_text(held)
    with pytest.raises(inglenook.BadSave):
        play(TOY, autosave=path)
    assert path.read_text() == held


def test_a_damaged_autosave_says_how_to_go_on(tmp_path):
    path, whole = tmp_path / "game.json", inglenook.selfplay(TOY, "cut").save()
    path.write_text(cut := whole[: whole.rindex('"digest"')])
    with pytest.raises(inglenook.BadSave, match=r"game\.json is left as it is\.\nTo go") as caught:
        play(TOY, autosave=path)
    assert play(caught.value.table, autosave=path).table.move_count == 5
    assert (tmp_path / "game-1.json").read_text() == cut


def test_autosave_understands_the_home_folder(tmp_path, monkeypatch):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    board = play(inglenook.new(TOY), autosave="~/game.json")
    assert (tmp_path / "game.json").read_text() == board.table.save()


@pytest.mark.parametrize("autosave", [True, "", "."])
def test_autosave_needs_the_name_of_a_file(autosave):
    with pytest.raises(inglenook.BadSetup, match="name of a file"):
        play(TOY, autosave=autosave)


def test_play_goes_on_under_a_warning_when_the_file_cannot_be_written(tmp_path):
    board = play(inglenook.new(TOY), autosave=tmp_path / "no folder" / "game.json")
    lay(board.table, "p1")
    assert "not being saved: No such file" in Clicker(board).text


def tell(board, words):
    board.table.play("p1", "narrate", text=words)


@pytest.mark.parametrize("second", [TOY, inglenook.new(TOY)], ids=["resumed", "another game"])
def test_two_boards_on_one_file_settle_on_a_file_each(tmp_path, second):
    path = tmp_path / "game.json"
    boards = [play(inglenook.new(TOY), autosave=path), play(second, autosave=path)]
    for move in range(20):
        tell(boards[move % 2], f"Move {move}")
    assert {each.read_text() for each in tmp_path.iterdir()} == {b.table.save() for b in boards}
    assert any("now kept in game-1.json" in board.html for board in boards)


def test_writers_at_once_never_leave_half_a_save(tmp_path):
    def write(letter):
        file = AutosaveFile(tmp_path / "game.json")
        for size in range(50_000, 50_040):
            file.write(letter * size)

    with ThreadPoolExecutor() as pool:
        list(pool.map(write, (b"a", b"b", b"c")))
    held = [each.read_bytes() for each in tmp_path.iterdir()]
    assert all(len(set(data)) == 1 and len(data) >= 50_000 for data in held)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_private_save_stays_private_and_so_does_all_that_comes_from_it(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(inglenook.new(TOY).save())
    path.chmod(0o600)
    board = play(inglenook.new(TOY), autosave=path)
    Clicker(board).type("p2/narrate/1", "text", "Once upon a")
    tell(board, "On")
    assert [each.stat().st_mode & 0o777 for each in tmp_path.iterdir()] == [0o600] * 3


def test_a_move_and_the_bots_replies_are_written_once(tmp_path, monkeypatch):
    board = play(TOY, bots={"p2": "random"}, autosave=tmp_path / "game.json")
    written = []
    monkeypatch.setattr(AutosaveFile, "write", lambda file, data: written.append(data.decode()))
    lay(board.table, "p1")
    Clicker(board).click("Menu")
    assert board.moves == 3 and written == [board.table.save()]
