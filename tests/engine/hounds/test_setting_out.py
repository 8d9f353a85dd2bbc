"""Positions, pirates, the adventure and the house content."""

import pytest

import inglenook
from inglenook.games.hounds.content.adventures import adventure
from inglenook.games.hounds.content.pirates import generated
from inglenook.games.hounds.content.twists import TWISTS
from support.hounds_tables import dealt


@pytest.mark.parametrize(
    ("hands", "positions"),
    [
        (("Ks 9s 2s", "Kh 7h 6h"), "Captain, First Mate"),
        (("Ks 3s 2s", "Qh Th 4h"), "First Mate, Captain"),
        (("Ks 9s 2s", "Kh 9h 2h"), "Captain, Captain"),
        (("Ks 9s 2s", "Qh 9h 3h"), "First Mate, Captain"),
        (("Qs 9s 2s", "Kh 9h 2h"), "First Mate, Captain"),
        (("Ks 9s 2s", "Kh 7h 6h", "Jd 8d 2d", "Tc 2c Ac"), "Captain, Bosun, First Mate, Navigator"),
        (("9s 8s 7s", "Th 2h Ah"), "Navigator, Captain"),
        (("Js 4s 2s", "Jh 5h Ah"), "First Mate, Captain"),
        (("Ks 2s As", "5h 4h Ah", "3d 2d Ad", "6c 5c 2c", "6d 4d 3c"),
         "Captain, Cabin Hand, Cabin Hand, Cook, Cabin Hand"),
        (("Qs 2s As", "8h 4h Ah", "7d 2d Ad"), "Captain, Gunner, Carpenter"),
    ],
)  # fmt: skip
def test_positions(hands, positions):
    assert ", ".join(sheet.position for sheet in dealt(*hands).frame().view.crew) == positions


@pytest.mark.parametrize(("rival", "shown"), [("9h 7h 6h", 1), ("Kh 7h 6h", 2), ("Kh 9h 6h", 3)])
def test_a_hand_shows_only_as_much_as_settles_its_position(rival, shown):
    table = dealt("Ks 9s 2s", rival)
    sheet = table.frame("p2").view.pirate("p1")
    assert (sheet.cards, sheet.hidden) == (("Ks", "9s", "2s")[:shown], 3 - shown)
    assert table.frame("p1").view.hand == ("Ks", "9s", "2s")


def test_open_hands_show_everything_and_need_no_hand_over():
    table = dealt("Ks 9s 2s", "9h 7h 6h", then="8c", rulings={"open_hands": True})
    table.play("p1", "sail")
    table.play("p2", "draw")
    table.play("p2", "aim")
    assert table.frame().view.pirate("p2").cards == ("9h", "7h", "6h")
    assert [ask.secret for ask in table.frame("p1").asks] == [False] * 4


def test_the_first_narrator_sits_left_of_the_captain_unless_the_table_chooses():
    table = dealt("9s 8s 2s", "Kh 7h 6h", "5d 4d 3d")
    chosen = table.fork()
    table.play("p1", "sail")
    chosen.play("p1", "sail", narrator="p1")
    assert (table.waiting, chosen.waiting) == (("p3",), ("p1",))


def test_making_your_own_pirates_and_adventure():
    table = dealt("Ks 9s 2s", "9h 7h 6h", options={"pirates": "own"})
    table.play("p2", "sign", name="Salty Bo", looks="Damp")
    assert table.waiting == ("p1",)
    table.play("p1", "sign")
    table.play("p1", "sail", synopsis="Find the cat.", ending="Purring.", two_endings=False)
    agreed = table.frame().view.adventure
    assert (agreed.cards, agreed.synopsis, agreed.endings) == ((), "Find the cat.", ("Purring.",))
    assert "Salty Bo, Navigator (Bo). Damp." in table.story()


def test_another_adventure_leaves_the_deck_alone():
    table = inglenook.new("hounds", seed="1")
    before = table.state
    table.play("p2", "redraw")
    assert table.state.adventure.synopsis != before.adventure.synopsis
    assert table.state.deck == before.deck


def test_house_content_is_varied():
    for column in ("title", "text"):
        assert len({row[column] for row in TWISTS.default}) == 52
    assert len({generated("s", n).name for n in range(500)}) == 500
    tales = [adventure("s", n) for n in range(1, 101)]
    assert len({tale.synopsis for tale in tales}) > 95
    assert all(len(set(tale.endings)) == 2 and "{" not in "".join(tale.endings) for tale in tales)
    crew = inglenook.new("hounds", list("abcdefgh"), "s").frame().view.crew
    assert len({sheet.name for sheet in crew}) == 8


def test_a_pack_changes_the_twists_and_positions():
    options = {"twists": [{"title": "Moon", "text": "It falls."}] * 52}
    options["positions"] = [{"title": f"Rank {n}"} for n in range(8)]
    pack = inglenook.load_pack("hounds", inglenook.save_pack("hounds", options))
    table = dealt("Ks 9s 2s", "9h 7h 6h", **pack)
    table.play("p1", "sail")
    table.play("p2", "draw")
    view = table.frame().view
    assert (view.twist.text, view.pirate("p2").position) == ("It falls.", "Rank 3")


def test_the_view_and_a_sheet_draw_themselves_without_secrets():
    view = dealt("Ks 9s 2s", "9h 7h 6h").frame().view
    other = dealt("Ks 4d 3c", "9h 2h 5c").frame().view
    assert view._repr_html_() == other._repr_html_()
    assert view.crew[0].name in view.crew[0]._repr_html_()


def test_a_sheet_changed_at_sea_is_the_tables_business_not_the_storys():
    table = dealt("Kc Ac 3h", "9h 2s 2d")
    table.play("p1", "sail")
    table.play("p1", "sign", habit="Hums")
    line = table.frame().log[-1]
    assert (line.style, "Hums." in line.text) == ("table", True)
