from base64 import b64encode

import pytest

import inglenook
from inglenook_apps.board import Board
from inglenook_apps.shell import Shell
from screens import Screen
from toy_game import TOY

NORTH, SOUTH = ("As", "Ks", "Qs"), ("2h", "3h", "4h")


def dealt(**more):
    return inglenook.new(TOY, seed="shell", stack={"deck": NORTH + SOUTH}, **more)


def on_page(screen):
    return {card for card in NORTH + SOUTH if f"&quot;{card}&quot;" in screen.html}


def upload(text):
    return b64encode(text.encode()).decode()


def test_quick_start_seats_bots_and_keeps_the_seed():
    screen = Screen(Shell(TOY)).type("set-up/seed", "seed", "class 4b")
    assert "Mild suspense" in screen.text
    table = screen.click("Quick start").shell.table
    assert (table.setup.seed, dict(table.bots), table.waiting) == (
        "class 4b",
        {"p2": "easy"},
        ("p1",),
    )
    screen.click("Menu", "New game", "Start a new game", "Quick start")
    assert screen.shell.table.setup.seed != "class 4b"


def test_set_up_takes_players_options_and_rulings():
    screen = Screen(Shell(TOY)).click("Add a player", "Options", "Rounds: more")
    screen.send("setup.player", at=2, column=0, value="North").click("Start game")
    assert "Two players are called North" in screen.text
    screen.send("setup.player", at=2, column=0, value="East")
    screen.send("setup.player", at=2, column=1, value="random")
    table = screen.type("set-up/rulings", "loud", True).click("Start game").shell.table
    assert table.setup.players == ("North", "South", "East")
    assert (table.setup.options["rounds"], dict(table.bots)) == (4, {"p3": "random"})
    assert "Play loudly: yes changed" in screen.click("Menu", "Rules").text
    assert "House rule" in screen.text


def test_house_content_is_edited_and_passed_on_as_a_pack():
    screen = Screen(Shell(TOY)).click("Cheers", "Add a row")
    screen.type("set-up/options", "cheers/1/words", "Olé").click("Remove")
    pack = screen.click("Keep or share", "Export a pack").errands[-1]["text"]
    other = Screen(Shell(TOY)).send("setup.import", value=upload(pack)).click("Quick start")
    assert other.shell.table.setup.options.plain()["cheers"] == [{"words": "Olé"}]


def test_a_shared_device_shows_a_hand_only_to_the_one_who_took_it():
    screen = Screen.at(dealt())
    assert "Pass the device to North" in screen.text
    assert on_page(screen) == set()
    assert on_page(screen.click("I am North")) == set(NORTH)
    assert "Pass the device to South" in screen.click("As").text
    assert "As" not in screen.text
    assert on_page(screen.click("I am South")) == set(SOUTH)
    assert "As takes the trick" in screen.click("2h").text
    assert on_page(screen) == set()


def test_undo_and_redo_put_a_shared_device_down():
    screen = Screen.at(dealt()).click("I am North", "As", "I am South", "Undo")
    assert on_page(screen) == set()
    assert on_page(screen.click("I am North", "Menu", "Redo")) == set()
    assert screen.shell.table.move_count == 1


def test_one_person_needs_no_hand_over_and_a_cell_moves_the_board():
    table = dealt(bots={"p2": "random"})
    screen = Screen.at(table)
    assert on_page(screen) == set(NORTH)
    table.play("p1", "lay", card="As")
    assert "As takes the trick" in screen.text


def test_going_back_past_a_reveal_needs_consent_and_skips_the_bots_moves():
    table = dealt(bots={"p2": "random"})
    screen = Screen.at(table).click("As")
    after = table.state
    screen.click("Undo", "Keep playing")
    assert table.state == after
    screen.click("Undo", "Everyone agrees")
    assert on_page(screen) == set(NORTH)
    assert "agreed to take back" in screen.text
    screen.click("Redo")
    assert table.state == after


def test_the_timeline_looks_back_without_changing_the_game():
    table = dealt(bots={"p2": "random"})
    screen = Screen.at(table).click("As", "Ks", "Menu", "Timeline").send("history.look", value=1)
    assert screen.shell.board.view.hand == NORTH
    assert on_page(screen) == set()
    assert table.move_count == 5
    screen.click("Take the game back to here", "Everyone agrees")
    assert table.move_count == 1


def test_a_table_of_bots_stops_for_breath():
    screen = Screen.at(dealt(bots={"p1": "random", "p2": "random"}, options={"rounds": 60}))
    assert not screen.shell.table.over
    assert "The game is over" in screen.click("Let the computer play on").text


def test_a_late_click_is_refused():
    screen = Screen.at(dealt(bots={"p2": "random"})).click("As")
    screen.send("forms.play", form="p1/lay/1", fields={"card": "Ks"})
    assert "answered already" in screen.text
    assert screen.shell.table.move_count == 3


def test_a_default_form_gathers_every_kind_of_field_and_survives_a_refusal():
    table = dealt()
    screen = Screen.at(table).click("Menu", "Correct or end")
    screen.click("Left: more", "Luck: more", "Suggest: Motto", "Add a row", "Age: less")
    screen.send("forms.toggle", form="p1/boast/1", name="tools", item="map", value=True)
    screen.type("p1/boast/1", "mood", "wild").type("p1/boast/1", "crew/0/name", "Jo")
    assert "share out exactly 2, not 1" in screen.click("Boast").text
    screen.click("Right: more", "Boast")
    assert table.moves[0].fields.plain() == {
        "mood": "wild",
        "tools": ["map"],
        "luck": 2,
        "coins": {"left": 1, "right": 1},
        "motto": "Ever on",
        "bold": False,
        "crew": [{"name": "Jo", "age": 29}],
    }


def test_the_pause_signal_covers_every_screen_and_is_never_logged():
    screen = Screen(Shell(TOY))
    for way_there in (), ("Quick start",), ("Story",), ("Menu",):
        screen.click(*way_there)
        before = screen.text
        assert "Nobody has to say who" in screen.click("Pause").text
        assert screen.click("Everyone is ready").text == before


def test_exports_hold_typed_text_as_text_and_no_secret():
    screen = Screen.at(dealt()).click("Narrate")
    screen.type("p1/narrate/1", "text", "<b>Hi</b> *שלום*").click("Add to the story")
    screen.click("I am North", "As", "I am South", "Story")
    screen.click("Download as Markdown", "Download as a web page", "Print the story")
    assert [errand["do"] for errand in screen.errands] == ["download", "download", "print"]
    for text in screen.html, *(errand["text"] for errand in screen.errands):
        assert "&lt;b&gt;Hi" in text
        assert "You laid" not in text


def test_a_damaged_save_offers_its_good_moves_and_leaves_the_game_alone():
    saved = inglenook.selfplay(TOY, "file").save()
    table = dealt()
    screen = Screen.at(table).send("saves.open", value=upload(saved[: saved.rindex('"seat"')]))
    assert "cut short, after move 5" in screen.text
    assert screen.shell.table is table
    assert screen.click("Go on after 5 moves").shell.table.move_count == 5


def test_a_save_of_another_game_brings_its_own_board():
    screen = Screen(Shell(TOY)).send("saves.open", value=upload(inglenook.new("dance").save()))
    assert screen.shell.board.game.id == "dance"


@pytest.mark.parametrize("broken", ["scene", "moves"])
def test_an_error_in_a_board_keeps_the_game_and_offers_the_save(monkeypatch, caplog, broken):
    table = dealt(bots={"p2": "random"})
    screen = Screen.at(table)
    with monkeypatch.context() as patch:
        patch.setattr(Board, broken, lambda self: 1 / 0)
        table.play("p1", "lay", card="As")
        assert "Your game is safe" in screen.text
        assert "ZeroDivisionError" in caplog.text
        screen.shell.handle("saves.download", {})
    assert screen.errands[-1]["text"] == table.save()
    assert "As takes the trick" in screen.click("Try again").text


def test_a_watcher_hears_each_line_once():
    table = dealt()
    screen = Screen.at(table)

    def announced():
        return screen.html.partition("data-announce>")[2]

    table.play("p1", "narrate", text="First words")
    table.play("p2", "narrate", text="Second words")
    assert "Second words" in announced()
    assert "First words" not in announced()
    before = announced()
    screen.shell.refresh()
    assert announced() == before
    table.undo()
    assert "First words" in announced()
