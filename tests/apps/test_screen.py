from base64 import b64encode
from random import Random

import pytest

import inglenook
from inglenook.game import at_random
from inglenook_apps.device.device import Device
from inglenook_apps.pages.screen import Screen
from support.screens import Clicker
from support.toy_game import TOY

NORTH, SOUTH = ("As", "Ks", "Qs"), ("2h", "3h", "4h")


def dealt(**more):
    return inglenook.new(TOY, seed="shell", stack={"deck": NORTH + SOUTH}, **more)


def on_page(screen):
    return {card for card in NORTH + SOUTH if f"&quot;{card}&quot;" in screen.html}


def upload(text):
    return b64encode(text.encode()).decode()


def test_quick_start_seats_bots_and_keeps_the_seed():
    screen = Clicker.of(TOY).type("set-up/seed", "seed", "class 4b")
    assert "Mild suspense" in screen.text
    table = screen.click("Quick start").device.table
    assert (table.setup.seed, dict(table.bots), table.waiting) == (
        "class 4b",
        {"p2": "easy"},
        ("p1",),
    )
    screen.click("Menu", "New game", "Start a new game", "Quick start")
    assert screen.device.table.setup.seed != "class 4b"


def test_set_up_takes_players_options_and_rulings():
    screen = Clicker.of(TOY).click("Add a player", "Options", "Rounds: more")
    screen.send("setup.player", at=2, column=0, value="North").click("Start game")
    assert "Two players are called North" in screen.text
    screen.send("setup.player", at=2, column=0, value="East")
    screen.send("setup.player", at=2, column=1, value="random")
    table = screen.type("set-up/rulings", "loud", True).click("Start game").device.table
    assert table.setup.players == ("North", "South", "East")
    assert (table.setup.options["rounds"], dict(table.bots)) == (4, {"p3": "random"})
    assert "Play loudly: yes changed" in screen.click("Menu", "Rules").text
    assert "House rule" in screen.text


def test_a_blank_number_is_refused_in_a_players_words():
    screen = Clicker.of(TOY).type("set-up/options", "rounds", "")
    assert "Rounds needs a whole number." in screen.click("Start game").text


def test_house_content_is_edited_and_passed_on_as_a_pack():
    screen = Clicker.of(TOY).click("Cheers", "Add one")
    screen.type("set-up/options", "cheers/1/words", "Olé").click("Done", "Hurrah", "Remove")
    pack = screen.click("Keep or share", "Export a pack").browser_commands[-1]["text"]
    other = Clicker.of(TOY).send("setup.import", value=upload(pack)).click("Quick start")
    assert other.device.table.setup.options.plain()["cheers"] == [{"words": "Olé"}]


def test_a_shared_device_shows_a_hand_only_to_the_one_who_took_it():
    screen = Clicker.at(dealt())
    assert "Pass the device to North" in screen.text
    assert on_page(screen) == set()
    assert on_page(screen.click("I am North")) == set(NORTH)
    assert "Pass the device to South" in screen.click("As").text
    assert "As" not in screen.text
    assert on_page(screen.click("I am South")) == set(SOUTH)
    assert "As takes the trick" in screen.click("2h").text
    assert on_page(screen) == set()


def test_undo_and_redo_put_a_shared_device_down():
    screen = Clicker.at(dealt()).click("I am North", "As", "I am South", "Undo")
    assert on_page(screen) == set()
    assert on_page(screen.click("I am North", "Menu", "Redo")) == set()
    assert screen.device.table.move_count == 1


def test_one_person_needs_no_hand_over_and_a_cell_moves_the_board():
    table = dealt(bots={"p2": "random"})
    screen = Clicker.at(table)
    assert on_page(screen) == set(NORTH)
    table.play("p1", "lay", card="As")
    assert "As takes the trick" in screen.text


def test_going_back_past_a_reveal_needs_the_consent_of_other_people():
    table = dealt()
    screen = Clicker.at(table).click("I am North", "As", "I am South", "2h")
    assert screen.click("Undo", "Keep playing").device.table.move_count == 2
    assert "agreed to take back" in screen.click("Undo", "Everyone agrees").text
    assert table.waiting == ("p1", "p2"), "North's card is known, so both choose again"


def test_a_person_who_takes_a_seat_from_the_computer_chooses_for_themselves():
    table = dealt(bots={"p2": "random"})
    Clicker.at(table).send("seats.give", seat="p2", value="")
    assert table.waiting == ("p1", "p2")


def test_undo_skips_the_bots_moves_and_asks_nobody():
    table = dealt(bots={"p2": "random"})
    screen = Clicker.at(table).click("As")
    after = table.state
    assert on_page(screen.click("Undo")) == set(NORTH)
    screen.click("Redo")
    assert table.state == after


def test_a_hand_is_face_up_only_while_its_holder_has_a_secret_to_answer():
    table, rng = inglenook.new("hounds", seed="four1"), Random(1)
    device = Clicker.at(table).device
    while table.move_count < 60 and not table.over:
        seat = table.waiting[0]
        device.take(seat)
        kind, fields = at_random(frame := table.frame(seat), rng)
        device.submit(frame.ask(kind), fields)
        assert device.hand_over.holder in (None, *device.hand_over.wanted)


def test_the_timeline_looks_back_without_changing_the_game():
    table = dealt(bots={"p2": "random"})
    screen = Clicker.at(table).click("As", "Ks", "Menu", "Timeline").send("history.look", value=1)
    assert screen.frame.view.hand == NORTH
    assert on_page(screen) == set()
    assert table.move_count == 5
    screen.click("Take the game back to here")
    assert table.move_count == 0, "the computer has shown its first card, so it chooses again"
    assert screen.click("Redo").device.table.move_count == 5


def test_a_table_of_bots_stops_for_breath():
    screen = Clicker.at(dealt(bots={"p1": "random", "p2": "random"}, options={"rounds": 60}))
    table = screen.device.table
    assert not table.over
    assert Clicker.at(table.fork()).device.table.move_count == table.move_count
    assert "Boast" in screen.click("Menu", "Correct or end").text
    screen.click("Back")
    assert "The game is over" in screen.click("Let the computer play on").text


def test_a_late_click_is_refused():
    screen = Clicker.at(dealt(bots={"p2": "random"})).click("As")
    screen.send("forms.play", form="p1/lay/1", fields={"card": "Ks"})
    assert "answered already" in screen.text
    assert screen.device.table.move_count == 3


def test_a_default_form_gathers_every_kind_of_field_and_survives_a_refusal():
    table = dealt()
    screen = Clicker.at(table).click("Menu", "Correct or end")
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
    screen = Clicker.of(TOY)
    for way_there in (), ("Quick start",), ("Story",), ("Menu",):
        screen.click(*way_there)
        before = screen.text
        assert "Nobody has to say who" in screen.click("Pause").text
        assert screen.click("Everyone is ready").text == before


def test_exports_hold_typed_text_as_text_and_no_secret():
    screen = Clicker.at(dealt()).click("Narrate")
    screen.type("p1/narrate/1", "text", "<b>Hi</b> *שלום*").click("Add to the story")
    screen.click("I am North", "As", "I am South", "Story")
    screen.click("Download as Markdown", "Download as a web page", "Print the story")
    assert [command["do"] for command in screen.browser_commands] == [
        "download",
        "download",
        "print",
    ]
    for text in screen.html, *(command["text"] for command in screen.browser_commands):
        assert "&lt;b&gt;Hi" in text
        assert "You laid" not in text


def test_a_damaged_save_offers_its_good_moves_and_leaves_the_game_alone():
    saved = inglenook.selfplay(TOY, "file").save()
    table = dealt()
    screen = Clicker.at(table).send("saves.open", value=upload(saved[: saved.rindex('"seat"')]))
    assert "cut short, after move 5" in screen.text
    assert screen.device.table is table
    assert screen.click("Go on after 5 moves").device.table.move_count == 5


def test_a_save_of_another_game_brings_its_own_board():
    screen = Clicker.of(TOY).send("saves.open", value=upload(inglenook.new("dance").save()))
    assert screen.drawing.game.id == "dance"


@pytest.mark.parametrize("broken", ["draw_picture", "draw_step"])
def test_an_error_in_a_board_keeps_the_game_and_offers_the_save(monkeypatch, caplog, broken):
    table = dealt(bots={"p2": "random"})
    screen = Clicker.at(table)
    with monkeypatch.context() as patch:
        patch.setattr(type(screen.drawing), broken, lambda self, frame: 1 / 0)
        table.play("p1", "lay", card="As")
        assert "Your game is safe" in screen.text
        assert "ZeroDivisionError" in caplog.text
        screen.screen.handle("saves.download", {})
    assert screen.browser_commands[-1]["text"] == table.save()
    assert "As takes the trick" in screen.click("Try again").text


def test_a_watcher_hears_each_line_once():
    table = dealt()
    screen = Clicker.at(table)

    def announced():
        return screen.html.partition("data-announce>")[2]

    table.play("p1", "narrate", text="First words")
    table.play("p2", "narrate", text="Second words")
    assert "Second words" in announced()
    assert "First words" not in announced()
    before = announced()
    screen.device.refresh()
    assert announced() == before
    table.undo()
    assert "First words" in announced()


def test_set_up_warns_that_a_pronoun_makes_a_poor_name():
    screen = Clicker.of("dance")
    assert "will read oddly" not in screen.text
    assert "will read oddly" in screen.send("setup.player", value="you ", at=0, column=0).text


def test_quick_start_pressed_before_there_is_a_widget_seats_the_games_own_table():
    screen = Screen.of_host(Device("dust-devils"))
    screen.handle("setup.quick", {}, "early")
    assert set(screen.device.table.bots) == {"p1", "p3"}
