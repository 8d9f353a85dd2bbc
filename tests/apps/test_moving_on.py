"""Whatever is in a field counts when one moves on."""

import pytest

import inglenook
from inglenook.basics.catalogue import IDS
from inglenook.fields import Picks, Rows, Text
from inglenook.games import find_game
from inglenook_apps.drawing.lookup import board_class
from support.devils_tables import deal, table_of
from support.screens import Clicker

LISTS = [
    (game, field.name)
    for game in IDS
    for field in find_game(game).options
    if isinstance(field, Rows) and isinstance(field.columns[0], Text) and not field.carried
]


@pytest.mark.parametrize("way", ["start", "quick", "export"])
@pytest.mark.parametrize(("game", "name"), LISTS)
def test_a_pasted_list_counts_without_being_added(game, name, way):
    line = "Zebra | Stripes | Why?" if name == "own_events" else "Zebra"
    screen = Clicker.of(game).type(f"set-up/paste-{name}", "lines", line).send(f"setup.{way}")
    kept = screen.browser_commands[-1]["text"] if way == "export" else screen.device.table.save()
    assert "Zebra" in kept
    assert not screen.device.drafts.of(f"set-up/paste-{name}")


def test_a_pasted_list_with_a_bad_line_stops_the_start_and_is_named():
    screen = Clicker.of("wine-dark-sea").click("Epithets").write("the Late | many")
    screen.click("Epithets", "Start game")
    assert screen.device.table is None
    assert "Epithets: line 1." in screen.text
    assert "Epithets Lines pasted" in screen.text


def test_a_reset_sets_pasted_lines_aside_and_a_blank_entry_is_not_played():
    screen = Clicker.of("wine-dark-sea").click("Islands").write("Zebra Rock")
    assert "Zebra Rock" not in screen.click("Keep or share", "Reset").text
    table = screen.click("Put our earlier", "Add one", "Start game").device.table
    assert table.setup.options.plain()["islands"][-1]["name"] == "Zebra Rock"


def reach(game, kind):
    """A table of people, played until it offers this kind of move. Also gives that ask."""
    table, bot = inglenook.new(game, seed="on"), inglenook.bot(game, seed="on")
    while not (ask := next(filter(None, (table.frame(s).ask(kind) for s in table.seats)), None)):
        seat = table.waiting[0]
        table.answer(seat, *bot.move(table.frame(seat)))
    return table, ask


@pytest.mark.parametrize(
    ("game", "side", "box", "press"),
    [
        ("hounds", "sign", "name", ["Set sail"]),
        ("wine-dark-sea", "notes", "notes", ["End the island"]),
        ("dust-devils", "extra", "name", ["Start the conflict"]),
    ],
)
def test_words_in_a_form_beside_the_move_go_ahead_of_it(game, side, box, press):
    table, ask = reach(game, side)
    before, screen = table.move_count, Clicker.at(table).type(ask.id, box, "Zebra")
    if conflict := game == "dust-devils" and screen.device.frame.ask("conflict"):
        field = next(field for field in conflict.fields if isinstance(field, Picks))
        screen.type(conflict.id, field.name, [each.value for each in field.options[:2]])
    screen.click(*press)
    assert table.move_count == before + 2, screen.device.notice
    assert table.step(before + 1).move.fields[box] == "Zebra"


def showing():
    table = table_of(cards="real")
    deal(table, {"c1": "c2", "c2": "c1"})
    screen = Clicker.at(table).click("The cards are dealt")
    return screen.click("2", "Clubs", "3", "Clubs", "4", "Clubs", "5", "Clubs"), table


@pytest.mark.parametrize("press", ["Show these cards", "Show fewer"])
def test_a_rank_without_its_suit_stops_the_move_and_stays(press):
    screen, table = showing()
    moves = table.move_count
    assert "The king has no suit yet" in screen.click("King", press).text
    assert table.move_count == moves
    screen.click("Hearts", "Show these cards")
    assert table.step(-1).move.fields["cards"] == ("2c", "3c", "4c", "5c", "Kh")


def test_a_short_hand_is_shown_only_on_purpose():
    screen, table = showing()
    screen.click("King", "Take back the king", "Show these cards")
    assert "That is 4 of 5 cards" in screen.text
    screen.click("Show fewer")
    assert len(table.step(-1).move.fields["cards"]) == 4


def test_undo_gives_the_picker_back_filled():
    screen, table = showing()
    screen.click("King", "Spades", "Show these cards", "Undo", "Take back the king of spades")
    screen.click("King", "Hearts", "Show these cards")
    assert table.step(-1).move.fields["cards"] == ("2c", "3c", "4c", "5c", "Kh")


@pytest.mark.parametrize("game", IDS)
def test_quick_start_says_whom_it_seats(game):
    usual = board_class(game).quick_start_note
    assert usual in Clicker.of(game).text
    names = ["Ann", "Bo", "Cy", "Di"][: find_game(game).most]
    screen = Clicker.at(inglenook.new(game, names)).send("device.play_again")
    assert usual not in screen.text
    promise = screen.text.split("For ")[1].split("filled in")[0]
    assert all(name in promise for name in names)
    assert "computer" not in promise
    assert not screen.click("Quick start").device.table.bots


def test_quick_start_counts_the_computers_seats():
    screen = Clicker.of("hounds").send("setup.player", at=0, column=0, value="Zelda")
    assert "For Zelda and 3 computer players" in screen.text
    assert len(screen.click("Quick start").device.table.bots) == 3
