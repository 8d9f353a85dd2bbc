"""Typed words are kept and can be corrected, names differ, and corrections tell the truth."""

from dataclasses import replace

import pytest

import inglenook
from inglenook import BadSetup, IllegalMove
from support import devils_tables as devils
from support import voyaging

ZOE, ZOE_APART = "Zo\u00eb Finch", "zoe\u0308  finch"


def released(game, **setup):
    return inglenook.new(replace(inglenook.GAMES[game], revision=1, added={}), **setup)


NAMING = {
    "dust-devils": ((), ("p1", "extra"), ("p1", "create")),
    "hounds": ((), ("p1", "sign"), ("p2", "sign")),
    "wine-dark-sea": (("sail",), ("p1", "meet"), ("p1", "meet")),
}


@pytest.mark.parametrize("game", NAMING)
@pytest.mark.parametrize(("name", "why"), [(ZOE_APART, "already"), ("\u200b", "shows")])
def test_a_name_must_differ_and_show_but_a_released_game_keeps_what_it_took(game, name, why):
    before, first, second = NAMING[game]
    new, old = inglenook.new(game), released(game)
    for table in new, old:
        for kind in before:
            table.play("p1", kind)
        table.play(*first, name=ZOE)
    old.play(*second, name=name)
    with pytest.raises(IllegalMove, match=why):
        new.play(*second, name=name)


def test_dulses_characters_need_names_that_read_differently():
    options = {"own_cast": [{"name": name} for name in (ZOE, ZOE_APART, "", "")]}
    assert released("dulse", options=options).waiting
    with pytest.raises(BadSetup, match="already"):
        inglenook.new("dulse", options=options)


@pytest.mark.parametrize("game", ["dulse", "dust-devils", "wine-dark-sea"])
def test_every_text_on_offer_can_be_corrected(game):
    played = inglenook.selfplay(game, "reword", max_moves=20)
    seat = played.seats[0]
    while not (ask := played.frame(seat).ask("reword")):
        played.cut(played.move_count - 1)
    for option in ask.field("target").options:
        table = played.fork()
        with pytest.raises(IllegalMove, match="Type the words"):
            table.play(seat, "reword", target=option.value)
        table.play(seat, "reword", target=option.value, words="Calamity Jane")
        assert "Calamity Jane" in repr(table.frame().view)
        assert table.frame().log[-1].text.endswith("to “Calamity Jane”.")


def test_the_keepers_notes_add_up_and_go_only_when_replaced():
    table = voyaging.landed()
    for notes in "A wolf", "A cave", "":
        table.play("p1", "notes", notes=notes)
    table.play("p1", "notes", replace=True)
    assert voyaging.seen(table, "p1").notes == "A wolf\nA cave"
    table.play("p1", "notes", notes="A bear", replace=True)
    assert voyaging.seen(table, "p1").notes == "A bear"


@pytest.mark.parametrize(("stakes", "gone"), [("death", "killed"), ("captivity", "taken")])
@pytest.mark.parametrize(("role", "result"), [("active", "full"), ("resisting", "fails")])
def test_a_stranger_who_loses_outright_meets_what_was_at_stake(stakes, gone, role, result):
    table = voyaging.landed()
    table.play("p1", "meet")
    voyaging.contest(table, result, against="s1", stakes=stakes, role=role)
    assert voyaging.seen(table).here.strangers[0].gone == gone


def test_a_score_corrected_up_and_back_is_no_wound():
    table = devils.table_of()
    devils.put(table, "c1", heart=5)
    devils.put(table, "c1", heart=3)
    assert table.state.character("c1").wounds == []


@pytest.mark.parametrize("values", [(2,), (2, 0)])
def test_the_end_follows_a_zero_corrected_after_the_deal(values):
    table = devils.table_of()
    devils.put(table, "c1", hand=0)
    devils.deal(table, {"c1": "c2", "c2": "c1"})
    for value in values:
        devils.put(table, "c1", hand=value)
    devils.run_to(table, "rest", "after")
    assert table.state.character("c1").retired == (not values[-1])


def test_dust_devils_plays_no_scene_twice():
    table = inglenook.selfplay("dust-devils", "scenes", max_moves=150)
    scenes = [move.fields["scene"] for move in table.moves if move.kind == "conflict"]
    assert len(set(scenes)) == table.frame().view.conflicts > 3


@pytest.mark.parametrize("seed", range(4))
def test_two_easy_dancers_reach_an_ending_of_their_own(seed):
    table = inglenook.selfplay("dance", seed, level="easy", max_moves=700)
    assert table.frame().view.ending.kind != "stopped"


def test_bots_agree_to_stop_a_dance_that_nothing_can_end():
    still = {"small": 0, "medium": 0, "large": 0}
    table = inglenook.selfplay("dance", 1, options=still, rulings={"flight": False}, max_moves=700)
    assert table.frame().view.ending.kind == "stopped"
