"""Players who come and go, the group's own content, and what outlives the evening."""

import pytest

import inglenook
from inglenook import BadSetup, IllegalMove
from inglenook.games.hounds.content.twists import TWISTS
from support.hounds_tables import dealt, facing

HANDS = ("Kc 2c 3h", "Jh 4c 2d", "9c 8c 2s")


def at_sea(then=""):
    table = dealt(*HANDS, then=then)
    table.play("p1", "sail", narrator="p1")
    return table


def test_a_newcomer_gets_a_seat_a_hand_and_a_free_position():
    table = at_sea(then="Qs 3s 4s")
    with pytest.raises(IllegalMove, match="needs a name"):
        table.play("p2", "invite")
    table.play("p2", "invite", player="Di", name="Dry Di")
    sheet = table.frame("p4").view.pirate("p4")
    assert (sheet.player, sheet.position, sheet.cards) == ("Di", "Bosun", ("Qs", "4s", "3s"))
    assert "Dry Di, Bosun (Di)" in table.story()


def test_one_who_sits_out_neither_narrates_nor_faces_nor_gives():
    table = at_sea(then="Qd")
    table.play("p1", "sit_out")
    assert not table.frame("p2").ask("sit_out"), "two must remain"
    table.play("p2", "draw")
    table.play("p2", "aim")
    assert table.state.challenge.targets == ("p3", "p2")
    assert not table.frame("p1").ask("sit_in"), "not in the middle of a challenge"
    table.play("p3", "betray", suit="c")
    assert table.state.challenge.responses[0].cards == ("9c", "8c", "4c")


def test_doom_waits_for_the_absent_until_the_finale():
    table = at_sea(then="2h")
    table.play("p1", "correct", pirate="p3", marks=2, doomed=True)
    table.play("p3", "sit_out")
    table.play("p1", "draw")
    assert table.frame().view.pirate("p3").scenes_left == 3
    table.play("p1", "finale")
    assert table.over
    assert table.state.pirate("p3").dead


@pytest.mark.parametrize(("fate", "told"), [("ashore", "leaves the crew"), ("dies", "So dies")])
def test_a_departed_players_pirate_is_written_out(fate, told):
    table = at_sea()
    table.play("p3", "leave")
    assert not table.frame("p3").asides
    table.play("p1", "write_out", fate=fate, words="Off to keep bees.")
    assert told in table.story(stock=False)
    assert "Off to keep bees." in table.story()
    assert not table.frame("p1").ask("write_out")


def test_a_new_name_is_used_from_then_on():
    table = at_sea(then="2h")
    table.rename("p1", "Zed")
    table.play("p1", "draw")
    assert any(line.text.startswith("Zed draws") for line in table.frame().log)
    assert f"Zed is {table.state.pirate('p1').name}." in table.recap()


def test_survivors_sail_in_the_sequel_with_their_own_players():
    table = at_sea(then="2h")
    table.play("p3", "sign", name="Old Hand")
    table.play("p1", "leave")
    table.play("p2", "correct", pirate="p2", marks=2, doomed=True)
    table.play("p2", "draw")
    table.play("p2", "finale")
    table.play("p2", "die")
    sequel = table.sequel()
    assert [row["name"] for row in sequel.setup.options["veterans"]] == ["Old Hand"]
    assert (sequel.state.player("p2"), sequel.state.pirate("p2").name) == ("Cy", "Old Hand")


def test_two_pirates_of_your_own_need_two_names():
    with pytest.raises(BadSetup, match="called Meg already"):
        inglenook.new("hounds", options={"veterans": [{"name": "Meg"}, {"name": "Meg"}]})


@pytest.mark.parametrize(("use", "count"), [("mixed", 0), ("first", 2), ("only", 3)])
def test_the_groups_twists_come_first_or_alone(use, count):
    twists = [*TWISTS.default[:-2], {"title": "Ours"}, {"title": "Ours too"}]
    table = dealt(*HANDS, then="Ah As Ac", options={"twists": twists, "twists_use": use})
    table.play("p1", "sail", narrator="p1")
    titles = []
    for seat in table.seats:
        table.play(seat, "draw")
        titles.append(table.frame().view.twist.title)
        table.play(seat, "tell")
    assert [title.startswith("Ours") for title in titles] == [n < count for n in range(3)]
    assert titles[0] != titles[1]


def test_a_story_without_stock_says_what_happened_and_keeps_what_was_typed():
    table = facing(*HANDS, then="Qd 5h Ah", targets=["p1", "p2"])
    table.play("p1", "respond", cards=["Kc"])
    table.play("p2", "fail", hand="keep", words="I drop the key.")
    table.play("p2", "die")
    ann, bo = (table.state.pirate(seat).name for seat in ("p1", "p2"))
    bare = table.story(stock=False)
    facts = f"{ann} comes through by force", "I drop the key", f"{bo} fails", f"{bo} is doomed"
    assert all(fact in bare for fact in (*facts, f"So dies {bo}"))
    assert "last words" in table.story()
    assert "last words" not in bare
